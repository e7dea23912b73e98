#include "core/expand/written_views.h"

#include "core/expand/attitudes.h"
#include "core/formula/limits.h"
#include "core/formula/names.h"

#include <QRegularExpression>

namespace llab {
namespace {

Shape writtenShape(Shape shape, const Bindings& bound, Unfolder& unfold) {
    const auto write = [&](PointFormula& point) {
        for (Formula& part : point)
            part = unfold(part, bound);
    };
    std::ranges::for_each(shape.points, write);
    for (std::optional<PointFormula>* point : {&shape.size, &shape.vector})
        if (*point)
            write(**point);
    for (Formula* formula : {&shape.radius, &shape.angle, &shape.amount, &shape.extra, &shape.mass})
        *formula = unfold(*formula, bound);
    shape.frame = unfold.nameIn(shape.frame, shape.place, bound);
    static const QRegularExpression member(R"(^\w+\[[^\]]+\]$)", QRegularExpression::UseUnicodePropertiesOption);
    if (shape.repeat && shape.text.contains(member))
        shape.text = unfold.nameIn(shape.text, shape.place, bound);
    return shape;
}

/// A legend needs to tell the members apart.
Formula labelled(Formula formula) {
    formula.text = formula.written();
    return formula;
}

Formula labelledPart(const Formula& vector, int part, bool isByName) {
    static const QRegularExpression signs("[-+*/^ ]");
    Formula own = labelled(partOf(vector, part));
    if (isByName)
        own.text = (vector.text.contains(signs) ? '(' + vector.text + ')' : vector.text) + '.' + QChar('x' + part);
    return own;
}

void addCurves(Chart& chart, const Formula& typed, const Formula& written) {
    if (written.tree->kind != Syntax::Kind::Vector) {
        chart.y.push_back(chart.repeat && chart.show == Chart::Show::Curves ? labelled(written) : written);
        return;
    }
    for (int part = 0; part < 3; ++part)
        chart.y.push_back(labelledPart(written, part, !chart.repeat && typed.tree->kind != Syntax::Kind::Vector));
}

} // namespace

void writeChart(Chart& chart, Unfolder& unfold) {
    const std::vector<Bindings> members = unfold.repeatsOf(chart.repeat);
    const bool isOfCurves = chart.show == Chart::Show::Curves;
    const std::vector<Formula> typed = std::exchange(chart.y, {});
    for (const Formula& y : typed) {
        for (const Bindings& bound : members) {
            const Formula curve =
                unfold(y, bound, isOfCurves ? Unfolder::Wanted::NumberOrVector : Unfolder::Wanted::Number);
            addCurves(chart, y, curve);
        }
    }
    if (chart.y.empty() || (isOfCurves && chart.y.size() > limits::curves))
        throw Fault(
            chart.repeat ? chart.repeat.place : typed[0].place,
            Core::tr(R"(A chart draws from 1 to %1 curves. For a larger family, choose show = "profile" or "map".)")
                .arg(limits::curves));
    if (isOfCurves) {
        chart.x = unfold(chart.x);
        return;
    }
    if (chart.x.text == "t")
        chart.x = {members[0][0].first, std::make_shared<const Syntax>(Syntax::named(members[0][0].first)),
                   chart.x.place};
    for (const Bindings& bound : members)
        chart.places.push_back(unfold(chart.x, bound));
}

void writeViews(Project& project, Unfolder& unfold) {
    for (const Shape& shape : std::exchange(project.shapes, {})) {
        for (const Bindings& bound : unfold.repeatsOf(shape.repeat))
            project.shapes.push_back(writtenShape(shape, bound, unfold));
        if (project.shapes.size() > limits::repeats)
            throw Fault(shape.place, Core::tr("There are %1 entries here, and the limit is %2.")
                                         .arg(project.shapes.size())
                                         .arg(limits::repeats));
    }
    for (Chart& chart : project.charts)
        writeChart(chart, unfold);
    SceneSettings& scene = project.scene;
    scene.follow = unfold.nameIn(scene.follow, scene.followPlace, {});
    if (scene.watch)
        scene.watch->frame = unfold.nameIn(scene.watch->frame, scene.watch->place, {});
}

} // namespace llab
