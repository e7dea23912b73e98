#include "core/run/trajectory.h"

#include "core/numerics/tolerances.h"
#include "core/run/run.h"

#include <algorithm>

namespace llab {

void Trajectory::append(std::shared_ptr<const Chunk> chunk) {
    if (chunk->conclusion)
        conclusion_ = chunk->conclusion;
    imbalance_ = chunk->imbalance;
    doubts_ = chunk->doubts;
    goals_.insert(goals_.end(), chunk->ends.begin(), chunk->ends.end());
    events_.insert(events_.end(), chunk->events.begin(), chunk->events.end());
    if (chunk->rowCount() == 0)
        return;
    const int first = rowCount();
    for (int i = 0; i < chunk->rowCount(); ++i)
        if (chunk->kinds[i] == RowKind::Sample)
            samples_.push_back(first + i);
    ends_.push_back(first + chunk->rowCount());
    chunks_.push_back(std::move(chunk));
}

Trajectory Trajectory::from(double time) const {
    Trajectory rest(experiment_);
    const int kept = rowAt(time);
    for (std::size_t c = 0; c < chunks_.size(); ++c)
        if (ends_[c] > kept)
            rest.append(chunks_[c]);
    rest.goals_ = goals_;
    rest.conclusion_ = conclusion_;
    rest.imbalance_ = imbalance_;
    rest.doubts_ = doubts_;
    return rest;
}

std::pair<const Chunk*, int> Trajectory::locate(int index) const {
    const auto c = std::ranges::upper_bound(ends_, index) - ends_.begin();
    return {chunks_[c].get(), index - (c > 0 ? ends_[c - 1] : 0)};
}

Row Trajectory::row(int index) const {
    const auto [chunk, within] = locate(index);
    return chunk->row(within);
}

RowKind Trajectory::kind(int index) const {
    const auto [chunk, within] = locate(index);
    return chunk->kinds[within];
}

void Trajectory::requireKnown(double time) const {
    if (time < startTime() || time > endTime() * (1 + tolerance::plain))
        throw Fault({},
                    Core::tr("The run is known only from t = %1 to t = %2.").arg(brief(startTime()), brief(endTime())));
}

int Trajectory::rowAt(double time) const {
    int low = 0;
    for (int high = rowCount(); high - low > 1;) {
        const int middle = low + (high - low) / 2;
        (row(middle)[0] <= time ? low : high) = middle;
    }
    return low;
}

std::vector<double> Trajectory::stateAt(double time) const {
    if (rowCount() == 0)
        return experiment_->firstRow;
    const int index = rowAt(time);
    const Row from = row(index);
    std::vector<double> state(from.begin(), from.end());
    if (index + 1 == rowCount() || time <= from[0])
        return state;

    const Row to = row(index + 1);
    const double h = to[0] - from[0];
    const double s = (time - from[0]) / h;
    const Layout& layout = experiment_->program->layout;
    const int n = layout.coordinates;
    state[0] = time;
    for (int record = 1; record < std::ssize(state); record += layout.size()) {
        for (int i = record; i < record + layout.sides(); ++i) {
            const double rise = to[i] - from[i];
            state[i] += s * rise;
            if (i < record + 2 * n) // Hermite's cubic, since the slopes of coordinates and rates are in the record too
                state[i] += s * (1 - s) * ((1 - s) * (h * from[i + n] - rise) - s * (h * to[i + n] - rise));
        }
        for (const int i : {record + layout.work(), record + layout.heat()})
            state[i] += s * (to[i] - from[i]);
    }
    return state;
}

std::vector<double> Trajectory::lastStateAt(double time) const {
    std::vector<double> state = stateAt(time);
    const int size = experiment_->program->layout.size();
    for (const auto& [member, end] : goals_)
        if (time > end && rowCount() > 0)
            std::ranges::copy(row(rowAt(end)).subspan(1 + member * size, size), state.begin() + 1 + member * size);
    return state;
}

std::pair<Row, Row> Trajectory::around(const Event& event) const {
    if (rowCount() == 0)
        return {experiment_->firstRow, experiment_->firstRow};
    const int after = rowAt(event.time);
    int before = after;
    while (before > 0 && row(before - 1)[0] >= event.time)
        --before;
    return {event.time > 0 ? row(before) : Row(experiment_->firstRow), row(after)};
}

std::shared_ptr<const Trajectory> computeRun(const std::shared_ptr<const Experiment>& experiment, double until) {
    constexpr double mostBytes = 8e8;
    const Fault tooLarge(
        experiment->project->run.sample.place,
        Core::tr("The run would take more than %1 MB to draw. Choose a longer sample or a shorter time.")
            .arg(mostBytes / 1e6));
    if (!experiment->project->run.until &&
        until / experiment->sample * experiment->rowSize() * sizeof(double) > mostBytes)
        throw Fault(tooLarge);
    auto trajectory = std::make_shared<Trajectory>(experiment);
    Run run(experiment, Run::Rows::SamplesAndJumps);
    while (!run.hasReached(until)) {
        trajectory->append(std::make_shared<const Chunk>(run.next(until)));
        if (static_cast<double>(trajectory->bytes()) > mostBytes)
            throw Fault(tooLarge);
    }
    if (const std::optional<Diagnostic> failure = run.failure())
        throw Fault(failure->place, failure->message);
    return trajectory;
}

} // namespace llab
