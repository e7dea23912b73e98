#include "core/restraints/responses.h"
#include "core/dynamics/singularity.h"

namespace llab {

Responses responsesTo(Workspace& work, const State& state, const Matrix& pushes) {
    const int n = work.layout.coordinates;
    const Survey survey = work.survey(state);
    const Rows normals = survey.normals(state.held.constraints());
    Saddle& saddle = work.projector();
    if (!saddle.factor(survey.mass(), normals, normals))
        stopAtSingularity(work, state);
    Vector mobilities(n);
    for (int i = 0; i < n; ++i)
        mobilities[i] = survey.inertia(i) > 0 ? 1 / survey.inertia(i) : 0;
    Responses responses{Matrix(n, pushes.rows()), Matrix(normals.rows(), pushes.rows())};
    Vector values;
    for (int c = 0; c < pushes.rows(); ++c) {
        values.setZero(n + normals.rows());
        values.head(n) = pushes.row(c);
        const double unconstrained = values.head(n).cwiseAbs2().dot(mobilities);
        saddle.solve(values);
        // Where the constraints take the whole force, only rounding is left.
        responses.motion.col(c) =
            values.head(n) *
            (std::abs(pushes.row(c).dot(values.head(n))) > tolerance::fewDigits * unconstrained ? 1 : 0);
        responses.loads.col(c) = values.tail(normals.rows());
    }
    return responses;
}

Restraints slipsOf(Workspace& work, const State& state, const Restraints& contacts) {
    Restraints slips;
    for (const Slip& slip : work.program.slips) {
        if (!(slip.owner->is<Constraint>() ? state.holds(*slip.owner) : contains(contacts, *slip.owner)))
            continue;
        const bool isSteady =
            work.program.tape.roles(slip.staticFriction).within({Role::Parameter, Role::Side, Role::Switch});
        if (!isSteady || work.survey(state).value(slip.staticFriction) != 0)
            slips.push_back(&slip);
    }
    return slips;
}

Limit limitOn(const Slip& slip, const Restraints& rows, const Held& held, const Matrix& loads) {
    Limit limit{
        .row = rowOf(slip, rows), .isPlanar = slip.plane.has_value(), .loadMayPull = slip.owner->is<Constraint>()};
    if (limit.loadMayPull)
        limit.loadResponse = loads.row(rowOf(*slip.owner, held.all()));
    else
        limit.loadResponse = Vector::Unit(std::ssize(rows), rowOf(*slip.owner, rows));
    return limit;
}

double creepSpeed(const Workspace& work, const Survey& survey, const Slip& slip) {
    const auto sizeOf = [&](const Slip& own) {
        return survey.size(own.level) + work.moment() * survey.changeSize(own);
    };
    return 10 * tolerance::still * (sizeOf(slip) + (slip.plane ? sizeOf(*slip.plane->across) : 0));
}

Eigen::Vector2d velocityOverPlane(const Survey& survey, const Slip& slip) {
    return {survey.value(slip.level), survey.value(slip.plane.value().across->level)};
}

} // namespace llab
