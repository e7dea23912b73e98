#pragma once

#include "core/classroom/roster_file.h"
#include "core/project/project.h"

#include <QMap>

namespace llab {

/// Formulas by the names of what they set.
using DrawnValues = QMap<QString, QString>;
std::vector<Assignment> setsOf(const DrawnValues& values);

/// What the instructor has made of one answer. It lapses if another answer is handed in.
struct Ruling {
    QString given;
    std::optional<double> points;
    QString comment;
};

/// Who was given which values. It stands beside the instructor's project, and students never see it.
struct ClassRecord {
    struct Member : Student {
        QString fileStem; ///< safe on any system, and unlike the others' whatever the case of its letters
        DrawnValues values;
        QMap<QString, Ruling> rulings; ///< by question
        QString fingerprint;           ///< of the file as it was handed out
    };

    QString assignment;
    DrawnValues shared; ///< the parameters and starts that were the same for all
    std::vector<Member> members;

    /// Finds or adds one. A new name replaces the old.
    int enrol(const Student& student);
    /// -1 for a stranger.
    int indexOfId(const QString& id) const;
};

QString recordPathOf(const QString& projectPath);
/// An empty one if there is none yet. Both throw a `Fault`.
ClassRecord loadRecord(const QString& projectPath);
void saveRecord(const QString& projectPath, const ClassRecord& record);

} // namespace llab
