// Benettin's method. Beside the run go as many shadows as the state has dimensions, each a little way off. After each
// stretch of time their offsets are made orthogonal and small again, and the logarithms of their growth add up. The
// shadows meet the walls at their own instants, which is just the jump that an impact gives the variational equations.
#include "core/ensemble/shadows.h"

#include "core/crowd/motions.h"
#include "core/ensemble/one_by_one.h"
#include "core/experiment/freedom.h"
#include "core/linear/factors.h"

namespace llab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double offsetSize = 1e-8; // of each quantity's own scale

class Shadows {
public:
    Shadows(const Experiment& variant, const Progress& progress)
        : variant_(variant), progress_(progress), setup_(variant.members[0]),
          size_(2 * variant.program->layout.coordinates), dimensions_(dimensionsOf(variant)) {
        setup_.isAuto.assign(size_, false);
        setup_.tolerance = std::min(setup_.tolerance, 1e-14);
        setup_.method = methods().front();
        state_ = Eigen::Map<const VectorXd>(&variant.firstRow[1], size_);
        scales_ = state_.cwiseAbs();
        for (const double share : {1e-4, 1e-3, 1e-2})
            scales_ = scales_.cwiseMax(fly(state_, share * variant.duration).end.cwiseAbs());
        for (const Variable& variable : variant.project->variables)
            scales_[variable.coordinate] = 0;
        for (const int half : {0, size_ / 2}) {
            auto part = scales_.segment(half, size_ / 2);
            part = part.cwiseMax(part.maxCoeff() > 0 ? 0.01 * part.maxCoeff() : 1);
        }
        // The constraints leave only some directions, which a start off them shows.
        MatrixXd kept(size_, size_);
        for (int i = 0; i < size_; ++i)
            kept.col(i) = offsetOf(shadow(VectorXd::Unit(size_, i), 0).start, state_);
        directions_ = ColumnSpace(kept, 0).basis.leftCols(dimensions_);
    }

    double time() const { return setup_.startTime; }

    /// Goes on for a stretch that suits the growth, to `limit` at most. Gives the logarithms of that growth.
    VectorXd advance(double limit) {
        for (int tries = 0;; ++tries) {
            const double end = std::min(time() + stretch_, limit);
            const Flight own = fly(state_, end);
            MatrixXd grown(size_, dimensions_);
            bool isInStep = true;
            for (int d = 0; d < dimensions_; ++d) {
                const Flight other = shadow(directions_.col(d), end);
                grown.col(d) = offsetOf(other.end, own.end);
                isInStep = isInStep && other.impacts == own.impacts;
            }
            const Orthonormalised factors(grown);
            VectorXd growth = factors.triangle.diagonal().cwiseAbs().array().log();
            const double most = growth.cwiseAbs().maxCoeff();
            if ((!isInStep || !(most < 6)) && tries < 12) {
                stretch_ = 0.6 * (end - time());
                continue;
            }
            if (!isInStep || !growth.allFinite())
                throw Fault(variant_.project->run.duration.place,
                            Core::tr("At t = %1 neighbouring motions part or merge at a stroke, as at a grazing or "
                                     "plastic impact, so the exponents are not defined.")
                                .arg(brief(time())));
            stretch_ = std::min(most < 2 ? 1.7 * stretch_ : stretch_, variant_.duration / 200);
            directions_ = factors.directions;
            state_ = own.end;
            setup_.startTime = end;
            return growth;
        }
    }

private:
    struct Flight {
        VectorXd start;
        VectorXd end;
        int impacts = 0;
    };

    VectorXd offsetOf(const VectorXd& shadow, const VectorXd& own) const {
        VectorXd offset = (shadow - own).cwiseQuotient(scales_) / offsetSize;
        for (const Variable& variable : variant_.project->variables) // only the rate of its coordinate means anything
            offset[variable.coordinate] = 0;
        return offset;
    }

    /// A start just inside a wall is refused, and the opposite offset then serves as well.
    Flight shadow(const VectorXd& direction, double end) {
        const VectorXd offset = offsetSize * direction.cwiseProduct(scales_);
        try {
            return fly(state_ + offset, end);
        } catch (const Fault&) {
            const Flight mirrored = fly(state_ - offset, end);
            return {2 * state_ - mirrored.start, 2 * fly(state_, end).end - mirrored.end, mirrored.impacts};
        }
    }

