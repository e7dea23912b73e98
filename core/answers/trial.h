#pragma once

#include "core/answers/sheet.h"

namespace llab::answers {

/// One thing that is done to a formula.
struct Move {
    enum class Kind {
        Put,         ///< `formula` for `name`, as a limit where that gives 0/0
        Grow,        ///< `name` to infinity
        Small,       ///< `name`: its powers up to `formula`, or up to the first
        WithoutRate, ///< `name`, by the energy of the start
        SolveFor,    ///< `name`, so that it equals `formula`
        Extreme,     ///< over `name`: where it is highest or lowest, and its value there
        Rate,        ///< its time derivative on the motion
        Bracket,     ///< Poisson's, with `formula`
    };

    Kind kind = Kind::Put;
    QString name;
    QString formula;
};

struct Trial {
    Sheet sheet;       ///< the formula at first, and after each move
    QStringList names; ///< that the last one holds
};

/// `start` is the name of a `Wanted`, or any formula. Throws a `Fault` that says why a move cannot be made.
Trial trialOf(const Experiment& experiment, const QString& start, const std::vector<Move>& moves);

} // namespace llab::answers
