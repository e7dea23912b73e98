#include "core/dynamics/survey.h"

#include "core/numerics/invariant.h"

namespace llab {

double Survey::inertia(int coordinate) const {
    const SparseRow& row = program().mass[coordinate];
    return !row.empty() && row.back().index == coordinate ? value(row.back().slot) : 0;
}

Vector Survey::weights() const {
    Vector roots(program().layout.coordinates);
    for (int i = 0; i < roots.size(); ++i)
        roots[i] = std::sqrt(std::abs(inertia(i)));
    return (roots.array() > 0).select(roots, roots.any() ? roots.maxCoeff() : 1);
}

Rows Survey::mass() const {
    Rows rows;
    gatherMass(
        program(), [this](Slot slot) { return value(slot); }, rows);
    return rows;
}

Rows Survey::rows(const Restraints& restraints, SparseRow Restraint::*part) const {
    Rows rows;
    gatherRows(
        program(), restraints, part, [this](Slot slot) { return value(slot); }, rows);
    return rows;
}

Vector Survey::rates(const Restraints& restraints) const {
    Vector found(restraints.size());
    for (int i = 0; i < found.size(); ++i)
        found[i] = value(restraints[i]->rate);
    return found;
}

Vector Survey::drifts(const Restraints& restraints) const {
    Vector found = rates(restraints);
    for (int i = 0; i < found.size(); ++i) {
        for (const Entry& entry : restraints[i]->normal)
            found[i] -= value(entry.slot) * value(program().layout.rate(entry.index));
        if (std::abs(found[i]) <= 4 * epsilon * size(restraints[i]->rate))
            found[i] = 0;
    }
    return found;
}

Vector Survey::momenta() const {
    LLAB_INVARIANT(!program().momenta.empty());
    Vector found(program().layout.coordinates);
    for (int i = 0; i < found.size(); ++i)
        found[i] = value(program().momenta[i]);
    return found;
}

double Survey::accelerationSize(int coordinate) const {
    const double own = std::abs(inertia(coordinate));
    return own > 0 ? size(program().residuals[coordinate]) / own : size(program().layout.acceleration(coordinate));
}

double Survey::changeSize(const Restraint& restraint) const {
    double total = size(restraint.change);
    for (const Entry& entry : restraint.normal)
        total += size(entry.slot) * accelerationSize(entry.index);
    return total;
}

double Survey::multiplierSize(const Restraint& restraint) const {
    double weighted = 0;
    double weights = 0;
    for (const Entry& entry : restraint.push) {
        if (const double own = std::abs(inertia(entry.index)); own > 0) {
            weighted += size(entry.slot) * accelerationSize(entry.index);
            weights += value(entry.slot) * value(entry.slot) / own;
        }
    }
    return weights > 0 ? weighted / weights : 0;
}

Vector Survey::accelerationNoises(const Held& held) const {
    Vector noises(program().layout.coordinates);
    for (int i = 0; i < noises.size(); ++i)
        noises[i] = accelerationSize(i);
    for (const Restraint* restraint : held.all())
        for (const double change = changeSize(*restraint); const Entry& entry : restraint->normal)
            if (value(entry.slot) != 0)
                noises[entry.index] += change / size(entry.slot);
    return noises;
}

} // namespace llab
