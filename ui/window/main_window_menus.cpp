#include "ui/window/main_window.h"

#include "core/editing/outline.h"
#include "core/formula/limits.h"
#include "core/project/edit.h"
#include "ui/analysis/analysis_dialog.h"
#include "ui/analysis/analysis_pane.h"
#include "ui/analysis/answer_dialog.h"
#include "ui/analysis/result_menu.h"
#include "ui/analysis/solve_dialog.h"
#include "ui/analysis/trial_dialog.h"
#include "ui/canvas/canvas_pane.h"
#include "ui/charts/chart_pane.h"
#include "ui/editor/parameter_pane.h"
#include "ui/editor/presets.h"
#include "ui/editor/text_pane.h"
#include "ui/editor/text_tab.h"
#include "ui/forms/model_pane.h"
#include "ui/forms/parts_command.h"
#include "ui/measure/fit_dialog.h"
#include "ui/measure/import_dialog.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/progress.h"
#include "ui/ramps/path_pane.h"
#include "ui/scene/scene_bar.h"
#include "ui/tables/table_pane.h"
#include "ui/typeset/equations_pane.h"
#include "ui/window/panes.h"
#include "ui/window/preferences.h"
#include "ui/window/start_page.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QStackedWidget>

namespace llab {

QAction* MainWindow::addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                                Needs needs, const std::function<void()>& act) {
    QAction* action = menu.addAction(text, key, this, act);
    action->setObjectName(name);
    commands_.emplace_back(action, needs);
    return action;
}

void MainWindow::addFileMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    QMenu& fresh = *menu.addMenu(tr("&New"));
    addCommand(fresh, "newDrawing", tr("&Drawing"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, Needs::Nothing, [this] {
        files_->createDrawing();
    })->setIconText(tr("New Drawing"));
    addCommand(fresh, "new", tr("From &Energies or a Template…"), QKeySequence::New, Needs::Nothing, [this] {
        files_->createNew();
    })->setIconText(tr("New from Energies"));
    addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, Needs::Nothing, [this] { files_->askToOpen(); });
    fillOnShow(menu.addMenu(tr("Open &Recent")), [this](QMenu& recent) {
        for (const QString& path : FileController::recentFiles())
            recent.addAction(asMenuText(path), this, [this, path] { files_->open(path); });
        if (recent.isEmpty())
            recent.addAction(tr("None yet"))->setEnabled(false);
    });
    fillOnShow(menu.addMenu(tr("Open a &Lesson")), [this](QMenu& lessons) {
        QMenu* topicMenu = nullptr;
        for (QString topic; const Lesson& lesson : shippedLessons()) {
            if (topicMenu == nullptr || topic != lesson.topic)
                topicMenu = lessons.addMenu(asMenuText(localised(topic = lesson.topic)));
            topicMenu
                ->addAction(asMenuText(localised(lesson.title)), this, [this, lesson] { files_->openLesson(lesson); })
                ->setToolTip(localised(lesson.summary) + ' ' + localised(lesson.keywords));
        }
    });
    addCommand(menu, "startPage", tr("Start &Page, or Back"), Qt::CTRL | Qt::Key_L, Needs::Document,
               [this] { showStartPage(pages_->currentWidget() != startPage_); });
    menu.addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, Needs::Document, [this] { files_->save(); });
    addCommand(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Document,
               [this] { files_->saveAs(); });
    addCommand(menu, "import", tr("&Import Measurements…"), Qt::CTRL | Qt::Key_I, Needs::EditingSystem,
               [this] { askToImport(session_, this); });
    addExportMenu(menu);
    menu.addSeparator();
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = session_.document().history();
    QAction* undo = history.createUndoAction(&menu, tr("&Undo"));
    QAction* redo = history.createRedoAction(&menu, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    QMenu& copy = *menu.addMenu(tr("&Copy"));
    commands_.emplace_back(copy.menuAction(), Needs::Run);
    copy.addAction(tr("Selected &Cells"), this,
                   [this] { (panes_->events().hasFocus() ? panes_->events() : panes_->samples()).copySelection(); });
    panes_->equations().addCopyActions(copy);
    addCommand(menu, "paste", tr("&Paste Measurements…"), QKeySequence::Paste, Needs::EditingSystem,
               [this] { importPasted(); });
    menu.addSeparator();
    QMenu* add = menu.addMenu(tr("&Add"));
    commands_.emplace_back(add->menuAction(), Needs::Document);
    fillOnShow(add, [this](QMenu& parts) { panes_->model().fillAddMenu(parts); });
    addCommand(menu, "addTwin", tr("Add a &Twin"), {}, Needs::EditingSystem,
               [this] { panes_->parameters().addTwin(); });
    QAction* turn = addCommand(menu, "partsToFormulas", tr("Turn Parts into F&ormulas"), {}, Needs::Nothing,
                               [this] { turnPartsIntoFormulas(session_, this); });
    connect(&menu, &QMenu::aboutToShow, turn, [this, turn] {
        turn->setEnabled(session_.isEditable() && session_.run()->experiment().project->assembly);
    });
    addCommand(menu, "editModel", tr("Edit the Project in &Forms"), Qt::CTRL | Qt::Key_M, Needs::Document, [this] {
        showStartPage(false);
        panes_->reveal("model");
    });
    addCommand(menu, "editText", tr("Edit the Project's Te&xt"), Qt::CTRL | Qt::Key_T, Needs::Document, [this] {
        showStartPage(false);
        panes_->reveal("text");
        panes_->text().editor().setFocus();
    });
    addCommand(menu, "find", tr("F&ind in the Text…"), QKeySequence::Find, Needs::Document, [this] {
        showStartPage(false);
        panes_->reveal("text");
        panes_->text().startFinding();
    });
}

