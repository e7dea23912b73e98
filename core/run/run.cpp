#include "core/run/run.h"

#include "core/run/doubts.h"
#include "core/run/outside.h"

#include <QScopeGuard>
#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// A sample that falls on the end of a step belongs to the next one, and so shows the state after any event there.
bool isBefore(double sample, double stepEnd) {
    return sample < stepEnd * (1 - 4 * epsilon);
}

void warnOfResults(const Project& project, const Results& results, std::vector<Diagnostic>& warnings) {
    for (std::size_t i = 0; i < project.results.size(); ++i)
        if (!std::isfinite(results.values[i]))
            warnings.push_back({Severity::Warning,
                                project.results[i].place,
                                {},
                                results.whyNone[static_cast<qsizetype>(i)].isEmpty()
                                    ? Core::tr("The result %1 has no finite value.").arg(project.results[i].name)
                                    : Core::tr("The result %1 has no value: %2.")
                                          .arg(project.results[i].name, results.whyNone[static_cast<qsizetype>(i)])});
    for (std::size_t i = 0; i < project.results.size(); ++i)
        if (const QString& caution = results.cautions[static_cast<qsizetype>(i)]; !caution.isEmpty())
            warnings.push_back({Severity::Warning, project.results[i].place, {}, caution.arg(project.results[i].name)});
    if (results.isRough)
        warnings.push_back({Severity::Warning,
                            project.results[0].place,
                            {},
                            Core::tr("A formula in the results changes too fast to be followed, so they are rough.")});
}

} // namespace

Run::Run(std::shared_ptr<const Experiment> experiment, Rows rows)
    : experiment_(std::move(experiment)), rows_(rows), grid_(experiment_->sample), row_(experiment_->rowSize()) {
    if (experiment_->project->scene.isDrawing)
        standing_.surprises.emplace(*experiment_->project);
    for (int index = 0; index < std::ssize(experiment_->members); ++index) {
        standing_.moving.push_back(index);
        motions_.push_back(experiment_->subject().motionOf(*experiment_, index));
        if (!experiment_->project->results.empty() && rows != Rows::Samples)
            standing_.tallies.emplace_back(
                *experiment_->results, experiment_->members, index, [own = experiment_, index](int reduction) {
                    return index == 0 ? outcomeOutsideRun(*own, reduction)
                                      : Tally::Outcome{NAN, Core::tr("it is not worked out for twins")};
                });
    }
}

Checkpoint Run::checkpoint() {
    std::vector<Checkpoint> ofMotions;
    ofMotions.reserve(motions_.size());
    for (const std::unique_ptr<Motion>& motion : motions_)
        ofMotions.push_back(motion->checkpoint());
    return [this, ofMotions = std::move(ofMotions), standing = standing_] {
        for (const Checkpoint& restore : ofMotions)
            restore();
        standing_ = standing;
    };
}

double Run::nextSampleTime() const {
    const double duration = experiment_->duration;
    if (rows_ == Rows::LastOnly)
        return duration;
    const double onGrid = grid_.at(standing_.nextIndex);
    return standing_.sampled && *standing_.sampled < duration && onGrid >= duration * (1 - tolerance::closed) ? duration
                                                                                                              : onGrid;
}

/// Valid until the next call.
Row Run::rowAt(double time, const Tally* reader) {
    const std::size_t size = experiment_->program->layout.size();
    row_[0] = time;
    for (std::size_t m = 0; m < motions_.size(); ++m) {
        const std::span<double> record = std::span(row_).subspan(1 + m * size, size);
        if (motions_[m]->hasEnded() && time > motions_[m]->stepEnd())
            std::ranges::fill(record, NAN);
        else if (reader == nullptr)
            motions_[m]->record(time, record);
        else if (const std::span<const int> wanted = reader->wantedOf(static_cast<int>(m)); !wanted.empty())
            motions_[m]->recordOnly(wanted, time, record);
    }
    return row_;
}

void Run::addRow(Chunk& chunk, Row row, RowKind kind) {
    chunk.kinds.push_back(kind);
    chunk.values.insert(chunk.values.end(), row.begin(), row.end());
}

void Run::addSample(Chunk& chunk, Row row) {
    addRow(chunk, row, RowKind::Sample);
    standing_.sampled = row[0];
    if (grid_.at(standing_.nextIndex) <= row[0] * (1 + tolerance::closed))
        ++standing_.nextIndex;
    if (row[0] >= experiment_->duration || standing_.moving.empty())
        conclude(chunk, row);
}

