#include "core/mechanics/units.h"

#include "core/formula/dependencies.h"
#include "core/formula/functions.h"
#include "core/formula/limits.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/mechanics/dimension.h"

#include <QHash>

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// What is known of a formula's unit.
struct Measure {
    /// Plain numbers and t alone are bare: in x + 1 and sin(3 t), the number has whatever unit it needs.
    enum class Kind { Unknown, Bare, Known };

    Kind kind = Kind::Unknown;
    Dimension dimension;

    bool isKnown() const { return kind == Kind::Known; }
    static Measure of(const std::optional<Dimension>& dimension) {
        return dimension ? Measure{Kind::Known, *dimension} : Measure{};
    }
};

QString worded(const Dimension& dimension) {
    return dimension.text().isEmpty() ? Core::tr("a pure number") : Core::tr("in %1").arg(dimension.text());
}

/// The value of an exponent that is made of numbers.
std::optional<double> exponentIn(const Syntax& node) {
    if (node.kind == Syntax::Kind::Number)
        return node.number.value();
    if (node.kind != Syntax::Kind::Negate && node.kind != Syntax::Kind::Quotient)
        return std::nullopt;
    const std::optional<double> first = exponentIn(node.children[0]);
    const std::optional<double> divisor = node.kind == Syntax::Kind::Negate ? -1 : exponentIn(node.children[1]);
    return first && divisor ? std::optional(*first / *divisor) : std::nullopt;
}

class UnitChecker {
public:
    explicit UnitChecker(const Blueprint& blueprint) : blueprint_(blueprint) {
        for (const Parameter& parameter : blueprint.parameters)
            declare(parameter, parameter.name, parameter.unit, &parameter.value);
        for (const Coordinate& coordinate : blueprint.coordinates)
            declare(coordinate, coordinate.name, coordinate.unit, nullptr);
        for (const Variable& variable : blueprint.variables)
            declare(variable, variable.name, variable.unit, nullptr);
        for (const auto* list : {&blueprint.definitions, &blueprint.outputs})
            for (const Assignment& assignment : *list)
                declare(assignment, assignment.name, assignment.unit, &assignment.value);
        for (int b = 0; b < blueprint.restraintCount(); ++b) {
            declare(blueprint.restraint(b), blueprint.restraint(b).name + ".force", blueprint.restraint(b).unit,
                    nullptr);
            for (const char* part : {".friction", ".friction.x", ".friction.y"})
                declared_.insert(blueprint.restraint(b).name + part,
                                 declared_.value(blueprint.restraint(b).name + ".force"));
        }
        for (const Assignment& result : blueprint.results)
            declare(result, '=' + result.name, result.unit, &result.value);
    }

    std::vector<Diagnostic> run() {
        if (!hasUnits_)
            return {};
        for (const QString& name : std::as_const(order_))
            visitInOrderOfNeed(
                name, [this](const QString& own) { return needsOf(own); },
                [this](const QString& own) { measureOf(own); }, [](auto /*circle*/) {});
        for (const Coordinate& q : blueprint_.coordinates) {
            expect(q.initial.value, given(q.name), Core::tr("%1 is").arg(q.name));
            expect(q.rate.value, given(q.name + '\''), Core::tr("%1 is").arg(q.name + '\''));
        }
        for (const Variable& variable : blueprint_.variables) {
            expect(variable.initial, given(variable.name), Core::tr("%1 is").arg(variable.name));
            expect(variable.change, given(variable.name + '\''), Core::tr("%1 is").arg(variable.name + '\''));
        }
        checkDynamics();
        checkRestraints();
        std::ranges::stable_sort(warnings_, {}, [](const Diagnostic& warning) { return warning.place.line; });
        warnings_.resize(std::min<std::size_t>(warnings_.size(), 20));
        return warnings_;
    }

    QString misfitOf(const Formula& typed, const Formula& truth) {
        run();
        const Measure wanted = expect(truth, std::nullopt, {});
        warnings_.clear();
        expect(typed, wanted.isKnown() ? std::optional(wanted.dimension) : std::nullopt, Core::tr("the answer is"));
        return hasUnits_ && !warnings_.empty() ? warnings_[0].message : QString();
    }

private:
    struct Declared {
        std::optional<Dimension> dimension;
        const Formula* formula = nullptr;
        bool hasLabel = false;
    };

