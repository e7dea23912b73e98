#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace llab {

/// A cursor that moves over a run. It never changes the run.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    double time() const { return time_; }
    /// The end of the time slider: the duration, or further if the run has been played on.
    double horizon() const { return horizon_; }
    bool isPlaying() const { return timer_.isActive(); }

    void setPlaying(bool playing);
    void seek(double time);
    /// Pauses, and goes to the next or previous sample.
    void step(int direction);
    /// Times the speed that the file gives.
    void setRate(double rate) { rate_ = rate; }
    /// Whether to go on past the duration.
    void setEndless(bool endless) { isEndless_ = endless; }

    void setRun(double duration, double sample, double speed);
    /// Playing waits at `time` for more of the run, or stops there if that is all there will be.
    void setKnown(double time, bool isFinal);
    /// The run has reached its goal at `time`. A cursor that waits there stays at the end of the next run too.
    void endAt(double time);

signals:
    void timeChanged();
    void horizonChanged();
    void playingChanged(bool playing);

private:
    void tick();
    void extendFor(double time);

    QTimer timer_;
    QElapsedTimer clock_;
    double time_ = 0;
    double duration_ = 0;
    double horizon_ = 0;
    double sample_ = 1;
    double speed_ = 1;
    double rate_ = 1;
    double known_ = 0;
    bool isFinal_ = false;
    bool endsAtGoal_ = false;
    bool isEndless_ = false;
};

} // namespace llab
