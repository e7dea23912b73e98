#include "ui/tables/run_table.h"

#include "core/formula/names.h"
#include "core/numerics/tolerances.h"
#include "core/run/doubts.h"
#include "core/tables/csv.h"
#include "ui/model/language.h"

#include <cmath>

namespace llab {

QString subjectOf(const Event& event, const Experiment& experiment) {
    QString name = experiment.nameOf(event);
    if (event.kind != Event::Kind::Exact || event.error == 0)
        return name;
    return QCoreApplication::translate("Words", "%1 (energy balances to %2)").arg(name, imbalanceText(event.error));
}

RunTable::RunTable(Session& session, QObject* parent) : QAbstractTableModel(parent) {
    connect(&session, &Session::runChanged, this, [this, &session] {
        beginResetModel();
        run_ = session.run();
        reader_ = std::make_unique<TableReader>(run_->experiment().columns, run_->experiment().members);
        prepare();
        columns_ = columnsFor(reader_->columns());
        rows_ = available();
        endResetModel();
    });
    connect(&session, &Session::rowsAdded, this, [this] {
        prepare();
        if (available() == rows_) {
            if (!isInOrderOfTime() && rows_ > 0)
                emit dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1));
            return;
        }
        beginInsertRows({}, rows_, available() - 1);
        rows_ = available();
        endInsertRows();
    });
}

QVariant RunTable::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::TextAlignmentRole)
        return {};
    QVariant value = cell(index.row(), index.column());
    const bool isNumber = value.typeId() == QMetaType::Double;
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role == Qt::DisplayRole && columns_[index.column()].name == "event" && !isNumber)
        return localisedWord(value.toString());
    if (role == Qt::EditRole || !isNumber)
        return value;
    if (isRoundingOfZero(index.row(), index.column()))
        return "0";
    return std::isfinite(value.toDouble()) ? brief(value.toDouble(), figures()) : tr("no value");
}

QVariant RunTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const Column& column = columns_[section];
    if (role == Qt::DisplayRole)
        return headerOf(
            {displayed(column.place.line > 0 ? column.name : localisedWord(column.name)), displayedUnit(column.unit)});
    return role == Qt::EditRole ? headerOf(column) : QVariant();
}

int RunTable::rowAt(double time) const {
    int low = -1;
    for (int high = rows_; high - low > 1;) {
        const int middle = low + (high - low) / 2;
        (timeOf(middle) <= time ? low : high) = middle;
    }
    return low;
}

namespace {

/// Among the original's columns.
QStringList comparedIn(const Experiment& experiment) {
    QStringList columns;
    if (indexOf(experiment.columns.list, "energy") >= 0)
        columns << "energy";
    constexpr int mostRates = 60;
    for (const QString& name : statesOf(*experiment.project).mid(0, mostRates))
        columns << name + '\'';
    return columns;
}

} // namespace

void EventTable::prepare() {
    compared_ = comparedIn(run().experiment());
}

std::vector<Column> EventTable::columnsFor(const std::vector<Column>& ofRun) const {
    const std::vector<RestraintEntry>& contacts = run().experiment().project->contacts;
    const bool shareUnit =
        !contacts.empty() && !contacts[0].unit.isEmpty() &&
        std::ranges::count(contacts, contacts[0].unit, &RestraintEntry::unit) == std::ssize(contacts);
    std::vector<Column> columns{ofRun[0], {"event"}, {"name"}, {"impulse", shareUnit ? contacts[0].unit + " s" : ""}};
    if (hasTwins())
        columns.push_back({"twin"});
    for (const QString& name : compared_)
        for (const char* when : {" before", " after"})
            columns.push_back({name + when, ofRun[1 + indexOf(run().experiment().columns.list, name)].unit});
    return columns;
}

/// A rate that is nothing beside the fastest at that event.
bool EventTable::isRoundingOfZero(int row, int column) const {
    const Event& event = run().events()[row];
    const Layout& layout = run().experiment().program->layout;
    const double size = std::abs(cell(row, column).toDouble());
    if (size > tolerance::still || !headerData(column, Qt::Horizontal, Qt::EditRole).toString().contains('\''))
        return false;
    const auto [before, after] = run().around(event);
    return std::ranges::any_of(std::array{before, after}, [&](Row state) {
        return std::ranges::any_of(state.subspan(1 + event.member * layout.size() + layout.rate(0), layout.coordinates),
                                   [&](double rate) { return size < tolerance::rounding * std::abs(rate); });
    });
}

QVariant EventTable::cell(int row, int column) const {
    const Experiment& experiment = run().experiment();
    const Event& event = run().events()[row];
    const int firstCompared = hasTwins() ? 5 : 4;
    if (column >= firstCompared) {
        const auto [before, after] = run().around(event);
        const int which = column - firstCompared;
        return line(which % 2 == 0 ? before : after)[1 + event.member * experiment.columns.list.size() +
                                                     indexOf(experiment.columns.list, compared_[which / 2])];
    }
    switch (column) {
    case 0:
        return event.time;
    case 1:
        return eventName(event.kind);
    case 2:
        return subjectOf(event, experiment);
    case 3:
        return event.kind == Event::Kind::Impact ? QVariant(event.impulse) : QVariant(QString());
    default:
        return experiment.members[event.member].name;
    }
}

} // namespace llab
