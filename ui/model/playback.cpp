#include "ui/model/playback.h"

#include "core/formula/number.h"

#include <cmath>

namespace llab {

Playback::Playback(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (playing) {
        if ((time_ >= horizon_ && !isEndless_) || (isFinal_ && time_ >= known_))
            seek(0);
        clock_.start();
        timer_.start();
    } else {
        timer_.stop();
    }
    emit playingChanged(playing);
}

void Playback::seek(double time) {
    time_ = std::clamp(time, 0.0, isFinal_ ? std::min(known_, horizon_) : horizon_);
    emit timeChanged();
}

void Playback::step(int direction) {
    setPlaying(false);
    const double index = direction > 0 ? std::floor(time_ / sample_ + 1e-6) + 1 : std::ceil(time_ / sample_ - 1e-6) - 1;
    const double time = Grid(sample_).at(static_cast<std::int64_t>(index));
    extendFor(time);
    seek(time);
}

void Playback::setRun(double duration, double sample, double speed) {
    if (std::exchange(endsAtGoal_, false) && time_ >= horizon_)
        time_ = horizon_ = duration;
    horizon_ = duration == duration_ && time_ > duration ? horizon_ : duration;
    duration_ = duration;
    sample_ = sample;
    speed_ = speed;
    time_ = std::min(time_, horizon_);
    known_ = 0;
    isFinal_ = false;
    emit horizonChanged();
}

void Playback::setKnown(double time, bool isFinal) {
    known_ = time;
    isFinal_ = isFinal;
    if (isFinal && time_ > time)
        seek(time);
}

void Playback::endAt(double time) {
    endsAtGoal_ = true;
    if (time > 0 && std::exchange(horizon_, time) != time)
        emit horizonChanged();
}

void Playback::extendFor(double time) {
    if (!isEndless_ || time < horizon_ || isFinal_ || duration_ <= 0)
        return;
    horizon_ += duration_ * (std::floor((time - horizon_) / duration_) + 1);
    emit horizonChanged();
}

void Playback::tick() {
    const double seconds = std::min(static_cast<double>(clock_.nsecsElapsed()) / 1e9, 0.25); // no leap after a dialog
    clock_.start();
    extendFor(time_ + 0.3 * speed_ * rate_); // a little ahead, so that the run is there in time
    seek(std::min(time_ + seconds * speed_ * rate_, std::max(known_, time_)));
    if (duration_ > 0 && (time_ >= horizon_ || (isFinal_ && time_ >= known_)))
        setPlaying(false);
}

} // namespace llab
