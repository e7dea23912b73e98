#include "ui/analysis/analysis_pane.h"

#include "core/project/file.h"
#include "core/project/schema.h"
#include "core/readings/values.h"
#include "core/tables/csv.h"
#include "ui/analysis/analysis_dialog.h"
#include "ui/analysis/starts.h"
#include "ui/charts/figure_plot.h"
#include "ui/export/save_dialog.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/progress.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QToolButton>

namespace llab {

AnalysisPane::AnalysisPane(Session& session, int index, QWidget* parent)
    : QDockWidget(parent), session_(session), index_(index), plot_(new FigurePlot), remarks_(new QLabel),
      bar_(new QProgressBar), stop_(new QToolButton) {
    setObjectName(QString("analysis%1").arg(index));
    remarks_->setObjectName("remarks");
    remarks_->setWordWrap(true);
    remarks_->setTextFormat(Qt::PlainText);
    remarks_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    remarks_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    stop_->setObjectName("stop");
    bar_->setMaximumWidth(120);
    auto* more = new QToolButton;
    more->setText(tr("Options"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    fillOnShow(more->menu(), [this](QMenu& menu) { fillMenu(menu); });
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(6, 2, 4, 2);
    foot->setSpacing(4);
    foot->addWidget(remarks_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{bar_, stop_, more})
        foot->addWidget(control);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(plot_, 1);
    layout->addLayout(foot);

    plot_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(plot_, &QWidget::customContextMenuRequested, more,
            [this, more](QPoint at) { more->menu()->popup(plot_->mapToGlobal(at)); });
    connect(&job_, &FigureJob::progressed, bar_, [this](double share) {
        bar_->setValue(qRound(100 * share));
        if (isBusy())
            setState(State::Working, tr("Computing…"));
    });
    connect(&job_, &FigureJob::drawn, this, &AnalysisPane::showFigure);
    connect(&job_, &FigureJob::failed, this, [this](const QString& message) {
        showFigure(std::make_shared<const Figure>(), false);
        setState(State::Stopped, message);
    });
    connect(stop_, &QToolButton::clicked, this, [this] {
        job_.cancel();
        if (isBusy())
            setState(State::Stopped, tr("Cancelled: the picture is not complete."));
        else
            compute();
    });
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isVisible) {
        isInFront_ = isVisible;
        if (isVisible && figure_)
            plot_->setTime(session_.playback().time());
        if (isVisible && state_ == State::Due && experiment_)
            compute();
    });
    connect(&session.playback(), &Playback::timeChanged, this, [this] {
        if (isInFront_)
            plot_->setTime(session_.playback().time());
    });
    watchMouse();
}

bool AnalysisPane::isSweep() const {
    return analysis().kind->variedAxes > 0 || analysis().kind->family == AnalysisKind::Family::Sketch;
}

/// The project's text without what cannot change this picture, so that opening one of its runs leaves it be.
QString AnalysisPane::dependencies() const {
    Settings varied;
    if (analysis().kind->variedAxes > 0 && analysis().xRange)
        varied.emplace_back(targetOf(analysis().x).name, 0);
    if (analysis().kind->variedAxes > 1 && analysis().yRange)
        varied.emplace_back(targetOf(analysis().y).name, 0);
    QString text = withSettings(session_.runText(), *experiment_, varied);
    for (auto other = static_cast<int>(experiment_->project->analyses.size()) - 1; other >= 0; --other)
        if (other != index_)
            text = without(text, {"analyses", other});
    for (const char* key : {"title", "notes", "report", "presets", "questions", "measurements", "fit"})
        text = without(text, {key});
    return withoutComments(text).simplified();
}

QString AnalysisPane::hint() const {
    using enum AnalysisKind::Click;
    switch (analysis().kind->click) {
    case OpensOrAddsOrbit:
        return tr("A click on a point opens its orbit, and one beside the points adds an orbit.");
    case OpensRun:
        return tr("A click opens that run. Zooming computes the picture anew.");
    case StartsOrbit:
        return tr("A click starts an orbit. With Shift, it puts down a patch of starts.");
    case ShapesPath:
        return tr("Drag to shape your path. Options lets it relax.");
    default:
        return figure_ && figure_->startAtLevel ? tr("Drag the energy line up or down.") : QString();
    }
}

void AnalysisPane::takeRun(bool isNewDocument) {
    experiment_ = session_.run()->sharedExperiment();
    setWindowTitle(asMenuText(localised(analysis().name)));
    plot_->setAccessibleName(localised(analysis().name));
    plot_->setStatusTip(hint());
    const Qt::Orientations ways = analysis().kind->zoomsY ? Qt::Horizontal | Qt::Vertical : Qt::Horizontal;
    plot_->axisRect()->setRangeZoom(ways);
    plot_->axisRect()->setRangeDrag(ways);
    if (!isNewDocument && !dependencies_.isEmpty() && dependencies_ == dependencies())
        return;
    dependencies_.clear();
    job_.cancel();
    if (isNewDocument || !isInFront_)
        showFigure(std::make_shared<const Figure>(), false);
    setState(State::Due, {});
    if (isInFront_)
        compute();
}

void AnalysisPane::retire() {
    job_.cancel();
    zoomSettled_.stop();
    state_ = State::Stopped;
    setObjectName({});
    deleteLater();
}

void AnalysisPane::setState(State state, const QString& remarks) {
    state_ = state;
    remarks_->setText(remarks);
    const bool showsWork = state == State::Working;
    bar_->setVisible(showsWork);
    stop_->setVisible(showsWork || state == State::Stopped);
    stop_->setText(state == State::Working ? tr("Cancel") : tr("Compute"));
}

void AnalysisPane::compute() {
    bar_->setValue(0);
    if (figure_ && !figure_->traces.empty() && analysis().kind->isInstant())
        setState(State::Redrawing, remarks_->text());
    else
        setState(State::Working, tr("Computing…"));
    job_.start(experiment_, std::exchange(pendingTrial_, std::nullopt).value_or(analysis()));
    // A sketch is drawn anew in less time than it takes to see that nothing has changed.
    if (dependencies_.isEmpty() && analysis().kind->family != AnalysisKind::Family::Sketch)
        dependencies_ = dependencies();
}

void AnalysisPane::showFigure(const std::shared_ptr<const Figure>& figure, bool isComplete) {
    figure_ = figure;
    plot_->setFigure(figure, Theme::of(*this));
    plot_->setTime(session_.playback().time());
    if (!isComplete)
        return;
    setState(State::Complete,
             (figure->remarks.join(' ') + ' ' + (analysis().kind->isInstant() ? hint() : QString())).trimmed());
    plot_->playRelaxing();
    if (pendingTrial_)
        compute();
}

void AnalysisPane::changeEvent(QEvent* event) {
    if (changesLook(*event) && figure_)
        showFigure(figure_, false);
    QDockWidget::changeEvent(event);
}

void AnalysisPane::showAll() {
    plot_->showAll();
    if (isSweep() && canEdit())
        session_.document().edit(tr("Zoom %1").arg(analysis().name), [&](const QString& text) {
            return without(without(text, path() + "x_range"), path() + "y_range");
        });
}

void AnalysisPane::saveTable() {
    const std::shared_ptr<const Figure> saved = figure_;
    const QString file = askWhereToSave(this, tr("Export as CSV"), session_.document().name(), "csv");
    const auto write = [&](const Progress& progress) {
        writeFile(file, [&](QIODevice& device) {
            CsvWriter writer(device);
            writeSummary(writer, summaryOf(*saved));
            return progress(1);
        });
    };
    if (!file.isEmpty())
        reportingFaults(this, [&] { runInBackground(this, tr("Exporting…"), write); });
}

void AnalysisPane::addOwnActions(QMenu& menu) {
    const QStringList keys = keysOf(*analysis().kind);
    const auto add = [&](const QString& label, const char* key, bool isEnabled, const QString& literal) {
        if (!keys.contains(key))
            return;
        QAction* action = menu.addAction(label, this, [=, this] {
            session_.document().edit(tr("Change an analysis"), [&](const QString& text) {
                return literal.isEmpty() ? without(text, path() + key) : withValue(text, path() + key, literal);
            });
        });
        action->setEnabled(canEdit() && isEnabled);
        action->setCheckable(keyInfo(Section::Analysis, key).type == ValueType::FlagOff);
        action->setChecked(literal.isEmpty());
    };
    add(tr("Orbits at the &Same Energy"), "same_energy", true, analysis().sameEnergy ? "" : "true");
    add(tr("Remove the &Orbits"), "orbits", !analysis().orbits.empty(), {});
    const QPointF start = figure_ && !figure_->track.places.empty() ? figure_->track.places[0] : QPointF();
    add(analysis().patch ? tr("Remove the &Patch") : tr("Let a &Patch of Starts Flow"), "patch", true,
        analysis().patch ? QString() : listLiteral({brief(start.x(), 4), brief(start.y(), 4)}));
    add(tr("&Let the Path Relax"), "relaxed", true, analysis().isRelaxed ? "" : "true");
    add(tr("&Straighten the Path"), "through", !analysis().through.empty(), {});
    add(tr("With &Damping"), "damped", true, analysis().isDamped ? "" : "true");
    for (std::size_t i = 0; state_ == State::Complete && analysis().kind->playsTraces && i < figure_->traces.size();
         ++i)
        if (const Settings& own = figure_->traces[i].start; !own.empty())
            menu.addAction(tr("Play Mode %1").arg(figure_->traces[i].name), this, [this, own] { open(own); })
                ->setEnabled(canEdit());
}

void AnalysisPane::fillMenu(QMenu& menu) {
    const auto add = [&](const QString& label, bool isEnabled, const auto& slot) {
        menu.addAction(label, this, slot)->setEnabled(isEnabled);
    };
    const bool isComplete = state_ == State::Complete;
    add(tr("&Edit Analysis…"), canEdit(), [this] { askToEditAnalysis(session_, index_, parentWidget()); });
    addOwnActions(menu);
    menu.addSeparator();
    add(tr("Show &All"), true, [this] { showAll(); });
    add(tr("E&xport…"), isComplete, [this] { emit exportRequested(index_); });
    add(tr("Export as &CSV…"), isComplete, [this] { saveTable(); });
    add(tr("&Remove Analysis"), canEdit(), [this] {
        session_.document().edit(tr("Remove an analysis"), [&](const QString& text) { return without(text, path()); });
    });
}

} // namespace llab
