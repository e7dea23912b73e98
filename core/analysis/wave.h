#pragma once

#include <complex>
#include <span>

namespace llab {

/// The part A cos(ωt − δ) of a quantity over one period.
struct Wave {
    static constexpr std::size_t samples = 64; ///< in a period

    std::complex<double> phasor; ///< A e^(−iδ)
    double omega = 0;
    double peak = 0; ///< of the whole quantity, beside which a phasor may be mere rounding

    /// δ in degrees, from −135 to 225, so that the usual 0 to 180 is in one piece.
    double lag() const;
};

/// Of rows (t, y), over the period that ends `back` periods before the last row. They must reach that far.
Wave waveOf(std::span<const double> cells, std::size_t back = 0);

} // namespace llab
