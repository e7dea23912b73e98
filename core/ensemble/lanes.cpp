#include "core/ensemble/lanes.h"

#include "core/ensemble/one_by_one.h"
#include "core/formula/limits.h"
#include "core/numerics/roots.h"
#include "core/numerics/tolerances.h"
#include "core/run/doubts.h"
#include "core/tape/series.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>

namespace llab {
namespace {

using Reading = Ensemble::Reading;

class Block {
public:
    Block(const LaneModel& model, const Ensemble& ensemble, Dispatcher& dispatcher, OneByOne& alone,
          const Progress& progress)
        : model_(model), program_(model.program), ensemble_(ensemble), dispatcher_(dispatcher), alone_(alone),
          progress_(progress), setup_(model.setup), cells_(model.cells), width_(laneCount()),
          memory_(hwy::AllocateAligned<double>(static_cast<std::size_t>(program_.rows) * width_)), lanes_(width_),
          varied_(ensemble.targets.size()) {
        std::fill_n(memory_.get(), program_.rows * width_, 0.0);
    }

    void run() {
        constexpr int stepsBeforeCompiling = 1000; // they take about as long as that does
        for (std::int64_t steps = 0;
             steps % 64 != 0 || progress_(active_ > 0 ? at(program_.time, 0) / lanes_[0].duration : 0); ++steps) {
            if (hasFreed_ || (active_ < width_ && steps % 64 == 0))
                refill();
            if (active_ == 0)
                return;
            if (steps == stepsBeforeCompiling)
                code_ = machineCodeFor(program_, width_);
            if (expandLanes(program_, memory_.get(), code_))
                for (int lane = 0; lane < width_; ++lane)
                    if (at(program_.attention, lane) != 0 && lanes_[lane].member >= 0)
                        attend(lane);
            advanceLanes(program_, memory_.get());
        }
    }

private:
    struct Lane {
        std::int64_t member = -1;
        Fate fate;
        std::vector<double> inputs; ///< of the cells
        double duration = 1;
        double skip = 0;
        Grid grid{1};
        std::int64_t nextRow = 0;
        bool isFresh = true; ///< its levels' sides are not known yet
    };

    double& at(LaneRow row, int lane) { return memory_[static_cast<std::size_t>(row) * width_ + lane]; }

    void refill() {
        hasFreed_ = false;
        for (int lane = 0; lane < width_; ++lane) {
            while (lanes_[lane].member < 0) {
                const std::optional<std::int64_t> member = dispatcher_.next(active_ == 0, progress_);
                if (!member)
                    return;
                if (!fill(lane, *member))
                    dispatcher_.finish(*member, alone_.run(*member, progress_));
            }
        }
    }

    void bindConstants(int lane, std::span<const double> parameters) {
        constants_ = program_.literals;
        std::ranges::copy(parameters, constants_.begin());
        evaluate(program_.constants, constants_.data(), 1);
        for (const auto& [slot, row] : program_.constantRows)
            at(row, lane) = constants_[slot];
        for (const LaneProgram::Weight& weight : program_.weights) {
            double& product = at(weight.row, lane) = weight.sign;
            for (const auto& [slot, divides] : weight.factors)
                product = divides ? product / constants_[slot] : product * constants_[slot];
        }
    }

