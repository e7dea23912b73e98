#include "ui/tables/result_table.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "ui/model/language.h"

#include <QFont>

namespace llab {

Standings standingsOf(const Trajectory& run) {
    return run.experiment().subject().standingsOf(
        run.experiment(), run.conclusion() ? std::span(run.conclusion()->results) : std::span<const Results>());
}

QString toFigures(double value, int figures) {
    const bool isWhole = value == std::round(value) && std::abs(value) < 1e9; // a count keeps all of its digits
    const bool isLarge = std::abs(value) >= std::pow(10, figures) && std::abs(value) < 1e7;
    QString text =
        isWhole || isLarge ? QString::number(value + 0.0, 'f', 0) : QString::asprintf("%#.*g", figures, value);
    if (text.endsWith('.'))
        text.chop(1);
    return displayedNumber(text);
}

QString shownIn(const Column& column, const QString& text) {
    if (column.name == "unit")
        return displayedUnit(text);
    if (column.name != "name" || !isName(text))
        return localised(text);
    const QString words = inWords(text);
    const bool isTranslated =
        !wordsOfName(text).isEmpty() && words.compare(wordsOfName(text), Qt::CaseInsensitive) != 0;
    return isTranslated ? QString("%1 (%2)").arg(words, text) : words; // a formula needs the name itself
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
    const QVariant value = cell(index.row(), index.column());
    const bool isNumber = value.typeId() == QMetaType::Double && std::isfinite(value.toDouble());
    const bool isZero = standings_.zeros.contains({index.row(), index.column()});
    if (role == Qt::DisplayRole && isNumber)
        return isZero ? "0" : toFigures(value.toDouble(), 5);
    if (role == Qt::DisplayRole && value.typeId() == QMetaType::QString)
        return shownIn(standings_.summary.columns[index.column()], value.toString());
    if (role == Qt::ToolTipRole && isNumber)
        return (isZero ? tr("%1, which is 0 within the error of the computation") : "%1")
            .arg(exactText(value.toDouble()));
    if (role == Qt::ToolTipRole)
        return "<qt>" + RunTable::data(index, Qt::DisplayRole).toString().toHtmlEscaped();
    return RunTable::data(index, role);
}

} // namespace llab
