#pragma once

#include <cstdint>
#include <map>
#include <mutex>

namespace llab {

/// The machine code that one program has had made, so that its next run need not wait. Any thread may ask.
/// A `Code` may be empty, and a copy of it has working memory of its own.
template <typename Code>
class KnownCodes {
public:
    Code known(std::int64_t key) {
        const std::scoped_lock lock(mutex_);
        return known_[key];
    }

    Code compile(std::int64_t key, const auto& make) {
        const std::scoped_lock lock(mutex_);
        Code& code = known_[key];
        return code ? code : code = make();
    }

private:
    std::mutex mutex_;
    std::map<std::int64_t, Code> known_;
};

/// Has no code for a piece of work, until that has been interpreted often enough to be worth compiling.
template <typename Code>
class WarmCode {
public:
    explicit WarmCode(KnownCodes<Code>& codes) : codes_(&codes) {}

    /// Null while it is to be interpreted. `key` tells apart the variants that `make` can give.
    const Code* use(std::int64_t key, const auto& make) {
        constexpr int usesBeforeAsking = 10;     // most groups of a crowd have fewer
        constexpr int usesBeforeCompiling = 300; // they take about as long as that does
        if (++uses_ == usesBeforeAsking || (uses_ == usesBeforeCompiling && !code_)) {
            code_ = uses_ == usesBeforeAsking ? codes_->known(key) : codes_->compile(key, make);
            key_ = key;
        }
        return code_ && key_ == key ? &code_ : nullptr;
    }

private:
    KnownCodes<Code>* codes_;
    std::int64_t uses_ = 0;
    Code code_;
    std::int64_t key_ = 0;
};

} // namespace llab
