#pragma once

#include <QWidget>

namespace llab {

/// Points with a curve through them. A point is dragged between its neighbours; a double click adds or removes one.
class TableGraph : public QWidget {
    Q_OBJECT

public:
    TableGraph();

    void setPoints(QList<QPointF> points);
    void setCurve(QList<QPointF> curve);
    const QList<QPointF>& points() const { return points_; }
    QPointF pixelOf(QPointF point) const;

signals:
    /// `removed` or `added` is a position in the list, or -1. With neither, the point `moved` has moved.
    void edited(int moved, int added, int removed, bool continues);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    /// With the digits that a pixel can tell apart.
    QPointF pointAt(QPointF pixel) const;
    int indexAt(QPointF pixel) const;
    void fit();

    QList<QPointF> points_;
    QList<QPointF> curve_;
    QRectF range_{0, 0, 1, 1};
    int held_ = -1;
    bool hasMoved_ = false;
};

} // namespace llab
