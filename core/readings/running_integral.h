#pragma once

#include "core/numerics/chebyshev.h"

#include <algorithm>
#include <deque>
#include <memory>

namespace llab {

/// An integral from the start of a run to any time that it has covered.
/// Copies share their panels, so they must all be given the same ones, as a run that is replayed is.
class RunningIntegral {
public:
    using Smooth = Chebyshev<16>;
    static constexpr std::size_t mostPanels = 1'000'000;

    void add(double from, double to, const Smooth::Values& values) {
        if (count_ == panels_->size() && count_ < mostPanels)
            panels_->push_back({from, to, total_, Smooth(values).integral()});
        total_ += (to - from) * Smooth::meanOf(values);
        ++count_;
    }

    bool isComplete() const { return count_ <= mostPanels; }
    /// Only if it is complete.
    double upTo(double time) const {
        const auto end = panels_->begin() + static_cast<std::ptrdiff_t>(count_);
        const auto panel = std::ranges::lower_bound(panels_->begin(), end, time, {}, &Panel::to);
        if (panel == end)
            return total_;
        const double length = panel->to - panel->from;
        return panel->before + length * panel->within(std::max(time - panel->from, 0.0) / length);
    }

private:
    struct Panel {
        double from = 0;
        double to = 0;
        double before = 0;
        Smooth within;
    };

    std::shared_ptr<std::deque<Panel>> panels_ = std::make_shared<std::deque<Panel>>();
    std::size_t count_ = 0;
    double total_ = 0;
};

} // namespace llab
