#pragma once

#include "core/run/run.h"

namespace llab {

/// Many runs of one experiment, each with other parameters or starts, and what is read off them.
struct Ensemble {
    enum class Reading {
        End,       ///< one row, with the results after the columns
        Periodic,  ///< a row at each multiple of `gauge`
        Crossings, ///< a row where `gauge` rises through 0
        Exponents, ///< Lyapunov's, in place of the columns; the last row has the answer
    };

    std::vector<Named> targets;
    std::int64_t count = 1;
    /// Writes a member's value of each target. It is called from several threads.
    std::function<void(std::int64_t, std::span<double>)> valuesOf = [](std::int64_t, std::span<double>) {};
    Reading reading = Reading::End;
    Formula gauge;
    Formula skip; ///< nothing is read before this time
    std::vector<Formula> columns;
    int history = 1; ///< about how many rows of exponents are wanted
    int threads = 0; ///< 0 for every core
    bool mayUseLanes = true;
};

/// What became of one member.
struct Fate {
    std::vector<double> cells; ///< row by row, each starting with t
    std::optional<Diagnostic> failure;
    bool missesGoal = false;         ///< `until` never turned true
    std::optional<Diagnostic> doubt; ///< the first that its checks of itself raised
    bool ranInLanes = false;
};

/// The number of cells in a row. Throws a `Fault` where there are no exponents.
int widthOf(const Experiment& experiment, const Ensemble& ensemble);

/// Hands each member's fate to `take`, in their order and one at a time, but from any thread. The fates do not depend
/// on the number of threads. False if it was cancelled. Throws a `Fault` for what no member could do.
bool runEnsemble(const Experiment& experiment, const Ensemble& ensemble,
                 const std::function<void(std::int64_t, const Fate&)>& take, const Progress& progress);

/// The `index`th of `count` evenly spaced values, both ends included.
double evenlySpaced(double from, double to, std::int64_t index, std::int64_t count);

} // namespace llab
