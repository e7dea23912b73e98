#include "app/command.h"

#include "core/run/working.h"

namespace llab {

ExitStatus equationsCommand(CommandLine& line) {
    line.addOption({"latex", CommandLine::tr("Print LaTeX, in place of the formula syntax.")});
    line.parse(CommandLine::tr("Print a project's equations of motion, one for each coordinate."));
    printOut(asLines(equationsOf(*line.load()), line.isSet("latex") ? toLatex : toPlain));
    return ExitStatus::Done;
}

} // namespace llab
