#include "ui/tables/result_table.h"

#include "core/formula/names.h"
#include "core/ramps/race.h"
#include "core/run/racing.h"

#include <QFont>

namespace llab {
namespace {

/// A column for the original and each twin. The values are NaN until the run has concluded.
Summary resultSummary(const Trajectory& run) {
    const Experiment& experiment = run.experiment();
    const auto members = static_cast<int>(experiment.members.size());
    Summary summary{{{"name"}}};
    for (int m = 0; m < members; ++m)
        summary.columns.push_back({m == 0 ? "value" : experiment.members[m].name});
    summary.columns.insert(summary.columns.end(), {{"unit"}, {"formula"}});
    for (const Assignment& result : experiment.project->results) {
        const std::size_t index = summary.rows.size();
        QVariantList& row = summary.rows.emplace_back(QVariantList{result.name});
        for (int m = 0; m < members; ++m)
            row << (run.conclusion() ? run.conclusion()->results[m].values[index] : static_cast<double>(NAN));
        row << displayedUnit(result.unit) << displayed(result.value.text);
    }
    return summary;
}

} // namespace

Summary annotatedSummary(const Trajectory& run) {
    if (!run.experiment().race)
        return resultSummary(run);
    const Race& race = *run.experiment().race;
    Summary summary = summaryOf(race);
    summary.columns.push_back({"remark"});
    for (std::size_t i = 0; i < race.lanes.size(); ++i)
        summary.rows[i] << (race.wins(race.lanes[i]) ? ResultTable::tr("★ fastest") : race.lanes[i].setback);
    return summary;
}

void ResultTable::prepare() {
    summary_ = annotatedSummary(run());
}

std::vector<Column> ResultTable::columnsFor(const std::vector<Column>& /*ofRun*/) const {
    return summary_.columns;
}

double ResultTable::timeOf(int row) const {
    return run().experiment().race ? run().experiment().race->lanes[row].time() : NAN;
}

QVariant ResultTable::data(const QModelIndex& index, int role) const {
    const Race* race = run().experiment().race.get();
    if (role == Qt::FontRole && race != nullptr && race->wins(race->lanes[index.row()])) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ToolTipRole)
        return "<qt>" + RunTable::data(index, Qt::DisplayRole).toString().toHtmlEscaped();
    return RunTable::data(index, role);
}

} // namespace llab
