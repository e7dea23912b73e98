// The file's own functions and tables, sums, derivatives, and the functions that a file's names win over.
#include "core/expand/unfolder.h"

#include "core/formula/limits.h"

#include <QScopedValueRollback>

namespace llab {
namespace {

void pointAt(Syntax& tree, Span span) {
    tree.span = span;
    for (Syntax& child : tree.children)
        pointAt(child, span);
}

/// The same for each part of a vector.
Syntax eachPart(Syntax value, const std::function<Syntax(Syntax)>& change) {
    if (value.kind != Syntax::Kind::Vector)
        return change(std::move(value));
    for (Syntax& part : value.children)
        part = change(std::move(part));
    return value;
}

} // namespace

Syntax Unfolder::application(const Syntax& node) {
    site_.isChanged = true;
    const auto function = vocabulary_.functions.constFind(node.name);
    const bool isOwn = function != vocabulary_.functions.constEnd();
    const bool isTable = vocabulary_.tables.contains(node.name);
    if (!isOwn && !isTable && (node.name == "sum" || node.name == "diff"))
        return node.name == "sum" ? series(node) : derivative(node);
    const bool takesTwo = !isTable && QStringList{"pow", "hypot", "arctan2", "dot", "cross"}.contains(node.name);
    const auto wanted = isOwn ? function->arguments.size() : (takesTwo ? 2 : 1);
    if (const auto given = std::ssize(node.children);
        given != wanted && (isOwn || isTable || node.name != "hypot" || given < wanted))
        fail(Core::tr("The number of values that %1 takes is %2, and here it has %3.")
                 .arg(node.name)
                 .arg(wanted)
                 .arg(given),
             node);
    Syntax value =
        isOwn
            ? ownFunction(*function, node)
            : (isTable ? Syntax{.kind = Syntax::Kind::Lookup, .children = {number(node.children[0])}, .name = node.name}
                       : furtherFunction(node));
    value.span = node.span;
    return value;
}

Syntax Unfolder::ownFunction(const FunctionEntry& function, const Syntax& node) {
    Site inside{function.value.place};
    for (int i = 0; i < function.arguments.size(); ++i)
        inside.bound.emplace_back(function.arguments[i], unfold(node.children[i]));
    const QScopedValueRollback entered(site_, std::move(inside));
    const Formula body = withFactors(function.value);
    Syntax value = unfold(*body.tree);
    pointAt(value, node.span); // its own spans are of another text
    return value;
}

Syntax Unfolder::furtherFunction(const Syntax& node) {
    using namespace terms;
    const std::vector<Syntax>& given = node.children;
    if (node.name == "dot" || node.name == "cross") {
        const Triple a = vector(given[0]);
        const Triple b = vector(given[1]);
        Syntax product = node.name == "dot" ? dot(a, b) : asVector(cross(a, b));
        spend(product, 1, node);
        return product;
    }
    if (node.name == "pow")
        return unfold({.kind = Syntax::Kind::Power, .children = given, .span = node.span});
    if (node.name == "hypot") {
        Syntax squares;
        for (const Syntax& side : given)
            squares = std::move(squares) + squared(number(side));
        return call(Op::Sqrt, std::move(squares));
    }
    const Syntax x = number(given[0]);
    spend(x, 1, node);
    if (node.name == "cot")
        return call(Op::Cos, x) / call(Op::Sin, x);
    if (node.name == "sec" || node.name == "csc")
        return whole(1) / call(node.name == "sec" ? Op::Cos : Op::Sin, x);
    const QString name = node.name.startsWith("arc") ? 'a' + node.name.mid(3) : node.name;
    const std::array inverses{Op::Asin, Op::Acos, Op::Atan, Op::Atan2, Op::Asinh, Op::Acosh, Op::Atanh};
    Syntax inverse = call(*std::ranges::find(inverses, name, functionName), x);
    if (given.size() > 1)
        inverse.children.push_back(number(given[1]));
    return inverse;
}

Syntax Unfolder::series(const Syntax& node) {
    const std::span<const Syntax> ranges = std::span(node.children).subspan(1);
    if (ranges.empty() || std::ranges::count(ranges, Syntax::Kind::Range, &Syntax::kind) < std::ssize(ranges))
        fail(Core::tr("%1 is written like this: %2.").arg("sum", "sum(m[i], i = 1..N)"), node);
    std::vector<Syntax> parts;
    forEach(ranges, limits::writtenNodes / 4, [&] { parts.push_back(unfold(node.children[0])); });
    if (std::ranges::count(parts, Syntax::Kind::Vector, &Syntax::kind) > 0)
        return sumOf(std::move(parts), node);
    if (parts.size() < 2)
        return parts.empty() ? Syntax{.span = node.span} : std::move(parts[0]);
    return {.kind = Syntax::Kind::Sum, .children = std::move(parts), .span = node.span};
}

/// Within U(r), r may stand for any formula. The derivative is then by a placeholder, which gives way to that.
Syntax Unfolder::derivative(const Syntax& node) {
    if (node.children.size() != 2)
        fail(Core::tr("%1 is written like this: %2.").arg("diff", "diff(U, x)"), node);
    const Syntax by = unfold(node.children[1]);
    const bool isArgument = node.children[1].kind == Syntax::Kind::Name && boundTo(node.children[1].name) != nullptr &&
                            by.kind != Syntax::Kind::Name;
    const Syntax stand =
        isArgument
            ? eachPart(by, [this](const Syntax&) { return Syntax::named(':' + QString::number(++placeholders_)); })
            : by;
    const QScopedValueRollback outer(site_.bound);
    if (isArgument)
        site_.bound.emplace_back(node.children[1].name, stand);
    const bool isGradient = by.kind == Syntax::Kind::Vector;
    const Syntax of = isGradient ? number(node.children[0]) : unfold(node.children[0]);
    spend(of, 3, node);
    const auto partial = [&](const Syntax& f, const Syntax& x) {
        return Syntax{.kind = Syntax::Kind::Derivative, .children = {f, x}, .name = "diff", .span = node.span};
    };
    Syntax value = isGradient ? eachPart(stand, [&](const Syntax& x) { return partial(of, x); })
                              : eachPart(of, [&](const Syntax& f) { return partial(f, stand); });
    // One more child for each placeholder, and one for what takes its place.
    const auto closed = [&](Syntax derived) {
        for (std::size_t i = 0; i < (isGradient ? 3 : 1); ++i)
            derived.children.insert(derived.children.end(),
                                    {isGradient ? stand.children[i] : stand, isGradient ? by.children[i] : by});
        return derived;
    };
    return isArgument ? eachPart(std::move(value), closed) : value;
}

} // namespace llab
