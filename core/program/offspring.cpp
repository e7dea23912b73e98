#include "core/program/program.h"

namespace llab {

std::shared_ptr<const Program> Offspring::of(const std::vector<int>& signature,
                                             const std::function<std::shared_ptr<const Program>()>& compile) {
    constexpr std::int64_t mostSlots = 400'000; // about 100 MB
    const std::scoped_lock lock(mutex_);
    if (const auto found = known_.find(signature); found != known_.end())
        return found->second;
    std::int64_t kept = 0;
    for (const auto& [key, program] : known_) // a plan takes about half as much as its program
        kept += program->tape.size() * (2 + program->plans->count()) / 2;
    if (kept > mostSlots)
        known_.clear();
    std::shared_ptr<const Program> program = compile();
    return known_[signature] = std::move(program);
}

} // namespace llab
