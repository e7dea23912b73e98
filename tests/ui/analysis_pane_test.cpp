#include "tests/ui/tests.h"

#include "core/project/reader.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "ui/analysis/analysis_pane.h"
#include "ui/charts/figure_plot.h"
#include "ui/model/language.h"

#include <QComboBox>
#include <QLabel>

namespace llab::testing {
namespace {

QPoint pixelOf(const FigurePlot& plot, QPointF place) {
    return QPointF(plot.xAxis->coordToPixel(place.x()), plot.yAxis->coordToPixel(place.y())).toPoint();
}

bool completes(Driver& driver, int index = 0) {
    driver.settle();
    const AnalysisPane* pane = driver.window.panes().analyses().at(index);
    const bool isComplete = QTest::qWaitFor([&] { return pane->figure() != nullptr; }, 60'000);
    QTest::qWait(30); // it is laid out and drawn later
    return isComplete;
}

} // namespace

void AnalysisPaneTest::isAddedFromTheMenuAndExported() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    const QString original = driver.text();
    driver.whenShown<QDialog>([](QDialog& dialog) { dialog.reject(); });
    driver.trigger("convergence");
    QCOMPARE(driver.text(), original);
    driver.settle();

    driver.whenShown<QDialog>([](QDialog& dialog) { dialog.accept(); });
    driver.trigger("convergence");
    QVERIFY(completes(driver));
    QMenu menu;
    driver.window.panes().analyses()[0]->fillMenu(menu);
    const QString table = driver.folder.filePath("errors.csv");
    driver.chooseFile(table);
    Driver::entryOf(menu, "Export as CSV…").trigger();
    QCOMPARE(Table(loadText(table)).rows.size(), 4 * 12);

    const QString project = driver.folder.filePath("saved.llab");
    const QString picture = driver.folder.filePath("errors.svg");
    driver.session().document().saveAs(project);
    QCOMPARE(Invocation({"export", project, "--view", "Convergence", "--to", picture}).status, 0);
    QVERIFY(loadText(picture).contains("rk4: order"));
    driver.trigger("undo");
    driver.settle();
    QVERIFY(driver.window.panes().analyses().empty());
}

void AnalysisPaneTest::itsFormSpeaksOfItsKind() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    QStringList labels;
    driver.whenShown<QDialog>([&](QDialog& dialog) {
        for (const QLabel* label : dialog.findChildren<QLabel*>())
            labels << label->text();
        labels << Driver::find<QComboBox>(dialog, "kind").currentText();
        dialog.reject();
    });
    driver.trigger("sweep");
    for (const char* wanted : {"How does a result change with one value?", "Vary", "Result against a Parameter"})
        QVERIFY2(labels.contains(wanted), wanted);
}

void AnalysisPaneTest::playsAModeOfAFamily() {
    Driver driver;
    driver.openText(R"toml(
        [coordinates]
        "y[i = 1..3]" = 0.01
        [definitions]
        "y[0]" = 0
        "y[4]" = 0
        [dynamics]
        kinetic = "sum(y[i]'^2/2, i = 1..3)"
        potential = "sum((y[i + 1] - y[i])^2/2, i = 0..3)"
        [[analyses]]
        kind = "modes"
    )toml");
    QVERIFY(completes(driver));
    AnalysisPane& pane = *driver.window.panes().analyses()[0];
    QMenu menu;
    pane.fillMenu(menu);
    Driver::entryOf(menu, "Play Mode " + pane.figure()->traces.at(1).name).trigger();
    driver.settle();
    for (int i = 1; i <= 3; ++i)
        VERIFY_NEAR(driver.experiment().firstRow.at(i), 0.1 * (2 - i), 1e-12);
}

void AnalysisPaneTest::labelsSayQuantitiesInWords() {
    for (const auto& [formula, label] : {std::pair{"rope.force[1]", "force of rope (1)"},
                                         {"piston.x''", "x′′ of piston"},
                                         {"domino[2].angle", "angle of domino 2"},
                                         {"least_blue_share", "least blue share"},
                                         {"p_theta", "p_θ"},
                                         {"theta_max", "θ_max"},
                                         {"theta[1]'", "θ₁′"},
                                         {"abs(theta - B.theta)", "|θ − B.θ|"},
                                         {"1.5", "1.5"}})
        QCOMPARE(inWords(formula), label);
}

void AnalysisPaneTest::isAddedWhileTheRunIsOfAnEarlierText() {
    Driver driver;
    driver.openLesson("normal-modes");
    driver.session().document().edit({}, [](const QString& text) { return without(text, {"analyses"}); });
    driver.whenShown<QDialog>([](QDialog& dialog) { dialog.accept(); });
    driver.trigger("spectrum");
    QCOMPARE(readProject(driver.text()).analyses.size(), 1U);
}

void AnalysisPaneTest::aClickOpensARunAndZoomingRecomputes() {
    Driver driver;
    driver.openText(loadText(lessonPath("flip-map")).replace("count = 256", "count = 16"));
    QVERIFY(completes(driver));
    AnalysisPane& pane = *driver.window.panes().analyses()[0];
    const std::shared_ptr<const Figure> first = pane.figure();
    const QPoint pixel = pixelOf(pane.plot(), {2, -1});
    QTest::mouseClick(&pane.plot(), Qt::LeftButton, {}, pixel);
    driver.settle();
    VERIFY_NEAR(driver.experiment().members[0].start[0], 2, 0.05);
    VERIFY_NEAR(driver.experiment().members[0].start[1], -1, 0.05);
    QCOMPARE(pane.figure(), first);

    QWheelEvent wheel(pixel, pixel, {}, {0, 600}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&pane.plot(), &wheel);
    QTRY_VERIFY(pane.figure() && pane.figure() != first);
    const auto [left, right] = pane.figure()->x.range.value_or(std::pair(0.0, 0.0));
    QVERIFY(left < 2 && right > 2 && right - left < 3);
    driver.trigger("undo");
    QVERIFY(completes(driver));
    QVERIFY(pane.figure()->x.range == first->x.range);
}

void AnalysisPaneTest::aClickAddsAnOrbitAndWorkCanBeCancelled() {
    Driver driver;
    driver.openText(loadText(lessonPath("henon-heiles")).replace("duration = 10000", "duration = 20"));
    QVERIFY(completes(driver));
    AnalysisPane& pane = *driver.window.panes().analyses()[0];
    QPoint pixel = pixelOf(pane.plot(), {0.1, 0.1});
    while (pane.plot().pointNear(pixel, 4))
        pixel.rx() += 1;
    QTest::mouseClick(&pane.plot(), Qt::LeftButton, {}, pixel);
    QVERIFY(completes(driver));
    QCOMPARE(pane.figure()->traces.size(), 10U);

    driver.openText(loadText(lessonPath("flip-map")).replace("count = 256", "count = 1024"));
    const AnalysisPane& slow = *driver.window.panes().analyses()[0];
    QTRY_COMPARE(Driver::find<QToolButton>(slow, "stop").text(), "Cancel");
    Driver::find<QToolButton>(slow, "stop").click();
    QVERIFY(Driver::find<QLabel>(slow, "remarks").text().contains("not complete"));
    QVERIFY(!slow.figure());
}

} // namespace llab::testing
