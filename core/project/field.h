#pragma once

#include "core/formula/parser.h"
#include "core/project/schema.h"
#include "core/project/toml.h"

namespace llab {

/// A value in the TOML tree with its place. Each accessor throws a `Fault` if the value is of another type,
/// and gives an empty result if the file left the value out.
class Field {
public:
    Field(const toml::node* node, Place place, QString key = {})
        : node_(node), place_(std::move(place)), key_(std::move(key)) {}

    explicit operator bool() const { return node_ != nullptr; }
    const Place& place() const { return place_; }
    const QString& key() const { return key_; }
    bool isTable() const { return node_ != nullptr && node_->is_table(); }
    bool isList() const { return node_ != nullptr && node_->is_array(); }
    bool isText() const { return node_ != nullptr && node_->is_string(); }

    /// This table, checked to hold only the keys of `section`, whose defaults then apply.
    Field as(Section section) const { return as(section, keysOf(section)); }
    Field as(Section section, const QStringList& keys) const;
    Field operator[](const QString& key) const;
    /// As `[]`, but the key must be there.
    Field required(const QString& key) const;

    /// The entries of a table, in the file's order.
    std::vector<Field> entries() const;
    std::vector<Field> items() const;
    QString text() const;
    bool flag(bool fallback = false) const;
    Formula formula() const { return parsed(Grammar::Formula); }
    Formula parsed(Grammar grammar) const;
    /// A list of two or three formulas, or one formula that is a vector.
    PointFormula point() const;
    /// The formulas of a list, which may also be typed as one text in square brackets; or a lone formula.
    std::vector<Formula> formulas() const;
    /// Its key, which may have brackets.
    Named named() const { return namedBy(key_, place_); }
    static Named namedBy(const QString& key, const Place& place);
    PointFormula pair() const;
    /// A table of formulas, each for a name that may have a prime.
    std::vector<Assignment> sets() const;

private:
    Field child(const toml::node* node, const QString& key, const QString& path) const;
    const toml::table& table() const;

    const toml::node* node_;
    Place place_;
    QString key_;
    std::optional<Section> section_;
    const char* fallback_ = nullptr;
};

} // namespace llab
