#pragma once

#include "ui/scene/picture.h"

#include <QPolygonF>

#include <functional>

namespace llab {

/// The outline of a solid that is looked at along `direction`, with each point put where `project` says.
/// For a tube it is only the line along its middle.
QPolygonF silhouetteOf(const Solid& solid, Vec3 direction, const std::function<QPointF(Vec3)>& project);

} // namespace llab
