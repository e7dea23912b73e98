#include "ui/scene/shapes.h"

#include "core/formula/names.h"

#include <numbers>

namespace llab {
namespace {

using Form = Solid::Form;
using Order = Solid::Order;
constexpr double turn = 2 * std::numbers::pi;

void addSlab(Picture& picture, const PlacedShape& placed, const QColor& color, double extent) {
    const bool isCeiling = placed.shape->kind == ShapeKind::Ceiling;
    const Vec3 size = placed.shape->size ? placed.size : extent * Vec3{isCeiling ? 0.5 : 1.2, 0.02, 0.3};
    const Vec3 shift = Vec3{0, isCeiling ? size.y / 2 : -size.y / 2, 0}.turned(placed.angle); // `at` is on its surface
    picture.solids.push_back({.form = Form::Box,
                              .points = {placed.points[0] + shift},
                              .color = color,
                              .order = isCeiling ? Order::Ceiling : Order::Floor,
                              .size = size,
                              .angle = placed.angle});
}

/// A wheel, with a hub and spokes on each face to show that it turns.
void addPulley(Picture& picture, const PlacedShape& placed, double radius, const QColor& color) {
    const Vec3 centre = placed.points[0];
    const Vec3 axis = placed.vector.unit();
    const auto [first, second] = across(axis);
    const Vec3 half = 0.16 * radius * axis;
    picture.solids.push_back({Form::Cylinder, {centre - half, centre + half}, radius, color});
    for (const double face : {-1.0, 1.0}) {
        const Vec3 hub = centre + face * half;
        for (int spoke = 0; spoke < 3; ++spoke) {
            const double angle = placed.angle + spoke * turn / 3;
            const Vec3 tip = hub + 0.88 * radius * (std::cos(angle) * first + std::sin(angle) * second);
            picture.solids.push_back({.form = Form::Cylinder,
                                      .points = {hub, tip},
                                      .radius = 0.06 * radius,
                                      .color = spoke == 0 ? color.darker(220) : mixed(color, Qt::white, 0.75),
                                      .order = Order::Anchor,
                                      .anchor = hub});
        }
        picture.solids.push_back({.form = Form::Cylinder,
                                  .points = {hub, hub + 0.6 * face * half},
                                  .radius = 0.17 * radius,
                                  .color = color.darker(160),
                                  .order = Order::Anchor,
                                  .anchor = hub + 0.1 * face * half});
    }
}

void addSpring(Picture& picture, const PlacedShape& placed, double radius, const QColor& color) {
    const Vec3 from = placed.points[0];
    const Vec3 span = placed.points[1] - from;
    const auto [first, second] = across(span);
    const double coils = std::clamp(placed.amount, 1.0, 60.0);
    const int count = qRound(coils * 16);
    Solid coil{Form::Tube, {from}, 0.11 * radius, color, Order::Farthest};
    for (int i = 0; i <= count; ++i) {
        const double along = static_cast<double>(i) / count;
        coil.points.push_back(from + (0.05 + 0.9 * along) * span +
                              radius *
                                  (std::cos(turn * coils * along) * first + std::sin(turn * coils * along) * second));
    }
    coil.points.push_back(from + span);
    picture.solids.push_back(std::move(coil));
}

QString labelText(const PlacedShape& placed) {
    const Shape& shape = *placed.shape;
    QString text = isName(QString(shape.text).remove('\'')) ? displayed(shape.text) : shape.text;
    if (!shape.amount)
        return text;
    const QString value = (brief(placed.amount, 3).replace('-', u'−') + ' ' + displayedUnit(shape.unit)).trimmed();
    return text.isEmpty() ? value : text + " = " + value;
}

} // namespace

PlacedShape::PlacedShape(const Shape& shape, std::span<const double> values, Vec3 offset)
    : shape(&shape), radius(std::abs(values[ShapeModel::Radius])), angle(values[ShapeModel::Angle]),
      amount(values[ShapeModel::Amount]), size(vec3At(values, ShapeModel::Size)),
      vector(vec3At(values, ShapeModel::Vector)) {
    for (int first = ShapeModel::Points; first < std::ssize(values); first += 3)
        points.push_back(vec3At(values, first) + offset);
    size = {std::abs(size.x), std::abs(size.y), std::abs(size.z)};
    if (shape.size && !(*shape.size)[2])
        size.z = shape.kind == ShapeKind::Block ? std::min(size.x, size.y) : size.x / 3;
}

bool PlacedShape::isFinite() const {
    return std::ranges::all_of(points, &Vec3::isFinite) && std::isfinite(radius + angle) && size.isFinite() &&
           vector.isFinite() && (shape->kind == ShapeKind::Label || std::isfinite(amount));
}

void addArrow(Picture& picture, Vec3 tail, Vec3 vector, double radius, const QColor& color) {
    if (!(vector.length() > 0.5 * radius))
        return;
    const double head = std::min(7 * radius, 0.6 * vector.length());
    const Vec3 neck = tail + vector - head * vector.unit();
    picture.solids.push_back({Form::Cylinder, {tail, neck}, std::min(radius, head / 4), color});
    picture.solids.push_back({Form::Cone, {neck, tail + vector}, 0.4 * head, color});
}

void addShape(Picture& picture, const PlacedShape& placed, const QColor& color, double extent) {
    const auto radiusOr = [&](double share) { return placed.shape->radius ? placed.radius : share * extent; };
    const auto addTube = [&](double share) {
        picture.solids.push_back({Form::Tube, placed.points, radiusOr(share), color, Order::Farthest});
    };
    switch (placed.shape->kind) {
    case ShapeKind::Ceiling:
    case ShapeKind::Floor:
        addSlab(picture, placed, color, extent);
        break;
    case ShapeKind::Rod:
        picture.solids.push_back({Form::Cylinder, placed.points, radiusOr(0.007), color, Order::Farthest});
        break;
    case ShapeKind::Ball:
        picture.solids.push_back({Form::Sphere, placed.points, radiusOr(0.04), color});
        break;
    case ShapeKind::Block:
        picture.solids.push_back({.form = Form::Box,
                                  .points = placed.points,
                                  .color = color,
                                  .size = placed.shape->size ? placed.size : 0.09 * extent * Vec3{1, 1, 1},
                                  .angle = placed.angle});
        break;
    case ShapeKind::Pulley:
        addPulley(picture, placed, radiusOr(0.08), color);
        break;
    case ShapeKind::Rope:
        addTube(0.003);
        break;
    case ShapeKind::Wire:
        addTube(0.005);
        break;
    case ShapeKind::Trail:
        addTube(0.0035);
        picture.solids.back().tapers = true;
        break;
    case ShapeKind::Spring:
        addSpring(picture, placed, radiusOr(0.03), color);
        break;
    case ShapeKind::Arrow:
        addArrow(picture, placed.points[0], placed.vector, radiusOr(0.005), color);
        break;
    case ShapeKind::Label:
        picture.captions.push_back({placed.points[0], labelText(placed), color});
        break;
    }
}

QColor defaultColor(ShapeKind kind, const Theme& theme, const QColor& own) {
    switch (kind) {
    case ShapeKind::Ceiling:
    case ShapeKind::Floor:
        return theme.named("wood");
    case ShapeKind::Rod:
    case ShapeKind::Wire:
    case ShapeKind::Spring:
        return theme.named("steel");
    case ShapeKind::Rope:
        return theme.named("dark");
    case ShapeKind::Label:
        return theme.ink;
    case ShapeKind::Trail:
        return mixed(own, theme.backdrop, 0.35);
    default:
        return own;
    }
}

} // namespace llab