    void warn(const Place& place, Span span, const QString& message) {
        // The members of a family, and the parts of a vector, would each say the same.
        const auto isThere = [&](const Diagnostic& other) {
            return other.place.key == place.key && other.span.begin == span.begin && other.span.end == span.end;
        };
        // A place that the program has worked out may multiply a plain length by a sine.
        const auto isWorkedOut = [&](const PartBody& body) {
            return body.place.key == place.key && (body.isSlope() || !body.restsOn.empty() || !body.hangsFrom.empty());
        };
        if (std::ranges::none_of(warnings_, isThere) && std::ranges::none_of(blueprint_.source->bodies, isWorkedOut))
            warnings_.push_back({Severity::Warning, place, span, message});
    }

    void declare(const Named& entry, const QString& name, const QString& unit, const Formula* formula) {
        if (entry.name.contains(':'))
            return;
        if (entry.isMade()) // as a textbook's coordinate, which may multiply a plain length by a sine
            formula = nullptr;
        const std::optional<UnitMeaning> meaning = meaningOf(unit);
        declared_.insert(name, {meaning ? std::optional(meaning->dimension) : std::nullopt, formula, !unit.isEmpty()});
        order_ << name;
        if (!meaning || entry.origin == Named::Origin::Derived)
            return;
        hasUnits_ = true;
        hasMasses_ = hasMasses_ || meaning->dimension.powers[0] != 0;
        hasLengths_ = hasLengths_ || meaning->dimension.isLike(metre);
        const Place place{entry.place.key + ".unit", entry.place.line};
        if (meaning->scaled.startsWith("deg"))
            warn(place, {},
                 Core::tr("The unit “%1” is only a label, and is not converted: angles are in radians. Write 30 deg as "
                          "the value, and rad as the unit.")
                     .arg(unit));
        else if (!meaning->scaled.isEmpty())
            warn(place, {},
                 Core::tr("The unit “%1” is only a label, and is not converted: %2 is used just as it stands. Give it "
                          "in SI units, or all else in units that match.")
                     .arg(unit, entry.name));
    }

    /// Of a parameter, a coordinate or its rate.
    std::optional<Dimension> given(const QString& name) const {
        const std::optional<Dimension> own = declared_.value(QString(name).remove('\'')).dimension;
        return own ? std::optional(*own / second.to(static_cast<double>(name.count('\'')))) : std::nullopt;
    }

    std::vector<QString> needsOf(const QString& name) const {
        std::vector<const Syntax*> used;
        if (const Formula* formula = declared_.value(name).formula; formula != nullptr && *formula)
            collectNames(*formula->tree, used);
        std::vector<QString> needs;
        for (const Syntax* node : used) {
            const QString need =
                name.startsWith('=') && declared_.contains('=' + node->name) ? '=' + node->name : node->name;
            if (declared_.contains(need) && !known_.contains(need))
                needs.push_back(need);
        }
        return needs;
    }

    Measure measureOf(const QString& name) {
        if (known_.contains(name) || depth_ > limits::definitionDepth)
            return known_.value(name);
        const Declared declared = declared_.value(name);
        Measure found = known_[name] = Measure::of(declared.dimension);
        if (declared.formula != nullptr) {
            const Measure own =
                expect(*declared.formula, declared.dimension, Core::tr("%1 is").arg(QString(name).remove('=')));
            if (!declared.hasLabel && own.isKnown())
                found = known_[name] = own;
        }
        return found;
    }

    Measure ofName(const QString& name, bool isInResult) {
        if (isInResult && declared_.contains('=' + name))
            return measureOf('=' + name);
        if (declared_.contains(name))
            return measureOf(name);
        if (name == "t" || name == "pi" || name == "deg")
            return {Measure::Kind::Bare, name == "t" ? second : Dimension{}};
        if (indexOf(blueprint_.source->twins, name.section('.', 0, 0)) >= 0)
            return ofName(name.section('.', 1), false);
        static const QRegularExpression direction(R"(\.(angle|e[xyz]\.[xyz])$)");
        if (name.contains(direction) || name.contains("spin."))
            return Measure::of(name.contains("spin.") ? Dimension{} / second : Dimension{});
        if (name.contains(':'))
            return {};
        if (name.startsWith("p_"))
            return hasMasses_ && given(name.mid(2)) ? Measure::of(joule * second / *given(name.mid(2))) : Measure{};
        if (name.endsWith(".force") || name.endsWith(".friction")) // of a surface
            return hasMasses_ ? Measure::of(joule / metre) : Measure{};
        if (name.contains('.'))
            return hasLengths_ ? Measure::of(metre) : Measure{};
        return hasMasses_ && !blueprint_.coordinates.empty() ? Measure::of(joule) : Measure{};
    }

