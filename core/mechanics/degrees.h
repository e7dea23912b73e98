#pragma once

#include "core/project/project.h"

namespace llab {

/// Whether it is a number such as 30, which as an angle was most likely meant in degrees.
bool looksLikeDegrees(const Syntax& angle);
/// The first such number that a sine, cosine or tangent is taken of, or null.
const Syntax* degreesIn(const Syntax& tree);
QString degreesHint(const Syntax& number);

/// Warns of each: in a formula, as a frame's or a shape's angle, or as the value of a name that is an angle.
std::vector<Diagnostic> checkDegrees(const Project& project);

} // namespace llab
