#pragma once

#include "core/measure/measurements.h"

#include <QAbstractTableModel>

namespace llab {

/// A table of measurements as it was understood: numbers, under the file's own line numbers.
class TablePreview : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Measurements& table() const { return table_; }
    void setTable(Measurements table);
    /// Its header, or its number.
    QString labelOf(int column) const;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.lines.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Measurements table_;
};

} // namespace llab
