#include "tests/ui/tests.h"

#include "tests/support/studio.h"
#include "ui/canvas/part_panel.h"
#include "ui/charts/chart_pane.h"

namespace llab::testing {

void CanvasTest::spacePressesAButtonThatHasTheKeys() {
    Studio studio;
    studio.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&studio.window));
    auto& button = Driver::find<QToolButton>(studio.window, "tool-disc");
    button.setFocus(Qt::ShortcutFocusReason);
    QTest::keyClick(&button, Qt::Key_Space);
    QVERIFY(button.isChecked() && !studio.session().playback().isPlaying());
}

void CanvasTest::aChartHasAMenu() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    auto& chart = Driver::find<ChartPane>(driver.window, {});
    QWidget* under = chart.childAt(chart.rect().center());
    QContextMenuEvent click(QContextMenuEvent::Mouse, under->rect().center(),
                            under->mapToGlobal(under->rect().center()));
    QApplication::sendEvent(under, &click);
    QVERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr);
    QApplication::activePopupWidget()->close();
}

void CanvasTest::theTourIsFoundAndLeadsToAnAnswer() {
    Driver driver;
    const auto findAndChoose = [&](const QString& words) {
        driver.whenShown<QDialog>(
            [=](QDialog& dialog) { QTest::keyClicks(&Driver::find<QLineEdit>(dialog), words + '\r'); });
        driver.trigger("findAnything");
        driver.settle();
    };
    findAndChoose("lesson bistable");
    QCOMPARE(driver.session().document().name(), "duffing.llab");
    findAndChoose("take tour");
    QTest::qWait(50);
    auto& step = Driver::find<QLabel>(driver.window, "tourStep");
    QVERIFY(step.isVisible() && step.text().startsWith("Step 1 "));
    Hand hand(driver);
    drawSlopeAndPulley(hand);
    QVERIFY(step.text().startsWith("Step 6 "));
    hand.click(hand.body("block1").centre());
    hand.ask({"Find…", "Its acceleration at the start"});
    QVERIFY(step.text().startsWith("Step 7 "));
}

void CanvasTest::aGestureIsOneStepAndKeepsComments() {
    Studio studio;
    Hand& hand = studio.hand;
    Document& document = studio.session().document();
    document.edit({}, [](QString text) { return text.replace("[bodies]", "# mine\n[bodies] # also mine"); });
    const int before = document.history().count();
    drawSlopeAndPulley(hand);
    QCOMPARE(document.history().count(), before + 5);
    const QString drawn = studio.text();

    // A drag with a rest in it is written as it goes, and Esc still takes all of it back.
    const QPointF block = hand.canvas.view().pixelOf(hand.body("block2").centre());
    hand.send(QEvent::MouseButtonPress, block, Qt::LeftButton);
    hand.send(QEvent::MouseMove, block + QPointF(0, 30), Qt::LeftButton);
    QTRY_VERIFY(studio.text() != drawn);
    QTest::keyClick(&hand.canvas, Qt::Key_Escape);
    hand.send(QEvent::MouseButtonRelease, block + QPointF(0, 30), {});
    QCOMPARE(studio.text(), drawn);
    QCOMPARE(document.history().count(), before + 5);
    QVERIFY(drawn.contains("# mine\n[bodies] # also mine"));

    document.edit({}, [](const QString& text) { return withValue(text, {"bodies", "slope", "length"}, "5"); });
    VERIFY_NEAR(hand.body("pulley1").origin.y, 5.3 / 2, 1e-12);
}

void CanvasTest::handlesResizeAndTurn() {
    Studio studio;
    Hand& hand = studio.hand;
    hand.draw("block", {{0, 2}, {1, 2.5}});
    hand.drag({{1, 2.5}, {2, 3}});
    QVERIFY(studio.text().contains("size = [2, 1]") && studio.text().contains("at = [1, 2.5]"));
    const auto turn = handlesOf(hand.draft(), hand.body("block1").path, hand.canvas.view().aim()).at(4);
    hand.drag({turn.at, Vec2{1, 2.5} + 1.5 * drawing::wayOf(121 * drawing::degree)});
    QVERIFY(studio.text().contains(R"(angle = "30 deg")"));
    hand.draw("disc", {{-2, 2}});
    hand.drag({{-2, 2}, {-2, 0.35}});
    QVERIFY(studio.text().contains(R"(rests_on = "floor", along = -2)"));
    hand.drag({{-3.5, 4}, {3, -0.3}});
    QCOMPARE(studio.window.board().selection().size(), 2);
    QVERIFY(studio.isTidy());
}

