#include "tests/ui/tests.h"

#include "core/editing/entries.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "ui/analysis/answer_dialog.h"
#include "ui/editor/formula_edit.h"
#include "ui/editor/formula_field.h"
#include "ui/editor/text_pane.h"
#include "ui/editor/text_tab.h"
#include "ui/forms/entry_form.h"
#include "ui/forms/model_pane.h"

#include <QtWidgets>

namespace llab::testing {
namespace {

/// The Model pane, worked with keys and buttons.
class Forms {
public:
    explicit Forms(Driver& driver) : driver_(driver), pane_(driver.window.panes().model()) {
        driver.trigger("editModel");
    }

    void choose(const QString& label) {
        auto& tree = Driver::find<QTreeWidget>(pane_);
        tree.setCurrentItem(tree.findItems(label, Qt::MatchExactly | Qt::MatchRecursive).at(0));
        driver_.settle();
    }
    void add(const QString& part, const QString& kind = {}) {
        QAction& action = Driver::entryOf(Driver::find<QMenu>(pane_, "addMenu"), part);
        (kind.isEmpty() ? action : Driver::entryOf(*action.menu(), kind)).trigger();
        driver_.settle();
    }
    QWidget& field(const QString& key) { return Driver::find<QWidget>(Driver::find<EntryForm>(pane_), key); }
    QLineEdit& line(const QString& key, int part = 0) {
        auto* own = qobject_cast<QLineEdit*>(&field(key));
        return own != nullptr ? *own : *field(key).findChildren<QLineEdit*>().at(part);
    }
    void type(const QString& key, const QString& text, int part = 0) {
        QLineEdit& edit = line(key, part);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
        QTest::keyClick(&edit, key == "name" ? Qt::Key_Return : Qt::Key_End);
        driver_.settle();
    }
    void click(const QString& key, const QString& button) {
        Driver::find<QToolButton>(field(key), button).click();
        driver_.settle();
    }
    QString message(const QString& key) { return Driver::find<QLabel>(field(key), "message").text(); }

private:
    Driver& driver_;
    ModelPane& pane_;
};

void pressInBox(Driver& driver, const QString& label) {
    driver.whenShown<QMessageBox>([label](QMessageBox& box) {
        const QList<QAbstractButton*> buttons = box.buttons();
        (*std::ranges::find(buttons, label, &QAbstractButton::text))->click();
    });
}

} // namespace

void FormsTest::buildsTheSpringPendulumFromNothing() {
    Driver driver;
    driver.openLesson("pulleys");
    driver.createFrom("Empty project");
    QVERIFY(driver.session().isUnbuilt() && !driver.window.scene().isVisible());
    Forms forms(driver);
    forms.type("kinetic", "1/2 m (r'^2 + r^2 theta'^2)");
    for (const char* button : {"addParameter", "addCoordinate", "addCoordinate"})
        forms.click("kinetic", button);
    forms.type("potential", "1/2 k (r - L)^2 - mg r cos(theta)");
    for (const char* button : {"addParameter", "addParameter"})
        forms.click("potential", button);
    QVERIFY(forms.message("potential").contains("mg"));
    forms.add("Parameter");
    forms.type("name", "g");
    forms.type("value", "9,81");
    forms.choose("Energies");
    forms.click("potential", "fix");
    for (const auto& [name, key, value] : {std::array{"k", "value", "40"},
                                           {"r", "initial", "1.2 L"},
                                           {"θ", "initial", "20 deg"},
                                           {"θ", "unit", "rad"}}) {
        forms.choose(name);
        forms.type(key, value);
    }
    for (const auto& [kind, key] : {std::pair{"spring", "to"}, {"ball", "at"}}) {
        forms.add("Shape", kind);
        forms.type(key, "r sin(theta)", 0);
        forms.type(key, "-r cos(theta)", 1);
    }
    forms.add("Chart");
    forms.type("y1", "theta");
    forms.choose("r");
    forms.type("name", "s");
    QVERIFY(driver.session().problems().empty() && driver.window.scene().isVisible());
    QVERIFY(centreOfBlue(driver.sceneImage()).has_value());
    QCOMPARE(driver.window.panes().charts().size(), 3); // the guessed ones stay

    const QString built = driver.folder.filePath("built.llab");
    const QString byHand = driver.folder.filePath("by-hand.llab");
    driver.chooseFile(built);
    driver.trigger("save");
    writeFile(byHand, R"toml(
        parameters = { m = 1, k = 40, L = 1, g = 9.81 }
        coordinates = { s = 1.2, theta = "20 deg" }
        definitions = { x = "s sin(theta)", y = "-s cos(theta)" }
        dynamics = { kinetic = "m (x'^2 + y'^2)/2", potential = "m g y + k (s - L)^2/2" })toml");
    const Table first(Invocation({"run", built}).out);
    const Table second(Invocation({"run", byHand}).out);
    QCOMPARE(first.rows.size(), 1001);
    for (const char* column : {"s", "theta'", "energy"})
        VERIFY_NEAR(first.column(column).back(), second.column(column).back(), 1e-9);
}

void FormsTest::pastesLatexAndATableInOneStepEach() {
    Driver driver;
    driver.openLesson("two-stage-rocket");
    const QString original = driver.text();
    Forms forms(driver);
    forms.choose("Energies");
    QGuiApplication::clipboard()->setText(R"(\frac{1}{2} m_0 \dot{y}^2)");
    QTest::keySequence(&forms.line("kinetic"), QKeySequence::Paste);
    driver.settle();
    QVERIFY(driver.text().contains("1/2 m0 y'^2"));
    driver.trigger("undo");
    driver.settle();
    QCOMPARE(driver.text(), original);

    forms.choose("thrust");
    QGuiApplication::clipboard()->setText("t\tF\n0\t50\n1,5\t20\n2\t0\n");
    Driver::find<QToolButton>(driver.window, "pasteTable").click();
    driver.settle();
    QVERIFY(driver.text().contains("[[0, 50], [1.5, 20], [2, 0]]"));
    driver.trigger("undo");
    QCOMPARE(driver.text(), original);
}

void FormsTest::aSliderFitsTheValueTypedInAForm() {
    Driver driver;
    driver.openText("[parameters]\nk = 1\n[coordinates]\nx = 1\n[dynamics]\nlagrangian = \"x'^2 - k x^2\"");
    const int atFirst = Driver::find<QSlider>(driver.window, "slider k").value();
    Forms forms(driver);
    forms.choose("k");
    for (const char* typed : {"1000", "1000/1000"})
        forms.type("value", typed);
    QCOMPARE(Driver::find<QSlider>(driver.window, "slider k").value(), atFirst);
}

void FormsTest::anAddedFormulaTakesTheKeys() {
    Driver driver;
    driver.createFrom("A pendulum");
    QVERIFY(QTest::qWaitForWindowActive(&driver.window));
    Forms forms(driver);
    forms.add("Chart");
    Driver::find<QToolButton>(driver.window.panes().model(), "add y").click();
    QTest::keyClicks(driver.window.focusWidget(), "2 t");
    QTRY_VERIFY(driver.text().contains(R"(, "2 t"])"));
}

void FormsTest::aFormBehindAnotherPaneCatchesUp() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    Forms forms(driver);
    forms.choose("L");
    driver.window.panes().reveal("energy");
    driver.type("L", "2.5");
    driver.window.panes().reveal("model");
    QTRY_COMPARE(forms.line("value").text(), "2.5");
}

