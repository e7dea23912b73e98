// What one click adds to the scene, the charts and the results.
#include "tests/ui/tests.h"

#include "core/project/edit.h"
#include "core/tables/csv.h"
#include "tests/support/driver.h"
#include "ui/analysis/result_menu.h"
#include "ui/charts/chart_pane.h"
#include "ui/charts/plot.h"
#include "ui/editor/formula_field.h"
#include "ui/scene/stage.h"
#include "ui/tables/table_pane.h"
#include "ui/window/gallery.h"

#include <QtWidgets>
#include <numbers>

namespace llab::testing {
namespace {

/// A free puck that passes the origin at a distance of 1, watched from a disc that turns at 2 rad/s.
constexpr const char* puck = R"toml(
    shapes = [{ kind = "ball", at = ["x", "y"], radius = 0.1 }]
    coordinates = { x = 1, y = { initial = 0, rate = 3 } }
    dynamics = { kinetic = "5 (x'^2 + y'^2)/2" }
    run = { duration = 1 }
    [scene]
    watch_angle = "2 t"
    turning = true
)toml";

Picture pictureOf(const QString& text, double time) {
    const auto experiment = buildExperiment(readProject(text));
    return Stage(computeRun(experiment, experiment->duration)).pictureAt(time, Theme::light());
}

Vec3 arrowOf(const Picture& picture, const char* color) {
    for (const InkedStroke& stroke : picture.strokes)
        if (stroke.style == Stroke::Style::Arrow && stroke.color == Theme::light().named(color))
            return stroke.points[1] - stroke.points[0];
    return {NAN, NAN, NAN};
}

QString captionsOf(Driver& driver, double time) {
    QStringList texts;
    for (const Caption& caption : pictureOf(driver.text(), time).captions)
        texts << caption.text;
    return texts.join('|');
}

QVariant resultIn(Driver& driver, int row, int role) {
    const RunTable& results = driver.window.panes().results().table();
    return results.data(results.index(row, 1), role);
}

} // namespace

void AidsTest::aTurningObserverSeesFictitiousForces() {
    const Picture picture =
        pictureOf(QString(puck) + "velocity = true\nacceleration = true\nfictitious = true\nmomentum = true", 0.5);
    const Vec3 place = Vec3{1, 1.5}.turned(-1);
    const Vec3 omega{0, 0, 2};
    const Vec3 velocity = Vec3{0, 3}.turned(-1) - cross(omega, place);
    VERIFY_NEAR((picture.solids.at(0).points[0] - place).length(), 0, 1e-12);
    for (const char* color : {"green", "sky"})
        VERIFY_NEAR((arrowOf(picture, color).unit() - velocity.unit()).length(), 0, 1e-12);
    const double scale = arrowOf(picture, "orange").length() / (4 * place.length());
    VERIFY_NEAR((arrowOf(picture, "orange") - 4 * scale * place).length(), 0, 1e-12);
    VERIFY_NEAR((arrowOf(picture, "brown") + 2 * scale * cross(omega, velocity)).length(), 0, 1e-12);
    VERIFY_NEAR((arrowOf(picture, "red") - arrowOf(picture, "orange") - arrowOf(picture, "brown")).length(), 0, 1e-12);
}

