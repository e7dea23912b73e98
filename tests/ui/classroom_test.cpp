#include "tests/ui/tests.h"

#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "ui/charts/chart_pane.h"
#include "ui/forms/model_pane.h"
#include "ui/tables/table_pane.h"
#include "ui/typeset/notes_pane.h"
#include "ui/window/about_dialog.h"
#include "ui/window/desk.h"
#include "ui/window/manual.h"
#include "ui/window/panes.h"

#include <QMenuBar>
#include <QXmlStreamReader>
#include <qcustomplot.h>

namespace llab::testing {
namespace {

/// The controls that take the focus, and that a screen reader would find no name for.
QStringList namelessIn(const QWidget& window) {
    QStringList nameless;
    for (QWidget* control : window.findChildren<QWidget*>()) {
        const QWidget* owner = control->parentWidget();
        const bool isPart =
            owner->inherits("QComboBox") || owner->inherits("QAbstractSpinBox") || control->inherits("QTabBar");
        if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
            control->focusProxy() == nullptr && control->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            nameless << QString("%1 %2 in %3")
                            .arg(control->metaObject()->className(), control->objectName(),
                                 owner->metaObject()->className());
    }
    return nameless;
}

QStringList partsThatMustStay(const QString& text) {
    QStringList parts;
    for (const QRegularExpressionMatch& part :
         QRegularExpression(R"(%L?\d|\(preset:[^)]*\)|\$[^$\s][^$]*\$|</?\w+>)").globalMatch(text))
        parts << part.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

double widestLine(Driver& driver) {
    QCustomPlot& plot = driver.window.panes().charts().at(0)->plot().plot();
    plot.replot();
    return plot.plottable(0)->pen().widthF();
}

} // namespace

void ClassroomTest::presetsComeFromLinksAndTheMenu() {
    Driver driver;
    const QString text = "notes = \"[go](preset:Long, 90° (slow))\"\n" +
                         withItem(shippedTemplates().at(2).text.section("\n[", 1).prepend('['), {"presets"},
                                  {{"name", stringLiteral("Long, 90° (slow)")}, {"set", "{ k = 2.5 }"}});
    driver.openText(text);
    auto& notes = Driver::find<NotesPane>(driver.window);
    emit notes.anchorClicked(QUrl(notes.document()->find("go").charFormat().anchorHref()));
    driver.settle();
    QCOMPARE(driver.experiment().members[0].parameters[1], 2.5);
    auto& menu = Driver::find<QMenu>(driver.window, "presetsMenu");
    QVERIFY(Driver::entryOf(menu, "Long, 90° (slow)").isChecked());

    driver.type("m", "3");
    driver.whenShown<QInputDialog>([](QInputDialog& dialog) {
        dialog.setTextValue("Heavy");
        dialog.accept();
    });
    Driver::entryOf(menu, "Save the Present Values as a Preset…").trigger();
    Driver::entryOf(menu, "Back to the Values as Opened").trigger();
    driver.settle();
    QVERIFY(driver.text().startsWith(text));
    Driver::entryOf(menu, "Heavy").trigger();
    driver.settle();
    QCOMPARE(driver.experiment().members[0].parameters[0], 3);
}

void ClassroomTest::anAnswerFollowsTheSlidersIntoTheReport() {
    Driver driver;
    driver.openLesson("measure-g");
    driver.raise("questions");
    QTRY_VERIFY(driver.window.findChild<QLineEdit*>("answer0") != nullptr);
    QTest::keyClicks(&Driver::find<QLineEdit>(driver.window, "answer0"), "4,6 s\r");
    driver.settle();
    QVERIFY(Driver::find<QLabel>(driver.window, "mark0").text().contains("Right"));
    const QString path = driver.folder.filePath("answered.llab");
    driver.session().document().saveAs(path);
    QCOMPARE(Invocation({"export", path, "--view", "report", "--to", path + ".html"}).status, 0);
    QVERIFY(loadText(path + ".html").contains("Answer: 4,6 s. This is right."));
    driver.type("c", "0.5");
    QVERIFY(Driver::find<QLabel>(driver.window, "mark0").text().contains("Not right"));
}

void ClassroomTest::presentsWithLargeTypeAndThickLines() {
    Driver driver;
    driver.openLesson("damping");
    const double width = widestLine(driver);
    const double size = Driver::find<QLineEdit>(driver.window, "field c").font().pointSizeF();
    driver.trigger("present");
    driver.settle();
    QVERIFY(driver.window.isFullScreen() && !Driver::find<QDockWidget>(driver.window, "notes").isVisible());
    QVERIFY(widestLine(driver) > 2 * width);
    QVERIFY(Driver::find<QLineEdit>(driver.window, "field c").font().pointSizeF() >
            1.29 * size); // more on a taller screen
    QVERIFY(!driver.window.menuBar()->isVisible() && 2 * driver.window.scene().width() > driver.window.width());
    QTest::keyClick(&driver.window, Qt::Key_Escape);
    QVERIFY(!driver.window.isFullScreen() && Driver::find<QDockWidget>(driver.window, "notes").isVisible());
    QCOMPARE(widestLine(driver), width);
}

void ClassroomTest::theGalleryAndTheManualCanBeSearched() {
    Driver driver;
    QTest::keyClicks(&Driver::find<QLineEdit>(driver.window, "search"), "HENON heiles\r");
    QCOMPARE(driver.session().document().name(), "henon-heiles.llab");

    driver.trigger("manual");
    auto& manual = Driver::find<Manual>(driver.window);
    QCOMPARE(Driver::find<QListWidget>(manual).count(), QDir(LLAB_SOURCE_DIR "/docs").entryList({"*.md"}).size());
    QTest::keyClicks(&Driver::find<QLineEdit>(manual), "levenberg");
    QCOMPARE(Driver::find<QTextBrowser>(manual).textCursor().selectedText(), "Levenberg");
    emit Driver::find<QTextBrowser>(manual).anchorClicked(QUrl("project-files.md#limits"));
    QVERIFY(Driver::find<QTextBrowser>(manual).verticalScrollBar()->value() > 0);
}

void ClassroomTest::aboutShowsTheLicenceAndTheNotices() {
    Driver driver;
    driver.trigger("about");
    QString shown;
    for (const QTextBrowser* page : Driver::find<AboutDialog>(driver.window).findChildren<QTextBrowser*>())
        shown += page->toPlainText();
    for (const char* words :
         {"GNU GENERAL PUBLIC LICENSE", "Mark Gillard", "Argonne National Laboratory", "STIX", "DejaVu"})
        QVERIFY2(shown.contains(words), words);
}

void ClassroomTest::everyControlHasANameAndEveryPaneTakesTheKeys() {
    Driver driver;
    QStringList nameless = namelessIn(driver.window);
    for (const char* lesson : {"warehouse", "normal-modes", "measure-g"}) {
        driver.openLesson(lesson);
        for (QDockWidget* dock : driver.window.findChildren<QDockWidget*>()) {
            dock->raise();
            QTest::qWait(20);
            nameless << namelessIn(driver.window);
        }
    }
    for (const char* command : {"new", "paste", "fitMeasurements", "solve", "checkAnswer", "tryLimit", "section",
                                "exportScene", "exportTable", "report"}) {
        driver.whenShown<QDialog>([&](QDialog& dialog) {
            nameless << namelessIn(dialog);
            dialog.reject();
        });
        driver.trigger(command);
        driver.settle();
    }
    nameless.removeDuplicates();
    QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join("; ")));

