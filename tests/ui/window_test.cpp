#include "tests/ui/tests.h"

#include "core/project/edit.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "ui/charts/chart_dialog.h"
#include "ui/charts/chart_pane.h"
#include "ui/editor/text_pane.h"
#include "ui/export/picture_dialog.h"
#include "ui/export/table_dialog.h"
#include "ui/tables/table_pane.h"
#include "ui/typeset/equations_pane.h"

#include <QtWidgets>

namespace llab::testing {
namespace {

QString springTemplate() {
    return shippedTemplates().at(2).text;
}

void answer(Driver& driver, QMessageBox::StandardButton button) {
    driver.whenShown<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
}

} // namespace

void WindowTest::opensEditsUndoesPlaysSavesReopensAndExports() {
    Driver driver(ScenePane::Rendering::Qt3dIfPossible);
    auto& gallery = Driver::find<QListWidget>(driver.window, "gallery");
    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                      gallery.visualItemRect(gallery.findItems("Simple pendulum", Qt::MatchExactly).at(0)).center());
    driver.settle();
    QCOMPARE(driver.experiment().project->title, "Simple pendulum");
    QTRY_VERIFY(driver.session().playback().time() > 0.1);
    driver.trigger("play");
    QVERIFY(!driver.session().playback().isPlaying());
    driver.trigger("rewind");
    driver.trigger("step");
    QCOMPARE(driver.session().playback().time(), 0.01);

    const QString original = driver.text();
    driver.type("L", "0,25");
    const QString edited = QString(original).replace("L = { value = 1,", "L = { value = 0.25,");
    QCOMPARE(driver.text(), edited);
    QCOMPARE(driver.experiment().members[0].parameters[1], 0.25);
    QVERIFY(driver.window.isWindowModified());
    driver.trigger("undo");
    driver.settle();
    QCOMPARE(driver.text(), original);
    QCOMPARE(Driver::find<QLineEdit>(driver.window, "field L").text(), "1");
    driver.trigger("redo");

    const QString path = driver.folder.filePath("mine.llab");
    driver.chooseFile(path);
    driver.trigger("save"); // a lesson has no file of its own, so this asks for one
    QCOMPARE(loadText(path), edited);
    QVERIFY(!driver.window.isWindowModified());
    driver.createFrom("A pendulum");
    driver.chooseFile(path);
    driver.trigger("open");
    driver.settle();
    QCOMPARE(driver.text(), edited);
    QCOMPARE(FileController::recentFiles().value(0), path);

    driver.whenShown<TableDialog>([&](TableDialog& dialog) {
        driver.chooseFile(driver.folder.filePath("table.csv"));
        Driver::find<QPushButton>(dialog, "save").click();
    });
    driver.trigger("exportTable");
    QCOMPARE(loadText(driver.folder.filePath("table.csv")), Invocation({"run", path}).out);
    driver.whenShown<PictureDialog>([&](PictureDialog& dialog) {
        driver.chooseFile(driver.folder.filePath("chart"));
        Driver::find<QPushButton>(dialog, "save").click();
    });
    driver.trigger("exportChart");
    const QImage chart(driver.folder.filePath("chart.png"));
    QCOMPARE(chart.size(), QSize(800, 600));
    QVERIFY(centreOfBlue(chart).has_value());
}

void WindowTest::aSliderDragIsOneStepAndLeavesAGhost() {
    Driver driver;
    driver.openLesson("damping");
    driver.trigger("ghost");
    const QString original = driver.text();
    auto& slider = Driver::find<QSlider>(driver.window, "slider c");
    slider.setSliderDown(true);
    for (const int position : {100, 200, 250}) {
        slider.setValue(position);
        driver.settle();
    }
    slider.setSliderDown(false);
    QCOMPARE(driver.experiment().members[0].parameters[3], 3);
    QCOMPARE(driver.session().ghost()->experiment().members[0].parameters[3], 0.2);
    QCOMPARE(driver.session().ghost()->experiment().program, driver.experiment().program); // rebound, not derived again
    driver.trigger("undo");
    QCOMPARE(driver.text(), original);
}

