#pragma once

#include "ui/model/session.h"

#include <QTextBrowser>

namespace llab {

/// A view of a `RichDocument` that follows no link by itself.
class RichView : public QTextBrowser {
public:
    explicit RichView(QWidget* parent = nullptr);

    /// Takes it over, and stays scrolled where it is.
    void showDocument(QTextDocument* document);
};

/// The project's title and notes.
class NotesPane : public RichView {
    Q_OBJECT

public:
    explicit NotesPane(Session& session, QWidget* parent = nullptr);

signals:
    void presetChosen(const QString& name);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showNotes();

    QString title_;
    std::optional<QString> notes_;
};

} // namespace llab
