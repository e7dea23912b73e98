#include "core/project/field.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

void checkCount(std::size_t count, const Place& place) {
    if (count > limits::entries)
        throw Fault(place, Core::tr("There are %1 entries here, and the limit is %2.").arg(count).arg(limits::entries));
}

QString unknownKeyMessage(const QString& key, const QStringList& known, Section section) {
    if (const QString nearest = nearestWord(key, known); !nearest.isEmpty())
        return Core::tr("The key “%1” is not known. Did you mean “%2”?").arg(key, nearest);
    if (section != Section::File && keysOf(Section::File).contains(key))
        return Core::tr("The key “%1” belongs at the top of the file, above the first [heading].").arg(key);
    return Core::tr("The key “%1” is not known. The keys here are: %2.").arg(key.left(60), known.join(", "));
}

} // namespace

Field Field::child(const toml::node* node, const QString& key, const QString& path) const {
    const int line = node != nullptr ? static_cast<int>(node->source().begin.line) : 0;
    return {node, {path, line > 0 ? line : place_.line}, key};
}

const toml::table& Field::table() const {
    if (!isTable())
        throw Fault(place_, Core::tr("A table is expected here, written under a [heading] or as { key = value }."));
    return *node_->as_table();
}

Field Field::as(Section section, const QStringList& keys) const {
    for (const Field& entry : entries())
        if (!keys.contains(entry.key()))
            throw Fault(entry.place(), unknownKeyMessage(entry.key(), keys, section));
    Field checked = *this;
    checked.section_ = section;
    return checked;
}

Field Field::operator[](const QString& key) const {
    Field field = child(node_ != nullptr ? table().get(key.toStdString()) : nullptr, key,
                        place_.key.isEmpty() ? key : place_.key + '.' + key);
    if (section_)
        field.fallback_ = keyInfo(*section_, key).fallback;
    return field;
}

Field Field::required(const QString& key) const {
    Field field = (*this)[key];
    if (!field)
        throw Fault(place_, Core::tr("The key “%1” is missing.").arg(key));
    return field;
}

std::vector<Field> Field::entries() const {
    if (node_ == nullptr)
        return {};
    checkCount(table().size(), place_);
    std::vector<std::pair<toml::source_position, QString>> keys;
    for (const auto& [key, node] : table())
        keys.emplace_back(key.source().begin, fromUtf8(key.str()));
    std::ranges::sort(keys, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Field> fields;
    fields.reserve(keys.size());
    for (const auto& key : keys)
        fields.push_back(Field(node_, place_)[key.second]);
    return fields;
}

std::vector<Field> Field::items() const {
    if (node_ == nullptr)
        return {};
    if (!isList())
        throw Fault(place_, isTable() ? Core::tr("Each of these needs a heading in double brackets: [[%1]].").arg(key_)
                                      : Core::tr("A list in square brackets is expected here."));
    checkCount(node_->as_array()->size(), place_);
    std::vector<Field> fields;
    for (const toml::node& item : *node_->as_array())
        fields.push_back(child(&item, key_, place_.key + '[' + QString::number(fields.size() + 1) + ']'));
    return fields;
}

QString Field::text() const {
    if (node_ != nullptr && !isText())
        throw Fault(place_, Core::tr("Text in quotation marks is expected here."));
    return isText() ? QString::fromStdString(node_->as_string()->get()) : QString();
}

bool Field::flag(bool fallback) const {
    if (node_ != nullptr && !node_->is_boolean())
        throw Fault(place_, Core::tr("Either true or false is expected here, without quotation marks."));
    return node_ != nullptr ? node_->as_boolean()->get() : fallback;
}

Formula Field::parsed(Grammar grammar) const {
    if (node_ == nullptr)
        return fallback_ != nullptr ? parseFormula(fallback_, place_) : Formula({}, nullptr, place_);
    if (isText() || grammar == Grammar::Condition || grammar == Grammar::Ranges)
        return parseAs(grammar, text(), place_);
    if (isList() && grammar == Grammar::Formula) { // a vector, or rows of them
        QStringList parts;
        for (const Field& item : items())
            parts << item.formula().text;
        if (parts.size() != 2 && parts.size() != 3)
            throw Fault(place_, Core::tr("Two or three values are expected here: [x, y] or [x, y, z]."));
        return parseFormula('[' + parts.join(", ") + ']', place_);
    }
    if (node_->is_integer())
        return numberFormula(static_cast<double>(node_->as_integer()->get()), place_);
    if (!node_->is_floating_point() || !std::isfinite(node_->as_floating_point()->get()))
        throw Fault(place_, Core::tr("A finite number, or a formula in quotation marks, is expected here."));
    return numberFormula(node_->as_floating_point()->get(), place_);
}

PointFormula Field::pair() const {
    if (items().size() != 2)
        throw Fault(place_, Core::tr("Two values are expected here, in square brackets."));
    return point();
}

std::vector<Formula> Field::formulas() const {
    std::vector<Formula> all;
    if (isList()) {
        std::ranges::transform(items(), std::back_inserter(all), &Field::formula);
        return all;
    }
    const Formula whole = formula();
    if (!whole || whole.tree->kind != Syntax::Kind::Vector)
        return whole ? std::vector{whole} : all;
    for (int part = 0; part < std::ssize(whole.tree->children); ++part)
        all.emplace_back(whole).part = part;
    return all;
}

Named Field::namedBy(const QString& key, const Place& place) {
    Named named{spelledOut(key), key, place};
    if (key.contains('[') || key.contains('(')) {
        try {
            named.pattern = parseFormula(key, place).tree;
        } catch (const Fault& fault) { // a span would point into the value
            throw Fault(place, fault.diagnostic().message);
        }
        named.name = toText(*named.pattern);
    }
    return named;
}

PointFormula Field::point() const {
    if (isText()) {
        const Formula whole = formula();
        PointFormula point{whole, whole, whole};
        for (int part = 0; part < 3; ++part)
            point.at(part).part = part;
        return point;
    }
    const std::vector<Field> parts = items();
    if (node_ != nullptr && parts.size() != 2 && parts.size() != 3)
        throw Fault(place_, Core::tr("Two or three values are expected here: [x, y] or [x, y, z]."));
    PointFormula point;
    std::ranges::transform(parts, point.begin(), &Field::formula);
    return point;
}

std::vector<Assignment> Field::sets() const {
    std::vector<Assignment> sets;
    for (const Field& entry : entries()) {
        if (indexOf(sets, spelledOut(entry.key())) >= 0)
            throw Fault(entry.place(), Core::tr("“%1” is set twice.").arg(entry.key()));
        if (entry.isTable())
            throw Fault(entry.place(), Core::tr("A key with a dot in it needs quotation marks, as \"B.x\"."));
        sets.push_back({entry.named(), entry.formula()});
    }
    return sets;
}

} // namespace llab
