#include "tests/ui/tests.h"

#include "tests/support/driver.h"
#include "ui/analysis/solve_dialog.h"
#include "ui/charts/chart_pane.h"
#include "ui/charts/plot.h"
#include "ui/tables/table_pane.h"

namespace llab::testing {

void HomeworkTest::findsTheMassThatStaysStill() {
    Driver driver;
    driver.openLesson("pulleys");
    const QString original = driver.text();
    driver.whenShown<SolveDialog>([](SolveDialog& dialog) {
        Driver::find<QPushButton>(dialog, "solve").click(); // it opens on the first parameter and the first result
        Driver::find<QPushButton>(dialog, "apply").click();
    });
    driver.trigger("solve");
    driver.settle();
    QCOMPARE(driver.text(), QString(original).replace("m1 = { value = 1,", "m1 = { value = 0.64,"));
    const RunTable& results = driver.window.panes().results().table();
    VERIFY_NEAR(results.data(results.index(0, 1), Qt::EditRole).toDouble(), 0, 1e-14);
    driver.trigger("undo");
    QCOMPARE(driver.text(), original);
}

void HomeworkTest::resultsFollowTheSlidersAndAreMarked() {
    Driver driver;
    driver.openLesson("projectile");
    driver.type("v0", "20");
    const RunTable& results = driver.window.panes().results().table();
    const double apex = 20 * 20 / (4 * 9.81);
    VERIFY_NEAR(results.data(results.index(1, 2), Qt::EditRole).toDouble(), apex, 1e-11);
    VERIFY_NEAR(driver.session().playback().horizon(), 20 * std::sqrt(2) / 9.81, 1e-11);
    QCustomPlot& plot = driver.window.panes().charts().at(0)->plot().plot();
    QTRY_COMPARE(plot.findChildren<QCPItemText*>("extreme").size(), 2);
    QCOMPARE(plot.findChildren<QCPItemText*>("extreme")[1]->text(), "▲ " + brief(apex, 5));

    driver.type("duration", "1");
    QVERIFY(Driver::find<QLabel>(driver.window, "problem").text().contains("not the ones asked for"));
}

} // namespace llab::testing
