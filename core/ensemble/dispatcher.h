#pragma once

#include "core/ensemble/ensemble.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace llab {

/// Hands members out to threads, and their fates on in order. Only `window` are under way at once, so memory is flat.
class Dispatcher {
public:
    using Taker = std::function<void(std::int64_t, const Fate&)>;

    Dispatcher(std::int64_t count, std::int64_t window, const Taker& take)
        : count_(count), waiting_(std::min(count, window)), take_(take) {}

    /// Nothing once all are out; and nothing while the window is full, unless the caller has no work and so `mayWait`.
    /// It goes on asking `progress` while it waits, since that may be the only way for a cancel to reach the others.
    std::optional<std::int64_t> next(bool mayWait, const Progress& progress) {
        std::unique_lock lock(mutex_);
        const auto isOver = [this] { return isCancelled_ || next_ == count_; };
        const auto hasRoom = [this] { return next_ - delivered_ < std::ssize(waiting_); };
        while (mayWait && !room_.wait_for(lock, std::chrono::milliseconds(20), [&] { return isOver() || hasRoom(); })) {
            lock.unlock();
            progress(0);
            lock.lock();
        }
        return isOver() || !hasRoom() ? std::nullopt : std::optional(next_++);
    }

    void finish(std::int64_t member, Fate fate) {
        const std::scoped_lock lock(mutex_);
        waiting_[member % waiting_.size()] = std::move(fate);
        for (; !isCancelled_ && waiting_[delivered_ % waiting_.size()]; ++delivered_)
            take_(delivered_, *std::exchange(waiting_[delivered_ % waiting_.size()], std::nullopt));
        room_.notify_all();
    }

    void cancel() {
        const std::scoped_lock lock(mutex_);
        isCancelled_ = true;
        room_.notify_all();
    }

    bool isCancelled() const { return isCancelled_; }
    std::int64_t delivered() const { return delivered_; }

private:
    const std::int64_t count_;
    std::vector<std::optional<Fate>> waiting_;
    const Taker& take_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::int64_t next_ = 0;
    std::atomic<std::int64_t> delivered_ = 0;
    std::atomic<bool> isCancelled_ = false;
};

} // namespace llab
