#include "core/drawing/scribe.h"

#include "core/formula/names.h"

#include <QRegularExpression>

namespace llab::drawing {
namespace {

struct SliderHabit {
    const char* unit;
    const char* about;
    double least;
    double most;
};

SliderHabit habitOf(Measure measure) {
    constexpr std::array<SliderHabit, 12> habits{{{"m", QT_TRANSLATE_NOOP("Core", "length"), 0.1, 5},
                                                  {"rad", QT_TRANSLATE_NOOP("Core", "angle"), -halfTurn, halfTurn},
                                                  {"rad", QT_TRANSLATE_NOOP("Core", "incline"), degree, 80 * degree},
                                                  {"kg", QT_TRANSLATE_NOOP("Core", "mass"), 0.1, 10},
                                                  {"N/m", QT_TRANSLATE_NOOP("Core", "stiffness"), 1, 100},
                                                  {"", QT_TRANSLATE_NOOP("Core", "friction"), 0, 1.5},
                                                  {"m/s", QT_TRANSLATE_NOOP("Core", "starting speed"), 0, 15},
                                                  {"N", QT_TRANSLATE_NOOP("Core", "force"), 0, 50},
                                                  {"m/s^2", QT_TRANSLATE_NOOP("Core", "gravity"), 0, 25},
                                                  {"m", QT_TRANSLATE_NOOP("Core", "stretch"), -0.5, 0.5},
                                                  {"", QT_TRANSLATE_NOOP("Core", "bounciness"), 0, 1},
                                                  {"m/s^2", QT_TRANSLATE_NOOP("Core", "acceleration"), -10, 10}}};
    return habits.at(static_cast<std::size_t>(measure));
}

void collectUses(const Item& item, QSet<QString>& names) {
    static const QRegularExpression word(R"((?<![\p{L}_.])[\p{L}_]\w*)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList labels{"kind", "unit", "about", "color", "turn", "name"};
    if (item.form == Item::Form::Text && !labels.contains(item.key))
        for (const QRegularExpressionMatch& match : word.globalMatch(spelledOut(item.value)))
            names << match.captured();
    for (const Item& child : item.children) {
        if (item.key == "set" || child.key.contains('[')) // there a key is a name in use
            collectUses({.form = Item::Form::Text, .value = child.key}, names);
        collectUses(child, names);
    }
}

} // namespace

QString unitOf(Measure measure) {
    return habitOf(measure).unit;
}

QString numberText(double value) {
    return brief(std::round(value * 1e12) / 1e12 + 0.0, 13);
}

QString measureText(Measure measure, double value) {
    return isAngle(measure) ? numberText(std::round(value / degree * 1e10) / 1e10) + " deg" : numberText(value);
}

QString angleLiteral(double angle) {
    return stringLiteral(measureText(Measure::Angle, angle));
}

QString pairLiteral(Vec2 point) {
    return listLiteral({numberText(point.x), numberText(point.y)});
}

QString namesLiteral(const QStringList& names) {
    return names.size() == 1 ? stringLiteral(names[0])
                             : listLiteral({stringLiteral(names[0]), stringLiteral(names[1])});
}

Polar Polar::of(const Item* vector, Vec2 value) {
    const QString x = vector != nullptr ? vector->valueAt({0}) : QString();
    const QString y = vector != nullptr ? vector->valueAt({1}) : QString();
    static const QRegularExpression turned(R"(^([\w.]+) cos\((.+)\)$)");
    if (const auto match = turned.match(x);
        match.hasMatch() && y == QString("%1 sin(%2)").arg(match.captured(1), match.captured(2)))
        return {match.captured(1), match.captured(2)};
    const QString lone = QString(x == "0" ? y : (y == "0" ? x : QString())).remove(QRegularExpression("^-"));
    return {isName(lone) ? lone : brief(value.length(), 12), brief(angleOf(value) / degree, 12) + " deg"};
}

QString Polar::literal() const {
    static const QRegularExpression plain(R"(^[\w.]+$)");
    const QString factor = plain.match(size).hasMatch() ? size : '(' + size + ')';
    const QHash<QString, QStringList> square{{"0 deg", {factor, "0"}},
                                             {"90 deg", {"0", factor}},
                                             {"180 deg", {'-' + factor, "0"}},
                                             {"-180 deg", {'-' + factor, "0"}},
                                             {"-90 deg", {"0", '-' + factor}}};
    const QStringList parts = square.value(angle, {factor + " cos(" + angle + ')', factor + " sin(" + angle + ')'});
    return listLiteral({formulaLiteral(parts[0]), formulaLiteral(parts[1])});
}

const Draft& Scribe::redraft() {
    if (draft_->text != text_)
        draft_ = &later_.emplace_back(text_, draft_);
    return *draft_;
}

void Scribe::remove(const KeyPath& owner, std::initializer_list<const char*> keys) {
    for (const char* key : keys)
        text_ = without(text_, owner + key);
}

void Scribe::setAngle(const KeyPath& path, double angle) {
    const QString formula = measureText(Measure::Angle, std::remainder(angle, 2 * halfTurn));
    if (!setSymbol(outlineOf(text_).valueAt(path), formula))
        text_ = formula == "0 deg" ? without(text_, path) : withValue(text_, path, stringLiteral(formula));
}

void Scribe::setMeasure(const KeyPath& path, Measure measure, double value) {
    if (const QString formula = measureText(measure, value); !setSymbol(outlineOf(text_).valueAt(path), formula))
        set(path, formulaLiteral(formula));
}

bool Scribe::setSymbol(const QString& formula, const QString& value) {
    for (const Item root = outlineOf(text_); const Located& parameter : entriesOf(root, groupAt({"parameters"}))) {
        if (spelledOut(parameter.name()) != spelledOut(formula.trimmed()))
            continue;
        text_ = withField(text_, parameter.path, "value", "value", formulaLiteral(value));
        // The slider's ends make way.
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        for (const auto& [end, sense] : {std::pair{"min", -1}, {"max", 1}})
            if (const Item* bound = parameter.field(end); isNumber && bound != nullptr &&
                                                          bound->form == Item::Form::Scalar &&
                                                          sense * (number - bound->value.toDouble()) > 0)
                set(parameter.path + end, numberText(number * ((number > 0) == (sense > 0) ? 2 : 0.5)));
        return true;
    }
    return false;
}

bool Scribe::isTaken(const QString& name) const {
    const Item root = outlineOf(text_);
    return isReserved(name) || (vocabularyOf(root) + answerNamesOf(root)).contains(name);
}

QString Scribe::freshName(const QString& stem) const {
    const Item root = outlineOf(text_);
    const QStringList taken = vocabularyOf(root) + answerNamesOf(root);
    int number = 1;
    while (taken.contains(stem + QString::number(number)))
        ++number;
    return stem + QString::number(number);
}

void Scribe::addSymbol(const QString& name, Measure measure, double value) {
    const SliderHabit habit = habitOf(measure);
    const auto literal = [measure](double number) { // only what the mouse gives is rounded
        return formulaLiteral(measure == Measure::Mass ? brief(number, 13) : measureText(measure, number));
    };
    Literals literals{{"value", literal(value)},
                      {"unit", stringLiteral(habit.unit)},
                      {"min", literal(std::min(habit.least, value > 0 ? value : 2 * value))},
                      {"max", literal(value > habit.most ? 2 * value : habit.most)},
                      {"about", stringLiteral(Core::tr(habit.about))}};
    if (*habit.unit == 0)
        literals.erase(literals.begin() + 1);
    set({"parameters", name}, tableLiteral(literals));
}

QString Scribe::newSymbol(const QString& stem, Measure measure, double value) {
    QString name = (stem == "alpha" || stem.startsWith("mu")) && !isTaken(stem) ? stem : freshName(stem);
    addSymbol(name, measure, value);
    return name;
}

QString Scribe::asSymbol(const QString& stem, Measure measure, const QString& formula) {
    bool isNumber = false;
    const double value = formula.toDouble(&isNumber);
    return isNumber ? newSymbol(stem, measure, value) : formula;
}

QString Scribe::newBody(const QString& stem, const QString& kind, Literals literals) {
    const bool isOneOfItsKind = QStringList{"floor", "wall", "ceiling", "slope", "table"}.contains(stem);
    QString name = isOneOfItsKind && !isTaken(stem) ? stem : freshName(stem);
    literals.insert(literals.begin(), {"kind", stringLiteral(kind)});
    set({"bodies", name}, tableLiteral(literals));
    return name;
}

QString Scribe::newLink(PartLink::Kind kind, Literals literals) {
    const QString word = linkNames()[static_cast<int>(kind)];
    QString name = freshName(word);
    literals.insert(literals.begin(), {{"name", stringLiteral(name)}, {"kind", stringLiteral(word)}});
    text_ = withItem(text_, {"links"}, literals);
    return name;
}

void Scribe::dropIdleSymbols() {
    const Item root = outlineOf(text_);
    const QSet<QString> idle = namesUsedIn(first_->root) - namesUsedIn(root);
    for (const Located& parameter : entriesOf(root, groupAt({"parameters"})))
        if (idle.contains(spelledOut(parameter.name())))
            text_ = without(text_, parameter.path);
}

QSet<QString> namesUsedIn(const Item& entry) {
    QSet<QString> names;
    collectUses(entry, names);
    return names;
}

} // namespace llab::drawing
