#include "core/figures/flow.h"

#include "core/exact/algebra.h"
#include "core/expand/unfolder.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/statics/statics.h"

namespace llab {
namespace {

std::vector<int> cyclicOf(const Experiment& experiment) {
    return std::ranges::any_of(experiment.project->coordinates, &Coordinate::isMade) ? std::vector<int>()
                                                                                     : Statics(experiment).cyclic();
}

} // namespace

Symbol stateNamed(const Experiment& experiment, const Formula& typed) {
    const Project& project = *experiment.project;
    if (!typed) {
        const std::vector<int> cyclic = cyclicOf(experiment);
        for (int i = 0; i < std::ssize(project.coordinates); ++i)
            if (std::ranges::count(cyclic, i) == 0)
                return {project.coordinates[i].isMade() ? Role::Rate : Role::Position, i};
        return {Role::Position, 0};
    }
    Scope scope = experiment.scope();
    const Expr e = scope.lower(Unfolder(*project.vocabulary)(typed), Context::State);
    if (scope.graph()[e].op != Op::Symbol || !scope.graph().roles(e).meets({Role::Position, Role::Rate}))
        throw Fault(typed.place, Core::tr("A coordinate or a rate is expected here. The coordinates are: %1.")
                                     .arg(statesOf(project).mid(0, 20).join(", ")));
    return scope.graph().symbolOf(e);
}

Formula formulaOf(const Experiment& experiment, Symbol state) {
    return parseFormula(toText(experiment.program->system.scope.nameOf(state)));
}

Flow::Flow(const Experiment& experiment, std::vector<Symbol> shown)
    : count_(experiment.program->layout.coordinates), shown_(std::move(shown)), cyclic_(cyclicOf(experiment)),
      evaluate_(compile(experiment)),
      start_(experiment.firstRow.begin() + 1, experiment.firstRow.begin() + 1 + 2 * std::ptrdiff_t{count_}),
      inputs_(start_) {
    std::ranges::copy(experiment.members[0].parameters, std::back_inserter(inputs_));
    values_ = evaluate_(inputs_);
    startEnergy_ = energy();
    momenta_.assign(values_.begin() + 1, values_.begin() + 1 + std::ssize(cyclic_));
}

/// The energy, the cyclic momenta, and for each that moves its force and its row of the mass matrix.
Evaluator Flow::compile(const Experiment& experiment) {
    const Project& project = *experiment.project;
    const System& system = experiment.program->system;
    for (const Symbol state : shown_) {
        std::erase(cyclic_, state.index);
        if (std::ranges::count(moving_, state.index) == 0)
            moving_.push_back(state.index);
        for (std::size_t b = 0; b < project.constraints.size(); ++b)
            if (std::ranges::count(system.restraints[b].normal, state.index, &Partial::index) > 0)
                throw Fault(project.constraints[b].place,
                            Core::tr("This needs coordinates that are free, with no constraint."));
    }
    moving_.insert(moving_.end(), cyclic_.begin(), cyclic_.end());
    Scope scope = experiment.scope();
    Graph& g = scope.graph();
    std::vector<Expr> outputs{steadyPart(g, system.hamiltonian, {Role::Time})};
    std::ranges::transform(cyclic_, std::back_inserter(outputs),
                           [&](int i) { return steadyPart(g, system.momenta[i], {Role::Time}); });
    for (const int i : moving_) {
        const Expr residual = steadyPart(g, system.residuals[i], {Role::Time});
        outputs.push_back(g.negate(withZero(g, residual, {Role::Acceleration})));
        for (const int j : moving_)
            outputs.push_back(exact::slopeOf(g, residual, {Role::Acceleration, j}));
    }
    QStringList held;
    for (int i = 0; i < count_; ++i)
        if (std::ranges::count(moving_, i) == 0 && !project.coordinates[i].isMade())
            held << displayed(project.coordinates[i].name);
    if (!held.isEmpty())
        remarks_ << Core::tr("These are held at their starts: %1.").arg(held.mid(0, 8).join(", "));
    if (std::ranges::any_of(moving_, [&](int i) { return g.roles(system.residuals[i]).has(Role::Time); }))
        remarks_ << Core::tr("The terms that depend on t are left out.");
    if (!project.contacts.empty() || !project.triggers.empty())
        remarks_ << Core::tr("Contacts, their friction and triggers are left out.");
    if (std::ranges::any_of(project.constraints, [](const RestraintEntry& entry) { return !entry.slips.empty(); }))
        remarks_ << Core::tr("Dry friction is left out.");
    return {g,
            symbolsOf({{Role::Position, count_},
                       {Role::Rate, count_},
                       {Role::Parameter, static_cast<int>(project.parameters.size())}}),
            outputs};
}

Vector Flow::solved(int count, const Vector& wanted) {
    const auto all = std::ssize(moving_);
    const Eigen::Map<const Matrix> rows(&values_[1 + cyclic_.size()], 1 + all, all);
    if (count == 1)
        return wanted / rows(all, all - 1);
    Vector x(count);
    factors_.factor(rows.bottomRightCorner(count, count).transpose());
    factors_.solve(wanted, x);
    return x;
}

void Flow::moveTo(QPointF place, bool atRest) {
    std::ranges::copy(start_, inputs_.begin());
    std::fill_n(inputs_.begin() + count_, atRest ? count_ : 0, 0);
    for (int k = 0; const Symbol state : shown_)
        inputs_[state.index + (state.role == Role::Rate ? count_ : 0)] = k++ == 0 ? place.x() : place.y();
    values_ = evaluate_(inputs_);
    if (cyclic_.empty())
        return;
    const auto count = static_cast<int>(cyclic_.size());
    const Vector change =
        solved(count, Eigen::Map<const Vector>(momenta_.data(), count) - Eigen::Map<const Vector>(&values_[1], count));
    for (int k = 0; k < count; ++k)
        inputs_[count_ + cyclic_[k]] += change[k];
    values_ = evaluate_(inputs_);
}

QPointF Flow::velocityAt(QPointF place) {
    moveTo(place);
    const auto all = static_cast<int>(moving_.size());
    const Eigen::Map<const Matrix> rows(&values_[1 + cyclic_.size()], 1 + all, all);
    const Vector accelerations = all == 1 ? Vector() : solved(all, rows.row(0).transpose());
    const auto rateOf = [&](Symbol state) {
        if (state.role == Role::Position)
            return inputs_[count_ + state.index];
        return all == 1 ? rows(0, 0) / rows(1, 0) : accelerations[state.index == moving_[0] ? 0 : 1];
    };
    return {rateOf(shown_[0]), rateOf(shown_[1])};
}

} // namespace llab
