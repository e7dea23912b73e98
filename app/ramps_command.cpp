#include "app/command.h"

#include "core/ramps/race.h"

namespace llab {

ExitStatus rampsCommand(CommandLine& line) {
    line.addTableOptions();
    line.parse(CommandLine::tr("Race a project's ramps, and print each path's length, time and final speed as CSV."));
    const auto experiment = line.load();
    if (!experiment->race)
        throw Fault({"ramps", 1}, CommandLine::tr("This file has no [ramps]. The command “run” simulates it."));
    line.print(summaryOf(*experiment->race));
    return ExitStatus::Done;
}

} // namespace llab
