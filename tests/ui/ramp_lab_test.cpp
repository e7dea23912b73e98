#include "tests/ui/tests.h"

#include "core/ramps/race.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "ui/export/report_dialog.h"
#include "ui/ramps/path_dialog.h"
#include "ui/ramps/path_pane.h"
#include "ui/tables/table_pane.h"

#include <QtWidgets>

namespace llab::testing {
namespace {

void dragInPaths(Driver& driver, QPointF from, QPointF to) {
    PathPane& pane = driver.window.paths();
    const QPoint grip = pane.pixelOf(from);
    const QPoint goal = pane.pixelOf(to);
    QTest::mousePress(&pane.surface(), Qt::LeftButton, {}, grip);
    for (const QPoint at : {(grip + goal) / 2, goal}) {
        QTest::mouseMove(&pane.surface(), at);
        driver.settle();
    }
    QTest::mouseRelease(&pane.surface(), Qt::LeftButton, {}, goal);
}

} // namespace

void RampLabTest::dragsAnEndAndExportsTheReport() {
    Driver driver;
    driver.openLesson("warehouse");
    QTest::qWait(100);
    const QString original = driver.text();
    dragInPaths(driver, {13, 0}, {10, 3});
    const Ends ends = driver.experiment().race->ends;
    VERIFY_NEAR((ends.end - Vec2{10, 3}).length(), 0, 0.2);
    const RunTable& table = driver.window.panes().results().table();
    const double time = table.data(table.index(0, 2), Qt::EditRole).toDouble();
    VERIFY_NEAR(time, (ends.end - ends.start).length() * std::sqrt(2 / (9.81 * ends.drop())), 1e-12);
    QVERIFY(table.data(table.index(2, 4), Qt::DisplayRole).toString().contains("fastest"));

    const QString path = driver.folder.filePath("report.pdf");
    driver.whenShown<ReportDialog>([&](ReportDialog& dialog) {
        driver.chooseFile(path);
        Driver::find<QPushButton>(dialog, "pdf").click();
        dialog.reject();
    });
    driver.trigger("report");
    QProcess poppler;
    poppler.start("pdftotext", {path, "-"});
    poppler.waitForFinished();
    const QString report = QString::fromUtf8(poppler.readAllStandardOutput()).simplified();
    for (const QString& words : {QString("The problem"), QString("guess was"), QString("Paths."), brief(time, 7)})
        QVERIFY2(report.contains(words), qPrintable(words));

    driver.trigger("undo");
    QCOMPARE(driver.text(), original);
}

void RampLabTest::addsRenamesAndRemovesAPath() {
    Driver driver;
    driver.openLesson("warehouse");
    const QString original = driver.text();
    auto& menu = Driver::find<QMenu>(driver.window, "rampsMenu");
    const auto throughDialog = [&](QAction& action, const QString& field, const QString& text) {
        driver.whenShown<PathDialog>([&](PathDialog& dialog) {
            Driver::find<QLineEdit>(dialog, field).setText(text);
            dialog.accept();
        });
        action.trigger();
        driver.settle();
    };
    throughDialog(Driver::entryOf(menu, "Add a Path…"), "name", "Mine");
    const Vec2 point = driver.experiment().race->entrants.at(3).points.at(0);
    dragInPaths(driver, {point.x, point.y}, {2, 6});
    VERIFY_NEAR(driver.experiment().race->entrants[3].points[0].x, 2, 0.2);
    throughDialog(*Driver::entryOf(menu, "Edit or Rename a Path").menu()->actions().at(3), "name", "<b>A & B");
    QCOMPARE(driver.experiment().race->entrants[3].name, "<b>A & B");
    VERIFY_NEAR(driver.experiment().race->entrants[3].points[0].x, 2, 0.2);
    Driver::entryOf(menu, "Remove a Path").menu()->actions().at(3)->trigger();
    QCOMPARE(driver.text().trimmed(), original.trimmed());

    driver.raise("search");
    QTRY_VERIFY(Driver::find<QLabel>(driver.window, "verdict").text().contains("finds the root"));
    driver.type("guess a", "0");
    QVERIFY(Driver::find<QLabel>(driver.window, "verdict").text().contains("singular"));
    driver.openLesson("pulleys");
    QVERIFY(driver.window.scene().isVisible() && !driver.window.paths().isVisible());
}

} // namespace llab::testing
