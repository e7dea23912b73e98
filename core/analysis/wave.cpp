#include "core/analysis/wave.h"

#include <algorithm>
#include <numbers>

namespace llab {

double Wave::lag() const {
    return 45 + std::remainder(-std::arg(phasor) * 180 / std::numbers::pi - 45, 360);
}

Wave waveOf(std::span<const double> cells, std::size_t back) {
    const std::span rows = cells.last(2 * Wave::samples * (back + 1)).first(2 * Wave::samples);
    Wave wave{.omega = 2 * std::numbers::pi * (Wave::samples - 1) / Wave::samples / (rows[rows.size() - 2] - rows[0])};
    for (std::size_t i = 0; i < rows.size(); i += 2) {
        wave.phasor += rows[i + 1] * std::polar(2.0 / Wave::samples, -wave.omega * rows[i]);
        wave.peak = std::max(wave.peak, std::abs(rows[i + 1]));
    }
    return wave;
}

} // namespace llab
