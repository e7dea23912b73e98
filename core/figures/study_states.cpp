// What the pictures of a system's states share.
#include "core/figures/flow.h"

#include "core/expand/unfolder.h"
#include "core/formula/parser.h"
#include "core/parts/gauging.h"
#include "core/statics/equilibria.h"

#include <numbers>
#include <numeric>

namespace llab {
namespace {

/// The same state, in each body's own coordinates. `chosen` has a place and a rate for each coordinate of `textbook`.
Settings startOfBodies(const Project& parts, const Project& textbook, const Settings& chosen) {
    StartGauge gauge(textbook);
    const auto valueOf = [&](const Syntax& tree) {
        return gauge.scope().graph().evaluate(gauge.lowered(tree), [&](Symbol symbol) {
            const bool isState = symbol.role == Role::Position || symbol.role == Role::Rate;
            return isState ? chosen[2 * symbol.index + (symbol.role == Role::Rate ? 1 : 0)].second
                           : gauge.valueOf(gauge.scope().graph().symbol(symbol));
        });
    };
    Settings start;
    for (const Coordinate& q : parts.coordinates)
        if (const Syntax own = Syntax::named(q.name); !q.isMade())
            start.insert(start.end(), {{q.name, valueOf(own)}, {q.name + '\'', valueOf(terms::rateOf(own))}});
    return start;
}

} // namespace

void Study::usePlainCoordinates() {
    parts_ = experiment_->project->assembly ? experiment_->project : nullptr;
    experiment_ = withPlainCoordinates(*experiment_);
}

std::function<Settings(std::span<const double>)> Study::starter() const {
    return [parts = parts_, own = experiment_](std::span<const double> state) {
        Settings start;
        const int count = own->program->layout.coordinates;
        for (int i = 0; i < count; ++i)
            for (const Role role : {Role::Position, Role::Rate})
                if (role == Role::Rate || !own->project->coordinates[i].isMade())
                    start.emplace_back(formulaOf(*own, {role, i}).text, state[role == Role::Rate ? count + i : i]);
        return parts ? startOfBodies(*parts, *own->project, start) : start;
    };
}

double Study::valueAtStart(Symbol symbol) const {
    if (symbol.role == Role::Parameter)
        return experiment_->members[0].parameters[symbol.index];
    return symbol.role == Role::Time ? 0 : experiment_->firstRow[1 + experiment_->program->layout.of(symbol)];
}

Formula Study::writtenOut(const Formula& typed) const {
    return Unfolder(*experiment_->project->vocabulary)(typed);
}

void Study::follow(const std::array<Formula, 2>& formulas) {
    constexpr int samples = 1024;
    const Ensemble ensemble{.reading = Ensemble::Reading::Periodic,
                            .gauge = numberFormula(experiment_->duration / samples),
                            .columns = {formulas.begin(), formulas.end()},
                            .threads = 1,
                            .mayUseLanes = false};
    const auto take = [this](std::int64_t, const Fate& fate) {
        for (std::size_t i = 0; i + 2 < fate.cells.size(); i += 3) {
            figure_.track.times.push_back(fate.cells[i]);
            figure_.track.places.emplace_back(fate.cells[i + 1], fate.cells[i + 2]);
        }
    };
    runEnsemble(*experiment_, ensemble, take, [this](double share) { return goesOn(share); });
}

std::vector<int> shownStatesOf(const Experiment& experiment) {
    std::vector<int> states(experiment.program->layout.coordinates);
    std::iota(states.begin(), states.end(), 0);
    for (const Variable& variable : experiment.project->variables)
        states[variable.coordinate] = experiment.program->layout.rate(variable.coordinate);
    return states;
}

void Study::wrapTrack(Symbol across) {
    const auto [left, right] = figure_.x.range.value();
    if (across.role != Role::Position || experiment_->project->coordinates[across.index].unit != "rad")
        return;
    Figure::Track wrappedTrack;
    for (std::size_t i = 0, count = figure_.track.times.size(); i < count; ++i) {
        QPointF place = figure_.track.places[i];
        if (place.x() < left || place.x() > right)
            place.setX((left + right) / 2 + wrapped(place.x() - (left + right) / 2, true));
        if (i > 0 && std::abs(place.x() - wrappedTrack.places.back().x()) > std::numbers::pi) {
            wrappedTrack.times.push_back(figure_.track.times[i]);
            wrappedTrack.places.emplace_back(NAN, NAN);
        }
        wrappedTrack.times.push_back(figure_.track.times[i]);
        wrappedTrack.places.push_back(place);
    }
    figure_.track = std::move(wrappedTrack);
}

std::pair<double, double> roomAbout(const std::vector<QPointF>& points, qreal (QPointF::*part)() const, double share) {
    double from = std::numeric_limits<double>::infinity();
    double to = -from;
    for (const QPointF& point : points) {
        from = std::min(from, (point.*part)());
        to = std::max(to, (point.*part)());
    }
    const double size = std::max(std::abs(from), std::abs(to));
    const double room = to - from > 1e-3 * size ? share * (to - from) : (size > 0 ? size / 2 : 1);
    return {from - room, to + room};
}

std::pair<double, double> Study::usualRangeOf(Symbol state, qreal (QPointF::*part)() const) const {
    const double start = valueAtStart(state);
    std::pair range = part != nullptr && !figure_.track.places.empty()
                          ? roomAbout(figure_.track.places, part, 0.6)
                          : std::pair(start - 1 - std::abs(start), start + 1 + std::abs(start));
    if (state.role != Role::Position)
        return range;
    const Coordinate& q = experiment_->project->coordinates[state.index];
    if (q.unit == "rad")
        range = {-1.2 * std::numbers::pi, 1.2 * std::numbers::pi};
    else if (part != nullptr && range.first < 0 &&
             std::ranges::all_of(
                 figure_.track.places, [](double value) { return value > 0; }, part))
        range.first = std::max(range.first, 0.02 * range.second); // it may be a distance
    if (q.min || q.max) {
        const SearchRange given = searchRangesOf(*experiment_)[state.index];
        range = {q.min || range.first >= given.to ? given.from : range.first,
                 q.max || range.second <= given.from ? given.to : range.second};
    }
    return range;
}

Figure::Axis Study::stateAxis(Symbol state, const std::optional<PointFormula>& range,
                              qreal (QPointF::*part)() const) const {
    Figure::Axis axis = readAxis(formulaOf(*experiment_, state), range, false);
    axis.range = axis.range.value_or(usualRangeOf(state, part));
    return axis;
}

} // namespace llab
