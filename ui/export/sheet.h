#pragma once

#include "ui/export/presentation.h"
#include "ui/export/request.h"

#include <QImage>

namespace llab {

/// Some views of a run side by side, ready to be painted on any device and at any instant. It needs no window.
class Sheet {
public:
    /// Throws a `Fault` if the equations are too long to show.
    Sheet(const std::shared_ptr<const Trajectory>& run, const std::vector<View>& views, const ViewSettings& settings);

    void paint(QPainter& painter, QSize size, std::optional<double> time) const;
    /// `shrink` gives the same layout in fewer pixels, for a preview.
    QImage image(QSize size, std::optional<double> time, double shrink = 1) const;

private:
    std::vector<Painting> figures_;
};

} // namespace llab
