#include "tests/ui/tests.h"

#include "core/project/edit.h"
#include "tests/support/driver.h"
#include "tests/support/exported.h"
#include "tests/support/program.h"
#include "ui/export/sheet.h"

#include <QSvgRenderer>
#include <QtWidgets>

namespace llab::testing {
namespace {

QImage rendered(const QByteArray& svg, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    QSvgRenderer(svg).render(&painter);
    return image;
}

/// The mean difference of two pictures from 0 to 255, after a blur that hides how edges are smoothed.
double distance(const QImage& a, const QImage& b) {
    const QSize size(150, 50);
    const QImage first = a.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage second = b.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    double sum = a.isNull() || b.isNull() ? INFINITY : 0;
    for (int y = 0; y < first.height() && !second.isNull(); ++y)
        for (int x = 0; x < first.width(); ++x)
            sum += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y)));
    return sum / (size.width() * size.height());
}

} // namespace

void ExportTest::everyLessonInEveryFormat_data() {
    QTest::addColumn<QString>("text");
    for (const Lesson& lesson : shippedLessons())
        QTest::newRow(qPrintable(lesson.fileName)) << lesson.text;
}

void ExportTest::everyLessonInEveryFormat() {
    QFETCH(QString, text);
    const auto run = runOfText(text);
    ExportRequest request{.views = {{}, {View::Kind::Chart, 0}, {View::Kind::Equations}},
                          .size = {1200, 400},
                          .time = 0.4,
                          .from = 0,
                          .to = 0.4,
                          .frames = 3};
    const auto as = [&](ExportFormat format) {
        request.format = format;
        return exported(run, request);
    };
    const QImage png = QImage::fromData(as(ExportFormat::Png));
    QCOMPARE(png.size(), request.size);
    for (int third = 0; third < 3; ++third) {
        const QImage part = png.copy(400 * third, 0, 400, 400);
        QImage blank = part;
        blank.fill(part.pixel(398, 1));
        QVERIFY(distance(part, blank) > 0.5);
    }

    const QByteArray svg = as(ExportFormat::Svg);
    QVERIFY(!svg.contains("<image"));
    VERIFY_NEAR(distance(rendered(svg, request.size), png), 0, 1.5);
    const QByteArray pdf = as(ExportFormat::Pdf);
    QVERIFY(!pdf.contains("/Subtype /Image"));
    VERIFY_NEAR(distance(QImage::fromData(throughTool("pdftoppm", {"-r", "192", "-"}, pdf)), png), 0, 1.5);
    QByteArray gif = as(ExportFormat::Gif);
    QBuffer buffer(&gif);
    QImageReader frames(&buffer);
    QCOMPARE(frames.imageCount(), 3);
    const QImage first = frames.read();
    frames.read();
    const QImage last = frames.read();
    QVERIFY(first != last);
    VERIFY_NEAR(distance(last, png), 0, 0.5);

    request.views = {{View::Kind::Report}};
    const QString title = run->experiment().project->title;
    for (const QString& report : {QString::fromUtf8(as(ExportFormat::Html)),
                                  QString::fromUtf8(throughTool("pdftotext", {"-", "-"}, as(ExportFormat::Pdf)))})
        for (const QString& words :
             {title.section(' ', -1), QString("Table 1."),
              QString("Figure %1.").arg(usualFiguresOf(run->experiment()).size()), QString("Questions"),
              QString("Method"), QString(run->experiment().race ? "The problem" : "Appendix")})
            QVERIFY2(report.normalized(QString::NormalizationForm_KC).simplified().contains(words), qPrintable(words));
}

void ExportTest::aZoomedChartStaysInsideItsAxes() {
    const ExportRequest request{.views = {{View::Kind::Chart, 0}},
                                .format = ExportFormat::Svg,
                                .size = {600, 400},
                                .settings = {.zooms = {{0, {{2, 6}, {-0.1, 0.1}}}}}};
    const QImage image = rendered(exported(runOfText(loadText(lessonPath("simple-pendulum"))), request), request.size);
    QVERIFY(centreOfBlue(image).has_value());
    QVERIFY(!centreOfBlue(image.copy(0, 372, 600, 28)).has_value());
    QVERIFY(!centreOfBlue(image.copy(0, 0, 40, 400)).has_value());
}

