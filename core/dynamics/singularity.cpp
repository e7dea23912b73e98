#include "core/dynamics/singularity.h"

#include <utility>

namespace llab {
namespace {

constexpr double blownUp = 1e100; // a rate whose square or cube may have overflowed, which explains all else

/// `cause` has a %1 for the coordinate's name.
[[noreturn]] void stopFor(const Workspace& work, const State& state, int coordinate, const QString& cause) {
    const Coordinate& typed = work.blueprint.coordinates[coordinate];
    work.stop(state, typed.place, cause.arg(typed.name));
}

/// Gives up on exact events where the bodies themselves have a motion.
void blameRestraints(Workspace& work, const State& state, bool isSolved) {
    // Sliding friction is to blame if the forces are far smaller without it.
    for (const Slip& slip : work.program.slips) {
        State smooth = state;
        const Slot load = slip.owner->multiplier;
        if (std::exchange(smooth[slip.side], 0) != 0 && work.accelerate(smooth) &&
            (!isSolved || std::abs(state[load]) > 100 * std::abs(smooth[load])))
            giveUpForFriction(work, state, {&slip});
    }
    // Supports that all but repeat one another can leave the solve with no answer.
    if (State free = state; state.held.hasOthers() && !isSolved) {
        free.held.keepConstraints();
        if (work.accelerate(free))
            work.giveUp(state, *state.held.all().back());
    }
}

} // namespace

void stopAtSingularity(Workspace& work, State state) {
    const Layout& layout = work.layout;
    const QString singular =
        Core::tr("The mass matrix is singular: %1 has no inertia of its own here, so its acceleration is not "
                 "determined. A mass or a length may be 0, as R - r is if the two are equal. Singular coordinates do "
                 "that too, as an angle does at r = 0.");
    const Solution solution = work.accelerate(state);
    blameRestraints(work, state, solution.isDetermined);
    std::fill_n(&state[layout.acceleration(0)], layout.coordinates, 0.0);
    const Survey survey = work.survey(state);
    int fastest = 0;
    for (int i = 0; i < layout.coordinates; ++i)
        if (!(std::abs(state[layout.rate(i)]) <= std::abs(state[layout.rate(fastest)])))
            fastest = i;
    const bool isBounded = std::abs(state[layout.rate(fastest)]) < blownUp;
    for (int i = 0; i < layout.coordinates && isBounded; ++i)
        if (!std::isfinite(survey.value(work.program.residuals[i])))
            stopFor(work, state, i,
                    Core::tr("The equation of %1 has no value here. Look for a division by zero, or the root or "
                             "logarithm of a negative number."));
    if (!solution && isBounded)
        stopFor(work, state, solution.looseCoordinate, singular);
    State first = state;
    first.time = 0;
    std::ranges::copy(work.setup.start, first.values.begin());
    if (survey.inertia(fastest) < tolerance::unseen * std::abs(work.survey(first).inertia(fastest)))
        stopFor(work, state, fastest, singular);
    if (survey.inertia(fastest) == 0 && isBounded)
        stopFor(work, state, fastest,
                Core::tr("%1 has no inertia, and nothing decides how it moves from here, as when a slack rope jerks a "
                         "light pulley. Give it a small mass to go on."));
    stopFor(work, state, fastest,
            Core::tr("The motion of %1 blows up: it, its rate or the force on it grows without bound or ceases to have "
                     "a value."));
}

void giveUpForFriction(const Workspace& work, const State& state, const Restraints& rows) {
    Restraints slips = rows;
    std::erase_if(slips, [](const Restraint* row) { return !row->is<Slip>() || row->as<Slip>()->isAcross; });
    work.giveUp(
        state, *(slips.empty() ? rows : slips).back(),
        Core::tr("The friction of %1 leaves no consistent motion: it drives the normal force up faster than that "
                 "force can answer, as in Painlevé's paradox. Real bodies jam or jump here.")
            .arg(work.namesOf(slips)));
}

void accelerateOrStop(Workspace& work, State& state) {
    if (!work.accelerate(state))
        stopAtSingularity(work, state);
}

Solution checkedForStep(Workspace& work, const State& state, const Solution& solution) {
    if (!solution || (std::exchange(work.massWasDefinite, solution.massIsDefinite) && !solution.massIsDefinite &&
                      state.held.isEmpty()))
        stopAtSingularity(work, state);
    return solution;
}

} // namespace llab
