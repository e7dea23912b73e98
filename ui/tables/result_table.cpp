#include "ui/tables/result_table.h"

#include "core/ramps/race.h"
#include "core/run/racing.h"

#include <QFont>

namespace llab {

Summary annotatedSummary(const Trajectory& run) {
    if (!run.experiment().race)
        return {};
    const Race& race = *run.experiment().race;
    Summary summary = summaryOf(race);
    summary.columns.push_back({"remark"});
    for (std::size_t i = 0; i < race.lanes.size(); ++i)
        summary.rows[i] << (race.wins(race.lanes[i]) ? ResultTable::tr("★ fastest") : race.lanes[i].setback);
    return summary;
}

std::vector<Column> ResultTable::columnsFor(const std::vector<Column>& /*ofRun*/) const {
    return summary_.columns;
}

double ResultTable::timeOf(int row) const {
    return run().experiment().race->lanes[row].time();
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
