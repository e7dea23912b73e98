#pragma once

#include "core/project/edit.h"
#include "core/project/schema.h"

namespace llab {

struct AnalysisKind;

/// A value of a file as it stands, whether or not it makes a project yet.
struct Item {
    enum class Form { Scalar, Text, List, Table };

    Form form = Form::Table;
    QString key;
    QString value;              ///< a text's content, or any other scalar as it is written
    std::vector<Item> children; ///< in the file's order
    Span source;                ///< of a scalar or a text, in the file's text
    Span keySource;
    int line = 0;

    /// Null if it is not there.
    const Item* find(const KeyPath& path) const;
    QString valueAt(const KeyPath& path) const;
};

/// Throws a `Fault` if the text is not TOML.
Item outlineOf(const QString& text);

/// As a `Place` names it.
QString placeKey(const KeyPath& path);
/// Whether a place is that of `path`, or of something inside it.
bool isWithin(const Place& place, const KeyPath& path);

/// One entry of a file, such as a parameter or a shape.
struct Located {
    const Group* group = nullptr;
    KeyPath path;
    const Item* item = nullptr; ///< null for a single table that the file leaves out

    /// A keyed entry's key, or a listed one's name, if it has one.
    QString name() const;
    /// The value of one of its keys, which in the short form is the entry itself.
    const Item* field(const QString& key) const;
    KeyPath pathOf(const QString& key) const;
    /// The keys that it can have. For a shape, a path or an analysis, they depend on the kind.
    QStringList keys() const;
    /// Null for any other entry.
    const AnalysisKind* analysisKind() const;
};

std::vector<Located> entriesOf(const Item& root, const Group& group);

/// What the forms call the thing at a place, as “Contact floor ▸ Gap”. Empty if they have no such thing.
QString thingAt(const Item& root, const Place& place);
/// Whether nothing has been typed yet that could run.
bool isBlank(const Item& root);

/// The names that the file's formulas can use, spelled out.
QStringList vocabularyOf(const Item& root);
/// Those that only a question's answer can.
QStringList answerNamesOf(const Item& root);

/// Where a stretch of a diagnostic's formula stands in the file's text, or failing that its value.
std::optional<Span> sourceOf(const QString& text, const Item& root, const Diagnostic& diagnostic);

/// How the forms of a system and of a race differ. It goes by the text, which need not make sense yet.
struct Dialect {
    Group::Use foreign; ///< the tables that belong to the other
    const char* mainTable;
    QStringList runKeys;
    const char* firstCurve;  ///< of a new chart; empty for the first coordinate
    QStringList ownNames;    ///< that formulas have without a definition
    QStringList answerNames; ///< and that only answers have
};
Dialect dialectOf(const Item& root);

/// `y[1]` for `y[i = 1..N]`, and any other key as it is.
QString firstMemberOf(QString key);
/// A family stands for its first member.
QStringList bodyNamesOf(const Item& root);

} // namespace llab
