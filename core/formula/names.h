#pragma once

#include <QStringList>

namespace llab {

/// The one spelling of a name or key: `θ₁’` becomes `theta1'`.
QString spelledOut(const QString& name);

/// Whether a formula can refer to `name`.
bool isName(const QString& name);
/// Whether the formula language has taken `name` for itself.
bool isReserved(const QString& name);

/// What stands before the square or round bracket of a key or a member: `y` of `y[i = 1..N]`, and `U` of `U(r)`.
QString stemOfKey(const QString& key);
/// A list such as `a,u[1,2]`, split at the commas outside brackets, and without blanks.
QStringList splitList(const QString& list);

/// A name taken apart as a textbook sets it: `theta12` is θ with the subscript 12, and `mu_s` is μ with s.
struct NameParts {
    QString stem;
    QString subscript;
    bool isGreek = false;
};
NameParts partsOf(const QString& name);

/// `top_speed` as "top speed", or nothing if the name is a symbol.
QString wordsOfName(const QString& name);

/// By its unit, or without one by its letter.
bool looksLikeAngle(const QString& name, const QString& unit);

/// A name or formula for a label: `B.theta1'` becomes `B.θ₁′`.
QString displayed(const QString& formula);
/// A unit for a label: `m/s^2` becomes `m/s²`.
QString displayedUnit(const QString& unit);
/// A printed number for a label: `-6.2e-07` becomes `−6.2·10⁻⁷`, and `1e+09` becomes `10⁹`.
QString displayedNumber(const QString& number);

/// The candidate that `word` is most likely a slip for, or nothing.
QString nearestWord(const QString& word, const QStringList& candidates);
/// `word` as a run of candidates (`mgh` gives m, g, h), or nothing.
QStringList splitInto(const QString& word, const QStringList& candidates);

} // namespace llab
