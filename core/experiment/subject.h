#pragma once

#include "core/algebra/derivation.h"
#include "core/motion/motion.h"
#include "core/readings/summary.h"
#include "core/readings/tally.h"
#include <set>

namespace llab {

struct Experiment;
class Values;

/// What a run has come to, as a table.
struct Standings {
    Summary summary;
    std::vector<double> times; ///< at which each row's matter was settled, where that has a time
    std::vector<bool> isBest;
    std::set<std::pair<int, int>> zeros; ///< the rows and columns of the numbers that are 0 within rounding
};

/// What a project is about: a system with coordinates, or a race down ramps. Either gives members whose rows a `Run`
/// reads, so charts, tables and exports serve both.
class Subject {
public:
    virtual ~Subject() = default;

    /// Whether there is a motion to integrate, to vary and to analyse.
    virtual bool hasCoordinates() const = 0;

    /// `previous` may lend its own.
    virtual std::shared_ptr<const Program> programOf(const std::shared_ptr<const Blueprint>& blueprint,
                                                     const Experiment* previous) const = 0;
    /// Gives a compiled experiment its times, members, columns and scene.
    virtual void bind(Experiment& experiment, Scope& scope, Values& values) const = 0;
    /// For a file that has none.
    virtual std::vector<Chart> chartsOf(const Project& project) const = 0;
    /// The experiment must outlive it.
    virtual std::unique_ptr<Motion> motionOf(const Experiment& experiment, int member) const = 0;

    /// `results` are the members', or empty until the run has concluded.
    virtual Standings standingsOf(const Experiment& experiment, std::span<const Results> results) const = 0;
    /// What an answer may name beside parameters and starts. Each is NaN without an experiment, or without its results.
    virtual QHash<QString, double> outcomesOf(const Project& project, const Experiment* experiment,
                                              std::span<const Results> results) const = 0;

    /// Lagrange's equations step by step, or the ramps' integrals. Throws a `Fault`.
    virtual Derivation workingOf(const Experiment& experiment) const = 0;
    /// Only the equations of motion, or the paths.
    virtual std::vector<Math> equationsOf(const Experiment& experiment) const = 0;
    /// Whether a later experiment has the same working as one of this subject.
    virtual bool sharesWorking(const Experiment& own, const Experiment& later) const = 0;
};

/// They stand in `core/subjects`.
const Subject& subjectOf(const Project& project);

} // namespace llab
