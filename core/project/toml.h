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

#include <QString>

namespace llab {

/// Throws a `Fault` that explains the syntax error.
toml::table parseToml(const QString& text);

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace llab
