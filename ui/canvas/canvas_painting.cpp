#include "core/drawing/inquiries.h"
#include "ui/canvas/canvas.h"

#include <QPainter>
#include <QRegularExpression>

namespace llab {
namespace {

/// That at its place, and those that its message names.
drawing::Selection partsConcerned(const drawing::Draft& draft, const Diagnostic& problem) {
    drawing::Selection parts;
    const auto take = [&](const drawing::Part& part) {
        const QRegularExpression named(R"((?<!\w))" + QRegularExpression::escape(part.name) + R"((?!\w))");
        if (isWithin(problem.place, part.path))
            parts.insert(parts.begin(), part.path);
        else if (problem.message.contains(named))
            parts.push_back(part.path);
    };
    std::ranges::for_each(draft.bodies, take);
    std::ranges::for_each(draft.links, take);
    return parts;
}

void paintFootnote(QPainter& painter, const QRect& sheet, const Theme& theme, const QString& text) {
    if (text.isEmpty())
        return;
    const QRect room = painter.boundingRect(sheet.adjusted(8, 0, -8, -3), Qt::AlignBottom | Qt::TextWordWrap, text);
    painter.fillRect(room.adjusted(-8, -2, sheet.width(), 3), theme.paper);
    painter.setPen(theme.alarm(Severity::Warning));
    painter.drawText(room, Qt::TextWordWrap, text);
}

} // namespace

void Canvas::paintPreview(QPainter& painter, DraftPainter& parts, const Theme& theme) {
    const drawing::Draft& draft = board_.draft();
    for (int b = 0; b < std::ssize(draft.bodies); ++b) {
        const bool traces = isTraced(draft, draft.bodies[b].name);
        painter.setPen(QPen(mixed(parts.colorOf(draft, b), theme.paper, traces ? 0.15 : 0.6), traces ? 2 : 1.2));
        painter.drawPolyline(view_.pixelsOf(preview_.paths.value(draft.bodies[b].name)));
    }
    for (const double time : preview_.instants)
        parts.paintGhost(posed(draft, *board_.run(), time));
}

void Canvas::paintGesture(QPainter& painter, const Theme& theme) {
    const QColor accent = theme.named("blue");
    painter.setPen(QPen(accent, 1.2, Qt::DashLine));
    painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), 30));
    if (press_ && press_->does == Press::Does::Box && press_->isDrag)
        painter.drawRect(QRectF(press_->at, mouse_).normalized());
    if (board_.tool() == nullptr || !isHovered_)
        return;
    if (!tentative_ && !points_.empty())
        painter.drawPolyline(view_.pixelsOf(points_) << mouse_);
    if (board_.tool()->takes <= drawing::Tool::Takes::ClickOrDrag)
        return;
    const drawing::Draft& draft = board_.draft();
    const drawing::Anchor anchor =
        anchorAt(draft, view_.pointAt(mouse_), view_.aim(!keys_.testFlag(Qt::ControlModifier)));
    painter.setPen(QPen(accent, 1.6));
    painter.drawEllipse(view_.pixelOf(draft.placeOf(anchor.node)), 5, 5);
}

