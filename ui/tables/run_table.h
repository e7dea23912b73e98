#pragma once

#include "ui/model/session.h"

#include <QAbstractTableModel>

namespace llab {

/// The name of the event's contact or trigger, with the error of the time-stepping that the event ends.
QString subjectOf(const Event& event, const Experiment& experiment);

/// A table that grows with the run, and has a time for each row. Cells are worked out when they are looked at.
/// `Qt::EditRole` gives a cell's exact number or plain text, and a column's header as CSV has it.
class RunTable : public QAbstractTableModel {
    Q_OBJECT

public:
    RunTable(Session& session, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// NaN for a row that has none.
    virtual double timeOf(int row) const { return cell(row, 0).toDouble(); }
    virtual bool isInOrderOfTime() const { return true; }
    /// Follows the project's name in the name of its CSV file.
    virtual QString fileSuffix() const { return {}; }
    /// The last row at or before `time`, or -1.
    int rowAt(double time) const;

protected:
    const Trajectory& run() const { return *run_; }
    /// The whole line of the run's table for one of its rows.
    std::span<const double> line(Row row) const { return reader_->read(row); }
    /// Comes first whenever the run is new or has grown.
    virtual void prepare() {}
    /// That a cell shows. A copy has them all.
    virtual int figures() const { return 8; }
    virtual bool isRoundingOfZero(int /*row*/, int /*column*/) const { return false; }
    virtual std::vector<Column> columnsFor(const std::vector<Column>& ofRun) const = 0;
    virtual int available() const = 0;
    virtual QVariant cell(int row, int column) const = 0;

private:
    std::shared_ptr<const Trajectory> run_;
    std::unique_ptr<TableReader> reader_;
    std::vector<Column> columns_;
    int rows_ = 0;
};

class SampleTable : public RunTable {
public:
    using RunTable::RunTable;

protected:
    std::vector<Column> columnsFor(const std::vector<Column>& ofRun) const override { return ofRun; }
    int available() const override { return static_cast<int>(run().samples().size()); }
    QVariant cell(int row, int column) const override { return line(run().row(run().samples()[row]))[column]; }
};

/// Each impact, rest and release, with the energy and the rates just before and just after.
class EventTable : public RunTable {
public:
    using RunTable::RunTable;

    QString fileSuffix() const override { return "-events"; }

protected:
    void prepare() override;
    std::vector<Column> columnsFor(const std::vector<Column>& ofRun) const override;
    int figures() const override { return 5; }
    bool isRoundingOfZero(int row, int column) const override;
    int available() const override { return static_cast<int>(run().events().size()); }
    QVariant cell(int row, int column) const override;

private:
    bool hasTwins() const { return run().experiment().members.size() > 1; }

    QStringList compared_; ///< before and after each event
};

} // namespace llab
