#include "ui/scene/stage.h"

#include "core/formula/names.h"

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

} // namespace

Stage::Stage(std::shared_ptr<const Trajectory> run)
    : run_(std::move(run)), experiment_(run_->experiment()), camera_(experiment_.scene.camera, experiment_.members, 0) {
    const Vec3 spread = vec3At(camera_.read(experiment_.firstRow), 3);
    for (int m = 0; m < std::ssize(experiment_.members); ++m) {
        Member member{.frames = Gauge(experiment_.scene.frames, experiment_.members, m), .offset = m * spread};
        for (const ShapeModel& shape : experiment_.scene.shapes)
            member.shapes.emplace_back(shape.probe, experiment_.members, m);
        for (const ForceModel& force : experiment_.scene.forces)
            member.forces.emplace_back(force.probe, experiment_.members, m);
        members_.push_back(std::move(member));
    }
    measure();
}

PlacedShape Stage::place(int member, int shape, Row row) {
    Gauge& gauge = members_[member].shapes[shape];
    PlacedShape placed(experiment_.scene.shapes[shape].shape, gauge.read(row), members_[member].offset);
    if (placed.shape->kind->role == ShapeKind::Role::Caption &&
        std::abs(placed.amount) < 18 * epsilon * gauge.sizes()[ShapeModel::Amount])
        placed.amount = 0; // it is only the rounding of the terms that cancel
    constexpr int pieces = 120;
    for (int i = 1; placed.shape->kind->role == ShapeKind::Role::Curve && i <= pieces; ++i)
        placed.points.push_back(vec3At(gauge.read(row, static_cast<double>(i) / pieces), ShapeModel::Points) +
                                members_[member].offset);
    return placed;
}

void Stage::measureRow(Row row, Bounds& anchors, std::vector<std::pair<Vec3, Vec3>>& forces) {
    const Vec3 followed = vec3At(camera_.read(row), 0);
    for (int m = 0; m < std::ssize(members_); ++m) {
        for (int s = 0; s < std::ssize(members_[m].shapes); ++s) {
            const PlacedShape placed = place(m, s, row);

            for (const Vec3 point : placed.points) {
                anchors.add(point - followed);
                bounds_.add(point - followed, placed.shape->kind->isRound ? placed.radius : 0);
            }
            if (placed.shape->size)
                for (const Vec3 corner : cornersOf(placed.points[0], placed.size, placed.angle))
                    bounds_.add(corner - followed);
            if (placed.shape->vector && placed.shape->kind->hasKey("vector"))
                bounds_.add(placed.points[0] + placed.vector - followed);
        }
        for (int b = 0; b < std::ssize(members_[m].forces) && experiment_.project->scene.forces; ++b) {
            const std::span<const double> values = members_[m].forces[b].read(row);
            if (const Vec3 force = forceOf(values); std::isfinite(force.length())) {
                largestForce_ = std::max(largestForce_, force.length());
                forces.emplace_back(vec3At(values, ForceModel::Point) + members_[m].offset - followed, force);
            }
        }
    }
}

void Stage::measure() {
    const auto shapes = static_cast<int>(members_.size() * experiment_.scene.shapes.size());
    const int looks = std::clamp(6000 / std::max(shapes, 1), 8, 300);
    Bounds anchors;
    std::vector<std::pair<Vec3, Vec3>> forces;
    bounds_ = {};
    measureRow(experiment_.firstRow, anchors, forces);
    const int last = run_->rowCount() - 1;
    for (int look = 0; look <= std::min(looks, last) && last > 0; ++look)
        measureRow(run_->row(static_cast<int>(static_cast<std::int64_t>(look) * last / std::min(looks, last))), anchors,
                   forces);
    extent_ = bounds_.extent();
    for (const auto& [point, force] : forces)
        bounds_.add(point + arrowFor(force));
    // For shapes of default size. A lone body at rest would otherwise fill the view.
    const double margin = (bounds_.size().length() > 0 ? 0.04 : 0.4) * extent_;
    bounds_.add(anchors.low, margin);
    bounds_.add(anchors.high, margin);
}

Bounds Stage::boundsAt(double time) {
    const Vec3 followed = vec3At(camera_.read(run_->stateAt(time)), 0);
    return followed.isFinite() ? Bounds{bounds_.low + followed, bounds_.high + followed} : bounds_;
}

