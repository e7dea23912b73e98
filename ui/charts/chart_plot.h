#pragma once

#include "ui/charts/curve.h"
#include "ui/model/theme.h"

#include <QWidget>

#include <memory>

class QCustomPlot;

namespace llab {

/// One chart of a run. It needs no session, so an export makes its own.
class ChartPlot : public QWidget {
    Q_OBJECT

public:
    explicit ChartPlot(QWidget* parent = nullptr);
    ~ChartPlot() override;

    /// Shows chart `index` of the run's experiment, and behind it the same chart of the ghost, if there is one.
    void setRun(const std::shared_ptr<const Trajectory>& run, const std::shared_ptr<const Trajectory>& ghost, int index,
                const Theme& theme);
    /// Takes in new rows and draws them. A time axis reaches to `horizon`.
    void refresh(double horizon);
    /// Works out the values of new rows, which the next `refresh` then only has to draw.
    void readAhead();
    /// Moves the cursor, after which the curves are faint, or with nothing hides it.
    void setTime(std::optional<double> time);

    /// Whether its first curve repeats itself, and no result gives its period yet.
    bool offersPeriod() const;
    /// The ranges that the user has zoomed to, if any.
    std::optional<Window> zoom() const;
    void setZoom(const std::optional<Window>& window);

    /// Rounded to what a pixel can tell. Nothing unless the chart is one of curves against time.
    std::optional<double> timeAt(QPointF pixel) const;

    /// Paints it at any size, from (0, 0).
    void paintTo(QPainter& painter, QSize size);
    QCustomPlot& plot();
    /// Puts a control over the upper right corner.
    void addToCorner(QWidget* control);

signals:
    void timePicked(double time);
    /// By a drag with Shift.
    void spanPicked(double from, double to);

private:
    class Parts; // keeps QCustomPlot's large header to one file
    std::unique_ptr<Parts> parts_;
};

} // namespace llab
