#pragma once

#include "ui/model/theme.h"

#include <QImage>

namespace llab {

constexpr QSize thumbnailSize(240, 140);

/// A project's scene, early in its run. It can be painted on any thread.
QImage thumbnailOf(const QString& text, const Theme& theme, double pixelRatio);

} // namespace llab
