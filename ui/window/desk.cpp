#include "ui/window/desk.h"

#include "ui/model/look.h"
#include "ui/window/preferences.h"
#include <QCoreApplication>
#include <QFileOpenEvent>

namespace llab {

Desk::Desk(ScenePane::Rendering rendering) : rendering_(rendering) {
    loadBundledFonts();
    applyLook();
    applyChosenColors();
    makeWindow();
    QCoreApplication::instance()->installEventFilter(this);
}

// macOS passes a file that was double-clicked as an event, and not as an argument.
bool Desk::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen || !window_)
        return false;
    window_->files().open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void Desk::makeWindow() {
    std::unique_ptr<Renderer> view;
    if (window_) {
        window_->handOver();
        view = window_->scene().releaseView();
    }
    window_.reset();
    language_.emplace(chosenLanguage());
    window_ = std::make_unique<MainWindow>(rendering_, session_, std::move(view));
    connect(window_.get(), &MainWindow::languageChosen, this, &Desk::makeWindow, Qt::QueuedConnection);
    window_->show();
    if (!session_->document().name().isEmpty())
        session_->document().announce();
}

} // namespace llab
