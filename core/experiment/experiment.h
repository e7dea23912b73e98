#pragma once

#include "core/experiment/subject.h"
#include "core/program/event.h"
#include "core/readings/tally.h"
#include "core/views/views.h"

namespace llab {

struct Race;

struct SliderRange {
    std::optional<double> min;
    std::optional<double> max;
};

/// A project that has been checked, compiled and given its numbers: all that a run and its views need.
struct Experiment {
    Experiment();
    LLAB_DECLARE_COPYING(Experiment);

    std::shared_ptr<const Project> project;
    std::shared_ptr<const Blueprint> blueprint;
    std::shared_ptr<const Program> program;
    std::shared_ptr<const ResultModel> results;
    std::vector<Assignment> sets;     ///< what was changed from outside the file
    std::shared_ptr<const Race> race; ///< what a race's subject has found
    std::vector<Setup> members;       ///< the original and then the twins, or the paths of a race
    std::vector<double> firstRow;
    double duration = 0;
    double sample = 0;
    double speed = 1;
    std::vector<SliderRange> ranges; ///< of the parameters
    Columns columns;
    std::vector<ChartModel> charts;
    SceneModel scene;
    std::vector<Diagnostic> warnings;

    const Subject& subject() const { return subjectOf(*project); }
    /// Throws a `Fault` if there are none.
    void requireCoordinates() const;
    /// These two throw a `Fault` if the homework hides them.
    Derivation working() const;
    std::vector<Math> equations() const;
    /// The file's, or the guessed ones, before their families and vectors are written out.
    std::vector<Chart> typedCharts() const;
    /// For a legend. The original goes by its method where its twins have others.
    QString memberLabel(int member) const;
    /// That of its contact or trigger.
    QString nameOf(const Event& event) const;
    /// A scope of its own, in which further formulas can be lowered.
    Scope scope() const;
    /// The value of a formula of the original's parameters. Throws a `Fault`.
    double constant(const Formula& formula) const;
    /// The original's parameters and start, in a scope of this experiment.
    Values values(Scope& scope) const;
    int rowSize() const { return 1 + static_cast<int>(members.size()) * program->layout.size(); }
};

/// `sets` are applied in turn, each seeing those before it. `previous` lends its program if the system is the same.
/// Throws a `Fault`.
std::shared_ptr<const Experiment> buildExperiment(Project project, const std::vector<Assignment>& sets = {},
                                                  const Experiment* previous = nullptr);

/// One of parts, in the coordinates that a textbook would choose, and with no views. Throws a `Fault`.
std::shared_ptr<const Experiment> inTextbookCoordinates(const Experiment& experiment);

/// The same for any other statement of it that has the same parameters.
std::shared_ptr<const Experiment> restated(const Experiment& experiment, Project project);

/// Its first half: the program and the results, with no numbers yet.
std::shared_ptr<Experiment> compileExperiment(Project project, const std::vector<Assignment>& sets,
                                              const Experiment* previous);
/// Gives that its times and members.
void bindValues(Experiment& experiment, Values& values, bool withTwins);

} // namespace llab
