#pragma once

#include <QString>

#include <array>
#include <optional>

namespace llab {

/// The powers of the kilogram, metre, second and ampere in a unit.
struct Dimension {
    std::array<double, 4> powers{};

    Dimension operator*(const Dimension& other) const;
    Dimension operator/(const Dimension& other) const { return *this * other.to(-1); }
    Dimension to(double power) const;
    bool isLike(const Dimension& other) const;
    /// As `kg m²/s²`, or a derived unit's symbol; empty for a pure number.
    QString text() const;
};

constexpr Dimension metre{{0, 1, 0, 0}};
constexpr Dimension second{{0, 0, 1, 0}};
constexpr Dimension kilogram{{1, 0, 0, 0}};
constexpr Dimension joule{{1, 2, -2, 0}};

struct UnitMeaning {
    Dimension dimension;
    QString scaled; ///< the first of its symbols that is a multiple of an SI unit, such as cm or deg
};

/// Nothing for an empty label, or one that is not made of known symbols.
std::optional<UnitMeaning> meaningOf(const QString& unit);

} // namespace llab
