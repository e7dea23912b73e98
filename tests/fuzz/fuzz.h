#pragma once

#include "core/formula/diagnostic.h"

#include <cstdint>

namespace llab::testing {

/// A `Fault` is the right answer to bad input; anything else is a finding.
inline void expectingOnlyFaults(const auto& work) {
    try {
        work();
    } catch (const Fault& fault) {
        if (fault.diagnostic().message.isEmpty())
            qFatal("A fault has no message.");
    }
}

/// The same for `work` on the bytes as text.
inline int withText(const std::uint8_t* bytes, std::size_t size, const auto& work) {
    expectingOnlyFaults(
        [&] { work(QString::fromUtf8(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size))); });
    return 0;
}

} // namespace llab::testing
