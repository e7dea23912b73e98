#include "ui/measure/storing.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/project/reader.h"
#include "core/project/schema.h"
#include "ui/model/editable_value.h"
#include "ui/model/edits.h"

namespace llab {
namespace {

class Storing {
    Q_DECLARE_TR_FUNCTIONS(Storing)
};

bool isChartedOverTime(const Experiment& experiment, const Formula& formula) {
    Scope scope = experiment.scope();
    const Expr wanted = scope.lower(formula, Context::Output);
    return std::ranges::any_of(experiment.charts, [&](const ChartModel& model) {
        return model.isAgainstTime && std::ranges::any_of(model.chart.y, [&](const Formula& y) {
                   return scope.lower(y, Context::Output) == wanted;
               });
    });
}

/// Enough that the rounding is about a thousandth of the error.
int digitsOf(const Fit::Value& fitted) {
    const double digits = 4 + std::log10(std::abs(fitted.value) / fitted.error);
    return std::isfinite(digits) ? static_cast<int>(std::clamp(digits, 4.0, 12.0)) : 12;
}

QString unusedAmong(QStringList& taken, const QString& stem) {
    QString name = stem;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + ' ' + QString::number(number);
    taken << name;
    return name;
}

} // namespace

void storeMeasurements(Document& document, const Experiment& experiment, const std::vector<Measurement>& measurements) {
    QString text = document.text();
    QStringList names = namesOf(experiment.project->measurements);
    QStringList titles = namesOf(experiment.project->charts) + namesOf(experiment.project->analyses);
    QStringList charted;
    double last = 0;
    for (const Measurement& measurement : measurements) {
        if (!isChartedOverTime(experiment, measurement.value) && !charted.contains(measurement.value.text) &&
            experiment.charts.size() + charted.size() < limits::charts) {
            const Chart chart{unusedAmong(titles, displayed(measurement.value.text).left(50)),
                              parseFormula("t"),
                              {measurement.value},
                              measurement.unit};
            text = withItem(charted.isEmpty() ? withGuessedCharts(text, experiment) : text, {"charts"},
                            chartLiterals(chart));
            charted << measurement.value.text;
        }
        last = std::max(last, measurement.dataset->times.back());
    }
    if (last > experiment.duration) {
        const double grain = std::pow(10, std::floor(std::log10(last)) - 1);
        text = withValue(text, {"run", "duration"}, formulaLiteral(brief(std::ceil(last / grain) * grain)));
    }
    for (const Measurement& measurement : measurements) {
        Literals entries{{"name", stringLiteral(unusedAmong(names, measurement.name))},
                         {"value", stringLiteral(measurement.value.text)}};
        if (!measurement.unit.isEmpty())
            entries.emplace_back("unit", stringLiteral(measurement.unit));
        entries.emplace_back("source", stringLiteral(measurement.source));
        entries.emplace_back("rows", document.folded("rows = " + rowsLiteral(*measurement.dataset)).section(" = ", 1));
        text = withItem(text, {"measurements"}, entries);
    }
    buildExperiment(readProject(text, document.rows()), {}, &experiment);
    document.edit(Storing::tr("Import measurements"), [&](const QString&) { return text; });
}

void storeFit(Document& document, const Experiment& experiment, const Fit& fit) {
    document.edit(Storing::tr("Fit"), [&](QString text) {
        const std::vector<EditableValue> settable = settableValues(experiment, 0);
        Literals values;
        Literals errors;
        for (const Fit::Value& fitted : fit.values) {
            const EditableValue& target = settable[indexOf(settable, fitted.column.name)];
            text = target.write(text, formulaLiteral(writtenLike(target.formula, fitted.value, digitsOf(fitted))));
            values.emplace_back(target.name, formulaLiteral(brief(fitted.value, 12)));
            if (std::isfinite(fitted.error))
                errors.emplace_back(target.name, formulaLiteral(brief(fitted.error, 9)));
        }
        QStringList remarks;
        for (const Diagnostic& warning : fit.warnings)
            remarks << warning.message;
        Literals record{{"values", tableLiteral(values)},
                        {"errors", tableLiteral(errors)},
                        {"residual", formulaLiteral(brief(fit.residual))}};
        if (!remarks.isEmpty())
            record.emplace_back("remarks", stringLiteral(remarks.join(' ')));
        return withEntries(without(text, {"fit"}), {"fit"}, keysOf(Section::Fit), record);
    });
}

} // namespace llab
