#pragma once

#include "ui/model/session.h"

#include <QPlainTextEdit>

namespace llab {

/// The project file itself. Typing here edits the same document as the sliders do, with the same undo history.
class TextPane : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextPane(Session& session, QWidget* parent = nullptr);

    void goToLine(int line);

protected:
    bool event(QEvent* event) override;

private:
    QString typedText() const;
    void showDocument();
    void commit();
    void markProblems();

    Session& session_;
    Document::Gesture gesture_ = Document::Gesture::None;
    QTimer pause_; ///< typing without one undoes as a whole
    bool isSyncing_ = false;
};

} // namespace llab