void FormsTest::aFieldCompletesAndPointsAtAMistake() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    Forms forms(driver);
    const QString original = driver.text();
    const auto before = driver.session().run();
    const auto placeOfField = [&] {
        return forms.line("dissipation").mapTo(&Driver::find<EntryForm>(driver.window), QPoint());
    };
    const QPoint place = placeOfField();
    QVERIFY(Driver::find<QWidget>(forms.field("kinetic"), "preview").isVisible());
    forms.type("dissipation", "(m");
    QVERIFY(forms.message("dissipation").contains("never closed"));
    QVERIFY(driver.session().isStale() && driver.session().run() == before);
    forms.type("dissipation", "m the");
    QLineEdit& edit = forms.line("dissipation");
    QTest::keyClicks(&edit, "t");
    QTest::keyClick(edit.findChild<QCompleter*>()->popup(), Qt::Key_Return);
    QTest::keyClicks(&edit, "'^2");
    driver.settle();
    QCOMPARE(edit.text(), "m theta'^2");
    QVERIFY(forms.message("dissipation").contains("units do not fit") && !driver.session().isStale());
    QCOMPARE(placeOfField(), place);

    driver.trigger("undo");
    QCOMPARE(driver.text(), original);
    QCOMPARE(forms.line("dissipation").text(), QString());

    driver.raise("table");
    const QPointF ball = *centreOfBlue(driver.sceneImage());
    QTest::mouseClick(driver.window.scene().renderer().widget(), Qt::LeftButton, {}, ball.toPoint());
    driver.settle();
    QCOMPARE(static_cast<QComboBox&>(forms.field("kind")).currentText(), "ball");
    QCOMPARE(driver.text(), original);
}

