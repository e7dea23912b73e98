#include "core/run/run.h"

#include "core/run/racing.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// A sample that falls on the end of a step belongs to the next one, and so shows the state after any event there.
bool isBefore(double sample, double stepEnd) {
    return sample < stepEnd * (1 - 4 * epsilon);
}

} // namespace

Run::Run(std::shared_ptr<const Experiment> experiment, Rows rows)
    : experiment_(std::move(experiment)), rows_(rows), grid_(experiment_->sample) {
    std::vector<Diagnostic> alreadyKnown;
    for (const Setup& member : experiment_->members) {
        const int index = moving_.emplace_back(static_cast<int>(motions_.size()));
        motions_.push_back(experiment_->race
                               ? makeLaneMotion(*experiment_->race, index)
                               : makeMotion(*experiment_->program, *experiment_->project, member, alreadyKnown));
    }
}

double Run::nextSampleTime() const {
    const double duration = experiment_->duration;
    const double onGrid = grid_.at(nextIndex_);
    return sampled_ && *sampled_ < duration && onGrid >= duration * (1 - 1e-12) ? duration : onGrid;
}

void Run::addRow(Chunk& chunk, double time, RowKind kind) {
    const std::size_t recordSize = experiment_->program->layout.size();
    chunk.kinds.push_back(kind);
    chunk.values.push_back(time);
    for (const auto& motion : motions_) {
        chunk.values.resize(chunk.values.size() + recordSize, NAN);
        if (!motion->hasEnded() || time <= motion->stepEnd())
            motion->record(time, std::span(chunk.values).last(recordSize));
    }
}

void Run::addSample(Chunk& chunk, double time) {
    addRow(chunk, time, RowKind::Sample);
    sampled_ = time;
    if (grid_.at(nextIndex_) <= time * (1 + 1e-12))
        ++nextIndex_;
}

void Run::advance(Chunk& chunk, int member, double sampleTime) {
    Motion& motion = *motions_[member];
    const double time = motion.stepEnd();
    const bool marksJump = rows_ == Rows::SamplesAndJumps && motion.endsInEvent() && time > 0;
    if (marksJump)
        addRow(chunk, time, RowKind::BeforeJump);
    // If this step is the last, a sample at its very end is still good.
    Chunk spare;
    if (sampleTime <= time * (1 + 4 * epsilon) && sampleTime == experiment_->duration)
        addRow(spare, sampleTime, RowKind::Sample);
    const std::size_t known = chunk.events.size();
    try {
        motion.advance(chunk.events);
        if (motion.hasEnded())
            retire(chunk, member, time);
        else if (marksJump)
            addRow(chunk, time, RowKind::AfterJump);
    } catch (const Fault& fault) {
        failure_ = fault.diagnostic();
        isFailureDue_ = spare.kinds.empty();
        chunk.values.insert(chunk.values.end(), spare.values.begin(), spare.values.end());
        chunk.kinds.insert(chunk.kinds.end(), spare.kinds.begin(), spare.kinds.end());
        sampled_ = isFailureDue_ ? sampled_ : sampleTime;
    }
    for (Event& event : std::span(chunk.events).subspan(known))
        event.member = member;
}

void Run::retire(Chunk& chunk, int member, double time) {
    std::erase(moving_, member);
    chunk.ends.emplace_back(member, time);
    if (sampled_ != time &&
        std::ranges::none_of(moving_, [&](int other) { return motions_[other]->stepEnd() == time; }))
        addSample(chunk, time);
}

Chunk Run::next(double until) {
    Chunk chunk{.rowSize = experiment_->rowSize()};
    const int programSize = experiment_->program->tape.size() + chunk.rowSize;
    constexpr int sampleCost = 1;
    constexpr int stepCost = 8;
    for (int budget = std::min(8192, 1'000'000 / programSize); budget >= 0 && !hasReached(until);) {
        isFailureDue_ = failure_.has_value();
        if (isFailureDue_)
            break;
        const double sampleTime = nextSampleTime();
        const int earliest = std::ranges::min(moving_, {}, [this](int member) { return motions_[member]->stepEnd(); });
        const double stepEnd = motions_[earliest]->stepEnd();
        const bool isSample = isBefore(sampleTime, stepEnd);
        chunk.reached = isSample ? sampleTime : stepEnd;
        if (isSample)
            addSample(chunk, sampleTime);
        else
            advance(chunk, earliest, sampleTime);
        budget -= isSample ? sampleCost * static_cast<int>(motions_.size()) : stepCost;
    }
    return chunk;
}

} // namespace llab
