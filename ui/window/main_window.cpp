#include "ui/window/main_window.h"

#include "core/project/schema.h"
#include "core/run/doubts.h"
#include "ui/canvas/canvas_pane.h"
#include "ui/export/presentation.h"
#include "ui/forms/model_pane.h"
#include "ui/measure/import_dialog.h"
#include "ui/model/look.h"
#include "ui/ramps/path_pane.h"
#include "ui/scene/free_body_pane.h"
#include "ui/scene/scene_bar.h"
#include "ui/window/panes.h"
#include "ui/window/problem_bar.h"
#include "ui/window/start_page.h"
#include "ui/window/transport_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace llab {

MainWindow::MainWindow(ScenePane::Rendering rendering, std::shared_ptr<Session> session, std::unique_ptr<Renderer> view)
    : rendering_(rendering), sharedSession_(std::move(session)), session_(*sharedSession_),
      files_(new FileController(session_.document(), this)),
      scene_(new ScenePane(session_, rendering, std::move(view))), paths_(new PathPane(session_)), guide_(new QLabel),
      pages_(new QStackedWidget), board_(new Board(session_, this)), panes_(new Panes(session_, *board_, *this)) {
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/lagrange-lab.svg"));
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize((screen()->availableSize() - QSize(4, 28)).boundedTo({1500, 920})); // the frame needs room too

    addFileMenu();
    addEditMenu();
    addDrawMenu();
    addViewMenu();
    QMenu* simulation = menuBar()->addMenu(tr("&Simulation"));
    commands_.emplace_back(simulation->menuAction(), Needs::Run);
    transport_ = new TransportBar(session_, *simulation, this);
    addToolBar(transport_);
    transport_->insertAction(transport_->actions().first(), canvas_->toggle());
    static_cast<QToolButton*>(transport_->widgetForAction(canvas_->toggle()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    restyleGlyphs(*transport_);
    addPresetsMenu();
    addChartsMenu();
    addAnalysisMenu();
    addRampsMenu();
    addClassMenu();
    addHelpMenu();
    addStatusBar();
    addActions(menuBar()->actions()); // so that their keys work while the bar is hidden

    auto* problems = new ProblemBar(session_);
    auto* workbench = new QWidget;
    auto* layout = new QVBoxLayout(workbench);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    problems_ = new QWidget;
    (new QVBoxLayout(problems_))->addWidget(problems);
    problems_->layout()->setContentsMargins({});
    layout->addWidget(problems_);
    layout->addWidget(canvas_, 1);
    layout->addWidget(sceneBar_);
    layout->addWidget(scene_, 1);
    layout->addWidget(paths_, 1);
    layout->addWidget(guide_, 1);
    guide_->setWordWrap(true);
    guide_->setAlignment(Qt::AlignCenter);
    guide_->setMargin(16);
    startPage_ = new StartPage({findChild<QAction*>("newDrawing"), findChild<QAction*>("new"),
                                findChild<QAction*>("open"), findChild<QAction*>("tour")});
    pages_->addWidget(startPage_);
    pages_->addWidget(workbench);
    setCentralWidget(pages_);

    Document& document = session_.document();
    connect(startPage_, &StartPage::lessonChosen, files_, &FileController::openLesson);
    connect(startPage_, &StartPage::fileChosen, files_, &FileController::open);
    connect(&panes_->figureDocks(), &FigureDocks::analysisExportRequested, this, [this](int index) {
        exportPicture({{View::Kind::Analysis, index}}, ExportFormat::Png);
    });
    connect(findChild<FreeBodyPane*>(), &FreeBodyPane::exportRequested, this, [this](int body) {
        exportPicture({{View::Kind::FreeBody, body}}, ExportFormat::Png);
    });
    connect(problems, &ProblemBar::placeRequested, panes_, &Panes::showPlace);
    connect(files_, &FileController::created, this, [this] {
        if (board_->isOpen())
            return;
        panes_->reveal("model");
        panes_->model().focusForm();
    });
    connect(&panes_->figureDocks(), &FigureDocks::chartExportRequested, this, [this](int index) {
        exportPicture({{View::Kind::Chart, index}}, ExportFormat::Png);
    });
    connect(&document, &Document::replaced, this, [this] { showStartPage(false); });
    connect(&document, &Document::saved, this, &MainWindow::showState);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showState);
    connect(&session_, &Session::statusChanged, this, &MainWindow::showState);
    showStartPage(true);
}

MainWindow::~MainWindow() {
    // The views refer to the session, which as a member would otherwise go first.
    session_.document().history().disconnect(this);
    for (const QObject* source :
         std::initializer_list<QObject*>{board_, &session_, &session_.document(), &session_.playback()})
        source->disconnect(this);
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::showStartPage(bool shows) {
    if (shows) {
        session_.playback().setPlaying(false);
        startPage_->setRecentFiles(FileController::recentFiles());
    }
    startPage_->setSizePolicy(shows ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                              shows ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    pages_->setCurrentIndex(shows ? 0 : 1);
    panes_->setShown(!shows);
    transport_->setVisible(!shows);
    showState();
    if (!shows)
        mainView().setFocus();
}

QWidget& MainWindow::mainView() const {
    if (board_->isOpen())
        return canvas_->canvas();
    return paths_->isHidden() ? static_cast<QWidget&>(*scene_) : *paths_;
}

void MainWindow::showState() {
    Document& document = session_.document();
    const bool hasDocument = !document.name().isEmpty();
    const bool hasRun = session_.run() && !session_.isUnbuilt() && pages_->currentWidget() != startPage_;
    setWindowTitle(hasDocument ? document.name() + "[*] – Lagrange Lab" : "Lagrange Lab[*]");
    setWindowModified(document.isModified());
    const bool isSystem = !session_.run() || session_.run()->experiment().subject().hasCoordinates();
    const bool showsPaths =
        session_.run() && presentationOf(session_.run()->experiment()).mainView == Presentation::MainView::Paths;
    const bool edits = hasRun && session_.isEditable();
    const ClassSettings homework = hasRun ? session_.run()->experiment().project->homework : ClassSettings();
    const std::map<Needs, bool> isMet{
        {Needs::Nothing, true},
        {Needs::Document, hasDocument},
        {Needs::Run, hasRun},
        {Needs::Editing, edits},
        {Needs::System, hasRun && isSystem},
        {Needs::EditingSystem, edits && isSystem},
        {Needs::Measurements, edits && isSystem && !session_.run()->experiment().project->measurements.empty()},
        {Needs::View, (hasRun && isSystem) || board_->isOpen()},
        {Needs::Results, edits && isSystem && !homework.hides(ClassSettings::Secret::Results)},
        {Needs::Teaching, edits && !homework.isStudents()},
        {Needs::Homework, homework.isStudents()}};
    QWidget* const focused = focusWidget();
    const bool hadFocus = focused == &mainView();
    const bool draws = board_->isOpen();
    canvas_->setVisible(draws);
    problems_->setVisible(!draws);
    const bool mayDraw = pages_->currentWidget() != startPage_ && board_->canOpen();
    drawMenu_->setVisible(mayDraw);
    canvas_->toggle()->setVisible(mayDraw);
    scene_->setVisible(!showsPaths && !session_.isUnbuilt() && !draws);
    sceneBar_->setVisible(!scene_->isHidden() && !presentation_->isChecked());
    paths_->setVisible(showsPaths && !session_.isUnbuilt() && !draws);
    guide_->setText(
        !session_.problems().empty() && document.text().contains("kinetic")
            ? tr("<p><b>The project does not run yet.</b></p><p>The bar above says why. <i>Show</i> there "
                 "leads to the place.</p>")
            : tr("<p><b>Write down the energies.</b></p><p>In the Model pane below, choose <i>Energies</i> and type "
                 "the kinetic and the potential energy. A space multiplies, and a prime is a rate: <code>1/2 m "
                 "x'^2</code>. Each new name becomes a parameter or a coordinate with one click.</p>"));
    guide_->setVisible(session_.isUnbuilt() && !draws);
    if (hadFocus && mainView().isVisible()) // or the next field would get it, and with it the space bar
        mainView().setFocus();
    else if (focused != nullptr && focused != focusWidget() && focused->isVisible())
        focused->setFocus(); // Qt gives it back to a view that was hidden with it, even while someone types
    rampsMenu_->setVisible(showsPaths && edits);
    for (const auto& [action, needs] : commands_)
        action->setEnabled(isMet.at(needs));
    transport_->setEnabled(hasRun);
}

void MainWindow::addStatusBar() {
    auto* summary = new QLabel;
    auto* progress = new QProgressBar;
    progress->setMaximumSize(160, fontMetrics().height());
    progress->hide();
    statusBar()->addWidget(summary, 1);
    connect(statusBar(), &QStatusBar::messageChanged, summary,
            [summary](const QString& tip) { summary->setVisible(tip.isEmpty()); });
    statusBar()->addPermanentWidget(progress);
    // For a short run the bar would only flash, and showing it lays the window out anew.
    auto* lasting = new QTimer(progress);
    lasting->setSingleShot(true);
    lasting->setInterval(200);
    connect(lasting, &QTimer::timeout, progress, &QWidget::show);
    connect(&session_, &Session::noticed, this,
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
    connect(&session_, &Session::rowsAdded, this, [this, summary, progress, lasting] {
        const Trajectory& run = *session_.run();
        QStringList parts = presentationOf(run.experiment()).status(run);
        if (!run.experiment().project->contacts.empty())
            parts << tr("Impacts: %1").arg(std::ranges::count(run.events(), Event::Kind::Impact, &Event::kind));
        if (const std::optional<double> imbalance = run.imbalance())
            parts << tr("Energy balances to %1").arg(imbalanceText(*imbalance));
        if (run.experiment().speed != 1)
            parts << tr("One second of playback shows %1 s").arg(brief(run.experiment().speed));
        if (run.startTime() > 0)
            parts << tr("Rows before t = %1 s are computed again when you go back").arg(brief(run.startTime()));
        if (session_.isComputing())
            parts << tr("Computing: t = %1 s. Esc stops it").arg(brief(session_.reached(), 4));
        else if (session_.wasStopped())
            parts << tr("Stopped at t = %1 s").arg(brief(session_.reached(), 4));
        summary->setText(' ' + parts.join("   ·   "));
        if (!session_.isComputing()) {
            lasting->stop();
            progress->hide();
        } else if (progress->isHidden() && !lasting->isActive()) {
            lasting->start();
        }
        progress->setValue(qRound(100 * std::min(session_.reached() / session_.playback().horizon(), 1.0)));
    });
    connect(&session_, &Session::statusChanged, summary,
            [this, summary] { summary->setVisible(!session_.isUnbuilt() && statusBar()->currentMessage().isEmpty()); });
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void MainWindow::present(bool presents) {
    QFont large;
    if (presents)
        large.setPointSizeF(std::clamp(screen()->size().height() / 640.0, 1.3, 1.8) *
                            QApplication::font().pointSizeF());
    if (presents)
        panes_->setPresenting(true);
    setFont(large);
    statusBar()->setVisible(!presents);
    if (auto* note = scene_->findChild<QWidget*>("paintedNote"))
        note->setVisible(!presents);
    menuBar()->setVisible(!presents);
    showState();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presents));
    if (!presents)
        panes_->setPresenting(false);
}

bool MainWindow::event(QEvent* event) {
    // Where a dialog and its progress bar close at once, a window manager may leave the keyboard with neither.
    if (event->type() == QEvent::WindowUnblocked)
        activateWindow();
    // Qt leaves the docks' emptied tab bars in sight, where they would draw a line and take the clicks on other tabs.
    if (event->type() == QEvent::LayoutRequest) {
        for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            tabs->setDrawBase(false);
            if (tabs->count() == 0)
                tabs->lower();
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && presentation_->isChecked())
        presentation_->setChecked(false);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::importPasted() {
    const QMimeData* pasted = QApplication::clipboard()->mimeData();
    if (pasted != nullptr && pasted->urls().value(0).isLocalFile())
        importFile(session_, pasted->urls()[0].toLocalFile(), this);
    else
        ImportDialog(session_, QApplication::clipboard()->text(), "clipboard", this).exec();
}

void MainWindow::handOver() {
    presentation_->setChecked(false);
    for (const char* toggle : {"ghost", "endless"})
        findChild<QAction*>(toggle)->setChecked(false);
    files_->recovery().discard();
    QSettings().setValue("geometry", saveGeometry());
    panes_->saveLayout();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted((!aside_ || aside_->close()) && files_->mayLeave());
    if (event->isAccepted())
        handOver();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.isEmpty() ? event->mimeData()->text().contains('\n') : urls.size() == 1 && urls[0].isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that it came from does not wait on our questions.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile(), text = event->mimeData()->text()] {
            if (board_->isOpen() && !path.isEmpty() && canvas_->tracePicture(path))
                return;
            if (!path.isEmpty() &&
                !QStringList{"csv", "tsv", "txt", "dat", "xlsx", "xls", "ods", "zip", "trk", "trz", "cmbl", "cap"}
                     .contains(QFileInfo(path).suffix().toLower()))
                files_->open(path);
            else if (!findChild<QAction*>("import")->isEnabled())
                QMessageBox::information(
                    this, tr("Import Measurements"),
                    tr("Measurements need a model to lie over. Open a lesson or a project with coordinates first."));
            else if (path.isEmpty())
                ImportDialog(session_, text, "clipboard", this).exec();
            else
                importFile(session_, path, this);
        });
    event->acceptProposedAction();
}

} // namespace llab
