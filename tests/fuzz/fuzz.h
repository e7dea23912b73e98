#pragma once

#include "core/formula/diagnostic.h"

#include <cstdint>

namespace llab::testing {

/// Gives `work` the bytes as text. A `Fault` is the right answer to bad input; anything else is a finding.
inline int withText(const std::uint8_t* bytes, std::size_t size, const auto& work) {
    try {
        work(QString::fromUtf8(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size)));
    } catch (const Fault& fault) {
        if (fault.diagnostic().message.isEmpty())
            qFatal("A fault has no message.");
    }
    return 0;
}

} // namespace llab::testing
