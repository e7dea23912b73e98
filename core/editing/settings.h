#pragma once

#include "core/project/edit.h"
#include "core/project/project.h"

#include <functional>

namespace llab {

/// Something that has a slider, and so that a preset can set.
struct Setting {
    QString name;
    QString formula;
    /// The file's text with this set to a TOML literal.
    std::function<QString(const QString& text, const QString& literal)> write;
};

/// The parameters, then each coordinate's start and rate, then the variables: as they are typed, so a family is one.
std::vector<Setting> ownSettingsOf(const Project& written);
/// Those, and then the run's, the twins' or the ramp's.
std::vector<Setting> settingsOf(const Project& written);
/// Throws a `Fault` if there is none of that name.
const Setting& settingFor(const std::vector<Setting>& settings, const Named& target);

QString withStart(const QString& text, const Coordinate& coordinate, const QString& field, const QString& literal);

} // namespace llab
