#include "tests/core/tests.h"

#include "tests/support/program.h"
#include "tests/support/simulate.h"

#include <QTemporaryDir>

#include <numbers>

namespace llab::testing {

void WritingTest::aFullDiskLeavesTheOldFileWhole_data() {
    QTest::addColumn<QString>("ending");
    QTest::addColumn<QStringList>("arguments");
    const QString file = lessonPath("bouncing-ball");
    for (const char* ending : {"png", "svg", "pdf", "gif", "html"})
        QTest::newRow(ending) << ending << QStringList{"export", file, "--duration", "0.2", "--to"};
    QTest::newRow("report") << "pdf" << QStringList{"export", file, "--view", "report", "--to"};
    QTest::newRow("samples") << "csv" << QStringList{"run", file, "--csv"};
    QTest::newRow("few samples") << "csv" << QStringList{"run", file, "--duration", "0.2", "--csv"};
    QTest::newRow("events") << "csv" << QStringList{"run", file, "--events"};
    QTest::newRow("sweep") << "csv" << QStringList{"sweep", file, "--vary", "g=1:2:40", "--csv"};
    QTest::newRow("modes") << "csv"
                           << QStringList{"modes", LLAB_SOURCE_DIR "/tests/benchmarks/chain-of-20.llab", "--csv"};
}

void WritingTest::aFullDiskLeavesTheOldFileWhole() {
#ifndef Q_OS_UNIX
    QSKIP("It limits the size of files as Unix does.");
#endif
    QFETCH(QString, ending);
    QFETCH(QStringList, arguments);
    const QTemporaryDir folder;
    const QString path = folder.filePath("old." + ending);
    writeFile(path, QByteArray("old"));
    const Invocation run(arguments << path, "C.UTF-8", "trap '' XFSZ; ulimit -f 1");
    QVERIFY2(run.status == 1 && run.errors.contains("cannot be written: File too large"), qPrintable(run.errors));
    QCOMPARE(loadText(path), "old");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
}

void WritingTest::aFullStandardOutputIsAFault() {
    if (!QFileInfo::exists("/dev/full"))
        QSKIP("There is no device that is always full.");
    const QString file = lessonPath("simple-pendulum");
    for (const QStringList& arguments : {QStringList{"run", file},
                                         {"equations", file},
                                         {"modes", file},
                                         {"--version"},
                                         {"run", "--help"},
                                         {"sweep", file, "--vary", "L=1:2:3"}}) {
        const Invocation run(arguments, "C.UTF-8", "exec >/dev/full");
        QVERIFY2(run.status == 1 && run.errors.contains("No space left"), qPrintable(arguments[0] + run.errors));
    }
    const Invocation piped({"run", file, "--csv", "/dev/stdout"});
    QCOMPARE(piped.out, Invocation({"run", file}).out);
}

void WritingTest::longChainsNeedNoDeepStack() {
#if !defined(Q_OS_UNIX) || defined(LLAB_SANITIZED)
    QSKIP("It limits the stack as Unix does, to what a plain build needs.");
#endif
    QString text = "[parameters]\n";
    for (int i = 0; i < 1900; ++i) // each needs the next, and the last is the first to be known
        text += QString("p%1 = { value = \"p%2 + step_\", unit = \"kg\" }\n").arg(i).arg(i + 1);
    text += "p1900 = 1\nstep_ = 0\n[definitions]\n";
    for (int i = 0; i < 1400; ++i)
        text += QString("d%1 = \"d%2\"\n").arg(i).arg(i + 1);
    text += "d1400 = \"x\"\n[coordinates]\nx = 1\n[dynamics]\nkinetic = \"p0 x'^2/2\"\npotential = \"d0^2/2\"\n";
    const QTemporaryDir folder;
    const QString path = folder.filePath("chain.llab");
    const auto lastPlaceBy = [&](const QStringList& arguments) {
        const Invocation run(arguments, "C.UTF-8", "ulimit -s 512");
        return run.status == 0 ? Table(run.out).column("x").back() : NAN;
    };
    writeFile(path, text.toUtf8());
    VERIFY_NEAR(lastPlaceBy({"run", path}), std::cos(10), 1e-10);
    VERIFY_NEAR(lastPlaceBy({"sweep", path, "--vary", "p1900=1:4:2"}), std::cos(5), 1e-10);
    QCOMPARE(Invocation({"equations", path}, "C.UTF-8", "ulimit -s 512").status, 0);
    writeFile(path, (text + "[[triggers]]\nname = \"load\"\nwhen = \"t > 2 pi\"\nset = { p1900 = 4 }\n").toUtf8());
    VERIFY_NEAR(lastPlaceBy({"run", path}), std::cos(5 - std::numbers::pi), 1e-10);
}

} // namespace llab::testing
