// Prints the window's figures in docs/performance.md. It needs a display. Given some lessons' file names, or "sliders"
// for all of them, it times only their sliders; given "drawing", only the canvas; given "pictures", the analyses;
// given "playback" or "keystrokes", that; and given "starts", the start and the lessons' opening.
#include "core/experiment/experiment.h"
#include "core/project/edit.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/hand.h"
#include "tests/support/program.h"
#include "ui/analysis/analysis_pane.h"
#include "ui/editor/formula_field.h"
#include "ui/forms/model_pane.h"
#include "ui/typeset/derivation_text.h"
#include "ui/window/desk.h"
#include "ui/window/start_page.h"

#include <QSlider>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DLogic/QFrameAction>
#include <Qt3DRender/QRenderSettings>

#include <QThreadPool>
#include <cstdio>
#include <numeric>

using namespace llab;
using namespace llab::testing;

namespace {

/// In MB, or 0 where the system does not say.
double peakMemory() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1024
               : 0;
}

/// From a slider's move to the first painted curves of the new run, and to the whole ones, in ms.
struct Delays {
    double first = 0;
    double whole = 0;
};

/// It goes down and up again, by a fiftieth of its length or by one of a count. So it ends where it began.
Delays timeSlider(Driver& driver, const QString& name, int moves) {
    const auto paintWhen = [](const auto& isReady) {
        while (!isReady())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    };
    const Session& session = driver.session();
    std::vector<double> first;
    std::vector<double> whole;
    for (int move = 0, stride = 0; move < moves; ++move) {
        auto& slider = Driver::find<QSlider>(driver.window, "slider " + name);
        const int size = std::max(1, (slider.maximum() - slider.minimum()) / 50);
        if (move == 0)
            stride = slider.value() - size < slider.minimum() ? size : -size;
        const auto before = session.run();
        first.push_back(millisecondsFor([&] {
            slider.setValue(slider.value() + (move % 2 == 0 ? stride : -stride));
            paintWhen([&] { return session.isSettled() || (session.run() != before && session.run()->endTime() > 0); });
        }));
        whole.push_back(first.back() + millisecondsFor([&] { paintWhen([&] { return session.isSettled(); }); }));
        QTest::qWait(100);
    }
    return {median(first), median(whole)};
}

/// A shared machine has slow spells of some seconds, so each slider is timed in three rounds through all the lessons.
void sliders(Driver& driver, const QStringList& only) {
    std::map<QString, std::map<QString, std::vector<Delays>>> rounds; // by lesson and slider
    for (int round = 0; round < 3; ++round) {
        for (const Lesson& lesson : shippedLessons()) {
            if (!only.isEmpty() && !only.contains(lesson.fileName) && !only.contains("sliders"))
                continue;
            driver.openText(lesson.text);
            QTest::qWait(200);
            QThreadPool::globalInstance()->waitForDone(); // the start page's pictures, and analyses
            const Project& project = *driver.experiment().project->typed;
            const QStringList ofRamps{"x_A", "y_A", "x_B", "y_B", "gravity", "friction"};
            for (const QString& name : namesOf(project.parameters) + (project.ramps ? ofRamps : QStringList()))
                rounds[lesson.fileName][name].push_back(timeSlider(driver, name, 4));
        }
    }
    if (!rounds.empty())
        std::printf(
            "From a move of each lesson's slowest slider to its first and its whole curves; and its worst round\n");
    for (auto& [lesson, bySlider] : rounds) {
        for (auto& [name, delays] : bySlider)
            std::ranges::sort(delays, {}, &Delays::whole);
        const auto& [name, delays] =
            *std::ranges::max_element(bySlider, {}, [](const auto& entry) { return entry.second[1].whole; });
        std::printf("  %-32s %-10s %6.1f ms %6.1f ms %6.1f ms\n", qPrintable(lesson), qPrintable(name), delays[1].first,
                    delays[1].whole, delays[2].whole);
    }
}

void pictures(Driver& driver, const QStringList& only) {
    std::printf(
        "From a slider's move to an analysis's whole picture, painted, median of 9; and to compute its first\n");
    for (const Lesson& lesson : shippedLessons()) {
        if (!lesson.text.contains("[[analyses]]") || (only.size() > 1 && !only.contains(lesson.fileName)))
            continue;
        driver.openText(lesson.text);
        for (AnalysisPane* pane : driver.window.panes().analyses()) {
            const Analysis analysis = driver.experiment().project->analyses.at(
                std::ranges::find(driver.window.panes().analyses(), pane) - driver.window.panes().analyses().begin());
            bool isShown = false;
            const double first = millisecondsFor([&] {
                figureOf(
                    driver.experiment(), analysis, [&](double) { return !isShown; },
                    [&](const Figure&) { isShown = true; });
            });
            std::vector<double> whole;
            driver.window.panes().reveal(pane->objectName());
            QTest::qWait(400);
            QThreadPool::globalInstance()->waitForDone();
            for (int move = 0; move < 9 && analysis.kind->family == AnalysisKind::Family::Sketch; ++move) {
                QTest::qWait(100);
                auto& slider =
                    Driver::find<QSlider>(driver.window, "slider " + driver.experiment().project->parameters[0].name);
                const auto before = pane->figure();
                whole.push_back(millisecondsFor([&] {
                    slider.setValue(slider.value() + (move % 2 == 0 ? -1 : 1) * slider.maximum() / 50);
                    for (QDeadlineTimer end(2000); (!pane->figure() || pane->figure() == before) && !end.hasExpired();)
                        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
                }));
            }
            std::printf("  %-28s %-12s %6.1f ms %6.1f ms\n", qPrintable(lesson.fileName), analysis.kind->name,
                        whole.empty() ? NAN : median(whole), first);
        }
    }
}

