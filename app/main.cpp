#include "app/command.h"
#include "app/console.h"
#include "core/measure/xls.h"
#include "ui/model/look.h"

#include <QApplication>

#include <array>

namespace llab {
namespace {

struct Command {
    const char* name;
    ExitStatus (*run)(CommandLine&);
    bool paints = false;
};

constexpr std::array commands{
    Command{"run", runCommand},       Command{"results", resultsCommand},     Command{"questions", questionsCommand},
    Command{"assign", assignCommand}, Command{"grade", gradeCommand},         Command{"solve", solveCommand},
    Command{"ramps", rampsCommand},   Command{"sweep", sweepCommand},         Command{"lyapunov", lyapunovCommand},
    Command{"modes", modesCommand},   Command{"equations", equationsCommand}, Command{"equilibria", equilibriaCommand},
    Command{"fit", fitCommand},       Command{"export", exportCommand, true}};

QString overview() {
    return CommandLine::tr("Lagrange Lab: a laboratory for classical mechanics.\n\n"
                           "  lagrange-lab [FILE]                  open the window\n"
                           "  lagrange-lab run FILE                simulate, and print the samples as CSV\n"
                           "  lagrange-lab results FILE            simulate, and print the results\n"
                           "  lagrange-lab questions FILE          print the answers, and mark those given\n"
                           "  lagrange-lab assign FILE --roster …  write each student's homework\n"
                           "  lagrange-lab grade FILE HANDIN…      mark the hand-ins\n"
                           "  lagrange-lab solve FILE --free …     find the value that meets a goal\n"
                           "  lagrange-lab ramps FILE              race the ramps, and print their times\n"
                           "  lagrange-lab sweep FILE --vary …     run for many values, or take a section\n"
                           "  lagrange-lab lyapunov FILE           print the Lyapunov exponents\n"
                           "  lagrange-lab modes FILE              print the normal modes\n"
                           "  lagrange-lab equilibria FILE         print the equilibria, and which are stable\n"
                           "  lagrange-lab fit FILE DATA …         fit values to measurements\n"
                           "  lagrange-lab equations FILE          print the equations of motion\n"
                           "  lagrange-lab export FILE --to OUT    write a picture, an animation or the report\n\n"
                           "Each command takes --help.");
}

/// For help, and the version.
ExitStatus answer(const QString& text) {
    try {
        printOut(text);
        return ExitStatus::Done;
    } catch (const Fault& fault) {
        printError("lagrange-lab: " + fault.diagnostic().message);
        return ExitStatus::Fault;
    }
}

ExitStatus execute(const Command& command, int argc, char** argv) {
    // The same picture with or without a display. Windows always has one, and there only its own plugin finds fonts.
    if (command.paints && QSysInfo::productType() != "windows")
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application =
        command.paints ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    if (command.paints)
        loadBundledFonts();
    CommandLine line(QCoreApplication::arguments());
    try {
        return command.run(line);
    } catch (const UsageExit& exit) {
        if (exit.status == ExitStatus::Done)
            return answer(exit.text);
        printError(exit.text);
        return exit.status;
    } catch (const std::exception& error) {
        line.report(diagnosticOf(error));
        return ExitStatus::Fault;
    }
}

} // namespace
} // namespace llab

int main(int argc, char** argv) {
    using namespace llab;
    // With any other seed, Qt 6.4 hashes by VAES on some processors and leaves the vector registers' upper halves
    // dirty, which slows all the arithmetic that follows.
    QHashSeed::setDeterministicGlobalSeed();
    if (argc == 2 && argv[1] == xlsReaderFlag)
        return serveAsXlsReader();
    const Console console;
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    for (const Command& command : commands)
        if (first == command.name)
            return static_cast<int>(execute(command, argc, argv));
    if (first == "--help" || first == "-h" || first == "--version")
        return static_cast<int>(answer(first == "--version" ? "lagrange-lab " LLAB_VERSION : overview()));
    if (argc > 2 || first.startsWith('-')) {
        printError(CommandLine::tr("lagrange-lab: “%1” is not a command.").arg(first) + "\n\n" + overview());
        return static_cast<int>(ExitStatus::WrongUsage);
    }
    return windowCommand(argc, argv);
}
