#pragma once

#include "core/run/replay.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace llab {

/// Builds experiments from text and runs them, off the thread that owns it. Signals arrive on the owner's thread,
/// in order, and none comes from a run that a later one has replaced.
class SimulationThread : public QObject {
    Q_OBJECT

public:
    explicit SimulationThread(QObject* parent = nullptr);
    ~SimulationThread() override;

    /// Answers with `started` or `refused`. After a refusal, the run before goes on.
    void load(const QString& text, const RowStore& rows);
    /// Goes back in the same run, and hands over the chunks from `from` on again.
    void rerunFrom(double from);
    /// How far to run. Nothing is computed for a new run until this is called.
    void runUntil(double time);

signals:
    void started(std::shared_ptr<const llab::Experiment> experiment, const QString& text);
    void refused(const llab::Diagnostic& diagnostic, const QString& text);
    void restarted();
    void produced(std::shared_ptr<const llab::Chunk> chunk);
    void failed(const llab::Diagnostic& diagnostic);

private:
    using Message = std::function<void()>;

    void work();
    bool hasWork() const;
    void build(const QString& text, const RowStore& rows);
    void announce(Message message);
    void produce(double until);
    void post(Message message);
    void deliver();

    std::mutex mutex_;
    std::condition_variable wake_;
    bool isEnding_ = false;
    std::optional<QString> text_;
    RowStore rows_;
    std::optional<double> rerunFrom_;
    double until_ = -1;
    std::deque<Message> outbox_;
    int begun_ = 0;     ///< runs begun
    int announced_ = 0; ///< of those, how many the owner has heard of

    // The worker alone touches these.
    std::shared_ptr<const Experiment> experiment_;
    std::unique_ptr<Replay> run_;
    std::unique_ptr<Replay> retired_; ///< freeing it takes milliseconds, so that waits until the new run is there

    std::thread thread_; // last, since it uses the rest. Apple's library has no jthread.
};

} // namespace llab