void Canvas::paintProblems(QPainter& painter, const Theme& theme, const std::vector<Diagnostic>& problems) {
    const drawing::Draft& draft = shownDraft();
    double top = 42;
    for (const Diagnostic& problem : problems) {
        const drawing::Selection parts = partsConcerned(draft, problem);
        const QString thing =
            draft.isReadable ? thingAt(draft.root, problem.place) : tr("Line %1").arg(problem.place.line);
        const bool isNamed = parts.empty() ? thing.isEmpty() : problem.message.contains(draft.partAt(parts[0])->name);
        const QString text = ((isNamed ? QString() : thing + ": ") + problem.message).left(320);
        const QColor color = theme.alarm(problem.severity);
        const QRectF room =
            painter.boundingRect(QRectF(18, top + 5, std::min(width() - 36, 430), 200), Qt::TextWordWrap, text);
        const QRectF box = room.adjusted(-7, -4, 7, 4);
        painter.setPen(QPen(color, 1));
        if (const int body = parts.empty() ? -1 : draft.bodyAt(parts[0]); !parts.empty())
            painter.drawLine(QPointF(box.center().x(), box.bottom()),
                             view_.pixelOf(body >= 0
                                               ? draft.bodies[body].centre()
                                               : draft.placeOf(draft.links[draft.linkAt(parts[0])].nodes.back())));
        painter.setBrush(mixed(theme.paper, color, 0.1));
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(theme.ink);
        painter.drawText(room, Qt::TextWordWrap, text);
        top = box.bottom() + 4;
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(*this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    DraftPainter parts(painter, view_, theme);
    parts.paintGrid();
    if (hasPicture()) {
        const Vec2 half = 0.5 * pictureWidth_ * Vec2{1, -1.0 * picture_.height() / std::max(picture_.width(), 1)};
        painter.setOpacity(adjustsPicture_ ? 0.7 : 0.4);
        painter.drawImage(QRectF(view_.pixelOf(pictureCentre_ - half), view_.pixelOf(pictureCentre_ + half)), picture_);
        painter.setOpacity(1);
    }

    const bool isStill = isAtStart();
    const drawing::Draft moving =
        isStill ? drawing::Draft() : posed(board_.draft(), *board_.run(), board_.session().playback().time());
    const drawing::Draft& draft = isStill ? shownDraft() : moving;
    const bool isOnTrial = tentative_ && tentative_->text != board_.draft().text;
    std::vector<Diagnostic> problems =
        isOnTrial && board_.tool() == nullptr ? std::vector<Diagnostic>() : board_.session().currentProblems();
    // What the run meets on its way, such as a rope that runs out, is nothing to mend in the drawing.
    const auto isLate = [run = board_.run()](const Diagnostic& problem) {
        return run && problem.severity == Severity::Warning &&
               std::ranges::count(run->experiment().warnings, problem.message, &Diagnostic::message) == 0;
    };
    QStringList footnotes;
    for (const Diagnostic& problem : problems)
        if (isLate(problem))
            footnotes << problem.message;
    std::erase_if(problems, isLate);
    if (!notice_.isEmpty())
        problems.insert(problems.begin(), {.message = notice_});
    problems.resize(std::min<std::size_t>(problems.size(), 2));
    if (board_.run() && !isOnTrial)
        paintPreview(painter, parts, theme);
    parts.paintParts(draft);
    for (const Diagnostic& problem : problems)
        for (const KeyPath& part : partsConcerned(draft, problem))
            parts.paintHalo(draft, part, theme.alarm(problem.severity));
    const drawing::Selection selection = board_.tool() == nullptr ? board_.selection() : drawing::Selection();
    for (const KeyPath& part : selection)
        parts.paintHalo(draft, part, theme.named("sky"));
    parts.paintLegend(isStill && !draft.gravity.isEmpty());
    labels_.clear();
    if (isStill) {
        parts.paintVelocities(draft);
        // What is being drawn shows its measures.
        const bool isNew =
            board_.tool() != nullptr && !points_.empty() && draft.bodies.size() > board_.draft().bodies.size();
        labels_ = paintDimensions(painter, view_, theme, draft,
                                  isNew ? drawing::Selection{draft.bodies.back().path} : selection);
        for (const drawing::Handle& handle :
             selection.size() == 1 ? handlesOf(draft, selection[0], view_.aim()) : std::vector<drawing::Handle>())
            parts.paintHandle(handle, draft);
    }
    paintFootnote(painter, rect(), theme, footnotes.mid(0, 2).join('\n'));
    paintGesture(painter, theme);
    paintProblems(painter, theme, problems);
}

} // namespace llab
