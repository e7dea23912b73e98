#include "ui/scene/diagrams.h"

#include "core/views/newton.h"
#include "ui/scene/painted.h"

#include <QPainter>

#include <numbers>

namespace llab {
namespace {

Vec3 inSpace(Vec2 point) {
    return {point.x, point.y};
}

void addArrow(Picture& picture, Vec3 from, Vec3 to, const QColor& color, double weight) {
    picture.strokes.push_back({Stroke{Stroke::Style::Arrow, {from, to}, weight}, color});
}

/// With a head at its end. Gives its middle.
Vec3 addArc(Picture& picture, Vec3 centre, Vec3 arm, double angle, const QColor& color) {
    constexpr int pieces = 24;
    Stroke arc{.weight = 1.8};
    for (int i = 0; i <= pieces; ++i)
        arc.points.push_back(centre + arm.turned(angle * i / pieces));
    addArrow(picture, centre + arm.turned(angle - std::copysign(0.3, angle)), arc.points.back(), color, 1.8);
    picture.strokes.push_back({arc, color});
    return centre + 1.25 * arm.turned(angle / 2);
}

void addSymbol(Picture& picture, Vec3 at, const MathBox& symbol, const QColor& color, const QString& text = {}) {
    picture.captions.push_back({at, text, color, std::make_shared<const MathBox>(symbol)});
}

} // namespace

void paintCoordinates(QPainter& painter, QSize size, Stage& stage, const std::vector<CoordinateMark>& marks,
                      const Theme& theme) {
    Picture picture = stage.pictureAt(0, theme);
    picture.handles.clear();
    picture.captions.clear();
    Bounds bounds = stage.boundsAt(0);
    const QColor color = theme.named("purple");
    const double length = 0.16 * stage.extent();
    Typesetter typesetter;
    for (const CoordinateMark& mark : marks) {
        const Vec3 at = inSpace(mark.at);
        Vec3 label = at + 1.15 * length * inSpace(mark.way);
        if (mark.kind == CoordinateMark::Kind::Shift) {
            addArrow(picture, at, at + length * inSpace(mark.way), color, 2.2);
        } else if (mark.kind == CoordinateMark::Kind::Turn) {
            label = addArc(picture, at, Vec3{0.6 * length}, 2, color);
        } else { // one that starts near 0 still shows its sense
            const double angle = std::atan2(cross(mark.way, mark.arm), dot(mark.way, mark.arm));
            const Vec3 arm = 0.6 * std::max(mark.arm.length(), length) * inSpace(mark.way);
            picture.strokes.push_back({Stroke{Stroke::Style::Dashed, {at, at + 1.4 * arm}}, color});
            label = addArc(picture, at, arm, std::abs(angle) > 0.15 ? angle : -0.45 * mark.way.y, color);
        }
        addSymbol(picture, label, typesetter.set(math::name(mark.name), Typesetter::Style::Inline), color);
        bounds.add(label, 0.3 * length);
    }
    paintPicture(painter, picture, Camera(Orbit::from(Viewpoint::Front), bounds, size));
}

FreeBodyDiagram::FreeBodyDiagram(const std::shared_ptr<const Trajectory>& run)
    : stage_(run), reader_(run->experiment().scene.freeBodies, *run->experiment().project,
                           run->experiment().program->layout, run->experiment().members, 0) {}

/// As seen from the world, whoever watches the scene.
Picture FreeBodyDiagram::pictureOf(const FreeBody& body, double time, const Theme& theme, Bounds& bounds) {
    Picture picture = stage_.pictureOfPart(body.body, time, theme);
    for (Solid& solid : picture.solids) {
        solid.color = mixed(solid.color, theme.paper, 0.6);
        for (const Vec3 point : solid.points)
            bounds.add(point,
                       solid.form == Solid::Form::Box ? std::hypot(solid.size.x, solid.size.y) / 2 : solid.radius);
    }
    bounds.add(inSpace(body.centre),
               stage_.run().experiment().project->bodies[body.body].turns ? 0 : 0.08 * stage_.extent());
    picture.centreOfMass = inSpace(body.centre);
    return picture;
}

void FreeBodyDiagram::paintEquations(QPainter& painter, const QRectF& room, const std::vector<Math>& lines,
                                     double largestEm, const Theme& theme) {
    std::vector<MathBox> boxes;
    double width = 0;
    for (const Math& line : lines)
        width = std::max(width, boxes.emplace_back(typesetter_.set(line, Typesetter::Style::Inline)).width);
    constexpr double leading = 1.55;
    const double height = leading * static_cast<double>(boxes.size());
    const double em = std::min({largestEm, room.width() / width, room.height() / height});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.left(), room.center().y() - em * height / 2);
    painter.scale(em, em);
    for (double baseline = 1; const MathBox& box : boxes)
        fillInk(painter, box.ink.translated(0, std::exchange(baseline, baseline + leading)), theme.ink);
    painter.restore();
}

