#include "app/command.h"

#include "core/ensemble/ensemble.h"
#include "core/experiment/variants.h"
#include "core/statics/equilibria.h"
#include "core/statics/modes.h"

namespace llab {

ExitStatus equilibriaCommand(CommandLine& line) {
    line.addTableOptions();
    line.addOption({"vary", CommandLine::tr("A parameter, and its values."), "NAME=FROM:TO:COUNT"});
    line.parse(
        CommandLine::tr("Print each equilibrium within the coordinates' ranges, and whether it is stable, as CSV."));
    if (line.values("vary").size() > 1)
        line.refuse(CommandLine::tr("Give --vary only once."));
    const std::optional<Range> range =
        line.isSet("vary") ? std::optional(line.range("vary", line.value("vary"), true)) : std::nullopt;
    const auto given = line.load();
    const auto experiment = withPlainCoordinates(*given);
    const Project& project = *experiment->project;
    Summary summary;
    if (range)
        summary.columns.push_back({"set " + range->target.name, unitOfSettable(*experiment, range->target)});
    for (std::size_t i = 0; const SearchRange& own : searchRangesOf(*experiment)) {
        const Coordinate& q = project.coordinates[i++];
        summary.columns.push_back({q.name, q.unit});
        if (own.isGuessed)
            printError(CommandLine::tr("%1 is searched from %2 to %3. Its keys min and max change that.")
                           .arg(q.name, brief(own.from), brief(own.to)));
    }
    summary.columns.push_back({"stable"});
    const Variants variants(*experiment);
    bool areIsolated = true;
    for (int k = 0; k < (range ? range->count : 1); ++k) {
        const double value =
            range ? evenlySpaced(given->constant(range->from), given->constant(range->to), k, range->count) : 0;
        const std::shared_ptr<const Experiment> own =
            range ? variants.with({&range->target, 1}, {&value, 1}) : experiment;
        for (const Equilibrium& equilibrium :
             equilibriaOf(*own, searchRangesOf(*own), 3, [](double) { return true; })) {
            QVariantList& row = summary.rows.emplace_back(range ? QVariantList{value} : QVariantList());
            std::ranges::copy(equilibrium.place, std::back_inserter(row));
            row << (equilibrium.isStable ? 1.0 : 0.0);
            areIsolated = areIsolated && equilibrium.isIsolated;
        }
    }
    if (!areIsolated)
        line.report(
            {Severity::Warning,
             project.energies.place,
             {},
             CommandLine::tr(
                 "Some equilibria form a line or a surface. One row, which counts as not stable, stands for them.")});
    if (!project.slipOwners().empty())
        line.report({Severity::Warning,
                     project.restraint(project.slipOwners()[0]).place,
                     {},
                     CommandLine::tr("Friction is left out. With it, the system can rest at other places too.")});
    line.print(summary);
    return ExitStatus::Done;
}

ExitStatus modesCommand(CommandLine& line) {
    line.addTableOptions();
    line.addOption(
        {"damped",
         CommandLine::tr(
             "With the dissipation and all forces that are free of t: print each growth rate and frequency.")});
    line.parse(CommandLine::tr("Print the normal modes about the equilibrium nearest the start, as CSV."));
    const auto experiment = line.load();
    if (line.isSet("damped")) {
        line.print(summaryOf(dampedModesOf(*experiment)));
        return ExitStatus::Done;
    }
    const NormalModes modes = normalModesOf(*experiment);
    printError(stateOf(modes, namesOf(modes.project->coordinates), 10));
    line.report(modes.warnings);
    line.print(summaryOf(modes));
    return ExitStatus::Done;
}

} // namespace llab
