#include "tests/ui/tests.h"

#include "core/formula/notation.h"
#include "core/project/edit.h"
#include "tests/support/driver.h"
#include "tests/support/exported.h"
#include "ui/export/report_dialog.h"

#include <QtWidgets>

namespace llab::testing {
namespace {

QByteArray reportOf(const QString& text, ExportFormat format = ExportFormat::Pdf) {
    return exported(runOfText(text), {.views = {{View::Kind::Report}}, .format = format, .size = {800, 600}});
}

QString wordsOf(const QByteArray& pdf) {
    return QString::fromUtf8(throughTool("pdftotext", {"-raw", "-", "-"}, pdf))
        .normalized(QString::NormalizationForm_KC);
}

void choose(ReportDialog& dialog, const QString& section) {
    auto& list = Driver::find<QListWidget>(dialog, "sections");
    list.setCurrentItem(list.findItems(section, Qt::MatchStartsWith).at(0));
}

} // namespace

void ReportTest::isWrittenInTheWindow() {
    Driver driver;
    driver.openLesson("bouncing-ball");
    const QString original = driver.text();
    const QString path = driver.folder.filePath("report.html");
    driver.whenShown<ReportDialog>([&](ReportDialog& dialog) {
        auto& text = Driver::find<QPlainTextEdit>(dialog, "text");
        QTest::keyClicks(&Driver::find<QLineEdit>(dialog, "section"), "B2");
        choose(dialog, "Conclusion");
        text.setPlainText("It loses $1 - e^2$.\n\nThen it rests: see [@Height] and [@events table].");
        Driver::find<QPushButton>(dialog, "addSection").click();
        Driver::find<QLineEdit>(dialog, "heading").setText("Errors");
        text.setPlainText("Air, in [@scene].");
        Driver::find<QPushButton>(dialog, "sectionUp").click();
        choose(dialog, "Method");
        Driver::find<QCheckBox>(dialog, "appendix").click();
        choose(dialog, "Questions");
        Driver::find<QListWidget>(dialog, "sections").currentItem()->setCheckState(Qt::Unchecked);
        Driver::find<QCheckBox>(dialog, "scene").setChecked(false);
        Driver::find<QCheckBox>(dialog, "events table").setChecked(true);
        Driver::find<QLineEdit>(dialog, "caption of Height").setText("Ever lower.");
        driver.chooseFile(path);
        Driver::find<QPushButton>(dialog, "html").click();
        dialog.reject();
    });
    driver.trigger("report");
    QVERIFY(loadText(path).contains("alt=\"1 - e^2\""));
    const QString words = QTextDocumentFragment::fromHtml(loadText(path)).toPlainText().simplified();
    qsizetype place = 0;
    for (const char* wanted : {"B2", "Figure 1. Ever lower.", "Table 2. Events", "Errors", "no figure or table “scene”",
                               "Conclusion", "see Figure 1 and Table 2.", "Appendix A: Method"})
        QVERIFY2((place = words.indexOf(wanted, place)) >= 0, wanted);
    QVERIFY(!words.contains("Questions"));
    QCOMPARE(readProject(driver.text()).report.section, "B2");
    driver.trigger("undo");
    QCOMPARE(driver.text(), original);
}

void ReportTest::formulasKeepTheirNumbersAndCanBeSearched() {
    QString text = withValue(loadText(lessonPath("simple-pendulum")), {"report", "discussion"},
                             stringLiteral("$t = 2.10 s$, $integral(Q, u, 0, 7)$, $sum(Z_i, i = 1..N)$, $2 m g$"));
    text = withValue(text, {"report", "paper"}, stringLiteral("letter"));
    const QByteArray pdf = reportOf(text);
    QVERIFY(throughTool("pdfinfo", {"-"}, pdf).contains("612 x 792"));
    const QString words = wordsOf(pdf).simplified().remove(' ');
    for (const char* wanted : {"t=2.10s", "integral(Q,u,0,7)", "sum(Z_i,i=1..N)", "sin"})
        QVERIFY2(words.contains(wanted), wanted);
    QVERIFY(!words.contains('$'));
    QVERIFY(toLatex(math::prose("integral(Q, u, 0, 7)")).startsWith("\\int_{0}^{7}"));
    QVERIFY(toLatex(math::prose("sum(Z_i, i = 1..N)")).contains("\\sum"));
    QVERIFY(toLatex(math::prose("t = 2.10 s")).contains("2.10"));
}

void ReportTest::theCoreLabsHaveNoNearlyEmptyPage() {
    for (const char* name : {"driven-twins", "pulleys", "warehouse", "jack-in-the-box"}) {
        const QByteArray pdf = reportOf(loadText(lessonPath(name)));
        const auto pages = wordsOf(pdf).count('\f');
        QVERIFY2(pages >= 2 && pages <= 10, name);
        const QRegularExpression strandedHeading(R"(\d\s+(Equations|Method|Results|Questions)\s+\d+\s*\f)");
        QVERIFY2(!wordsOf(pdf).contains(strandedHeading), name);
        for (int page = 1; page <= pages; ++page) {
            const QString number = QString::number(page);
            const QImage image =
                QImage::fromData(throughTool("pdftoppm", {"-r", "20", "-f", number, "-l", number, "-"}, pdf));
            const QImage middle = image.copy(0, image.height() / 4, image.width(), image.height() / 2);
            QImage blank = middle;
            blank.fill(Qt::white);
            QVERIFY2(middle != blank, qPrintable(name + (' ' + number)));
        }
    }
}

} // namespace llab::testing
