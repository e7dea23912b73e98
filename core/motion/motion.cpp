#include "core/motion/motion.h"
#include "core/motion/event_loop.h"

namespace llab {
namespace {

/// Owns an event loop and its workspace. A checkpoint copies only the loop, which is small.
class SystemMotion : public Motion {
public:
    SystemMotion(const Program& program, const Blueprint& blueprint, const Setup& setup,
                 std::vector<Diagnostic>& warnings)
        : work_(program, blueprint, setup), loop_(std::make_unique<EventLoop>(work_, warnings)) {}

    double stepEnd() const override { return loop_->stepEnd(); }
    bool endsInEvent() const override { return loop_->endsInEvent(); }
    bool hasEnded() const override { return loop_->hasEnded(); }
    void advance(std::vector<Event>& events) override { loop_->advance(events); }
    Audit audit(double time) override { return loop_->audit(time); }

    void record(double time, std::span<double> values) override {
        std::ranges::copy(loop_->sample(time).values, values.begin());
    }

    void recordOnly(std::span<const int> wanted, double time, std::span<double> values) override {
        if (!loop_->readPolynomials(wanted, time, values))
            record(time, values);
    }

    Checkpoint checkpoint() override {
        return [this, loop = std::make_shared<const EventLoop>(*loop_), carried = Carried(work_)] {
            loop_ = std::make_unique<EventLoop>(*loop);
            static_cast<Carried&>(work_) = carried;
        };
    }

private:
    Workspace work_;
    std::unique_ptr<EventLoop> loop_;
};

} // namespace

std::unique_ptr<Motion> makeMotion(const Program& program, const Blueprint& blueprint, const Setup& setup,
                                   std::vector<Diagnostic>& warnings) {
    return std::make_unique<SystemMotion>(program, blueprint, setup, warnings);
}

} // namespace llab
