#pragma once

#include <QTranslator>

namespace llab {

struct Coordinate;

/// Puts the program into a language for as long as it lives. Widgets take their texts when they are made.
class Language {
public:
    /// A code such as "de", or with none the system's choice. English stands in for one that is not there.
    explicit Language(const QString& code);

    /// Of those that there are.
    static QStringList codes();

private:
    QTranslator own_;
    QTranslator ofQt_;
};

/// A text that stands in English in files and tables, as the window shows it: a lesson's title, notes or question, or a
/// name that the program has made up. Any other stays as it is.
QString localised(const QString& text);

/// The same for a word of the file format or of a table's header.
QString localisedWord(const QString& word);

/// A quantity as a legend or an axis says it: `rope.force[1]` is "force of rope (1)", and `top_speed` "top speed".
QString inWords(const QString& formula);
/// What a coordinate is about, if its name is neither a symbol nor a word, as `yb` is. Else empty.
QString meaningOf(const Coordinate& q);

/// Without capitals and accents, so that "pendulo" finds "Péndulo".
QString searchable(const QString& text);

} // namespace llab