    driver.raise("notes");
    driver.raise("table");
    QTest::qWait(20);
    QSet<QWidget*> visited;
    for (int press = 0; press < 5; ++press) { // the scene, the sliders, the notes, the table and the chart
        driver.trigger("nextPane");
        visited << driver.window.focusWidget();
    }
    QCOMPARE(visited.size(), 5);
    ChartPlot& chart = driver.window.panes().charts().at(0)->plot();
    QTest::keyClick(&chart.plot(), Qt::Key_Plus);
    VERIFY_NEAR(chart.zoom().value_or(Window()).x.high, 6 + 0.8 * 6, 0.1);
}

void ClassroomTest::noFieldTakesTheKeysWhenALessonOpens() {
    Driver driver;
    for (const char* lesson : {"warehouse", "damping", "warehouse"}) {
        driver.openLesson(lesson);
        const QWidget* holder = driver.window.focusWidget();
        QVERIFY(holder != nullptr && holder->isVisible() && driver.window.centralWidget()->isAncestorOf(holder));
    }
}

void ClassroomTest::aNewProjectTakesTheKeysInItsFirstField() {
    Driver driver;
    driver.openLesson("damping");
    Driver::find<QLineEdit>(driver.window, "field duration").setFocus();
    driver.createFrom("Empty project");
    QTest::keyClicks(driver.window.focusWidget(), "m x'^2");
    QTRY_VERIFY(driver.text().contains("kinetic = \"m x'^2\""));
}

