#pragma once

#include "core/editing/settings.h"

#include <QRegularExpression>

namespace llab {

/// Whatever the case of its letters. Throws a `Fault` at `place`.
const Preset& presetNamed(const Project& project, const QString& name, const Place& place);

/// `text`, which reads as `project`, with a preset applied. What only the other presets set goes back to its formula in
/// `base`, so that the order in which presets are tried does not matter. Throws a `Fault`.
QString withPreset(QString text, const Project& project, const Preset& preset, const Project& base);
/// With every setting as it is in `base`.
QString withSettingsOf(QString text, const Project& project, const Project& base);
/// With the parameters, the starts and whatever else differs from `base` as a preset, in place of any of that name.
QString withSavedPreset(const QString& text, const Project& project, const QString& name, const Project& base);

/// Matches the target of a link such as [text](preset:Name), and captures the name.
QRegularExpression presetLink();

} // namespace llab
