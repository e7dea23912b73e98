// The ruler, the protractor and the stopwatch are shapes of the file, so what the mouse does to them is an edit.
#include "core/project/edit.h"
#include "ui/model/edits.h"
#include "ui/scene/painted.h"
#include "ui/scene/scene_pane.h"

namespace llab {
namespace {

constexpr double grasp = 10; // pixels

} // namespace

std::optional<ScenePane::ToolDrag> ScenePane::toolAt(QPointF position) const {
    const Camera view = camera();
    std::optional<ToolDrag> tool;
    for (const InkedStroke& stroke : picture_.strokes) {
        QPolygonF outline;
        for (const Vec3 point : stroke.style == Stroke::Style::Plate ? stroke.points : std::vector<Vec3>())
            outline << view.project(point);
        if (outline.containsPoint(position, Qt::OddEvenFill))
            tool = {stroke.shape};
    }
    for (const Handle& handle : picture_.handles)
        if (QLineF(view.project(handle.at), position).length() < grasp)
            tool = {handle.shape, handle.point};
    for (const Handle& handle : picture_.handles)
        if (tool && handle.shape == tool->shape)
            tool->points.push_back(handle.at);
    return tool;
}

bool ScenePane::takeTool(QPointF position) {
    const auto watch = std::ranges::find(picture_.captions, Tag::Style::Corner, &Caption::style);
    if (watch != picture_.captions.end() && cornerBox(picture_, camera()).contains(position)) {
        pressStopwatch(watch->shape);
        return true;
    }
    tool_ = toolAt(position);
    return tool_.has_value();
}

void ScenePane::moveTool(ToolDrag& tool, QPointF from, QPointF to) {
    const Camera view = camera();
    const std::optional<Vec3> before = view.unproject(from, tool.points[0], view.facing());
    std::optional<Vec3> now = view.unproject(to, tool.points[0], view.facing());
    if (!before || !now || !stage_)
        return;
    if (tool.point < 0) {
        for (Vec3& point : tool.points)
            point = point + *now - *before;
    } else {
        for (const Solid& solid : picture_.solids) // to the centres of bodies, and the ends of rods
            for (const Vec3 point : {solid.points.front(), solid.points.back()})
                if (solid.shape >= 0 && solid.isSubstantial && solid.order != Solid::Order::Floor &&
                    solid.order != Solid::Order::Ceiling && QLineF(view.project(point), to).length() < grasp)
                    now = point;
        if (tool.point == 0 && tool.points.size() == 3) // a protractor's legs go with its centre
            for (Vec3& end : std::span(tool.points).subspan(1))
                end = end + *now - tool.points[0];
        tool.points[tool.point] = *now;
    }
    stage_->holdTool(tool.shape, tool.points);
    redraw();
}

void ScenePane::putToolDown(const ToolDrag& tool) {
    const QStringList keys = tool.points.size() == 3 ? QStringList{"at", "from", "to"} : QStringList{"from", "to"};
    const SceneModel& scene = session_.run()->experiment().scene;
    const int entry = scene.shapes.at(tool.shape).shape.entry;
    session_.document().edit(tr("Move a tool"), [&](QString text) {
        for (int i = 0; i < keys.size(); ++i)
            text = withValue(text, {"shapes", entry, keys[i]},
                             placeLiteral(drawnAttitude(scene.up).alongItsAxes(tool.points[i]), extent_));
        return without(text, {"shapes", entry, "frame"});
    });
}

void ScenePane::pressStopwatch(int shape) {
    const Shape& watch = session_.run()->experiment().scene.shapes[shape].shape;
    const KeyPath path{"shapes", watch.entry};
    session_.document().edit(tr("Press the stopwatch"), [&](const QString& text) {
        return watch.extra
                   ? without(without(text, path + "start"), path + "stop")
                   : withValue(text, path + (watch.amount ? "stop" : "start"), brief(session_.playback().time(), 9));
    });
}

void ScenePane::annotate(Stage& stage) {
    std::ranges::copy(picture_.hints, std::back_inserter(picture_.legend));
    std::ranges::copy(picture_.idleTools, std::back_inserter(picture_.captions));
    for (Caption& caption : picture_.captions) {
        if (caption.style != Tag::Style::Corner)
            continue;
        const Shape& watch = stage.run().experiment().scene.shapes[caption.shape].shape;
        caption.text +=
            '\n' + (watch.extra ? tr("Click to reset") : (watch.amount ? tr("Click to stop") : tr("Click to start")));
    }
    if (const Solid* solid = isHovering_ ? solidAt(mouse_, &Solid::shape) : nullptr;
        solid != nullptr &&
        stage.run().experiment().scene.shapes[solid->shape].shape.kind->role == ShapeKind::Role::Body) {
        picture_.card = stage.cardOf(solid->member, solid->shape, session_.playback().time());
        picture_.mouse = mouse_;
    }
}

} // namespace llab
