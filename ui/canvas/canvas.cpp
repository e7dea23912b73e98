#include "ui/canvas/canvas.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace llab {

Canvas::Canvas(Board& board, QWidget* parent) : QWidget(parent), board_(board), editor_(new QLineEdit(this)) {
    setAccessibleName(tr("Drawing"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu); // the right button also pans, so its release decides
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    editor_->setObjectName("dimension");
    editor_->hide();
    editor_->installEventFilter(this);
    connect(editor_, &QLineEdit::editingFinished, this, [this] {
        const std::optional<drawing::Dimension> dimension = std::exchange(edited_, std::nullopt);
        if (editor_->hasFocus())
            setFocus();
        editor_->hide();
        if (dimension && editor_->isModified())
            board_.type(*dimension, editor_->text());
        showHint();
    });
    commitTimer_.setSingleShot(true);
    connect(&commitTimer_, &QTimer::timeout, this, &Canvas::commitDrag);

    Session& session = board.session();
    connect(&board, &Board::openChanged, this, [this] {
        cancel();
        fitAll();
        followRun();
    });
    connect(&session.document(), &Document::replaced, this, [this] { setPicture({}); });
    connect(&board, &Board::draftChanged, this, [this] {
        // Unless it is the drag's own, the change takes the ground from under a gesture.
        if (!press_ || press_->gesture == Document::Gesture::None ||
            board_.session().document().lastGesture() != press_->gesture)
            cancel();
        const int body = board_.selection().size() == 1 ? board_.draft().bodyAt(board_.selection()[0]) : -1;
        if (!press_ && body >= 0 && board_.draft().bodies[body].hasMass &&
            !rect().contains(view_.pixelOf(board_.draft().bodies[body].centre()).toPoint()))
            fitAll(); // a typed number has sent it out of sight
        update();
    });
    connect(&board, &Board::toolChanged, this, [this] {
        cancel();
        setCursor(board_.tool() != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
    });
    connect(&board, &Board::selectionChanged, this, &Canvas::showHint);
    connect(&board, &Board::noticed, this, [this](const QString& message) {
        notice_ = message;
        update();
    });
    connect(&session, &Session::rowsAdded, this, &Canvas::followRun);
    connect(&session, &Session::statusChanged, this, qOverload<>(&QWidget::update));
    connect(&session.playback(), &Playback::timeChanged, this, &Canvas::showHint);
}

void Canvas::followRun() {
    preview_ = board_.isOpen() && board_.run() ? MotionPreview(*board_.run()) : MotionPreview();
    update();
}

std::optional<Vec2> Canvas::pointer() const {
    return isHovered_ ? std::optional(view_.pointAt(mouse_)) : std::nullopt;
}

void Canvas::fitAll() {
    view_.size = size();
    view_.fit(board_.draft());
    isFitted_ = true;
    update();
}

void Canvas::zoomBy(double factor) {
    isFitted_ = false;
    view_.zoom(factor, rect().center());
    update();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    const Vec2 foot = view_.pointAt({view_.size.width() / 2, view_.size.height()});
    const bool showedAll = view_.showsAllOf(board_.draft());
    view_.size = size();
    view_.centre = view_.centre + foot - view_.pointAt({width() / 2.0, 1.0 * height()}); // the floor stays in sight
    if ((isFitted_ || (showedAll && !view_.showsAllOf(board_.draft()))) && board_.isOpen())
        fitAll();
}

void Canvas::setPicture(const QImage& picture) {
    constexpr int largest = 2000; // pixels; a phone's photograph would slow each frame
    picture_ = std::max(picture.width(), picture.height()) > largest
                   ? picture.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                   : picture;
    pictureCentre_ = view_.centre;
    pictureWidth_ = 0.8 * picture_.size().scaled(size(), Qt::KeepAspectRatio).width() / view_.scale;
    adjustPicture(hasPicture());
}

void Canvas::adjustPicture(bool adjusts) {
    if (adjusts)
        board_.setTool(nullptr);
    adjustsPicture_ = adjusts && hasPicture();
    showHint();
}

QString Canvas::hint() const {
    if (adjustsPicture_)
        return tr("Drag the picture, and scale it with the wheel. Then choose a tool, or press Esc.");
    if (edited_)
        return tr("Type a number, or a name to make it a symbol. Then press Enter.");
    if (const drawing::Tool* tool = board_.tool())
        return tool->hint(points_.size());
    if (!isAtStart())
        return tr("Space plays and pauses. Rewind to go on drawing.");
    if (const std::optional<drawing::Handle> handle = isHovered_ ? handleAt(mouse_) : std::nullopt)
        return handle->hint();
    if (isHovered_ && labelAt(mouse_) != nullptr)
        return tr("Click the number to type another.");
    if (std::ranges::none_of(board_.draft().bodies, &drawing::Body::hasMass))
        return tr("Choose a piece or a body from the palette, and click here to put it down.");
    if (board_.selection().size() == 2)
        return tr("For two bodies, click μ to set their friction.");
    return board_.selection().empty()
               ? tr("Space plays. Click a part to change it, and right-click it to ask about it.")
               : tr("Drag it or its handles, or click a number. Right-click to plot or find something.");
}

void Canvas::showHint() {
    if (!board_.isOpen())
        return;
    emit hintChanged(hint());
    update();
}

bool Canvas::cancel() {
    const bool wasBusy = press_ || !points_.empty() || adjustsPicture_ || edited_;
    commitTimer_.stop();
    press_.reset();
    points_.clear();
    rope_.reset();
    tentative_.reset();
    edited_.reset();
    if (editor_->hasFocus())
        setFocus();
    editor_->hide();
    adjustsPicture_ = false;
    notice_.clear();
    showHint();
    return wasBusy;
}

void Canvas::typeOver(const DimensionLabel& label) {
    const drawing::Dimension& dimension = label.dimension;
    edited_ = dimension;
    const bool isPlain = !dimension.symbol(board_.draft()).isEmpty() ||
                         !dimension.formula.contains(QRegularExpression(R"((?!deg)\b[^\W\d])"));
    editor_->setText(isPlain ? dimension.valueText() : dimension.formula);
    editor_->setAccessibleName(dimension.label);
    QRect box({}, QSize(std::max(qRound(label.box.width()), 90), editor_->sizeHint().height()));
    box.moveCenter(label.box.center().toPoint());
    box.moveTo(std::clamp(box.left(), 0, std::max(width() - box.width(), 0)), std::max(box.top(), 0));
    editor_->setGeometry(box);
    editor_->selectAll();
    editor_->show();
    editor_->setFocus();
    showHint();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (press_ || adjustsPicture_ || board_.tool() != nullptr))
        event->accept(); // before it would stop the run
    if (event->type() == QEvent::Leave) {
        isHovered_ = false;
        if (!press_ && points_.empty())
            tentative_.reset();
        update();
    }
    return QWidget::event(event);
}

bool Canvas::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        cancel();
    return true;
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const QHash<int, Vec2> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const drawing::Aim aim = view_.aim();
    if (event->key() == Qt::Key_Escape) {
        if (const std::optional<Press> press = press_; press && press->gesture != Document::Gesture::None)
            board_.apply(
                {}, [&](const drawing::Draft&) { return press->draft->text; }, press->gesture);
        const bool wasBusy = cancel();
        if (board_.tool() == nullptr && !wasBusy && board_.selection().empty())
            event->ignore();
        if (board_.tool() == nullptr && !wasBusy)
            board_.select({});
        board_.setTool(nullptr);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && board_.tool() != nullptr) {
        if (!points_.empty() || board_.tool()->takes <= drawing::Tool::Takes::ClickOrDrag)
            finishTool(board_.tool()->takes == drawing::Tool::Takes::Corners
                           ? drawing::Gesture{points_, {}, aim}
                           : gestureTo(pointer().value_or(view_.centre)));
    } else if (ways.contains(event->key()) && board_.selection().empty()) {
        isFitted_ = false;
        view_.centre = view_.centre + 5 * aim.grain * ways[event->key()];
        update();
    } else if (ways.contains(event->key())) {
        board_.apply(tr("Move"), [&](const drawing::Draft& draft) {
            return withPartsNudged(draft, board_.selection(), ways[event->key()], aim);
        });
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace llab
