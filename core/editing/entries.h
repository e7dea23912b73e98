#pragma once

#include "core/editing/outline.h"
/// Whole entries of a file, added, renamed and removed. Each function throws a `Fault` if it cannot be done.

namespace llab {

/// With values that make sense, as far as any can. `name` may be empty, to have one made up. `kind` is that of a shape
/// or a path.
QString withNewEntry(const QString& text, const Group& group, QString name = {}, const QString& kind = {});

/// Gives a shape or a path another kind, with the keys that this needs and without those that it cannot have.
QString withKind(QString text, const Located& entry, const QString& kind);

/// A coordinate takes its force or acceleration with it.
QString withoutEntry(QString text, const Located& entry);

/// Also in every formula, key and note that refers to it.
QString withName(const QString& text, const Located& entry, const QString& name);

} // namespace llab
