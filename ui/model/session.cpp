#include "ui/model/session.h"
#include "core/editing/mistakes.h"
#include "core/editing/outline.h"

namespace llab {
namespace {
constexpr int publishInterval = 40; // ms, after which a slider shows as much of its run as there is

bool isBlankProject(const QString& text) {
    try {
        return isBlank(outlineOf(text));
    } catch (const Fault&) {
        return false;
    }
}

} // namespace

Session::Session(QObject* parent) : QObject(parent) {
    publishTimer_.setSingleShot(true);
    connect(&publishTimer_, &QTimer::timeout, this, &Session::publish);
    afterCurves_.setSingleShot(true);
    connect(&afterCurves_, &QTimer::timeout, this, &Session::curvesShown);
    // Queued, or the timer would come before the painting. And without a GPU, a picture would take the processor
    // from a run under way.
    const auto awaitCurves = [this] {
        constexpr int patience = 50; // ms
        if (!isComputing() || !afterCurves_.isActive())
            afterCurves_.start(isComputing() ? patience : 0);
    };
    connect(this, &Session::rowsAdded, this, awaitCurves, Qt::QueuedConnection);
    connect(&document_, &Document::replaced, this, [this] {
        awaitsFirstRun_ = true;
        isEditable_ = false;
        answeredText_.clear();
        playback_.setPlaying(false);
        playback_.seek(0);
        emit statusChanged();
    });
    connect(&document_, &Document::textChanged, this, [this] { thread_.load(document_.text(), document_.rows()); });
    connect(&playback_, &Playback::horizonChanged, this, &Session::requestRows);
    connect(&playback_, &Playback::timeChanged, this, &Session::requestRows);

    connect(&thread_, &SimulationThread::started, this, &Session::begin);
    connect(&thread_, &SimulationThread::restarted, this, [this] { beginTrajectory(incoming_->sharedExperiment()); });
    connect(&thread_, &SimulationThread::produced, this, &Session::receive);
    connect(&thread_, &SimulationThread::refused, this, [this](const Diagnostic& diagnostic, const QString& text) {
        refusal_ = diagnostic;
        isBlank_ = isBlankProject(text);
        mistakes_ = mistakesIn(text);
        std::erase_if(mistakes_, [&](const Diagnostic& other) { return other.place.key == diagnostic.place.key; });
        playback_.setPlaying(playback_.isPlaying() && !isUnbuilt());
        answeredText_ = text;
        emit statusChanged();
    });
    connect(&thread_, &SimulationThread::failed, this, [this](const Diagnostic& diagnostic) {
        failure_ = diagnostic;
        publish();
    });
}

bool Session::isSettled() const {
    return answeredText_ == document_.text() && incoming_ == run_ && !isComputing() && !isRewinding_ &&
           !publishTimer_.isActive();
}

std::vector<Diagnostic> Session::problems() const {
    if (refusal_)
        return isBlank_ ? std::vector<Diagnostic>() : std::vector{*refusal_};
    std::vector<Diagnostic> problems = run_ ? run_->experiment().warnings : std::vector<Diagnostic>();
    if (run_ && run_->conclusion())
        std::ranges::copy(run_->conclusion()->warnings, std::back_inserter(problems));
    if (run_)
        std::ranges::copy(run_->doubts(), std::back_inserter(problems));
    if (run_ && !run_->conclusion() && isWaitingForRoom() && !run_->experiment().project->results.empty())
        problems.push_back(
            {Severity::Warning,
             run_->experiment().project->run.duration.place,
             {},
             tr("The run has more rows than can be kept at once, so the results come only when it has been played to "
                "its end. Choose a shorter duration, or a longer time between samples.")});
    if (failure_)
        problems.insert(problems.begin(), *failure_);
    return problems;
}

std::vector<Diagnostic> Session::allCurrentProblems() const {
    std::vector<Diagnostic> all = currentProblems();
    if (refusal_ && !all.empty())
        all.insert(all.end(), mistakes_.begin(), mistakes_.end());
    return all;
}

void Session::setShowsGhost(bool shows) {
    showsGhost_ = shows;
    if (run_) {
        emit runChanged(false);
        emit rowsAdded();
    }
}

void Session::stop() {
    isStopped_ = isComputing();
    requestRows();
    publish();
}

void Session::begin(const std::shared_ptr<const Experiment>& experiment, const QString& text) {
    const Document::Gesture gesture = document_.lastGesture();
    const bool continuesGesture = gesture != Document::Gesture::None && gesture == ghostGesture_;
    if (awaitsFirstRun_) {
        ghost_.reset();
    } else if (run_ && !continuesGesture &&
               (run_->experiment().members != experiment->members ||
                run_->experiment().program != experiment->program)) {
        dropLater(std::exchange(ghost_, run_->bytes() <= budget_ / 4 || showsGhost_ ? run_ : nullptr));
        ghostGesture_ = gesture;
    }
    answeredText_ = incomingText_ = text;
    refusal_.reset();
    incoming_.reset();
    if (awaitsFirstRun_) {
        isFirstRun_ = true;
        awaitsFirstRun_ = text != document_.text(); // it may be a late answer for the document before
        playback_.setPlaying(false);
        playback_.seek(0);
    }
    playback_.setRun(experiment->duration, experiment->sample, experiment->speed);
    beginTrajectory(experiment);
}

void Session::beginTrajectory(const std::shared_ptr<const Experiment>& experiment) {
    incoming_ = std::make_shared<Trajectory>(experiment);
    failure_.reset();
    isStopped_ = isRewinding_ = false;
    reached_ = 0;
    sinceBegun_.start();
    if (!publishTimer_.isActive())
        publishTimer_.start(publishInterval);
    requestRows();
}

void Session::receive(const std::shared_ptr<const Chunk>& chunk) {
    incoming_->append(chunk);
    reached_ = chunk->reached;
    requestRows();
    // At its present pace it would not be done in time anyway.
    const bool isLong =
        incoming_ != run_ && incoming_->endTime() > 0 &&
        static_cast<double>(sinceBegun_.nsecsElapsed()) / 1e6 * playback_.horizon() > publishInterval * reached_;
    if (reached_ >= playback_.horizon() || incoming_->hasEnded() || isLong)
        return publish();
    if (!publishTimer_.isActive())
        publishTimer_.start(publishInterval);
    if (incoming_ == run_)
        emit rowsComing();
}

/// To free a large experiment takes some milliseconds, which the new curves should not wait for.
void Session::dropLater(std::shared_ptr<const Trajectory> run) {
    constexpr int delay = 60; // ms
    if (run && run->bytes() <= budget_ / 8)
        QTimer::singleShot(delay, this, [run = std::move(run)] {});
}

void Session::requestRows() {
    if (!incoming_ || isRewinding_)
        return;
    const double time = playback_.time();
    if (time < incoming_->startTime()) {
        isRewinding_ = true;
        thread_.rerunFrom(time);
        return;
    }
    if (isWaitingForRoom() && time > (incoming_->startTime() + incoming_->endTime()) / 2) {
        incoming_ = std::make_shared<Trajectory>(incoming_->from(time));
        publishTimer_.start(0);
    }
    thread_.runUntil(isStopped_ || isWaitingForRoom() ? 0 : playback_.horizon());
}

void Session::publish() {
    publishTimer_.stop();
    if (!incoming_)
        return;
    const bool isNewRun = run_ != incoming_;
    if (isNewRun)
        dropLater(std::exchange(run_, incoming_));
    const bool isNewDocument = std::exchange(isFirstRun_, false);
    isEditable_ = !awaitsFirstRun_;
    runText_ = incomingText_;
    if (isNewRun)
        emit runChanged(isNewDocument);
    if (run_->hasEnded())
        playback_.endAt(run_->endTime());
    playback_.setKnown(run_->endTime(), failure_ || isStopped_ || run_->hasEnded());
    emit rowsAdded();
    emit statusChanged();
    if (isNewDocument && !run_->experiment().project->scene.isDrawing)
        playback_.setPlaying(true);
}

} // namespace llab
