#include "ui/window/desk.h"

#include "ui/model/look.h"
#include "ui/window/preferences.h"

namespace llab {

Desk::Desk(ScenePane::Rendering rendering) : rendering_(rendering) {
    applyLook();
    applyChosenColors();
    makeWindow();
}

void Desk::makeWindow() {
    if (window_)
        window_->handOver();
    window_.reset();
    language_.emplace(chosenLanguage());
    window_ = std::make_unique<MainWindow>(rendering_, session_);
    connect(window_.get(), &MainWindow::languageChosen, this, &Desk::makeWindow, Qt::QueuedConnection);
    window_->show();
    if (!session_->document().name().isEmpty())
        session_->document().announce();
}

} // namespace llab