void ExportTest::usersTextStaysText() {
    const QString attack = "<script>x</script> <img src=\"drawing:0\"> ![i](file:///etc/hostname) [go](javascript:x) "
                           "**bold** $a*b*c$ costs $5 or $6";
    QString text = withValue(loadText(lessonPath("damping")), {"title"}, stringLiteral("</title><script>&"));
    for (const char* key : {"names", "discussion"})
        text = withValue(text, {"report", key}, stringLiteral(attack));
    const auto run = runOfText(withValue(text, {"charts", 0, "name"}, stringLiteral("\"><script>")));
    const QString html =
        exported(run, {.views = {{View::Kind::Report}}, .format = ExportFormat::Html, .size = {800, 600}});
    for (const char* forbidden : {"<script", "href=", "src=\"file", "src=\"drawing"})
        QVERIFY2(!html.contains(forbidden), forbidden);
    for (const char* wanted :
         {"&lt;script&gt;x&lt;/script&gt;", "alt=\"a*b*c\"", "font-weight:700;\">bold", "costs $5 or $6"})
        QVERIFY2(html.contains(wanted), wanted);
    QVERIFY(!html.contains("Conclusion")); // the program writes no prose for the student
    QVERIFY(QSvgRenderer(exported(run, {.format = ExportFormat::Svg, .size = {400, 300}})).isValid());
}

void ExportTest::longEquationsWrap() {
    QStringList terms;
    for (int i = 0; i < 40; ++i)
        terms << QString("m%1 sin(theta%1)").arg(i);
    Typesetter typesetter;
    for (const QString& form : {QString("%1"), QString("k (%1)"), QString("(%1)/(1 + x)")}) {
        const Math formula = math::formula(*parseFormula(form.arg(terms.join(" + "))).tree);
        const std::vector<MathBox> lines = typesetter.setLines(formula, 25);
        double total = 0;
        for (const MathBox& line : lines) {
            QVERIFY(line.width <= 25);
            total += line.width;
        }
        QVERIFY(total >= 0.99 * typesetter.set(formula).width); // nothing was shrunk or lost
    }
    const MathBox integral =
        typesetter.set(math::integral(math::upright("0"), math::name("T"), math::name("v"), math::name("t")));
    QVERIFY(integral.ascent + integral.descent > 2);
}

void ExportTest::theCommandNeedsNoDisplayAndHarmsNoFile() {
    const QTemporaryDir folder;
    const QString gif = folder.filePath("pulleys.gif");
    QCOMPARE(Invocation({"export", lessonPath("pulleys"), "--to", gif}).status, 0);
    QCOMPARE(QImageReader(gif).imageCount(), 50);
    QCOMPARE(QImageReader(gif).size(), QSize(800, 600));
    QCOMPARE(Invocation({"export", lessonPath("simple-pendulum"), "--to", gif, "--time", "0:1.34", "--frames", "30",
                         "--size", "100x100"})
                 .status,
             0);
    int milliseconds = 0;
    for (QImageReader frames(gif); !frames.read().isNull();)
        milliseconds += frames.nextImageDelay();
    QCOMPARE(milliseconds, 1340);

    const QString old = folder.filePath("old.png");
    writeFile(old, QByteArray("old"));
    const std::vector<std::pair<QStringList, QString>> rows{
        {{"--to", old, "--view", "nothing"}, "Heights"},
        {{"--to", folder.filePath("a.bmp")}, "png"},
        {{"--to", old, "--size", "90000x10"}, "8000"},
        {{"--to", old, "--size", "big"}, "800x600"},
        {{"--to", old, "--view", "report"}, "PDF"},
        {{"--to", old, "--time", "-1"}, "negative"},
        {{"--to", gif, "--time", "2:1"}, "later"},
        {{"--to", gif, "--frames", "0"}, "frames"},
        {{"--to", folder.filePath("no/such.png")}, "cannot be written"}};
    for (const auto& [flags, words] : rows) {
        const Invocation run(QStringList{"export", lessonPath("pulleys")} + flags);
        QVERIFY2(run.status > 0 && run.errors.contains(words), qPrintable(run.errors));
    }
    exportTo(old, runOfText(loadText(lessonPath("pulleys"))),
             {.format = ExportFormat::Gif, .size = {200, 200}, .to = 0.5, .frames = 9},
             [](double share) { return share < 0.5; });
    QCOMPARE(loadText(old), "old");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);
}

} // namespace llab::testing
