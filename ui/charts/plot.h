#pragma once

#include "ui/charts/curve.h"
#include "ui/model/theme.h"

#include <qcustomplot.h>

namespace llab {

/// `quantity (unit)`, for an axis.
QString axisLabel(const QString& quantity, const QString& unit);
void styleLike(QCPAxis& axis, const QCPAxis& model);
/// With a margin of `share` on each side.
QCPRange padded(Interval range, bool isLog, double share);

/// A plot in the program's look, which paints to any device. QCustomPlot's header is large, so keep this one out of
/// other headers.
class Plot : public QCustomPlot {
public:
    explicit Plot(QWidget* parent = nullptr);

    /// Removes what is drawn, and sets the colours and the kinds of axis.
    void restart(const Theme& theme, bool logX = false, bool logY = false);
    const Theme& theme() const { return theme_; }

    /// A line that is cut off at the axes by its geometry, as an SVG needs. NaN lifts the pen.
    QCPCurve* addLine(std::vector<QPointF> points, const QPen& pen);
    void moveLine(QCPCurve* line, std::vector<QPointF> points);
    /// With its bar of colours. A plot has at most one.
    QCPColorMap* addColorMap(const QString& label);
    /// Dots and texts are on the layer "cursor", which redraws by itself.
    QCPItemTracer* addDot(const QColor& color, QPointF at = {});
    QCPItemText* addText(const QString& text, const QColor& color, QPointF at = {});

    /// Paints it at any size, from (0, 0).
    void paintTo(QPainter& painter, QSize size);
    /// Its labels are its coordinates times `unit`.
    void styleAxis(QCPAxis& axis, bool isLog, double unit = 1) const;
    static void fill(QCPCurve& line, const std::vector<QPointF>& points);

    /// Is called when the arrow keys, + or − have changed the ranges.
    std::function<void()> whenMovedByKey;

protected:
    /// Runs after each layout, when the size of the plot in pixels is known.
    virtual void layOut() {}
    Window view() const;
    /// Gives the legend as many columns as fit.
    void updateLayout() override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A small plot gets fewer, so that their labels stay apart.
    void spaceTicks(QSize plot) const;

    void clip(QCPCurve* line);

    Theme theme_;
    QCPColorScale* scale_ = nullptr;
    std::map<QCPCurve*, std::vector<QPointF>> lines_;
};

} // namespace llab
