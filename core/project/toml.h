#pragma once

// toml++ is compiled into this library, because the shared one refuses bare Greek keys.
#define TOML_HEADER_ONLY 0
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#define TOML_ENABLE_FORMATTERS 0
// Some typos trip the parser's assertions before it reports them.
#define TOML_ASSERT(condition) static_cast<void>(0)
#ifdef NDEBUG
// With NDEBUG it would turn those assertions into assumptions for the optimiser.
#undef NDEBUG
#include <toml++/toml.h>
#define NDEBUG
#else
#include <toml++/toml.h>
#endif

#include "core/formula/diagnostic.h"

#include <vector>

namespace llab {

/// Throws a `Fault` that explains the syntax error.
toml::table parseToml(const QString& text);

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// Turns toml++'s lines and columns into places in the text, which must outlive it.
class TextIndex {
public:
    explicit TextIndex(const QString& text);

    qsizetype offset(toml::source_position position) const;
    Span spanOf(const toml::source_region& region) const {
        return {static_cast<int>(offset(region.begin)), static_cast<int>(offset(region.end))};
    }
    qsizetype startOfLine(qsizetype at) const;
    qsizetype endOfLine(qsizetype at) const;

private:
    const QString& text_;
    std::vector<qsizetype> lineStarts_;
    bool hasSurrogates_;
};

} // namespace llab
