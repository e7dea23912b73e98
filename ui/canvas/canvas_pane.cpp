#include "ui/canvas/canvas_pane.h"

#include "core/drawing/clipboard.h"
#include "core/drawing/inquiries.h"
#include "core/experiment/freedom.h"
#include "ui/canvas/inquiry_menu.h"
#include "ui/canvas/palette.h"
#include "ui/canvas/tour.h"
#include "ui/model/edits.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QImageReader>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QtConcurrentRun>

namespace llab {

CanvasPane::CanvasPane(Board& board, QMenu& menu)
    : board_(board), canvas_(new Canvas(board)), freedom_(new QLabel), toggle_(menu.addAction(tr("Drawing &Canvas"))) {
    auto* hint = new QLabel;
    hint->setObjectName("canvasHint");
    hint->setTextFormat(Qt::PlainText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hint->setMargin(4);
    freedom_->setObjectName("freedom");
    freedom_->setParent(canvas_);
    freedom_->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* corner = new QGridLayout(canvas_);
    corner->setContentsMargins(0, 12, 0, 0);
    corner->addWidget(freedom_, 0, 0, Qt::AlignTop | Qt::AlignHCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Tour(board));
    layout->addWidget(hint);
    layout->addWidget(canvas_, 1);
    setFocusProxy(canvas_);
    canvas_->installEventFilter(this);

    toggle_->setObjectName("canvas");
    toggle_->setIconText(tr("Drawing"));
    toggle_->setToolTip(tr("Change between the drawing and the scene in 3D"));
    toggle_->setCheckable(true);
    toggle_->setShortcut(Qt::Key_F4);
    connect(toggle_, &QAction::triggered, &board, &Board::setOpen);
    connect(&board, &Board::openChanged, toggle_, &QAction::setChecked);
    menu.addSeparator();
    addToolMenus(menu, board);
    menu.addSeparator();
    addEditing(menu);
    menu.addSeparator();
    start_ = addCommand(menu, "startFromHere", tr("Start from &Here"), {}, [this] { startFromHere(); });
    addPictureCommands(menu);

    Session& session = board.session();
    connect(canvas_, &Canvas::hintChanged, hint, [hint](const QString& text) {
        hint->setText(text);
        hint->setToolTip(text);
    });
    connect(canvas_, &Canvas::menuWanted, this, [this](QPoint at) {
        auto* popup = new QMenu(this);
        popup->setAttribute(Qt::WA_DeleteOnClose);
        fillPartMenu(*popup);
        popup->popup(at);
    });
    connect(&board, &Board::toolChanged, this, [this] {
        if (board_.tool() != nullptr)
            canvas_->setFocus();
    });
    connect(&board, &Board::selectionChanged, this, &CanvasPane::enableCommands);
    connect(&board, &Board::openChanged, this, &CanvasPane::enableCommands);
    connect(&board, &Board::openChanged, this, &CanvasPane::countFreedom);
    connect(&menu, &QMenu::aboutToShow, this, &CanvasPane::enableCommands);
    connect(&session, &Session::statusChanged, this, &CanvasPane::countFreedom);
    connect(&counter_, &QFutureWatcherBase::finished, this, [this] {
        const std::optional<int> count = counter_.result();
        freedom_->setText(!count ? QString()
                                 : (*count == 0 ? tr("It stays at rest") : tr("Degrees of freedom: %1").arg(*count)));
        countFreedom();
    });
    enableCommands();
}

QAction* CanvasPane::addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                                const std::function<void()>& act) {
    QAction* action =
        menu.addAction(key.isEmpty() ? text : text + '\t' + key.toString(QKeySequence::NativeText), this, act);
    action->setObjectName(name);
    commands_.emplace_back(action, key);
    return action;
}

void CanvasPane::addEditing(QMenu& menu) {
    const auto remove = [this] {
        const drawing::Selection parts = board_.selection();
        board_.select({});
        board_.apply(tr("Delete"), [&](const drawing::Draft& draft) { return withoutParts(draft, parts); });
    };
    const auto copy = [this] {
        try {
            QApplication::clipboard()->setText(copyOf(board_.draft(), board_.selection()));
            return true;
        } catch (const Fault& fault) {
            emit board_.noticed(fault.diagnostic().message);
            return false;
        }
    };
    const auto turn = [this](int degrees) {
        board_.apply(tr("Turn"), [&](const drawing::Draft& draft) {
            return withPartsTurned(draft, board_.selection(), degrees * drawing::degree);
        });
    };
    ofSelection_ << addCommand(menu, "cutParts", tr("Cu&t"), Qt::CTRL | Qt::Key_X, [=] {
        if (copy())
            remove();
    });
    ofSelection_ << addCommand(menu, "copyParts", tr("C&opy"), Qt::CTRL | Qt::Key_C, copy);
    addCommand(menu, "pasteParts", tr("&Paste"), Qt::CTRL | Qt::Key_V, [this] {
        if (const QString text = QApplication::clipboard()->text(); drawing::holdsParts(text))
            paste(text, canvas_->pointer());
        else if (const QImage picture = QApplication::clipboard()->image(); !picture.isNull())
            canvas_->setPicture(picture);
        else
            emit board_.noticed(tr("The clipboard holds neither parts nor a picture."));
    });
    ofSelection_ << addCommand(menu, "duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D,
                               [this] { paste({}, std::nullopt); });
    ofSelection_ << addCommand(menu, "deleteParts", tr("&Delete"), Qt::Key_Delete, remove);
    commands_.emplace_back(ofSelection_.last(), Qt::Key_Backspace);
    ofSelection_ << addCommand(menu, "renamePart", tr("Re&name"), Qt::Key_F2, [this] { emit board_.renameWanted(); });
    ofSelection_ << addCommand(menu, "turnLeft", tr("Turn &Anticlockwise"), Qt::Key_R, [=] { turn(15); });
    ofSelection_ << addCommand(menu, "turnRight", tr("Turn Cloc&kwise"), Qt::SHIFT | Qt::Key_R, [=] { turn(-15); });
    menu.addSeparator();
    addCommand(menu, "selectAll", tr("&Select All"), Qt::CTRL | Qt::Key_A, [this] {
        board_.select(partsWithin(board_.draft(), {-1e9, -1e9}, {1e9, 1e9}));
    });
    addCommand(menu, "nextPart", tr("Select the Ne&xt Part"), Qt::Key_PageDown, [this] { selectNext(1); });
    addCommand(menu, "previousPart", tr("Select the Part Be&fore"), Qt::Key_PageUp, [this] { selectNext(-1); });
    QMenu* asking = menu.addMenu(tr("Ask a&bout It"));
    ofSelection_ << asking->menuAction();
    fillOnShow(asking, [this](QMenu& inquiries) { addInquiries(inquiries, board_); });
}

void CanvasPane::addPictureCommands(QMenu& menu) {
    addCommand(menu, "openPicture", tr("T&race a Picture…"), {}, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Trace a Picture"), {}, tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)"));
        if (!path.isEmpty() && !tracePicture(path))
            emit board_.noticed(tr("“%1” cannot be read as a picture.").arg(QFileInfo(path).fileName()));
    });
    ofPicture_ << addCommand(menu, "adjustPicture", tr("&Move or Scale the Picture"), {},
                             [this] { canvas_->adjustPicture(true); });
    ofPicture_ << addCommand(menu, "removePicture", tr("Remo&ve the Picture"), {}, [this] { canvas_->setPicture({}); });
}

