#pragma once

#include "core/tape/tape.h"

namespace llab {

/// A system of the first order, y′ = f(t, y), in a graph.
struct FirstOrderSystem {
    std::vector<Symbol> states;
    std::vector<Expr> slopes;
    std::vector<int> watchedStates; ///< those whose errors limit the step
    std::vector<Expr> levels;       ///< whose crossings of 0 are wanted
    int tangents = 0;               ///< the last `tangents`² states are that many vectors, kept orthonormal
};

/// The index of a row of a block's memory, which holds one double for each lane. A series takes a row for each order.
using LaneRow = int;

/// A system laid out for a block of lanes. All that is linear in the higher orders is gathered into sums.
struct LaneProgram {
    struct Term {
        LaneRow series = 0;
        LaneRow weight = 0;
        bool isPlain = false; ///< the weight is 1
    };
    /// Order 0 is in `value`, and each higher one is that of another series times a weight.
    struct Multiple {
        LaneRow value = 0;
        Term rest;
    };
    /// How the orders from 1 on follow.
    struct Recurrence {
        enum class Kind {
            Sum,
            Integral,
            Multiply,
            MultiplyMultiple,
            Square,
            Divide,
            SinCos,
            SinCosOfTime,
            Sqrt,
            Power,
            Chain
        };

        Kind kind = Kind::Sum;
        LaneRow out = 0;
        LaneRow a = 0;
        LaneRow b = 0;
        LaneRow da = -1;
        LaneRow db = -1;
        int firstTerm = 0;
        int endTerm = 0;
        bool isOnlyFirst = false; ///< it is linear in time, and has no order above 1
    };
    /// A product of constants, worked out when a lane is filled.
    struct Weight {
        LaneRow row = 0;
        double sign = 1;
        std::vector<std::pair<Slot, bool>> factors; ///< each with whether it divides
    };

    LaneProgram(Graph& graph, const FirstOrderSystem& system, int parameters, double tolerance);

    int order = 0;
    double share = 0; ///< of the radius of convergence that a step takes
    int rows = 0;
    Schedule values; ///< order 0, on rows in place of slots
    std::vector<Recurrence> recurrences;
    std::vector<Term> terms;

    // What is constant in a run is worked out on plain numbers, whose first are the parameters.
    std::vector<double> literals;
    Schedule constants;
    std::vector<std::pair<Slot, LaneRow>> constantRows;
    std::vector<Weight> weights;

    LaneRow time = 0;
    std::vector<LaneRow> states;
    std::vector<LaneRow> watched;
    std::vector<Multiple> levels;
    std::vector<LaneRow> roots;    ///< must stay positive, since their series go on smoothly where they turn
    std::vector<LaneRow> steeps;   ///< arguments of exp and tanh
    std::vector<LaneRow> divisors; ///< a step must not pass over a dip in one
    int tangents = 0;
    LaneRow growths = 0;    ///< the sum of the logarithms of each tangent's growth
    LaneRow rateWeight = 0; ///< by which a tangent's rates count beside its coordinates
    LaneRow sides = 0;      ///< of each level, as ±1

    // The driver sets the first three, and a step gives the rest.
    LaneRow unit = 0;
    LaneRow limit = 0; ///< no step passes it
    LaneRow stop = 0;  ///< a step that reaches it needs attention
    LaneRow reach = 0;
    LaneRow end = 0;
    LaneRow nextUnit = 0;
    LaneRow attention = 0; ///< 0; 1 for a stop or a level; 2 for trouble that only the whole engine can deal with
};

} // namespace llab