void ClassroomTest::everyTabCanBeClicked() {
    Driver driver;
    driver.createFrom("Empty project");
    for (const char* lesson : {"damping", "warehouse", "kepler"}) {
        driver.openLesson(lesson);
        QTest::qWait(50);
        QStringList reached;
        for (QTabBar* tabs : driver.window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            for (int i = 0; i < tabs->count(); ++i)
                if (driver.window.childAt(tabs->mapToParent(tabs->tabRect(i).center())) == tabs)
                    reached << tabs->tabText(i);
        for (const char* tab : {"Notes", "Questions", "Results", "Text"})
            QVERIFY2(reached.contains(tab), tab);
    }
}

void ClassroomTest::closedAnalysesLeaveNothingInTheLayout() {
    Driver driver;
    const auto layoutSizeAfter = [&](int visits) {
        for (int visit = 0; visit < visits; ++visit) {
            driver.openLesson("route-to-chaos");
            driver.openLesson("damping");
        }
        return driver.window.saveState().size();
    };
    const qsizetype first = layoutSizeAfter(1);
    QCOMPARE(layoutSizeAfter(3), first);
}

void ClassroomTest::coloursCanBeDarkAndTheSystemsAgain() {
    Driver driver;
    driver.openLesson("damping");
    const QColor usual = QApplication::palette().color(QPalette::Window);
    driver.trigger("colors dark");
    QTest::qWait(100);
    QVERIFY(driver.window.panes().charts().at(0)->plot().grab().toImage().pixelColor(2, 2).lightness() < 60);
    driver.trigger("colors ");
    QCOMPARE(QApplication::palette().color(QPalette::Window), usual);
}

void ClassroomTest::anotherLanguageKeepsThe3dView() {
    QSettings().setValue("language", "en");
    Desk desk(ScenePane::Rendering::Qt3dIfPossible);
    if (!desk.window().scene().usesQt3d())
        QSKIP("There is no Qt3D or no OpenGL 3.3.");
    desk.window().session().document().replace(loadText(lessonPath("pulleys")), {}, "pulleys.llab");
    const QPointer<QWidget> view = desk.window().scene().renderer().widget();
    QTRY_VERIFY(view->isVisible());
    const QPointer<MainWindow> first = &desk.window();
    Driver::find<QAction>(desk.window(), "language de").trigger();
    QTRY_VERIFY(first.isNull());
    QCOMPARE(desk.window().scene().renderer().widget(), view.data());
    QTRY_VERIFY(view->isVisible());
    QSettings().setValue("language", "en");
}

void ClassroomTest::anotherLanguageKeepsTheWorkAndTheFiles() {
    QSettings().setValue("language", "en");
    Desk desk(ScenePane::Rendering::Painted);
    Session& session = desk.window().session();
    const QString original = loadText(lessonPath("bouncing-ball"));
    session.document().replace(original, {}, "ball.llab");
    session.document().edit({}, [](const QString& text) { return withValue(text, {"run", "duration"}, "3"); });
    const auto shown = [&] {
        QTest::qWait(50);
        if (!QTest::qWaitFor([&] { return session.isSettled(); }, 60'000))
            return QStringList();
        QBuffer csv;
        csv.open(QIODevice::WriteOnly);
        CsvWriter writer(csv);
        writeCells(writer, desk.window().panes().events().table(), {0, 1}, {0, 1, 2, 3, 4}, {});
        return QStringList{desk.window().menuBar()->actions().at(0)->iconText(),
                           Driver::find<NotesPane>(desk.window()).toPlainText(), session.document().text(), csv.data()};
    };
    const QStringList english = shown();
    for (const auto& [code, file] : {std::pair{"de", "Datei"}, {"es", "Archivo"}}) {
        Driver::find<QAction>(desk.window(), QString("language ") + code).trigger();
        const QStringList translated = shown();
        QCOMPARE(translated.value(0), file);
        QVERIFY(translated[1] != english[1]);
        QCOMPARE(translated.mid(2), english.mid(2));
        QVERIFY(desk.window().isWindowModified());
    }
    Driver::find<QAction>(desk.window(), "undo").trigger();
    QCOMPARE(session.document().text(), original);
    QSettings().remove("language");

    const QStringList wrong{"run", lessonPath("damping"), "--set", "c=q"};
    QVERIFY(Invocation(wrong + QStringList{"--language", "de"}).errors.contains("nicht definiert"));
    // Where that locale is not installed, a newer Qt says so first.
    QVERIFY(Invocation(wrong).errors.contains("not defined"));
    QVERIFY(Invocation(wrong, "de_DE.UTF-8").errors.endsWith(Invocation(wrong).errors));
}

void ClassroomTest::translationsKeepPlaceholdersFormulasAndLinks() {
    int compared = 0;
    for (const QFileInfo& file : QDir(LLAB_SOURCE_DIR "/translations").entryInfoList({"*.ts"})) {
        QXmlStreamReader xml(loadText(file.filePath()));
        for (QString source; !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty() && partsThatMustStay(translation) == partsThatMustStay(source),
                         qPrintable(source + " | " + translation));
                ++compared;
            }
        }
    }
    QVERIFY(compared > 3000);
}

} // namespace llab::testing