/// The same puck, in a plane that is level or askew, watched by an angle with an axis or from a frame in space.
void AidsTest::anObserverMayTurnAboutAnyAxis() {
    const Vec3 n = Vec3{1, 2, 2}.unit();
    struct Setting {
        QString scene;
        Vec3 across;
        Vec3 axis;
    };
    for (const auto& [scene, first, axis] :
         {Setting{"watch_angle = '2 t'\nwatch_axis = [0, 5, 0]", Vec3{1, 0, 0}, Vec3{0, 1, 0}},
          {"watch_angle = '2 t + 1'\nwatch_axis = [1, 2, 2]", Vec3{2, -1, 0}.unit(), n},
          {"watch = 'disc'", Vec3{2, -1, 0}.unit(), n},
          Setting{"watch_angle = '2 t'\nup = 'z'", Vec3{1, 0, 0}, Vec3{0, 0, 1}}}) {
        const Vec3 across = first; // a lambda below takes it
        const Vec3 along = cross(axis, across);
        const auto partOf = [](double ofX, double ofY) {
            return QString("'(%1) x + (%2) y'").arg(exactText(ofX), exactText(ofY));
        };
        const Picture picture =
            pictureOf(QString(R"toml(
            shapes = [{ kind = "ball", at = [%1, %2, %3], radius = 0.1 }]
            coordinates = { x = 1, y = { initial = 0, rate = 3 } }
            dynamics = { kinetic = "5 (x'^2 + y'^2)/2" }
            frames = { disc = { axis = [1, 2, 2], angle = "2 t" } }
            run = { duration = 1 }
            [scene]
            turning = true
            fictitious = true
            %4)toml")
                          .arg(partOf(across.x, along.x), partOf(across.y, along.y), partOf(across.z, along.z), scene),
                      0.5);
        const Attitude drawn = drawnAttitude(scene.contains("up") ? Up::Z : Up::Y);
        const auto seen = [&](Vec3 flat) { return drawn(flat.x * across + flat.y * along); };
        const Vec3 place = Vec3{1, 1.5}.turned(-1);
        const Vec3 coriolis = cross({0, 0, -4}, Vec3{0, 3}.turned(-1) - cross({0, 0, 2}, place));
        VERIFY_NEAR((picture.solids.at(0).points[0] - seen(place)).length(), 0, 1e-12);
        const double scale = arrowOf(picture, "orange").length() / (4 * place.length());
        VERIFY_NEAR((arrowOf(picture, "orange") - 4 * scale * seen(place)).length(), 0, 1e-12);
        VERIFY_NEAR((arrowOf(picture, "brown") - scale * seen(coriolis)).length(), 0, 1e-12);
    }
}

void AidsTest::theCentreOfMassOfAFreePairMovesEvenly() {
    const QString pair = R"toml(
        shapes = [{ kind = "ball", at = ["a", 0] }, { kind = "ball", at = ["b", 0] }]
        coordinates = { a = { initial = 0, rate = 2 }, b = 2 }
        dynamics = { kinetic = "a'^2/2 + 3 b'^2/2", potential = "10 (b - a - 1)^2" }
        scene = { centre = true })toml";
    for (const double time : {0.0, 0.7, 3.0})
        VERIFY_NEAR(pictureOf(pair, time).centreOfMass.value_or(Vec3{NAN}).x, 1.5 + 0.5 * time, 1e-9);
}

void AidsTest::everyButtonIsAnEditThatUndoes() {
    Driver driver;
    driver.openLesson("double-pendulum");
    const QString original = driver.text();
    driver.session().playback().seek(1);
    QImage before = driver.sceneImage();
    const QStringList names{"velocity", "acceleration", "momentum", "centre",     "strobe",
                            "frames",   "grid",         "ruler",    "protractor", "stopwatch"};
    for (const QString& name : names) {
        driver.trigger(name);
        driver.settle();
        const QImage after = driver.sceneImage();
        QVERIFY2(driver.session().problems().empty() && std::exchange(before, after) != after, qPrintable(name));
    }
    QCOMPARE(driver.session().document().history().count(), names.size());
    driver.session().document().history().setIndex(0);
    driver.settle();
    QCOMPARE(driver.text(), original);
    QVERIFY(!Driver::find<QAction>(driver.window, "ruler").isChecked());
}

void AidsTest::toolsMeasure() {
    Driver driver;
    driver.openText(R"toml(
        shapes = [{ kind = "ruler", from = [0, 0], to = [3, 4] }, { kind = "stopwatch", start = 0.5, stop = 1.75 },
                  { kind = "protractor", at = [0, 0], from = [1, 0], to = [1, 1] }]
        coordinates = { x = { initial = 0, unit = "m" } }
        accelerations = { x = 0 })toml");
    for (const char* reading : {"5 m", "45.0°", "1.250 s"})
        QVERIFY2(captionsOf(driver, 3).contains(reading), qPrintable(captionsOf(driver, 3)));

    ScenePane& scene = driver.window.scene();
    driver.dragInScene(scene.camera().project({3, 4}), scene.camera().project({0.6, 0.8}));
    const Shape& ruler = driver.experiment().project->shapes[0];
    VERIFY_NEAR(driver.experiment().constant(ruler.points[1][0]), 0.6, 0.02);
    VERIFY_NEAR(driver.experiment().constant(ruler.points[1][1]), 0.8, 0.02);
}

