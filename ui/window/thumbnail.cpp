#include "ui/window/thumbnail.h"
#include "core/project/reader.h"
#include "ui/export/presentation.h"

namespace llab {

QImage thumbnailOf(const QString& text, const Theme& theme, double pixelRatio) {
    const auto experiment = buildExperiment(readProject(text));
    QImage image(thumbnailSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    presentationOf(*experiment).paintThumbnail(painter, thumbnailSize, experiment, theme);
    return image;
}

} // namespace llab
