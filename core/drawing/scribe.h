#pragma once

#include "core/drawing/draft.h"
#include <QSet>
#include <deque>

namespace llab::drawing {

/// What a number measures, which gives a symbol for it its unit and its slider.
enum class Measure {
    Length,
    Angle,
    Incline,
    Mass,
    Stiffness,
    Friction,
    Speed,
    Force,
    Gravity,
    Stretch,
    Bounce,
    Acceleration
};
constexpr bool isAngle(Measure measure) {
    return measure == Measure::Angle || measure == Measure::Incline;
}
QString unitOf(Measure measure);

/// Without the dust of binary fractions.
QString numberText(double value);
/// The same, or an angle as `30 deg`.
QString measureText(Measure measure, double value);
QString angleLiteral(double angle);
QString pairLiteral(Vec2 point);
/// One name, or a list of two.
QString namesLiteral(const QStringList& names);

/// A vector as its size and its angle, each a formula.
struct Polar {
    QString size;
    QString angle;

    /// Of one that `literal` has written, and else from its `value`.
    static Polar of(const Item* vector, Vec2 value);
    QString literal() const;
};

/// Makes a gesture's changes to a text, one after another. Each may throw a `Fault`.
class Scribe {
public:
    explicit Scribe(const Draft& draft) : text_(draft.text), draft_(&draft) {}
    Scribe(const Scribe&) = delete;
    Scribe& operator=(const Scribe&) = delete;

    const QString& text() const { return text_; }
    void setText(QString text) { text_ = std::move(text); }
    /// As of the start, or of the last `redraft`.
    const Draft& draft() const { return *draft_; }
    /// References into the draft before stay valid.
    const Draft& redraft();

    void set(const KeyPath& path, const QString& literal) { text_ = withValue(text_, path, literal); }
    void remove(const KeyPath& owner, std::initializer_list<const char*> keys);
    /// An angle of 0 is left out.
    void setAngle(const KeyPath& path, double angle);
    /// If a parameter stands there, that gets the value.
    void setMeasure(const KeyPath& path, Measure measure, double value);
    /// Whether `formula` is the name of a parameter, which then gets the other formula as its value.
    bool setSymbol(const QString& formula, const QString& value);

    /// The stem with the first number that makes it new.
    QString freshName(const QString& stem) const;
    bool isTaken(const QString& name) const;
    void addSymbol(const QString& name, Measure measure, double value);
    /// Gives its name.
    QString newSymbol(const QString& stem, Measure measure, double value);
    /// A plain number becomes a new symbol, and any other formula stays.
    QString asSymbol(const QString& stem, Measure measure, const QString& formula);
    QString newBody(const QString& stem, const QString& kind, Literals literals);
    QString newLink(PartLink::Kind kind, Literals literals);
    /// Removes the parameters that were in use at the start, and no longer are.
    void dropIdleSymbols();

private:
    QString text_;
    const Draft* draft_;
    const Draft* first_ = draft_;
    std::deque<Draft> later_;
};

/// The names in the texts of an entry, each up to its first dot.
QSet<QString> namesUsedIn(const Item& entry);

} // namespace llab::drawing
