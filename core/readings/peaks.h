#pragma once

#include <cmath>
#include <cstdint>

namespace llab {

/// Counts the maxima of values that come in the order of time. A maximum needs a rise before it and a fall after it,
/// each of more than the noise, so neither a start at the top nor a wobble in the last digits counts.
class Peaks {
public:
    void take(double time, double value, double noise) {
        const double gain = isRising_ ? value - turn_ : turn_ - value;
        if (gain > 0 || std::isnan(turn_)) {
            turn_ = value;
            turnTime_ = time;
        } else if (gain < -noise) {
            if (isRising_)
                add(turnTime_);
            isRising_ = !isRising_;
            turn_ = value;
            turnTime_ = time;
        }
    }

    std::int64_t count() const { return count_; }
    /// NaN with fewer than two.
    double meanInterval() const { return count_ > 1 ? (last_ - first_) / static_cast<double>(count_ - 1) : NAN; }
    /// The longest interval less the shortest.
    double irregularity() const { return longest_ - shortest_; }

private:
    void add(double time) {
        if (count_++ == 0) {
            first_ = time;
        } else {
            shortest_ = std::fmin(shortest_, time - last_);
            longest_ = std::fmax(longest_, time - last_);
        }
        last_ = time;
    }

    bool isRising_ = false;
    double turn_ = NAN; ///< the highest value of this rise, or the lowest of this fall
    double turnTime_ = 0;
    std::int64_t count_ = 0;
    double first_ = 0;
    double last_ = 0;
    double shortest_ = NAN;
    double longest_ = NAN;
};

} // namespace llab
