#include "ui/measure/table_preview.h"

#include <cmath>

namespace llab {

void TablePreview::setTable(Measurements table) {
    beginResetModel();
    table_ = std::move(table);
    endResetModel();
}

QString TablePreview::labelOf(int column) const {
    const Measurements::Column& own = table_.columns[column];
    const QString name = own.name.isEmpty() ? QString("#%1").arg(column + 1) : own.name.left(40);
    return (own.run.isEmpty() ? name : own.run.left(20) + ": " + name) +
           (own.unit.isEmpty() ? "" : " (" + own.unit.left(12) + ')');
}

QVariant TablePreview::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    const double value = table_.columns[index.column()].values[index.row()];
    if (role != Qt::DisplayRole)
        return {};
    return std::isnan(value) ? "–" : brief(value, 13);
}

QVariant TablePreview::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? labelOf(section) : QString::number(table_.lines[section]);
}

} // namespace llab
