#include "core/run/simulation_thread.h"

#include "core/project/reader.h"

namespace llab {

SimulationThread::SimulationThread(QObject* parent) : QObject(parent), thread_([this] { work(); }) {}

SimulationThread::~SimulationThread() {
    {
        const std::scoped_lock lock(mutex_);
        isEnding_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void SimulationThread::load(const QString& text, const RowStore& rows) {
    const std::scoped_lock lock(mutex_);
    text_ = text;
    rows_ = rows;
    wake_.notify_one();
}

void SimulationThread::rerunFrom(double from) {
    const std::scoped_lock lock(mutex_);
    rerunFrom_ = from;
    wake_.notify_one();
}

void SimulationThread::runUntil(double time) {
    const std::scoped_lock lock(mutex_);
    if (announced_ == begun_) // otherwise it is meant for a run that is already replaced
        until_ = time;
    wake_.notify_one();
}

bool SimulationThread::hasWork() const {
    constexpr std::size_t mostWaiting = 16;
    return text_ || rerunFrom_ || (run_ && until_ >= 0 && !run_->hasReached(until_) && outbox_.size() < mostWaiting);
}

void SimulationThread::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return isEnding_ || hasWork(); });
        if (isEnding_)
            return;
        const std::optional<QString> text = std::exchange(text_, std::nullopt);
        const std::optional<double> from = std::exchange(rerunFrom_, std::nullopt);
        const double until = until_;
        const RowStore rows = rows_;
        lock.unlock();
        try {
            if (from && experiment_) {
                if (!run_)
                    run_ = std::make_unique<Replay>(experiment_);
                run_->goBackTo(*from);
                announce([this] { emit restarted(); });
            }
            if (!text && !from)
                produce(until);
        } catch (const std::exception& error) {
            run_.reset();
            post([this, diagnostic = diagnosticOf(error)] { emit failed(diagnostic); });
        }
        if (text)
            build(*text, rows);
        lock.lock();
    }
}

void SimulationThread::build(const QString& text, const RowStore& rows) {
    try {
        experiment_ = buildExperiment(readProject(text, rows), {}, experiment_.get());
        retired_ = std::exchange(run_, nullptr);
        run_ = std::make_unique<Replay>(experiment_);
        announce([this, experiment = experiment_, text] { emit started(experiment, text); });
    } catch (const std::exception& error) {
        post([this, diagnostic = diagnosticOf(error), text] { emit refused(diagnostic, text); });
    }
}

void SimulationThread::announce(Message message) {
    {
        const std::scoped_lock lock(mutex_);
        until_ = -1;
        ++begun_;
    }
    post([this, message = std::move(message)] {
        {
            const std::scoped_lock lock(mutex_);
            ++announced_;
        }
        message();
    });
}

void SimulationThread::produce(double until) {
    if (!run_)
        return;
    post([this, shared = std::make_shared<const Chunk>(run_->next(until))] { emit produced(shared); });
    if (const auto failure = run_->failure())
        post([this, diagnostic = *failure] { emit failed(diagnostic); });
    if (run_->hasReached(until))
        retired_.reset();
}

void SimulationThread::post(Message message) {
    const std::scoped_lock lock(mutex_);
    if (outbox_.empty())
        QMetaObject::invokeMethod(this, &SimulationThread::deliver, Qt::QueuedConnection);
    outbox_.push_back(std::move(message));
}

void SimulationThread::deliver() {
    std::deque<Message> messages;
    {
        const std::scoped_lock lock(mutex_);
        messages.swap(outbox_);
        wake_.notify_one();
    }
    for (const Message& message : messages)
        message();
}

} // namespace llab
