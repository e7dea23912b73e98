#pragma once

#include "core/project/project.h"

namespace llab {

/// The kinds of table in a project file that have fixed keys.
enum class Section {
    File,
    Parameter,
    Coordinate,
    Dynamics,
    Frame,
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
    Report
};

struct KeyInfo {
    Section section;
    const char* name;
    const char* fallback; ///< the formula that stands in where the key is left out, if any
    const char* help;
};

QStringList keysOf(Section section);
QStringList keysOf(ShapeKind kind);
QStringList keysOf(PathKind kind);
const KeyInfo& keyInfo(Section section, const QString& name);
/// One translated sentence on what a key means.
QString helpFor(Section section, const QString& name);

/// The words for each enumeration, in its order.
QStringList methodNames();
QStringList shapeNames();
QStringList pathNames();
QStringList viewpointNames();
QStringList colorNames();
QStringList reportTableNames();

/// A text of the report with its key: first the fields of the title page, then the prose.
struct ReportText {
    const char* key;
    QString ReportSettings::*member;
    bool isProse;
};
constexpr std::array<ReportText, 7> reportTexts{{{"names", &ReportSettings::names, false},
                                                 {"ids", &ReportSettings::ids, false},
                                                 {"section", &ReportSettings::section, false},
                                                 {"teachers", &ReportSettings::teachers, false},
                                                 {"introduction", &ReportSettings::introduction, true},
                                                 {"discussion", &ReportSettings::discussion, true},
                                                 {"conclusion", &ReportSettings::conclusion, true}}};

/// The position of `word` among `choices`; throws a `Fault` that lists them.
int choose(const QString& word, const QStringList& choices, const Place& place);

} // namespace llab