void FreeBodyDiagram::paint(QPainter& painter, QSize size, int index, double time, const Theme& theme) {
    const Trajectory& run = stage_.run();
    const Project& project = *run.experiment().project;
    const Row row = run.rowCount() > 0 ? run.row(run.rowAt(time)) : Row(run.experiment().firstRow);
    const std::vector<FreeBody> bodies = reader_.read(row);
    const FreeBody& body = *std::ranges::find(bodies, index, &FreeBody::body);
    const NewtonsEquations equations(body, project);
    Theme flat = theme;
    flat.backdrop = theme.paper;
    Bounds bounds;
    Picture picture = pictureOf(body, row[0], flat, bounds);
    const double length = 0.9 * bounds.extent();
    // In a low pane, the numbers would push the symbols far from their arrows. The equations have them too.
    const bool hasRoomForNumbers = size.height() > 300 || body.forces.size() <= 2;
    double largest = 0;
    for (const FreeBody::Force& force : body.forces)
        largest = std::max(largest, force.vector.length());
    for (std::size_t f = 0; f < body.forces.size(); ++f) {
        const FreeBody::Force& force = body.forces[f];
        const QColor color = colorOf(force.kind, theme);
        if (force.torque != 0)
            addArc(picture, inSpace(force.at), Vec3{0.25 * length}, std::copysign(4.0, force.torque), color);
        if (force.vector == Vec2() || !force.vector.isFinite())
            continue;
        const Vec3 tip = inSpace(force.at + length / largest * force.vector);
        addArrow(picture, inSpace(force.at), tip, color, 2.6);
        addSymbol(picture, tip + 0.12 * length * inSpace(force.vector.unit()),
                  typesetter_.set(equations.symbols[f], Typesetter::Style::Inline), color,
                  hasRoomForNumbers ? " = " + quantityText(force.vector.length(), 4, "N") : QString());
        bounds.add(tip, 0.2 * length);
    }
    const Vec3 corner{bounds.low.x - 0.9 * length, bounds.low.y + 0.1 * length};
    for (const auto& [letter, way] : {std::pair{"x", equations.axis}, {"y", equations.axis.left()}}) {
        addArrow(picture, corner, corner + 0.3 * length * inSpace(way), theme.ink, 1);
        addSymbol(picture, corner + 0.46 * length * inSpace(way), typesetter_.set(math::name(letter)), theme.ink);
        bounds.add(corner + 0.46 * length * inSpace(way), 0.1 * length);
    }
    picture.legend.push_back(
        {{}, QString("%1, t = %2 s").arg(project.bodies[index].name, brief(row[0], 4)), theme.ink});
    if (run.experiment().program->layout.touchRoom == 0 && project.bodies.size() > 1)
        picture.legend.push_back({{}, tr("With so many bodies, all contacts are shown as one force."), theme.ink});
    const bool isWide = size.width() > size.height();
    const int share = body.forces.size() > 3 || equations.lines.size() > 5 ? 40 : 48; // in %: long equations need room
    const QSize drawn =
        isWide ? QSize(size.width() * share / 100, size.height()) : QSize(size.width(), size.height() * 3 / 5);
    const Camera camera(Orbit::from(Viewpoint::Front), bounds, drawn);
    painter.save();
    painter.setClipRect(QRect({}, drawn), Qt::IntersectClip);
    paintPicture(painter, picture, camera);
    painter.restore();
    const QRectF rest(isWide ? QPointF(drawn.width(), 0) : QPointF(0, drawn.height()),
                      QPointF(size.width(), size.height()));
    paintEquations(painter, rest.adjusted(8, 4, -8, -4), equations.lines,
                   1.45 * captionFont(picture, camera).pixelSize(), theme);
}

} // namespace llab