std::vector<Vec3> Stage::trail(int member, int shape, double time, double length) {
    const auto pointAt = [&](Row row) {
        return vec3At(members_[member].shapes[shape].read(row), ShapeModel::Points) + members_[member].offset;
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
    points.push_back(pointAt(run_->stateAt(time)));
    return points;
}

void Stage::addShapes(Picture& picture, int member, Row row, const Theme& theme, bool onlyMoving) {
    for (int s = 0; s < std::ssize(experiment_.scene.shapes); ++s) {
        const auto& [shape, probe] = experiment_.scene.shapes[s];
        if (!probe.moves() && (onlyMoving || (member > 0 && members_[member].offset.length() == 0)))
            continue;
        PlacedShape placed = place(member, s, row);
        if (shape.kind->role == ShapeKind::Role::Trail && placed.amount > 0)
            placed.points = trail(member, s, row[0], placed.amount);
        if (!placed.isFinite())
            continue;
        const bool isBody = shape.kind->role == ShapeKind::Role::Body;
        const bool isTwinsBody = member > 0 && isBody && probe.moves();
        const QColor own = defaultColor(shape.kind->material, theme, theme.series(member), members_.size() > 1);
        const std::size_t first = picture.solids.size();
        addShape(picture, placed, shape.color.isEmpty() || isTwinsBody ? own : theme.named(shape.color), extent_);
        for (Solid& solid : std::span(picture.solids).subspan(first))
            solid.shape = s;
        if (member == 0 && isBody && probe.moves())
            picture.solids[first].body = s;
        if (isBody && !probe.moves() && picture.solids[first].form == Solid::Form::Box)
            picture.solids[first].order = Solid::Order::Farthest;
    }
}

void Stage::addFrames(Picture& picture, Member& member, Row row, const Theme& theme) const {
    const std::span<const double> poses = member.frames.read(row);
    const Vec3 inFront{0, 0, bounds_.size().z / 2}; // clear of the bodies, which would hide the axes
    for (std::size_t f = 0; f < experiment_.project->frames.size(); ++f) {
        const Vec3 origin = Vec3{poses[3 * f], poses[3 * f + 1]} + member.offset + inFront;
        if (!origin.isFinite())
            continue;
        const Vec3 x = Vec3{0.06 * extent_}.turned(poses[3 * f + 2]);
        addArrow(picture, origin, x, 0.0025 * extent_, theme.named("red"));
        addArrow(picture, origin, {-x.y, x.x}, 0.0025 * extent_, theme.named("green"));
        picture.captions.push_back(
            {origin - Vec3{0, 0.025 * extent_}, displayed(experiment_.project->frames[f].name), theme.ink});
    }
}

void Stage::addForces(Picture& picture, Member& member, Row row, const Theme& theme) const {
    for (std::size_t b = 0; b < member.forces.size(); ++b) {
        const std::span<const double> values = member.forces[b].read(row);
        const Vec3 arrow = arrowFor(forceOf(values));
        if (const Vec3 at = vec3At(values, ForceModel::Point) + member.offset; at.isFinite() && arrow.isFinite())
            addArrow(picture, at, arrow, 0.006 * extent_,
                     theme.named(experiment_.scene.forces[b].restraint < 0 ? "orange" : "purple"));
    }
}

void Stage::addFlashes(Picture& picture, double time, const Theme& theme) {
    const double lifetime = 0.25 * experiment_.speed;
    const std::vector<Event>& events = run_->events();
    const auto end = std::ranges::upper_bound(events, time, {}, &Event::time);
    const std::vector<ForceModel>& forces = experiment_.scene.forces;
    const std::vector<double> now = run_->stateAt(time);
    constexpr int mostFlashes = 6;
    for (auto event = end - std::min<std::ptrdiff_t>(mostFlashes, end - events.begin()); event != end; ++event) {
        const double age = (time - event->time) / lifetime;
        const auto force = std::ranges::find(forces, event->source, &ForceModel::restraint);
        if (event->kind != Event::Kind::Impact || age >= 1 || force == forces.end())
            continue;
        Member& member = members_[event->member];
        const Row then = run_->around(*event).second;
        const Vec3 followedThen = vec3At(camera_.read(then), 0);
        const Vec3 at = vec3At(member.forces[force - forces.begin()].read(then), ForceModel::Point) + member.offset +
                        vec3At(camera_.read(now), 0) - followedThen;
        for (int ray = 0; ray < 8 && at.isFinite(); ++ray) {
            const Vec3 out = Vec3{extent_}.turned((ray + 0.5) * std::acos(-1) / 4) + Vec3{0, 0, 0.5 * extent_};
            picture.solids.push_back({{Solid::Form::Cone,
                                       {at + (0.015 + 0.035 * age) * out, at + (0.055 + 0.01 * age) * out},
                                       0.007 * extent_ * (1 - age)},
                                      theme.named("orange")});
        }
    }
}

Picture Stage::pictureAt(double time, const Theme& theme) {
    const std::vector<double> row = run_->lastStateAt(time);
    Picture picture{.backdrop = theme.backdrop};
    for (int m = 0; m < std::ssize(members_); ++m) {
        addShapes(picture, m, row, theme, false);
        if (experiment_.project->scene.frames && m == 0)
            addFrames(picture, members_[m], row, theme);
        if (experiment_.project->scene.forces)
            addForces(picture, members_[m], row, theme);
        if (members_.size() > 1)
            picture.legend.push_back({{}, "● " + experiment_.memberLabel(m), theme.series(m)});
    }
    addFlashes(picture, row[0], theme);
    return picture;
}

void Stage::addGhost(Picture& picture, double time, const Theme& theme, double extent) {
    const std::vector<double> row = run_->stateAt(time);
    extent_ = extent;
    Picture ghost;
    for (int m = 0; m < std::ssize(members_) && time <= run_->endTime(); ++m)
        addShapes(ghost, m, row, theme, true);
    for (Solid& solid : ghost.solids) {
        solid.color = mixed(solid.color, theme.backdrop, 0.72);
        solid.body = solid.shape = -1;
        solid.radius *= 0.97; // where the two runs agree, the ghost hides inside
        solid.size = 0.97 * solid.size;
    }
    picture.solids.insert(picture.solids.begin(), ghost.solids.begin(), ghost.solids.end());
}

} // namespace llab
