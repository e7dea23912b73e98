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
    const Observer observer = observerAt(row);
    const std::span<const double> frames =
        settings.spin ? members_[member].frames.read(row) : std::span<const double>();
    for (int first = 0; first < std::ssize(frames); first += SceneModel::FrameEnd) {
        const SeenBody body{.place = observer.point(vec3At(frames, first + SceneModel::Origin))};
        const Vec3 spin = vec3At(frames, first + SceneModel::Spin);
        add(spin.length() > 0, Arrow::Spin, body, observer.direction(spin));
        add(spin.length() > 0, Arrow::SpinMomentum, body,
            observer.direction(vec3At(frames, first + SceneModel::SpinMomentum)));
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

/// A brief peak would shrink all the others to specks, so it may be drawn up to four times as long as they can be.
void Stage::scaleArrows(const std::vector<Arrow>& arrows) {
    for (int scale = 0; scale < std::ssize(longestArrows_); ++scale) {
        std::vector<double> lengths;
        for (const Arrow& arrow : arrows)
            if (arrow.scale() == scale && arrow.vector.length() > 0)
                lengths.push_back(arrow.vector.length());
        if (lengths.empty())
            continue;
        std::ranges::sort(lengths);
        longestArrows_.at(scale) = std::clamp(2 * lengths[lengths.size() * 3 / 4], lengths.back() / 4, lengths.back());
    }
}

/// The longest of each kind in the run is a quarter of the scene. One that is only rounding has no length.
Vec3 Stage::drawn(const Arrow& arrow) const {
    const double longest = longestArrows_.at(arrow.scale());
    const double share =
        arrow.kind == Arrow::Spin ? 0.55 : (arrow.kind == Arrow::SpinMomentum ? 0.7 : 0.25); // out of the body
    const double noticeable =
        tolerance::plain * extent_ / std::pow(experiment_.duration, arrow.kind == Arrow::Velocity ? 1 : 2);
    return longest > (arrow.scale() > Arrow::Acceleration ? 0 : noticeable) ? share * extent_ / longest * arrow.vector
                                                                            : Vec3{};
}

void Stage::addArrows(Picture& picture, Row row) {
    const SceneSettings& settings = experiment_.project->scene;
    const std::array colors{"green", "red", "sky", "purple", "orange", "purple", "orange", "brown"};
    const std::array symbols{"v", "a", "p", "F", "omega", "L", "", ""};
    const std::array names{tr("velocity"),       tr("acceleration"),     tr("momentum"),
                           tr("net force, m a"), tr("angular velocity"), tr("angular momentum about the centre"),
                           tr("centrifugal"),    tr("Coriolis")};
    const std::array areOn{settings.velocity,   settings.acceleration,
                           settings.momentum,   settings.forces && experiment_.scene.forces.empty(),
                           settings.spin,       settings.spin,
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
            const Vec3 tail = arrow.tail + std::copysign(0.014 * extent_, across.y + 0.3 * across.x) * lane * across;
            picture.strokes.push_back({Stroke{Stroke::Style::Arrow, {tail, tail + vector}, 2.4}, color});
            if (m == 0 && arrows.size() <= 9 && arrow.kind <= Arrow::SpinMomentum && vector.length() > 0.04 * extent_)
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
            for (double* side : {&solid.size.x, &solid.size.y, &solid.size.z})
                *side *= *side > 0.3 * extent_ ? 1 : shrink; // a wall keeps its length
            picture.solids.push_back(std::move(solid));
        }
    }
    picture.legend.push_back({{}, tr("A flash every %1 s").arg(brief(interval)), picture.theme.ink});
}

