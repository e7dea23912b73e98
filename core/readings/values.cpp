#include "core/readings/values.h"

#include "core/formula/print.h"
#include "core/numerics/tolerances.h"

#include <cmath>

namespace llab {

Values::Values(Scope& scope) : scope_(scope), inputs_(std::make_shared<const Inputs>(scope)) {}

double Values::finite(double value, const Formula& formula) {
    if (!std::isfinite(value))
        throw Fault(
            formula.place,
            Core::tr(
                "“%1” has no finite value. Look for a division by zero, or the root or logarithm of a negative number.")
                .arg(formula.text.left(60)));
    return value;
}

double Values::of(Symbol wanted) {
    if (wanted.role == Role::Time)
        return 0;
    const auto isSolved = [this](Symbol symbol) {
        return inputs_->sources().at(symbol).isAuto && !given_.contains(symbol);
    };
    const auto isKnown = [&](Symbol symbol) {
        return given_.contains(symbol) || known_.contains(symbol) || isSolved(symbol);
    };
    inputs_->resolve(wanted, isKnown, [&](Symbol symbol, const Inputs::Source& source) {
        usesAuto_ = usesAuto_ || std::ranges::any_of(source.needs, isSolved);
        known_[symbol] =
            finite(scope_.graph().evaluate(source.value, [this](Symbol need) { return of(need); }), source.formula);
    });
    if (given_.contains(wanted))
        return given_[wanted];
    return isSolved(wanted) ? solved_[wanted] : known_[wanted];
}

double Values::evaluate(const Formula& formula, Context context) {
    return finite(scope_.graph().evaluate(scope_.lower(formula, context), [this](Symbol symbol) { return of(symbol); }),
                  formula);
}

double Values::positive(const Formula& formula) {
    const double value = evaluate(formula);
    if (value < tolerance::underflow)
        throw Fault(formula.place, Core::tr("This must be greater than 0, but it is %1.").arg(brief(value)));
    return value;
}

void Values::set(const Named& target, double value) {
    given_[settable(scope_.blueprint(), target)] = value;
    known_.clear();
}

void Values::useStart(std::span<const double> start) {
    const auto count = static_cast<int>(scope_.blueprint().coordinates.size());
    for (int i = 0; i < count; ++i) {
        given_[{Role::Position, i}] = start[i];
        given_[{Role::Rate, i}] = start[count + i];
    }
}

bool Values::takeSolved(std::span<const double> start) {
    const auto count = static_cast<int>(scope_.blueprint().coordinates.size());
    bool hasChanged = false;
    for (auto& [symbol, value] : solved_) {
        const double solved = start[(symbol.role == Role::Rate ? count : 0) + symbol.index];
        hasChanged =
            std::abs(std::exchange(value, solved) - solved) > tolerance::fewDigits * std::abs(solved) || hasChanged;
    }
    known_.clear();
    return usesAuto_ && hasChanged;
}

void Values::fill(Setup& setup) {
    for (const auto& [symbol, source] : inputs_->sources()) {
        (symbol.role == Role::Parameter ? setup.parameters : setup.start).push_back(of(symbol));
        if (symbol.role == Role::Parameter)
            setup.isPinned.push_back(given_.contains(symbol));
        else
            setup.isAuto.push_back(source.isAuto && !given_.contains(symbol));
    }
}

Named targetOf(const Formula& formula) {
    return {toText(*formula.tree), formula.text, formula.place};
}

} // namespace llab