/// Types " + 10" and its like at the end of an energy, so that each key needs a new derivation.
void keystrokes(Driver& driver) {
    std::printf("From a keystroke in a form to the new equations, and to their curves, median of 9; and to set their "
                "working\n");
    for (const Lesson& lesson : shippedLessons()) {
        driver.openText(lesson.text);
        if (!driver.experiment().project->energies.potential)
            continue;
        driver.window.panes().model().select(groupAt({"dynamics"}), 0);
        QTest::qWait(200);
        auto& edit = Driver::find<QLineEdit>(Driver::find<FormulaField>(driver.window.panes().model(), "potential"));
        edit.end(false);
        edit.insert(" + 1");
        driver.settle();
        std::vector<double> derived;
        const auto key = [&] {
            QElapsedTimer clock;
            clock.start();
            const QObject listener; // playback hears of a run as soon as its equations are compiled
            QObject::connect(
                &driver.session().playback(), &Playback::horizonChanged, &listener,
                [&] { derived.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6); }, Qt::SingleShotConnection);
            const auto program = driver.experiment().program;
            QTest::keyClick(&edit, '0');
            for (const QDeadlineTimer end(5000); driver.experiment().program == program && !end.hasExpired();)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        };
        std::vector<double> times;
        for (int press = 0; press < 9; ++press) {
            times.push_back(millisecondsFor(key));
            QTest::qWait(100);
        }
        std::printf("  %-26s %6.1f ms %6.1f ms %6.1f ms\n", qPrintable(lesson.fileName), median(derived), median(times),
                    medianMilliseconds(5, [&] { const SetDerivation set(driver.experiment().working(), 35); }));
    }
}

void longChain(Driver& driver) {
    driver.openText(workload("chain-of-20"));
    double longest = 0;
    for (const char* pane : {"model", "equations", "text"}) {
        driver.window.panes().reveal(pane);
        driver.session().document().edit({}, [&](const QString& text) {
            return withValue(text, {"definitions", pane}, "1");
        });
        for (const QDeadlineTimer end(5000); !end.hasExpired(); QThread::msleep(1))
            longest = std::max(longest, millisecondsFor([] { QCoreApplication::processEvents(); }));
    }
    std::printf("Editing a chain of 20, with each pane in front: the window's longest pause is %.0f ms\n", longest);
}

