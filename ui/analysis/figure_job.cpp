#include "ui/analysis/figure_job.h"

#include <QElapsedTimer>
#include <QThread>

namespace llab {

FigureJob::~FigureJob() {
    cancel();
    pool_.waitForDone();
}

void FigureJob::start(const std::shared_ptr<const Experiment>& experiment, const Analysis& analysis) {
    // A long one takes every core, and a project that has just opened needs them first, to start playing.
    const bool yields = std::exchange(isFirst_, false) && !analysis.kind->isInstant();
    pool_.start([this, experiment, analysis, yields, serial = ++serial_] {
        constexpr int openingMilliseconds = 150;
        QThread::msleep(yields ? openingMilliseconds : 0);
        const auto post = [&](const auto& signal) {
            QMetaObject::invokeMethod(this, [this, serial, signal] {
                if (serial == serial_)
                    signal();
            });
        };
        QElapsedTimer sinceReport;
        sinceReport.start();
        const Progress progress = [&](double share) {
            if (sinceReport.hasExpired(80)) {
                sinceReport.start();
                post([this, share] { emit progressed(share); });
            }
            return serial == serial_;
        };
        const auto show = [&](const Figure& figure, bool isComplete) {
            post([this, isComplete, copy = std::make_shared<const Figure>(figure)] { emit drawn(copy, isComplete); });
        };
        try {
            if (!progress(0))
                return;
            if (const auto figure =
                    figureOf(*experiment, analysis, progress, [&](const Figure& part) { show(part, false); }))
                show(*figure, true);
        } catch (const std::exception& error) {
            post([this, message = diagnosticOf(error).message] { emit failed(message); });
        }
    });
}

} // namespace llab
