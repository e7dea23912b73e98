#include "app/command.h"

#include "core/analysis/goal.h"
#include "core/experiment/variants.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"

namespace llab {
namespace {

Summary resultRows(const Project& project, const std::vector<double>& values) {
    Summary summary{{{"name"}, {"value"}, {"unit"}}};
    for (std::size_t i = 0; i < values.size(); ++i)
        summary.rows.push_back({project.results[i].name, values[i], project.results[i].unit});
    return summary;
}

} // namespace

ExitStatus resultsCommand(CommandLine& line) {
    line.addSimulationOptions();
    line.addTableOptions();
    line.parse(CommandLine::tr("Simulate a project and print its results as CSV."));
    const auto experiment = line.load();
    if (experiment->project->results.empty())
        throw Fault({"results", 1}, CommandLine::tr("This file has no [results], such as range = \"final(x)\"."));
    const Conclusion conclusion = runToEnd(experiment, CommandLine::progress()).value();
    line.report(conclusion.warnings);
    line.report(conclusion.doubts);
    line.print(resultRows(*experiment->project, conclusion.results[0].values));
    return ExitStatus::Done;
}

ExitStatus solveCommand(CommandLine& line) {
    const QStringList kinds{"goal", "maximise", "minimise"};
    line.addSimulationOptions();
    line.addTableOptions();
    line.addOption(
        {"free", CommandLine::tr("The parameter, start or start rate to find, and its range."), "NAME=FROM:TO"});
    line.addOption({kinds[0], CommandLine::tr("An equation in results and parameters."), "EQUATION"});
    line.addOption({kinds[1], CommandLine::tr("A result, or a formula of results, to make highest."), "RESULT"});
    line.addOption({kinds[2], CommandLine::tr("The same, to make lowest."), "RESULT"});
    line.parse(CommandLine::tr("Find the value that meets a goal, and print it with the results there."));
    QStringList given;
    for (const QString& kind : kinds)
        given += QStringList(line.values(kind).size(), kind);
    if (given.size() != 1 || line.values("free").size() != 1)
        line.refuse(CommandLine::tr("Give one --free, and one of --goal, --maximise and --minimise."));
    const Range range = line.range("free", line.value("free"), false);

    const auto experiment = line.load();
    const Goal goal{
        range.target, experiment->constant(range.from), experiment->constant(range.to),
        static_cast<Goal::Kind>(kinds.indexOf(given[0])),
        parseAs(given[0] == "goal" ? Grammar::Goal : Grammar::Result, line.value(given[0]), {"--" + given[0]})};
    const GoalSearch search = pursue(*experiment, goal, CommandLine::progress()).value();
    line.report(search.remarks);
    if (search.solutions.empty())
        return ExitStatus::Fault;
    if (goal.kind == Goal::Kind::Equation && search.solutions.size() > 1) {
        QStringList others;
        for (const Attempt& other : std::span(search.solutions).subspan(1))
            others << brief(other.at, 10);
        line.report({Severity::Warning,
                     goal.formula.place,
                     {},
                     CommandLine::tr("The goal is also met at %1 = %2.").arg(goal.free.name, others.join(", "))});
    }
    Summary summary = resultRows(*experiment->project, search.solutions[0].results);
    summary.rows.insert(summary.rows.begin(),
                        {goal.free.name, search.solutions[0].at, unitOfSettable(*experiment, goal.free)});
    line.print(summary);
    return ExitStatus::Done;
}

} // namespace llab