void Run::cover(double time) {
    for (Tally& tally : standing_.tallies)
        tally.cover(std::min(time, experiment_->duration), [&](double instant) { return rowAt(instant, &tally); });
}

void Run::conclude(Chunk& chunk, Row last) {
    if (std::exchange(standing_.isConcluded, true))
        return;
    const Project& project = *experiment_->project;
    Conclusion& conclusion = chunk.conclusion.emplace();
    for (Tally& tally : standing_.tallies) {
        tally.finish(last);
        conclusion.results.push_back(*tally.results());
    }
    if (!standing_.tallies.empty())
        warnOfResults(project, conclusion.results[0], conclusion.warnings);
    if (standing_.surprises)
        std::ranges::copy(standing_.surprises->warnings(), std::back_inserter(conclusion.warnings));
    std::ranges::copy(standing_.earlyEnds, std::back_inserter(conclusion.warnings));
    conclusion.missesGoal = project.run.until && !standing_.moving.empty();
    if (conclusion.missesGoal) {
        const QString message =
            motions_[standing_.moving[0]]->audit(last[0]).goalWasAlwaysTrue
                ? Core::tr(
                      "The condition of until (%2) is true from the start, and stays true. It ends the run only when "
                      "it turns from false to true, so the run goes on to its duration of %1.")
                : Core::tr(
                      "The run reaches its duration of %1 before until (%2) turns from false to true, so its results "
                      "are not the ones asked for. Check the condition, or choose a longer duration.");
        conclusion.warnings.push_back(
            {Severity::Warning,
             project.run.until.place,
             {},
             aboutMember(experiment_->members[standing_.moving[0]],
                         message.arg(brief(experiment_->duration), project.run.until.text.left(60)))});
    }
}

void Run::audit(Chunk& chunk) {
    const Project& project = *experiment_->project;
    for (std::size_t m = 0; m < motions_.size(); ++m) {
        const Setup& member = experiment_->members[m];
        const Audit found = motions_[m]->audit(std::min(chunk.reached, motions_[m]->stepEnd()));
        if (m == 0)
            chunk.imbalance = found.imbalance;
        std::ranges::copy(doubtsOf(project, member, found), std::back_inserter(chunk.doubts));
        if (project.run.until && motions_[m]->hasEnded() && isAtOnce(motions_[m]->stepEnd(), experiment_->duration))
            chunk.doubts.push_back(endsAtOnce(project, member));
    }
}

/// Its tally hears of the events, and the marks go no further.
void Run::advanceMotion(Chunk& chunk, int member) {
    Motion& motion = *motions_[member];
    const auto known = std::ssize(chunk.events);
    const auto dropMarks = qScopeGuard([&] {
        const auto marks =
            std::ranges::remove(chunk.events.begin() + known, chunk.events.end(), Event::Kind::Mark, &Event::kind);
        chunk.events.erase(marks.begin(), marks.end());
    });
    Tally* tally = standing_.tallies.empty() ? nullptr : &standing_.tallies[member];
    const bool notes = tally != nullptr && motion.endsInEvent() && tally->watches(motion.stepEnd()) &&
                       motion.stepEnd() <= experiment_->duration * (1 + 4 * epsilon);
    const Row before = notes ? rowAt(motion.stepEnd(), tally) : Row();
    motion.advance(chunk.events);
    if (notes)
        tally->note(std::span(chunk.events).subspan(known), before);
}

void Run::advance(Chunk& chunk, int member, double sampleTime) {
    Motion& motion = *motions_[member];
    const double time = motion.stepEnd();
    cover(time);
    const bool marksJump = rows_ == Rows::SamplesAndJumps && motion.endsInEvent() && time > 0;
    if (marksJump)
        addRow(chunk, rowAt(time), RowKind::BeforeJump);
    // If this step is the last, a sample at its very end is still good.
    const bool isLast = sampleTime <= time * (1 + 4 * epsilon) && sampleTime == experiment_->duration;
    watchDrawing(member, time);
    const Row lastRow = isLast ? rowAt(sampleTime) : Row();
    const std::vector<double> spare(lastRow.begin(), lastRow.end());
    const std::size_t known = chunk.events.size();
    try {
        advanceMotion(chunk, member);
        for (const Event& event : std::span(chunk.events).subspan(known))
            if (const Project& project = *experiment_->project;
                event.kind == Event::Kind::Trigger && project.triggers[event.source].endsRun)
                standing_.earlyEnds.push_back(
                    {Severity::Warning,
                     project.run.endsEarlyPlace,
                     {},
                     aboutMember(experiment_->members[member],
                                 Core::tr("The run ends at t = %1. %2")
                                     .arg(brief(time, 4), project.triggers[event.source].stopsWith))});
        if (motion.hasEnded())
            retire(chunk, member, time);
        else if (marksJump)
            addRow(chunk, rowAt(time), RowKind::AfterJump);
    } catch (const Fault& fault) {
        if (const std::vector<double>& before = standing_.beforeEvent;
            !isLast && !before.empty() && time <= before[0] * (1 + tolerance::closed))
            return endEarly(chunk, fault);
        standing_.failure = fault.diagnostic();
        standing_.isFailureDue = !isLast;
        if (isLast)
            addSample(chunk, spare);
    }
    for (Event& event : std::span(chunk.events).subspan(known)) {
        event.member = member;
        if (member == 0 && standing_.surprises)
            standing_.surprises->hear(event);
    }
}

