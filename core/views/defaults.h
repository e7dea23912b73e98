#pragma once

#include "core/mechanics/scope.h"
#include "core/mechanics/system.h"

namespace llab {

/// The coordinates against time, or a large family against its index; and the first one's phase plot. They are as a
/// file would type them.
std::vector<Chart> defaultCharts(const Project& project);

struct Guess {
    std::vector<Shape> shapes;
    bool isSchematic = false;
    Up up = Up::Y;
};

/// A picture guessed from the file: its frames; its pairs of x and y; a row of masses on springs; or a dial or slider
/// for each coordinate. `atStart` gives the value of a symbol there.
Guess guessShapes(Scope& scope, const System& system, const std::function<double(Symbol)>& atStart);

} // namespace llab
