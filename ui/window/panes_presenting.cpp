#include "ui/window/drawing_docks.h"
#include "ui/window/panes.h"

#include <QDockWidget>
#include <QMainWindow>

namespace llab {

void Panes::arrangeForPresenting() {
    if (!isShown_)
        return;
    for (const auto* docks : {&left_, &bottom_})
        for (QDockWidget* dock : *docks)
            dock->setVisible(dock == left_[0] && dock->isVisible());
    for (QDockWidget* dock : all())
        dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    window_.addDockWidget(Qt::RightDockWidgetArea, left_[0]);
    const std::vector<QDockWidget*> figures = figures_->all();
    for (QDockWidget* figure : figures) {
        window_.addDockWidget(Qt::RightDockWidgetArea, figure);
        if (figure != figures.front())
            window_.tabifyDockWidget(figures.front(), figure);
    }
    // Later, when the window has the screen's size, and the tabs exist.
    QTimer::singleShot(100, this, [this] {
        if (layoutBeforePresenting_.isEmpty())
            return;
        window_.resizeDocks({left_[0]}, {window_.width() * (analyses().empty() ? 30 : 38) / 100}, Qt::Horizontal);
        if (const std::vector<QDockWidget*> shown = figures_->all(); !shown.empty()) {
            shown.front()->raise();
            const int sliders = window_.height() * (analyses().empty() ? 40 : 27) / 100; // an analysis has words too
            window_.resizeDocks({left_[0], shown.front()}, {sliders, window_.height() * 9 / 10 - sliders},
                                Qt::Vertical);
        }
    });
}

void Panes::setPresenting(bool presents) {
    if (presents) {
        drawing_->setShown(false, *left_[1]);
        layoutBeforePresenting_ = isShown_ ? window_.saveState(layoutVersion) : layout_;
        arrangeForPresenting();
        return;
    }
    for (QDockWidget* dock : all())
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                          QDockWidget::DockWidgetFloatable);
    layout_ = std::exchange(layoutBeforePresenting_, {});
    if (isShown_) {
        window_.restoreState(layout_, layoutVersion);
        matchKind();
        followBoard();
    }
}

} // namespace llab