void withMeasurements(Driver& driver) {
    std::printf("From a slider's move to its first and its whole curves, median of 22\n");
    const QString bare = without(loadText(lessonPath("measure-g")), {"measurements"});
    for (const int rows : {0, 1000, 100'000}) {
        Dataset series;
        for (int i = 0; i < rows; ++i)
            series.values.push_back(0.3 * std::cos(3.6 * series.times.emplace_back(12.0 * i / rows)));
        driver.openText(rows == 0 ? bare
                                  : withItem(bare, {"measurements"},
                                             {{"name", "'x'"}, {"value", "'x'"}, {"rows", rowsLiteral(series)}}));
        QTest::qWait(200);
        const Delays delays = timeSlider(driver, "c", 22);
        std::printf("  with %6d measured rows %6.1f ms %6.1f ms\n", rows, delays.first, delays.whole);
    }
}

void playback(Driver& driver, const char* label, const QString& text, double from) {
    driver.openText(text);
    QTest::qWait(from > 0 ? 3000 : 0);
    driver.session().playback().seek(from);
    // Qt3D tells of each frame that it goes through. Only those with a new picture count.
    auto* view = qobject_cast<Qt3DExtras::Qt3DWindow*>(driver.window.scene().renderer().inputTarget());
    if (view == nullptr)
        return;
    Qt3DLogic::QFrameAction clock;
    view->renderSettings()->entities().at(0)->addComponent(&clock);
    int frames = 0;
    double shown = 0;
    QObject::connect(&clock, &Qt3DLogic::QFrameAction::triggered, [&] {
        const double time = driver.session().playback().time();
        frames += std::exchange(shown, time) != time ? 1 : 0;
    });
    driver.session().playback().setPlaying(true);
    QEventLoop loop;
    QTimer::singleShot(5000, &loop, &QEventLoop::quit);
    const double seconds = millisecondsFor([&] { loop.exec(); }) / 1000;
    std::printf("Playback of %s: %.0f frames/s, %.2f s of the run each second, peak memory %.0f MB\n", label,
                frames / seconds, (shown - from) / seconds, peakMemory());
    driver.session().playback().setPlaying(false);
}

/// Ten pendulums are twenty parts. One bob is dragged to and fro, and each move is painted before the next.
void dragging(Driver& driver) {
    Hand hand(driver);
    hand.startDrawing();
    for (int i = 0; i < 10; ++i)
        hand.draw("pendulum", {{-4 + 0.8 * i, 3.5}, {-3.5 + 0.8 * i, 2}});
    const QPointF bob = hand.canvas.view().pixelOf(hand.body("bob5").centre());
    hand.send(QEvent::MouseButtonPress, bob, Qt::LeftButton);
    constexpr int moves = 300;
    std::vector<double> times;
    for (int move = 1; move <= moves; ++move) {
        if (move % 50 == 0) // the hand rests, so the run and the equations follow
            QTest::qWait(130);
        times.push_back(millisecondsFor([&] {
            hand.send(QEvent::MouseMove, bob + QPointF(90 * std::sin(move / 10.0), 0), Qt::LeftButton);
            QCoreApplication::processEvents();
        }));
    }
    hand.send(QEvent::MouseButtonRelease, bob, {});
    std::printf("Dragging in a drawing of 20 parts: %.0f frames/s, and the longest frame takes %.0f ms\n",
                1000 * moves / std::reduce(times.begin(), times.end()), std::ranges::max(times));
}

/// A process of its own opens the window as the program does, and prints a line once the start page is painted.
int showAndTell() {
    const Sandbox sandbox;
    Desk desk(ScenePane::Rendering::Qt3dIfPossible);
    if (!QTest::qWaitForWindowExposed(&desk.window()))
        return 1;
    desk.window().repaint();
    std::printf("shown\n");
    return 0;
}

void starts() {
    std::vector<double> times(9);
    for (double& time : times) {
        QProcess other;
        time = millisecondsFor([&] {
            other.start(QApplication::applicationFilePath(), {"show"});
            if (!other.waitForReadyRead())
                throw std::runtime_error("The window did not show.");
        });
        other.waitForFinished();
    }
    std::printf("From the start to the painted window, median of 9: %.0f ms\n", median(times));
    std::printf("From a click on a lesson in a new window until it plays\n");
    for (const Lesson& lesson : shippedLessons()) {
        Driver driver(ScenePane::Rendering::Qt3dIfPossible);
        QTest::qWait(300);
        std::printf("  %-32s %6.1f ms\n", qPrintable(lesson.fileName), millisecondsFor([&] {
                        emit Driver::find<StartPage>(driver.window).lessonChosen(lesson);
                        for (const QDeadlineTimer end(3000);
                             driver.session().playback().time() == 0 && !end.hasExpired();)
                            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
                    }));
    }
}

void animation(const QTemporaryDir& folder) {
    const QString path = folder.filePath("pulleys.gif");
    const double time = medianMilliseconds(3, [&] {
        Invocation({"export", lessonPath("pulleys"), "--to", path, "--size", "800x600"});
    });
    std::printf("The pulleys' GIF at 800x600, whole command: %.0f ms, %.2f MB\n", time,
                static_cast<double>(QFileInfo(path).size()) / 1e6);
}

} // namespace

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IONBF, 0); // it takes minutes
    QHashSeed::setDeterministicGlobalSeed();  // as the program does
    const QApplication application(argc, argv);
    try {
        if (QApplication::arguments().contains("show"))
            return showAndTell();
        const Sandbox sandbox;
        if (argc == 1 || QApplication::arguments().contains("starts"))
            starts();
        Driver driver(ScenePane::Rendering::Qt3dIfPossible);
        sliders(driver, QApplication::arguments().mid(1));
        if (argc == 1 || QApplication::arguments().contains("drawing"))
            dragging(driver);
        if (argc == 1 || QApplication::arguments().contains("pictures"))
            pictures(driver, QApplication::arguments().mid(1));
        if (argc == 1 || QApplication::arguments().contains("keystrokes"))
            keystrokes(driver);
        if (argc > 1 && !QApplication::arguments().contains("playback"))
            return 0;
        const auto lasting = [](const QString& path, const char* duration) {
            return withValue(withValue(loadText(path), {"run", "duration"}, duration), {"run", "speed"}, "1");
        };
        playback(driver, "30 bodies", lasting(LLAB_SOURCE_DIR "/tests/benchmarks/thirty-bodies.llab", "10"), 0);
        playback(driver, "50 links",
                 withValue(lasting(lessonPath("falling-chain"), "10"), {"parameters", "N", "value"}, "50"), 0);
        playback(driver, "10⁶ samples", lasting(lessonPath("double-pendulum"), "10000"), 5000);
        if (argc > 1)
            return 0;
        animation(driver.folder);
        withMeasurements(driver);
        longChain(driver);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
