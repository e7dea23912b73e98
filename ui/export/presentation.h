#pragma once

#include "ui/export/request.h"
#include "ui/model/theme.h"

#include <QPainter>

namespace llab {

/// Paints a view at a size, and at an instant if it has one.
using Painting = std::function<void(QPainter&, QSize, std::optional<double>)>;

/// How the window and the exports show one `Subject`.
struct Presentation {
    enum class MainView { Scene, Paths };

    MainView mainView = MainView::Scene;
    QStringList panes;   ///< those that the other subject has no use for
    QStringList report;  ///< the kinds of its usual sections
    QString mainCaption; ///< of the main view in a report

    /// The main view first. The charts and analyses follow these.
    std::vector<NamedView> (*views)(const Experiment& experiment);
    /// One of those.
    Painting (*painting)(const std::shared_ptr<const Trajectory>& run, const View& view, const ViewSettings& settings);
    /// A small picture of the main view, with no text. Any thread may paint it.
    void (*paintThumbnail)(QPainter& painter, QSize size, const std::shared_ptr<const Experiment>& experiment,
                           const Theme& theme);
    /// What the status bar begins with.
    QStringList (*status)(const Trajectory& run);
    /// The pane that is likeliest to be wanted.
    const char* (*leadingPane)(const Project& project);
};

Presentation presentationOf(const Experiment& experiment);
Presentation systemPresentation();
Presentation racePresentation();

/// Type and lines grow with the picture, so that a large one is sharper, not fainter.
Painting growing(Painting painting);

} // namespace llab