void FormsTest::anyEditsUndoByteForByte() {
    Driver driver;
    const QString original =
        QChar(QChar::ByteOrderMark) +
        withValue(loadText(lessonPath("ballistic-pendulum")), {"run", "duration"}, "0.2").replace("\n", "\r\n");
    driver.openText(original);
    driver.trigger("editModel");
    ModelPane& pane = driver.window.panes().model();
    QRandomGenerator random(7);
    const auto anyOf = [&](const auto& items) { return items[random.bounded(static_cast<int>(items.size()))]; };
    for (int edit = 0; edit < 400; ++edit) {
        const Group& group = groups()[random.bounded(static_cast<int>(groups().size()))];
        pane.select(group, random.bounded(3));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QList<QAbstractButton*> buttons = pane.findChildren<QAbstractButton*>();
        buttons.removeIf([](QAbstractButton* button) {
            return !button->isVisible() || button->inherits("QLineEditIconButton") ||
                   button->findChild<QMenu*>() != nullptr || button->text().contains("Force") ||
                   button->text().contains("Acceleration");
        });
        if (const QList<QLineEdit*> lines = pane.findChildren<QLineEdit*>();
            !lines.isEmpty() && random.bounded(4) > 0) {
            QLineEdit* line = anyOf(lines);
            line->selectAll();
            line->insert(anyOf(QStringList{"", "2", "φ", "m g", "a\"b\\", "1,5", "x' > (", "# 𝑚"}));
            emit line->editingFinished();
        } else {
            anyOf(buttons)->click();
        }
        QCOMPARE(faultOf([&] { outlineOf(driver.text()); }).message, QString());
    }
    QUndoStack& history = driver.session().document().history();
    QVERIFY(history.count() > 150);
    const QString edited = driver.text();
    history.setIndex(0);
    QCOMPARE(driver.text(), original);
    history.setIndex(history.count());
    QCOMPARE(driver.text(), edited);
}

void FormsTest::theTextIsColouredSearchedAndMarked() {
    Driver driver;
    driver.openText(QChar(QChar::ByteOrderMark) + loadText(lessonPath("simple-pendulum")).replace("\n", "\r\n") +
                    "# mixed\n");
    driver.trigger("find");
    TextPane& editor = driver.window.panes().text().editor();
    QTest::keyClicks(&Driver::find<QLineEdit>(driver.window, "sought"), "kinetic = \"");
    QTRY_VERIFY(editor.textCursor().block().layout()->formats().size() >= 2);
    QVERIFY(!driver.window.isWindowModified());
    editor.moveCursor(QTextCursor::Right);
    QTest::keyClicks(&editor, "2 mass ");
    driver.settle();
    QCOMPARE(editor.extraSelections().last().cursor.selectedText(), "mass");
    QVERIFY(Driver::find<QLabel>(driver.window.panes().text(), "message").text().contains("not defined"));
}

void FormsTest::followsTheFileOnDisk() {
    Driver driver;
    const QString path = driver.folder.filePath("shared.llab");
    const QString text = loadText(lessonPath("simple-pendulum"));
    writeFile(path, text.toUtf8());
    driver.window.files().open(path);
    for (const char* line : {"# one\n", "# two\n"}) {
        writeFile(path, text.toUtf8() + line);
        QTRY_COMPARE(driver.text(), text + line);
        QVERIFY(!driver.window.isWindowModified());
    }
    driver.settle();
    driver.type("L", "2");
    const QString mine = driver.text();
    bool wasAsked = false;
    driver.whenShown<QMessageBox>([&](QMessageBox& box) {
        wasAsked = true;
        box.defaultButton()->click();
    });
    writeFile(path, text.toUtf8() + "# three\n");
    QTRY_VERIFY(wasAsked);
    QCOMPARE(driver.text(), mine);
    pressInBox(driver, "&Load It");
    writeFile(path, text.toUtf8());
    QTRY_COMPARE(driver.text(), text);
    driver.trigger("undo");
    QCOMPARE(driver.text(), mine);

    QString complaint;
    driver.whenShown<QMessageBox>([&](QMessageBox& box) {
        complaint = box.text();
        box.accept();
    });
    QDir(driver.folder.path()).removeRecursively();
    QVERIFY(!driver.window.files().save());
    QVERIFY(complaint.contains("cannot be written") && driver.window.isWindowModified());
}

void FormsTest::unsavedWorkIsOfferedAgain() {
    QDir kept(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    QVERIFY(kept.removeRecursively()); // the windows of other tests were never closed either
    QString unsaved;
    {
        Driver killed; // it is never closed
        killed.openText(QChar(QChar::ByteOrderMark) + loadText(lessonPath("damping")));
        killed.type("L", "2");
        unsaved = killed.text();
        QTRY_COMPARE(QDir(kept.path()).entryList({"*.json"}).size(), 1);
        Driver beside;
        QVERIFY(!beside.window.files().recovery().offerLeftovers()); // it is not offered while its window lives
    }
    Driver next;
    pressInBox(next, "&Restore");
    QVERIFY(next.window.files().recovery().offerLeftovers());
    QCOMPARE(next.text(), unsaved);
    QVERIFY(next.window.isWindowModified());
}

void FormsTest::checksMyAnswer() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    QStringList verdicts;
    driver.whenShown<AnswerDialog>([&](AnswerDialog& dialog) {
        for (const char* answer : {"-g/L sin(theta)", "-g/L theta"}) {
            Driver::find<FormulaField>(dialog).setTexts({answer});
            Driver::find<QPushButton>(dialog, "check").click();
            verdicts << Driver::find<QLabel>(dialog, "verdict").text();
        }
        dialog.reject();
    });
    driver.trigger("checkAnswer");
    QVERIFY(verdicts.at(0).contains("It agrees") && verdicts.at(1).contains("yours gives"));
}

} // namespace llab::testing
