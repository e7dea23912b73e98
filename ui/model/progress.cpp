#include "ui/model/progress.h"

#include <QProgressDialog>

#include <atomic>
#include <future>

namespace llab {

void runInSteps(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work) {
    constexpr int steps = 1000;
    QProgressDialog dialog(parent);
    dialog.setLabelText(label);
    dialog.setRange(0, steps);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumDuration(200);
    dialog.setValue(0);
    work([&](double share) {
        if (!dialog.wasCanceled())
            dialog.setValue(std::clamp(static_cast<int>(share * steps), 0, steps - 1));
        QCoreApplication::processEvents(dialog.isVisible() ? QEventLoop::AllEvents
                                                           : QEventLoop::ExcludeUserInputEvents);
        return !dialog.wasCanceled();
    });
}

void runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work) {
    std::atomic<double> done = 0;
    std::atomic<bool> goesOn = true;
    std::future<void> result = std::async(std::launch::async, work, [&](double share) {
        done = share;
        return goesOn.load();
    });
    runInSteps(parent, label, [&](const Progress& progress) {
        while (result.wait_for(std::chrono::milliseconds(15)) != std::future_status::ready)
            goesOn = progress(done) && goesOn;
    });
    if (!goesOn)
        throw Abandoned({}, QCoreApplication::translate("Progress", "It was cancelled."));
    result.get();
}

bool reportingFaults(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Abandoned&) {
        return false;
    } catch (const std::exception& error) {
        PlainBox box(QMessageBox::Warning, QCoreApplication::applicationName(), diagnosticOf(error).message,
                     QMessageBox::Ok, parent);
        box.exec();
        return false;
    }
}

} // namespace llab
