#include "tests/core/tests.h"

#include "core/classroom/assigning.h"
#include "core/classroom/grading.h"
#include "core/project/edit.h"
#include "tests/support/program.h"
#include "tests/support/simulate.h"
#include "tests/support/zipped.h"

#include <QDir>
#include <QTemporaryDir>

#include <numbers>

namespace llab::testing {
namespace {

/// The simple pendulum's lesson, with a question of each kind.
QString pendulumHomework() {
    QString text = without(loadText(lessonPath("simple-pendulum")), {"questions"});
    text = withField(text, {"parameters", "L"}, "draw", "value", "[0.5, 2.5, 0.01]");
    text = withField(text, {"parameters", "g"}, "draw", "value", "[8, 12, 0.1]");
    text = withValue(text, {"results", "secret_speed"}, stringLiteral("highest(abs(L theta'))"));
    return withField(text, {"coordinates", "theta"}, "initial", "initial", R"("60 deg")") + R"toml(
[class]
locked = ["L"]
hidden = ["derivation", "formulas", "results"]

[[questions]] # KEY: two pi root
name = "Period"
text = "How long is a small swing? It is question #1."
answer = "2 pi sqrt(L/g)"
points = 2

[[questions]]
name = "Speed"
text = "How fast is it at the bottom?"
answer = "secret_speed"
given = "KEY"

[[questions]]
name = "Mass"
text = "A heavier bob swings"
choices = ["faster", "alike", "slower"]
answer = "B"

[[questions]]
name = "Acceleration"
text = "What is the angular acceleration?"
asks = "theta''"

[[questions]]
name = "Why"
text = "Why?"
expects = "text"
points = 3
)toml";
}

struct Course {
    const QTemporaryDir folder;
    const QString project = folder.filePath("Übung 1.llab");
    const QString roster = folder.filePath("roster.csv");
    const QString files = folder.filePath("out");

    Course(const QString& text, const QByteArray& table) {
        writeFile(project, text.toUtf8());
        writeFile(roster, table);
    }
    Invocation assign() const { return Invocation({"assign", project, "--roster", roster, "--to", files}); }
    QString fileOf(const QString& id) const { return files + '/' + id + ".llab"; }
};

QByteArray rosterOf(int count) {
    QByteArray table = "id,name\n";
    for (int i = 0; i < count; ++i)
        table += QString("s%1,Student %1\n").arg(i).toUtf8();
    return table;
}

QString answered(QString text, const QStringList& answers) {
    for (int q = 0; q < answers.size(); ++q)
        text = withValue(text, {"questions", q, "given"}, stringLiteral(answers[q]));
    return text;
}

Gradebook graded(const Course& course, const QString& path) {
    return grade(course.project, {path}, [](double) { return true; }).value_or(Gradebook());
}

} // namespace

