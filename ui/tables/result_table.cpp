#include "ui/tables/result_table.h"

#include <QFont>

namespace llab {

Standings standingsOf(const Trajectory& run) {
    return run.experiment().subject().standingsOf(
        run.experiment(), run.conclusion() ? std::span(run.conclusion()->results) : std::span<const Results>());
}

void ResultTable::prepare() {
    standings_ = standingsOf(run());
}

std::vector<Column> ResultTable::columnsFor(const std::vector<Column>& /*ofRun*/) const {
    return standings_.summary.columns;
}

double ResultTable::timeOf(int row) const {
    return standings_.times[row];
}

QVariant ResultTable::data(const QModelIndex& index, int role) const {

    if (role == Qt::FontRole && standings_.isBest[index.row()]) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ToolTipRole)
        return "<qt>" + RunTable::data(index, Qt::DisplayRole).toString().toHtmlEscaped();
    return RunTable::data(index, role);
}

} // namespace llab
