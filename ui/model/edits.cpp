#include "ui/model/edits.h"

#include "core/drawing/releasing.h"
#include "core/editing/outline.h"
#include "core/formula/functions.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/project/schema.h"
#include "ui/model/language.h"

#include <QMenu>
#include <QRegularExpression>
#include <QtMath>

namespace llab {

QString writtenLike(const Formula& before, double value, int digits) {
    const auto rounded = [&](double number) {
        return brief(brief(number, digits).toDouble(), std::max(digits, 6));
    }; // 1200, not 1.2e+03
    return isInDegrees(before) ? rounded(qRadiansToDegrees(value)) + " deg" : rounded(value);
}

bool isInDegrees(const Formula& formula) {
    static const QRegularExpression degrees(R"(^\s*[-−+]?[\d.e+-]+\s*(deg|°)\s*$)");
    return degrees.match(formula.text).hasMatch();
}

QStringList pointLiterals(const std::vector<PointFormula>& points) {
    QStringList literals;
    for (const PointFormula& point : points) {
        QStringList parts;
        for (const Formula& part : point)
            if (part)
                parts << formulaLiteral(part.written());
        literals << listLiteral(parts);
    }
    return literals;
}

QString placeLiteral(Vec3 place, double extent) {
    const double grain = std::pow(10, std::floor(std::log10(extent)) - 6);
    QStringList parts;
    for (const double part : {place.x, place.y, place.z})
        parts << brief(std::round(part / grain) * grain + 0.0, 12);
    return listLiteral(parts[2] == "0" ? parts.first(2) : parts);
}

QString withResult(const QString& text, const QString& stem, const QString& quantity, const QString& formula,
                   const QString& unit) {
    const Item root = outlineOf(text);
    const QStringList taken = vocabularyOf(root) + answerNamesOf(root) + reductionNames();
    const QRegularExpressionMatch plain = QRegularExpression(R"(^([A-Za-z]\w*)('?)$)").match(spelledOut(quantity));
    const QString base =
        plain.hasMatch() ? stem + '_' + plain.captured(1) + (plain.capturedLength(2) > 0 ? "_rate" : "") : stem;
    QString name = base;
    for (int number = 1; taken.contains(name) || root.find({"results", name}) != nullptr; ++number)
        name = base + (plain.hasMatch() ? "_" : "") + QString::number(number);
    const QString value = stringLiteral(formula);
    return withValue(text, {"results", name},
                     unit.isEmpty() ? value : tableLiteral({{"value", value}, {"unit", stringLiteral(unit)}}));
}

QString promptOf(const Question& question) {
    QString prompt = localised(question.text).left(10'000);
    for (char letter = 'A'; const QString& choice : question.choices)
        prompt += QString("\n\n**%1)** %2").arg(QChar(letter++), choice.left(1000));
    return prompt;
}

QString asMenuText(QString text) {
    return text.replace('&', "&&");
}

std::vector<ChartFlag> chartFlags() {
    return {{"log_y", &Chart::logY, QCoreApplication::translate("llab::ChartPane", "Logarithmic Vertical Axis")},
            {"log_x", &Chart::logX, QCoreApplication::translate("llab::ChartPane", "Logarithmic Horizontal Axis")},
            {"wrap_y", &Chart::wrapY, QCoreApplication::translate("llab::ChartPane", "Wrap Vertical Angles")},
            {"wrap_x", &Chart::wrapX, QCoreApplication::translate("llab::ChartPane", "Wrap Horizontal Angles")},
            {"equal", &Chart::equal, QCoreApplication::translate("llab::ChartPane", "Equal Scales")},
            {"twins", &Chart::twins, QCoreApplication::translate("llab::ChartPane", "Show Twins")}};
}

Literals chartLiterals(const Chart& chart) {
    Literals literals{{"name", stringLiteral(chart.name)}};
    if (chart.x.text != "t")
        literals.emplace_back("x", stringLiteral(chart.x.text));
    QStringList curves;
    for (const Formula& y : chart.y)
        curves << stringLiteral(y.text);
    literals.emplace_back("y", curves.size() == 1 ? curves[0] : listLiteral(curves));
    if (chart.repeat)
        literals.emplace_back("for", stringLiteral(chart.repeat.text));
    if (chart.show != Chart::Show::Curves)
        literals.emplace_back("show", stringLiteral(showNames()[static_cast<int>(chart.show)]));
    if (!chart.unit.isEmpty())
        literals.emplace_back("unit", stringLiteral(chart.unit));
    for (const ChartFlag& flag : chartFlags())
        if (chart.*flag.member != Chart().*flag.member)
            literals.emplace_back(flag.key, chart.*flag.member ? "true" : "false");
    return literals;
}

QString withChart(QString text, const Experiment& experiment, int index, const std::optional<Chart>& chart) {
    text = withGuessedCharts(text, experiment);
    if (!chart)
        return without(text, {"charts", index});
    const Literals after = chartLiterals(*chart);
    if (index == std::ssize(experiment.charts))
        return withItem(text, {"charts"}, after);
    return withEntries(text, {"charts", index}, keysOf(Section::Chart), after);
}

void fillOnShow(QMenu* menu, const std::function<void(QMenu&)>& fill) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
}

QString withGuessedCharts(QString text, const Experiment& experiment) {
    for (const Chart& chart : experiment.project->charts.empty() ? experiment.typedCharts() : std::vector<Chart>())
        text = withItem(text, {"charts"}, chartLiterals(chart));
    return text;
}

QString withBodiesAt(const QString& text, const Experiment& experiment, std::span<const double> coordinates) {
    const auto n = experiment.project->coordinates.size();
    const bool hasRates = coordinates.size() > n;
    std::vector<drawing::BodyState> states;
    for (const PartBody& body : experiment.project->bodies) {
        if (!body.mass)
            continue;
        const auto part = [&](std::size_t i) { return coordinates[body.coordinate + i]; };
        states.push_back({body.name, Vec2{part(0), part(1)}, body.turns ? part(2) : experiment.constant(body.angle)});
        if (hasRates) {
            states.back().velocity = {part(n), part(n + 1)};
            states.back().spin = body.turns ? part(n + 2) : 0;
        }
    }
    const int digits = hasRates || experiment.program->layout.stated > 0 ? 15 : 4; // a rounded start would miss a link
    return states.empty() ? text : drawing::withStates(text, states, digits);
}

QString withGuessedShapes(QString text, const Experiment& experiment) {
    if (!experiment.project->typed->shapes.empty() || experiment.project->assembly)
        return text;
    if (experiment.scene.up != Up::Y && !experiment.project->scene.up)
        text = withValue(text, {"scene", "up"}, stringLiteral(upNames()[static_cast<int>(experiment.scene.up)]));
    for (const ShapeModel& model : experiment.scene.shapes) {
        const Shape& shape = model.shape;
        if (kindNamed(shapeKinds(), shape.kind->name) != shape.kind) // a solid is drawn in any case
            continue;
        const QStringList points = pointLiterals(shape.points);
        Literals literals{{"kind", stringLiteral(shape.kind->name)}, {points.size() > 1 ? "from" : "at", points[0]}};
        if (points.size() > 2)
            literals.back() = {"points", listLiteral(points)};
        else if (points.size() > 1)
            literals.emplace_back("to", points[1]);
        for (const auto& [key, value] : {std::pair{"frame", shape.frame}, {"text", shape.text}})
            if (!value.isEmpty())
                literals.emplace_back(key, stringLiteral(value));
        if (shape.size)
            literals.emplace_back("size", pointLiterals({*shape.size})[0]);
        for (const auto& [key, formula] : {std::pair{"radius", &shape.radius}, {"angle", &shape.angle}})
            if (*formula)
                literals.emplace_back(key, formulaLiteral(formula->text));
        text = withItem(text, {"shapes"}, literals);
    }
    return text;
}

} // namespace llab