    /// False if its numbers make no run. The whole engine then says why.
    bool fill(int lane, std::int64_t member) {
        ensemble_.valuesOf(member, varied_);
        const std::span<const double> values = setup_(varied_);
        const std::span<const double> settings = values.last(3);
        const double duration = settings[LaneModel::Duration];
        const double skip = settings[LaneModel::Skip];
        const double period = ensemble_.reading == Reading::Periodic ? settings[LaneModel::Period] : duration;
        if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); }) ||
            !(duration > 0 && period > 0) || (duration - skip) / period > limits::memberRows ||
            (program_.tangents > 0 && skip >= duration))
            return false;
        Lane& own = lanes_[lane];
        own = {member,
               Fate{.ranInLanes = true},
               std::move(own.inputs),
               duration,
               skip,
               ensemble_.reading == Reading::Periodic ? Grid(period) : own.grid,
               program_.tangents > 0 ? 0
                                     : std::max<std::int64_t>(1, static_cast<std::int64_t>(std::ceil(
                                                                     skip / period * (1 - tolerance::closed))))};
        own.inputs.assign(values.begin(), values.end() - 2);
        bindConstants(lane, values.first(model_.parameters));
        const int size = 2 * model_.coordinates;
        const double rateWeight = duration > 1e-2 && duration < 1e7 ? 1 : duration / 1000; // a time that is not absurd
        for (int i = 0; i < std::ssize(program_.states); ++i) {
            const double ofBasis = i % size < model_.coordinates ? 1 : 1 / rateWeight;
            const double ofTangent = i / size - 1 == i % size ? ofBasis : 0;
            at(program_.states[i], lane) = i < size ? values[model_.parameters + i] : ofTangent;
        }
        at(program_.rateWeight, lane) = rateWeight;
        at(program_.time, lane) = 0;
        at(program_.unit, lane) = 1e-4 * duration;
        at(program_.limit, lane) = program_.tangents > 0 && skip > 0 ? skip : duration;
        at(program_.stop, lane) = 0;
        ++active_;
        return true;
    }

    void release(int lane, Fate fate) {
        dispatcher_.finish(std::exchange(lanes_[lane].member, -1), std::move(fate));
        --active_;
        hasFreed_ = true;
    }

    void addRow(int lane, double time, double tau) {
        Lane& own = lanes_[lane];
        if (time < own.skip * (1 - tolerance::closed))
            return;
        own.inputs[model_.parameters] = time;
        for (int i = 0; i < 2 * model_.coordinates; ++i) {
            double sum = 0;
            for (int k = program_.order; k >= 0; --k)
                sum = sum * tau + at(program_.states[i] + k, lane);
            own.inputs[model_.parameters + 1 + i] = sum;
        }
        own.fate.cells.push_back(time);
        const std::span<const double> cells = cells_(own.inputs);
        own.fate.cells.insert(own.fate.cells.end(), cells.begin(), cells.end());
    }

    bool holds(const Condition& condition, int lane) {
        return condition.holds([&](int comparison) { return at(program_.sides + comparison, lane); });
    }

    /// The first τ from `from` to `to` at which a level leaves its side.
    std::optional<double> crossingOf(int level, int lane, double from, double to) {
        std::array<double, seriesStride> storage{};
        const std::span<double> p(storage.data(), program_.order);
        const auto [value, rest] = program_.levels[level];
        for (int k = 0; k < program_.order; ++k)
            p[k] = at(program_.sides + level, lane) *
                   (k == 0 ? at(value, lane) : at(rest.weight, lane) * at(rest.series + k, lane));
        const double noise = 4 * epsilon * boundUpTo(p, to);
        for (int low = 0; low + 1 < program_.order && from > 0; ++low) // Taylor shift
            for (int k = program_.order - 2; k >= low; --k)
                p[k] += from * p[k + 1];
        p[0] = std::max(p[0], 0.0);
        const std::optional<double> dip = firstBelow(p, to - from, -noise);
        return dip ? std::optional(from + backToZero(p, *dip)) : std::nullopt;
    }

    /// Flips the levels in their order, and gives the τ at which `until` turns true, if it does.
    std::optional<double> crossLevels(int lane) {
        const auto count = static_cast<int>(program_.levels.size());
        for (double from = 0;;) {
            int first = -1;
            double to = at(program_.reach, lane);
            for (int level = 0; level < count; ++level) {
                if (const std::optional<double> tau = crossingOf(level, lane, from, to)) {
                    first = level;
                    to = *tau;
                }
            }
            if (first < 0)
                return std::nullopt;
            const bool wasTrue = holds(model_.until, lane);
            const bool rises = (at(program_.sides + first, lane) *= -1) > 0;
            const double time = at(program_.time, lane) + to * at(program_.unit, lane);
            if (rises && time > 0 && ensemble_.reading == Reading::Crossings && first == count - 1)
                addRow(lane, time, to);
            if (!wasTrue && holds(model_.until, lane))
                return to;
            from = to;
        }
    }

    void readExponents(int lane) {
        Lane& own = lanes_[lane];
        const double time = at(program_.time, lane);
        const auto dueAt = [&](std::int64_t row) {
            return row >= ensemble_.history
                       ? own.duration
                       : own.skip + (own.duration - own.skip) * static_cast<double>(row) / ensemble_.history;
        };
        if (time < dueAt(own.nextRow)) {
            at(program_.stop, lane) = dueAt(own.nextRow);
            return;
        }
        if (own.nextRow++ == 0) {
            for (int vector = 0; vector < program_.tangents; ++vector)
                at(program_.growths + vector, lane) = 0;
            at(program_.limit, lane) = own.duration;
            return;
        }
        own.fate.cells.push_back(time);
        for (int vector = 0; vector < program_.tangents; ++vector)
            own.fate.cells.push_back(at(program_.growths + vector, lane) / (time - own.skip));
        std::sort(own.fate.cells.end() - program_.tangents, own.fate.cells.end(), std::greater());
        if (time >= own.duration)
            release(lane, std::move(own.fate));
    }

    void attend(int lane) {
        Lane& own = lanes_[lane];
        if (at(program_.attention, lane) == 2 ||
            static_cast<double>(own.fate.cells.size()) >
                limits::memberRows * static_cast<double>(1 + ensemble_.columns.size()) + 1e4)
            return release(lane, alone_.run(own.member, progress_));
        if (program_.tangents > 0)
            return readExponents(lane);
        for (int level = 0; level < std::ssize(program_.levels) && own.isFresh; ++level) {
            const double value = at(program_.levels[level].value, lane);
            at(program_.sides + level, lane) = value > 0 || (value == 0 && !model_.isStrict[level]) ? 1 : -1;
        }
        own.isFresh = false;
        const double start = at(program_.time, lane);
        const double unit = at(program_.unit, lane);
        const std::optional<double> goal = crossLevels(lane);
        const double end = goal ? start + *goal * unit : at(program_.end, lane);
        at(program_.stop, lane) = own.duration;
        while (ensemble_.reading == Reading::Periodic) {
            const double due = own.grid.at(own.nextRow);
            const double time = std::abs(due - own.duration) <= tolerance::closed * due ? own.duration : due;
            at(program_.stop, lane) = std::min(time, own.duration);
            if (time > end)
                break;
            addRow(lane, time, (time - start) / unit);
            ++own.nextRow;
        }
        if (!goal && end < own.duration)
            return;
        if (ensemble_.reading == Reading::End)
            addRow(lane, end, goal.value_or(at(program_.reach, lane)));
        if (goal && isAtOnce(end, own.duration)) // the whole engine warns of that
            return release(lane, alone_.run(own.member, progress_));
        own.fate.missesGoal = model_.hasUntil && !goal;
        release(lane, std::move(own.fate));
    }

    const LaneModel& model_;
    const LaneProgram& program_;
    const Ensemble& ensemble_;
    Dispatcher& dispatcher_;
    OneByOne& alone_;
    const Progress& progress_;
    Evaluator setup_;
    Evaluator cells_;
    int width_;
    hwy::AlignedFreeUniquePtr<double[]> memory_;
    LaneCode code_;
    std::vector<Lane> lanes_;
    std::vector<double> varied_;
    std::vector<double> constants_;
    int active_ = 0;
    bool hasFreed_ = true;
};

} // namespace

void runLanes(const LaneModel& model, const Ensemble& ensemble, Dispatcher& dispatcher, OneByOne& alone,
              const Progress& progress) {
    Block(model, ensemble, dispatcher, alone, progress).run();
}

} // namespace llab
