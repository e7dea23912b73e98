#include "tests/ui/tests.h"

#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "ui/forms/entry_form.h"
#include "ui/forms/model_pane.h"
#include "ui/scene/free_body_pane.h"
#include "ui/typeset/equations_pane.h"

#include <QtWidgets>

namespace llab::testing {

void PartsPaneTest::aClickPicksTheFreeBody() {
    Driver driver;
    driver.openLesson("pulleys-from-parts");
    auto& pane = Driver::find<FreeBodyPane>(driver.window);
    QVERIFY(pane.isVisible());
    pane.choose("B");
    const QImage before = pane.grab().toImage();
    const QPointF block = centreOfBlue(driver.sceneImage()).value();
    driver.dragInScene(block, block);
    QCOMPARE(Driver::find<QListWidget>(pane).currentItem()->text(), "A");
    QVERIFY(pane.grab().toImage() != before);
    driver.openLesson("pulleys");
    QVERIFY(!pane.isVisible());
}

void PartsPaneTest::aDraggedBobKeepsItsRod() {
    Driver driver;
    const QString text =
        "[dynamics]\ngravity = 9.81\n[bodies]\nbob = { kind = \"particle\", mass = 1, at = [0.6, -0.8] }\n"
        "[[links]]\nkind = \"rod\"\nfrom = [0, 0]\nto = \"bob\"\n";
    driver.openText(text);
    const QPointF bob = centreOfBlue(driver.sceneImage()).value();
    driver.dragInScene(bob, bob - QPointF(80, 0));
    const std::vector<double>& row = driver.experiment().firstRow;
    QVERIFY(row[1] < 0.5);
    VERIFY_NEAR(std::hypot(row[1], row[2]), 1, 1e-9);
    driver.trigger("undo");
    QCOMPARE(driver.text(), text);
}

void PartsPaneTest::aLinksEndsAreChosenInItsForm() {
    Driver driver;
    driver.openLesson("block-and-tackle");
    ModelPane& pane = driver.window.panes().model();
    pane.select(groupAt({"links"}), 2);
    driver.settle();
    auto& body = Driver::find<QComboBox>(Driver::find<EntryForm>(pane), "from body");
    QCOMPARE(body.currentText(), "hanging");
    body.setCurrentIndex(0);
    emit body.activated(0);
    driver.settle();
    QCOMPARE(driver.experiment().project->links[2].from.body, -1);
    QTest::keyClicks(Driver::find<QWidget>(pane, "to").findChildren<QLineEdit*>().at(0), "0.1");
    driver.settle();
    QVERIFY2(driver.text().contains(R"(to = { on = "load", at = [0.1, 0] })"), qPrintable(driver.text()));
}

void PartsPaneTest::turningIntoFormulasUndoes() {
    Driver driver;
    driver.openLesson("leaning-ladder");
    const QString text = driver.text();
    driver.trigger("partsToFormulas");
    driver.settle();
    QCOMPARE(namesOf(driver.experiment().project->coordinates), (QStringList{"x_ladder", "y_ladder", "phi_ladder"}));
    driver.trigger("undo");
    QCOMPARE(driver.text(), text);
}

void PartsPaneTest::theFigureOfCoordinatesOutlivesItsRun() {
    Driver driver;
    driver.openLesson("leaning-ladder");
    driver.window.panes().reveal("equations");
    EquationsPane& pane = driver.window.panes().equations();
    QTRY_VERIFY(pane.isVisible() && pane.isCurrent());
    pane.hide(); // so that it keeps the ladder's derivation
    driver.openLesson("warehouse");
    QVERIFY(driver.experiment().race != nullptr);
    pane.setPalette(QPalette(Qt::black));
    QVERIFY(Driver::find<QTextBrowser>(pane).toPlainText().contains("ladder"));
}

void PartsPaneTest::theReportHasTheFreeBodies() {
    const QTemporaryDir folder;
    const QString page = folder.filePath("report.html");
    const Invocation report({"export", lessonPath("incline-and-pulley"), "--view", "report", "--to", page});
    QVERIFY2(report.status == 0, qPrintable(report.errors));
    for (const char* part : {"The coordinates", "The forces on box", "The forces on weight", "box slides up slope"})
        QVERIFY2(loadText(page).contains(part), part);
}

} // namespace llab::testing
