#pragma once

#include "core/drawing/handles.h"

namespace llab::drawing {

/// Something that can be asked of a part, in plain words and as a formula.
struct Inquiry {
    QString label;
    QString name; ///< for a result
    QStringList formulas;
    QString unit;
    QString needs; ///< the drawing's text with what the formulas name, where it lacks that
};

std::vector<Inquiry> plotsOf(const Draft& draft, const KeyPath& part);
std::vector<Inquiry> findingsOf(const Draft& draft, const KeyPath& part);

/// With so much friction under a round body that it does not slip.
QString withRolling(const Draft& draft, const KeyPath& body);

/// With these two bodies becoming one where they meet.
QString withSticking(const Draft& draft, const Selection& pair);

/// Whether the scene draws that body's path.
bool isTraced(const Draft& draft, const QString& body);
QString withTrace(const Draft& draft, const QString& body, bool traces);

} // namespace llab::drawing
