#include "tests/ui/tests.h"

#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "ui/analysis/analysis_pane.h"
#include "ui/charts/energy_pane.h"
#include "ui/tables/table_pane.h"

#include <QAbstractBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QtWidgets>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace llab::testing {
namespace {

QString trustCase(const QString& name) {
    return loadText(LLAB_SOURCE_DIR "/tests/cases/trust/" + name + ".llab");
}

bool showsLabel(const QWidget& widget, const QString& part) {
    return std::ranges::any_of(widget.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(part); });
}

} // namespace

void TrustTest::aSaveOnAFullDiskLosesNothing() {
#ifdef Q_OS_UNIX
    Driver driver;
    driver.openLesson("simple-pendulum");
    const QString path = driver.folder.filePath("mine.llab");
    const QString saved = driver.text();
    driver.session().document().saveAs(path);
    driver.type("L", "2.5");
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    QTRY_COMPARE(copies.entryList({"*.json"}).size(), 1);

    rlimit room{};
    getrlimit(RLIMIT_FSIZE, &room);
    const rlimit full{512, room.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    QString message;
    driver.whenShown<QMessageBox>([&](QMessageBox& box) {
        message = box.text();
        box.accept();
    });
    driver.trigger("save");
    setrlimit(RLIMIT_FSIZE, &room);
    std::signal(SIGXFSZ, handler);

    QVERIFY(message.contains("mine.llab"));
    QCOMPARE(loadText(path), saved);
    QVERIFY(driver.session().document().isModified());
    QVERIFY(loadText(copies.entryInfoList({"*.json"}).at(0).filePath()).contains("2.5"));
    driver.trigger("save");
    QVERIFY(loadText(path).contains("2.5") && copies.entryList({"*.json"}).isEmpty());
#endif
}

void TrustTest::theBalanceIsInTheStatusBarTheBarsAndTheReport() {
    Driver driver;
    driver.openText(trustCase("work-and-heat"));
    QTRY_VERIFY(showsLabel(*driver.window.statusBar(), "Energy balances to"));

    driver.raise("energy");
    driver.session().playback().seek(3);
    auto& bars = Driver::find<QChartView>(Driver::find<EnergyPane>(driver.window));
    QTRY_VERIFY(!bars.chart()->series().isEmpty());
    const QBarSet& set = *static_cast<QAbstractBarSeries*>(bars.chart()->series()[0])->barSets()[0];
    QTRY_VERIFY(std::abs(set[0] - 2) < 1e-9 && std::abs(set[1] - 4) < 1e-9); // heat, work

    const QString path = driver.folder.filePath("belt.llab");
    driver.session().document().saveAs(path);
    QCOMPARE(Invocation({"export", path, "--view", "report", "--to", path + ".html"}).status, 0);
    QVERIFY(loadText(path + ".html").contains("the energy balances to"));
}

void TrustTest::timeSteppingIsOwnedUpTo() {
    Driver driver;
    driver.openText(trustCase("settles-in-a-groove"));
    QTRY_VERIFY(showsLabel(driver.window, "time-stepping"));
    driver.raise("events");
    const QAbstractItemModel& events = *driver.window.panes().events().model();
    QTRY_VERIFY(!events.match(events.index(0, 1), Qt::DisplayRole, "stepping").isEmpty());
}

void TrustTest::chaosIsBelievedOnlyForAWhile() {
    Driver driver;
    driver.openText(loadText(LLAB_SOURCE_DIR "/tests/benchmarks/double-pendulum.llab"));
    driver.type("duration", "100");
    driver.whenShown<QDialog>([](QDialog& dialog) { dialog.accept(); });
    driver.trigger("trust");
    driver.settle();
    const AnalysisPane& pane = *driver.window.panes().analyses().at(0);
    QVERIFY(QTest::qWaitFor([&] { return pane.figure() != nullptr; }, 60'000));
    QVERIFY(pane.figure()->remarks.join(' ').contains("Believe the run up to"));
    driver.trigger("undo");
    driver.settle();
    QVERIFY(driver.window.panes().analyses().empty());
}

void TrustTest::aFormulaIsMarkedAtOtherValues() {
    Driver driver;
    driver.openText(R"toml(
parameters = { g = 9.81, L = 1 }
coordinates = { theta = 0.1 }
accelerations = { theta = "-g/L sin(theta)" }

[[questions]]
text = "The period?"
answer = "2 pi sqrt(L/g)"
)toml");
    driver.raise("questions");
    QTRY_VERIFY(driver.window.findChild<QLineEdit*>("answer0") != nullptr);
    for (const auto& [given, mark] : {std::pair{"2 pi/sqrt(g)\r", "not others"}, {"2 pi/sqrt(g/L)\r", "Right"}}) {
        auto& field = Driver::find<QLineEdit>(driver.window, "answer0");
        field.selectAll();
        QTest::keyClicks(&field, given);
        driver.settle();
        QTRY_VERIFY(Driver::find<QLabel>(driver.window, "mark0").text().contains(mark));
    }
}

} // namespace llab::testing