void CanvasTest::copiesBetweenWindowsAndDeletes() {
    Studio studio;
    drawSlopeAndPulley(studio.hand);
    const double acceleration = studio.result("initial(block2.y'')");
    QTest::keyClick(&studio.hand.canvas, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&studio.hand.canvas, Qt::Key_C, Qt::ControlModifier);
    {
        Studio other;
        other.hand.draw("block", {{-4, 0.2}});
        other.hand.send(QEvent::MouseMove, other.hand.canvas.view().pixelOf({-1, 1}), {});
        QTest::keyClick(&other.hand.canvas, Qt::Key_V, Qt::ControlModifier);
        other.settle();
        QVERIFY(other.problem().isEmpty());
        QCOMPARE(namesOf(other.experiment().project->parameters), (QStringList{"g", "m1", "alpha", "m3", "m2"}));
        VERIFY_NEAR(other.result("initial(block2.y'')"), acceleration, 1e-9);
    }
    studio.hand.click(studio.hand.body("block2").centre());
    studio.hand.ask({"Find…", "Its greatest speed"});
    const Vec2 resting = studio.hand.body("block1").origin;
    studio.trigger("deleteParts");
    studio.settle();
    QVERIFY(!studio.text().contains(QRegularExpression("block2|rope1|m2")));
    studio.hand.click({0.8, 0.5});
    studio.trigger("deleteParts");
    studio.settle();
    QVERIFY(!studio.text().contains(QRegularExpression("slope|alpha")));
    VERIFY_NEAR((studio.hand.body("block1").origin - resting).length(), 0, 1e-11);
}

void CanvasTest::aMistakeLeavesTheRestEditable() {
    Studio studio;
    Hand& hand = studio.hand;
    hand.draw("disc", {{-2, 2}});
    hand.draw("block", {{1, 2}});
    studio.session().document().edit({}, [](const QString& text) {
        return withValue(text, {"bodies", "disc1", "radius"}, "'R +'");
    });
    studio.settle();
    QVERIFY(hand.body("disc1").isBroken && !studio.problem().isEmpty());
    QCOMPARE(hand.body("disc1").origin.x, -2);
    hand.drag({{1, 2}, {2, 3}});
    QVERIFY(studio.text().contains("at = [2, 3]"));
    const QImage image = hand.canvas.grab().toImage();
    const QColor rim = image.pixelColor(hand.canvas.view().pixelOf({-2, 1.67}).toPoint());
    QVERIFY2(rim.red() > rim.blue() + 25, qPrintable(rim.name()));
}

void CanvasTest::startsFromHere() {
    Studio studio;
    studio.hand.draw("pendulum", {{-2, 3}});
    studio.hand.draw("block", {{1, 2}});
    studio.hand.draw("spring", {{1, 4}, {1, 2}});
    const double later = studio.result("final(bob1.x + block1.y)", 1);
    studio.session().playback().seek(0.4);
    studio.hand.ask({"Start from Here"});
    QCOMPARE(studio.session().playback().time(), 0);
    QVERIFY(studio.problem().isEmpty());
    VERIFY_NEAR(studio.result("final(bob1.x + block1.y)", 0.6), later, 1e-6);
}

void CanvasTest::worksByKeyboard() {
    Studio studio;
    Canvas& canvas = studio.hand.canvas;
    studio.hand.choose("block");
    QTest::keyClick(&canvas, Qt::Key_Return);
    QTest::keyClick(&canvas, Qt::Key_Escape);
    QVERIFY(studio.window.board().selection().empty());
    QTest::keyClick(&canvas, Qt::Key_PageUp);
    QTest::keyClick(&canvas, Qt::Key_Right);
    QCOMPARE(studio.hand.body("block1").origin.x, 0.1);
    QTest::keyClick(&canvas, Qt::Key_F2);
    auto& panel = Driver::find<QDockWidget>(studio.window, "part");
    QTest::keyClicks(&Driver::find<QLineEdit>(panel, "name"), "crate\r");
    QTest::qWait(20);
    auto& support = Driver::find<QComboBox>(panel, "rests_on1 body");
    QTest::keyClick(&support, Qt::Key_Down);
    studio.settle();
    QVERIFY(
        studio.text().contains(R"(crate = { kind = "block", size = [0.4, 0.4], mass = "m1", rests_on = "floor" })"));
}

void CanvasTest::tracesAPictureWithoutSavingIt() {
    Studio studio;
    QImage picture(300, 200, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QVERIFY(picture.save(studio.folder.filePath("figure.png")));
    const QString before = studio.text();
    studio.chooseFile(studio.folder.filePath("figure.png"));
    studio.trigger("openPicture");
    QVERIFY(studio.hand.canvas.grab().toImage().pixelColor(studio.hand.canvas.rect().center()).hsvSaturation() > 60);
    QCOMPARE(studio.text(), before);
    studio.hand.draw("particle", {{0, 2}});
    QCOMPARE(studio.hand.draft().bodies.size(), 2);
}

void CanvasTest::aClosedDrawingLeavesNoFormBehind() {
    Studio studio;
    drawSlopeAndPulley(studio.hand);
    auto& panel = Driver::find<PartPanel>(studio.window);
    QTRY_VERIFY(panel.findChild<QLineEdit*>() != nullptr);
    studio.session().document().history().setClean();
    studio.openLesson("damping");
    QTRY_VERIFY(panel.findChild<QLineEdit*>() == nullptr);
}

} // namespace llab::testing
