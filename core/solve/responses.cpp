#include "core/solve/responses.h"

#include <algorithm>

namespace llab {

Responses responsesTo(Workspace& work, const State& state, const Matrix& pushes) {
    const int n = work.layout.coordinates;
    const std::vector<int> constraints = state.heldConstraints(work.layout);
    const Matrix normals = work.point.rows(constraints, &Restraint::normal);
    Saddle saddle;
    if (!saddle.factor(work.point.mass(), normals, normals))
        work.stopAtSingularity(state);
    Responses responses{Matrix(n, pushes.rows()), Matrix::Zero(work.layout.constraints, pushes.rows())};
    for (int c = 0; c < pushes.rows(); ++c) {
        Vector values = Vector::Zero(n + normals.rows());
        values.head(n) = pushes.row(c);
        saddle.solve(values);
        double unconstrained = 0;
        for (int i = 0; i < n; ++i)
            unconstrained += work.point.inertia(i) > 0 ? pushes(c, i) * pushes(c, i) / work.point.inertia(i) : 0;
        // Where the constraints take the whole force, only rounding is left.
        responses.motion.col(c) =
            values.head(n) * (std::abs(pushes.row(c).dot(values.head(n))) > 1e-14 * unconstrained ? 1 : 0);
        for (int row = 0; row < normals.rows(); ++row)
            responses.loads(constraints[row], c) = values[n + row];
    }
    return responses;
}

std::vector<int> slipsOf(const Workspace& work, const State& state, const std::vector<int>& contacts) {
    std::vector<int> slips;
    for (int r = work.layout.bonds(); r < work.layout.firstLoad(); ++r) {
        const Restraint& slip = work.program.restraints[r];
        const bool isLoaded =
            slip.bond < work.layout.constraints ? state.holds(slip.bond) : std::ranges::count(contacts, slip.bond) > 0;
        const bool isSmooth =
            work.point.value(slip.staticShare) == 0 &&
            work.program.tape.roles(slip.staticShare).within({Role::Parameter, Role::Side, Role::Switch});
        if (isLoaded && !isSmooth)
            slips.push_back(r);
    }
    return slips;
}

Limit limitOn(const Workspace& work, const std::vector<int>& rows, int row, const Matrix& loads) {
    const Restraint& slip = work.program.restraints[rows[row]];
    Limit limit{.row = row, .isPlanar = slip.plane.has_value(), .loadMayPull = slip.bond < work.layout.constraints};
    if (limit.loadMayPull)
        limit.loadResponse = loads.row(slip.bond);
    else
        limit.loadResponse = Vector::Unit(std::ssize(rows), std::ranges::find(rows, slip.bond) - rows.begin());
    return limit;
}

double creepSpeed(const Workspace& work, int slip) {
    double size = 0;
    for (const int r : {slip, slip + 1}) {
        const Restraint& own = work.program.restraints[r];
        size += work.point.size(own.level) + 1e-3 * work.setup.horizon * work.point.changeSize(own);
    }
    return 1e-10 * size;
}

void stopForFriction(const Workspace& work, const State& state, const std::vector<int>& rows) {
    QStringList names;
    int last = rows.back();
    for (const int r : rows) {
        if (const Restraint& slip = work.program.restraints[r]; slip.kind == Restraint::Kind::Slip && !slip.isAcross) {
            names << work.nameOf(r);
            last = r;
        }
    }
    work.giveUp(
        state, last,
        Core::tr("The friction of %1 leaves no consistent motion: it drives the normal force up faster than that "
                 "force can answer, as in Painlevé's paradox. Real bodies jam or jump here.")
            .arg(names.join(", ")));
}

} // namespace llab
