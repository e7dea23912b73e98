// What an earlier release printed, and what the manual shows, must go on working.
#include "tests/core/tests.h"

#include "core/project/file.h"
#include "tests/support/program.h"
#include "tests/support/simulate.h"

#include <QDir>
#include <QTemporaryDir>

namespace llab::testing {
namespace {

/// Numbers may differ by a millionth of themselves, or by rounding beside the largest in their line.
bool readsTheSame(const QString& now, const QString& then) {
    const auto cellsOf = [](QString line) {
        return line.contains(';') ? line.replace(',', '.').split(';') : line.split(',');
    };
    // A search fixes the least time to 10⁻¹⁰, and so the path's other figures only to the root of that.
    const double share = then.startsWith("Fastest,") ? 1e-5 : 1e-6;
    const QStringList cells = cellsOf(then);
    double largest = 0;
    for (const QString& cell : cells)
        largest = std::max(largest, std::abs(cell.toDouble()));
    return std::ranges::equal(cellsOf(now), cells, [=](const QString& own, const QString& old) {
        bool isNumber = false;
        const double value = old.toDouble(&isNumber);
        return own == old || (isNumber && !own.isEmpty() &&
                              std::abs(own.toDouble() - value) <= share * std::abs(value) + 1e-9 * largest);
    });
}

/// With the files that it reads taken from `root`, and those that it writes put into `scratch`.
QStringList argumentsOf(const QString& command, const QDir& root, const QTemporaryDir& scratch) {
    QStringList arguments = QProcess::splitCommand(command);
    for (qsizetype i = 1; i < arguments.size(); ++i)
        if (QStringList{"--to", "--csv", "--events"}.contains(arguments[i - 1]))
            arguments[i] = scratch.filePath(arguments[i]);
        else if (arguments[i].contains('/') && root.exists(arguments[i]))
            arguments[i] = root.filePath(arguments[i]);
    return arguments;
}

} // namespace

void PromisesTest::releasedCommandsPrintTheSame_data() {
    QTest::addColumn<QStringList>("lines");
    for (const QString& entry : loadText(LLAB_SOURCE_DIR "/tests/released/printed.txt").split("\n$ ").mid(1))
        QTest::newRow(qPrintable(entry.section('\n', 0, 0))) << entry.split('\n', Qt::SkipEmptyParts);
}

void PromisesTest::releasedCommandsPrintTheSame() {
    QFETCH(QStringList, lines);
    const QTemporaryDir scratch;
    const QStringList arguments = argumentsOf(lines.takeFirst(), QDir(LLAB_SOURCE_DIR "/tests"), scratch);
    const Invocation run(arguments);
    QVERIFY2(run.status == 0, qPrintable(run.errors));
    QStringList printed = run.out.split('\n', Qt::SkipEmptyParts);
    if (arguments[0] == "run" && printed.size() > 2)
        printed = {printed.first(), printed.last()};
    QVERIFY2(std::ranges::equal(printed, lines, readsTheSame),
             qPrintable(printed.join('\n') + '\n' + lines.join('\n')));
    for (const QString& path : arguments.filter(scratch.path()))
        QVERIFY(QFileInfo(path).size() > 0);
}

/// A piece of a project follows `<!-- after: NAME -->`, which names the lesson or the base that it is added to.
void PromisesTest::theManualsExamplesRun_data() {
    QTest::addColumn<QString>("project");
    QTest::addColumn<QString>("command");
    const QRegularExpression example(R"((?:<!-- after: (\S+) -->\s*)?```toml\n(.*?)```)",
                                     QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpression command(R"(^lagrange-lab (.+)$)", QRegularExpression::MultilineOption);
    QFileInfoList pages = QDir(LLAB_SOURCE_DIR "/docs").entryInfoList({"*.md"});
    pages.emplace_back(LLAB_SOURCE_DIR "/README.md");
    for (const QFileInfo& page : pages) {
        const QString text = loadText(page.filePath());
        const auto rowAt = [&](const QRegularExpressionMatch& match) -> QTestData& {
            return QTest::addRow("%s:%d", qPrintable(page.fileName()),
                                 static_cast<int>(text.left(match.capturedStart()).count('\n') + 1));
        };
        for (const QRegularExpressionMatch& match : example.globalMatch(text)) {
            const QString name = match.captured(1);
            const QString base = LLAB_SOURCE_DIR "/tests/cases/manual/" + name + ".base";
            const QString project =
                (name.isEmpty() ? QString() : loadText(QFile::exists(base) ? base : lessonPath(name)) + '\n') +
                match.captured(2);
            rowAt(match) << project << (project.contains("[ramps]") ? "ramps" : "run");
        }
        for (const QRegularExpressionMatch& match : command.globalMatch(text))
            rowAt(match) << QString() << match.captured(1);
    }
}

void PromisesTest::theManualsExamplesRun() {
    QFETCH(QString, project);
    QFETCH(QString, command);
    const QTemporaryDir scratch;
    QStringList arguments = argumentsOf(command, QDir(LLAB_SOURCE_DIR), scratch);
    if (!project.isEmpty()) {
        arguments << scratch.filePath("example.llab");
        QFile file(arguments.last());
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(project.toUtf8()) > 0);
    }
    const Invocation run(arguments);
    QVERIFY2(run.status == 0 && !run.errors.contains("warning"), qPrintable(run.errors));
}

} // namespace llab::testing
