// What one click adds to a scene: arrows, the centre of mass, a strobe picture, frames, and a body's numbers.
#include "core/formula/names.h"
#include "core/numerics/tolerances.h"
#include "ui/model/language.h"
#include "ui/scene/stage.h"

namespace llab {

Bodies& Stage::bodiesOf(int member) {
    if (!kinematics_)
        kinematics_ = std::make_shared<const Kinematics>(experiment_);
    std::optional<Bodies>& bodies = members_[member].bodies;
    return bodies ? *bodies : bodies.emplace(kinematics_, experiment_, member);
}

std::vector<Stage::Arrow> Stage::arrowsAt(int member, Row row) {
    const SceneSettings& settings = experiment_.project->scene;
    const Vec3 offset = members_[member].offset;
    std::vector<Arrow> arrows;
    const auto add = [&](bool isWanted, Arrow::Kind kind, const SeenBody& body, Vec3 vector) {
        if (isWanted && vector.isFinite() && body.place.isFinite())
            arrows.push_back({kind, body.place + offset, vector});
    };
    if (settings.velocity || settings.acceleration || settings.fictitious) {
        for (const SeenBody& body : bodiesOf(member).shapesAt(row, observerAt(row))) {
            add(settings.velocity, Arrow::Velocity, body, body.velocity);
            add(settings.acceleration, Arrow::Acceleration, body, body.acceleration);
            add(settings.fictitious, Arrow::Centrifugal, body, body.centrifugal);
            add(settings.fictitious, Arrow::Coriolis, body, body.coriolis);
        }
    }
    const bool showsNetForce = settings.forces && experiment_.scene.forces.empty();
    if (settings.momentum || showsNetForce) {
        for (const SeenBody& body : bodiesOf(member).massesAt(row, observerAt(row))) {
            add(settings.momentum, Arrow::Momentum, body, body.mass * body.velocity);
            add(showsNetForce, Arrow::NetForce, body, body.mass * body.acceleration);
        }
    }
    return arrows;
}

/// The longest of each kind in the run is a quarter of the scene. One that is only rounding has no length.
Vec3 Stage::drawn(const Arrow& arrow) const {
    const double longest = longestArrows_.at(arrow.scale());
    const double noticeable =
        tolerance::plain * extent_ / std::pow(experiment_.duration, arrow.kind == Arrow::Velocity ? 1 : 2);
    return longest > (arrow.scale() > Arrow::Acceleration ? 0 : noticeable) ? 0.25 * extent_ / longest * arrow.vector
                                                                            : Vec3{};
}

void Stage::addArrows(Picture& picture, Row row) {
    const SceneSettings& settings = experiment_.project->scene;
    const std::array colors{"green", "red", "sky", "purple", "orange", "brown"};
    const std::array symbols{"v", "a", "p", "F", "", ""};
    const std::array names{tr("velocity"),       tr("acceleration"), tr("momentum"),
                           tr("net force, m a"), tr("centrifugal"),  tr("Coriolis")};
    const std::array areOn{settings.velocity,   settings.acceleration,
                           settings.momentum,   settings.forces && experiment_.scene.forces.empty(),
                           settings.fictitious, settings.fictitious};
    for (int m = 0; m < std::ssize(members_); ++m) {
        const std::vector<Arrow> arrows = arrowsAt(m, row);
        for (const Arrow& arrow : arrows) {
            const Vec3 vector = drawn(arrow);
            const QColor color = picture.theme.named(colors.at(arrow.kind));
            // Side by side, since they often lie along one line.
            const std::span<const bool> plain = std::span(areOn).first(Arrow::NetForce + 1);
            const double lane = arrow.kind > Arrow::NetForce
                                    ? 0
                                    : static_cast<double>(std::ranges::count(plain.first(arrow.kind), true)) -
                                          static_cast<double>(std::ranges::count(plain, true) - 1) / 2;
            const Vec3 across = Vec3{-vector.y, vector.x}.unit();
            const Vec3 tail = arrow.tail + std::copysign(0.035 * extent_, across.y + 0.3 * across.x) * lane * across;
            picture.strokes.push_back({Stroke{Stroke::Style::Arrow, {tail, tail + vector}, 2.4}, color});
            if (m == 0 && arrows.size() <= 9 && arrow.kind <= Arrow::NetForce && vector.length() > 0.04 * extent_)
                picture.captions.push_back(
                    {tail + vector + 0.03 * extent_ * vector.unit(), {}, color, symbolFor(symbols.at(arrow.kind))});
        }
    }
    for (std::size_t kind = 0; kind < names.size(); ++kind)
        if (areOn.at(kind))
            picture.legend.push_back({{}, "→ " + names.at(kind), picture.theme.named(colors.at(kind))});
    const auto remark = [&](const QString& text) {
        picture.hints.push_back({{}, text, picture.theme.alarm(Severity::Warning)});
    };
    const std::vector<ForceModel>& forces = experiment_.scene.forces;
    if (settings.forces && !forces.empty())
        picture.legend.push_back({{}, "→ " + tr("constraint or contact force"), picture.theme.named("purple")});
    if (settings.forces && std::ranges::count(forces, -1, &ForceModel::restraint) > 0)
        picture.legend.push_back({{}, "→ " + tr("friction"), picture.theme.named("orange")});

    if (settings.fictitious && !(settings.watch && settings.turning))
        remark(tr("These are 0 unless you watch from something that turns."));
    if ((settings.momentum || settings.centre || areOn[Arrow::NetForce]) && bodiesOf(0).massesAt(row, {}).empty()) {
        remark(tr("The kinetic energy does not tell each body's mass."));
        remark(tr("Click on a body, and give its shape a mass."));
    }
}

void Stage::addCentreOfMass(Picture& picture, Row row) {
    Vec3 moment;
    double mass = 0;
    for (const SeenBody& body : bodiesOf(0).massesAt(row, observerAt(row))) {
        moment = moment + body.mass * body.place;
        mass += body.mass;
    }
    if (mass > 0 && moment.isFinite())
        picture.centreOfMass = (1 / mass) * moment;
}

double Stage::briskSpeed() {
    if (briskSpeed_ == 0 && run_->conclusion()) {
        double fastest = 0;
        for (int r = 0; r < run_->rowCount(); r += 1 + run_->rowCount() / 40)
            for (const SeenBody& body : bodiesOf(0).shapesAt(run_->row(r), observerAt(run_->row(r))))
                fastest = std::fmax(fastest, body.velocity.length());
        briskSpeed_ = fastest > 0 ? fastest : INFINITY;
    }
    return briskSpeed_ > 0 ? briskSpeed_ : INFINITY;
}

void Stage::addStrobe(Picture& picture, double time) {
    const double interval =
        roundUp(std::min(run_->horizon() / 24, std::max(0.1 * experiment_.speed, 0.1 * extent_ / briskSpeed())));
    const int flashes = std::clamp(400 / static_cast<int>(experiment_.scene.shapes.size() + 1), 3, 12);
    const double latest = std::floor(time / interval);
    for (int age = flashes - 1; age >= 0; --age) {
        const double then = (latest - age) * interval;
        if (then < run_->startTime())
            continue;
        const std::vector<double> row = run_->stateAt(then);
        Picture flash{picture.theme};
        std::map<int, Vec3> flashCentres;
        for (int s = 0; s < std::ssize(experiment_.scene.shapes); ++s)
            if (const auto& [shape, probe] = experiment_.scene.shapes[s];
                shape.kind->role == ShapeKind::Role::Body && probe.moves())
                if (const PlacedShape placed = place(0, s, row, observerAt(row)); placed.isFinite()) {
                    addShape(flash, 0, s, placed, then);
                    flashCentres[s] = placed.points[0];
                }
        const double shrink = 0.45 - 0.002 * age; // they stay apart, and each hides inside the later ones at rest
        for (Solid& solid : flash.solids) {
            solid.color = mixed(solid.color, picture.theme.backdrop, 0.5 + 0.3 * age / flashes);
            solid.isSubstantial = false;
            const Vec3 centre = flashCentres.at(solid.shape);
            for (Vec3& point : solid.points)
                point = centre + shrink * (point - centre);
            solid.anchor = centre + shrink * (solid.anchor - centre);
            solid.body = solid.shape = -1;
            solid.radius *= shrink;
            solid.size = shrink * solid.size;
            picture.solids.push_back(std::move(solid));
        }
    }
    picture.legend.push_back({{}, tr("A flash every %1 s").arg(brief(interval)), picture.theme.ink});
}

void Stage::addFrames(Picture& picture, Row row) {
    const Observer observer = observerAt(row);
    const auto add = [&](Vec3 inWorld, double angle, const QString& name) {
        const Vec3 origin = observer.point(inWorld);
        const Vec3 x = observer.direction(Vec3{(featuresFrames_ ? 0.1 : 0.055) * extent_}.turned(angle));
        if (!origin.isFinite() || !x.isFinite())
            return;
        picture.strokes.push_back(
            {Stroke{Stroke::Style::Arrow, {origin, origin + x}, 1.2}, picture.theme.named("red")});
        picture.strokes.push_back(
            {Stroke{Stroke::Style::Arrow, {origin, origin + Vec3{-x.y, x.x}}, 1.2}, picture.theme.named("green")});
        picture.captions.push_back({origin, name, picture.theme.ink, nullptr, Tag::Style::Aside});
    };
    add({}, 0, tr("world"));
    const std::span<const double> poses = members_[0].frames.read(row);
    for (std::size_t f = 0; f < experiment_.project->frames.size(); ++f)
        add({poses[3 * f], poses[3 * f + 1]}, poses[3 * f + 2], displayed(experiment_.project->frames[f].name));
    picture.legend.push_back({{}, "→ " + tr("x axis"), picture.theme.named("red")});
    picture.legend.push_back({{}, "→ " + tr("y axis"), picture.theme.named("green")});
}

QStringList Stage::cardOf(int member, int shape, double time) {
    const std::vector<double> row = run_->lastStateAt(time);
    const std::vector<SeenBody> bodies = bodiesOf(member).shapesAt(row, observerAt(row));
    const auto body = std::ranges::find(bodies, shape, [](const SeenBody& one) { return one.point->shape; });
    if (body == bodies.end())
        return {};
    QStringList lines;
    const auto add = [&](const QString& name, double value, const QString& unit, const char* per, double scale) {
        if (std::isfinite(value))
            lines << name + " = " +
                         quantityText(std::abs(value) < tolerance::still * scale ? 0 : value, 4,
                                      unit.isEmpty() ? unit : unit + per);
    };
    const Layout& layout = experiment_.program->layout;
    const Row record = Row(row).subspan(1 + member * layout.size());
    for (const int i :
         std::span(body->point->coordinates).first(std::min<std::size_t>(body->point->coordinates.size(), 3))) {
        const Coordinate& q = experiment_.project->coordinates[i];
        add(displayed(q.name), record[i], q.unit, "", q.unit == "rad" ? 1 : extent_);
        add(displayed(q.name + '\''), record[layout.rate(i)], q.unit, "/s", 0);
    }
    if (const QString& unit = experiment_.scene.lengthUnit; !experiment_.scene.isSchematic) {
        add(tr("height"), body->place.y, unit, "", extent_);
        add(tr("speed"), body->velocity.length(), unit, "/s", extent_ / experiment_.duration);
        add(tr("acceleration"), body->acceleration.length(), unit, "/s^2", extent_ / std::pow(experiment_.duration, 2));
    }
    return lines;
}

} // namespace llab
