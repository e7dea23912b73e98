#pragma once

#include "ui/canvas/canvas.h"

#include <QFutureWatcher>

class QLabel;
class QMenu;

namespace llab {

/// The canvas under its line of help, with its commands.
class CanvasPane : public QWidget {
    Q_OBJECT

public:
    /// It fills `menu`.
    CanvasPane(Board& board, QMenu& menu);

    Canvas& canvas() { return *canvas_; }
    /// The action that changes between the drawing and the scene.
    QAction* toggle() const { return toggle_; }
    /// What the right button offers for the selection.
    void fillPartMenu(QMenu& menu);
    /// Whether the file is a picture, which is then put behind the drawing.
    bool tracePicture(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Its key works only while the canvas has the focus.
    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act);
    void addEditing(QMenu& menu);
    void addPictureCommands(QMenu& menu);
    void enableCommands();
    void paste(const QString& copy, std::optional<Vec2> point);
    void selectNext(int step);
    void startFromHere();
    void countFreedom();

    Board& board_;
    Canvas* canvas_;
    QLabel* freedom_;
    QAction* toggle_;
    std::vector<std::pair<QAction*, QKeySequence>> commands_;
    QList<QAction*> ofSelection_;
    QList<QAction*> ofPicture_;
    QAction* start_ = nullptr;
    QFutureWatcher<std::optional<int>> counter_;
    std::shared_ptr<const Experiment> counted_;
};

} // namespace llab
