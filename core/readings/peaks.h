#pragma once

#include <cmath>
#include <cstdint>
#include <utility>

namespace llab {

/// Counts the maxima of values that come in the order of time. A maximum needs a rise before it and a fall after it,
/// each of more than the noise, so neither a start at the top nor a wobble in the last digits counts.
class Peaks {
public:
    void take(double time, double value, double noise) {
        noise_ = noise;
        highest_ = std::fmax(highest_, value);
        lowest_ = std::fmin(lowest_, value);
        const double gain = isRising_ ? value - turn_ : turn_ - value;
        if (gain > 0 || std::isnan(turn_)) {
            turn_ = value;
            turnTime_ = time;
        } else if (gain < -noise) {
            if (isRising_)
                add(turnTime_, turn_);
            isRising_ = !isRising_;
            turn_ = value;
            turnTime_ = time;
        }
    }

    std::int64_t count() const { return count_; }
    bool hasMoved() const { return highest_ - lowest_ > noise_; }
    /// Whether the maxima go up and down, as where a period has doubled, and do not just swell or fade.
    bool alternates() const { return reversals_ >= 3 && 3 * reversals_ > count_; }
    /// NaN with fewer than two.
    double meanInterval() const { return count_ > 1 ? (last_ - first_) / static_cast<double>(count_ - 1) : NAN; }
    double lastInterval() const { return interval_; }
    /// The longest interval less the shortest.
    double irregularity() const { return longest_ - shortest_; }

private:
    void add(double time, double height) {
        constexpr double visible = 1e-3; // of the whole swing
        if (const double gain = height - std::exchange(height_, height);
            std::abs(gain) > visible * (highest_ - lowest_))
            reversals_ += gain * std::exchange(gain_, gain) < 0 ? 1 : 0;
        if (count_++ == 0) {
            first_ = time;
        } else {
            interval_ = time - last_;
            shortest_ = std::fmin(shortest_, interval_);
            longest_ = std::fmax(longest_, interval_);
        }
        last_ = time;
    }

    bool isRising_ = false;
    double turn_ = NAN; ///< the highest value of this rise, or the lowest of this fall
    double turnTime_ = 0;
    std::int64_t count_ = 0;
    double first_ = 0;
    double last_ = 0;
    double interval_ = NAN;
    double shortest_ = NAN;
    double longest_ = NAN;
    double lowest_ = NAN;
    double highest_ = NAN;
    double noise_ = 0;
    double height_ = NAN; ///< of the last maximum
    double gain_ = 0;     ///< its last visible change
    std::int64_t reversals_ = 0;
};

} // namespace llab
