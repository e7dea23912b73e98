// The functions that reduce a run to one number.
#include "core/formula/functions.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/mechanics/scope.h"

namespace llab {
namespace {

bool isCondition(const Syntax& node) {
    return node.kind == Syntax::Kind::Comparison || node.kind == Syntax::Kind::Junction;
}

bool hasRightArguments(const Syntax& node) {
    const auto count = std::ssize(node.children);
    const int condition = conditionIndexOf(node.name);
    if (condition < 0)
        return count == 1 || (count == 3 && node.name == "integral");
    return count > condition && count <= condition + (node.name == "count" ? 1 : 2) &&
           isCondition(node.children[condition]);
}

} // namespace

QString usageOf(const QString& reduction) {
    const QHash<QString, QString> longer{{"integral", "integral(x), integral(x, 0, 2)"},
                                         {"when", "when(y < 0), when(y < 0, 2)"},
                                         {"at", "at(x, y < 0), at(x, y < 0, 2)"},
                                         {"count", "count(y < 0)"},
                                         {"mode_omega", "mode_omega(1)"},
                                         {"mode_growth", "mode_growth(1)"}};
    return longer.value(reduction, reduction + "(x)");
}

bool Scope::isProduct(const Syntax& reduction) const {
    if (reduction.kind != Syntax::Kind::Reduction || isAlwaysReduction(reduction.name) ||
        reduction.children.size() != 1 || isCondition(reduction.children[0]))
        return false;
    const int result = indexOf(blueprint_->results, reduction.name);
    const bool isOwnName = std::ranges::count(underWay_, Item{Kind::Result, result}) > 0;
    if (isOwnName || (result < 0 && !meanings_.contains(reduction.name)))
        return false;
    // With something that moves inside, no product would be a result.
    std::vector<const Syntax*> names;
    collectNames(reduction.children[0], names);
    return std::ranges::none_of(names, [this](const Syntax* name) {
        const auto meaning = meanings_.find(name->name);
        return indexOf(blueprint_->results, name->name) < 0 && meaning != meanings_.end() &&
               meaning->kind == Kind::Coordinate;
    });
}

int Scope::markOf(const Syntax& condition, const Formula& whole) {
    const std::function<void(const Syntax&)> check = [&](const Syntax& part) {
        if (isCondition(part))
            std::ranges::for_each(part.children, check);
        else
            lower(part, {whole, Context::Trigger});
    };
    check(condition);
    const Formula mark{toText(condition), {whole.tree, &condition}, whole.place};
    if (std::ranges::count(marks_, mark) == 0)
        marks_.push_back(mark);
    return static_cast<int>(std::ranges::find(marks_, mark) - marks_.begin());
}

Expr Scope::lowerReduction(const Syntax& node, const Site& site) {
    if (isProduct(node))
        return graph_.multiply(lowerName({.kind = Syntax::Kind::Name, .name = node.name, .span = node.span}, site),
                               lower(node.children[0], site));
    if (site.context != Context::Result)
        throw Fault(site.formula.place, Core::tr("%1(…) cannot stand inside another of its kind.").arg(node.name),
                    node.span);
    if (!hasRightArguments(node))
        throw Fault(site.formula.place, Core::tr("%1 is written like this: %2.").arg(node.name, usageOf(node.name)),
                    node.span);
    const int condition = conditionIndexOf(node.name);
    Reduction reduction{.kind = static_cast<Reduction::Kind>(reductionNames().indexOf(node.name)),
                        .operand = condition == 0 ? graph_.symbol({Role::Time})
                                                  : lower(node.children[0], {site.formula, Context::Output})};
    if (condition >= 0)
        reduction.mark = markOf(node.children[condition], site.formula);
    if (condition >= 0 && std::ssize(node.children) > condition + 1)
        reduction.nth = lower(node.children.back(), {site.formula, Context::Constant});
    if (condition < 0 && node.children.size() == 3)
        reduction.limits = {lower(node.children[1], site), lower(node.children[2], site)};
    if (reduction.isOutside())
        reduction = {.kind = reduction.kind, .nth = lower(node.children[0], {site.formula, Context::Constant})};
    return symbolOf(reduction);
}

Expr Scope::symbolOf(const Reduction& reduction) {
    if (std::ranges::count(reductions_, reduction) == 0)
        reductions_.push_back(reduction);
    return graph_.symbol(
        {Role::Result, static_cast<int>(std::ranges::find(reductions_, reduction) - reductions_.begin())});
}

} // namespace llab
