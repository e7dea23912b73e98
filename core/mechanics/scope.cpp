#include "core/mechanics/scope.h"

#include "core/expand/unfolder.h"
#include "core/formula/functions.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace llab {
namespace {

Roles allowedIn(Context context) {
    switch (context) {
    case Context::Constant:
        return {Role::Parameter};
    case Context::Position:
        return {Role::Parameter, Role::Time, Role::Position};
    case Context::Start:
    case Context::State:
        return {Role::Parameter, Role::Time, Role::Position, Role::Rate};
    case Context::Result:
        return {Role::Parameter, Role::Result};
    default:
        return Roles{Role::Parameter, Role::Time, Role::Position, Role::Rate, Role::Acceleration,
                     Role::Force,     Role::Side, Role::Curve,    Role::Touch} |
               (context == Context::Trigger ? Roles() : Roles{Role::Ledger});
    }
}

QString misplacedMessage(Context context) {
    switch (context) {
    case Context::Constant:
        return Core::tr("“%1” changes during the run, but this value must be a number or a formula of parameters.");
    case Context::Result:
        return Core::tr("“%1” changes during the run, and a result is one number. Write final(%1), highest(%1), "
                        "lowest(%1) or integral(%1).");
    case Context::Position:
        return Core::tr(
            "“%1” cannot stand here: this formula may depend on the coordinates and t, but not on rates or forces.");
    default:
        return Core::tr("“%1” cannot stand here: accelerations and constraint forces are results, which only outputs, "
                        "charts and the scene can use.");
    }
}

} // namespace

Scope::Scope(std::shared_ptr<const Blueprint> blueprint) {
    adopt(std::move(blueprint));
    // Constants print in the order in which they enter the graph. By custom that is μ k m I g, and then the rest.
    for (const QString stems : {"μkc", "mM", "IJ", "g", ""})
        for (int i = 0; i < std::ssize(blueprint_->parameters); ++i)
            if (stems.isEmpty() || stems.contains(partsOf(blueprint_->parameters[i].name).stem))
                graph_.symbol({Role::Parameter, i});
}

void Scope::adopt(std::shared_ptr<const Blueprint> blueprint) {
    blueprint_ = std::move(blueprint);
    meanings_.clear();
    forgetDefinitions();
    reductions_.clear();
    marks_.clear();
    const auto enter = [this](const auto& items, Kind kind) {
        for (int i = 0; i < std::ssize(items); ++i)
            meanings_.insert(items[i].name, {kind, i});
    };
    enter(blueprint_->parameters, Kind::Parameter);
    enter(blueprint_->coordinates, Kind::Coordinate);
    enter(blueprint_->variables, Kind::Variable);
    enter(blueprint_->definitions, Kind::Definition);
    enter(blueprint_->outputs, Kind::Output);
    enter(blueprint_->scalars, Kind::Scalar);
}

void Scope::forgetDefinitions() {
    std::erase_if(lowered_, [](const auto& entry) { return entry.first.kind != Kind::Scalar; });
}

Expr Scope::lower(const Formula& formula, Context context) {
    if (formula && !formula.isWrittenOut)
        return lower(Unfolder(*project().vocabulary)(formula), context);
    return formula ? lower(*formula.tree, {formula, context}) : Expr::Zero;
}

Expr Scope::lower(const Syntax& node, const Site& site) {
    const QScopedValueRollback deeper(depth_, depth_ + (site.isTyped ? 1 : 0));
    reachDepth(depth_, site.formula.place);
    return node.kind == Syntax::Kind::Name ? lowerName(node, site) : lowerOperation(node, site);
}

Expr Scope::lowerOperation(const Syntax& node, const Site& site) {
    using enum Syntax::Kind;
    if (node.kind == Number)
        return graph_.number(node.number);
    if (node.kind == Syntax::Kind::Reduction)
        return lowerReduction(node, site);
    if (node.kind == Power && isProduct(node.children[0])) { // the exponent is the bracket's alone
        Syntax product = node.children[0];
        product.children[0] = Syntax::of(Power, {product.children[0], node.children[1]});
        return lowerReduction(product, site);
    }
    if (node.kind == Prime)
        return lowerPrime(node, site);
    if (node.kind == Derivative || node.kind == Lookup)
        return node.kind == Lookup ? lowerLookup(node, site) : lowerDerivative(node, site);
    Expr result = lower(node.children[0], site);
    Op op = node.function;
    switch (node.kind) {
    case Sum:
        op = Op::Add;
        break;
    case Product:
        op = Op::Multiply;
        break;
    case Quotient:
        op = Op::Divide;
        break;
    case Negate:
        op = Op::Negate;
        break;
    case Power:
        op = Op::Power;
        break;
    default:
        break;
    }
    if (operandCount(op) == 1)
        return graph_.make(op, result);
    for (std::size_t i = 1; i < node.children.size(); ++i) {
        const Expr operand = lower(node.children[i], site);
        if (op == Op::Divide && operand == Expr::Zero)
            throw Fault(site.formula.place, Core::tr("This divides by zero."), node.children[i].span);
        result = graph_.make(op, result, operand);
    }
    return result;
}

