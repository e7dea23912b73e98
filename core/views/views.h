#pragma once

#include "core/readings/columns.h"
#include "core/views/free_body.h"

namespace llab {

/// Its probe gives x, then each y. For a profile or a map it gives t, each y, and then each member's x.
struct ChartModel {
    Chart chart;
    Probe probe;
    QString xUnit;
    QString yUnit;
    bool isAgainstTime = false;
    std::vector<std::pair<int, int>> measured; ///< a column, and a measurement of it
    std::vector<std::pair<int, int>> extremes; ///< a column, and a reduction that is its highest or lowest value
    std::optional<int> period;                 ///< the reduction that is that of its first curve
    bool namesATwin = false;                   ///< as `theta - B.theta` does, which is then drawn only once
};

/// Its probe gives the values below, as they are drawn. `Across` and `Upward` are the axes within which `Angle` turns
/// it.
struct ShapeModel {
    enum Output {
        Radius = 0,
        Angle = 1,
        Amount = 2,
        Extra = 3,
        Size = 4,
        Vector = 7,
        Across = 10,
        Upward = 13,
        Points = 16
    };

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
    enum CameraOutput { Followed = 0, Spread = 3, ObserverPlace = 6, ObserverAxisX = 9, ObserverAxisY = 12 };

    std::vector<ShapeModel> shapes;
    std::vector<ForceModel> forces;
    enum FrameOutput { Origin = 0, AxisX = 3, AxisY = 6, Spin = 9, SpinMomentum = 12, Tensor = 15, FrameEnd = 24 };
    Probe frames;      ///< those, for each frame. The spin and what follows are 0 unless the scene shows them.
    Probe camera;      ///< the point that is followed, the spread of the twins, then the observer's place and axes
    Probe constraints; ///< the level of each one on the coordinates
    Probe gaps;
    FreeBodyModel freeBodies;
    bool isSchematic = false; ///< a guess that shows each coordinate as a dial or slider, whose places mean nothing
    QString lengthUnit;
    Viewpoint view = Viewpoint::Oblique;
    Up up = Up::Y;
};

std::vector<ChartModel> compileCharts(Scope& scope, const Program& program, const Columns& columns,
                                      const std::vector<Chart>& charts);
/// It guesses the shapes where the file has none. `start` is the original's first record.
SceneModel compileScene(Scope& scope, const Program& program, const Setup& original, Row start);
/// In the order of `ShapeModel::Output`.
std::vector<Expr> lowerShape(Scope& scope, const Shape& shape, Up up);
/// The observer's place and three axes, as they are drawn. The axes stand still unless the observer turns.
std::array<std::array<Expr, 3>, 4> lowerObserver(Scope& scope, Up up);
/// Throws a `Fault` for a name that an analysis cannot use, long before that is computed.
void checkAnalyses(Scope& scope);

} // namespace llab
