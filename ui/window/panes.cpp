#include "ui/window/panes.h"

#include "ui/charts/energy_pane.h"
#include "ui/editor/parameter_pane.h"
#include "ui/editor/question_pane.h"
#include "ui/editor/text_pane.h"
#include "ui/editor/text_tab.h"
#include "ui/export/presentation.h"
#include "ui/forms/model_pane.h"
#include "ui/model/empty_note.h"
#include "ui/ramps/search_pane.h"
#include "ui/scene/free_body_pane.h"
#include "ui/tables/table_pane.h"
#include "ui/typeset/equations_pane.h"
#include "ui/window/drawing_docks.h"
#include "ui/window/results_pane.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QTextBrowser>

namespace llab {
namespace {

constexpr std::array occasionalPanes{"energy", "events", "search", "questions", "forces", "results"};

/// A pane's title shows whether the keys go to it.
void repaintTitlesOver(QWidget* before, QWidget* now) {
    for (QWidget* widget : {before, now})
        for (; widget != nullptr; widget = widget->parentWidget())
            if (qobject_cast<QDockWidget*>(widget) != nullptr)
                widget->update(0, 0, widget->width(), 2 * widget->fontMetrics().height());
}

void focusInside(QWidget& pane) {
    if (auto* text = pane.findChild<QTextBrowser*>(); text != nullptr && text->isVisible())
        return text->setFocus(Qt::ShortcutFocusReason); // the keys then scroll it
    const QList<QWidget*> parts = pane.findChildren<QWidget*>();
    const auto takesFocus = [](const QWidget* part) {
        return part->isVisible() && part->isEnabled() && (part->focusPolicy() & Qt::TabFocus) != 0 &&
               !part->inherits("QScrollArea");
    };
    if (const auto first = std::ranges::find_if(parts, takesFocus); first != parts.end())
        (*first)->setFocus(Qt::ShortcutFocusReason);
}

} // namespace

Panes::Panes(Session& session, Board& board, QMainWindow& window)
    : QObject(&window), session_(session), window_(window), board_(board), figures_(new FigureDocks(session, window)),
      drawing_(new DrawingDocks(board, *figures_, window)), parameters_(new ParameterPane(session)),
      notes_(new NotesPane(session)), equations_(new EquationsPane(session)),
      samples_(new TablePane(session, new SampleTable(session, nullptr))),
      events_(new TablePane(session, new EventTable(session, nullptr))), results_(new ResultsPane(session)),
      model_(new ModelPane(session)),
      text_(new TextTab(session)), left_{dock("parameters", tr("Parameters"), parameters_),
                                         dock("notes", tr("Notes"), notes_),
                                         dock("questions", tr("Questions"), new QuestionPane(session))},
      bottom_{dock("energy", tr("Energy"), new EnergyPane(session)),
              dock("results", tr("Results"), results_),
              dock("forces", tr("Free bodies"), new FreeBodyPane(session)),
              dock("equations", tr("Equations"), equations_),
              dock("search", tr("Root finding"), new SearchPane(session)),
              dock("table", tr("Table"), samples_),
              dock("events", tr("Events"), events_),
              dock("model", tr("Model"), model_),
              dock("text", tr("Text"), text_)} {
    window.setDockNestingEnabled(true);
    window.setAnimated(false);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resetLayout();
    setShown(false);
    layout_ = QSettings().value("layout").toByteArray();
    connect(&session, &Session::runChanged, this, [this](bool isNewDocument) {
        figures_->takeRun(isNewDocument);
        drawing_->takeFigures();
        matchKind();
        const std::size_t results = session_.run()->experiment().project->results.size();
        const bool hasNewResult = results > std::exchange(resultCount_, results);
        if (!isNewDocument && hasNewResult && !isEditing() && layoutBeforePresenting_.isEmpty())
            reveal("results");
        if (!isNewDocument || (board_.isOpen() && layoutBeforePresenting_.isEmpty()))
            return;
        raiseLikeliest();
        if (layoutBeforePresenting_.isEmpty())
            fitSliders();
        else
            arrangeForPresenting();
    });
    addEmptyNotes();
    connectPanes();
    connect(&board, &Board::openChanged, this, &Panes::followBoard);
    for (const char* name : occasionalPanes) // the last project may have hidden it
        window.findChild<QDockWidget*>(name)->toggleViewAction()->setVisible(false);
    connect(&session, &Session::statusChanged, this, &Panes::blankIfUnbuilt);
    connect(&window, &QMainWindow::tabifiedDockWidgetActivated, this, &Panes::makeRoomFor);
    connect(qApp, &QApplication::focusChanged, this, repaintTitlesOver);
}

QDockWidget* Panes::dock(const char* name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    auto* pages = new QStackedWidget;
    pages->addWidget(content);
    pages->addWidget(new EmptyNote(tr("This fills in as soon as the project runs.")));
    dock->setWidget(pages);
    content->setAccessibleName(title);
    return dock;
}

void Panes::resetLayout() {
    const QSize size = window_.size();
    for (const auto& [docks, area] :
         {std::pair{&left_, Qt::LeftDockWidgetArea}, {&bottom_, Qt::BottomDockWidgetArea}}) {
        for (QDockWidget* dock : *docks) {
            dock->setFloating(false);
            window_.addDockWidget(area, dock);
            dock->show();
        }
    }
    for (std::size_t i = 1; i < bottom_.size(); ++i)
        window_.tabifyDockWidget(bottom_[i - 1], bottom_[i]);
    window_.tabifyDockWidget(left_[1], left_[2]);
    left_[1]->raise();
    bottom_.front()->raise();
    window_.layout()->activate();
    window_.resize(size); // side by side for a moment, the panes have pushed it wider
    window_.resizeDocks({left_[0]}, {window_.width() * 22 / 100}, Qt::Horizontal);
    window_.resizeDocks({left_[0], left_[1], bottom_[0]},
                        {window_.height() * 42 / 100, window_.height() * 48 / 100, window_.height() * 22 / 100},
                        Qt::Vertical);
    figures_->resetLayout();
    matchKind();
    followBoard();
}

void Panes::followBoard() {
    const bool draws = board_.isOpen() && isShown_ && layoutBeforePresenting_.isEmpty();
    drawing_->setShown(draws, *left_[1]);
    if (!draws)
        return;
    if (!isEditing())
        window_.findChild<QDockWidget*>("equations")->raise();
    heightBeforeReading_ = 0;
    QTimer::singleShot(0, this, [this] { // once the layout has taken the palette in
        window_.resizeDocks({left_[0], drawing_->all()[0]}, {window_.height() * 42 / 100, window_.height() * 48 / 100},
                            Qt::Vertical);
        window_.resizeDocks({window_.findChild<QDockWidget*>("equations")}, {window_.height() * 27 / 100},
                            Qt::Vertical);
    });
}

void Panes::fitSliders() {
    if (!isShown_ || left_[0]->isFloating() || window_.dockWidgetArea(left_[0]) != window_.dockWidgetArea(left_[1]))
        return;
    // Later, since the rows have their heights only once they are laid out.
    QTimer::singleShot(0, this, [this] {
        const int room =
            left_[0]->height() + std::max(left_[1]->height(), left_[2]->isVisible() ? left_[2]->height() : 0);
        const int title = left_[0]->height() - parameters_->height();
        const bool isHomework = session_.run() && session_.run()->experiment().project->homework.isStudents();
        const int height =
            isHomework ? room / 4 : std::clamp(title + parameters_->mainHeight(), room * 42 / 100, room * 76 / 100);
        window_.resizeDocks({left_[0], left_[1]}, {height, room - height}, Qt::Vertical);
    });
}

void Panes::blankIfUnbuilt() {
    const bool isUnbuilt = session_.isUnbuilt();
    for (const auto* docks : {&left_, &bottom_})
        for (const QDockWidget* dock : *docks)
            if (auto* pages = static_cast<QStackedWidget*>(dock->widget());
                pages->widget(0) != model_ && pages->widget(0) != text_)
                pages->setCurrentIndex(isUnbuilt ? 1 : 0);
    if (!isUnbuilt)
        return;
    for (QDockWidget* dock : figures_->all())
        dock->hide();
    matchKind();
}

void Panes::matchKind() {
    const std::shared_ptr<const Trajectory> run = session_.isUnbuilt() ? nullptr : session_.run();
    QStringList fitting = (run ? presentationOf(run->experiment()) : systemPresentation()).panes;
    if (run && !run->experiment().project->questions.empty())
        fitting << "questions";
    if (!run || !run->experiment().project->homework.hides(ClassSettings::Secret::Results))
        fitting << "results";
    if (run && run->experiment().project->assembly)
        fitting << "forces";
    for (const char* name : occasionalPanes) {
        const bool fits = fitting.contains(name);
        auto* dock = window_.findChild<QDockWidget*>(name);
        if (isShown_ && layoutBeforePresenting_.isEmpty() && (!fits || !dock->toggleViewAction()->isVisible())) {
            dock->setVisible(fits);
            dock->toggleViewAction()->setVisible(fits);
        }
    }
}

bool Panes::isEditing() const {
    return !text_->visibleRegion().isEmpty() || !model_->visibleRegion().isEmpty();
}

void Panes::raiseLikeliest() {
    const Project& project = *session_.run()->experiment().project;
    if (QDockWidget* reading =
            left_[(project.notes.isEmpty() || project.homework.isStudents()) && !project.questions.empty() ? 2 : 1];
        reading->isVisible())
        reading->raise();
    // One with notes is a lesson or a handout, which is first to be looked at.
    const bool isAtWork =
        project.notes.isEmpty() && (isEditing() || !samples_->visibleRegion().isEmpty() ||
                                    (!equations_->visibleRegion().isEmpty() && heightBeforeReading_ > 0));
    if (auto* dock = window_.findChild<QDockWidget*>(presentationOf(session_.run()->experiment()).leadingPane(project));
        !isAtWork && dock->isVisible()) {
        dock->raise();
        QTimer::singleShot(0, this, [this, dock] { makeRoomFor(dock); });
    }
}

TablePane& Panes::results() {
    return results_->table();
}

void Panes::makeRoomFor(QDockWidget* dock) {
    if (window_.dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
        return;
    const QString name = dock->objectName();
    const bool isForReading = QStringList{"equations", "model", "text", "search", "forces"}.contains(name);
    const int wanted = name == "forces" ? window_.height() / 3 : window_.height() * 42 / 100 + 40;
    if (isForReading && (dock->height() < wanted - 40 || (name == "forces" && heightBeforeReading_ > 0))) {
        heightBeforeReading_ =
            heightBeforeReading_ > 0 ? heightBeforeReading_ : std::max(dock->height(), window_.height() * 22 / 100);
        window_.resizeDocks({dock}, {wanted}, Qt::Vertical);
    } else if (!isForReading && heightBeforeReading_ > 0) {
        window_.resizeDocks({dock}, {std::exchange(heightBeforeReading_, 0)}, Qt::Vertical);
    }
}

void Panes::reveal(const QString& name) {
    if (name == "results" && session_.run() &&
        session_.run()->experiment().project->homework.hides(ClassSettings::Secret::Results))
        return;
    auto* dock = window_.findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
    makeRoomFor(dock);
}

void Panes::showPlace(const Place& place) {
    if (text_->visibleRegion().isEmpty() && model_->selectPlace(place))
        return;
    reveal("text");
    text_->editor().goToLine(place.line);
}

void Panes::setShown(bool shown) {
    if (std::exchange(isShown_, shown) == shown)
        return;
    figures_->setShown(shown);
    if (shown) {
        if (!window_.restoreState(layout_, layoutVersion))
            resetLayout();
        matchKind();
        followBoard();
        return;
    }
    followBoard();
    giveBackRoom();
    layout_ = window_.saveState(layoutVersion);
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>())
        dock->hide();
}

std::vector<QDockWidget*> Panes::all() const {
    std::vector<QDockWidget*> docks = left_;
    docks.insert(docks.end(), bottom_.begin(), bottom_.end());
    std::ranges::copy(drawing_->all(), std::back_inserter(docks));
    std::ranges::copy(figures_->all(), std::back_inserter(docks));
    return docks;
}

void Panes::giveBackRoom() {
    for (QDockWidget* dock : bottom_)
        if (heightBeforeReading_ > 0 && !dock->visibleRegion().isEmpty() && !dock->isFloating())
            window_.resizeDocks({dock}, {std::exchange(heightBeforeReading_, 0)}, Qt::Vertical);
    window_.layout()->activate();
}

void Panes::saveLayout() {
    giveBackRoom();
    QSettings().setValue("layout", isShown_ ? window_.saveState(layoutVersion) : layout_);
}

void Panes::fillMenu(QMenu& menu) {
    const std::vector<QDockWidget*> docks = all();
    for (QDockWidget* dock : docks)
        if (dock->toggleViewAction()->isVisible())
            menu.addAction(dock->windowTitle(), dock, [this, dock] {
                reveal(dock->objectName());
                focusInside(*dock);
            });
    menu.addSeparator();
    QMenu* closing = menu.addMenu(tr("&Show or Hide"));
    for (QDockWidget* dock : docks)
        closing->addAction(dock->toggleViewAction());
}

void Panes::focusNext(int direction) {
    std::vector<QDockWidget*> docks = all();
    std::erase_if(docks, [](const QDockWidget* dock) { return dock->visibleRegion().isEmpty(); });
    const auto count = std::ssize(docks);
    const auto holder = std::ranges::find_if(
        docks, [this](const QDockWidget* dock) { return dock->isAncestorOf(window_.focusWidget()); });
    const auto next = (holder - docks.begin() + direction + count + 1) % (count + 1); // the last is the centre
    focusInside(next == count ? *window_.centralWidget() : *docks[next]);
}

} // namespace llab
