// Within a step the motion is smooth, so each formula is followed by Chebyshev series, on panels that halve until they
// fit. A series gives the integral, and says where to look for an extreme.
#include "core/readings/tally.h"

#include "core/formula/calculus.h"
#include "core/formula/names.h"
#include "core/numerics/search.h"

#include <algorithm>

namespace llab {
namespace {

/// 1 for a highest value, -1 for a lowest, and 0 for the others.
double senseOf(const Reduction& reduction) {
    if (reduction.kind == Reduction::Kind::Highest)
        return 1;
    return reduction.kind == Reduction::Kind::Lowest ? -1 : 0;
}

/// What a support holds still has the rounding of the fall that it prevents, in place of an acceleration of 0.
std::vector<Expr> weightsOf(Scope& scope, const std::vector<Expr>& operands) {
    Graph& graph = scope.graph();
    const Formula& gravity = scope.project().energies.gravity;
    std::vector<Expr> weights(operands.size(), Expr::Zero);
    if (!gravity || gravity.tree->kind == Syntax::Kind::Vector)
        return weights;
    const Expr pull = scope.lower(gravity, Context::Output);
    const auto falling = [&](Expr value) {
        return
            [value](Symbol symbol) { return symbol.role == Role::Acceleration ? std::optional(value) : std::nullopt; };
    };
    for (std::size_t r = 0; r < operands.size(); ++r)
        if (graph.roles(operands[r]).has(Role::Acceleration))
            weights[r] = graph.subtract(substituted(graph, operands[r], falling(pull)),
                                        substituted(graph, operands[r], falling(Expr::Zero)));
    return weights;
}

} // namespace

ResultModel compileResults(Scope& scope, const Program& program) {
    std::vector<Expr> results;
    for (const Assignment& result : scope.project().results)
        results.push_back(scope.lowerResult(result));
    ResultModel model{.reductions = scope.reductions()};
    for (const Formula& mark : scope.marks())
        model.marks << displayed(mark.text);
    std::vector<Expr> bounds;
    std::vector<Expr> users = results;
    for (const Reduction& reduction : model.reductions) {
        const auto [from, to] = reduction.limits.value_or(std::pair(Expr::Zero, Expr::Zero));
        bounds.insert(bounds.end(), {reduction.nth, from, to});
        users.push_back(scope.graph().make(Op::Min, from, to));
    }
    for (const Expr user : users) {
        std::vector<int>& needs = model.needs.emplace_back();
        for (const Symbol symbol : scope.graph().symbolsIn(user))
            if (symbol.role == Role::Result)
                needs.push_back(symbol.index);
    }
    model.bounds = Probe(scope, program, bounds, Probe::Parameters::AtTheStart);
    std::vector<Expr> operands;
    for (const Reduction& reduction : model.reductions)
        for (const Symbol symbol : scope.graph().symbolsIn(operands.emplace_back(reduction.operand)))
            model.namesATwin = model.namesATwin || symbol.member != Symbol::ownMember;
    for (const Expr operand : operands)
        model.isOfState.push_back(!scope.graph().roles(operand).meets({Role::Acceleration, Role::Force, Role::Touch}));
    model.operands = Probe(scope, program, operands);
    model.weights = Probe(scope, program, weightsOf(scope, operands));
    model.results = Probe(scope, program, results, Probe::Parameters::AtTheStart);
    return model;
}

ResultModel narrowedTo(ResultModel model, std::size_t result) {
    const std::size_t results = model.needs.size() - model.reductions.size();
    std::vector<bool> isNeeded(model.reductions.size());
    for (std::vector<int> pending = model.needs[result]; !pending.empty();) {
        const int reduction = pending.back();
        pending.pop_back();
        isNeeded[reduction] = true;
        std::ranges::copy(model.needs[results + reduction], std::back_inserter(pending));
    }
    for (std::size_t r = 0; r < isNeeded.size(); ++r)
        if (!isNeeded[r])
            model.reductions[r] = {};
    return model;
}

Tally::Tally(const ResultModel& model, const std::vector<Setup>& members, int member, Outside outside)
    : model_(&model), outside_(std::move(outside)), operands_(model.operands, members, member),
      weights_(model.weights, members, member), formulas_(model.results, members, member),
      bounds_(model.bounds, members, member), accounts_(model.reductions.size()),
      noise_(std::max(tolerance::still, 10 * members[member].tolerance)) {
    for (const Reduction& reduction : model.reductions) {
        sofar_.reduced.push_back(senseOf(reduction) == 0 ? 0 : -senseOf(reduction) * INFINITY);
        sofar_.times.push_back(NAN);
    }
    const std::span<const double> bounds = bounds_.read(sofar_.reduced);
    double largestPlace = 0;
    for (const double place : std::span(members[member].start).first(members[member].start.size() / 2))
        largestPlace = std::fmax(largestPlace, std::abs(place));
    for (std::size_t r = 0; r < accounts_.size(); ++r) {
        // A coordinate that rests at 0 trembles by the rounding of the others, and that is no swing.
        if (model.reductions[r].kind == Reduction::Kind::Period)
            accounts_[r].scale = tolerance::fewDigits * largestPlace / (100 * noise_);
        accounts_[r].nth = bounds[3 * r];
        if (model.reductions[r].limits && !model.reductions[r].isOutside())
            accounts_[r].history.emplace();
    }
    for (int m = 0; m < std::ssize(members); ++m)
        wanted_.push_back(operands_.wantedOf(m));
    const Hazards& hazards = model.operands.hazards();
    hazardSlots_ = hazards.steeps;
    hazardSlots_.insert(hazardSlots_.end(), hazards.divisors.begin(), hazards.divisors.end());
    std::ranges::transform(hazards.powers, std::back_inserter(hazardSlots_), &Tape::Power::base);
}

void Tally::offer(int reduction, double time, double value) {
    double& best = sofar_.reduced[reduction];
    const double sense = senseOf(model_->reductions[reduction]);
    if (sense != 0 && (std::isnan(value) || sense * value > sense * best)) {
        // Of peaks that are equal but for the integration's error, the first keeps the mark.
        if (!(std::abs(value - best) <= 10 * tolerance::still * accounts_[reduction].scale))
            sofar_.times[reduction] = time;
        best = value;
    }
}

void Tally::locate(int reduction, const Smooth::Values& values, double from, double to, bool isSmooth,
                   const RowAt& rowAt) {
    const double sense = senseOf(model_->reductions[reduction]);
    std::optional<Smooth> series;
    const auto count = static_cast<int>(values.size());
    const auto timeAt = [&](double share) { return from + share * (to - from); };
    const auto trueValue = [&](double share) { return operands_.read(rowAt(timeAt(share)))[reduction]; };
    for (int j = 0; j < count; ++j) {
        const double rise = sense * (values[j] - values[std::max(j - 1, 0)]);
        const double fall = sense * (values[j] - values[std::min(j + 1, count - 1)]);
        offer(reduction, timeAt(Smooth::node(j)), values[j]);
        if (rise < 0 || fall < 0 || !(sense * (values[j] - sofar_.reduced[reduction]) + 2 * std::max(rise, fall) > 0))
            continue;
        if (!series)
            series.emplace(values);
        const double share =
            leastBetween([&](double at) { return -sense * (isSmooth ? (*series)(at) : trueValue(at)); },
                         j > 0 ? Smooth::node(j - 1) : 0, j + 1 < count ? Smooth::node(j + 1) : 1);
        const double before = sofar_.times[reduction];
        offer(reduction, timeAt(share), trueValue(share));
        if (before == timeAt(Smooth::node(j)))
            sofar_.times[reduction] = timeAt(share);
    }
}

/// Whether a pulse may hide between the nodes, by what its exponent, divisor or base does at them.
bool Tally::mayHidePulse(std::span<const Smooth::Values> values) const {
    const Hazards& hazards = model_->operands.hazards();
    for (std::size_t h = 0; h < values.size(); ++h) {
        const auto [least, most] = std::ranges::minmax(values[h]);
        const double nearest = least * most > 0 ? std::min(std::abs(least), std::abs(most)) : 0;
        const double furthest = std::max(std::abs(least), std::abs(most));
        if (h < hazards.steeps.size()) {
            if (most - least > std::max(8.0, nearest / 2))
                return true;
        } else if (h < hazards.steeps.size() + hazards.divisors.size()) {
            // One that vanishes at an end, as t does in sin(t)/t, hides nothing.
            const double atEnds = std::min(std::abs(values[h].front()), std::abs(values[h].back()));
            if (nearest > 0 && nearest < 0.2 * furthest && nearest < atEnds)
                return true;
        } else {
            const double exponent =
                operands_.valueAt(hazards.powers[h - hazards.steeps.size() - hazards.divisors.size()].exponent);
            if (exponent * (furthest - nearest) > highPower * furthest && furthest > std::abs(values[h].front()) &&
                furthest > std::abs(values[h].back()))
                return true;
        }
    }
    return false;
}

void Tally::followPeaks(int reduction, const Smooth::Values& values, double from, double to) {
    const Smooth series(values);
    const Smooth slope = series.derivative();
    Account& account = accounts_[reduction];
    const auto take = [&](double share) {
        account.peaks.take(from + share * (to - from), series(share), 100 * noise_ * account.scale);
    };
    take(0);
    double last = 0;
    for (int j = 0; j <= std::ssize(values); ++j) {
        const double next = j < std::ssize(values) ? Smooth::node(j) : 1;
        if (slope(last) * slope(next) <= 0)
            take(rootBetween(slope, last, next));
        last = next;
    }
    take(1);
}

/// `share` is the panel's share of its step.
void Tally::coverPanel(double from, double to, double share, const RowAt& rowAt) {
    const auto count = static_cast<int>(model_->reductions.size());
    std::vector<Smooth::Values> values(count);
    std::vector<Smooth::Values> hazards(hazardSlots_.size());
    for (int j = 0; j < std::ssize(values[0]); ++j) {
        const std::span<const double> read = operands_.read(rowAt(from + Smooth::node(j) * (to - from)));
        for (int r = 0; r < count; ++r) {
            values[r][j] = read[r];
            accounts_[r].scale = std::max(accounts_[r].scale, std::abs(read[r]));
        }
        for (std::size_t h = 0; h < hazards.size(); ++h)
            hazards[h][j] = operands_.valueAt(hazardSlots_[h]);
    }
    const std::vector<double> sizes = operands_.sizes();
    std::vector<double> excesses(count); // each error, against what is allowed
    for (int r = 0; r < count; ++r)
        if (const double error = Smooth::errorOf(values[r]); model_->reductions[r].isContinuous() && error > 0)
            excesses[r] = error / (tolerance::still * accounts_[r].scale + tolerance::fewDigits * sizes[r]);
    const bool isUnsure = share > tolerance::plain && mayHidePulse(hazards);
    if ((std::ranges::max(excesses) * share > 1 && share > tolerance::closed) || isUnsure) {
        if (--spareSplits_ >= 0) {
            coverPanel(from, (from + to) / 2, share / 2, rowAt);
            coverPanel((from + to) / 2, to, share / 2, rowAt);
            return;
        }
        sofar_.isRough = sofar_.isRough || isUnsure || std::ranges::max(excesses) * share > 1e4;
    }
    for (int r = 0; r < count; ++r) {
        const Reduction::Kind kind = model_->reductions[r].kind;
        if (std::optional<RunningIntegral>& history = accounts_[r].history)
            history->add(from, to, values[r]);
        else if (kind == Reduction::Kind::Period)
            followPeaks(r, values[r], from, to);
        else if (kind == Reduction::Kind::Integral || kind == Reduction::Kind::Mean)
            sofar_.reduced[r] += (to - from) * Smooth::meanOf(values[r]);
        else if (senseOf(model_->reductions[r]) != 0)
            locate(r, values[r], from, to, excesses[r] < 100, rowAt);
    }
}

void Tally::begin(Row first) {
    if (std::exchange(hasBegun_, true))
        return;
    const std::span<const double> read = operands_.read(first);
    for (std::size_t r = 0; r < read.size(); ++r) {
        accounts_[r].scale = std::fmax(accounts_[r].scale, std::abs(read[r]));
        if (model_->reductions[r].kind == Reduction::Kind::Initial)
            sofar_.reduced[r] = read[r];
    }
}

void Tally::cover(double time, const RowAt& rowAt) {
    // A step of no length may hold a state that is still being settled, whose forces never act.
    if (finished_ || !(time - covered_ > tolerance::fewDigits * time))
        return;
    if (!hasBegun_)
        begin(rowAt(covered_));
    for (int r = 0; r < std::ssize(accounts_); ++r)
        if (model_->reductions[r].isContinuous())
            operands_.takeScale(r, accounts_[r].scale);
    const auto offerAt = [&](double instant) {
        const std::span<const double> read = operands_.read(rowAt(instant));
        for (int r = 0; r < std::ssize(read); ++r) {
            accounts_[r].scale = std::fmax(accounts_[r].scale, std::abs(read[r]));
            if (!std::isnan(read[r])) // a formula such as sin(t)/t may lack a value at just an instant
                offer(r, instant, read[r]);
        }
    };
    if (std::ranges::any_of(model_->reductions, &Reduction::isContinuous)) {
        offerAt(covered_);
        spareSplits_ = std::max(spareSplits_, 0) + 40;
        coverPanel(covered_, time, 1, rowAt);
        offerAt(time);
    } else {
        offerAt((covered_ + time) / 2); // for the scales
    }
    covered_ = time;
}

void Tally::note(std::span<const Event> events, Row before) {
    for (const Event& event : finished_ ? std::span<const Event>() : events) {
        if (event.kind == Event::Kind::Impact && event.time == 0)
            begin(before);
        for (std::size_t r = 0; r < accounts_.size() && event.kind == Event::Kind::Mark; ++r)
            if (model_->reductions[r].mark == event.source &&
                static_cast<double>(++accounts_[r].turns) == accounts_[r].nth)
                sofar_.reduced[r] = operands_.read(before)[r];
    }
}

} // namespace llab
