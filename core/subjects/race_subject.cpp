// A race has no equations to compile. Its rows hold x, y and the distance as coordinates, and the normal force as a
// multiplier, so that charts, tables and exports read them as they read any run.
#include "core/subjects/subjects.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/ramps/working.h"
#include "core/readings/values.h"

#include <algorithm>

namespace llab {
namespace {

constexpr Layout raceLayout{.coordinates = 3, .stated = 1};

struct RaceColumn {
    const char* name;
    const char* unit;
    Symbol symbol;
};
constexpr std::array<RaceColumn, 5> raceColumns{{{"x", "m", {Role::Position, 0}},
                                                 {"y", "m", {Role::Position, 1}},
                                                 {"distance", "m", {Role::Position, 2}},
                                                 {"speed", "m/s", {Role::Rate, 2}},
                                                 {"normal", "N/kg", {Role::Force, 0}}}};

class EntrantMotion : public Motion {
public:
    EntrantMotion(const Race& race, const Entrant& entrant)
        : descent_(entrant.descent.get()), heading_(race.ends.heading()) {
        if (descent_ == nullptr || descent_->duration() == 0)
            end_ = race.duration();
        else
            end_ = descent_->duration();
    }

    double stepEnd() const override { return end_; }
    bool endsInEvent() const override { return false; }
    bool hasEnded() const override { return hasEnded_; }
    void advance(std::vector<Event>& /*events*/) override { hasEnded_ = true; }
    Checkpoint checkpoint() override {
        return [this, hasEnded = hasEnded_] { hasEnded_ = hasEnded; };
    }

    void record(double time, std::span<double> values) override {
        if (descent_ == nullptr) {
            std::ranges::fill(values, NAN);
            return;
        }
        const BodyState body = descent_->at(time);
        const Vec2 velocity = body.speed * body.direction;
        const Vec2 acceleration =
            body.along * body.direction + body.speed * body.curvature * Vec2{-velocity.y, velocity.x};
        std::ranges::copy(std::array{body.at.x, body.at.y, body.distance, velocity.x, velocity.y, body.speed,
                                     acceleration.x, acceleration.y, body.along, heading_ * body.normal},
                          values.begin());
    }

private:
    const Descent* descent_;
    double heading_; ///< so that a force which carries the body is positive
    double end_ = 0;
    bool hasEnded_ = false;
};

std::shared_ptr<const Program> raceProgram(const std::shared_ptr<const Blueprint>& blueprint) {
    const Ramps& ramps = blueprint->source->ramps.value();
    auto program =
        std::make_shared<Program>(Program{.system = System{.scope = Scope(blueprint)}, .layout = raceLayout});
    Scope& scope = program->system.scope;
    for (const RaceColumn& column : raceColumns)
        scope.offer(column.name, scope.graph().symbol(column.symbol));
    scope.offer("u", scope.graph().symbol({Role::Curve}));

    for (const auto& [end, point] : {std::pair{'A', &ramps.start}, {'B', &ramps.end}}) {
        scope.offer(QString("x_") + end, scope.lower((*point)[0], Context::Constant));
        scope.offer(QString("y_") + end, scope.lower((*point)[1], Context::Constant));
    }
    // A ramp's own columns come first in its charts, and x in its paths, whatever the parameters are called.
    for (const char* name : {"x", "y", "distance", "speed", "normal", "u", "x_A", "y_A", "x_B", "y_B"})
        scope.prefer(name, Context::Output);
    scope.prefer("x", Context::Curve);
    return program;
}

/// Runs the race, and makes each path a member of the experiment.
void addRace(Experiment& experiment, Scope& scope, Values& values) {
    const Project& project = *experiment.project;
    Setup setup;
    values.fill(setup);
    const auto race = std::make_shared<const Race>(runRace(scope, setup.parameters));
    experiment.race = race;
    experiment.duration = race->duration();
    const double decade = std::pow(10, std::floor(std::log10(experiment.duration)));
    experiment.sample = decade / (experiment.duration > 4 * decade ? 100 : 200);
    experiment.speed = project.run.speed ? values.positive(project.run.speed) : decade / 2;

    experiment.firstRow.resize(1 + race->entrants.size() * raceLayout.size());
    for (int i = 0; i < std::ssize(race->entrants); ++i) {
        const Entrant& entrant = race->entrants[i];
        setup.name = entrant.name;
        experiment.members.push_back(setup);
        EntrantMotion(*race, entrant)
            .record(0, std::span(experiment.firstRow).subspan(1 + i * raceLayout.size(), raceLayout.size()));
        if (!entrant.arrives())
            experiment.warnings.push_back(
                {Severity::Warning,
                 project.ramps->paths[i].place,
                 {},
                 Core::tr("The body on “%1” never arrives. %2").arg(entrant.name, entrant.setback)});
    }
    std::vector<Expr> formulas;
    for (const RaceColumn& column : raceColumns) {
        experiment.columns.list.push_back({column.name, column.unit});
        formulas.push_back(scope.graph().symbol(column.symbol));
    }
    experiment.columns.probe = Probe(scope, *experiment.program, formulas);
}

class RaceSubject : public Subject {
public:
    bool hasCoordinates() const override { return false; }

