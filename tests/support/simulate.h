#pragma once

#include "core/formula/parser.h"
#include "core/project/file.h"
#include "core/project/reader.h"
#include "core/run/run.h"

#include <QtDebug>

namespace llab::testing {

/// A whole run, as a table with named columns.
struct Outcome {
    std::shared_ptr<const Experiment> experiment;
    QStringList names;
    std::vector<std::vector<double>> rows;
    std::vector<Event> events;
    std::optional<Diagnostic> failure;
    std::vector<Diagnostic> doubts;
    double imbalance = NAN;

    double at(std::size_t row, const QString& name) const { return rows.at(row).at(names.indexOf(name)); }
    double last(const QString& name) const { return at(rows.size() - 1, name); }

    /// The least and the greatest value of a column. Both are NaN if a cell is.
    std::pair<double, double> range(const QString& name) const {
        std::pair range{at(0, name), at(0, name)};
        const auto column = names.indexOf(name);
        for (const std::vector<double>& row : rows) {
            if (std::isnan(row[column]))
                return {NAN, NAN};
            range = {std::min(row[column], range.first), std::max(row[column], range.second)};
        }
        return range;
    }

    double spread(const QString& name) const { return range(name).second - range(name).first; }

    std::vector<double> timesOf(Event::Kind kind) const {
        std::vector<double> times;
        for (const Event& event : events)
            if (event.kind == kind)
                times.push_back(event.time);
        return times;
    }
};

/// Each of `sets` is `name=formula`, as for `--set`. The run may fail.
inline Outcome tryToSimulate(const Project& project, const QStringList& sets = {}) {
    std::vector<Assignment> assignments;
    for (const QString& set : sets)
        assignments.push_back({Named{set.section('=', 0, 0)}, parseFormula(set.section('=', 1))});
    Outcome outcome{buildExperiment(project, assignments)};
    TableReader reader(outcome.experiment->columns, outcome.experiment->members);
    outcome.names = namesOf(reader.columns());
    Run run(outcome.experiment, Run::Rows::Samples);
    while (!run.hasReached(outcome.experiment->duration)) {
        const Chunk chunk = run.next(outcome.experiment->duration);
        for (int row = 0; row < chunk.rowCount(); ++row) {
            const auto line = reader.read(chunk.row(row));
            outcome.rows.emplace_back(line.begin(), line.end());
        }
        outcome.events.insert(outcome.events.end(), chunk.events.begin(), chunk.events.end());
        outcome.doubts = chunk.doubts;
        outcome.imbalance = chunk.imbalance.value_or(NAN);
    }
    outcome.failure = run.failure();
    return outcome;
}

/// The same for a run that must reach its end and pass its own checks. Qt Test fails on what it throws otherwise.
inline Outcome simulate(const Project& project, const QStringList& sets = {}) {
    Outcome outcome = tryToSimulate(project, sets);
    if (outcome.failure || !outcome.doubts.empty()) {
        const Diagnostic& cause = outcome.failure ? *outcome.failure : outcome.doubts[0];
        qWarning("%s", qPrintable(cause.message));
        throw Fault(cause.place, cause.message);
    }
    return outcome;
}

inline std::shared_ptr<const Blueprint> blueprintOf(const QString& text) {
    return expand(std::make_shared<const Project>(readProject(text)));
}

inline QString lessonPath(const QString& name) {
    return LLAB_SOURCE_DIR "/resources/lessons/" + name + ".llab";
}

inline Project lesson(const QString& name) {
    return readProject(loadText(lessonPath(name)));
}

} // namespace llab::testing
