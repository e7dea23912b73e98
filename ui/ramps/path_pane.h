#pragma once

#include "ui/model/session.h"

#include <QWidget>

class QMenu;

namespace llab {

class PathPlot;

/// The path view, in which the ends and a spline's points can be dragged.
class PathPane : public QWidget {
    Q_OBJECT

public:
    explicit PathPane(Session& session, QWidget* parent = nullptr);

    /// Where a point of the ramps' plane is, in the plot's pixels.
    QPoint pixelOf(QPointF point) const;
    QWidget& surface();
    /// Adds what can be done with the paths.
    void fillMenu(QMenu& menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// An end (`path` is -1, and `point` 0 or 1), or a spline's point.
    struct Handle {
        int path = -1;
        int point = 0;
    };

    const Experiment* experiment() const;
    void redraw();
    std::optional<Handle> handleAt(QPointF pixel) const;
    QPointF roundedPoint(QPointF pixel) const;
    void dragTo(Handle handle, QPointF pixel);
    void addPointActions(QMenu& menu, QPoint pixel);

    Session& session_;
    PathPlot* plot_;
    std::optional<Handle> dragged_;
    Document::Gesture gesture_ = Document::Gesture::None;
};

} // namespace llab
