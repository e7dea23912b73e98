#pragma once

#include "core/mechanics/switches.h"
#include "core/mechanics/system.h"
#include "core/program/state.h"
#include "core/tape/free_expander.h"
#include "core/tape/refiner.h"
#include "core/tape/value_code.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>

namespace llab {

/// One comparison, or all or any of its parts. With neither, it is never true.
struct Condition {
    int comparison = -1; ///< which of a program's switches, or of the lanes' levels
    bool needsAll = false;
    std::vector<Condition> parts;

    /// `sideOf` gives the side that a comparison is on.
    template <typename SideOf>
    bool holds(const SideOf& sideOf) const {
        if (comparison >= 0)
            return sideOf(comparison) > 0;
        const auto partHolds = [&](const Condition& part) { return part.holds(sideOf); };
        return needsAll ? std::ranges::all_of(parts, partHolds) : std::ranges::any_of(parts, partHolds);
    }
};

/// A trigger, compiled.
struct Action {
    Condition when;
    std::vector<std::pair<Symbol, Expr>> sets;
    std::vector<int> releases; ///< of the constraints
    std::vector<int> engages;
};

/// A part of the tape that is evaluated when one of its results is first wanted.
struct TapePart {
    static constexpr std::uint16_t inputs = 0;
    static constexpr std::uint16_t levels = 1; ///< each restraint's level and margins
    static constexpr std::uint16_t shared = 2; ///< the rest, but for what only one contact needs, which follows

    Schedule schedule;
    std::vector<Slot> results;
};

struct Program;
struct Plan;

/// The first few plans that one program has needed, for its later groups and runs. Any thread may ask.
class KnownPlans {
public:
    std::shared_ptr<const Plan> of(const Program& program, const Held& held);
    std::int64_t count() const { return count_; }

private:
    std::mutex mutex_;
    std::map<Restraints, std::shared_ptr<const Plan>> known_;
    std::atomic<std::int64_t> count_ = 0;
};

/// The programs that have been made for groups of another's bodies, by what each is made of. Any thread may ask.
class Offspring {
public:
    std::shared_ptr<const Program> of(const std::vector<int>& signature,
                                      const std::function<std::shared_ptr<const Program>()>& compile);

private:
    std::mutex mutex_;
    std::map<std::vector<int>, std::shared_ptr<const Program>> known_;
};

/// A system compiled for the integrators. Parameters and starts are inputs, so twins and sliders share one.
struct Program {
    System system;
    SwitchFreezer freezer;
    Layout layout;
    Tape tape{Tape::Use::Series};
    Slot time = 0; ///< the parameters follow it
    std::vector<Slot> residuals;
    std::vector<SparseRow> mass; ///< the lower triangle
    bool massIsConstant = true;
    bool massHoldsRates = false; ///< the kinetic energy is not quadratic
    // A deque keeps each one's address as it grows.
    std::deque<Constraint> constraints;
    std::deque<Contact> contacts;
    std::deque<Slip> slips;
    std::deque<Load> loads;
    std::deque<Switch> switches;            ///< inner ones before those whose levels use them
    Restraints restraints;                  ///< all of those, by number
    std::vector<const Switch*> comparisons; ///< those of the switches that are
    std::vector<Action> triggers;
    Condition until;
    std::vector<Condition> marks; ///< those that results wait for
    bool hasLateLevels = false;
    /// Only where the Lagrangian holds a switch, to see what its flipping does.
    std::optional<Slot> lagrangian;
    std::vector<Slot> momenta; ///< there too, and where the mass holds rates
    std::optional<Slot> hamiltonian;
    Slot visViva = 0; ///< p·q′
    std::optional<Slot> drivingPower;
    std::optional<Slot> dragPower;

    Schedule constants;
    Schedule everything;               ///< all of the above but the energy and the powers
    std::vector<TapePart> parts;       ///< the same in parts
    std::vector<std::uint16_t> partOf; ///< by slot
    Schedule energy;
    Refiner levelRefiner;
    Refiner everythingRefiner;
    Refiner energyRefiner;
    std::shared_ptr<Offspring> offspring = std::make_shared<Offspring>();
    /// Those that hold no formula of the file, and so outlast an edit.
    std::shared_ptr<Offspring> looseOffspring = std::make_shared<Offspring>();
    std::shared_ptr<KnownPlans> plans = std::make_shared<KnownPlans>();
    // While nothing is held: the series by their order, and order 0 by the registers' stride.
    std::shared_ptr<KnownCodes<Expansion>> expansions = std::make_shared<KnownCodes<Expansion>>();
    std::shared_ptr<KnownCodes<Evaluation>> evaluations = std::make_shared<KnownCodes<Evaluation>>();

    const Schedule& levels() const { return parts[TapePart::levels].schedule; }
    /// Whether anything but the constraints can end a step.
    bool hasGuards() const { return restraints.size() > constraints.size(); }
    bool hasContactsOrFriction() const { return !contacts.empty() || !slips.empty(); }
    bool mayMakeHeat() const {
        return dragPower || hasContactsOrFriction() ||
               std::ranges::any_of(triggers, [](const Action& action) { return !action.engages.empty(); });
    }
    bool mayDoWork() const {
        return drivingPower || lagrangian ||
               std::ranges::any_of(triggers, [](const Action& action) { return !action.sets.empty(); }) ||
               std::ranges::any_of(restraints,
                                   [](const Restraint* restraint) { return restraint->driving.has_value(); });
    }
};

/// It takes over what still serves of `previous`.
std::shared_ptr<const Program> compileProgram(const std::shared_ptr<const Blueprint>& blueprint,
                                              const Program* previous = nullptr);

} // namespace llab
