#include "tests/core/tests.h"

#include "core/analysis/answer.h"
#include "core/editing/entries.h"
#include "core/mechanics/units.h"
#include "tests/support/simulate.h"

#include <QDir>

namespace llab::testing {
namespace {

QString renamed(const QString& text, const char* table, int index, const QString& name) {
    const Item root = outlineOf(text);
    return withName(text, entriesOf(root, groupAt({table})).at(index), name);
}

QString withUnits(const QString& rest) {
    return R"toml(
        parameters.m = { value = 1, unit = "kg" }
        parameters.L = { value = 1, unit = "m" }
        parameters.g = { value = 9.81, unit = "m/s²" }
        parameters.k = { value = 2, unit = "N/m" }
        parameters.c = 1
        coordinates.theta = { unit = "rad" }
        coordinates.x = { unit = "m" }
        )toml" +
           rest;
}

} // namespace

void EditingTest::renamingAnythingKeepsTheRun() {
    for (const char* name : {"ballistic-pendulum", "rough-wedge", "projectile", "pulleys-with-ropes", "double-pendulum",
                             "jack-in-the-box"}) {
        const QString original = withValue(loadText(lessonPath(name)), {"run", "duration"}, "0.5");
        QString text = original;
        int made = 0;
        for (const char* table : {"parameters", "coordinates", "definitions", "outputs", "frames", "constraints",
                                  "contacts", "triggers", "results", "twins"})
            for (int i = 0; i < std::ssize(entriesOf(outlineOf(text), groupAt({table}))); ++i)
                text = renamed(text, table, i, QString(made % 2 == 0 ? "e%1" : "ω_%1").arg(made)), ++made;
        QCOMPARE(text.count('\n'), original.count('\n'));
        QCOMPARE(text.count('#'), original.count('#'));
        const Outcome before = simulate(readProject(original));
        const Outcome after = simulate(readProject(text));
        QCOMPARE(after.rows.size(), before.rows.size());
        for (std::size_t column = 0; column < before.rows[0].size(); ++column)
            VERIFY_NEAR(after.rows.back()[column], before.rows.back()[column], 1e-8);
    }
}

void EditingTest::renamingTellsNamesApart() {
    const QString text = "notes = \"x costs $x^2$\" # x\r\n"
                         "[coordinates]\r\nx.initial = 1\r\nx.rate = \"2x\"\r\n"
                         "[frames]\r\nx = { x = 'x' }\r\n"
                         "[forces]\r\nx = \"\"\"x.x[x] +\r\n x'\"\"\"\r\n"
                         "[results]\r\nx = \"final(x)\"\r\nb = \"x + highest((x) B.x)\"\r\n"
                         "[[twins]]\r\nname = \"B\"\r\nset = { \"x'\" = \"x\" }\r\n";
    QCOMPARE(renamed(text, "coordinates", 0, "e1"),
             "notes = \"x costs $e1^2$\" # x\r\n"
             "[coordinates]\r\ne1.initial = 1\r\ne1.rate = \"2 e1\"\r\n"
             "[frames]\r\nx = { x = 'e1' }\r\n"
             "[forces]\r\ne1 = \"\"\"\r\nx.x[x] +\r\n e1'\"\"\"\r\n"
             "[results]\r\nx = \"final(e1)\"\r\nb = \"x + highest((e1) B.e1)\"\r\n"
             "[[twins]]\r\nname = \"B\"\r\nset = { \"e1'\" = \"e1\" }\r\n");
    QVERIFY(renamed(text, "frames", 0, "f").contains("f.x[f]"));
    QVERIFY(renamed(text, "results", 0, "r").contains("r = \"final(x)\"\r\nb = \"r + highest((x) B.x)\""));
    QVERIFY(faultOf([&] { renamed(text, "results", 0, "b"); }).message.contains("already used"));
    QVERIFY(faultOf([&] { renamed(text, "coordinates", 0, "sin"); }).message.contains("taken"));
}

void EditingTest::everyNewEntryMakesSenseAndGoesWithoutATrace() {
    const QString spring =
        loadText(LLAB_SOURCE_DIR "/resources/templates/spring.llab").replace("initial = 0.5", "initial = 0");
    const QString race = loadText(LLAB_SOURCE_DIR "/resources/templates/ramps.llab");
    for (const Group& group : groups()) {
        if (group.arrangement == Arrangement::Single || group.section == Section::Acceleration ||
            group.section == Section::Coordinate || group.use == Group::Use::Recorded)
            continue;
        QString base = group.use == Group::Use::Races ? race : spring;
        for (const char* body : {"disc", "wire"})
            if (group.section == Section::Link || group.section == Section::Surface)
                base = withNewEntry(base, groupAt({"bodies"}), {}, body);
        for (const QString& kind :
             keysOf(group.section).contains("kind") ? choicesFor(group.section, "kind") : QStringList{{}}) {
            const QString text = withNewEntry(base, group, {}, kind);
            QCOMPARE(faultOf([&] { buildExperiment(readProject(text)); }).message, QString());
            const Item root = outlineOf(text);
            const Located entry = entriesOf(root, group).back();
            QCOMPARE(entriesOf(outlineOf(withoutEntry(text, entry)), group).size(),
                     entriesOf(outlineOf(base), group).size());
            for (const QString& other : kind.isEmpty() ? QStringList() : choicesFor(group.section, "kind"))
                QCOMPARE(faultOf([&] { readProject(withKind(text, entry, other)); }).message, QString());
        }
    }
    for (const QFileInfo& file : QDir(LLAB_SOURCE_DIR "/resources/templates").entryInfoList({"*.llab"})) {
        if (file.baseName() == "empty" || file.baseName() == "drawing")
            continue;
        const Outcome outcome = simulate(readProject(loadText(file.filePath())));
        QVERIFY2(!outcome.failure && outcome.experiment->warnings.empty(), qPrintable(file.baseName()));
    }
}

