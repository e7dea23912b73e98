#include "app/command.h"

#include "core/formula/print.h"
#include "core/mechanics/equations.h"

namespace llab {

ExitStatus equationsCommand(CommandLine& line) {
    line.parse(CommandLine::tr("Print a project's equations of motion, one for each coordinate."));
    System system = deriveSystem(line.load()->project, Effort::Reading);
    for (const Equation& equation : equationsOfMotion(system))
        printOut(toText(equation.left) + " = " + toText(equation.right));
    return ExitStatus::Done;
}

} // namespace llab