void WindowTest::keepsTheLastGoodModel() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    const auto good = driver.session().run();
    auto& problem = Driver::find<QLabel>(driver.window, "problem");
    const QString original = driver.text();
    for (const char* unreadable : {"2 +", "1,000"}) {
        driver.type("L", unreadable);
        QCOMPARE(driver.text(), original);
    }
    driver.type("L", "2 q");
    QVERIFY(problem.isVisible());
    QVERIFY2(problem.text().contains("Parameter L: “q” is not defined"), qPrintable(problem.text()));
    QCOMPARE(driver.session().run(), good);
    driver.trigger("undo");
    driver.settle();
    QVERIFY(!problem.isVisible());

    driver.openText("[coordinates\n");
    QVERIFY(problem.isVisible() && driver.session().run() && !driver.session().isEditable());
    driver.openText(loadText(LLAB_SOURCE_DIR "/tests/cases/motion/runs-away.llab"));
    QVERIFY(problem.text().contains("stops at t = 1"));
    QVERIFY(driver.session().run()->samples().size() >= 100);
}

void WindowTest::asksBeforeLosingChanges() {
    Driver driver;
    driver.openLesson("damping");
    driver.type("c", "1");
    const QString edited = driver.text();
    answer(driver, QMessageBox::Cancel);
    QVERIFY(!driver.window.close());
    QCOMPARE(driver.text(), edited);

    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(lessonPath("pulleys"))});
    QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    answer(driver, QMessageBox::Discard);
    static_cast<QObject&>(driver.window).event(&drop);
    QTRY_COMPARE(driver.session().document().name(), "pulleys.llab");
}

void WindowTest::typingKeepsLineEndsAndTheMark() {
    Driver driver;
    const QString text =
        QChar(QChar::ByteOrderMark) + QString("# a\u00a0b\r\n") + loadText(lessonPath("damping")).replace("\n", "\r\n");
    driver.openText(text);
    driver.trigger("editText");
    QTest::keyClicks(&Driver::find<TextPane>(driver.window), "#!");
    QCOMPARE(driver.text(), QString(text).insert(1, "#!"));
    driver.trigger("undo");
    QCOMPARE(driver.text(), text);
}

void WindowTest::changesTwinsMethodsAndCharts() {
    Driver driver;
    driver.openText(springTemplate());
    driver.trigger("addTwin");
    driver.settle();
    Driver::entryOf(*Driver::find<QToolButton>(driver.window, "twin B").menu(), "k").trigger();
    driver.settle();
    driver.type("B.k", "4 k");
    QCOMPARE(driver.experiment().members[1].parameters[1], 40);
    QTest::keyClick(&Driver::find<QComboBox>(Driver::find<QDockWidget>(driver.window, "parameters")), Qt::Key_End);
    driver.settle();
    driver.type("step", "0,05");
    QVERIFY(driver.experiment().members[1].method == methodNamed("rk4") && driver.experiment().members[1].step == 0.05);

    auto& charts = Driver::find<QMenu>(driver.window, "chartsMenu");
    driver.whenShown<ChartDialog>([](ChartDialog& dialog) {
        for (const char* formula : {"nothing", "abs(x - B.x)"}) { // the first is refused, and the dialog stays
            Driver::find<QPlainTextEdit>(dialog).setPlainText(formula);
            dialog.accept();
        }
    });
    Driver::entryOf(charts, "Add a Chart…").trigger();
    driver.settle();
    QCOMPARE(driver.window.panes().charts().size(), 3U);
    Driver::entryOf(*Driver::entryOf(charts, driver.experiment().charts[2].chart.name).menu(),
                    "Logarithmic Vertical Axis")
        .trigger();
    driver.settle();
    Driver::entryOf(*Driver::entryOf(charts, "Phase plot").menu(), "Remove Chart").trigger();
    driver.settle();
    const Project saved = readProject(driver.text());
    QVERIFY(saved.charts.size() == 2 && saved.charts[1].logY && saved.charts[1].y[0].text == "abs(x - B.x)");
    while (driver.session().document().history().canUndo())
        driver.trigger("undo");
    QCOMPARE(driver.text(), springTemplate());
}

