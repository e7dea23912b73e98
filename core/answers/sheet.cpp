#include "core/answers/sheet.h"

#include "core/formula/parser.h"
#include "core/formula/print.h"

#include <QtDebug>

namespace llab::answers {
namespace {

Math roughly() {
    return {Math::Kind::Relation, {}, "≈", " \\approx ", " ≈ "};
}

} // namespace

QString Line::text() const {
    return isAnswer() ? name + " = " + toText(formula) : toPlain(math);
}

const Line* Sheet::find(const QString& name) const {
    const int index = indexOf(lines, name);
    return index >= 0 ? &lines[index] : nullptr;
}

DerivationSection Sheet::section() const {
    DerivationSection section{title, DerivationSection::Part::Answer};
    for (const Line& line : lines) {
        if (line.kind == Line::Kind::Minor)
            continue;
        Math& shown = section.steps.emplace_back(DerivationStep{line.remark, line.math}).math;
        if (std::isfinite(line.number) && (!line.isAnswer() || brief(line.number, 5) != toText(line.formula)))
            shown.children.insert(shown.children.end(), {roughly(), math::prose(brief(line.number, 5))});
    }
    if (isTooLong)
        section.steps.push_back({whyNone});
    if (!failed.isEmpty())
        section.steps.push_back(
            {Core::tr(
                 "The formula for %1 did not agree with the numbers, and is left out. That is a fault of this program.")
                 .arg(failed.join(", "))});
    return section;
}

void SheetWriter::answer(const QString& name, const std::vector<Expr>& value, bool isChecked, Line::Kind kind,
                         Math left) {
    if (!isChecked) {
        qWarning("Lagrange Lab's own fault: its formula for %s fails the numerical check.", qPrintable(name));
        sheet.failed << name;
        return;
    }
    Syntax formula = Syntax::of(Syntax::Kind::Vector, {});
    for (const Expr part : value)
        formula.children.push_back(problem_.syntaxOf(part));
    if (value.size() == 1)
        formula = Syntax(formula.children[0]);
    if (left.isEmpty())
        left = math::formula(*parseFormula(name).tree);
    sheet.lines.push_back({kind, {}, math::equation({std::move(left), math::formula(formula)}), name, formula, value});
    if (value.size() == 1 && problem_.graph().isConstant(value[0]))
        addNumber(value[0]);
}

void SheetWriter::rounded(const QString& name, Math left, std::span<const double> numbers) {
    QStringList parts;
    for (const double number : numbers)
        parts << QString::number(number, 'g', 6);
    const Formula formula = parseFormula(parts.size() == 1 ? parts[0] : '[' + parts.join(", ") + ']');
    sheet.lines.push_back({Line::Kind::Answer,
                           {},
                           math::row({std::move(left), roughly(), math::formula(*formula.tree)}),
                           name,
                           *formula.tree,
                           problem_.read(formula)});
}

void SheetWriter::addNumber(Expr e) {
    const Op op = problem_.graph()[e].op;
    const bool isPlain = (op == Op::Number && problem_.graph().numberOf(e).value_or(0).isWhole()) ||
                         (op == Op::Symbol && !problem_.isAdded(problem_.graph().symbolOf(e)));
    if (isPlain || problem_.given().project->homework.hides(ClassSettings::Secret::Results))
        return;
    const double value = problem_.valueAt(e, problem_.start());
    const double size =
        magnitudeOf(problem_.graph(), e, [&](Symbol symbol) { return problem_.valueAt(symbol, problem_.start()); });
    sheet.lines.back().number = std::isfinite(size) && std::abs(value) <= tolerance::fewDigits * size ? 0 : value;
}

void SheetWriter::condition(const QString& text, const exact::Inequality& sides, QChar relation) {
    const Math sign = relation == '=' ? math::equals()
                                      : Math{Math::Kind::Relation,
                                             {},
                                             relation,
                                             relation == '>' ? " > " : " \\ge ",
                                             relation == '>' ? " > " : " >= "};
    Math whole = math::row({write(sides.left), sign, write(sides.right)});
    const bool isNew = std::ranges::none_of(sheet.lines, [&](const Line& line) {
        return line.kind == Line::Kind::Condition && line.text() == toPlain(whole);
    });
    if (!isNew)
        return;
    sheet.lines.push_back({Line::Kind::Condition, text, std::move(whole)});
    if (problem_.graph()[sides.left].op == Op::Symbol && problem_.graph().isConstant(sides.right))
        addNumber(sides.right);
}

Math indexed(const QString& letter, const QStringList& indices, Math above) {
    Math below;
    for (const QString& index : indices) {
        if (!below.isEmpty())
            below.children.push_back(math::upright(","));
        below.children.push_back(math::formula(*parseFormula(index).tree));
    }
    return math::scripts(math::name(letter), std::move(below), std::move(above));
}

} // namespace llab::answers
