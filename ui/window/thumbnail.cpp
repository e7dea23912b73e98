#include "ui/window/thumbnail.h"

#include "core/project/reader.h"
#include "core/ramps/race.h"
#include "ui/scene/painted.h"
#include "ui/scene/stage.h"

namespace llab {
namespace {

/// The plot of the paths is a widget, which this thread cannot use.
QImage raceThumbnail(const Race& race, const Theme& theme, double pixelRatio) {
    std::vector<QPolygonF> lines;
    QRectF bounds;
    for (const Lane& lane : race.lanes) {
        QPolygonF& line = lines.emplace_back();
        for (const Vec2 point : lane.descent ? outlineOf(lane.descent->path()) : std::vector<Vec2>())
            line << QPointF(point.x, -point.y);
        bounds |= line.boundingRect();
    }
    const double scale =
        0.8 * std::min(thumbnailSize.width() / bounds.width(), thumbnailSize.height() / bounds.height());
    const QPointF shift = QRectF({}, thumbnailSize).center() - scale * bounds.center();
    const QTransform placed(scale, 0, 0, scale, shift.x(), shift.y());
    QImage image(thumbnailSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.backdrop);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(lines); ++i) {
        painter.setPen(QPen(theme.series(i), 2));
        painter.setBrush(theme.series(i));
        painter.drawPolyline(placed.map(lines[i]));
        if (const auto& descent = race.lanes[i].descent)
            painter.drawEllipse(
                placed.map(QPointF(descent->at(0.6 * race.duration()).at.x, -descent->at(0.6 * race.duration()).at.y)),
                4, 4);
    }
    return image;
}

} // namespace

QImage thumbnailOf(const QString& text, const Theme& theme, double pixelRatio) {
    const auto experiment = buildExperiment(readProject(text));
    if (experiment->race)
        return raceThumbnail(*experiment->race, theme, pixelRatio);
    const double time = std::min(0.62 * experiment->duration, 19.3);
    Stage stage(computeRun(experiment, time));
    Picture picture = stage.pictureAt(time, theme);
    picture.captions.clear();
    picture.legend.clear();
    QImage image(thumbnailSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    paintPicture(painter, picture,
                 Camera(Orbit::from(experiment->project->scene.view), stage.boundsAt(time), thumbnailSize));
    return image;
}

} // namespace llab
