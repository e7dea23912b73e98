#include "ui/scene/stage.h"

#include "core/expand/vocabulary.h"
#include "core/formula/names.h"
#include "ui/model/language.h"

namespace llab {
namespace {

/// The force F at the restraint's point that does the restraint's work: Jᵀ F = λ n, by least squares.
Vec3 forceOf(std::span<const double> values) {
    std::array<Vec3, 3> gram{vec3At(values, ForceModel::Gram), vec3At(values, ForceModel::Gram + 3),
                             vec3At(values, ForceModel::Gram + 6)};
    const double trace = gram[0].x + gram[1].y + gram[2].z;
    if (!(trace > 0))
        return {};
    constexpr double give = 1e-6; // for the directions in which the point cannot move
    gram = {(1 / trace) * gram[0] + Vec3{give, 0, 0}, (1 / trace) * gram[1] + Vec3{0, give, 0},
            (1 / trace) * gram[2] + Vec3{0, 0, give}};
    const Vec3 pull = (values[ForceModel::Force] / trace) * vec3At(values, ForceModel::Pull);
    return (1 / dot(gram[0], cross(gram[1], gram[2]))) * Vec3{dot(pull, cross(gram[1], gram[2])),
                                                              dot(pull, cross(gram[2], gram[0])),
                                                              dot(pull, cross(gram[0], gram[1]))};
}

Attitude observersAxes(std::span<const double> camera) {
    return {vec3At(camera, SceneModel::ObserverAxisX), vec3At(camera, SceneModel::ObserverAxisY)};
}

} // namespace

Stage::Stage(std::shared_ptr<const Trajectory> run)
    : run_(std::move(run)), experiment_(run_->experiment()), camera_(experiment_.scene.camera, experiment_.members, 0) {
    const Vec3 spread = vec3At(camera_.read(experiment_.firstRow), SceneModel::Spread);
    turnsInSpace_ = !std::ranges::all_of(experiment_.project->vocabulary->frames, &Vocabulary::FrameKind::isFlat);
    firstAttitude_ = observersAxes(camera_.read(experiment_.firstRow));
    for (int m = 0; m < std::ssize(experiment_.members); ++m) {
        Member member{.frames = Gauge(experiment_.scene.frames, experiment_.members, m), .offset = m * spread};
        for (const ShapeModel& shape : experiment_.scene.shapes)
            if (Gauge& gauge = member.shapes.emplace_back(shape.probe, experiment_.members, m);
                shape.shape.kind->role != ShapeKind::Role::Caption)
                gauge.beLenient();
        for (const ForceModel& force : experiment_.scene.forces)
            member.forces.emplace_back(force.probe, experiment_.members, m);
        if (experiment_.project->assembly)
            member.freeBodies.emplace(experiment_.scene.freeBodies, *experiment_.project, experiment_.program->layout,
                                      experiment_.members, m);
        members_.push_back(std::move(member));
    }
    measure();
}

Observer Stage::observerAt(Row row) {
    if (!experiment_.project->scene.watch)
        return {};
    const std::span<const double> values = camera_.read(row);
    Observer observer{vec3At(values, SceneModel::ObserverPlace)};
    if (const Attitude now = observersAxes(values); experiment_.project->scene.turning)
        observer.turn = {now(firstAttitude_.alongItsAxes({1, 0, 0})), now(firstAttitude_.alongItsAxes({0, 1, 0}))};
    return observer;
}

PlacedShape Stage::place(int member, int shape, Row row, const Observer& observer) {
    Gauge& gauge = members_[member].shapes[shape];
    PlacedShape placed(experiment_.scene.shapes[shape].shape, gauge.read(row));
    const ShapeKind::Role role = placed.shape->kind->role;
    if (role == ShapeKind::Role::Tool) { // it lies on the view
        placed.points = heldTool_.first == shape ? heldTool_.second : placed.points;
        return placed;
    }
    if (role == ShapeKind::Role::Caption && placed.shape->amount &&
        std::abs(placed.amount) < 18 * epsilon * gauge.sizes()[ShapeModel::Amount])
        placed.amount = 0; // it is only the rounding of the terms that cancel
    constexpr int pieces = 120;
    for (int i = 1; role == ShapeKind::Role::Curve && i <= pieces; ++i)
        placed.points.push_back(vec3At(gauge.read(row, static_cast<double>(i) / pieces), ShapeModel::Points));
    for (Vec3& point : placed.points)
        point = observer.point(point) + members_[member].offset;
    placed.outer = {observer.direction(placed.outer.x), observer.direction(placed.outer.y)};
    placed.vector = observer.direction(placed.vector);
    return placed;
}

namespace {

void enclose(Bounds& bounds, const PlacedShape& placed, Vec3 origin) {
    for (const Vec3 point : placed.points)
        bounds.add(point - origin, placed.shape->kind->isRound ? placed.radius : 0);
    if (placed.shape->size)
        for (const Vec3 corner : cornersOf(placed.points[0], placed.size, placed.attitude()))
            bounds.add(corner - origin);
    if (placed.shape->vector && placed.shape->kind->hasKey("vector"))
        bounds.add(placed.points[0] + placed.vector - origin);
}

} // namespace

void Stage::measureRow(Row row, Bounds& anchors, std::vector<std::pair<Vec3, Vec3>>& forces,
                       std::vector<Arrow>& arrows) {
    const Observer observer = observerAt(row);
    const Vec3 followed = vec3At(camera_.read(row), SceneModel::Followed);
    const bool knowsTheStill = row.data() != experiment_.firstRow.data() && !experiment_.scene.camera.moves();
    for (int m = 0; m < std::ssize(members_); ++m) {
        for (int s = 0; s < std::ssize(members_[m].shapes); ++s) {
            const auto& [shape, probe] = experiment_.scene.shapes[s];
            if ((knowsTheStill && !probe.moves()) || shape.kind->role == ShapeKind::Role::Tool)
                continue;
            PlacedShape placed = place(m, s, row, observer);
            if (placed.shape->kind->hasKey("at") && placed.shape->kind->hasKey("to"))
                placed.points.resize(1); // an angle's other points are only directions
            if (placed.shape->kind->role == ShapeKind::Role::Body && m == 0)
                bodyPlaces_.add(placed.points[0]);
            for (const Vec3 point : placed.points)
                anchors.add(point - followed);
            enclose(bounds_, placed, followed);
        }
        for (int b = 0; b < std::ssize(members_[m].forces) && experiment_.project->scene.forces; ++b) {
            const std::span<const double> values = members_[m].forces[b].read(row);
            if (const Vec3 force = forceOf(values); std::isfinite(force.length())) {
                largestForce_ = std::max(largestForce_, force.length());
                forces.emplace_back(observer.point(vec3At(values, ForceModel::Point)) + members_[m].offset - followed,
                                    observer.direction(force));
            }
        }
        std::ranges::for_each(partForcesAt(members_[m], row), [&](const FreeBody::Force& force) {
            largestForce_ = std::max(largestForce_, force.vector.length());
            forces.emplace_back(observer.point({force.at.x, force.at.y}) + members_[m].offset - followed,
                                observer.direction({force.vector.x, force.vector.y}));
        });
        for (const Arrow& arrow : arrowsAt(m, row))
            arrows.push_back({arrow.kind, arrow.tail - followed, arrow.vector});
    }
}

void Stage::measure() {
    if (std::exchange(measuredTo_, run_->endTime()) == run_->endTime())
        return;
    std::size_t points = 1;
    for (int s = 0; s < std::ssize(experiment_.scene.shapes); ++s)
        points += members_.size() * (2 + place(0, s, experiment_.firstRow, {}).points.size());
    const int looks = std::clamp(static_cast<int>(12'000 / points), 12, 300);
    Bounds anchors;
    std::vector<std::pair<Vec3, Vec3>> forces;
    std::vector<Arrow> arrows;
    bounds_ = bodyPlaces_ = {};
    measureRow(experiment_.firstRow, anchors, forces, arrows);
    const int last = run_->rowCount() - 1;
    for (int look = 0; look <= std::min(looks, last) && last > 0; ++look)
        measureRow(run_->row(static_cast<int>(static_cast<std::int64_t>(look) * last / std::min(looks, last))), anchors,
                   forces, arrows);
    extent_ = bounds_.extent();
    scaleArrows(arrows);
    for (const Arrow& arrow : arrows)
        if (arrow.vector.length() <= longestArrows_.at(arrow.scale()))
            bounds_.add(arrow.tail + drawn(arrow));
    for (const auto& [point, force] : forces)
        bounds_.add(point + arrowFor(force));
    // For shapes of default size. A lone body at rest would otherwise fill the view.
    const double margin = (bounds_.size().length() > 0 ? 0.04 : 0.4) * extent_;
    bounds_.add(anchors.low, margin);
    bounds_.add(anchors.high, margin);
}

Bounds Stage::boundsAt(double time) {
    const Vec3 followed = vec3At(camera_.read(run_->stateAt(time)), SceneModel::Followed);
    return followed.isFinite() ? Bounds{bounds_.low + followed, bounds_.high + followed} : bounds_;
}

std::vector<Vec3> Stage::trail(int member, int shape, double time, double length) {
    const auto pointAt = [&](Row row) {
        return observerAt(row).point(vec3At(members_[member].shapes[shape].read(row), ShapeModel::Points)) +
               members_[member].offset;
    };
    const double from = std::max(time - length, run_->startTime());
    const int first = run_->rowAt(from) + 1;
    const int last = run_->rowAt(time);
    constexpr int mostPoints = 800;
    const int stride = 1 + (last - first) / mostPoints;
    const int pieces = std::clamp(200 / std::max(last - first, 1), 1, 6); // between two rows, where they are few
    std::vector<Vec3> points{pointAt(run_->stateAt(from))};
    double before = from;
    for (int r = first + (stride - first % stride) % stride; r <= last; r += stride) {
        const Row row = run_->row(r);
        for (int piece = 1; piece < pieces; ++piece)
            points.push_back(pointAt(run_->stateAt(before + (row[0] - before) * piece / pieces)));
        points.push_back(pointAt(row));
        before = row[0];
    }
    points.push_back(pointAt(run_->lastStateAt(time)));
    std::erase_if(points, [](Vec3 point) { return !point.isFinite(); }); // a member may have ended before the others
    return points;
}

std::shared_ptr<const MathBox> Stage::symbolFor(const QString& formula) {
    std::shared_ptr<const MathBox>& known = symbols_[formula];
    if (!known && !formula.isEmpty()) {
        const auto primes = formula.count('\'');
        const QString name = spelledOut(QString(formula).remove('\''));
        const Math math = name.contains('[') ? math::formula(Syntax::named(name)) : math::name(name);
        known = std::make_shared<const MathBox>(
            typesetter_.set(primes > 0 ? math::row({math, math::upright(QString(primes, u'′'))}) : math));
    }
    return known;
}

void Stage::addShape(Picture& picture, int member, int shape, const PlacedShape& placed, double time) {
    const ShapeKind& kind = *placed.shape->kind;
    const bool moves = experiment_.scene.shapes[shape].probe.moves();
    const bool isBody = kind.role == ShapeKind::Role::Body;
    const Theme& theme = picture.theme;
    const QColor color = placed.shape->color.isEmpty() || (member > 0 && isBody && moves)
                             ? defaultColor(kind.material, theme, theme.series(member), members_.size() > 1)
                             : theme.named(placed.shape->color);
    Sketch sketch(placed, extent_, time, experiment_.scene.lengthUnit);
    sketch.centre = bounds_.centre();
    if (kind.endsAtItsLike) {
        const std::vector<double> row = run_->lastStateAt(time);
        for (int other = 0; other < std::ssize(experiment_.scene.shapes); ++other)
            if (other != shape && experiment_.scene.shapes[other].shape.kind == &kind)
                sketch.neighbours.push_back(place(member, other, row, observerAt(row)));
    }
    kind.draw(sketch);
    const std::size_t first = picture.solids.size();
    addPrimitives(picture, std::move(sketch.primitives), color);
    for (Solid& solid : std::span(picture.solids).subspan(first)) {
        solid.shape = shape;
        solid.member = member;
        solid.isSubstantial = kind.role != ShapeKind::Role::Trail && !kind.hasKey("vector");
    }
    if (member == 0 && isBody && moves && first < picture.solids.size())
        picture.solids[first].body = shape;
    if (isBody && !moves && first < picture.solids.size() && picture.solids[first].form == Solid::Form::Box)
        picture.solids[first].order = Solid::Order::Farthest;
    for (Stroke& stroke : sketch.strokes)
        picture.strokes.push_back({std::move(stroke), color, shape});
    for (const Tag& tag : sketch.tags)
        (kind.hasKey("stop") && !placed.shape->amount ? picture.idleTools : picture.captions)
            .push_back({tag.at, tag.text, color, symbolFor(tag.symbol), tag.style, shape});
    for (int point = 0; kind.role == ShapeKind::Role::Tool && kind.hasKey("to") && point < std::ssize(placed.points);
         ++point)
        picture.handles.push_back({placed.points[point], shape, point});
}

void Stage::addShapes(Picture& picture, int member, Row row, bool onlyMoving) {
    const Observer observer = observerAt(row);
    for (int s = 0; s < std::ssize(experiment_.scene.shapes); ++s) {
        const auto& [shape, probe] = experiment_.scene.shapes[s];
        const bool isMark = shape.kind->isMark || (!shape.frame.isEmpty() && shape.text == shape.frame); // or a name
        if ((!probe.moves() && (onlyMoving || (member > 0 && members_[member].offset.length() == 0))) ||
            (isMark && member > 0))
            continue;
        PlacedShape placed = place(member, s, row, observer);
        if (shape.kind->role == ShapeKind::Role::Trail && placed.amount > 0)
            placed.points = trail(member, s, row[0], placed.amount);
        if (placed.isFinite())
            addShape(picture, member, s, placed, row[0]);
    }
}

std::vector<FreeBody::Force> Stage::partForcesAt(Member& member, Row row) const {
    std::vector<FreeBody::Force> forces;
    if (member.freeBodies && experiment_.project->scene.forces)
        for (const FreeBody& body : member.freeBodies->read(row))
            std::ranges::copy_if(body.forces, std::back_inserter(forces),
                                 [](const FreeBody::Force& force) { return force.vector.isFinite(); });
    return forces;
}

void Stage::addForces(Picture& picture, Member& member, Row row) {
    const Observer observer = observerAt(row);
    for (const FreeBody::Force& force :
         run_->rowCount() > 0 ? partForcesAt(member, run_->row(run_->rowAt(row[0]))) : std::vector<FreeBody::Force>()) {
        const Vec3 at = observer.point({force.at.x, force.at.y}) + member.offset;
        picture.strokes.push_back({Stroke{Stroke::Style::Arrow,
                                          {at, at + observer.direction(arrowFor({force.vector.x, force.vector.y}))},
                                          2.4},
                                   colorOf(force.kind, picture.theme)});
    }
    for (std::size_t b = 0; b < member.forces.size(); ++b) {
        const std::span<const double> values = member.forces[b].read(row);
        const Vec3 arrow = observer.direction(arrowFor(forceOf(values)));
        if (const Vec3 at = observer.point(vec3At(values, ForceModel::Point)) + member.offset;
            at.isFinite() && arrow.isFinite())
            picture.strokes.push_back(
                {Stroke{Stroke::Style::Arrow, {at, at + arrow}, 2.4},
                 picture.theme.named(experiment_.scene.forces[b].restraint < 0 ? "orange" : "purple")});
    }
}

void Stage::addFlashes(Picture& picture, double time) {
    const double lifetime = 0.25 * experiment_.speed;
    const std::vector<Event>& events = run_->events();
    const auto end = std::ranges::upper_bound(events, time, {}, &Event::time);
    const std::vector<ForceModel>& forces = experiment_.scene.forces;
    const std::vector<double> now = run_->stateAt(time);
    constexpr int mostFlashes = 2;
    for (auto event = end - std::min<std::ptrdiff_t>(mostFlashes, end - events.begin()); event != end; ++event) {
        const double age = (time - event->time) / lifetime;
        const auto force = std::ranges::find(forces, event->source, &ForceModel::restraint);
        if (event->kind != Event::Kind::Impact || age >= 1 ||
            (force == forces.end() && event->source != Event::betweenBodies))
            continue;
        Member& member = members_[event->member];
        const Row then = run_->around(*event).second;
        const Vec3 followedThen = vec3At(camera_.read(then), SceneModel::Followed);
        const Vec3 at =
            observerAt(then).point(force == forces.end()
                                       ? Vec3{event->at.x, event->at.y}
                                       : vec3At(member.forces[force - forces.begin()].read(then), ForceModel::Point)) +
            member.offset + vec3At(camera_.read(now), SceneModel::Followed) - followedThen;
        for (int ray = 0; ray < 8 && at.isFinite(); ++ray) {
            const Vec3 out = Vec3{extent_}.turned((ray + 0.5) * std::acos(-1) / 4) + Vec3{0, 0, 0.5 * extent_};
            picture.solids.push_back({Primitive{Solid::Form::Cone,
                                                {at + (0.015 + 0.035 * age) * out, at + (0.055 + 0.01 * age) * out},
                                                0.007 * extent_ * (1 - age)},
                                      picture.theme.named("orange")});
            picture.solids.back().isSubstantial = false;
        }
    }
}

Picture Stage::pictureAt(double time, const Theme& theme) {
    const std::vector<double> row = run_->lastStateAt(time);
    const SceneSettings& settings = experiment_.project->scene;
    Picture picture{theme};
    if (settings.strobe)
        addStrobe(picture, row[0]);
    for (int m = 0; m < std::ssize(members_); ++m) {
        addShapes(picture, m, row, false);
        if (settings.forces)
            addForces(picture, members_[m], row);
        if (members_.size() > 1)
            picture.legend.push_back({{}, "● " + localised(experiment_.memberLabel(m)), theme.series(m)});
    }
    if (settings.frames || featuresFrames_)
        addFrames(picture, row);
    if (settings.ellipsoid)
        addEllipsoids(picture, row);
    addArrows(picture, row);
    if (settings.centre)
        addCentreOfMass(picture, row);
    addFlashes(picture, row[0]);
    const Observer observer = observerAt(row);
    if (settings.grid)
        picture.surroundings = {boundsAt(time),
                                extent_,
                                observer.point({}),
                                Attitude{observer.direction(Vec3{1, 0, 0}), observer.direction(Vec3{0, 1, 0})},
                                (bodyPlaces_.size().z > 0.1 * extent_ || turnsInSpace_) &&
                                    !experiment_.scene.isSchematic,
                                !experiment_.scene.isSchematic,
                                experiment_.scene.lengthUnit};
    return picture;
}

Picture Stage::pictureOfPart(int body, double time, const Theme& theme) {
    const std::vector<double> row = run_->lastStateAt(time);
    Picture picture{theme};
    for (int s = 0; s < std::ssize(experiment_.scene.shapes); ++s)
        if (experiment_.scene.shapes[s].shape.body == body)
            addShape(picture, 0, s, place(0, s, row, {}), row[0]);
    return picture;
}

void Stage::addGhost(Picture& picture, double time, const Theme& theme, double extent) {
    const std::vector<double> row = run_->stateAt(time);
    extent_ = extent;
    Picture ghost{theme};
    for (int m = 0; m < std::ssize(members_) && time <= run_->endTime(); ++m)
        addShapes(ghost, m, row, true);
    for (Solid& solid : ghost.solids) {
        solid.color = mixed(solid.color, theme.backdrop, 0.72);
        solid.body = solid.shape = -1;
        solid.isSubstantial = false;
        solid.radius *= 0.97; // where the two runs agree, the ghost hides inside
        solid.size = 0.97 * solid.size;
    }
    picture.solids.insert(picture.solids.begin(), ghost.solids.begin(), ghost.solids.end());
}

} // namespace llab
