// What leads from one pane to another.
#include "ui/analysis/trial_dialog.h"
#include "ui/editor/presets.h"
#include "ui/forms/model_pane.h"
#include "ui/model/empty_note.h"
#include "ui/scene/free_body_pane.h"
#include "ui/tables/table_pane.h"
#include "ui/typeset/equations_pane.h"
#include "ui/window/drawing_docks.h"
#include "ui/window/panes.h"
#include "ui/window/results_pane.h"

#include <QDockWidget>
#include <QMainWindow>

namespace llab {

void Panes::connectPanes() {
    connect(&board_, &Board::paneWanted, this, [this](const QString& name) {
        if (name != "chart")
            reveal(name);
    });
    connect(&board_, &Board::freeBodyWanted, this, [this](const QString& body) {
        window_.findChild<FreeBodyPane*>()->choose(body);
        reveal("forces");
    });
    connect(equations_, &EquationsPane::trialRequested, this, [this](const QString& formula) {
        if (session_.run())
            TrialDialog::ask(session_.run()->sharedExperiment(), formula, &window_);
    });
    equations_->illustrate = [this](const std::shared_ptr<const Experiment>& experiment,
                                    const std::vector<CoordinateMark>& marks) {
        const QSize size(std::min(equations_->width() - 60, 460), 280);
        return RichDocument::Drawing{
            size,
            [this, size, marks, stage = std::make_shared<Stage>(std::make_shared<const Trajectory>(experiment))](
                QPainter& painter) { paintCoordinates(painter, size, *stage, marks, Theme::of(*equations_)); },
            tr("The coordinates")};
    };
    connect(notes_, &NotesPane::presetChosen, this, [this](const QString& name) { applyPreset(session_, name); });
    // A dock behind another tab counts as shown, and so gets no event when it comes to the front.
    connect(window_.findChild<QDockWidget*>("model"), &QDockWidget::visibilityChanged, model_, [this](bool isVisible) {
        if (isVisible)
            model_->readDocument();
    });
    connect(results_, &ResultsPane::formulasWanted, this, [this] {
        reveal("equations");
        equations_->showAnswers();
    });
    connect(model_, &ModelPane::wanted, this, [this] { reveal("model"); });
}

void Panes::addEmptyNotes() {
    auto* noEvents = new EmptyNote(tr("Impacts are listed here, and whatever else happens at an instant."));
    noEvents->addButton(tr("Add a Contact"), [this] { model_->add(groupAt({"contacts"})); });
    noEvents->addButton(tr("Add a Trigger"), [this] { model_->add(groupAt({"triggers"})); });
    noEvents->cover(*events_->viewport());
    auto* noNotes = new EmptyNote(tr("Notes tell a reader what the project is about, and what to try."));
    noNotes->addButton(tr("Write Notes"), [this] { model_->select(groupAt({}), 0); });
    noNotes->cover(*notes_->viewport());
    connect(&session_, &Session::rowsAdded, this, [this, noEvents, noNotes] {
        noEvents->setVisible(session_.run()->events().empty());
        noNotes->setVisible(session_.run()->experiment().project->notes.isEmpty());
    });
}

} // namespace llab
