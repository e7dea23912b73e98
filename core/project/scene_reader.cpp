#include "core/project/scene_reader.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/project/reader.h"

#include <QRegularExpression>

namespace llab {
namespace {

std::vector<PointFormula> readPoints(const Field& table, const ShapeKind& kind) {
    if (!kind.hasKey("to")) {
        std::vector<PointFormula> points{table["at"].point()};
        if (!kind.hasKey("points"))
            return points;
        std::ranges::transform(table.required("points").items(), std::back_inserter(points), &Field::point);
        if (points.size() <= 3 || points.size() > limits::corners + 1)
            throw Fault(table["points"].place(), Core::tr("A polygon has from 3 to %1 points.").arg(limits::corners));
        return points;
    }
    if (kind.hasKey("at"))
        return {table["at"].point(), table.required("from").point(), table.required("to").point()};
    if (!table["points"])
        return {table["from"].point(), table.required("to").point()};
    std::vector<PointFormula> points;
    for (const Field& point : table["points"].items())
        points.push_back(point.point());
    if (points.size() < 2 || table["from"] || table["to"])
        throw Fault(table["points"].place(), Core::tr("A rope takes either from and to, or at least two points."));
    return points;
}

Shape readShape(const Field& item) {
    const Field kind = item.as(Section::Shape).required("kind");
    Shape shape{.kind = choose(kind.text(), shapeKinds(), kind.place()), .place = item.place()};
    const Field table = item.as(Section::Shape, keysOf(*shape.kind));
    shape.points = readPoints(table, *shape.kind);
    if (table["size"])
        shape.size = table["size"].point();
    if (shape.kind->hasKey("vector"))
        shape.vector = table.required("vector").point();
    else if (table["axis"])
        shape.vector = table["axis"].point();
    shape.radius = table["radius"].formula();
    shape.angle = table["angle"].formula();
    for (const char* key : {"value", "coils", "length", "start"})
        if (shape.kind->hasKey(key))
            shape.amount = table[key].formula();
    shape.extra = table[shape.kind->hasKey("stop") ? "stop" : "offset"].formula();
    shape.mass = table["mass"].formula();
    shape.frame = spelledOut(table["frame"].text());
    shape.color = readColor(table["color"]);
    shape.text = table["text"].text();
    shape.unit = table["unit"].text();
    shape.repeat = table["for"].parsed(Grammar::Ranges);
    return shape;
}

Chart readChart(const Field& table) {
    Chart chart{.name = table["name"].text(),
                .x = table["x"].formula(),
                .unit = table["unit"].text(),
                .logX = table["log_x"].flag(),
                .logY = table["log_y"].flag(),
                .wrapX = table["wrap_x"].flag(),
                .wrapY = table["wrap_y"].flag(),
                .twins = table["twins"].flag(true),
                .equal = table["equal"].flag(),
                .repeat = table["for"].parsed(Grammar::Ranges)};
    if (const Field show = table["show"])
        chart.show = static_cast<Chart::Show>(choose(show.text(), showNames(), show.place()));
    if (chart.show != Chart::Show::Curves && !chart.repeat)
        throw Fault(table["show"].place(), Core::tr("The key “%1” needs %2 beside it.").arg("show", "for"));
    const Field y = table.required("y");
    for (const Field& curve : y.isList() ? y.items() : std::vector{y})
        chart.y.push_back(curve.formula());
    completeChart(chart, y.place());
    return chart;
}

ReportSettings readReport(const Field& table) {
    ReportSettings report{.figuresPlace = table["figures"].place()};
    for (const ReportText& text : reportTexts)
        report.*text.member = table[text.key].text();
    if (table["figures"]) {
        QStringList figures;
        for (const Field& figure : table["figures"].items())
            figures << figure.text();
        report.figures = figures;
    }
    for (const Field& name : table["tables"].items())
        report.tables << reportTableNames()[choose(name.text(), reportTableNames(), name.place())];
    if (const Field paper = table["paper"])
        report.paper = static_cast<Paper>(choose(paper.text(), paperNames(), paper.place()));
    for (const Field& item : table["sections"].items()) {
        const Field part = item.as(Section::ReportPart);
        const Field kind = part.required("kind");
        if (report.sections.size() == limits::reportSections)
            throw Fault(item.place(),
                        Core::tr("There are more sections than the limit of %1.").arg(limits::reportSections));
        report.sections.push_back({reportSectionNames()[choose(kind.text(), reportSectionNames(), kind.place())],
                                   part["title"].text(), part["text"].text(), part["appendix"].flag(),
                                   part["show"].flag(true)});
    }
    for (const Field& caption : table["captions"].entries())
        report.captions[caption.key()] = caption.text();
    return report;
}

} // namespace

QString readColor(const Field& field) {
    static const QRegularExpression hex("^#[0-9a-fA-F]{6}$");
    if (!field || hex.match(field.text()).hasMatch())
        return field.text();
    return colorNames()[choose(field.text(), colorNames(), field.place())];
}

void completeChart(Chart& chart, const Place& curves) {
    if (chart.y.empty() || chart.y.size() > limits::curves)
        throw Fault(curves, Core::tr("A chart draws from 1 to %1 formulas.").arg(limits::curves));
    if (chart.name.isEmpty())
        chart.name = QString("%1 against %2").arg(displayed(chart.y[0].text), displayed(chart.x.text));
}

void readViews(const Field& file, Project& project) {
    const Field scene = file["scene"].as(Section::Scene);
    project.scene = {.follow = spelledOut(scene["follow"].text()),
                     .followPlace = scene["follow"].place(),
                     .spread = scene["spread"].point(),
                     .frames = scene["frames"].flag(),
                     .forces = scene["forces"].flag(),
                     .velocity = scene["velocity"].flag(),
                     .acceleration = scene["acceleration"].flag(),
                     .momentum = scene["momentum"].flag(),
                     .centre = scene["centre"].flag(),
                     .strobe = scene["strobe"].flag(),
                     .grid = scene["grid"].flag(true),
                     .turning = scene["turning"].flag(),
                     .fictitious = scene["fictitious"].flag(),
                     .spin = scene["spin"].flag(),
                     .ellipsoid = scene["ellipsoid"].flag(),
                     .isDrawing = scene["drawing"].flag()};
    if (const Field up = scene["up"])
        project.scene.up = static_cast<Up>(choose(up.text(), upNames(), up.place()));
    if (scene["watch"] || scene["watch_at"] || scene["watch_angle"] || scene["watch_axis"])
        project.scene.watch =
            SceneSettings::Watch{spelledOut(scene["watch"].text()), scene["watch"].place(), scene["watch_at"].point(),
                                 scene["watch_angle"].formula(), scene["watch_axis"].point()};
    if (const Field view = scene["view"])
        project.scene.view = static_cast<Viewpoint>(choose(view.text(), viewpointNames(), view.place()));
    project.report = readReport(file["report"].as(Section::Report));
    for (int entry = 0; const Field& item : file["shapes"].items())
        project.shapes.emplace_back(readShape(item)).entry = entry++;
    for (const Field& item : file["charts"].items()) {
        if (project.charts.size() == limits::charts)
            throw Fault(item.place(), Core::tr("There are more charts than the limit of %1.").arg(limits::charts));
        project.charts.push_back(readChart(item.as(Section::Chart)));
    }
}

} // namespace llab
