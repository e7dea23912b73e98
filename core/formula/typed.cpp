#include "core/formula/typed.h"

#include "core/formula/parser.h"

#include <QLocale>
#include <QRegularExpression>

namespace llab {

QString withDecimalPoints(QString typed) {
    static const QRegularExpression commaList(
        R"(\b(min|max|mod|atan2)\b|\b(pow|hypot|dot|cross|sum|diff|when|at|integral)\(|\[[^\]]*,)");
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    static const QRegularExpression thousands(R"((?<![\d.])[1-9]\d{0,2},\d{3}(?!\d))");
    const bool isAmbiguous =
        typed.contains(commaList) || (typed.contains(thousands) && QLocale().decimalPoint() != ",");
    return isAmbiguous ? typed : typed.replace(decimalComma, ".");
}

QString formulaFromField(const QString& typed) {
    static const QRegularExpression thousands(R"(^-?\d+,\d{3}$)");
    QString formula = withDecimalPoints(typed.trimmed());
    if (formula.contains(thousands))
        throw Fault({}, Core::tr("“%1” is ambiguous. Write %2 or %3.")
                            .arg(formula, QString(formula).replace(',', '.'), QString(formula).remove(',')));
    parseFormula(formula);
    return formula;
}

} // namespace llab
