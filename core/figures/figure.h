#pragma once

#include "core/readings/summary.h"
#include "core/run/run.h"

#include <QPointF>

namespace llab {

/// Parameters, starts and start rates by name.
using Settings = std::vector<std::pair<QString, double>>;

/// What an analysis has found, ready to be drawn or tabulated.
struct Figure {
    struct Axis {
        Column column;
        std::optional<std::pair<double, double>> range; ///< else that of the data
        QString target;                                 ///< the value that varies along it, if one does
        bool isLog = false;
        QStringList names; ///< of the places 0, 1, 2, …
    };
    struct Trace {
        enum class Style { Line, Dots, Marked };

        QString name;
        Style style = Style::Line;
        std::vector<QPointF> points;
        Settings start;                 ///< of its run, beside the axes' targets
        const Method* method = nullptr; ///< its step is then along x
    };
    /// Row by row from the bottom left, with the cells' centres spanning the axes' ranges. NaN is no value.
    struct Raster {
        Column column;
        int side = 0;
        std::vector<double> cells;
    };

    Axis x;
    Axis y;
    std::vector<Trace> traces;
    std::vector<QPointF> phases; ///< in degrees, at the places of the first trace
    std::optional<Raster> raster;
    std::vector<QPointF> failures; ///< y is NaN where only x is known
    std::vector<std::pair<QPointF, QString>> labels;
    QStringList remarks;
    std::optional<Summary> table; ///< where the points alone would say too little
};

/// Is shown a figure as it fills in. It is called from any thread, but from one at a time.
using Preview = std::function<void(const Figure&)>;

/// Nothing if it is cancelled. Throws a `Fault`.
std::optional<Figure> figureOf(const Experiment& experiment, const Analysis& analysis, const Progress& progress,
                               const Preview& preview = {});

Summary summaryOf(const Figure& figure);

} // namespace llab
