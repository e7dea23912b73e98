// Definitions, outputs, results and frames, which may use one another in long chains.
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
    if (item.kind == Kind::Frame)
        return project_->frames[item.index];
    if (item.kind == Kind::Result)
        return project_->results[item.index];
    return (item.kind == Kind::Definition ? project_->definitions : project_->outputs)[item.index];
}

QString Scope::labelOf(const Item& item) const {
    const QString& name = entryOf(item).name;
    if (item.kind == Kind::Frame)
        return Core::tr("frame %1").arg(name);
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
            search(child, meansResults && node.kind != Syntax::Kind::Reduction);
        if (node.kind != Syntax::Kind::Name)
            return;
        const bool isTwins = node.name.contains('.') && indexOf(project_->twins, node.name.section('.', 0, 0)) >= 0;
        const QString name = isTwins ? node.name.section('.', 1) : node.name;
        const int result = meansResults ? indexOf(project_->results, name) : -1;
        if (QStringList{"x", "y", "angle"}.contains(name.section('.', 1))) {
            add(Kind::Frame, indexOf(project_->frames, name.section('.', 0, 0)));
            add(Kind::Frame, indexOf(project_->frames, node.frame));
        } else if (result >= 0 && result != item.index) {
            add(Kind::Result, result);
        } else if (const Item meaning = meanings_.value(name); meaning.kind >= Kind::Definition) {
            add(meaning.kind, meaning.index);
        }
    };
    if (item.kind != Kind::Frame) {
        search(*static_cast<const Assignment&>(entryOf(item)).value.tree, item.kind == Kind::Result);
        return needs;
    }
    const Frame& frame = project_->frames[item.index];
    add(Kind::Frame, indexOf(project_->frames, frame.parent));
    for (const Formula* formula : {&frame.x, &frame.y, &frame.angle})
        if (*formula)
            search(*formula->tree, false);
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
    Lowered result;
    if (item.kind == Kind::Frame) {
        const Frame& frame = project_->frames[item.index];
        const QScopedValueRollback inside(depth_, 1);
        const Pose parent = pose(frame.parent, frame.place);
        const Pose own{lower(frame.x, Context::Position), lower(frame.y, Context::Position),
                       lower(frame.angle, Context::Position)};
        result.pose = compose(graph_, parent, own);
    } else {
        result.value = lower(static_cast<const Assignment&>(entryOf(item)).value,
                             item.kind == Kind::Result ? Context::Result : Context::Output);
    }
    result.depth = deepest_;
    lowered_[item] = result;
}

Fault Scope::circleOf(std::span<const Item> circle) const {
    QStringList labels;
    for (const Item& item : circle)
        labels << labelOf(item);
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