Expr Scope::lowerPrime(const Syntax& node, const Site& site) {
    if (site.context == Context::Result)
        throw Fault(site.formula.place, misplacedMessage(site.context).arg(toText(node).left(60)), node.span);
    const Expr inside = lower(node.children[0], site);
    if (graph_.roles(inside).meets({Role::Acceleration, Role::Force, Role::Touch}))
        throw Fault(site.formula.place, Core::tr("The rate of an acceleration or of a force is not available."),
                    node.span);
    if (graph_.roles(inside).has(Role::Ledger))
        throw Fault(site.formula.place, Core::tr("The rate of the work or of the heat is not available."), node.span);
    return checked(rateOf(inside), node, site);
}

Expr Scope::checked(Expr e, const Syntax& node, const Site& site) {
    if (graph_.roles(e).has(Role::Ledger) && site.context < Context::Output && site.context != Context::Result)
        throw Fault(site.formula.place,
                    Core::tr("“%1” cannot stand here: only outputs, results, charts and the scene can use the work and "
                             "the heat.")
                        .arg(toText(node).left(60)),
                    node.span);
    const auto isVariable = [this](Symbol symbol) {
        return symbol.role == Role::Rate && variableOf(symbol.index) >= 0;
    };
    const auto fits = [&](Symbol symbol) {
        return allowedIn(site.context).has(symbol.role) || (site.context == Context::Position && isVariable(symbol));
    };
    if (!graph_.roles(e).within(allowedIn(site.context)) && !std::ranges::all_of(graph_.symbolsIn(e), fits))
        throw Fault(site.formula.place, misplacedMessage(site.context).arg(toText(node).left(60)), node.span);
    const auto isTwins = [](Symbol symbol) { return symbol.member != Symbol::ownMember; };
    if (site.context < Context::Output && !project().twins.empty() && std::ranges::any_of(graph_.symbolsIn(e), isTwins))
        throw Fault(site.formula.place,
                    Core::tr("“%1” belongs to a twin. Only outputs, charts and the scene can use it.")
                        .arg(toText(node).left(60)),
                    node.span);
    return e;
}

Expr Scope::lowerName(const Syntax& node, const Site& site) {
    if (placeholders_.contains(node.name))
        return placeholders_[node.name];
    const std::optional<Expr> e = resolve(node.name, node, site);
    if (!e)
        throw Fault(site.formula.place, unknownNameMessage(node.name), node.span);
    return checked(*e, node, site);
}

std::optional<Expr> Scope::resolve(const QString& name, const Syntax& node, const Site& site) {
    if (const std::optional<Expr> e = name.contains('.') ? resolveDotted(name, node, site) : std::nullopt)
        return e;
    if (name == "u" && site.context == Context::Curve)
        return graph_.symbol({Role::Curve});
    if (name == "t")
        return graph_.symbol({Role::Time});
    if (name == "pi" || name == "deg")
        return name == "pi" ? graph_.pi() : graph_.divide(graph_.pi(), graph_.number(180));
    if (const int result = site.context == Context::Result ? indexOf(blueprint_->results, name) : -1;
        result >= 0 && &blueprint_->results[result].value != &site.formula)
        return lowerResult(blueprint_->results[result]);
    const bool isPreferred = underWay_.empty() && std::ranges::count(preferred_, std::pair(name, site.context)) > 0;
    if (isPreferred || !meanings_.contains(name))
        return offered(name);
    const auto [kind, index] = meanings_[name];
    if (kind == Kind::Parameter || kind == Kind::Coordinate)
        return graph_.symbol({kind == Kind::Parameter ? Role::Parameter : Role::Position, index});
    if (kind == Kind::Variable)
        return graph_.symbol({Role::Rate, blueprint_->variables[index].coordinate});
    return lowered({kind, index}).value;
}

std::optional<Expr> Scope::resolveDotted(const QString& name, const Syntax& node, const Site& site) {
    const QString owner = name.section('.', 0, 0);
    const QString part = name.section('.', 1);
    if (const std::optional<Expr> force = resolveForce(owner, part); force)
        return force;
    if (const auto sum = static_cast<int>(blueprint_->touchSums.indexOf(name)); sum >= 0)
        return graph_.symbol({Role::Touch, sum});
    if (const int twin = indexOf(project().twins, owner); twin >= 0) {
        const std::optional<Expr> own = name == node.name ? resolve(part, node, site) : std::nullopt;
        return own ? std::optional(ofTwin(*own, twin + 1)) : std::nullopt;
    }
    return std::nullopt;
}