void EditingTest::aUnitWarningPointsAtItsTerm() {
    for (const auto& [line, term, words] : std::initializer_list<std::array<const char*, 3>>{
             {"dynamics.potential = '1/2 k x^2 - m g cos(theta)'", "m g cos(theta)", "is in N, but an energy is in J"},
             {"dynamics.kinetic = \"0.5 m x'\"", "0.5 m x'", "kg m/s"},
             {"definitions.y = 'L (x + theta)'", "theta", "a pure number, but “x” is in m"},
             {"outputs.s = 'sin(x)'", "x", "sin takes a pure number"},
             {"outputs.w = { value = 'sqrt(L/g)', unit = 'rad/s' }", "sqrt(L/g)", "w is in 1/s"},
             {"forces.theta = 'm g'", "m g", "a force on theta is in J"},
             {"run.until = \"x' > L\"", "L", "m/s"},
             {"results.d = { value = 'integral(x)', unit = 'm' }", "integral(x)", "m s"}}) {
        const std::vector<Diagnostic> warnings = checkUnits(*blueprintOf(withUnits(line)));
        QVERIFY2(warnings.size() == 1, line);
        const QString text = withUnits(line);
        const Span span = sourceOf(text, outlineOf(text), warnings[0]).value_or(Span{});
        QCOMPARE(text.mid(span.begin, span.end - span.begin), term);
        QVERIFY2(warnings[0].message.contains(words), qPrintable(warnings[0].message));
    }
    for (const char* fine :
         {"dynamics.potential = '9.81 m x + c x + 3 + m g L (1 - cos(theta))'", "forces.x = 'm g sin(3 t) - k (x - 1)'",
          "outputs.y = 'L (k/m)^(1/2) t + x^-1 L^2 + max(x, 0)'", "parameters.z = { value = 'L', unit = 'furlongs' }"})
        QVERIFY2(checkUnits(*blueprintOf(withUnits(fine))).empty(), fine);
    QVERIFY(checkUnits(*blueprintOf("coordinates.x = 1\ndynamics.kinetic = \"x' + sin(t) x\"")).empty());
    for (const QString unit : {"cm", "deg", "°", "km/h", "g cm^2", "min", "µm"})
        QVERIFY2(checkUnits(*blueprintOf("coordinates.x = { unit = '" + unit + "' }"))
                     .at(0)
                     .message.contains("not converted"),
                 qPrintable(unit));
    QVERIFY(!simulate(readProject(withUnits("dynamics.kinetic = \"x'^2 + theta'^2\""))).failure);
}

void EditingTest::aNewSectionIsReadOnceADrivePeriod() {
    for (const auto& [drive, period] : {std::pair{"cos(k t)", "2 pi/k"}, {"sin(2*k*t + 1)", "2 pi/(2*k)"}}) {
        const QString text =
            QString("[parameters]\nk = 3\n[coordinates]\nx = 0\n[dynamics]\nlagrangian = \"x'^2 + x %1\"\n").arg(drive);
        QCOMPARE(readProject(withNewEntry(text, groupAt({"analyses"}), "b", "bifurcation")).analyses.at(0).every.text,
                 period);
    }
}

void EditingTest::checksAnAnswer() {
    const auto check = [](const QString& name, const QString& answer, int coordinate = 0) {
        return checkAnswer(*buildExperiment(lesson(name)), coordinate, parseFormula(answer),
                           [](double) { return true; });
    };
    const AnswerCheck right = check("simple-pendulum", "-g sin(θ)/L");
    QVERIFY(right.agrees && right.statesCompared > 300);
    const AnswerCheck lucky = check("simple-pendulum", "-g sin(theta)"); // L is 1
    QVERIFY(!lucky.agrees && lucky.agreesAtPresentValues);
    QVERIFY(check("simple-pendulum", "g/L sin(theta)").isOpposite);
    const AnswerCheck small = check("simple-pendulum", "-g/L theta");
    QVERIFY(!small.agrees && !small.isOpposite && !small.agreesAtPresentValues);
    VERIFY_NEAR(small.truth, -9.81 * std::sin(small.state.at(1).value), 1e-12);
    QVERIFY(check("pulleys", "g (m1 (m2 + m3) - 4 m2 m3)/(m1 (m2 + m3) + 4 m2 m3)").agrees);
    QVERIFY(check("rough-wedge", "-m cos(alpha) s''/(m + M)").agrees);
    QVERIFY(faultOf([&] { check("simple-pendulum", "theta''"); }).message.contains("itself"));
}

void EditingTest::commentsAreNoPartOfATable() {
    const QString text = "a = {\n  x = 1, # one, { or two\n  y = \"#, \" # last, too\n  , z = 3 # and, more\n}\n";
    for (const char* key : {"x", "y", "z"}) {
        const Item table = outlineOf(withValue(without(text, {"a", key}), {"a", "w"}, "4"));
        for (const char* other : {"x", "y", "z", "w"})
            QCOMPARE(table.find({"a", other}) == nullptr, QString(other) == key);
    }
    QCOMPARE(withoutComments("# all\nb = '#' # some\nc = \"\"\"\n# kept \\\" \"\"\" # gone"),
             "b = '#'\nc = \"\"\"\n# kept \\\" \"\"\"");
}

} // namespace llab::testing