void MainWindow::addDrawMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Draw"));
    drawMenu_ = menu.menuAction();
    canvas_ = new CanvasPane(*board_, menu);
    canvas_->toggle()->setData("canvas");
    connect(board_, &Board::openChanged, this, [this] {
        showState();
        mainView().setFocus();
    });
}

void MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    const std::array labels{tr("&Oblique"), tr("From the &Front"), tr("From the &Side"), tr("From the &Top")};
    for (int view = 0; view < std::ssize(labels); ++view)
        addCommand(menu, "viewpoint", labels.at(view), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + view), Needs::System,
                   [this, view] {
                       board_->setOpen(false);
                       scene_->setOrbit(Orbit::from(static_cast<Viewpoint>(view)));
                   });
    const auto zoom = [this](double factor) {
        board_->isOpen() ? canvas_->canvas().zoomBy(factor) : scene_->zoomBy(factor);
    };
    addCommand(menu, "zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn, Needs::View, [zoom] { zoom(1.25); });
    addCommand(menu, "zoomOut", tr("Zoom O&ut"), QKeySequence::ZoomOut, Needs::View, [zoom] { zoom(0.8); });
    addCommand(menu, "fit", tr("Fit &All"), Qt::CTRL | Qt::Key_0, Needs::View, [this] {
        canvas_->canvas().fitAll();
        scene_->setOrbit({.yaw = scene_->orbit().yaw, .pitch = scene_->orbit().pitch});
    });
    menu.addSeparator();
    sceneBar_ = new SceneBar(session_, *scene_, menu);
    QAction* ghost = addCommand(menu, "ghost", tr("&Ghost of the Run Before"), Qt::CTRL | Qt::Key_G, Needs::Run, [] {});
    ghost->setCheckable(true);
    connect(ghost, &QAction::toggled, &session_, &Session::setShowsGhost);
    menu.addSeparator();
    QMenu* panes = menu.addMenu(tr("&Panes"));
    commands_.emplace_back(panes->menuAction(), Needs::Run);
    fillOnShow(panes, [this](QMenu& toggles) { panes_->fillMenu(toggles); });
    addCommand(menu, "resetLayout", tr("Reset the &Layout"), {}, Needs::Run, [this] { panes_->resetLayout(); });
    addCommand(menu, "nextPane", tr("Ne&xt Pane"), Qt::Key_F6, Needs::Run, [this] { panes_->focusNext(1); });
    addCommand(menu, "previousPane", tr("Pre&vious Pane"), Qt::SHIFT | Qt::Key_F6, Needs::Run,
               [this] { panes_->focusNext(-1); });
    menu.addSeparator();
    presentation_ = addCommand(menu, "present", tr("Pr&esentation"), Qt::Key_F11, Needs::Nothing, [] {});
    presentation_->setCheckable(true);
    connect(presentation_, &QAction::toggled, this, &MainWindow::present);
    addColorMenu(menu);
    addLanguageMenu(menu, [this] { chooseLanguage(); });
}

