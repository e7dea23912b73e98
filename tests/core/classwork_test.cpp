#include "tests/core/tests.h"

#include "core/classroom/questions.h"
#include "core/editing/entries.h"
#include "core/editing/presets.h"
#include "core/measure/fit.h"
#include "tests/support/program.h"
#include "tests/support/simulate.h"

#include <random>

namespace llab::testing {
namespace {

constexpr const char* handout = R"toml(notes = "Try [the Moon](preset:On the Moon)."
parameters = { g = 10, h = { value = 5, unit = "m" } }
coordinates = { y = "h" }
accelerations = { y = "-g" }
run = { until = "y < 0" }
results = { fall = "final(t)" }
twins = [{ name = "B", set = { h = "4 h" } }]
presets = [
  { name = "On the Moon", set = { g = 1.6, "B.h" = "9 h" } },
  { name = "Thrown", set = { "y'" = 2, duration = 3 } },
]
questions = [{ text = "How long?", answer = "B.fall - fall", unit = "s" }]
)toml";

QString applied(const QString& text, const QString& name) {
    const Project project = readProject(text);
    return withPreset(text, project, presetNamed(project, name, {}), readProject(handout));
}

Mark markFor(const QString& text, const QString& given) {
    const auto experiment =
        buildExperiment(readProject(withValue(text, {"questions", 0, "given"}, stringLiteral(given))));
    return markOf(*experiment, experiment->project->questions[0], runToEnd(experiment, [](double) { return true; }));
}

QString withRows(const QString& rows) {
    return QString(handout) + "\n[[measurements]]\nname = \"y\"\nvalue = \"y\"\nrows = " + rows +
           "\n\n[report]\nnames = 1\n";
}

Dataset randomDataset(int count) {
    std::mt19937 random(count);
    Dataset dataset;
    for (int i = 0; i < count; ++i) {
        dataset.times.push_back(i / 8.0);
        dataset.values.push_back(
            std::ldexp(static_cast<int>(random() % 2000) - 1000, static_cast<int>(random() % 20) - 10));
    }
    return dataset;
}

} // namespace

void ClassworkTest::zeroIsRightForARoundedZero() {
    const QString stuck = loadText(LLAB_SOURCE_DIR "/tests/cases/together/a-stuck-box-has-no-acceleration.llab");
    QVERIFY(markFor(stuck, "0").kind == Mark::Kind::Right);
    const QString jump = withValue(stuck, {"results", "a"}, "'step(initial(bob.y) + 0.5)'");
    QVERIFY(markFor(jump, "0").kind == Mark::Kind::Wrong);
}