void Stage::addFrames(Picture& picture, Row row) {
    const Observer observer = observerAt(row);
    const std::array colors{"red", "green", "blue"};
    const std::array names{tr("x axis"), tr("y axis"), tr("z axis")};
    const std::size_t axes = turnsInSpace_ ? 3 : 2;
    const double length = (turnsInSpace_ ? 0.45 : (featuresFrames_ ? 0.1 : 0.055)) * extent_;
    const auto add = [&](Vec3 inWorld, const Attitude& attitude, double share, const QString& name) {
        const Vec3 origin = observer.point(inWorld);
        if (!origin.isFinite() || !attitude.z().isFinite())
            return;
        const std::array directions{attitude.x, attitude.y, attitude.z()};
        for (std::size_t i = 0; i < axes; ++i)
            picture.strokes.push_back({Stroke{Stroke::Style::Arrow,
                                              {origin, origin + share * length * observer.direction(directions.at(i))},
                                              1.2},
                                       picture.theme.named(colors.at(i))});
        picture.captions.push_back({origin, name, picture.theme.ink, nullptr, Tag::Style::Aside});
    };
    const std::vector<Frame>& frames = experiment_.project->frames;
    if (!turnsInSpace_)
        add({}, drawnAttitude(experiment_.scene.up), 1, tr("world"));
    const std::span<const double> values = members_[0].frames.read(row);
    for (int f = 0; f < std::ssize(frames); ++f) {
        const auto part = [&](int output) { return vec3At(values, f * SceneModel::FrameEnd + output); };
        add(part(SceneModel::Origin), {part(SceneModel::AxisX), part(SceneModel::AxisY)},
            turnsInSpace_ && !frames[f].hasInertia() ? 0.3 : 1, displayed(frames[f].name));
    }
    for (std::size_t i = 0; i < axes; ++i)
        picture.legend.push_back({{}, "→ " + names.at(i), picture.theme.named(colors.at(i))});
}

/// Along n it reaches 1/√(n·I n). It is drawn by its meridians and its equator.
void Stage::addEllipsoids(Picture& picture, Row row) {
    constexpr int meridians = 4;
    constexpr int pieces = 64;
    const Observer observer = observerAt(row);
    const std::span<const double> values = members_[0].frames.read(row);
    for (int first = 0; first < std::ssize(values); first += SceneModel::FrameEnd) {
        const auto part = [&](int output) { return vec3At(values, first + output); };
        const std::array tensor{part(SceneModel::Tensor), part(SceneModel::Tensor + 3), part(SceneModel::Tensor + 6)};
        const double least = std::min({tensor[0].x, tensor[1].y, tensor[2].z});
        const Attitude attitude{part(SceneModel::AxisX), part(SceneModel::AxisY)};
        for (int ring = 0; ring <= meridians && least > 0; ++ring) {
            const Vec3 out = Vec3{1, 0, 0}.turned(ring * fullTurn / (2 * meridians));
            Stroke line{Stroke::Style::Line, {}, 0.7};
            for (int i = 0; i <= pieces; ++i) {
                const Vec3 n = std::cos(i * fullTurn / pieces) * out +
                               std::sin(i * fullTurn / pieces) * (ring < meridians ? Vec3{0, 0, 1} : Vec3{0, 1, 0});
                const double reach =
                    0.5 * extent_ * std::sqrt(least / dot(n, n.x * tensor[0] + n.y * tensor[1] + n.z * tensor[2]));
                line.points.push_back(observer.point(part(SceneModel::Origin) + attitude(reach * n)));
            }
            picture.strokes.push_back({std::move(line), picture.theme.named("steel")});
        }
    }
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
        const QString meaning = meaningOf(q);
        add(meaning.isEmpty() ? displayed(q.name) : meaning, record[i], q.unit, "", q.unit == "rad" ? 1 : extent_);
        add(meaning.isEmpty() ? displayed(q.name + '\'') : QCoreApplication::translate("llab::ValueRow", "its rate"),
            record[layout.rate(i)], q.unit, "/s", 0);
    }
    if (const QString& unit = experiment_.scene.lengthUnit; !experiment_.scene.isSchematic) {
        add(tr("height"), body->place.y, unit, "", extent_);
        add(tr("speed"), body->velocity.length(), unit, "/s", extent_ / experiment_.duration);
        add(tr("acceleration"), body->acceleration.length(), unit, "/s^2", extent_ / std::pow(experiment_.duration, 2));
    }
    return lines;
}

} // namespace llab
