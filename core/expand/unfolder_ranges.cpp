// The whole numbers of ranges and indices, and the members that a key names.
#include "core/expand/unfolder.h"

#include "core/formula/limits.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/numerics/tolerances.h"

#include <QScopedValueRollback>

#include <numbers>

namespace llab {

double Unfolder::valueNamed(const QString& name, std::size_t sets, const Syntax& asked) {
    if (name == "pi" || name == "deg")
        return std::numbers::pi / (name == "pi" ? 1 : 180);
    if (const auto known = values_.find({name, sets, isCounting_}); known != values_.end())
        return known->second;
    const Vocabulary::Quantity* own = quantity(name.section('.', 0, 0));
    if (own == nullptr)
        fail(Core::tr("“%1” is not defined. Add it as a parameter, a coordinate or a definition.").arg(name.left(60)),
             asked);
    if (!own->value || depth_ > 4 * limits::formulaDepth)
        fail(Core::tr("“%1” must be known before the run: it may use only numbers and parameters, and not itself."),
             asked);
    const bool isParameter = own->isParameter;
    const Formula formula = own->value;
    auto set = static_cast<std::ptrdiff_t>(sets) - 1;
    while (set >= 0 && vocabulary_.sets[set].name != name)
        --set;
    const double value =
        set >= 0 ? evaluate(*(*this)(vocabulary_.sets[set].value).tree, set, asked)
                 : evaluate(own->isVector() ? formula.tree->children.at(name.back().unicode() - 'x') : *formula.tree,
                            sets, asked);
    if (isParameter && sets == vocabulary_.sets.size())
        fixed_[name] = {value, fixed_.value(name).isCount || (isCounting_ && value == std::round(value))};
    return values_[{name, sets, isCounting_}] = value;
}

double Unfolder::evaluate(const Syntax& scalar, std::size_t sets, const Syntax& asked) {
    using enum Syntax::Kind;
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    if (scalar.kind == Number || scalar.kind == Name)
        return scalar.kind == Number ? scalar.number.value() : valueNamed(scalar.name, sets, asked);
    const std::array<std::pair<Syntax::Kind, Op>, 6> operations{{{Sum, Op::Add},
                                                                 {Product, Op::Multiply},
                                                                 {Quotient, Op::Divide},
                                                                 {Negate, Op::Negate},
                                                                 {Power, Op::Power},
                                                                 {Call, scalar.function}}};
    const auto found = std::ranges::find(operations, scalar.kind, &std::pair<Syntax::Kind, Op>::first);
    if (found == operations.end())
        fail(Core::tr("“%1” must be known before the run: it may use only numbers and parameters, and not itself."),
             asked);
    double value = evaluate(scalar.children[0], sets, asked);
    if (operandCount(found->second) == 1)
        return applyOp(found->second, value, 0);
    for (const Syntax& operand : std::span(scalar.children).subspan(1))
        value = applyOp(found->second, value, evaluate(operand, sets, asked));
    return value;
}

double Unfolder::valueOf(const Formula& formula) {
    const QScopedValueRollback entered(site_, {formula.place});
    return evaluate(*formula.tree, vocabulary_.sets.size(), *formula.tree);
}

int Unfolder::wholeNumber(const Syntax& node) {
    const Syntax scalar = number(node);
    const QScopedValueRollback counting(isCounting_, true);
    const double value = evaluate(scalar, vocabulary_.sets.size(), node);
    if (!(std::abs(value - std::round(value)) <= tolerance::plain))
        fail(Core::tr("An index is a whole number, but “%1” is %2.").arg(toText(node).left(60), brief(value)), node);
    if (std::abs(value) > limits::writtenNodes)
        fail(Core::tr("“%1” is %2, and the limit of an index is %3.")
                 .arg(toText(node).left(60), brief(value), brief(limits::writtenNodes)),
             node);
    return static_cast<int>(std::round(value));
}

void Unfolder::forEach(std::span<const Syntax> ranges, int most, const std::function<void()>& visit) {
    int count = 0;
    const std::function<void(std::size_t)> descend = [&](std::size_t level) {
        if (level == ranges.size()) {
            ++count;
            return visit();
        }
        const Syntax& range = ranges[level];
        const int first = wholeNumber(range.children[0]);
        const int last = wholeNumber(range.children[1]);
        if (count + (last - first) >= most)
            fail(Core::tr("“%1” repeats more often than the limit of %2 times.").arg(toText(range).left(60)).arg(most),
                 range);
        site_.bound.emplace_back(range.name, Syntax());
        for (int index = first; index <= last; ++index) {
            site_.bound.back().second = terms::whole(index);
            spend({}, 1, range);
            descend(level + 1);
        }
        site_.bound.pop_back();
    };
    descend(0);
}

std::vector<Bindings> Unfolder::repeatsOf(const Formula& ranges) {
    if (!ranges)
        return {{}};
    const QScopedValueRollback entered(site_, {ranges.place});
    const Formula read = withFactors(ranges);
    std::vector<Bindings> all;
    forEach(read.tree->children, limits::repeats, [&] { all.push_back(site_.bound); });
    return all;
}

std::vector<Unfolder::Member> Unfolder::membersOf(const Named& entry, const Bindings& bound) {
    if (!entry.pattern)
        return {{entry.name, bound}};
    const QScopedValueRollback entered(site_, {entry.place, bound});
    std::vector<Member> members;
    try {
        const Formula key = withFactors({entry.key, entry.pattern, entry.place});
        const bool isRate = key.tree->kind == Syntax::Kind::Prime;
        const Syntax& indexed = isRate ? key.tree->children[0] : *key.tree;
        if (indexed.kind != Syntax::Kind::Index)
            return {{entry.name, bound}};
        std::vector<Syntax> ranges;
        std::vector<Syntax> indices;
        for (const Syntax& index : std::span(indexed.children).subspan(1))
            indices.push_back(index.kind == Syntax::Kind::Range ? Syntax::named(ranges.emplace_back(index).name)
                                                                : index);
        forEach(ranges, limits::repeats, [&] {
            members.push_back(
                {memberName(indexed.children[0].name, indices) + (isRate ? "'" : ""), site_.bound, !ranges.empty()});
        });
    } catch (const Fault& fault) { // its span is of the key, and would point into the value
        const Diagnostic& found = fault.diagnostic();
        throw Fault(found.place, found.message, found.place.key == entry.place.key ? Span() : found.span);
    }
    return members;
}

QString Unfolder::nameIn(const QString& typed, const Place& place, const Bindings& bound) {
    if (!typed.contains('['))
        return typed;
    const std::vector<Member> members =
        membersOf({.name = typed, .key = typed, .place = place, .pattern = parseFormula(typed, place).tree}, bound);
    return members.size() == 1 ? members[0].name : typed;
}

} // namespace llab
