#pragma once

#include "core/mechanics/scope.h"

namespace llab {

/// The formulas of the parameters and starts, which may use one another.
class Inputs {
public:
    struct Source {
        QString name;
        Formula formula;
        Expr value = Expr::Zero;
        std::vector<Symbol> needs; ///< other inputs
        bool isAuto = false;
        bool isGoal = false; ///< `value` is then to be 0, together with those of the other goals
    };

    /// Throws a `Fault`.
    explicit Inputs(Scope& scope);

    /// In the order parameters, coordinates, rates. Then come the momenta that stand in for rates, as `Role::Force`.
    const std::map<Symbol, Source>& sources() const { return sources_; }
    /// Has `workOut` called for `wanted` and for all that it needs, each after its own needs, unless it is known.
    /// Throws a `Fault` for a circle.
    void resolve(Symbol wanted, const std::function<bool(Symbol)>& isKnown,
                 const std::function<void(Symbol, const Source&)>& workOut) const;

private:
    std::map<Symbol, Source> sources_;
};

/// The parameter, coordinate (`x`), rate (`x'`), variable or start momentum that `target` names. Throws a `Fault`.
Symbol inputNamed(const Mechanism& mechanism, const Named& target);
/// The same, but not one that sizes the system, and so cannot differ within it.
Symbol settable(const Mechanism& mechanism, const Named& target);

} // namespace llab
