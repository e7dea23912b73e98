#pragma once

#include "ui/model/session.h"

#include <QPlainTextEdit>

namespace llab {

class Highlighter;

/// The project file itself. Typing here edits the same document as the sliders do, with the same undo history.
class TextPane : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextPane(Session& session, QWidget* parent = nullptr);

    void goToLine(int line);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString typedText() const;
    void showDocument();
    void commit();
    void markProblems();
    void placeGutter();
    void paintGutter();

    Session& session_;
    QWidget* gutter_; ///< the lines' numbers
    Highlighter* highlighter_;
    QString shown_;
    Document::Gesture gesture_ = Document::Gesture::None;
    QTimer pause_; ///< typing without one undoes as a whole
    bool isSyncing_ = false;
};

} // namespace llab
