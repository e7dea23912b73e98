#pragma once

#include "core/project/edit.h"
#include "core/project/project.h"

#include <span>

namespace llab {

/// The kinds of table in a project file that have fixed keys.
enum class Section {
    File,
    Parameter,
    Coordinate,
    Variable,
    Table,
    Definition,
    Dynamics,
    Force,
    Acceleration,
    Frame,
    Body,
    Link,
    Surface,
    Constraint,
    Contact,
    Trigger,
    Output,
    Result,
    Twin,
    Ramps,
    Path,
    Run,
    Scene,
    Shape,
    Chart,
    Analysis,
    Preset,
    Question,
    Measurement,
    Fit,
    Report,
    ReportPart,
    Solid,
    PartPoint,
    Class
};

enum class ValueType {
    Formula,
    Equation,
    Condition,
    Result,
    Ranges,
    Point, ///< two or three formulas, or one that is a vector
    Pair,
    Formulas,
    Points,
    Pairs,
    TablePoints,
    Solid,
    Axis,      ///< letters, or a vector
    PartPoint, ///< a body, a point of the world, or a point on a body
    PartPoints,
    Sets, ///< formulas for parameters, coordinates and rates
    ConstraintNames,
    BodyNames,
    SideNames, ///< of bodies, each with or without one of its sides
    LinkNames,
    FrameName,
    Choice,
    FlagOn,
    FlagOff,
    Text,
    Prose,
    Other, ///< a table of its own, or a value that no form shows
};
constexpr bool holdsFormulas(ValueType type) {
    return type <= ValueType::Sets;
}

/// Whether the names of such entries are titles, of any spelling, since no formula uses them.
constexpr bool isTitled(Section section) {
    return section == Section::Path || (section >= Section::Chart && section <= Section::Measurement);
}

enum class Arrangement {
    Single, ///< one table, as [run]
    Keyed,  ///< entries under their names, as [parameters]
    Listed, ///< as [[contacts]]
};

/// A part of a project, as the forms show it.
struct Group {
    /// The program itself writes those that are `Recorded`, so the forms only show what is there.
    enum class Use { Both, Systems, Races, Recorded };

    const char* key;
    Section section;
    Arrangement arrangement;
    const char* mainKey; ///< the one that a keyed entry gives in its short form
    const char* stem;    ///< of a new entry's name
    Use use;
    const char* titleText;
    const char* singularText;

    KeyPath path() const;
    QString title() const { return Core::tr(titleText); }
    QString singular() const { return Core::tr(singularText); }
    QString help() const;
};
std::span<const Group> groups();
const Group& groupAt(const KeyPath& path);

struct KeyInfo {
    Section section;
    const char* name;
    ValueType type;
    const char* fallback; ///< the formula that stands in where the key is left out, if any
    const char* help;
    const char* label = nullptr; ///< in a form; without one the help serves
    bool isRare = false;         ///< a form shows it after the others
};

std::span<const KeyInfo> allKeys();
QStringList keysOf(Section section);
QStringList keysOf(const ShapeKind& kind);
QStringList keysOf(PathKind kind);
QStringList keysOf(PartBody::Kind kind);
QStringList keysOf(PartLink::Kind kind);
QStringList keysOf(const AnalysisKind& kind);
const KeyInfo& keyInfo(Section section, const QString& name);
/// One translated sentence on what a key means.
QString helpFor(Section section, const QString& name);

QString labelFor(Section section, const QString& name);
struct KeyWords {
    QString label;
    QString help;
};
/// What an axis means depends on the kind.
KeyWords wordsFor(const AnalysisKind& kind, const QString& key);
/// The words that a key of the type `Choice` takes.
QStringList choicesFor(Section section, const QString& key);
/// The words for each enumeration, in its order.

QStringList pathNames();
QStringList bodyNames();
QStringList linkNames();
QStringList turnNames();

QStringList viewpointNames();
QStringList colorNames();
QStringList reportTableNames();
QStringList reportSectionNames();
QStringList paperNames();
QStringList upNames();
QStringList showNames();
QStringList betweenNames();
QStringList expectationNames();
QStringList secretNames();

/// A text of the report with its key: first the fields of the title page, then the prose.
struct ReportText {
    const char* key;
    QString ReportSettings::*member;
    bool isProse;
};
constexpr std::array<ReportText, 8> reportTexts{{{"names", &ReportSettings::names, false},
                                                 {"ids", &ReportSettings::ids, false},
                                                 {"section", &ReportSettings::section, false},
                                                 {"teachers", &ReportSettings::teachers, false},
                                                 {"date", &ReportSettings::date, false},
                                                 {"introduction", &ReportSettings::introduction, true},
                                                 {"discussion", &ReportSettings::discussion, true},
                                                 {"conclusion", &ReportSettings::conclusion, true}}};

/// The position of `word` among `choices`; throws a `Fault` that lists them.
int choose(const QString& word, const QStringList& choices, const Place& place);

template <typename Kind>
const Kind* choose(const QString& word, std::span<const Kind* const> kinds, const Place& place) {
    return kinds[choose(word, namesOf(kinds), place)];
}

} // namespace llab
