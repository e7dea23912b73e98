#include "core/solve/plan.h"

#include <algorithm>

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

} // namespace

Plan::Plan(const Program& program, const std::vector<int>& held) {
    const Tape& tape = program.tape;
    std::vector<Slot> equations = program.residuals;
    std::vector<Slot> matrix;
    Roles unknowns{Role::Acceleration, Role::Force};
    for (const SparseRow& row : program.mass)
        addSlots(matrix, row);
    for (const int index : held) {
        const Restraint& restraint = program.restraints[index];
        equations.push_back(restraint.change);
        addSlots(equations, restraint.forces);
        addSlots(matrix, restraint.normal);
        addSlots(matrix, restraint.push);
        if (restraint.kind == Restraint::Kind::Sign)
            unknowns = unknowns | Roles{Role::Switch};
    }
    for (const Slot slot : matrix)
        isLinear = isLinear && !(unknowns.has(Role::Switch) && tape.roles(slot).meets(unknowns));

    series = moving(tape, tape.schedule(equations));
    patch = tape.schedule(remembered(series), unknowns);
    std::vector<Slot> levels;
    for (const Restraint& restraint : program.restraints)
        if (restraint.bond < 0 || std::ranges::binary_search(held, restraint.bond))
            levels.insert(levels.end(), {restraint.level, restraint.margins[0], restraint.margins[1]});
    levelSeries = moving(tape, tape.schedule(levels));
    matrix.insert(matrix.end(), equations.begin(), equations.end());
    values = tape.schedule(matrix);

    for (const Schedule* schedule : {&series, &levelSeries}) {
        for (const Instruction& step : *schedule) {
            if (step.op == Op::Exp || step.op == Op::Tanh || step.op == Op::Cosh)
                steep.push_back(step.a);
            if (step.code == Code::Sqrt || step.code == Code::Power || step.op == Op::Atan2)
                branches.push_back(step);
        }
    }
}

} // namespace llab
