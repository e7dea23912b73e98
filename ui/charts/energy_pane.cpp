#include "ui/charts/energy_pane.h"

#include "ui/charts/bars.h"
#include "ui/charts/curve.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"

#include <QBarSet>
#include <QHorizontalBarSeries>
#include <QLabel>
#include <QVBoxLayout>
#include <QValueAxis>

namespace llab {

EnergyPane::EnergyPane(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), view_(new Bars),
      absent_(new QLabel(tr("This project gives accelerations, and so has no energies."))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    view_->setAccessibleName(tr("Energies"));
    layout->addWidget(view_);
    layout->addWidget(absent_);
    absent_->setAlignment(Qt::AlignCenter);
    absent_->hide();

    later_.setSingleShot(true);
    later_.setInterval(45); // Qt Charts is too slow for every frame
    connect(&later_, &QTimer::timeout, this, [this] {
        if (run_ != session_.run())
            rebuild();
        showValues();
    });
    const auto showSoon = [this] {
        if (isVisible() && !later_.isActive())
            later_.start();
    };
    connect(&session, &Session::rowsAdded, this, [this, showSoon] {
        run_.reset();
        showSoon();
    });
    connect(&session.playback(), &Playback::timeChanged, this, showSoon);
}

void EnergyPane::showEvent(QShowEvent* /*event*/) {
    later_.start();
}

void EnergyPane::changeEvent(QEvent* event) {
    if (changesLook(*event)) {
        run_.reset();
        later_.start();
    }
}

void EnergyPane::rebuild() {
    run_ = session_.run();
    const Experiment& experiment = run_->experiment();
    const Theme theme = Theme::of(*this);
    QStringList categories;
    QString unit;
    columns_.clear();
    ledger_.clear();
    const auto addCategory = [&](const QString& label) {
        categories << (unit.isEmpty() ? label : label + " (" + unit + ')');
    };
    if (const int energy = indexOf(experiment.columns.list, "energy"); energy >= 0)
        unit = experiment.columns.list[energy].unit;
    // Only where they play a part, so that the bars of a simple system stay as few.
    const Program& program = *experiment.program;
    if (program.hamiltonian && (program.mayMakeHeat() || !experiment.project->surfaces.empty())) {
        ledger_.push_back(program.layout.heat());
        addCategory(tr("heat"));
    }
    if (program.hamiltonian && program.mayDoWork()) {
        ledger_.push_back(program.layout.work());
        addCategory(tr("work done"));
    }
    for (const auto& [name, label] : {std::pair{"energy", ledger_.empty() ? tr("total") : tr("mechanical")},
                                      {"potential", tr("potential")},
                                      {"kinetic", tr("kinetic")}}) {
        if (const int column = indexOf(experiment.columns.list, name); column >= 0) {
            unit = experiment.columns.list[column].unit;
            columns_.push_back(column);
            addCategory(label);
        }
    }
    QStringList members;
    gauges_.clear();
    for (int m = 0; m < std::ssize(experiment.members); ++m) {
        gauges_.emplace_back(experiment.columns.probe, experiment.members, m);
        members << localised(experiment.memberLabel(m));
    }
    view_->setVisible(!columns_.empty());
    absent_->setVisible(columns_.empty());

    if (const QStringList looks = categories + members + QStringList{theme.paper.name()};
        std::exchange(looks_, looks) != looks) {
        bars_ = new QHorizontalBarSeries;
        for (int m = 0; m < members.size(); ++m) {
            auto* set = new QBarSet(members[m]);
            set->append(QList<qreal>(categories.size()));
            set->setColor(theme.series(m));
            set->setBorderColor(theme.paper);
            bars_->append(set);
        }
        axis_ = view_->show(bars_, categories, theme);
        view_->chart()->legend()->setVisible(members.size() > 1);
    }
    fitAxis();
}

std::vector<double> EnergyPane::barsOf(Row row, int member) {
    std::vector<double> bars;
    bars.reserve(ledger_.size() + columns_.size());
    for (const int entry : ledger_)
        bars.push_back(row[1 + member * run_->experiment().program->layout.size() + entry]);
    const std::span<const double> values = gauges_[member].read(row);
    for (const int column : columns_)
        bars.push_back(values[column]);
    return bars;
}

void EnergyPane::fitAxis() {
    Interval range{0, 0};
    for (int row = 0; row < run_->rowCount(); row += 1 + run_->rowCount() / 500)
        for (int m = 0; m < std::ssize(gauges_); ++m)
            for (const double value : barsOf(run_->row(row), m))
                range.add(AxisScale().shown(value));
    axis_->setRange(range.low, range.high > range.low ? range.high : 1);
    axis_->setTickCount(5);
    axis_->applyNiceNumbers();
    const double step = (axis_->max() - axis_->min()) / (axis_->tickCount() - 1);
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 0.01)));
    axis_->setLabelFormat(decimals > 4 || step >= 1e6 ? "%.1e" : QString("%.") + QString::number(decimals) + 'f');
}

void EnergyPane::showValues() {
    if (!run_)
        return;
    const std::vector<double> row = run_->stateAt(session_.playback().time());
    for (int m = 0; m < std::ssize(gauges_); ++m)
        for (int bar = 0; const double value : barsOf(row, m))
            bars_->barSets()[m]->replace(bar++, std::isfinite(value) ? value : 0);
}

} // namespace llab
