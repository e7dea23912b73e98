#include "ui/scene/shapes.h"

namespace llab {
namespace {

void addPrimitives(Picture& picture, std::vector<Primitive> primitives, const QColor& color) {
    for (Primitive& primitive : primitives) {
        QColor shaded = color;
        if (primitive.shade == Primitive::Shade::Pale)
            shaded = mixed(color, Qt::white, 0.75);
        else if (primitive.shade != Primitive::Shade::Plain)
            shaded = color.darker(primitive.shade == Primitive::Shade::Dark ? 220 : 160);
        picture.solids.push_back({std::move(primitive), shaded});
    }
}

} // namespace

void addShape(Picture& picture, const PlacedShape& placed, const QColor& color, double extent) {
    Sketch sketch(placed, extent);
    placed.shape->kind->draw(sketch);
    addPrimitives(picture, std::move(sketch.primitives), color);
    if (sketch.caption)
        picture.captions.push_back({placed.points[0], *sketch.caption, color});
}

void addArrow(Picture& picture, Vec3 tail, Vec3 vector, double radius, const QColor& color) {
    addPrimitives(picture, arrowPrimitives(tail, vector, radius), color);
}

QColor defaultColor(ShapeKind::Material material, const Theme& theme, const QColor& own, bool hasTwins) {
    using enum ShapeKind::Material;
    switch (material) {
    case Own:
        return own;
    case Faded:
        return mixed(own, theme.backdrop, 0.35);
    case SteelUnlessTwinned:
        return hasTwins ? own : theme.named("steel");
    case Wood:
        return theme.named("wood");
    case Steel:
        return theme.named("steel");
    case Dark:
        return theme.named("dark");
    case Ink:
        break;
    }
    return theme.ink;
}

} // namespace llab