/// An event that has no outcome leaves the answers up to it good.
void Run::endEarly(Chunk& chunk, const Fault& fault) {
    standing_.earlyEnds.emplace_back(fault.diagnostic()).severity = Severity::Warning;
    standing_.moving.clear();
    chunk.ends.emplace_back(0, standing_.beforeEvent[0]);
    addSample(chunk, standing_.beforeEvent);
}

/// At the end of a step, before any event there.
void Run::watchDrawing(int member, double time) {
    if (member != 0 || time == 0)
        return;
    if (standing_.surprises && standing_.surprises->watchesAngles())
        standing_.surprises->seeAngles(time, Row(experiment_->firstRow).subspan(1), rowAt(time).subspan(1));
    if (experiment_->project->run.endsEarly && motions_.size() == 1 && motions_[0]->endsInEvent()) {
        const Row row = rowAt(time);
        standing_.beforeEvent.assign(row.begin(), row.end());
    }
}

void Run::retire(Chunk& chunk, int member, double time) {
    std::erase(standing_.moving, member);
    chunk.ends.emplace_back(member, time);
    if (!standing_.tallies.empty())
        standing_.tallies[member].finish(rowAt(time));
    if (std::ranges::any_of(standing_.moving, [&](int other) { return motions_[other]->stepEnd() == time; }))
        return;
    if (standing_.sampled != time)
        addSample(chunk, rowAt(time));
    else if (standing_.moving.empty())
        conclude(chunk, rowAt(time));
}

Chunk Run::next(double until, QDeadlineTimer deadline) {
    Chunk chunk{.rowSize = experiment_->rowSize()};
    chunk.values.swap(room_);
    const int programSize = experiment_->program->tape.size() + chunk.rowSize;
    constexpr int sampleCost = 1;
    const int stepCost = 8 + 20 * static_cast<int>(standing_.tallies.size());
    for (int budget = std::min(8192, 1'000'000 / programSize); budget >= 0 && !hasReached(until);) {
        standing_.isFailureDue = standing_.failure.has_value();
        if (standing_.isFailureDue)
            break;
        const double sampleTime = nextSampleTime();
        const int earliest =
            std::ranges::min(standing_.moving, {}, [this](int member) { return motions_[member]->stepEnd(); });
        const double stepEnd = motions_[earliest]->stepEnd();
        const bool isSample = isBefore(sampleTime, stepEnd);
        chunk.reached = isSample ? sampleTime : stepEnd;
        if (isSample && sampleTime == experiment_->duration)
            cover(sampleTime);
        if (isSample)
            addSample(chunk, rowAt(sampleTime));
        else
            advance(chunk, earliest, sampleTime);
        budget -= isSample ? sampleCost * static_cast<int>(motions_.size()) : stepCost;
        if (!isSample && deadline.hasExpired())
            break;
    }
    audit(chunk);
    room_ = std::exchange(chunk.values, std::vector(chunk.values));
    room_.clear();
    return chunk;
}

std::optional<Conclusion> runToEnd(const std::shared_ptr<const Experiment>& experiment, const Progress& progress) {
    for (Run run(experiment, Run::Rows::LastOnly);;) {
        Chunk chunk = run.next(experiment->duration);
        if (chunk.conclusion) {
            chunk.conclusion->doubts = std::move(chunk.doubts);
            return std::move(chunk.conclusion);
        }
        if (const std::optional<Diagnostic> failure = run.failure())
            throw Fault(failure->place, failure->message);
        if (!progress(chunk.reached / experiment->duration))
            return std::nullopt;
    }
}

} // namespace llab