    std::shared_ptr<const Program> programOf(const std::shared_ptr<const Blueprint>& blueprint,
                                             const Experiment* /*previous*/) const override {
        return raceProgram(blueprint);
    }

    void bind(Experiment& experiment, Scope& scope, Values& values) const override {
        addRace(experiment, scope, values);
    }

    std::vector<Chart> chartsOf(const Project& /*project*/) const override {
        const auto overTime = [](const QString& name, const char* column) {
            return Chart{.name = name, .x = parseFormula("t"), .y = {parseFormula(column)}};
        };
        return {overTime(QT_TRANSLATE_NOOP("Projects", "Speed"), "speed"),
                overTime(QT_TRANSLATE_NOOP("Projects", "Height"), "y"),
                overTime(QT_TRANSLATE_NOOP("Projects", "Normal force"), "normal")};
    }

    std::unique_ptr<Motion> motionOf(const Experiment& experiment, int member) const override {
        return std::make_unique<EntrantMotion>(*experiment.race, experiment.race->entrants[member]);
    }

    /// With a remark on the winner, and on each body that never arrives.
    Standings standingsOf(const Experiment& experiment, std::span<const Results> /*results*/) const override {
        const Race& race = *experiment.race;
        Standings standings{summaryOf(race)};
        standings.summary.columns.push_back({"remark"});
        for (int row = 0; const Entrant& entrant : race.entrants) {
            standings.summary.rows[row++]
                << (race.wins(entrant) && race.entrants.size() > 1 ? Core::tr("★ fastest") : entrant.setback);
            standings.times.push_back(entrant.time());
            standings.isBest.push_back(race.wins(entrant));
        }
        return standings;
    }

    QHash<QString, double> outcomesOf(const Project& project, const Experiment* experiment,
                                      std::span<const Results> /*results*/) const override {
        QHash<QString, double> outcomes;
        for (int i = 0; const RampPath& typed : project.ramps->paths) {
            const QString path = spelledOut(typed.name).replace(' ', '_');
            const Entrant entrant = experiment != nullptr ? experiment->race->entrants[i++] : Entrant();
            outcomes.insert({{path + ".time", entrant.time()},
                             {path + ".length", entrant.length()},
                             {path + ".speed", entrant.finalSpeed()}});
        }
        return outcomes;
    }

    Derivation workingOf(const Experiment& experiment) const override {
        return llab::workingOf(*experiment.race, *experiment.project->ramps);
    }
    std::vector<Math> equationsOf(const Experiment& experiment) const override {
        return workingOf(experiment).equations;
    }
    /// Its working holds numbers.
    bool sharesWorking(const Experiment& own, const Experiment& later) const override { return own.race == later.race; }
};

} // namespace

const Subject& raceSubject() {
    static const RaceSubject subject;
    return subject;
}

} // namespace llab
