#include "app/command.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/measure/fit.h"

#include <QRegularExpression>

namespace llab {

ExitStatus fitCommand(CommandLine& line) {
    line.addSimulationOptions();
    line.addTableOptions();
    line.addDataArgument();
    line.addOption({"match",
                    CommandLine::tr("A measured column, and the formula that should give it. May be repeated."),
                    "COLUMN=FORMULA"});
    line.addOption({"free", CommandLine::tr("The parameters, starts and start rates to fit."), "NAME,…"});
    line.parse(CommandLine::tr("Fit a project to measurements, and print each value with its standard error as CSV."));
    std::vector<Named> free;
    for (const QString& key : splitList(line.values("free").join(',')))
        free.push_back({spelledOut(key), key, {"--free"}});
    const QStringList pairs = line.values("match");
    if (free.empty() || pairs.isEmpty() != line.dataFile().isEmpty() ||
        std::ranges::any_of(pairs, [](const QString& pair) { return pair.indexOf('=') < 1; }))
        line.refuse(CommandLine::tr("Give --free NAME,… and, with a file of measurements, --match COLUMN=FORMULA."));

    const auto experiment = line.load();
    if (pairs.isEmpty() && experiment->project->measurements.empty())
        line.refuse(CommandLine::tr(
            "The project holds no measurements. Name a file of them, and give --match COLUMN=FORMULA."));
    const Measurements measurements =
        pairs.isEmpty() ? Measurements() : readMeasurements(loadTable(line.dataFile()), line.dataFile());
    std::vector<Diagnostic> warnings;
    std::vector<Match> matches = pairs.isEmpty() ? matchesOf(*experiment->project) : std::vector<Match>();
    for (const QString& pair : pairs) {
        const QString name = pair.section('=', 0, -2).trimmed();
        const Match& match = matches.emplace_back(
            Match{datasetOf(measurements, name, warnings), parseFormula(pair.section('=', -1), {"--match " + name})});
        if (match.dataset.unit.contains(QRegularExpression("^(°|deg|degrees?|[cm]m)(/|$)")) &&
            !match.formula.text.contains(QRegularExpression("deg|180|100")))
            warnings.push_back({Severity::Warning,
                                match.formula.place,
                                {},
                                CommandLine::tr("The column is in %1, and is not converted. If the model is in other "
                                                "units, scale the formula, as in theta/deg or 100 x.")
                                    .arg(match.dataset.unit)});
    }
    line.report(warnings);
    const Fit fit = fitTo(*experiment, matches, free, CommandLine::progress()).value_or(Fit());
    line.print(summaryOf(fit));
    line.report(fit.warnings);
    printError(CommandLine::tr("The residual's root mean square is %1.").arg(brief(fit.residual, 4)));
    return ExitStatus::Done;
}

} // namespace llab