    /// The terms of a sum, the sides of a comparison, or the values of min or max.
    Measure ofAlike(const Syntax& node, const Formula& formula) {
        Measure whole{Measure::Kind::Bare};
        const Syntax* first = nullptr;
        for (const Syntax& term : node.children) {
            const Measure own = measure(term, formula);
            if (own.isKnown() && first == nullptr) {
                whole = own;
                first = &term;
            } else if (own.isKnown() && !own.dimension.isLike(whole.dimension)) {
                warn(formula.place, term.span,
                     Core::tr("The units do not fit: “%1” is %2, but “%3” is %4.")
                         .arg(quoted(term), worded(own.dimension), quoted(*first), worded(whole.dimension)));
                return {};
            } else if (first == nullptr && (own.kind == Measure::Kind::Unknown || !own.dimension.isLike({}))) {
                whole = {};
            }
        }
        return whole;
    }

    Measure ofProduct(const Syntax& node, const Formula& formula) {
        Measure whole{Measure::Kind::Bare};
        for (const Syntax& factor : node.children) {
            const Measure own = measure(factor, formula);
            const bool divides = node.kind == Syntax::Kind::Quotient && &factor == &node.children.back();
            const bool isUnknown = own.kind == Measure::Kind::Unknown || whole.kind == Measure::Kind::Unknown;
            whole = {isUnknown ? Measure::Kind::Unknown : std::max(whole.kind, own.kind),
                     whole.dimension * own.dimension.to(divides ? -1 : 1)};
        }
        return whole;
    }

    Measure requirePure(const Syntax& node, const Formula& formula, const QString& role) {
        const Measure own = measure(node, formula);
        if (own.isKnown() && !own.dimension.isLike({}))
            warn(formula.place, node.span,
                 Core::tr("The units do not fit: %1 takes a pure number, but “%2” is %3.")
                     .arg(role, quoted(node), worded(own.dimension)));
        return {own.isKnown() ? Measure::Kind::Known : Measure::Kind::Bare};
    }

    Measure ofCall(const Syntax& node, const Formula& formula) {
        const Op op = node.function;
        if (op == Op::Min || op == Op::Max || op == Op::Mod || op == Op::Abs)
            return ofAlike(node, formula);
        if (op == Op::Atan2 || op == Op::Sign || op == Op::Step) {
            ofAlike(node, formula);
            return {Measure::Kind::Bare};
        }
        if (op == Op::Log) // k log(r) is a common way to write a potential
            return {measure(node.children[0], formula).isKnown() ? Measure::Kind::Known : Measure::Kind::Bare};
        if (op != Op::Sqrt)
            return requirePure(node.children[0], formula, functionName(op));
        const Measure inside = measure(node.children[0], formula);
        return {inside.kind, inside.dimension.to(0.5)};
    }

    Measure ofOperation(const Syntax& node, const Formula& formula) {
        using enum Syntax::Kind;
        if (node.kind == Sum || node.kind == Comparison || node.kind == Vector)
            return ofAlike(node, formula);
        if (node.kind == Product || node.kind == Quotient || node.kind == Junction)
            return ofProduct(node, formula);
        if (node.kind == Call)
            return ofCall(node, formula);
        if (node.kind == Lookup)
            return {};
        if (node.kind == Derivative) {
            const Measure of = measure(node.children[0], formula);
            const Measure by = measure(node.children[1], formula);
            return of.isKnown() && by.kind != Measure::Kind::Unknown ? Measure::of(of.dimension / by.dimension)
                                                                     : Measure{};
        }
        if (node.kind == Reduction && !isAlwaysReduction(node.name) && declared_.contains(node.name))
            return {};
        if (node.kind == Reduction && (node.name == "when" || node.name == "period" || node.name == "count"))
            return {Measure::Kind::Bare, node.name == "count" ? Dimension{} : second};
        const bool wasInResult = std::exchange(isInResult_, isInResult_ && node.kind != Reduction);
        Measure own = measure(node.children[0], formula);
        isInResult_ = wasInResult;
        if (node.kind == Power) {
            requirePure(node.children[1], formula, Core::tr("an exponent"));
            const std::optional<double> exponent = exponentIn(node.children[1]);
            return exponent || own.dimension.isLike({}) ? Measure{own.kind, own.dimension.to(exponent.value_or(1))}
                                                        : Measure{};
        }
        if (node.kind == Prime || node.name == "integral")
            own.dimension = own.dimension * second.to(node.kind == Prime ? -1 : 1);
        return own;
    }

    Measure measure(const Syntax& node, const Formula& formula) {
        if (node.kind == Syntax::Kind::Number) { // 1/2 and 12 are pure, but 9.81 stands for a quantity
            const Number& number = node.number;
            return {number.isExact() && std::max(number.numerator(), number.denominator()) <= 12
                        ? Measure::Kind::Bare
                        : Measure::Kind::Unknown};
        }
        ++depth_;
        const Measure found =
            node.kind == Syntax::Kind::Name ? ofName(node.name, isInResult_) : ofOperation(node, formula);
        --depth_;
        return found;
    }