void WindowTest::stepsThroughImpacts() {
    Driver driver;
    driver.openLesson("bouncing-ball");
    driver.trigger("nextImpact");
    VERIFY_NEAR(driver.session().playback().time(), std::sqrt(4 / 9.81), 1e-12);
    driver.raise("events");
    TablePane& events = driver.window.panes().events();
    QTest::mouseClick(events.viewport(), Qt::LeftButton, {}, events.visualRect(events.model()->index(1, 0)).center());
    VERIFY_NEAR(driver.session().playback().time(), 2.6 * std::sqrt(4 / 9.81), 1e-12);

    driver.whenShown<TableDialog>([&](TableDialog& dialog) {
        driver.chooseFile(driver.folder.filePath("events.csv"));
        Driver::find<QPushButton>(dialog, "save").click();
    });
    driver.trigger("exportEvents");
    const Table table(loadText(driver.folder.filePath("events.csv")));
    VERIFY_NEAR(table.column("y' after")[0], -0.8 * table.column("y' before")[0], 1e-12);
    VERIFY_NEAR(table.column("energy before")[0] - table.column("energy after")[0], 0.36 * 0.5 * 9.81 * 2, 1e-11);

    events.selectionModel()->select({events.model()->index(0, 1), events.model()->index(1, 2)},
                                    QItemSelectionModel::ClearAndSelect);
    QTest::keySequence(&events, QKeySequence::Copy);
    QCOMPARE(QApplication::clipboard()->text(), "event\tname\nimpact\tfloor\nimpact\tfloor\n");
}

void WindowTest::goesOnPastTheDurationInBoundedMemory() {
    Driver driver;
    constexpr std::size_t budget = 1'000'000;
    driver.session().setBudget(budget);
    driver.openText(withValue(loadText(lessonPath("double-pendulum")), {"run", "speed"}, "2000"));
    const std::vector<double> early = driver.session().run()->stateAt(20);
    driver.trigger("endless");
    driver.trigger("play");
    QTRY_VERIFY_WITH_TIMEOUT(driver.session().playback().time() > 1500, 60'000);
    QVERIFY(driver.session().run()->startTime() > 20 && driver.session().run()->bytes() < 4 * budget);
    driver.trigger("play");
    driver.session().playback().seek(20);
    driver.settle();
    QVERIFY(driver.session().run()->stateAt(20) == early); // computed again, to the last bit
}

void WindowTest::fitsASmallScaledScreen() {
    Driver driver;
    const QSize small(906, 484); // 1366×768 at 150%, less the frame
    driver.window.resize(small);
    QTest::qWait(100);
    driver.openLesson("simple-pendulum");
    driver.window.panes().resetLayout();
    QTRY_COMPARE(driver.window.size(), small);
}

void WindowTest::aStiffRunCanBeStopped() {
    Driver driver;
    driver.session().document().replace(QString(springTemplate()).replace("value = 10,", "value = 1e17,"), {},
                                        "stiff.llab");
    QTRY_VERIFY(driver.session().isComputing());
    driver.trigger("stop");
    driver.settle();
    QVERIFY(driver.session().wasStopped() && driver.session().reached() < 10);
}

void WindowTest::derivesCopiesAndPlotsWhatIsConserved() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    driver.raise("equations");
    EquationsPane& pane = driver.window.panes().equations();
    auto& view = Driver::find<QTextBrowser>(pane);
    QTRY_VERIFY(pane.isCurrent() && view.toPlainText().contains("the Hamiltonian is conserved"));
    driver.trigger("copyLatex");
    QCOMPARE(QApplication::clipboard()->text() + '\n',
             Invocation({"equations", lessonPath("simple-pendulum"), "--latex"}).out);

    emit view.anchorClicked(QUrl(view.document()->find("Plot it").charFormat().anchorHref()));
    driver.settle();
    QCOMPARE(driver.experiment().charts.back().chart.y[0].text, "hamiltonian");
    driver.session().document().edit("drag", [](const QString& text) {
        return withValue(text, {"dynamics", "dissipation"}, stringLiteral("theta'^2"));
    });
    QTRY_VERIFY(view.toPlainText().contains("not conserved"));
}

} // namespace llab::testing
