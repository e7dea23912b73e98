#pragma once

#include "core/tape/series.h"

#include <array>
#include <optional>

namespace llab {

/// The free motion of a chain, in which each member has the instructions of its neighbour. Its series stand side by
/// side in a table with a row for each order, so that one vector instruction serves several members.
struct Bands {
    /// The processor's vectors hold at most this many numbers. Each band is padded to a multiple of it.
    static constexpr int mostLanes = 8;
    static constexpr int padded(int length) { return (length + mostLanes - 1) / mostLanes * mostLanes; }

    /// One instruction for `length` neighbouring columns.
    struct Band {
        Code code = Code::Add;
        int length = 0;
        std::array<int, 5> columns{}; ///< the first of a, b and out, and of the two more that `SinCos` fills
    };
    /// Neighbouring accelerations whose terms are neighbours too.
    struct Sum {
        int column = 0;
        int length = 0;
        std::vector<int> terms; ///< the first column of each
    };
    struct Copy {
        Slot slot = 0;
        int column = 0;
    };

    /// Nothing if too little repeats, or an instruction branches on its numbers. It must have no patch.
    static std::optional<Bands> of(const FreeMotion& motion);

    /// Working memory for `expand`, which holds the weights of `FreeMotion::expand`.
    std::vector<double> memoryFor(std::span<const double> weights) const;
    /// Does the work of `FreeMotion::expand`, but leaves only the series of the coordinates, the rates and `kept`.
    /// The bits are the same on every processor.
    void expand(int order, double* registers, std::span<double> memory, double unit) const;

    int coordinates = 0; ///< they take the first columns, then their rates, and then their accelerations, each padded
    std::ptrdiff_t width = 0; ///< of a row
    std::vector<Band> bands;
    std::vector<Sum> sums;
    std::vector<int> weightOrder; ///< by sum, then by term, and then by padded column
    std::vector<Copy> inputs;     ///< constants and the time
    std::vector<Copy> values;     ///< the other columns whose order 0 is read
    std::vector<Copy> kept;
};

/// Orders 1 to `order` in the table. It is compiled for each instruction set.
void expandBands(const Bands& bands, int order, double* table, const double* weights, double unit);

} // namespace llab
