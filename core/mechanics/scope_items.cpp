// Definitions, outputs, results and scalars, which may use one another in long chains.
#include "core/mechanics/scope.h"

#include "core/formula/dependencies.h"
#include "core/formula/limits.h"

#include <QScopedValueRollback>

namespace llab {

Fault circleFault(const Place& place, QStringList names) {
    names << names.front();
    return {place, Core::tr("These depend on one another in a circle: %1.").arg(names.join(" → "))};
}

void Scope::reachDepth(int depth, const Place& place) {
    if (depth > limits::definitionDepth)
        throw Fault(place, Core::tr("Definitions and frames are nested here more deeply than the limit of %1 levels.")
                               .arg(limits::definitionDepth));
    deepest_ = std::max(deepest_, depth);
}

const Named& Scope::entryOf(const Item& item) const {
    if (item.kind == Kind::Scalar)
        return blueprint_->scalars[item.index];
    if (item.kind == Kind::Result)
        return blueprint_->results[item.index];
    if (item.kind == Kind::Change)
        return blueprint_->variables[item.index];
    return (item.kind == Kind::Definition ? blueprint_->definitions : blueprint_->outputs)[item.index];
}

const Formula& Scope::formulaOf(const Item& item) const {
    if (item.kind == Kind::Change)
        return blueprint_->variables[item.index].change;
    return item.kind == Kind::Scalar ? blueprint_->scalars[item.index].value
                                     : static_cast<const Assignment&>(entryOf(item)).value;
}

QString Scope::labelOf(const Item& item) const {
    const QString name = entryOf(item).name + (item.kind == Kind::Change ? "'" : "");
    if (item.kind == Kind::Scalar)
        return blueprint_->scalars[item.index].label;
    return item.kind == Kind::Result ? Core::tr("result %1").arg(name) : name;
}

std::vector<Scope::Item> Scope::needsOf(const Item& item) const {
    std::vector<Item> needs;
    const auto add = [&](Kind kind, int index) {
        if (index >= 0 && !lowered_.contains({kind, index}))
            needs.push_back({kind, index});
    };
    const std::function<void(const Syntax&, bool)> search = [&](const Syntax& node, bool meansResults) {
        for (const Syntax& child : node.children)
            search(child, meansResults && (node.kind != Syntax::Kind::Reduction ||
                                           (node.name == "integral" && &child != node.children.data())));
        if (node.kind != Syntax::Kind::Name)
            return;
        const bool isTwins = node.name.contains('.') && indexOf(project().twins, node.name.section('.', 0, 0)) >= 0;
        const QString name = isTwins ? node.name.section('.', 1) : node.name;
        const int result = meansResults ? indexOf(blueprint_->results, name) : -1;
        if (result >= 0 && result != item.index) {
            add(Kind::Result, result);
        } else if (const Item meaning = meanings_.value(name); meaning.kind >= Kind::Definition) {
            add(meaning.kind, meaning.index);
        }
    };
    search(*formulaOf(item).tree, item.kind == Kind::Result);
    return needs;
}

void Scope::lowerItem(const Item& item) {
    if (lowered_.contains(item))
        return;
    // The needs are read off the syntax, which misses a circle by way of a friction's coefficient.
    if (const auto first = std::ranges::find(underWay_, item); first != underWay_.end())
        throw circleOf({first, underWay_.end()});
    std::vector<Item> withThis = underWay_;
    withThis.push_back(item);
    const QScopedValueRollback entered(underWay_, withThis);
    const QScopedValueRollback top(depth_, 0);
    const QScopedValueRollback shallow(deepest_, 1);
    const Formula& formula = formulaOf(item);
    Expr value = Expr::Zero;
    if (item.kind != Kind::Scalar) {
        value =
            lower(formula, item.kind == Kind::Result ? Context::Result
                                                     : (item.kind == Kind::Change ? Context::State : Context::Output));
    } else if (blueprint_->scalars[item.index].isTyped) {
        value = lower(formula, Context::Position);
    } else {
        const QScopedValueRollback oneLevel(depth_, 1);
        value = lower(*formula.tree, {formula, Context::Output, false});
    }
    lowered_[item] = {value, deepest_};
}

Fault Scope::circleOf(std::span<const Item> circle) const {
    QStringList labels;
    for (const Item& item : circle)
        labels << labelOf(item);
    labels.removeDuplicates(); // several scalars have one owner
    return circleFault(entryOf(circle.front()).place, labels);
}

const Scope::Lowered& Scope::lowered(const Item& wanted) {
    if (!lowered_.contains(wanted))
        visitInOrderOfNeed(
            wanted, [this](const Item& item) { return needsOf(item); }, [this](const Item& item) { lowerItem(item); },
            [this](std::span<const Item> circle) { throw circleOf(circle); });
    const Lowered& found = lowered_.at(wanted);
    reachDepth(depth_ + found.depth, entryOf(wanted).place);
    return found;
}

} // namespace llab
