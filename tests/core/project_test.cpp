#include "tests/core/tests.h"

#include "core/project/edit.h"
#include "tests/support/simulate.h"

#include <QTemporaryDir>

namespace llab::testing {
namespace {

QString spring() {
    return "[parameters]\nk = 2\n[coordinates]\nx = 1\n[dynamics]\nkinetic = \"x'^2/2\"\npotential = \"k x^2/2\"\n";
}

} // namespace

void ProjectTest::namesTheLineKeyAndCause() {
    struct Mistake {
        QString text;
        int line;
        QString words;
    };
    const std::vector<Mistake> mistakes{
        {spring() + "[run]\nduraton = 3", 9, "run.duraton: The key “duraton” is not known. Did you mean “duration”"},
        {spring() + "[run]\nmethod = \"rk5\"", 9, "rk4"},
        {spring() + "[run]\nmethod = rk4", 9, "quotation marks"},
        {spring() + "[run]\nduration = 2,5", 9, "2.5"},
        {spring() + "[run]\nduration = “2”", 9, "Curly"},
        {spring() + "[run]\nduration =\u00a02", 9, "no-break"},
        {"```toml\n" + spring() + "```", 1, "backticks"},
        {spring() + "[run]\nduration = -1", 9, "greater than 0"},
        {spring() + "[run]\nduration = nan", 9, "finite"},
        {spring() + "[run]\nduration = \"x\"", 9, "changes during the run"},
        {spring() + "[run]\nsample = 1e-12", 9, "limit"},
        {spring() + "[run]\nmethod = \"euler\"\nstep = 1e-12", 10, "limit"},
        {spring() + "kinetic = 1", 8, "twice"},
        {spring() + "lagrangian = \"x\"", 8, "not both"},
        {spring() + "title = \"late\"", 8, "top of the file"},
        {spring() + "[forces]\ny = 1", 9, "not a coordinate"},
        {spring() + "[forces]\nx = \"x''\"", 9, "accelerations"},
        {spring() + "[definitions]\nk = 1", 9, "already used on line 2"},
        {spring() + "[definitions]\nsin = 1", 9, "taken"},
        {spring() + "[definitions]\nunused = \"q\"", 9, "“q” is not defined"},
        {spring() + "[twins]\nname = \"B\"", 8, "[[twins]]"},
        {spring() + "[[twins]]\nname = \"B\"\nset = { kk = 1 }", 10, "Did you mean “k”"},
        {spring() + "[[twins]]\nname = \"B\"\n[forces]\nx = \"B.x\"", 11, "twin"},
        {spring() + "[[shapes]]\nkind = \"bal\"", 9, "ball"},
        {spring() + "[[shapes]]\nkind = \"ball\"\nat = [1]", 10, "[x, y]"},
        {spring() + "[[charts]]\ny = \"z\"", 9, "“z” is not defined"},
        {spring() + "[[constraints]]\nname = \"c\"\nequation = \"x'^2 = 1\"", 10, "linear in the rates"},
        {spring() + "[[contacts]]\nname = \"c\"\ngap = \"x'\"", 10, "not on rates"},
        {spring().replace("k = 2", "k = \"j\"\nj = \"k\""), 2, "k → j → k"},
        {spring().replace("k = 2", "k = \"sqrt(-1)\""), 2, "no finite value"},
        {spring().replace("x = 1", "x = \"auto\""), 4, "has none"},
        {spring().replace('\n', '\r'), 1, "carriage return"},
        {"", 1, "at least one coordinate"}};
    for (const Mistake& mistake : mistakes) {
        const Diagnostic fault = faultOf([&] { buildExperiment(readProject(mistake.text)); });
        QVERIFY2(fault.describe("f").contains(mistake.words) && fault.place.line == mistake.line,
                 qPrintable(mistake.words + " | " + fault.describe("f")));
    }
}

void ProjectTest::refusesPastEachLimit() {
    const auto lines = [](const QString& pattern, int count) {
        QString text;
        for (int i = 0; i < count; ++i)
            text += QString(pattern).replace('#', QString::number(i)).replace('@', QString::number(i + 1));
        return text;
    };
    for (const QString& text :
         {"[coordinates]\n" + lines("x# = 0\n", 2001), spring() + QString(2'000'000, '#'),
          spring() + lines("[[twins]]\nname = \"T#\"\n", 33), spring() + "[outputs]\n" + lines("o# = 1\n", 2001),
          spring() + "[definitions]\nd1900 = 1\n" + lines("d# = \"d@ + 1\"\n", 1900), lines("a.", 50'000) + "a = 1"})
        QVERIFY2(faultOf([&] { buildExperiment(readProject(text)); }).message.contains("limit"),
                 qPrintable(text.right(40)));
}

void ProjectTest::aLetterOutsideQuotationMarksIsNoBlank() {
    for (char16_t letter = 0xC0; letter < 0x500; ++letter)
        QVERIFY(!faultOf([&] { readProject(QString("[coordinates]\nx =%1 1").arg(QChar(letter))); }).message.isEmpty());
    QCOMPARE(readProject("[coordinates]\nμ = 1").coordinates.at(0).name, "mu");
}

void ProjectTest::keepsTheAuthorsOrder() {
    const Project project = readProject("[parameters]\nz = 1\nω = 2\na = 3\n[coordinates]\ny = 0\nb = 0");
    QCOMPARE(namesOf(project.parameters), QStringList({"z", "omega", "a"}));
    QCOMPARE(namesOf(project.coordinates), QStringList({"y", "b"}));
}

void ProjectTest::editsTouchOnlyTheValue() {
    const QString mark(QChar::ByteOrderMark);
    QCOMPARE(withValue(mark + "a = 1 # one\r\n", {"a"}, "2"), mark + "a = 2 # one\r\n");
    QCOMPARE(withValue("[p]\nθ = { about = \"𝑚é\", value = 1 } # c", {"p", "θ", "value"}, "22"),
             "[p]\nθ = { about = \"𝑚é\", value = 22 } # c");
    QCOMPARE(withValue("[run]\r\na = 1 # c\r\n\r\n[x]\r\n", {"run", "b"}, "2"),
             "[run]\r\na = 1 # c\r\nb = 2\r\n\r\n[x]\r\n");
    QCOMPARE(withValue("a = 1", {"run", "b"}, "2"), "a = 1\n\n[run]\nb = 2\n");
    QCOMPARE(withValue("run.a = 1\n[x]\n", {"run", "b"}, "2"), "run.a = 1\nrun.b = 2\n[x]\n");
    QCOMPARE(withValue("run = {}\n", {"run", "b"}, "2"), "run = { b = 2 }\n");
    QCOMPARE(withValue("[c]\nx.initial = 1\n", {"c", "x", "rate"}, "2"), "[c]\nx.initial = 1\nx.rate = 2\n");
    QCOMPARE(withValue("[c.x]\ninitial = 1\n[c.y]\n", {"c", "x", "rate"}, "2"),
             "[c.x]\ninitial = 1\nrate = 2\n[c.y]\n");
    QCOMPARE(withValue("[[t]]\nn = 1\n[[t]]\nn = 2\n", {"t", 0, "set", "x'"}, "3"),
             "[[t]]\nn = 1\nset = { \"x'\" = 3 }\n[[t]]\nn = 2\n");
    QCOMPARE(withField("[c]\nx = \"30 deg\" # up\n", {"c", "x"}, "rate", "initial", "2"),
             "[c]\nx = { initial = \"30 deg\", rate = 2 } # up\n");
    QCOMPARE(without("s = { a = 1, b = 2 }", {"s", "b"}), "s = { a = 1 }");
    QCOMPARE(without("s = { a = 1, b = 2 }", {"s", "a"}), "s = { b = 2 }");
    QCOMPARE(without("[[t]]\nn = 1\n[t.set]\nx = 1\n\n# next\n[[t]]\nn = 2\n", {"t", 0}), "# next\n[[t]]\nn = 2\n");
    QCOMPARE(without("t = [{ n = 1 }, { n = 2 }]", {"t", 1}), "t = [{ n = 1 }]");
    QCOMPARE(withItem("t = [\n  { n = 1 },\n]", {"t"}, {{"n", "2"}}), "t = [\n  { n = 1 },\n  { n = 2 },\n]");
    QCOMPARE(without("t = [\n  1,\n  2,\n]", {"t", 0}), "t = [\n  2,\n]");
    QCOMPARE(without("[c]\nx.a = 1\ny = 2\nx.b = 3\n", {"c", "x"}), "[c]\ny = 2\n");
    QCOMPARE(withKey("[c]\nx.a = 1\ny = 2\n'x'.b = 3\n", {"c", "x"}, "z"), "[c]\nz.a = 1\ny = 2\nz.b = 3\n");
    QCOMPARE(withAppended("y = 'a' # c", {"y"}, "2"), "y = ['a', 2] # c");
    QCOMPARE(withItem("[[t]]\nn = 1\n\n[run]\n", {"t"}, {{"n", "2"}}), "[[t]]\nn = 1\n\n[[t]]\nn = 2\n\n[run]\n");
}

void ProjectTest::typedTextStaysText() {
    const QString prose = "\"\"\" \\ '\n[run]\nduration = 1\t\"";
    for (const QString& file : {spring(), spring().replace("\n", "\r\n")}) {
        QString text = file;
        for (int round = 0; round < 2; ++round) // once new, and once over itself
            text = withValue(withValue(text, {"report", "discussion"}, proseLiteral(prose)), {"report", "names"},
                             stringLiteral(prose));
        QCOMPARE(readProject(text).report.discussion, prose);
        QCOMPARE(readProject(text).report.names, prose);
        QCOMPARE(readProject(text).run.duration.text, "10");
    }
}

void ProjectTest::savesWholeOrNotAtAll() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("é.llab");
    const QString text = QChar(QChar::ByteOrderMark) + QString("# θ\r\n");
    writeFile(path, text.toUtf8());
    QCOMPARE(loadText(path), text);
    writeFile(path, [](QIODevice& device) { return device.write("half") < 0; });
    QCOMPARE(loadText(path), text);
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    QVERIFY(
        faultOf([&] { writeFile(folder.filePath("no/such"), QByteArray("x")); }).message.contains("cannot be written"));
    writeFile(path, QByteArray("a = 1\n# \xe9\n"));
    QCOMPARE(faultOf([&] { loadText(path); }).place.line, 2);
}

} // namespace llab::testing
