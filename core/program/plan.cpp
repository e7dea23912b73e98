#include "core/program/plan.h"

#include <algorithm>
#include <set>

namespace llab {
namespace {

/// Leaves out what is constant between events, whose higher coefficients stay 0.
Schedule moving(const Tape& tape, Schedule schedule) {
    std::erase_if(schedule, [&](const Instruction& step) {
        return tape.roles(step.out).within({Role::Parameter, Role::Side});
    });
    return schedule;
}

void addSlots(std::vector<Slot>& found, const SparseRow& row) {
    for (const Entry& entry : row)
        found.push_back(entry.slot);
}

/// The slots of which an instruction reads earlier coefficients.
std::vector<Slot> remembered(const Schedule& schedule) {
    std::vector<Slot> found;
    for (const Instruction& step : schedule) {
        if (step.code >= Code::Multiply)
            found.insert(found.end(), {step.a, step.b, step.da, step.db});
        if (step.code >= Code::Divide)
            found.push_back(step.out);
    }
    return found;
}

/// As many sums as there are terms, each of them all.
WeightedSums eachOfAll(const std::vector<Slot>& terms) {
    WeightedSums sums;
    while (sums.ends.size() < terms.size()) {
        sums.terms.insert(sums.terms.end(), terms.begin(), terms.end());
        sums.ends.push_back(static_cast<int>(sums.terms.size()));
    }
    return sums;
}

PowerPlan powerPlanOf(const Program& program, const Held& held, const Schedule& expanded) {
    const Tape& tape = program.tape;
    PowerPlan plan;
    std::vector<Slot> terms;
    const auto add = [&](std::vector<Slot>& list, const std::optional<Slot>& term) {
        if (term)
            terms.push_back(list.emplace_back(*term));
    };
    add(plan.driving, program.drivingPower);
    add(plan.drag, program.dragPower);
    for (const Restraint* restraint : program.restraints) {
        if (restraint->is<Switch>() || !held.contains(*ownerOf(*restraint)))
            continue;
        add(plan.driving, restraint->driving);
        if (const auto* slip = restraint->as<Slip>())
            add(plan.rubbing, slip->rubbing);
    }
    if (terms.empty())
        return plan;
    const Roles unknowns{Role::Acceleration, Role::Force, Role::Switch};
    plan.whole = tape.schedule(terms);
    plan.refiner = Refiner(tape, plan.whole, terms);
    plan.needsForces =
        !held.isEmpty() && std::ranges::any_of(terms, [&](Slot term) { return tape.roles(term).meets(unknowns); });

    // What holds an unknown was expanded before that was known, and is no use.
    std::vector<bool> hasSeries(tape.size());
    for (const Instruction& step : expanded)
        hasSeries[step.out] = !tape.roles(step.out).meets(unknowns);
    std::set<Slot> wanted(terms.begin(), terms.end());
    for (auto step = plan.whole.rbegin(); step != plan.whole.rend(); ++step) {
        if (hasSeries[step->out] ||
            wanted.erase(step->out) + (step->code == Code::SinCos ? wanted.erase(step->out + 1) : 0) == 0)
            continue;
        wanted.insert({step->a, step->b});
        plan.rest.push_back(*step);
    }
    std::ranges::reverse(plan.rest);
    plan.known.assign(wanted.begin(), wanted.end());
    return plan;
}

} // namespace

Plan::Plan(const Program& program, const Held& held) {
    const Tape& tape = program.tape;
    std::vector<Slot> equations = program.residuals;
    std::vector<Slot> matrix;
    Roles unknowns{Role::Acceleration, Role::Force};
    for (const SparseRow& row : program.mass)
        addSlots(matrix, row);
    for (const Restraint* restraint : held.all()) {
        equations.push_back(restraint->change);
        addSlots(equations, restraint->forces);
        addSlots(matrix, restraint->normal);
        addSlots(matrix, restraint->push);
        if (restraint->is<Switch>())
            unknowns = unknowns | Roles{Role::Switch};
    }
    for (const Slot slot : matrix)
        isLinear = isLinear && !(unknowns.has(Role::Switch) && tape.roles(slot).meets(unknowns));

    series = moving(tape, tape.schedule(equations));
    patch = tape.schedule(remembered(series), unknowns);
    std::vector<Slot> levels;
    for (const Restraint* restraint : program.restraints)
        if (restraint->is<Stated>() || restraint->is<Switch>() || held.contains(*ownerOf(*restraint)))
            addWatched(*restraint, levels);
    levelSeries = moving(tape, tape.schedule(levels));
    matrix.insert(matrix.end(), equations.begin(), equations.end());
    values = tape.schedule(matrix);
    // A contact's change often cancels to nothing, and its normal shows a loss of digits as well.
    for (const Restraint* restraint : held.all())
        if (!restraint->is<Constraint>())
            std::erase(matrix, restraint->change);
    refiner = Refiner(tape, values, matrix);
    results = equations;
    results.insert(results.end(), levels.begin(), levels.end());
    const Schedule expanded = moving(tape, tape.schedule(results));
    hazards = Hazards(tape, expanded);
    std::ranges::copy_if(expanded, std::back_inserter(branches), [](const Instruction& step) {
        return step.code == Code::Sqrt || step.code == Code::Power || step.op == Op::Atan2;
    });
    if (held.isEmpty() && program.layout.coordinates > fewCoordinates)
        tail = LinearTail::of(program, series);
    else if (held.isEmpty())
        ofResiduals = eachOfAll(program.residuals);
    power = powerPlanOf(program, held, tail ? tail->core() : series);
    for (const std::vector<Slot>* read : {&hazards.steeps, &hazards.divisors, &power.known})
        readLater.insert(readLater.end(), read->begin(), read->end());
    std::ranges::transform(hazards.powers, std::back_inserter(readLater), &Tape::Power::base);
    std::ranges::transform(branches, std::back_inserter(readLater), &Instruction::out);
    if (!program.restraints.empty()) // without them it becomes machine code or bands, which have no branches
        for (Schedule* schedule : {&values, &series, &levelSeries})
            *schedule = inWaves(*schedule);
    else if (tail)
        bands = Bands::of({.series = tail->core(), .accelerations = tail->accelerations(), .kept = readLater});
}

std::shared_ptr<const Plan> KnownPlans::of(const Program& program, const Held& held) {
    constexpr int mostKept = 12;
    const std::scoped_lock lock(mutex_);
    if (const auto found = known_.find(held.all()); found != known_.end())
        return found->second;
    auto plan = std::make_shared<const Plan>(program, held);
    if (count_ < mostKept) {
        known_.emplace(held.all(), plan);
        ++count_;
    }
    return plan;
}

const std::shared_ptr<const Plan>& Plans::of(const Held& held) {
    constexpr std::size_t mostKept = 256;
    if (last_ && held == lastHeld_)
        return last_;
    if (known_.size() > mostKept)
        known_.clear();
    std::shared_ptr<const Plan>& plan = known_[held.all()];
    if (!plan)
        plan = program_.plans->of(program_, held);
    lastHeld_ = held;
    return last_ = plan;
}

} // namespace llab
