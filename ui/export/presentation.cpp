#include "ui/export/presentation.h"

namespace llab {

Presentation presentationOf(const Experiment& experiment) {
    return experiment.race ? racePresentation() : systemPresentation();
}

Painting growing(Painting painting) {
    return [painting = std::move(painting)](QPainter& painter, QSize size, std::optional<double> time) {
        const double scale = std::max(1.0, std::min(size.width() / 620.0, size.height() / 420.0));
        painter.scale(scale, scale);
        painting(painter, size / scale, time);
    };
}

} // namespace llab
