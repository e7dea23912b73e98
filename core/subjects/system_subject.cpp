#include "core/crowd/motions.h"
#include "core/experiment/changing_mass.h"
#include "core/formula/names.h"
#include "core/subjects/subjects.h"
#include "core/textbook/choice.h"
#include "core/views/defaults.h"

namespace llab {
namespace {

class SystemSubject : public Subject {
public:
    bool hasCoordinates() const override { return true; }

    std::shared_ptr<const Program> programOf(const std::shared_ptr<const Blueprint>& blueprint,
                                             const Experiment* previous) const override {
        if (previous == nullptr)
            return compileProgram(blueprint);
        return previous->blueprint->hasSystemOf(*blueprint) ? previous->program
                                                            : compileProgram(blueprint, previous->program.get());
    }

    void bind(Experiment& experiment, Scope& scope, Values& values) const override {
        bindValues(experiment, values, true);
        experiment.columns = compileColumns(scope, *experiment.program);
        experiment.scene =
            compileScene(scope, *experiment.program, experiment.members[0], Row(experiment.firstRow).subspan(1));
        if (const std::optional<Diagnostic> warning = checkChangingMass(scope, experiment))
            experiment.warnings.push_back(*warning);
    }

    std::vector<Chart> chartsOf(const Project& project) const override { return defaultCharts(project); }

    std::unique_ptr<Motion> motionOf(const Experiment& experiment, int member) const override {
        std::vector<Diagnostic> alreadyKnown;
        return motionFor(*experiment.program, *experiment.blueprint, experiment.members[member], alreadyKnown);
    }

    /// A row for each result, and a column for the original and each twin.
    Standings standingsOf(const Experiment& experiment, std::span<const Results> results) const override {
        const auto members = static_cast<int>(experiment.members.size());
        Summary summary{{{"name"}}};
        for (int m = 0; m < members; ++m)
            summary.columns.push_back({m == 0 ? "value" : experiment.members[m].name});
        summary.columns.insert(summary.columns.end(), {{"unit"}, {"formula"}});
        std::set<std::pair<int, int>> zeros;
        for (const Assignment& result : experiment.project->results) {
            const std::size_t index = summary.rows.size();
            QVariantList& row = summary.rows.emplace_back(QVariantList{result.name});
            for (int m = 0; m < members; ++m)
                row << (results.empty() ? static_cast<double>(NAN) : results[m].values[index]);
            for (int m = 0; m < std::ssize(results); ++m)
                if (results[m].isZero(index))
                    zeros.emplace(index, 1 + m);
            row << displayedUnit(result.unit) << displayed(result.value.text);
        }
        return {summary, std::vector<double>(summary.rows.size(), NAN), std::vector<bool>(summary.rows.size()), zeros};
    }

    QHash<QString, double> outcomesOf(const Project& project, const Experiment* /*experiment*/,
                                      std::span<const Results> results) const override {
        QHash<QString, double> outcomes;
        for (std::size_t member = 0; member <= project.twins.size(); ++member)
            for (std::size_t i = 0; i < project.results.size(); ++i)
                outcomes.insert((member > 0 ? project.twins[member - 1].name + '.' : QString()) +
                                    project.results[i].name,
                                results.empty() ? NAN : results[member].values[i]);
        return outcomes;
    }

    Derivation workingOf(const Experiment& experiment) const override {
        if (experiment.project->isStill)
            return {};
        return experiment.project->assembly ? derivationOfParts(*experiment.project)
                                            : deriveStepByStep(experiment.project);
    }
    std::vector<Math> equationsOf(const Experiment& experiment) const override {
        return deriveEquations(experiment.project->assembly ? Textbook(*experiment.project).project
                                                            : experiment.project);
    }
    bool sharesWorking(const Experiment& own, const Experiment& later) const override {
        // Other values may make parts start otherwise.
        return &own == &later || (!own.project->assembly && own.blueprint->hasSystemOf(*later.blueprint));
    }
};

} // namespace

const Subject& systemSubject() {
    static const SystemSubject subject;
    return subject;
}

} // namespace llab