void ClassworkTest::anOverlongAnswerIsNotMarked() {
    const Mark mark = markFor(handout, '1' + QString("+0").repeated(10'000));
    QVERIFY(mark.kind == Mark::Kind::Unmarked && mark.remark.contains("limit"));
}

void ClassworkTest::presetsDoNotDependOnTheirOrder() {
    const Project moon = readProject(applied(applied(handout, "Thrown"), "on the moon"));
    QCOMPARE(moon.parameters[0].value.text, "1.6");
    QCOMPARE(moon.twins[0].set[0].value.text, "9 h");
    QCOMPARE(moon.coordinates[0].rate.value.text, "0");
    QCOMPARE(moon.run.duration.text, "10");

    const QString changed = applied(handout, "Thrown");
    const QString saved = withSavedPreset(changed, readProject(changed), "Mine", readProject(handout));
    const Project again = readProject(applied(applied(saved, "On the Moon"), "Mine"));
    QVERIFY(again.parameters[0].value.text == "10" && again.run.duration.text == "3");
}

void ClassworkTest::renamingReachesPresetsAndQuestions() {
    QString text = handout;
    for (const auto& [table, index, name] :
         {std::tuple{"parameters", 1, "H"}, {"twins", 0, "C"}, {"results", 0, "T"}, {"presets", 0, "Luna (1/6 g)"}}) {
        const Item root = outlineOf(text);
        text = withName(text, entriesOf(root, groupAt({table}))[index], name);
    }
    const auto experiment = buildExperiment(readProject(text));
    QVERIFY(experiment->warnings.empty());
    QCOMPARE(experiment->project->presets[0].set[1].name, "C.H");
    QCOMPARE(experiment->project->questions[0].answer.text, "C.T - T");
}

void ClassworkTest::mistakesWarnAndTheProjectStillRuns() {
    for (const auto& [right, wrong, words] : {std::tuple{"g = 1.6", "G = 1.6", "Did you mean “g”"},
                                              {"g = 1.6", "g = \"g/6\"", "cannot use “g” itself"},
                                              {"preset:On", "preset:In", "no preset “In the Moon”"},
                                              {"B.fall", "C.fall", "“C.fall” is not defined"}}) {
        const auto experiment = buildExperiment(readProject(QString(handout).replace(right, wrong)));
        QVERIFY2(experiment->warnings.size() == 1 && experiment->warnings[0].message.contains(words), words);
    }
}

void ClassworkTest::answersAreMarkedAtThePresentValues() {
    using enum Mark::Kind;
    for (const auto& [given, kind] : {std::pair{"1", Right},
                                      {"1,009 s", Unmarked},
                                      {"0,995 s", Right},
                                      {"sqrt(2 h/g)", Right},
                                      {"1.011", Wrong},
                                      {"-1", Wrong},
                                      {"B.fall - fall", Unmarked},
                                      {"1000 ms", Unmarked},
                                      {" ", Unanswered}})
        QVERIFY2(markFor(handout, given).kind == kind, given);
    QVERIFY(markFor(handout, "-1").remark.contains("sign"));
    const Mark onTheMoon = markFor(applied(handout, "On the Moon"), "1");
    QVERIFY(onTheMoon.kind == Wrong);
    VERIFY_NEAR(onTheMoon.truth, 2 * std::sqrt(10 / 1.6), 1e-10);
    QVERIFY(markFor(withValue(handout, {"run", "duration"}, "0.5"), "0").kind == Unmarked); // nothing has landed
}

void ClassworkTest::aFormulaMustHoldAtOtherValuesToo() {
    using enum Mark::Kind;
    const QString fall = R"toml(
        parameters = { g = 9.81, L = 1, m = 1 }
        coordinates = { y = "L" }
        accelerations = { y = "-g" }
        results = { fall = "final(t)" }
        run = { until = "y < 0" }
        questions = [{ text = "How long?", answer = "%1" }])toml";
    for (const char* answer : {"sqrt(2 L/g)", "fall"})
        for (const auto& [given, kind] : {std::pair{"sqrt(2 L/g)", Right},
                                          {"1.414 sqrt(y/g)", Right},
                                          {"0.4515", Right},
                                          {"sqrt(2/9.81)", Right},
                                          {"sqrt(2/g)", Wrong},
                                          {"L sqrt(2/g)", Wrong},
                                          {"m sqrt(2 L/g)", Wrong}})
            QVERIFY2(markFor(fall.arg(answer), given).kind == kind, given);
    QVERIFY(markFor(fall.arg("fall"), "sqrt(2/g)").remark.contains("present values"));
    QVERIFY(markFor(fall.arg("0.4515"), "sqrt(2 L/g)").kind == Right); // a bare number tells of no other values
}

void ClassworkTest::everyLessonsPresetsRunAndItsQuestionsHaveAnswers() {
    for (const QFileInfo& file : QDir(LLAB_SOURCE_DIR "/resources/lessons").entryInfoList({"*.llab"})) {
        const QString text = loadText(file.filePath());
        const Project project = readProject(text);
        for (const Preset& preset : project.presets) {
            const Outcome outcome = simulate(readProject(withPreset(text, project, preset, project)));
            QVERIFY2(!outcome.failure && outcome.experiment->warnings.empty(),
                     qPrintable(file.baseName() + ' ' + preset.name));
        }
        const auto experiment = buildExperiment(project);
        const std::optional<Conclusion> conclusion = runToEnd(experiment, [](double) { return true; });
        for (Question question : project.questions) {
            question.given = brief(markOf(*experiment, question, conclusion).truth, 5);
            QVERIFY2(markOf(*experiment, question, conclusion).kind == Mark::Kind::Right,
                     qPrintable(file.baseName() + ' ' + question.name));
        }
    }
}

void ClassworkTest::rowsStandApartAndComeBackWhole() {
    for (const int count : {1, 50, 3000, 100'000}) {
        const Dataset dataset = randomDataset(count);
        for (const char* newline : {"\n", "\r\n"}) {
            const QString text = withRows(rowsLiteral(dataset)).replace('\n', newline);
            RowStore rows;
            QString folded = rows.folded(text);
            QVERIFY(folded.size() < 2000);
            QVERIFY(rows.unfolded(folded) == text);
            QCOMPARE(faultOf([&] { readProject(text); }).place.line, text.count('\n')); // the file's own line
            const Project project = readProject(folded.remove("names = 1"), rows);
            QVERIFY(project.measurements[0].dataset->times == dataset.times &&
                    project.measurements[0].dataset->values == dataset.values);
        }
    }
    const QString many = rowsLiteral(randomDataset(500));
    RowStore store;
    const QString unclosed = "rows = " + many.chopped(3) + "rows = " + many;
    QVERIFY(store.unfolded(store.folded(unclosed)) == unclosed);
    QVERIFY(store.unfolded(store.folded("rows = " + many).replace('"', '\'')) == "rows = " + many);
    for (const auto& [rows, words] : {std::pair{rowsLiteral(randomDataset(100'001)), "limit"},
                                      {QString(many).replace("\n2 ", "\n1 "), "go back in row 17"},
                                      {QString(many).replace("\n2.5 ", "\n2,5 "), "Row 21 should be"},
                                      {QString("\"stored 0, 1 lines\""), "not in this file"}})
        QVERIFY2(
            faultOf([&, &rows = rows] { readProject(withRows(rows).remove("names = 1")); }).message.contains(words),
            words);
}

void ClassworkTest::aValueIsRoundedLikeItsError() {
    QCOMPARE(withError(9.81234, 0.0126), "9.812 ± 0.013");
    QCOMPARE(withError(5.97219e24, 3.1e21), "(5.9722 ± 0.0031)e24");
    QCOMPARE(withError(9.1094e-31, 2e-34), "(9.1094 ± 0.0020)e-31");
    QCOMPARE(withError(2, NAN), "2 ± ?");
}

void ClassworkTest::releasedFormatsOpenWhole() {
    // These files are never changed. Their comments make them cases too.
    QSet<QString> used;
    for (const char* name : {"system", "race"}) {
        const QString text = loadText(QString(LLAB_SOURCE_DIR "/tests/cases/format-1/format-1-%1.llab").arg(name));
        const auto experiment = buildExperiment(readProject(text));
        QVERIFY(experiment->warnings.empty());
        const Item root = outlineOf(text);
        for (const Group& group : groups())
            if (root.find(group.path()) != nullptr)
                used << group.key;
    }
    QCOMPARE(used.size(), 25);
}

void ClassworkTest::onlyANumberLosesItsUnit() {
    const QString pushed = R"toml(
parameters = { F = 6, m = 2 }
coordinates = { x = 0 }
accelerations = { x = "F/m" }
questions = [{ text = "How far in 1 s?", answer = "F/(2 m)", unit = "m" }])toml";
    for (const char* right : {"F/2/m", "1.5 m", "1,5m", "15e-1 m", "3/2 m"})
        QVERIFY2(markFor(pushed, right).kind == Mark::Kind::Right, right);
}

} // namespace llab::testing
