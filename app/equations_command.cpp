#include "app/command.h"

#include "core/experiment/experiment.h"

namespace llab {

ExitStatus equationsCommand(CommandLine& line) {
    line.addOption({"latex", CommandLine::tr("Print LaTeX, in place of the formula syntax.")});
    line.parse(CommandLine::tr("Print a project's equations of motion, one for each coordinate."));
    printOut(asLines(line.load()->equations(), line.isSet("latex") ? toLatex : toPlain));
    return ExitStatus::Done;
}

} // namespace llab
