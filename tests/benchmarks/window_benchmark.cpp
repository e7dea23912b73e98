// Prints the window's figures in docs/performance.md. It needs a display.
#include "core/project/edit.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"

#include <QSlider>

#include <cstdio>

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

void sliders(Driver& driver) {
    std::printf("From a slider's move to its painted curves, median of 9\n");
    for (const Lesson& lesson : shippedLessons()) {
        driver.openText(lesson.text);
        QTest::qWait(200);
        auto& slider =
            Driver::find<QSlider>(driver.window, "slider " + driver.experiment().project->parameters[1].name);
        std::vector<double> times;
        for (int move = 0; move < 9; ++move) {
            times.push_back(millisecondsFor([&] {
                slider.setValue(slider.value() + (move % 2 == 0 ? -20 : 20));
                while (!driver.session().isSettled())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            }));
            QTest::qWait(150);
        }
        std::printf("  %-26s %6.1f ms\n", qPrintable(lesson.fileName), median(times));
    }
}

void playback(Driver& driver) {
    driver.openText(withValue(loadText(lessonPath("double-pendulum")), {"run", "duration"}, "10000"));
    QTest::qWait(3000);
    driver.session().playback().seek(5000);
    int moves = 0;
    const QObject counter;
    QObject::connect(&driver.session().playback(), &Playback::timeChanged, &counter, [&] { ++moves; });
    // Frames are counted by capturing each one, which only slows them down.
    int frames = 0;
    bool isCounting = true;
    std::function<void(QImage)> next = [&](const QImage&) {
        if (++frames; isCounting)
            driver.window.scene().renderer().capture(next);
    };
    driver.session().playback().setPlaying(true);
    driver.window.scene().renderer().capture(next);
    QEventLoop loop;
    QTimer::singleShot(5000, &loop, &QEventLoop::quit);
    const double seconds = millisecondsFor([&] { loop.exec(); }) / 1000;
    isCounting = false;
    std::printf("Playback of %zu samples: %.0f updates/s, at least %.0f frames/s in 3D, peak memory %.0f MB\n",
                driver.session().run()->samples().size(), moves / seconds, frames / seconds, peakMemory());
    QTest::qWait(500);
    driver.session().playback().setPlaying(false);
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
    const QApplication application(argc, argv);
    try {
        const Sandbox sandbox;
        Driver driver(ScenePane::Rendering::Qt3dIfPossible);
        animation(driver.folder);
        sliders(driver);
        playback(driver);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
