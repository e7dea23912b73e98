#include "ui/canvas/canvas.h"

#include "core/drawing/clipboard.h"

#include <QApplication>
#include <QMouseEvent>

namespace llab {

std::optional<drawing::Handle> Canvas::handleAt(QPointF pixel) const {
    const drawing::Draft& draft = board_.draft();
    std::optional<drawing::Handle> nearest;
    double reach = 7; // pixels
    for (const KeyPath& part : board_.selection().size() == 1 ? board_.selection() : drawing::Selection()) {
        for (const drawing::Handle& handle : handlesOf(draft, part, view_.aim())) {
            const double distance = QLineF(view_.pixelOf(handle.at), pixel).length() -
                                    (handle.kind == drawing::Handle::Kind::Velocity ? 5 : 0);
            if (distance < reach)
                std::tie(nearest, reach) = std::pair(handle, distance);
        }
    }
    return nearest ? nearest : mountAt(draft, view_.pointAt(pixel), view_.aim());
}

const DimensionLabel* Canvas::labelAt(QPointF pixel) const {
    const auto found =
        std::ranges::find_if(labels_, [pixel](const DimensionLabel& label) { return label.box.contains(pixel); });
    return found != labels_.end() ? &*found : nullptr;
}

void Canvas::pressToSelect(bool adds) {
    using enum Press::Does;
    const drawing::Draft& draft = board_.draft();
    const std::optional<drawing::Handle> handle = isAtStart() && !adds ? handleAt(mouse_) : std::nullopt;
    // The end of a rope lies on a body, whose menu is the one wanted.
    if (handle && (press_->button != Qt::RightButton || handle->kind != drawing::Handle::Kind::End)) {
        press_->does = Handle;
        press_->handle = *handle;
        return;
    }
    if (isAtStart() && !adds && labelAt(mouse_) != nullptr)
        return;
    const KeyPath part = (isAtStart() ? draft : posed(draft, *board_.run(), board_.session().playback().time()))
                             .partUnder(view_.pointAt(mouse_), view_.aim().reach);
    drawing::Selection parts = board_.selection();
    if (adds && !part.empty() && std::erase(parts, part) == 0)
        parts.push_back(part);
    if (!adds && !board_.isSelected(part))
        parts = part.empty() ? drawing::Selection() : drawing::Selection{part};
    board_.select(parts);
    if (press_ && isAtStart())
        press_->does = part.empty() ? Box : (adds ? Nothing : Move);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    using enum Press::Does;
    if (press_)
        return;
    setFocus(); // which ends any typing, and so may change the draft
    mouse_ = event->position();
    keys_ = event->modifiers();
    isHovered_ = true;
    isFitted_ = false;
    notice_.clear();
    press_ = Press{Nothing, event->button(), mouse_, false, board_.sharedDraft()};
    if (event->button() != Qt::LeftButton)
        press_->does = Pan;
    else if (adjustsPicture_)
        press_->does = Picture;
    else if (board_.tool() != nullptr)
        press_->does = Draw;
    else
        pressToSelect(keys_.testFlag(Qt::ShiftModifier));
    update();
}

void Canvas::showTentative(const std::function<QString()>& text, const drawing::Draft& before) {
    try {
        if (const QString after = text(); !tentative_ || tentative_->text != after)
            tentative_.emplace(after, &before);
    } catch (const Fault& fault) {
        tentative_.reset();
        if (board_.tool() == nullptr)
            notice_ = fault.diagnostic().message;
    }
}

drawing::Gesture Canvas::gestureTo(Vec2 point) const {
    drawing::Gesture gesture{points_, rope_ ? rope_->via(point) : std::vector<drawing::Node>(),
                             view_.aim(!keys_.testFlag(Qt::ControlModifier))};
    gesture.points.push_back(point);
    return gesture;
}

void Canvas::hoverWithTool() {
    using enum drawing::Tool::Takes;
    const drawing::Tool& tool = *board_.tool();
    const Vec2 point = view_.pointAt(mouse_);
    if (press_ && press_->isDrag && points_.empty() && tool.takes != Click)
        points_.push_back(view_.pointAt(press_->at));
    if (tool.takes == Course && !rope_ && !points_.empty())
        rope_.emplace(board_.draft(), points_[0], view_.aim());
    if (rope_)
        rope_->leadTo(point);
    if (!board_.draft().isReadable || (points_.empty() && tool.takes > ClickOrDrag))
        tentative_.reset();
    else
        showTentative([&] { return drawn(board_.draft(), tool, gestureTo(point)); }, board_.draft());
}

void Canvas::drag() {
    const drawing::Draft& draft = *press_->draft;
    const drawing::Aim aim = view_.aim(!keys_.testFlag(Qt::ControlModifier));
    const Vec2 grip = view_.pointAt(press_->at);
    const Vec2 point = view_.pointAt(mouse_);
    if (!draft.isReadable)
        return;
    showTentative(
        [&] {
            return press_->does == Press::Does::Move
                       ? withPartsMoved(draft, board_.selection(), grip, point, aim)
                       : withHandleAt(draft, press_->handle, press_->handle.at + point - grip, aim);
        },
        draft);
    constexpr int pause = 120; // ms for which the hand rests, before the run follows
    commitTimer_.start(pause);
}

void Canvas::commitDrag() {
    commitTimer_.stop();
    if (!press_ || !tentative_)
        return;
    if (press_->gesture == Document::Gesture::None)
        press_->gesture = board_.session().document().newGesture();
    board_.apply(
        press_->does == Press::Does::Move ? tr("Move") : tr("Drag a handle"),
        [text = tentative_->text](const drawing::Draft&) { return text; }, press_->gesture);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    using enum Press::Does;
    const QPointF before = std::exchange(mouse_, event->position());
    keys_ = event->modifiers();
    isHovered_ = true;
    if (press_ && (mouse_ - press_->at).manhattanLength() > 5)
        press_->isDrag = true;
    const Press::Does does = press_ && press_->isDrag ? press_->does : Nothing;
    if (does == Pan)
        view_.centre = view_.centre + view_.pointAt(before) - view_.pointAt(mouse_);
    else if (does == Picture)
        pictureCentre_ = pictureCentre_ + view_.pointAt(mouse_) - view_.pointAt(before);
    else if (does == Move || does == Handle)
        drag();
    else if (board_.tool() != nullptr)
        hoverWithTool();
    else if (!press_)
        setCursor(isAtStart() && handleAt(mouse_)
                      ? Qt::PointingHandCursor
                      : (isAtStart() && labelAt(mouse_) != nullptr ? Qt::IBeamCursor : Qt::ArrowCursor));
    showHint();
}

void Canvas::finishTool(const drawing::Gesture& gesture) {
    const drawing::Tool& tool = *board_.tool();
    const std::shared_ptr<const drawing::Draft> before = board_.sharedDraft();
    cancel();
    if (!board_.apply(tr("Draw: %1").arg(tool.title()),
                      [&](const drawing::Draft& draft) { return drawn(draft, tool, gesture); }))
        return;
    if (!keys_.testFlag(Qt::ShiftModifier))
        board_.setTool(nullptr);
    const drawing::Draft& after = board_.draft();
    for (const drawing::Body& body : after.bodies)
        if (before->bodyAt(body.path) < 0)
            return board_.select({body.path});
    for (const drawing::Link& link : after.links)
        if (before->linkAt(link.path) < 0)
            return board_.select({link.path});
}

void Canvas::releaseWithTool(bool wasDrag) {
    using enum drawing::Tool::Takes;
    const drawing::Tool::Takes takes = board_.tool()->takes;
    const Vec2 point = view_.pointAt(mouse_);
    const bool closes = points_.size() > 2 && (point - points_[0]).length() < view_.aim().reach;
    if (takes == Corners && closes)
        return finishTool({points_, {}, view_.aim()});
    if (takes == Course && rope_ && rope_->passes(point, wasDrag))
        return hoverWithTool();
    const std::size_t needed = takes <= ClickOrDrag ? 1 : (takes == ThreePoints ? 3 : 2);
    if (takes != Corners && points_.size() + 1 >= needed)
        return finishTool(gestureTo(point));
    points_.push_back(point);
    hoverWithTool();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    using enum Press::Does;
    if (!press_ || event->button() != press_->button)
        return;
    if (event->position() != mouse_)
        mouseMoveEvent(event);
    keys_ = event->modifiers();
    if (press_->does == Move || press_->does == Handle)
        commitDrag();
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press)
        return;
    if (press->does == Draw)
        releaseWithTool(press->isDrag);
    else if (board_.tool() == nullptr)
        tentative_.reset();
    const KeyPath under = board_.draft().partUnder(view_.pointAt(mouse_), view_.aim().reach);
    if (press->does == Box && press->isDrag) {
        drawing::Selection parts = board_.selection();
        for (const KeyPath& part : partsWithin(board_.draft(), view_.pointAt(press->at), view_.pointAt(mouse_)))
            if (!board_.isSelected(part))
                parts.push_back(part);
        board_.select(parts);
    } else if (press->isDrag || press->does == Draw) {
        showHint();
    } else if (press->button == Qt::RightButton && board_.tool() != nullptr) {
        board_.setTool(nullptr);
    } else if (press->button == Qt::RightButton) {
        labels_.clear();
        press_ = press;
        pressToSelect(false);
        press_.reset();
        emit menuWanted(event->globalPosition().toPoint());
    } else if (press->does == Handle && press->handle.kind == drawing::Handle::Kind::End) {
        const int body = board_.draft().bodyAt(under);
        board_.select({body >= 0 && board_.draft().bodies[body].hasMass ? under : press->handle.part});
    } else if (press->does == Move && !under.empty()) {
        board_.select({under});
    } else if (const DimensionLabel* label = press->does == Nothing && press->button == Qt::LeftButton && isAtStart() &&
                                                     !keys_.testFlag(Qt::ShiftModifier)
                                                 ? labelAt(mouse_)
                                                 : nullptr) {
        typeOver(*label);
    }
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const drawing::Tool* tool = board_.tool();
    if (tool != nullptr && tool->takes == drawing::Tool::Takes::Corners && points_.size() > 2)
        finishTool({points_, {}, view_.aim()});
    else if (tool == nullptr && !edited_ && board_.selection().empty())
        fitAll();
    else if (!edited_ && (tool == nullptr || (event->position() - mouse_).manhattanLength() > 5))
        mousePressEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(1.0015, event->angleDelta().y());
    if (press_ || edited_)
        return;
    isFitted_ = false;
    if (adjustsPicture_) {
        const Vec2 held = view_.pointAt(event->position());
        pictureWidth_ *= std::sqrt(factor);
        pictureCentre_ = held + std::sqrt(factor) * (pictureCentre_ - held);
    } else {
        view_.zoom(factor, event->position());
    }
    update();
}

} // namespace llab
