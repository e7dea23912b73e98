#include "tests/ui/tests.h"

#include "core/project/edit.h"
#include "core/project/reader.h"
#include "tests/support/driver.h"
#include "tests/support/exported.h"
#include "tests/support/program.h"
#include "ui/charts/chart_pane.h"
#include "ui/export/picture_dialog.h"
#include "ui/scene/stage.h"

#include <QtWidgets>
#include <qcustomplot.h>

namespace llab::testing {
namespace {

/// The pendulum without its trail, so that the ball is all that is blue.
QString barePendulum() {
    return loadText(lessonPath("simple-pendulum")).remove(QRegularExpression(".*\"trail\".*\n"));
}

std::shared_ptr<const Trajectory> runOf(const Project& project) {
    const auto experiment = buildExperiment(project);
    return computeRun(experiment, experiment->duration);
}

Polyline wholeCurve(const std::shared_ptr<const Trajectory>& run, int chart) {
    ChartData data(run, run->experiment().charts[chart], 0);
    data.takeRows();
    return visiblePart(data, 1, {data.range(0), data.range(1), {600, 400}});
}

} // namespace

void SceneTest::showsTheBallWhereTheNumbersPutIt() {
    for (const auto rendering : {ScenePane::Rendering::Qt3dIfPossible, ScenePane::Rendering::Painted}) {
        Driver driver(rendering);
        QCOMPARE(driver.window.scene().usesQt3d(),
                 isBuiltWithQt3d && rendering == ScenePane::Rendering::Qt3dIfPossible);
        QCOMPARE(driver.window.findChild<QLabel*>("paintedNote") == nullptr, driver.window.scene().usesQt3d());
        driver.openText(barePendulum());
        for (const double time : {0.0, 0.8}) {
            driver.session().playback().seek(time);
            const double theta = simulate(readProject(barePendulum())).at(qRound(time * 100), "theta");
            const QImage image = driver.sceneImage();
            const QPointF seen = centreOfBlue(image).value_or(QPointF()) / driver.window.devicePixelRatioF();
            VERIFY_NEAR(
                QLineF(seen, driver.window.scene().camera().project({std::sin(theta), -std::cos(theta), 0})).length(),
                0, 2);
            QCOMPARE(seen.x() > driver.window.scene().width() / 2.0, theta > 0);
            QVERIFY(seen.y() > driver.window.scene().height() / 2.0);
        }
    }
}

void SceneTest::draggingAFreeBodyTurnsIt() {
    Driver driver;
    driver.openLesson("tennis-racket");
    const QString original = driver.text();
    const double energy = simulate(readProject(original)).at(0, "energy");
    const QPointF centre = driver.window.scene().camera().project({});
    driver.dragInScene(centre, centre + QPointF(50, 0));
    const Project turned = readProject(driver.text());
    VERIFY_NEAR(driver.experiment().constant(turned.frames.at(0).angles.at(0)), 0.5, 1e-3);
    VERIFY_NEAR(simulate(turned).at(0, "energy"), energy, 1e-12);
    driver.trigger("undo");
    QCOMPARE(driver.text(), original);
}

void SceneTest::aCountRebuildsTheScene() {
    Driver driver;
    driver.openLesson("plucked-string");
    driver.type("N", "7");
    QCOMPARE(driver.experiment().program->layout.coordinates, 7);
    QCOMPARE(driver.experiment().scene.shapes.size(), 2 + 8 + 7); // walls, ropes and beads
}

void SceneTest::draggingABodySetsItsStart() {
    Driver driver;
    ScenePane& scene = driver.window.scene();
    const auto dragBall = [&](Vec3 from, Vec3 to) {
        driver.dragInScene(scene.camera().project(from), scene.camera().project(to));
    };
    driver.openText(barePendulum());
    const double start = driver.experiment().firstRow[1];
    dragBall({std::sin(start), -std::cos(start)}, {std::sin(-0.5), -std::cos(-0.5)});
    VERIFY_NEAR(driver.experiment().firstRow[1], -0.5, 1e-3);
    driver.trigger("undo");
    QCOMPARE(driver.text(), barePendulum());

    driver.openText(loadText(LLAB_SOURCE_DIR "/tests/cases/contact/rod-tension.llab"));
    dragBall({1, 0}, {0.3, -0.4});
    VERIFY_NEAR(std::hypot(driver.experiment().firstRow[1], driver.experiment().firstRow[2]), 1, 1e-12);
    VERIFY_NEAR(driver.experiment().firstRow[2], -0.8, 0.05);
    QVERIFY(driver.session().problems().empty());

    const QString text = driver.text();
    const Orbit before = scene.orbit();
    driver.dragInScene({5, 5}, {60, 5});
    driver.dragInScene({5, 5}, {60, 5}, Qt::RightButton);
    QVERIFY(scene.orbit().yaw < before.yaw && scene.orbit().pan.length() > 0 && driver.text() == text);
}

void SceneTest::aFileWithNoSceneGetsOne() {
    const auto count = [](const char* file, Solid::Form form) {
        return std::ranges::count(
            Stage(runOf(readProject(loadText(LLAB_SOURCE_DIR "/tests/cases/" + QString(file) + ".llab"))))
                .pictureAt(0.3, Theme::light())
                .solids,
            form, &Solid::form);
    };
    QCOMPARE(count("motion/double-pendulum", Solid::Form::Sphere), 2);
    QCOMPARE(count("motion/double-pendulum", Solid::Form::Cylinder), 2);
    QCOMPARE(count("motion/arenstorf-orbit", Solid::Form::Cylinder), 0);
    QCOMPARE(count("motion/pulleys", Solid::Form::Sphere), 6);
    QCOMPARE(count("contact/jack-first-impact", Solid::Form::Sphere), 4);
}

void SceneTest::drawsForcesFlashesAndFramesAndFollows() {
    const auto isCone = [](const Solid& solid) { return solid.form == Solid::Form::Cone; };
    const auto dome = runOf(lesson("dome"));
    const Picture sliding = Stage(dome).pictureAt(0.9, Theme::light());
    const InkedStroke& head = *std::ranges::find(sliding.strokes, Stroke::Style::Arrow, &Stroke::style);
    QVERIFY((head.points[1] - head.points[0]).length() > 0.01);
    VERIFY_NEAR(cross(head.points[1] - head.points[0], {dome->stateAt(0.9)[1], dome->stateAt(0.9)[2]}).length(), 0,
                1e-6); // along the radius

    Project project = lesson("jack-in-the-box");
    const auto jack = runOf(project);
    Stage stage(jack);
    QCOMPARE(std::ranges::count_if(stage.pictureAt(jack->events()[0].time - 0.01, Theme::light()).solids, isCone), 0);
    QCOMPARE(std::ranges::count_if(stage.pictureAt(jack->events()[0].time + 0.01, Theme::light()).solids, isCone), 8);
    VERIFY_NEAR(stage.boundsAt(20).centre().y - stage.boundsAt(0).centre().y, jack->stateAt(20)[2], 1e-9);
    project.scene.frames = true;
    QCOMPARE(Stage(runOf(project)).pictureAt(0, Theme::light()).captions.size(), project.frames.size() + 1);
}

void SceneTest::aTrailOutlastsItsRun() {
    const auto run = runOf(lesson("projectile"));
    const std::vector<Solid> solids = Stage(run).pictureAt(run->endTime(), Theme::light()).solids;
    for (const int member : {0, 1})
        QVERIFY(
            std::ranges::any_of(solids, [&](const Solid& solid) { return solid.tapers && solid.member == member; }));
}

void SceneTest::groundsEndAtOneAnother() {
    Project project = lesson("gas-of-discs");
    project.run.duration = numberFormula(0.1);
    Stage stage(runOf(project));
    std::vector<Solid> walls = stage.pictureAt(0, Theme::light()).solids;
    std::erase_if(walls, [](const Solid& solid) { return solid.order != Solid::Order::Floor; });
    QCOMPARE(walls.size(), 4U);
    for (const Solid& wall : walls)
        VERIFY_NEAR(wall.size.x, 6 + 2 * wall.size.y, 1e-9);
}

void SceneTest::chartsJoinAJumpOnlyByARiser() {
    const auto ball = runOf(lesson("bouncing-ball"));
    const Polyline speed = wholeCurve(ball, 1);
    for (std::size_t i = 1; i < speed.points.size(); ++i)
        QVERIFY(!(speed.points[i].y() > speed.points[i - 1].y() + 0.2)); // between impacts it only falls
    const auto lifts = [](const Polyline& line) {
        return std::ranges::count_if(line.points, [](QPointF point) { return std::isnan(point.x()); });
    };
    QVERIFY(lifts(speed) > 10 && speed.risers.size() > 20);
    QCOMPARE(lifts(wholeCurve(ball, 0)), 1); // the height has no jump

    QVERIFY(lifts(wholeCurve(runOf(lesson("blocks-count-pi")), 1)) >= 32); // one ring between each two impacts

    const Polyline wrapped = wholeCurve(runOf(lesson("driven-chaos")), 0);
    for (std::size_t i = 1; i < wrapped.points.size(); ++i)
        QVERIFY(!(std::abs(wrapped.points[i].y() - wrapped.points[i - 1].y()) > 4));
    QVERIFY(lifts(wrapped) > 2 && wrapped.risers.empty());
}

void SceneTest::thinningKeepsTheExtremes() {
    const auto run = runOf(readProject("[coordinates]\nx = 0\n[accelerations]\nx = 0\n[run]\nsample = "
                                       "1e-4\n[[charts]]\ny = \"step(t - 5) - step(t - 5.0001)\""));
    const Polyline line = wholeCurve(run, 0);
    QVERIFY(line.points.size() < 2500);
    QCOMPARE(std::ranges::count(line.points, 1, &QPointF::y), 1);
}

void SceneTest::aChartReadsOutAndSeeks() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    QCustomPlot& plot = driver.window.panes().charts()[0]->plot().plot();
    plot.replot();
    const QPointF at(plot.xAxis->coordToPixel(4), plot.yAxis->coordToPixel(0));
    QMouseEvent hover(QEvent::MouseMove, at, at, Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(&plot, &hover);
    QVERIFY(Driver::find<QCPItemText>(plot, "readout")
                .text()
                .contains(QRegularExpression("^t = 4(.0\\d)? s\nθ = .* rad$")));
    QTest::mouseClick(&plot, Qt::LeftButton, {}, at.toPoint());
    VERIFY_NEAR(driver.session().playback().time(), 4, 0.05);
}

void SceneTest::aLabelShowsNoRoundingError() {
    for (const auto& [mass, label] : {std::pair{"0.64", " = 0 m/s²"}, {"0.6400001", " = −7.66e−07 m/s²"}}) {
        const QString text = withValue(loadText(lessonPath("pulleys")), {"parameters", "m1", "value"}, mass);
        QCOMPARE(Stage(computeRun(buildExperiment(readProject(text)), 0.5))
                     .pictureAt(0.5, Theme::light())
                     .captions.at(0)
                     .text,
                 label);
    }
}

void SceneTest::anAnimationKeepsItsRateAndBecomesAVideo() {
    Driver driver;
    driver.openLesson("simple-pendulum");
    driver.whenShown<PictureDialog>([](PictureDialog& dialog) { Driver::find<QPushButton>(dialog, "copy").click(); });
    driver.trigger("exportScene");
    QVERIFY(centreOfBlue(QApplication::clipboard()->image()).has_value());

    const QString path = driver.folder.filePath("swing.gif");
    driver.whenShown<PictureDialog>([&](PictureDialog& dialog) {
        Driver::find<QSpinBox>(dialog, "rate").setValue(10);
        Driver::find<QLineEdit>(dialog, "to").setText("1.2");
        driver.chooseFile(path);
        Driver::find<QPushButton>(dialog, "save").click();
        dialog.reject();
    });
    driver.trigger("exportAnimation");
    QCOMPARE(QImageReader(path).imageCount(), 12);

    for (const char* name : {"a.mp4", "a.webm"}) {
        const QString video = driver.folder.filePath(name);
        const Invocation run({"export", lessonPath("pulleys"), "--to", video, "--size", "301x201", "--frames", "7"});
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QVERIFY(run.status == 1 && run.errors.contains("ffmpeg") && !QFile::exists(video));
            continue;
        }
        QCOMPARE(throughTool(
                     "ffprobe",
                     {"-count_frames", "-show_entries", "stream=width,height,nb_read_frames", "-of", "csv=p=0", video},
                     {})
                     .trimmed(),
                 "302,202,7");
    }
}

} // namespace llab::testing