void AidsTest::aBodyThatIsWatchedStandsStill() {
    Driver driver;
    driver.openLesson("jack-in-the-box");
    auto& menu = Driver::find<QMenu>(driver.window, "watchMenu");
    const QString frame = driver.experiment().project->frames[0].name;
    Driver::entryOf(menu, "Frame " + frame).trigger();
    driver.settle();
    driver.trigger("turning");
    driver.settle();
    const Solid first = pictureOf(driver.text(), 0).solids.at(0);
    const Solid later = pictureOf(driver.text(), 3).solids.at(0);
    VERIFY_NEAR((first.points[0] - later.points[0]).length(), 0, 1e-9);
    VERIFY_NEAR((first.attitude.x - later.attitude.x).length(), 0, 1e-9);
}

void AidsTest::aLessonOpensAlikeAfterAnyOther() {
    Driver driver;
    const auto heightsOfTwins = [&] {
        driver.openLesson("driven-twins");
        QTest::qWait(100); // the panes are fitted once they are laid out
        return std::pair(driver.window.scene().height(),
                         Driver::find<QDockWidget>(driver.window, "parameters").height());
    };
    const auto [scene, sliders] = heightsOfTwins();
    for (const char* pane : {"forces", "model"}) {
        driver.openLesson("trebuchet");
        QTest::qWait(100);
        driver.window.panes().reveal(pane);
        QTRY_VERIFY(driver.window.scene().height() < scene - 50);
        const auto [sceneNow, slidersNow] = heightsOfTwins();
        VERIFY_NEAR(sceneNow, scene, 4);
        VERIFY_NEAR(slidersNow, sliders, 4);
    }
}

void AidsTest::aChartBehindATabCatchesUp() {
    Driver driver;
    driver.openLesson("driven-twins");
    const std::vector<ChartPane*> charts = driver.window.panes().charts();
    driver.window.tabifyDockWidget(charts[0], charts[1]);
    const auto pictureOfFirst = [&] {
        charts[0]->raise();
        QTest::qWait(100);
        return charts[0]->plot().grab().toImage();
    };
    const QImage atFirst = pictureOfFirst();
    driver.type("c", "0.7");
    const QImage changedInSight = pictureOfFirst();
    QVERIFY(changedInSight != atFirst);
    driver.type("c", "0.2");
    charts[1]->raise();
    QTRY_VERIFY(charts[0]->plot().visibleRegion().isEmpty());
    driver.type("c", "0.7");
    QCOMPARE(pictureOfFirst(), changedInSight);
}

void AidsTest::anEventShowsRoundingAsZero() {
    Driver driver;
    driver.openLesson("newtons-cradle");
    const RunTable& events = driver.window.panes().events().table();
    int rounded = 0;
    for (int row = 0; row < 8; ++row) {
        for (int column = 6; column < events.columnCount(); ++column) {
            const double rate = std::abs(events.data(events.index(row, column), Qt::EditRole).toDouble());
            const bool showsZero = events.data(events.index(row, column), Qt::DisplayRole) == "0";
            QVERIFY(rate < 1e-14 ? showsZero : rate < 1e-12 || !showsZero);
            rounded += showsZero && rate > 0 ? 1 : 0;
        }
    }
    QVERIFY(rounded > 0);
}

