#pragma once

#include "ui/scene/picture.h"

#include <functional>

namespace llab {

struct Vertex {
    Vec3 position;
    Vec3 normal;
};

/// Four corners round a flat or nearly flat patch. Two coincide in a triangle.
using Facet = std::array<Vertex, 4>;

/// Cuts a solid's surface into facets, with `around` of them round anything round.
void forEachFacet(const Solid& solid, int around, const std::function<void(const Facet&)>& take);

/// The radius of a tube at one of its points.
double tubeRadius(const Solid& tube, std::size_t point);

} // namespace llab