    Flight fly(const VectorXd& start, double end) {
        setup_.start.assign(start.begin(), start.end());
        std::vector<Diagnostic> ignored;
        const std::unique_ptr<Motion> motion = motionFor(*variant_.program, *variant_.blueprint, setup_, ignored);
        const Layout& layout = variant_.program->layout;
        std::vector<double> record(layout.size());
        motion->record(time(), record);
        Flight flight{Eigen::Map<const VectorXd>(record.data(), size_)};
        std::vector<Event> events;
        for (std::int64_t steps = 0; motion->stepEnd() < end; ++steps) {
            if (steps % 64 == 0 && !progress_(time() / variant_.duration))
                throw Cancelled();
            motion->advance(events);
        }
        motion->record(std::max(end, time()), record);
        flight.end = Eigen::Map<const VectorXd>(record.data(), size_);
        flight.impacts = static_cast<int>(events.size());
        for (const Restraint* restraint : variant_.program->restraints)
            if (!restraint->is<Constraint>() && record[restraint->multiplier] != 0 &&
                (!restraint->is<Switch>() || record[restraint->as<Switch>()->side] == 0))
                throw Fault(restraint->is<Contact>() ? variant_.project->restraint(ownerOf(*restraint)->entry).place
                                                     : variant_.project->energies.place,
                            Core::tr("By t = %1 something rests or sticks. Neighbouring motions merge there, so the "
                                     "exponents are not defined.")
                                .arg(brief(end)));
        return flight;
    }

    const Experiment& variant_;
    const Progress& progress_;
    Setup setup_;
    int size_;
    int dimensions_;
    VectorXd state_;
    VectorXd scales_;
    MatrixXd directions_;
    double stretch_ = variant_.duration / 2000;
};

} // namespace

int dimensionsOf(const Experiment& experiment) {
    return 2 * freedomOf(experiment) - static_cast<int>(experiment.project->variables.size());
}

void refuseWithoutExponents(const Experiment& experiment) {
    const Project& project = *experiment.project;
    if (!project.triggers.empty() && project.typed->triggers.empty())
        throw Fault(project.triggers[0].place,
                    Core::tr("The exponents are averages over a long run, but these parts can end it: a rope can run "
                             "out, a bead can leave its wire, or bodies can stick."));
    if (!project.triggers.empty())
        throw Fault(project.triggers[0].place, Core::tr("A trigger changes the system or its state at a stroke, so the "
                                                        "exponents are not defined. Remove the triggers."));
    if (project.run.until)
        throw Fault(project.run.until.place,
                    Core::tr("The exponents are averages over a long run, but this run ends early. Remove its "
                             "condition “until” (in the forms: Ends when)."));
    for (std::size_t c = 0; c < project.constraints.size(); ++c)
        if (experiment.program->system.restraints[c].holdsRates && project.constraints[c].isActive)
            throw Fault(project.constraints[c].place,
                        Core::tr("The constraint “%1” holds rates, so the state does not have two dimensions for each "
                                 "degree of freedom. If it can be integrated, write it in the coordinates.")
                            .arg(project.constraints[c].name));
    if (freedomOf(experiment) == 0)
        throw Fault(project.constraints[0].place, Core::tr("The constraints leave no degree of freedom."));
}

void followShadows(const Experiment& variant, double skip, int history, Fate& fate, const Progress& progress) {
    if (!(skip < variant.duration))
        throw Fault(variant.project->run.duration.place,
                    Core::tr("Nothing is left of the run after the time to skip."));
    Shadows shadows(variant, progress);
    while (shadows.time() < skip)
        shadows.advance(skip);
    VectorXd sums = VectorXd::Zero(dimensionsOf(variant));
    for (int rows = 1; shadows.time() < variant.duration;) {
        sums += shadows.advance(variant.duration);
        const double elapsed = shadows.time() - skip;
        if (elapsed * history < (variant.duration - skip) * rows && shadows.time() < variant.duration)
            continue;
        ++rows;
        VectorXd exponents = sums / elapsed;
        std::ranges::sort(exponents, std::greater());
        fate.cells.push_back(shadows.time());
        fate.cells.insert(fate.cells.end(), exponents.begin(), exponents.end());
    }
}

} // namespace llab
