#pragma once

#include "core/project/project.h"

namespace llab {

/// The kinds of table in a project file that have fixed keys.
enum class Section { File, Parameter, Coordinate, Dynamics, Frame, Constraint, Contact, Output, Twin, Run, Scene, Shape, Chart };

struct KeyInfo {
    Section section;
    const char* name;
    const char* fallback; ///< the formula that stands in where the key is left out, if any
    const char* help;
};

QStringList keysOf(Section section);
QStringList keysOf(ShapeKind kind);
const KeyInfo& keyInfo(Section section, const QString& name);
/// One translated sentence on what a key means.
QString helpFor(Section section, const QString& name);

/// The words for each enumeration, in its order.
QStringList methodNames();
QStringList shapeNames();
QStringList viewpointNames();
QStringList colorNames();

/// The position of `word` among `choices`; throws a `Fault` that lists them.
int choose(const QString& word, const QStringList& choices, const Place& place);

} // namespace llab
