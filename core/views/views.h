#pragma once

#include "core/readings/columns.h"

namespace llab {

/// Its probe gives x, then each y.
struct ChartModel {
    Chart chart;
    Probe probe;
    QString xUnit;
    QString yUnit;
    bool isAgainstTime = false;
    std::vector<std::pair<int, int>> measured; ///< a column, and a measurement of it
    std::vector<std::pair<int, int>> extremes; ///< a column, and a reduction that is its highest or lowest value
    bool namesATwin = false;                   ///< as `theta - B.theta` does, which is then drawn only once
};

/// Its probe gives the values below, in the world.
struct ShapeModel {
    enum Output { Radius = 0, Angle = 1, Amount = 2, Size = 3, Vector = 6, Points = 9 };

    Shape shape;
    Probe probe;
};

/// Where a constraint or contact acts. Its probe gives that point P; then J Jᵀ and J n, with J = ∂P/∂q and n the
/// restraint's normal, from which the direction of the force follows; then the multiplier.
struct ForceModel {
    enum Output { Point = 0, Gram = 3, Pull = 12, Force = 15 };

    int restraint = 0; ///< which of the stated ones; -1 for friction
    Probe probe;
};

struct SceneModel {
    std::vector<ShapeModel> shapes;
    std::vector<ForceModel> forces;
    Probe frames;      ///< x, y and angle of each
    Probe camera;      ///< the point that is followed, then the spread of the twins
    Probe constraints; ///< the level of each one on the coordinates
    Probe gaps;
};

std::vector<ChartModel> compileCharts(Scope& scope, const Program& program, const Columns& columns,
                                      const std::vector<Chart>& charts);
/// It guesses the shapes where the file has none.
SceneModel compileScene(Scope& scope, const Program& program);
/// Throws a `Fault` for a name that an analysis cannot use, long before that is computed.
void checkAnalyses(Scope& scope);

} // namespace llab
