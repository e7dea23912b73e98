#pragma once

#include "core/formula/parser.h"
#include "core/project/file.h"
#include "core/project/reader.h"
#include "core/run/run.h"

namespace llab::testing {

/// A whole run, as a table with named columns.
struct Outcome {
    std::shared_ptr<const Experiment> experiment;
    QStringList names;
    std::vector<std::vector<double>> rows;
    std::vector<Event> events;
    std::optional<Diagnostic> failure;

    double at(std::size_t row, const QString& name) const { return rows.at(row).at(names.indexOf(name)); }
    double last(const QString& name) const { return at(rows.size() - 1, name); }

    /// The least and the greatest value of a column.
    std::pair<double, double> range(const QString& name) const {
        std::pair range{at(0, name), at(0, name)};
        for (std::size_t row = 0; row < rows.size(); ++row)
            range = {std::min(at(row, name), range.first), std::max(at(row, name), range.second)};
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

/// Each of `sets` is `name=formula`, as for `--set`.
inline Outcome simulate(const Project& project, const QStringList& sets = {}) {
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
    }
    outcome.failure = run.failure();
    return outcome;
}

inline QString lessonPath(const QString& name) {
    return LLAB_SOURCE_DIR "/resources/lessons/" + name + ".llab";
}

inline Project lesson(const QString& name) {
    return readProject(loadText(lessonPath(name)));
}

} // namespace llab::testing
