#include "app/command.h"

#include "core/formula/names.h"
#include "core/tables/csv.h"

namespace llab {
namespace {

std::vector<int> chosenColumns(const CommandLine& line, const Experiment& experiment) {
    const QStringList names = namesOf(TableReader(experiment.columns, experiment.members).columns());
    std::vector<int> columns;
    for (const QString& name : splitList(line.value("columns"))) {
        if (columns.emplace_back(names.indexOf(spelledOut(name.trimmed()))) < 0)
            line.refuse(CommandLine::tr("There is no column “%1”. The columns are: %2.")
                            .arg(name, names.mid(0, 40).join(", ")));
    }
    return columns;
}

} // namespace

ExitStatus runCommand(CommandLine& line) {
    line.addSimulationOptions();
    line.addTableOptions();
    line.addOption({"events", CommandLine::tr("Write the impacts, rests, releases and triggers here."), "OUT"});
    line.addOption({"columns", CommandLine::tr("Write only these columns, in this order."), "NAME,…"});
    line.parse(CommandLine::tr("Simulate a project and print its samples as CSV."));
    line.checkOutput("events");
    if (line.isSet("csv") && line.value("csv") == line.value("events"))
        line.refuse(CommandLine::tr("--csv and --events need different files."));
    const auto experiment = line.load();

    const TableOptions options{experiment->duration, line.dialect(), chosenColumns(line, *experiment)};

    std::optional<Output> events;
    if (line.isSet("events"))
        events.emplace(line.value("events"));
    Output table = line.output();

    const auto progress = [&, tell = CommandLine::progress()](double time) {
        return tell(time / experiment->duration);
    };
    const TableOutcome outcome = writeRun(experiment, options, table, events ? &*events : nullptr, progress);
    table.commit();
    if (events)
        events->commit();
    line.report(outcome.warnings);
    if (outcome.failure)
        line.report(*outcome.failure);
    return outcome.failure ? ExitStatus::Fault : ExitStatus::Done;
}

} // namespace llab