void MainWindow::addPresetsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Presets"));
    menu->setObjectName("presetsMenu");
    commands_.emplace_back(menu->menuAction(), Needs::Editing);
    fillOnShow(menu, [this](QMenu& presets) { fillPresetMenu(presets, session_, this); });
}

void MainWindow::addChartsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Charts"));
    menu->setObjectName("chartsMenu");
    commands_.emplace_back(menu->menuAction(), Needs::Run);
    fillOnShow(menu, [this](QMenu& charts) {
        QAction* add = charts.addAction(tr("&Add a Chart…"), this, [this] { askForNewChart(session_, this); });
        add->setEnabled(session_.isEditable() && panes_->charts().size() < limits::charts);
        charts.addSeparator();
        for (ChartPane* chart : panes_->charts())
            chart->fillMenu(*charts.addMenu(chart->windowTitle()));
    });
}

void MainWindow::addAnalysisMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Analysis"));
    commands_.emplace_back(menu.menuAction(), Needs::Run);
    menu.addSection(tr("Find a number"));
    QMenu* results = menu.addMenu(tr("Add a &Result"));
    commands_.emplace_back(results->menuAction(), Needs::Results);
    fillOnShow(results, [this](QMenu& kinds) { fillResultMenu(kinds, session_, this); });
    addCommand(menu, "solve", tr("&Solve…"), {}, Needs::Results, [this] { SolveDialog(session_, this).exec(); });
    addCommand(menu, "fitMeasurements", tr("&Fit to the Measurements…"), {}, Needs::Measurements,
               [this] { FitDialog(session_, this).exec(); });
    menu.addSection(tr("Find a formula"));
    addCommand(menu, "showFormulas", tr("Show the &Answers as Formulas"), {}, Needs::System, [this] {
        panes_->reveal("equations");
        panes_->equations().showAnswers();
    });
    addCommand(menu, "checkAnswer", tr("&Check My Answer…"), {}, Needs::EditingSystem, [this] {
        const auto experiment = session_.run()->sharedExperiment();
        AnswerDialog(experiment, vocabularyOf(outlineOf(session_.runText())), this).exec();
    });
    addCommand(menu, "tryLimit", tr("Tr&y a Limit…"), {}, Needs::System,
               [this] { TrialDialog::ask(session_.run()->sharedExperiment(), {}, this); });
    menu.addSection(tr("Find a picture"));
    const std::array families{menu.addMenu(tr("S&ketch")), menu.addMenu(tr("&Equilibria and Stability")),
                              menu.addMenu(tr("Least Acti&on")), menu.addMenu(tr("C&haos, Spectra and Accuracy"))};
    auto* dependence = new QMenu(tr("How It Depends on a &Parameter"), &menu);
    menu.insertMenu(families[1]->menuAction(), dependence);
    for (const AnalysisKind* kind : analysisKinds()) {
        const bool isSweep = kind->family == AnalysisKind::Family::Runs && kind->variedAxes > 0;
        addCommand(isSweep ? *dependence : *families.at(static_cast<int>(kind->family)), kind->name,
                   Core::tr(kind->menuText) + "…", {}, Needs::EditingSystem,
                   [this, kind] { askForNewAnalysis(session_, *kind, this); });
    }
    menu.addSeparator();
    QMenu* own = menu.addMenu(tr("In This Pro&ject"));
    commands_.emplace_back(own->menuAction(), Needs::System);
    fillOnShow(own, [this](QMenu& analyses) {
        for (AnalysisPane* pane : panes_->analyses())
            pane->fillMenu(*analyses.addMenu(pane->windowTitle()));
        if (analyses.isEmpty())
            analyses.addAction(tr("None yet"))->setEnabled(false);
    });
}

void MainWindow::addRampsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Ramps"));
    menu->setObjectName("rampsMenu");
    rampsMenu_ = menu->menuAction();
    fillOnShow(menu, [this](QMenu& ramps) {
        paths_->fillMenu(ramps);
        ramps.addAction(tr("&Find the Cycloid's Constants"), this, [this] { panes_->reveal("search"); });
    });
}

} // namespace llab