Expr Scope::lowerResult(const Assignment& result) {
    const int index = indexOf(blueprint_->results, result.name);
    return index >= 0 && blueprint_->results[index].value.tree == result.value.tree
               ? lowered({Kind::Result, index}).value
               : lower(result.value, Context::Result);
}

Expr Scope::ofTwin(Expr e, int member) {
    std::unordered_map<Expr, Expr> done;
    const auto change = [&](Expr part) {
        if (graph_[part].op != Op::Symbol || graph_.roles(part).meets({Role::Time, Role::Curve}))
            return part;
        Symbol symbol = graph_.symbolOf(part);
        symbol.member = symbol.member == Symbol::ownMember ? member : symbol.member;
        return graph_.symbol(symbol);
    };
    return graph_.rewrite(e, change, done);
}

std::optional<Expr> Scope::offered(const QString& name) const {
    return offered_.contains(name) ? std::optional(offered_[name]) : std::nullopt;
}

Syntax Scope::nameOf(Symbol symbol) const {
    // What the program has made goes by the formula in its key.
    const auto shown = [](const Named& made) { return *parseFormula(made.key).tree; };
    switch (symbol.role) {
    case Role::Parameter:
        return blueprint_->parameters[symbol.index].isMade() ? shown(blueprint_->parameters[symbol.index])
                                                             : Syntax::named(blueprint_->parameters[symbol.index].name);
    case Role::Position:
        return Syntax::named(blueprint_->coordinates[symbol.index].name);
    case Role::Rate:
        if (const int variable = variableOf(symbol.index); variable >= 0)
            return Syntax::named(blueprint_->variables[variable].name);
        if (const Coordinate& q = blueprint_->coordinates[symbol.index]; q.isMade() && !q.key.isEmpty())
            return shown(q);
        return Syntax::of(Syntax::Kind::Prime, {nameOf({Role::Position, symbol.index})});
    case Role::Acceleration:
        return Syntax::of(Syntax::Kind::Prime, {nameOf({Role::Rate, symbol.index})});
    case Role::Force:
        return Syntax::named(symbol.index < blueprint_->restraintCount()
                                 ? blueprint_->restraint(symbol.index).name + ".force"
                                 : frictionNameOf(symbol.index - blueprint_->restraintCount()));
    case Role::Result:
        return Syntax::named(blueprint_->tables[symbol.index].name);
    default:
        return Syntax::named(symbol.role == Role::Time ? "t" : "u");
    }
}

QString Scope::unknownNameMessage(const QString& name) const {
    if (QStringList{"kinetic", "potential", "energy", "hamiltonian", "work", "heat"}.contains(name))
        return Core::tr("“%1” is not available here. Outputs and charts can use the energies that [dynamics] gives.")
            .arg(name);
    if (project().vocabulary->frames.contains(name))
        return Core::tr("“%1” is a frame. Write %1.at for its place, or %1.x for a part of that.").arg(name);
    QStringList known = namesOf(blueprint_->parameters) + statesOf(*blueprint_) + namesOf(project().functions) +
                        namesOf(blueprint_->tables) + namesOf(blueprint_->definitions) + namesOf(blueprint_->outputs) +
                        QStringList{"t", "pi", "deg"} + functionNames();
    if (const QStringList parts = splitInto(name, known); !parts.isEmpty())
        return Core::tr("“%1” is not defined. Did you mean “%2”? A space separates names that are multiplied.")
            .arg(name, parts.join(' '));
    if (reductionNames().contains(name) && indexOf(blueprint_->results, name) < 0)
        return Core::tr("“%1” is not defined here. It can stand under [results], as %2.").arg(name, usageOf(name));
    if (indexOf(blueprint_->results, name) >= 0)
        return Core::tr("The result “%1” is known only after the run, so it cannot stand here.").arg(name);
    if (name == "e")
        return Core::tr("“e” is not defined. For the exponential function, write exp(x).");
    if (furtherFunctionNames().contains(name))
        return Core::tr("The function %1 needs brackets, as in %1(x).").arg(name);
    for (const QString& twin : namesOf(project().twins))
        for (const QString& coordinate : namesOf(blueprint_->coordinates))
            known << twin + '.' + coordinate;
    for (const Scalar& scalar : blueprint_->scalars)
        if (!scalar.name.contains(':'))
            known << scalar.name;
    for (const QString& restraint : namesOf(blueprint_->constraints) + namesOf(blueprint_->contacts))
        known << restraint + ".force";
    known << blueprint_->touchSums;
    known.removeIf([](const QString& own) { return own.contains(':'); });
    const QString nearest = nearestWord(name, known + offered_.keys() + namesOf(blueprint_->results));
    return nearest.isEmpty() ? Core::tr("“%1” is not defined. Add it as a parameter, a coordinate or a definition.")
                                   .arg(name.left(60))
                             : Core::tr("“%1” is not defined. Did you mean “%2”?").arg(name, nearest);
}

LLAB_DEFINE_COPYING(Scope);

} // namespace llab
