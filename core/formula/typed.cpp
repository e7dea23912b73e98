#include "core/formula/typed.h"

#include "core/formula/names.h"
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

QString withoutUnit(const QString& typed, const QString& unit) {
    for (const QString& ending : {unit, displayedUnit(unit)}) {
        const QString number = typed.left(typed.size() - ending.size()).trimmed();
        // Digits, signs and brackets, with an exponent such as e-3 or *10^-3.
        if (!ending.isEmpty() && typed.endsWith(ending) &&
            number.contains(QRegularExpression(R"(^(?:\PL|(?<=[\d.])[eE](?=[-+−]?\d))*[\pN.)]$)")))
            return number;
    }
    return typed;
}

} // namespace llab
