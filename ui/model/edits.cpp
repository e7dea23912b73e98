#include "ui/model/edits.h"

#include "core/project/schema.h"

#include <QMenu>
#include <QRegularExpression>
#include <QtMath>

namespace llab {

QString writtenLike(const Formula& before, double value, int digits) {
    static const QRegularExpression degrees(R"(^\s*[-−+]?[\d.e+-]+\s*(deg|°)\s*$)");
    const auto rounded = [&](double number) {
        return brief(brief(number, digits).toDouble(), std::max(digits, 6));
    }; // 1200, not 1.2e+03
    return degrees.match(before.text).hasMatch() ? rounded(qRadiansToDegrees(value)) + " deg" : rounded(value);
}

QStringList pointLiterals(const std::vector<PointFormula>& points) {
    QStringList literals;
    for (const PointFormula& point : points) {
        QStringList parts;
        for (const Formula& part : point)
            if (part)
                parts << formulaLiteral(part.text);
        literals << listLiteral(parts);
    }
    return literals;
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
    for (std::size_t i = 0; i < experiment.charts.size() && experiment.project->charts.empty(); ++i)
        text = withItem(text, {"charts"}, chartLiterals(experiment.charts[i].chart));
    return text;
}

QString withGuessedShapes(QString text, const Experiment& experiment) {
    for (const ShapeModel& model : experiment.scene.shapes) {
        const Shape& shape = model.shape;
        const QStringList points = pointLiterals(shape.points);
        Literals literals{{"kind", stringLiteral(shape.kind->name)}, {points.size() > 1 ? "from" : "at", points[0]}};
        if (points.size() > 1)
            literals.emplace_back("to", points[1]);
        for (const auto& [key, value] : {std::pair{"frame", shape.frame}, {"text", shape.text}})
            if (!value.isEmpty())
                literals.emplace_back(key, stringLiteral(value));
        text = withItem(text, {"shapes"}, literals);
    }
    return text;
}

} // namespace llab
