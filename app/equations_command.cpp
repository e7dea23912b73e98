#include "app/command.h"

#include "core/answers/answers.h"
#include "core/answers/python.h"
#include "core/formula/parser.h"

namespace llab {
namespace {

using answers::Line;
using answers::Topic;

/// The formulas go to standard output, and the words about them to standard error, unless the steps are asked for.
void printSheet(const CommandLine& line, const Experiment& experiment, const answers::Sheet& sheet, Topic topic) {
    const auto textOf = [&](const Line& own) {
        return line.isSet("latex") ? toLatex(own.math)
                                   : (line.isSet("python") && own.isAnswer() ? answers::asPython(own) : own.text());
    };
    const QString comment = line.isSet("latex") ? "% " : "# ";
    QStringList lines;
    for (const Line& own : sheet.lines) {
        const bool isPrinted = line.isSet("steps") || own.kind <= Line::Kind::Minor || topic == Topic::Conic ||
                               (topic == Topic::Motion && own.kind != Line::Kind::Step);
        if (line.isSet("steps") && !own.remark.isEmpty())
            lines << comment + own.remark;
        if (isPrinted && !own.math.isEmpty())
            lines << textOf(own);
        else if (!isPrinted && own.kind == Line::Kind::Condition)
            printError((own.remark + ' ' + own.text()).trimmed());
    }
    if (!sheet.failed.isEmpty())
        line.report({Severity::Warning, {}, {}, sheet.section().steps.back().remark});
    if (sheet.isTooLong)
        lines << asLines(experiment.equations(), line.isSet("latex") ? toLatex : toPlain);
    if (lines.isEmpty() && !sheet.whyNone.isEmpty())
        throw Fault({}, sheet.whyNone);
    if (!sheet.whyNone.isEmpty())
        line.report({Severity::Warning, {}, {}, sheet.whyNone});
    printOut(lines.join('\n'));
}

} // namespace

ExitStatus equationsCommand(CommandLine& line) {
    const std::vector<std::tuple<const char*, Topic, QString>> topics{
        {"solved", Topic::Solved,
         CommandLine::tr("Solve them for the accelerations, and for the forces of what holds at the start.")},
        {"hamilton", Topic::Hamilton, CommandLine::tr("Print the Hamiltonian and Hamilton's equations.")},
        {"linear", Topic::Linear,
         CommandLine::tr("Print the equilibrium, and the matrices and frequencies of small oscillations.")},
        {"effective", Topic::Effective, CommandLine::tr("Print the effective potential.")},
        {"motion", Topic::Motion,
         CommandLine::tr("Print each coordinate as a formula of t, and the results that follow.")},
        {"orbit", Topic::Conic, CommandLine::tr("Print the elements of an orbit under a force that goes as 1/r^2.")},
        {"variation", Topic::Variation, CommandLine::tr("Print the Euler-Lagrange equation of a stationary curve.")},
        {"integrals", Topic::Integrals, CommandLine::tr("Print what is conserved.")}};
    for (const auto& [name, topic, help] : topics)
        line.addOption({name, help});
    line.addOption({"inertia", CommandLine::tr("Print a frame's inertia tensor and its principal axes."), "FRAME"});
    line.addOption({"about", CommandLine::tr("The point in that frame, as [a, 0, 0]."), "POINT"});
    line.addOption({"steps", CommandLine::tr("Print the steps and the conditions too.")});
    line.addOption({"latex", CommandLine::tr("Print LaTeX, in place of the formula syntax.")});
    line.addOption(
        {"python",
         CommandLine::tr("Print Python. Alone, it prints a script that integrates the equations with SciPy.")});
    line.parse(CommandLine::tr(
        "Print a project's equations of motion, one for each coordinate, or the answers that follow from them."));
    if (line.isSet("latex") && line.isSet("python"))
        line.refuse(Core::tr("Give either %1 or %2, not both.").arg("--latex", "--python"));
    if (line.isSet("about") && !line.isSet("inertia"))
        line.refuse(Core::tr("The key “%1” needs %2 beside it.").arg("--about", "--inertia"));
    const auto experiment = line.load();
    if (!line.isSet("inertia") &&
        std::ranges::none_of(topics, [&](const auto& entry) { return line.isSet(std::get<0>(entry)); })) {
        printOut(line.isSet("python") ? answers::scriptOf(*experiment).trimmed()
                                      : asLines(experiment->equations(), line.isSet("latex") ? toLatex : toPlain));
        return ExitStatus::Done;
    }
    answers::Desk desk(*experiment);
    for (const auto& [name, topic, help] : topics)
        if (line.isSet(name))
            printSheet(line, *experiment, desk.sheetOf(topic), topic);
    if (line.isSet("inertia"))
        printSheet(line, *experiment,
                   desk.tensorOf(line.value("inertia"),
                                 line.isSet("about") ? parseFormula(line.value("about"), {"--about"}) : Formula()),
                   Topic::Inertia);
    return ExitStatus::Done;
}

} // namespace llab