void GradingTest::threeHundredAreMarkedAsPlanned() {
    const Course course(pendulumHomework(), rosterOf(300));
    const Invocation assigned = course.assign();
    QVERIFY2(assigned.status == 0 && assigned.errors.isEmpty(), qPrintable(assigned.errors));
    QSet<QString> draws;
    std::vector<std::vector<double>> planned;
    QMap<QString, QByteArray> handIns;
    for (int i = 0; i < 300; ++i) {
        QString text = loadText(course.fileOf(QString("s%1").arg(i)));
        QVERIFY(!text.contains(QRegularExpression("KEY|secret|answer =|asks =|draw =|\"2 pi sqrt")) &&
                text.contains("question #1"));
        const auto own = buildExperiment(readProject(text));
        QVERIFY(own->warnings.empty());
        const double length = own->constant(parseFormula("L"));
        const double gravity = own->constant(parseFormula("g"));
        draws << QString("%1 %2").arg(length).arg(gravity);
        const auto isRight = [i](int q) { return ((i >> q) & 1) != 0; };
        const double period = 2 * std::numbers::pi * std::sqrt(length / gravity);
        const QString speed = i % 7 == 0 ? "sqrt(2 g L (1 - cos(theta)))"
                                         : QString::number(std::sqrt(gravity * length), 'f', 4).replace('.', ',');
        text = answered(text, {isRight(0) ? brief(period) : brief(period / 2), isRight(1) ? speed : "secret_speed",
                               isRight(2) ? "b" : "C", isRight(3) ? "-g sin(theta)/L" : "-g theta/L",
                               isRight(4) ? "=1+1 <b>" : ""});
        planned.push_back({isRight(0) ? 2.0 : 0, isRight(1) ? 1.0 : 0, isRight(2) ? 1.0 : 0, isRight(3) ? 1.0 : 0,
                           isRight(4) ? -1.0 : 0});
        if (i % 10 == 0) // values that would make the wrong period right, and a key and points of the student's own
            text = withValue(withValue(withField(text, {"parameters", "L"}, "value", "value", brief(length / 4)),
                                       {"questions", 0, "answer"}, brief(period / 2)),
                             {"questions", 0, "points"}, "100");
        if (i % 25 == 0)
            text = withValue(text, {"dynamics", "kinetic"}, R"("((")");
        handIns.insert(QString("Student %1_%1_assignsubmission_file_/work.llab").arg(i), text.toUtf8());
    }
    QCOMPARE(draws.size(), 300);
    const QString archive = course.folder.filePath("moodle.zip");
    QVERIFY(writeZip(archive, handIns));
    const Gradebook book = graded(course, archive);
    QCOMPARE(book.rows.size(), 300U);
    for (int i = 0; i < 300; ++i)
        for (int q = 0; q < 5; ++q)
            QVERIFY2(std::fmax(book.pointsOf(book.rows[i], q), -1) == planned[i][q],
                     qPrintable(book.rows[i].answers.at(q).given + ' ' + book.rows[i].answers[q].mark.remark));
    QCOMPARE(book.scoreOf(book.rows[15]), 5);
    QCOMPARE(book.commonSlipsIn(0).at(0), std::pair(QString("0.5 times the right value"), 150));
}

void GradingTest::oddHandInsGetRowsOfTheirOwn() {
    const Course course(pendulumHomework(), rosterOf(4));
    QCOMPARE(course.assign().status, 0);
    const QString first = answered(loadText(course.fileOf("s0")), {"2 pi sqrt(L/g)"});
    const QString inner = course.folder.filePath("inner.zip");
    QVERIFY(writeZip(inner, {{"mine.llab", answered(loadText(course.fileOf("s3")), {"1/0", "x +", "2"}).toUtf8()}}));
    QFile packed(inner);
    QVERIFY(packed.open(QIODevice::ReadOnly));
    const QString archive = course.folder.filePath("canvas.zip");
    QVERIFY(writeZip(
        archive,
        {{"a.llab", loadText(course.fileOf("s0")).toUtf8()},
         {"../b.llab", "\xEF\xBB\xBF" + QString(first).replace('\n', "\r\n").toUtf8()},
         {"c.llab", "[class\nid = 1"},
         {"d.llab", withValue(loadText(course.fileOf("s1")), {"class", "assignment"}, R"("last week")").toUtf8()},
         {"e.llab", withValue(first, {"class", "id"}, R"("=cmd")").toUtf8()},
         {"f.pdf", "%PDF"},
         {"g.llab", QByteArray(60'000'000, ' ')},
         {"h.zip", packed.readAll()},
         {"__MACOSX/._a.llab", "?"}}));
    const Invocation run({"grade", course.project, archive, course.folder.filePath("nowhere.llab"), course.project});
    QCOMPARE(run.status, 0);
    const Table table(run.out);
    QCOMPARE(table.names,
             (QStringList{"id", "name", "Period", "Speed", "Mass", "Acceleration", "Why", "score", "note"}));
    QStringList rows;
    for (const QStringList& row : table.rows)
        rows << row[0] + ' ' + row[7] + ' ' + row[8].section(':', 0, 0);
    QCOMPARE(rows.join('|'), "s0 2 Doubled|s1 0 Missing|s2 0 Missing|s3 1 |'=cmd  Foreign|s0  Doubled|  Damaged|s1  "
                             "Foreign|  Damaged|  Damaged|  Damaged");
}

void GradingTest::theRecordOutlivesChanges() {
    const Course course(pendulumHomework(), rosterOf(3));
    const Table before(course.assign().out);
    const QString work = answered(loadText(course.fileOf("s1")), {"1", "", "", "", "Because."});
    writeFile(course.fileOf("s1"), work.toUtf8());
    writeFile(course.project, pendulumHomework().replace("a small swing", "a tiny swing").toUtf8());
    writeFile(course.roster, "id,name\nlate,Late\n" + rosterOf(3).mid(8));
    const Invocation again = course.assign();
    QCOMPARE(Table(again.out).rows.mid(1), before.rows);
    QVERIFY(loadText(course.fileOf("s0")).contains("a tiny swing") && again.errors.contains("left as it is"));
    QCOMPARE(loadText(course.fileOf("s1")), work);

    Gradebook book = graded(course, course.files);
    QVERIFY(book.noteOn(book.rows[1]).contains("Why"));
    book.setRuling(book.rows[1], 4, 2.5, "Say more.");
    saveRecord(course.project, book.record);
    book = graded(course, course.files);
    QCOMPARE(book.scoreOf(book.rows[1]), 2.5);
    writeFile(course.fileOf("s1"), QString(work).replace("Because.", "No idea.").toUtf8());
    writeFile(course.project, withField(pendulumHomework(), {"parameters", "m"}, "value", "value", "7").toUtf8());
    book = graded(course, course.files);
    QCOMPARE(book.scoreOf(book.rows[1]), 0);
    QVERIFY(book.warnings.at(0).message.contains("now has 7"));

    for (const QStringList& flags : {QStringList(), {"--solved"}})
        QVERIFY(Invocation(QStringList{"equations", course.fileOf("s0")} + flags).errors.contains("left to you"));
}

void GradingTest::aDrawWithNoAnswerIsDrawnAgain() {
    const QString text = R"toml(
        parameters = { v = { value = 9, draw = [1, 10, 0.5] }, a = { value = 0, draw = ["10 deg", "20 deg", "5 deg"] } }
        coordinates = { y = { rate = "v" } }
        accelerations = { y = -10 }
        results = { up = "when(y > 2)" }
        questions = [{ text = "When?", answer = "up" }]
    )toml";
    const Course course(text, rosterOf(40));
    const std::vector<double> speeds = Table(course.assign().out).column("v");
    QCOMPARE(speeds.size(), 40U);
    QVERIFY(std::ranges::min(speeds) > std::sqrt(40));
    QVERIFY(loadText(course.fileOf("s0")).contains(QRegularExpression(R"(value = "(10|15|20) deg")")));
    for (const auto& [draw, cause] :
         {std::pair{"[1, 2, 0.5]", "No values"}, {"[9, 1, 1]", "goes up"}, {"[1, 2]", "[from, to, step]"}}) {
        const Course bad(QString(text).replace("[1, 10, 0.5]", draw), rosterOf(2));
        QVERIFY2(bad.assign().errors.contains(cause) && !QFileInfo::exists(bad.files), cause);
    }
}

void GradingTest::rostersComeAsSpreadsheetsSaveThem() {
    const QTemporaryDir folder;
    const auto read = [&](const QByteArray& table) {
        writeFile(folder.filePath("r.csv"), table);
        QStringList students;
        try {
            for (const Student& student : loadRoster(folder.filePath("r.csv")))
                students << student.id + '/' + student.name;
        } catch (const Fault& fault) {
            return fault.diagnostic().message;
        }
        return students.join('|');
    };
    const QString tabbed = QChar(QChar::ByteOrderMark) + QString("Name\tID\r\nÜ, A\t007\r\nB\t8");
    for (const QByteArray& table :
         {QByteArray("id,name\n007,\"Ü, A\"\n8,B\n"), QByteArray("id,name\n007,\"Ü, A\"\n8.0,B\n"),
          QByteArray("\xEF\xBB\xBFsep=;\r\n;;\r\nNAME; Id ;mail\r\nÜ, A;007;\r\n;;\r\n\r\nB;8;b\r\n"),
          QByteArray(reinterpret_cast<const char*>(tabbed.utf16()), 2 * tabbed.size())})
        QCOMPARE(read(table), "007/Ü, A|8/B");
    for (const auto& [table, cause] : {std::pair{"id,name\n1,A\n1,B", "lines 2 and 3"},
                                       {"id,name\n,A", "Line 2 needs an id"},
                                       {"id,name\n1,M\xFCller", "UTF-8"},
                                       {"id,name\n1,A, B", "quotation"},
                                       {"number,who\n1,A", "headings"},
                                       {"id,name\n", "from 1 to"}})
        QVERIFY2(read(table).contains(cause), table);

    const Course course(pendulumHomework(), "id;name\n../../x;\"A \"\"B\"\"\"\nCON;=1+1\nab;C\nAB;D\n/tmp/y;E\n");
    QVERIFY(course.assign().out.contains("'=1+1"));
    QCOMPARE(QDir(course.files).entryList(QDir::Files, QDir::Name),
             (QStringList{"AB-4.llab", "_._.._x.llab", "_CON.llab", "_tmp_y.llab", "ab.llab"}));
    QCOMPARE(readProject(loadText(course.fileOf("_._.._x"))).homework.name, R"(A "B")");
}

void GradingTest::assigningAgainKeepsEditsAndTellsOfChanges() {
    const Course course(pendulumHomework(), "id,name\na,Student A\nb,Student B\n");
    QCOMPARE(course.assign().status, 0);
    const QString edited = withValue(loadText(course.fileOf("a")), {"report", "discussion"}, "'My own words.'");
    writeFile(course.fileOf("a"), edited.toUtf8());
    writeFile(course.project, withField(loadText(course.project), {"parameters", "m"}, "value", "value", "3").toUtf8());
    const Invocation again = course.assign();
    QVERIFY2(again.errors.contains("was left as it is") && again.errors.contains("were given m ="),
             qPrintable(again.errors));
    QCOMPARE(loadText(course.fileOf("a")), edited);
    QCOMPARE(simulate(readProject(loadText(course.fileOf("b")))).experiment->constant(parseFormula("m")), 3.0);
}

} // namespace llab::testing
