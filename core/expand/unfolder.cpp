// Arithmetic: what is a number and what a vector, and how each operation acts on them.
#include "core/expand/unfolder.h"

#include "core/formula/functions.h"
#include "core/formula/limits.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"

#include <QScopedValueRollback>

namespace llab {
namespace {

bool isVectorValue(const Syntax& value) {
    return value.kind == Syntax::Kind::Vector;
}

void visitNodes(const Syntax& tree, const std::function<void(const Syntax&)>& visit) {
    visit(tree);
    for (const Syntax& child : tree.children)
        visitNodes(child, visit);
}

Syntax withChildren(const Syntax& node, std::vector<Syntax> children) {
    return {.kind = node.kind,
            .children = std::move(children),
            .name = node.name,
            .function = node.function,
            .span = node.span};
}

} // namespace

void Unfolder::fail(const QString& message, const Syntax& node) const {
    throw Fault(site_.place, message.contains("%1") ? message.arg(toText(node).left(60)) : message, node.span);
}

void Unfolder::spend(const Syntax& copied, int times, const Syntax& at) {
    if ((spent_ += times * terms::nodesIn(copied)) > limits::writtenNodes)
        fail(Core::tr("Written out, the formulas would have more than %1 symbols, which is the limit.")
                 .arg(brief(limits::writtenNodes)),
             at);
}

bool Unfolder::isFunction(const QString& name) const {
    if (boundTo(name) != nullptr || vocabulary_.quantities.contains(name))
        return false;
    return vocabulary_.functions.contains(name) || vocabulary_.tables.contains(name) ||
           furtherFunctionNames().contains(name);
}

/// The parser has guessed which names are functions. Where it was wrong, it reads the text again.
Formula Unfolder::withFactors(const Formula& typed) {
    bool isMisread = false;
    visitNodes(*typed.tree, [&](const Syntax& node) {
        const bool isApplied = node.kind == Syntax::Kind::Application;
        if (node.kind == Syntax::Kind::Name || node.kind == Syntax::Kind::Reduction || isApplied)
            isMisread = isMisread || isApplied != isFunction(node.name);
        if (isApplied && boundTo(node.name) == nullptr && vocabulary_.quantities.contains(node.name) &&
            !vocabulary_.quantities[node.name].isParameter)
            products_.push_back({Severity::Warning, typed.place, node.span, node.name});
    });
    return isMisread ? parseAgain(typed, [this](const QString& name) { return isFunction(name); }) : typed;
}

Formula Unfolder::operator()(const Formula& typed, const Bindings& bound, Wanted wanted) {
    if (!typed || typed.isWrittenOut)
        return typed;
    const bool isOfResults = allowsReductions(typed.grammar);
    const QScopedValueRollback entered(site_, {typed.place, bound, typed.part >= 0, isOfResults});
    Formula formula = withFactors(typed);
    const Syntax& tree = *formula.tree;
    const bool isList = isVectorValue(tree);
    if (isList && formula.part >= std::ssize(tree.children))
        return {{}, nullptr, typed.place};

    Syntax value;
    if (formula.part >= 0) {
        value = isList ? number(tree.children[formula.part]) : vector(tree).at(formula.part);
    } else if (wanted == Wanted::Tensor && isList && std::ranges::any_of(tree.children, isVectorValue)) {
        value.kind = Syntax::Kind::Vector;
        for (const Syntax& row : tree.children)
            value.children.push_back(terms::asVector(vector(row)));
    } else {
        value = wanted == Wanted::Number ? number(tree) : unfold(tree);
    }
    formula.isWrittenOut = true;
    if (site_.isChanged) {
        formula.meaning = toText(value);
        formula.tree = std::make_shared<const Syntax>(std::move(value));
    }
    return formula;
}

Syntax Unfolder::number(const Syntax& node) {
    Syntax value = unfold(node);
    if (isVectorValue(value))
        fail(Core::tr("“%1” is a vector, and a number is needed here. Take one of its parts with .x, .y or .z, or its "
                      "size with abs."),
             node);
    return value;
}

terms::Triple Unfolder::vector(const Syntax& node) {
    Syntax value = unfold(node);
    if (!isVectorValue(value) && !terms::isZero(value))
        fail(Core::tr("“%1” is a number, and a vector is needed here, such as [x, y, z]."), node);
    return terms::partsOf(std::move(value));
}

Syntax Unfolder::unfold(const Syntax& node) {
    using enum Syntax::Kind;
    constexpr int deepest = 4 * limits::formulaDepth; // a bracket may be a sum of products of powers
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    if (depth_ > deepest)
        fail(Core::tr("Functions are nested here too deeply. Name their parts under [definitions]."), node);
    spend({}, 1, node);
    switch (node.kind) {
    case Number:
    case Derivative:
    case Lookup:
        return node;
    case Name:
    case Index:
    case Part:
        return reference(node);
    case Application:
        return application(node);
    case Range:
        fail(Core::tr("A range stands only in a sum, in the key of a family, or after for."), node);
    case Reduction:
    case Comparison:
    case Junction:
    case Vector:
        return ofNumbers(node);
    default:
        return ofVectors(node);
    }
}

/// For a node whose children must be numbers.
Syntax Unfolder::ofNumbers(const Syntax& node) {
    std::vector<Syntax> parts;
    for (const Syntax& child : node.children) {
        const bool isOperand = node.kind == Syntax::Kind::Reduction && (node.name != "integral" || parts.empty());
        const QScopedValueRollback inside(site_.meansResults, site_.meansResults && !isOperand);
        parts.push_back(number(child));
    }
    if (isVectorValue(node)) {
        parts.resize(3);
        site_.isChanged = true;
    }
    return withChildren(node, std::move(parts));
}

/// For a node whose children may be vectors.
Syntax Unfolder::ofVectors(const Syntax& node) {
    using namespace terms;
    using enum Syntax::Kind;
    std::vector<Syntax> parts;
    parts.reserve(node.children.size());
    for (const Syntax& child : node.children) {
        const bool mayBeVector = node.kind == Sum || node.kind == Product ||
                                 (parts.empty() && (node.kind != Call || node.function == Op::Abs));
        parts.push_back(mayBeVector ? unfold(child) : number(child));
    }
    if (std::ranges::none_of(parts, isVectorValue))
        return withChildren(node, std::move(parts));
    if (node.kind == Sum || node.kind == Product)
        return node.kind == Sum ? sumOf(std::move(parts), node) : productOf(std::move(parts), node);
    Syntax& value = parts[0];
    if (node.kind == Power && !(parts[1].kind == Number && parts[1].number == 2))
        fail(Core::tr("A vector has a square, but no other power. In “%1”, write abs(…) for its size."), node);
    if (node.kind == Power || node.kind == Call) {
        Syntax size = squared(terms::partsOf(std::move(value)));
        size.span = node.span;
        return node.kind == Call ? call(Op::Sqrt, std::move(size)) : size;
    }
    spend(parts.back(), 2, node);
    for (Syntax& part : value.children) {
        part = node.kind == Quotient ? std::move(part) / parts[1]
                                     : (node.kind == Prime ? rateOf(std::move(part)) : -std::move(part));
        part.span = node.span;
    }
    return std::move(value);
}

Syntax Unfolder::sumOf(std::vector<Syntax> parts, const Syntax& node) const {
    using namespace terms;
    Triple total;
    for (Syntax& part : parts) {
        const bool isNothing = isZero(part) || (part.kind == Syntax::Kind::Negate && isZero(part.children[0]));
        if (!isVectorValue(part) && !isNothing)
            fail(Core::tr("“%1” adds a number to a vector."), node);
        for (std::size_t i = 0; i < total.size() && !isNothing; ++i)
            total.at(i) = std::move(total.at(i)) + std::move(part.children[i]);
    }
    return asVector(std::move(total));
}

Syntax Unfolder::productOf(std::vector<Syntax> parts, const Syntax& node) {
    if (std::ranges::count_if(parts, isVectorValue) > 1)
        fail(Core::tr("“%1” multiplies two vectors, which can be done in two ways. Write dot(a, b) or cross(a, b)."),
             node);
    Syntax& slot = *std::ranges::find_if(parts, isVectorValue);
    Syntax product = std::exchange(slot, {});
    for (Syntax& part : product.children) {
        if (terms::isZero(part))
            continue;
        slot = std::move(part);
        part = withChildren(node, parts);
        spend(part, 1, node);
    }
    return product;
}

} // namespace llab