    static QString quoted(const Syntax& term) {
        return toText(term.kind == Syntax::Kind::Negate ? term.children[0] : term).left(60);
    }

    /// Each term by itself, so that the warning points at the one that is wrong. `what` ends in "is".
    Measure expect(const Formula& formula, const std::optional<Dimension>& wanted, const QString& what) {
        if (!formula)
            return {};
        const bool wasInResult = std::exchange(isInResult_, formula.place.key.startsWith("results."));
        const Syntax& tree = *formula.tree;
        Measure found = wanted ? Measure::of(wanted) : measure(tree, formula);
        for (const Syntax& term : tree.kind == Syntax::Kind::Sum ? std::span(tree.children) : std::span(&tree, 1))
            if (const Measure own = wanted ? measure(term, formula) : Measure{};
                own.isKnown() && !own.dimension.isLike(*wanted))
                warn(formula.place, term.span,
                     Core::tr("The units do not fit: “%1” is %2, but %3 %4.")
                         .arg(quoted(term), worded(own.dimension), what, worded(*wanted)));
        isInResult_ = wasInResult;
        return found;
    }

    void checkDynamics() {
        // With no mass anywhere, a file gives its energies for each kilogram, or in no unit at all.
        const auto ifMassive = [this](const std::optional<Dimension>& dimension) {
            return hasMasses_ ? dimension : std::nullopt;
        };
        const Energies& energies = blueprint_.energies;
        for (const Formula* energy :
             {&energies.kinetic, &energies.potential, &energies.lagrangian, &energies.hamiltonian})
            expect(*energy, ifMassive(joule), Core::tr("an energy is"));
        expect(energies.dissipation, ifMassive(joule / second), Core::tr("the dissipation is"));
        expect(energies.gravity, metre / second.to(2), Core::tr("gravity is"));
        for (const Assignment& force : blueprint_.forces)
            expect(force.value, given(force.name) ? ifMassive(joule / *given(force.name)) : std::nullopt,
                   Core::tr("a force on %1 is").arg(force.name));
        for (const Assignment& acceleration : blueprint_.accelerations)
            expect(acceleration.value, given(acceleration.name + "''"),
                   Core::tr("%1 is").arg(acceleration.name + "''"));
        for (const Scalar& scalar : blueprint_.scalars) {
            using enum Scalar::Quantity;
            if (scalar.quantity == Place)
                expect(scalar.value, metre, Core::tr("a place is"));
            else if (scalar.quantity == Angle)
                expect(scalar.value, Dimension{}, Core::tr("an angle is"));
            else if (scalar.quantity == Mass)
                expect(scalar.value, ifMassive(kilogram), Core::tr("a mass is"));
            else if (scalar.quantity == Inertia)
                expect(scalar.value, ifMassive(kilogram * metre.to(2)), Core::tr("a moment of inertia is"));
        }
    }

    void checkRestraints() {
        for (int b = 0; b < blueprint_.restraintCount(); ++b) {
            if (blueprint_.restraint(b).isMade())
                continue;
            expect(blueprint_.restraint(b).level, std::nullopt, {});
            for (const Formula& slip : blueprint_.restraint(b).slips)
                expect(slip, std::nullopt, {});
        }
        expect(blueprint_.until, std::nullopt, {});
        const auto checkSets = [this](const std::vector<Assignment>& sets) {
            for (const Assignment& set : sets)
                expect(set.value, given(set.name), Core::tr("%1 is").arg(set.name));
        };
        for (const Trigger& trigger : blueprint_.triggers) {
            expect(trigger.isMade() ? Formula() : trigger.when, std::nullopt, {});
            checkSets(trigger.set);
        }
        for (const Twin& twin : blueprint_.source->twins)
            checkSets(twin.set);
    }

    const Blueprint& blueprint_;
    QHash<QString, Declared> declared_; ///< a result's name has "=" before it
    QStringList order_;
    QHash<QString, Measure> known_;
    std::vector<Diagnostic> warnings_;
    int depth_ = 0;
    bool hasUnits_ = false;
    bool hasMasses_ = false;
    bool hasLengths_ = false;
    bool isInResult_ = false;
};

} // namespace

std::vector<Diagnostic> checkUnits(const Blueprint& blueprint) {
    return UnitChecker(blueprint).run();
}

QString unitMisfitOf(const Blueprint& blueprint, const Formula& typed, const Formula& truth) {
    return UnitChecker(blueprint).misfitOf(typed, truth);
}

} // namespace llab
