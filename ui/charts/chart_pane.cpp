#include "ui/charts/chart_pane.h"

#include "ui/charts/chart_dialog.h"
#include "ui/charts/span_results.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"

#include <QMenu>
#include <QToolButton>

namespace llab {

ChartPane::ChartPane(Session& session, int index, QWidget* parent)
    : QDockWidget(parent), session_(session), index_(index), plot_(new ChartPlot(this)), period_(new QToolButton) {
    setObjectName(QString("chart%1").arg(index));
    setWidget(plot_);
    period_->setObjectName("offerPeriod");
    period_->setText(tr("Show the period"));
    period_->hide();
    plot_->addToCorner(period_);
    connect(period_, &QToolButton::clicked, this, &ChartPane::addPeriod);
    plot_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(plot_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (const std::optional<double> time = plot_->timeAt(at))
            offerResults(*menu, *time, *time);
        fillMenu(*menu);
        menu->popup(plot_->mapToGlobal(at));
    });
    plot_->setStatusTip(
        tr("Right-click for the value or the slope there. Drag with Shift for a mean, an area or a period."));
    connect(plot_, &ChartPlot::spanPicked, this, [this](double from, double to) {
        auto* menu = new QMenu(this);
        menu->setObjectName("spanResults");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        offerResults(*menu, from, to);
        menu->popup(QCursor::pos());
    });
    connect(plot_, &ChartPlot::timePicked, &session.playback(), &Playback::seek);
    connect(&session.playback(), &Playback::timeChanged, this, [this] { plot_->setTime(session_.playback().time()); });
    connect(&session, &Session::rowsComing, this, [this] { plot_->readAhead(); });
    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &ChartPane::refresh);
    connect(&session, &Session::rowsAdded, this, [this] {
        // A chart of very many rows redraws seldom enough to leave most of the time to playback.
        const qint64 wait = sinceRefresh_.isValid() ? 8 * refreshCost_ - sinceRefresh_.elapsed() : 0;
        constexpr int quick = 10; // ms
        const bool isComplete = !session_.isComputing();
        if ((isComplete && (!std::exchange(wasComplete_, true) || refreshCost_ <= quick)) || wait <= 0)
            refresh();
        else if (!later_.isActive())
            later_.start(static_cast<int>(wait));
    });
}

void ChartPane::takeRun(bool isNewDocument) {
    const Chart chart = session_.run()->experiment().typedCharts().at(index_);
    if (isNewDocument || chartLiterals(chart) != chartLiterals(chart_))
        plot_->setZoom(std::nullopt);
    chart_ = chart;
    setWindowTitle(asMenuText(localised(chart.name)));
    plot_->setRun(session_.run(), session_.ghost(), index_, Theme::of(*this));

    sinceRefresh_.invalidate();
    wasComplete_ = false;
}

void ChartPane::retire() {
    session_.disconnect(this);
    session_.playback().disconnect(this);
    later_.stop();
    chart_ = {};
    setObjectName({});
    deleteLater();
}

void ChartPane::refresh() {
    later_.stop();
    sinceRefresh_.start();
    plot_->refresh(session_.playback().horizon());
    plot_->setTime(session_.playback().time());
    if (session_.run()->conclusion())
        period_->setVisible(plot_->offersPeriod() && takesResults());
    refreshCost_ = sinceRefresh_.restart();
}

void ChartPane::addPeriod() {
    if (!session_.isEditable())
        return;
    const QString quantity = session_.run()->experiment().charts[index_].chart.y[0].text;
    session_.document().edit(tr("Add a result"), [&](const QString& text) {
        return withResult(text, "period", quantity, "period(" + quantity + ')', "s");
    });
}

bool ChartPane::takesResults() const {
    const Experiment& experiment = session_.run()->experiment();
    return experiment.subject().hasCoordinates() && !experiment.project->homework.hides(ClassSettings::Secret::Results);
}

void ChartPane::offerResults(QMenu& menu, double from, double to) {
    if (!takesResults())
        return;
    const QString quantity = session_.run()->experiment().charts[index_].chart.y[0].text;
    for (const SpanResult& offer : resultsForSpan(session_.run(), index_, {from, to})) {
        QAction* action = menu.addAction(asMenuText(offer.label), this, [=, this] {
            session_.document().edit(tr("Add a result"), [&](const QString& text) {
                return withResult(text, offer.stem, quantity, offer.formula, offer.unit);
            });
        });
        action->setEnabled(session_.isEditable() && session_.run()->experiment().subject().hasCoordinates());
    }
    menu.addSeparator();
}

void ChartPane::changeEvent(QEvent* event) {
    if (changesLook(*event) && chart_.x) {
        takeRun(false);
        refresh();
    }
    QDockWidget::changeEvent(event);
}

void ChartPane::change(const QString& description, const std::optional<Chart>& chart) {
    session_.document().edit(
        description, [&](const QString& text) { return withChart(text, session_.run()->experiment(), index_, chart); });
}

void ChartPane::fillMenu(QMenu& menu) {
    const auto addEdit = [&](const QString& label, const auto& slot) {
        QAction* action = menu.addAction(label, this, slot);
        action->setEnabled(session_.isEditable());
        return action;
    };
    addEdit(tr("&Edit Chart…"), [this] {
        ChartDialog dialog(session_.run()->sharedExperiment(), chart_, parentWidget());
        if (dialog.exec() == QDialog::Accepted)
            change(tr("Change a chart"), dialog.chart());
    });
    for (const ChartFlag& flag : chartFlags()) {
        QAction* action = addEdit(flag.label, [this, flag] {
            Chart changed = chart_;
            changed.*flag.member = !(changed.*flag.member);
            change(tr("Change a chart"), changed);
        });
        action->setCheckable(true);
        action->setChecked(chart_.*flag.member);
    }
    if (plot_->offersPeriod() && takesResults())
        addEdit(tr("Show the &Period"), [this] { addPeriod(); });
    if (plot_->timeAt({}) && takesResults()) {
        QMenu& results = *menu.addMenu(tr("Add a Resul&t"));
        const double now =
            brief(std::min(session_.playback().time(), session_.run()->experiment().duration), 4).toDouble();
        offerResults(results, now, now);
        offerResults(results, plot_->timeAt({0, 0}).value_or(0), plot_->timeAt({1.0 * plot_->width(), 0}).value_or(0));
    }
    menu.addSeparator();
    menu.addAction(tr("Show &All"), this, [this] { plot_->setZoom(std::nullopt); })
        ->setEnabled(plot_->zoom().has_value());
    menu.addAction(tr("E&xport…"), this, [this] { emit exportRequested(index_); });
    addEdit(tr("&Remove Chart"), [this] { change(tr("Remove a chart"), std::nullopt); });
}

void askForNewChart(Session& session, QWidget* parent) {
    const auto experiment = session.run()->sharedExperiment();
    ChartDialog dialog(experiment, {}, parent);
    if (dialog.exec() == QDialog::Accepted)
        session.document().edit(ChartPane::tr("Add a chart"), [&](const QString& text) {
            return withChart(text, *experiment, static_cast<int>(experiment->charts.size()), dialog.chart());
        });
}

} // namespace llab