bool CanvasPane::tracePicture(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true); // a phone stores which way it was held
    const QImage picture = reader.read();
    if (!picture.isNull())
        canvas_->setPicture(picture);
    return !picture.isNull();
}

void CanvasPane::enableCommands() {
    for (const auto& [action, key] : commands_)
        action->setEnabled(board_.isOpen());
    for (QAction* action : ofPicture_)
        action->setEnabled(board_.isOpen() && canvas_->hasPicture());
    for (QAction* action : ofSelection_)
        action->setEnabled(board_.isOpen() && !board_.selection().empty());
    start_->setEnabled(board_.run() != nullptr && board_.session().playback().time() > 0);
}

bool CanvasPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() == Qt::Key_Menu && event->type() == QEvent::KeyPress)
        emit canvas_->menuWanted(canvas_->mapToGlobal(canvas_->rect().center()));
    const auto command =
        std::ranges::find(commands_, QKeySequence(press->keyCombination()), &std::pair<QAction*, QKeySequence>::second);
    if (command == commands_.end() || command->second.isEmpty() || !command->first->isEnabled())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        command->first->trigger();
    return true;
}

/// With no `copy`, of the selection.
void CanvasPane::paste(const QString& copy, std::optional<Vec2> point) {
    drawing::Selection pasted;
    const bool isDone = board_.apply(copy.isEmpty() ? tr("Duplicate") : tr("Paste"), [&](const drawing::Draft& draft) {
        drawing::Pasted result =
            withCopy(draft, copy.isEmpty() ? copyOf(draft, board_.selection()) : copy, point, canvas_->view().aim());
        pasted = std::move(result.parts);
        return result.text;
    });
    std::erase_if(pasted, [this](const KeyPath& part) { return board_.draft().partAt(part) == nullptr; });
    if (isDone)
        board_.select(pasted);
}

void CanvasPane::selectNext(int step) {
    const drawing::Selection all = allParts(board_.draft());
    if (all.empty())
        return;
    const auto at = board_.selection().empty() ? all.end() : std::ranges::find(all, board_.selection().back());
    const auto index = at == all.end() ? (step > 0 ? 0 : -1) : at - all.begin() + step;
    board_.select({all[(index + std::ssize(all)) % std::ssize(all)]});
}

void CanvasPane::startFromHere() {
    const std::shared_ptr<const Trajectory> run = board_.run();
    Session& session = board_.session();
    if (!run || run->rowCount() == 0 || session.runText() != session.document().text())
        return;
    const std::vector<double> state =
        run->stateAt(std::clamp(session.playback().time(), run->startTime(), run->endTime()));
    session.playback().setPlaying(false);
    session.playback().seek(0);
    session.document().edit(tr("Start from here"), [&](const QString& text) {
        return withBodiesAt(text, run->experiment(), std::span(state).subspan(1));
    });
}

void CanvasPane::fillPartMenu(QMenu& menu) {
    enableCommands();
    addInquiries(menu, board_);
    menu.addSeparator();
    const QStringList names =
        board_.selection().empty()
            ? QStringList{"pasteParts", "selectAll", "startFromHere", "openPicture", "adjustPicture", "removePicture"}
            : QStringList{"copyParts", "duplicate", "renamePart", "deleteParts", "startFromHere"};
    for (const auto& [action, key] : commands_)
        if (names.contains(action->objectName()) && action->isEnabled())
            menu.addAction(action);
}

void CanvasPane::countFreedom() {
    const std::shared_ptr<const Trajectory> run = board_.isOpen() ? board_.run() : nullptr;
    freedom_->setVisible(run != nullptr);
    if (!run || counter_.isRunning() || counted_ == run->sharedExperiment())
        return;
    counted_ = run->sharedExperiment();
    counter_.setFuture(QtConcurrent::run([experiment = counted_]() -> std::optional<int> {
        try {
            return freedomOfParts(*experiment);
        } catch (const std::exception&) { // the Equations pane says why
            return std::nullopt;
        }
    }));
}

} // namespace llab
