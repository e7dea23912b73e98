#include "core/formula/names.h"
#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

QString labelText(const PlacedShape& placed) {
    const Shape& shape = *placed.shape;
    QString text = isName(QString(shape.text).remove('\'')) ? displayed(shape.text) : shape.text;
    if (!shape.amount)
        return text;
    const QString value = (brief(placed.amount, 3).replace('-', u'−') + ' ' + displayedUnit(shape.unit)).trimmed();
    return text.isEmpty() ? value : text + " = " + value;
}

void drawLabel(Sketch& sketch) {
    sketch.caption = labelText(sketch.placed);
}

} // namespace

extern const ShapeKind label{.name = "label",
                             .keys = "at text value unit",
                             .role = ShapeKind::Role::Caption,
                             .material = ShapeKind::Material::Ink,
                             .firstValues =
                                 [] {
                                     return Literals{{"text", stringLiteral("label")}};
                                 },
                             .draw = drawLabel};

} // namespace llab::shape