void AidsTest::aPeriodIsOneClickAway() {
    Driver driver;
    driver.createFrom("A mass on a spring");
    const double period = 2 * std::numbers::pi / std::sqrt(10);
    auto& offer = Driver::find<QToolButton>(*driver.window.panes().charts().at(0), "offerPeriod");
    QTRY_VERIFY(offer.isVisible());
    offer.click();
    driver.settle();
    VERIFY_NEAR(resultIn(driver, 0, Qt::EditRole).toDouble(), period, 1e-10);
    QCOMPARE(resultIn(driver, 0, Qt::DisplayRole), "1.9869");
    QCOMPARE(resultIn(driver, 0, Qt::ToolTipRole).toDouble(), resultIn(driver, 0, Qt::EditRole).toDouble());
    QTRY_VERIFY(!offer.isVisible());

    QMenu& menu = *Driver::find<QPushButton>(driver.window, "addResult").menu();
    driver.whenShown<ConditionDialog>([](ConditionDialog& dialog) {
        Driver::find<QSpinBox>(dialog, "turn").setValue(2);
        Driver::find<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok)->click();
    });
    Driver::entryOf(menu, "Time When…").trigger();
    driver.settle();
    VERIFY_NEAR(resultIn(driver, 1, Qt::EditRole).toDouble(), 1.25 * period, 1e-10);

    // This run is too short for two maxima, so asking for the period lengthens it.
    driver.openText("coordinates = { x = 1 }\ndynamics = { kinetic = \"x'^2/2\", potential = \"x^2/2\" }\n");
    QCOMPARE(driver.experiment().scene.shapes[1].shape.amount.text, "10"); // the coils of its guessed spring
    Driver::find<QPushButton>(driver.window, "firstPeriod").click();
    driver.settle();
    VERIFY_NEAR(resultIn(driver, 0, Qt::EditRole).toDouble(), 2 * std::numbers::pi, 1e-10);

    driver.openLesson("projectile");
    QVERIFY(!Driver::find<QToolButton>(*driver.window.panes().charts().at(0), "offerPeriod").isVisible());
}

void AidsTest::degreesGetAHint() {
    const auto warningsOf = [](const QString& start, const QString& force) {
        return buildExperiment(
                   readProject(QString("[coordinates]\ntheta = %1\n[accelerations]\ntheta = \"%2\"").arg(start, force)))
            ->warnings;
    };
    QVERIFY(warningsOf("30", "1").at(0).message.contains("30 deg"));
    QVERIFY(warningsOf("0", "sin(45)").at(0).message.contains("45 deg"));
    QVERIFY(warningsOf("\"30 deg\"", "sin(45 deg) + cos(2) + sin(20 t)").empty());

    FormulaField field(Grammar::Formula, "force", {{}});
    field.setNames({"g"}, true);
    field.setTexts({"g sin(30)"});
    Driver::find<QToolButton>(field, "fix").click();
    QCOMPARE(field.texts()[0], "g sin(30 deg)");
}

void AidsTest::searchKnowsAStudentsWords() {
    const std::vector<Lesson> lessons = shippedLessons();
    Gallery gallery(lessons);
    for (const auto& [words, file] :
         {std::pair{"incline", "rolling-cylinder"}, {"Atwood", "pulleys"}, {"orbit", "kepler"}}) {
        QVERIFY2(gallery.search(words) < 10, words);
        const auto lesson = std::ranges::find(lessons, file + QString(".llab"), &Lesson::fileName);
        QVERIFY2(!gallery.findItems(lesson->title, Qt::MatchExactly).at(0)->isHidden(), words);
    }
    for (const Lesson& lesson : lessons) {
        const Project project = readProject(lesson.text);
        QVERIFY2(!lesson.summary.isEmpty() &&
                     std::ranges::none_of(project.parameters, &QString::isEmpty, &Parameter::about),
                 qPrintable(lesson.fileName));
    }
}

void AidsTest::aClosedViewLeavesNothing() {
    const auto surfacesAfter = [](int windows) {
        for (int i = 0; i < windows; ++i) {
            Driver driver(ScenePane::Rendering::Qt3dIfPossible);
            driver.openLesson("simple-pendulum");
            driver.sceneImage();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return QGuiApplication::allWindows().size();
    };
    const auto atFirst = surfacesAfter(1);
    QCOMPARE(surfacesAfter(2), atFirst);
}

} // namespace llab::testing
