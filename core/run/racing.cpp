#include "core/run/racing.h"

#include "core/ramps/race.h"
#include "core/run/values.h"

#include <algorithm>

namespace llab {
namespace {

constexpr Layout raceLayout{.coordinates = 3, .constraints = 1};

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

class LaneMotion : public Motion {
public:
    LaneMotion(const Race& race, const Lane& lane) : descent_(lane.descent.get()), heading_(race.ends.heading()) {
        if (descent_ == nullptr || descent_->duration() == 0)
            end_ = race.duration();
        else
            end_ = descent_->duration();
    }

    double stepEnd() const override { return end_; }
    bool endsInEvent() const override { return false; }
    bool hasEnded() const override { return hasEnded_; }
    void advance(std::vector<Event>& /*events*/) override { hasEnded_ = true; }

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

} // namespace

std::shared_ptr<const Program> raceProgram(const std::shared_ptr<const Project>& project) {
    auto program = std::make_shared<Program>(Program{.system = System{.scope = Scope(project)}, .layout = raceLayout});
    Scope& scope = program->system.scope;
    for (const RaceColumn& column : raceColumns)
        scope.offer(column.name, scope.graph().symbol(column.symbol));
    scope.offer("u", scope.graph().symbol({Role::Curve}));
    for (const auto& [end, point] : {std::pair{'A', &project->ramps->start}, {'B', &project->ramps->end}}) {
        scope.offer(QString("x_") + end, scope.lower((*point)[0], Context::Constant));
        scope.offer(QString("y_") + end, scope.lower((*point)[1], Context::Constant));
    }
    return program;
}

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

    experiment.firstRow.resize(1 + race->lanes.size() * raceLayout.size());
    for (int i = 0; i < std::ssize(race->lanes); ++i) {
        const Lane& lane = race->lanes[i];
        setup.name = lane.name;
        experiment.members.push_back(setup);
        LaneMotion(*race, lane)
            .record(0, std::span(experiment.firstRow).subspan(1 + i * raceLayout.size(), raceLayout.size()));
        if (!lane.arrives())
            experiment.warnings.push_back(
                {Severity::Warning,
                 project.ramps->paths[i].place,
                 {},
                 Core::tr("The body on “%1” never arrives. %2").arg(lane.name, lane.setback)});
    }
    std::vector<Expr> formulas;
    for (const RaceColumn& column : raceColumns) {
        experiment.columns.list.push_back({column.name, column.unit});
        formulas.push_back(scope.graph().symbol(column.symbol));
    }
    experiment.columns.probe = Probe(scope, *experiment.program, formulas);
}

std::unique_ptr<Motion> makeLaneMotion(const Race& race, int lane) {
    return std::make_unique<LaneMotion>(race, race.lanes[lane]);
}

Summary summaryOf(const Race& race) {
    Summary summary{{{"path"}, {"length", "m"}, {"time", "s"}, {"final speed", "m/s"}}};
    for (const Lane& lane : race.lanes)
        summary.rows.push_back({lane.name, lane.length(), lane.time(), lane.finalSpeed()});
    return summary;
}

} // namespace llab
