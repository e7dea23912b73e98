#pragma once

#include "core/classroom/class_record.h"
#include "core/run/run.h"

namespace llab {

/// An instructor's project, ready to be dealt out. All here throws a `Fault`.
class Homework {
public:
    explicit Homework(const QString& text);

    const std::shared_ptr<const Experiment>& experiment() const { return experiment_; }
    const Project& project() const { return *experiment_->project; }
    QStringList drawnNames() const { return namesOf(draws_); }
    /// The parameters and starts that are not drawn.
    DrawnValues sharedValues() const;
    /// A warning for each of those that the students were given otherwise.
    std::vector<Diagnostic> changesSince(const ClassRecord& record) const;
    /// With a student's values. Those that the project no longer has are left out.
    std::shared_ptr<const Experiment> with(const DrawnValues& values) const;

    /// Completes `kept`, so that the run gives each question an answer. `isFresh` says if no one else has those values.
    DrawnValues drawn(const DrawnValues& kept, const std::function<bool(const DrawnValues&)>& isFresh,
                      const Progress& progress) const;
    /// Why these values do not serve, or nothing.
    QString flawOf(const DrawnValues& values, const Progress& progress) const;
    /// With no answer and no comment in it.
    QString textForAll() const;
    /// That, made a student's own.
    QString textFor(const QString& textForAll, const ClassRecord::Member& member, const QString& assignment) const;

private:
    struct Draw : Named {
        double from = 0;
        double step = 0;
        int count = 0;
        bool isInDegrees = false;
    };

    RowStore rows_;
    QString text_;
    std::shared_ptr<const Experiment> experiment_;
    std::vector<Draw> draws_;
};

struct Assigned {
    Summary table; ///< each student's file and values
    std::vector<Diagnostic> warnings;
};

/// Writes the record, and then the students' files. Nothing if it is cancelled before that. Throws a `Fault`.
std::optional<Assigned> assign(const QString& projectPath, const std::vector<Student>& roster, const QString& folder,
                               const Progress& progress);

} // namespace llab
