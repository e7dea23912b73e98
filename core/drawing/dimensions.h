#pragma once

#include "core/drawing/handles.h"

namespace llab::drawing {

/// A number of the drawing that is shown, and can be typed over.
struct Dimension {
    enum class Form { Note, Span, Arc };

    QString id; ///< the same for as long as it means the same
    QString label;
    Measure measure = Measure::Length;
    QString formula; ///< as the file has it
    double value = 0;
    std::function<void(Scribe& scribe, const QString& formula)> write;
    Form form = Form::Note;
    Vec2 from; ///< a note's place, one end of a span, or an arc's vertex
    Vec2 to;   ///< the span's other end, or the direction in which the arc starts
    bool isAlwaysShown = false;
    KeyPath owner; ///< for a mass its body, and for a friction the surface that is for its two bodies alone

    /// Empty unless it is a parameter.
    QString symbol(const Draft& draft) const;
    /// In degrees for an angle, and without a unit.
    QString valueText() const;
    QString unitText() const;
};

/// Those of one part; for two bodies, their friction and bounciness; and for none, gravity.
std::vector<Dimension> dimensionsOf(const Draft& draft, const Selection& parts);
/// The symbols that a textbook's figure would show, and all those of the selection.
std::vector<Dimension> shownDimensions(const Draft& draft, const Selection& parts);

/// `typed` is a number, a formula, a new name for a symbol, or `name = number`. An angle's plain number is in degrees.
/// An empty mass fixes its body. Throws a `Fault`.
QString withDimension(const Draft& draft, const Dimension& dimension, const QString& typed);

} // namespace llab::drawing
