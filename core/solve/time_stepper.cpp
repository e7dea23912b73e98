// A step of length h has two halves, as RATTLE has. With a the accelerations that the constraints alone allow, and R
// the response to impulses:
//
//     v* = v + h a/2 + R P₁      q⁺ = q + h v*      each gap at q⁺ is 0 or more, and P₁ pushes only where it is 0
//     v⁺ = v* + h a⁺/2 + R⁺ P₂                       each closed gap opens at e times its approach or more, by P₁ + P₂
//
// In both, friction stops a slip if its share of the normal impulse can. A gap is known by its tangent planes, and one
// with a corner gets a plane for each face that the body runs into.
#include "core/solve/time_stepper.h"

#include "core/solve/projection.h"
#include "core/solve/switching.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

constexpr double shortestShare = 1e-7; // of the run's duration
constexpr double longestShare = 1e-4;
constexpr double gapTolerance = 1e-13; // of a gap's size
constexpr double crushed = 1e-6;       // the depth, of the same, at which there is no room

/// A gap's tangent plane, or a slip. Its rate is drift + direction · v.
struct Line {
    int restraint = 0;
    int face = -1; ///< for a contact's slip, the line of the normal that loads it
    Vector direction;
    double drift = 0;
    double room = 0; ///< for a normal: the approach speed that would just close the gap in this step
    double size = 0;
    double share = 0; ///< of friction
    double impulse = 0;
};

class Attempt {
public:
    Attempt(Workspace& work, const State& start, double length, const std::vector<double>& forces)
        : work_(work), layout_(work.layout), n_(layout_.coordinates), h_(length), forces_(forces), start_(start),
          end_(start) {
        if (!work.point.accelerate(start_))
            work.stopAtSingularity(start_);
        before_ = ratesIn(start_);
        mean_ = free_ = before_ + h_ / 2 * accelerationsIn(start_);
        end_.time = start_.time + h_;
    }

    /// The first half. Returns a contact that is left deeper than `allowed` times its gap's size, if there is one.
    std::optional<int> place(double allowed) {
        work_.survey(start_);
        addSlips(start_, {}, -1);
        for (int r = layout_.constraints; r < layout_.bonds(); ++r)
            if (forces_[r] > 0 || gapOf(r) <= gapTolerance * gapSizeOf(r))
                addFace(start_, r, gapOf(r) / h_);
        for (int round = 0;; ++round) {
            work_.survey(start_);
            mean_ = free_ + solve(start_, free_, true);
            Eigen::Map<Vector>(end_.values.data(), n_) =
                Eigen::Map<const Vector>(start_.values.data(), n_) + h_ * mean_;
            Eigen::Map<Vector>(&end_.values[n_], n_) = mean_;
            alignSwitches(work_, end_);
            projectPositions(work_, end_, end_.held);
            work_.survey(end_);
            if (round == 12 || !mendPlanes())
                break;
        }
        for (int r = layout_.constraints; r < layout_.bonds(); ++r)
            if (!(gapOf(r) >= -allowed * gapSizeOf(r)))
                return r;
        return std::nullopt;
    }

    /// How much the smooth forces change within the step, against what the method can bear.
    double roughness() {
        if (projectRates(work_, end_, end_.held) || !work_.point.accelerate(end_))
            return INFINITY;
        double change = 0;
        double size = 0;
        const Vector weights = work_.point.weights();
        for (int i = 0; i < n_; ++i) {
            const double weight = weights[i];
            const double first = start_.values[layout_.acceleration(i)];
            change = std::max(change, weight * h_ * std::abs(end_.values[layout_.acceleration(i)] - first));
            size = std::max(size, weight * std::max(work_.peaks[n_ + i], 1e-3 * work_.setup.horizon * std::abs(first)));
        }
        return size > 0 ? change / size / 1e-5 : 0;
    }

    /// The second half.
    Leap finish() {
        Leap leap;
        work_.survey(end_);
        const Vector pushed = turnLines();
        const Vector free = ratesIn(end_) + h_ / 2 * accelerationsIn(end_) - pushed;
        const auto settleAt = [&](bool bounces) {
            for (Line& line : lines_)
                line.room = bounces && isStruck(line) ? restitutionOf(line) * rateOf(line, before_) : 0;
            return Vector(free + solve(end_, free, false));
        };
        Vector after = settleAt(true);
        if (exchangeTo(after).heat < 0 && std::ranges::any_of(lines_, [](const Line& line) { return line.room != 0; }))
            after = settleAt(false);
        for (const Line& line : lines_)
            read(line, after, leap);
        std::ranges::sort(leap.holding);
        leap.isCornered = std::ranges::adjacent_find(leap.holding) != leap.holding.end();
        leap.holding.erase(std::unique(leap.holding.begin(), leap.holding.end()), leap.holding.end());
        const Exchange exchange = exchangeTo(after);
        Eigen::Map<Vector>(&end_.values[n_], n_) = after;
        projectRates(work_, end_, end_.held);
        const Power first = work_.point.powerAt(start_);
        const Power last = work_.point.powerAt(end_);
        book(layout_, end_,
             {std::max(exchange.heat, 0.0) + h_ * (first.drag + last.drag) / 2,
              exchange.work + h_ * (first.driving + last.driving) / 2});
        if (leap.impacts.empty()) // an impact is no force
            showMeans(after);
        leap.end = end_;
        rubbed_ = std::max(exchange.heat, 0.0);
        return leap;
    }

    /// After `finish`: whether the impulses have added energy, as they can where a slip begins within the step.
    bool gainsEnergy() {
        if (!work_.program.hamiltonian || lines_.empty())
            return false;
        const auto balanceAt = [this](const State& state) {
            return work_.point.energyAt(state, work_.peaks).hamiltonian - state.values[layout_.work()] +
                   state.values[layout_.heat()];
        };
        return balanceAt(end_) - balanceAt(start_) - rubbed_ > 1e-11 * work_.point.energyAt(end_, work_.peaks).size;
    }

    std::vector<double> forces() const {
        std::vector<double> forces(layout_.restraints());
        for (const Line& line : lines_)
            forces[line.restraint] += line.impulse / h_;
        return forces;
    }

private:
    Vector ratesIn(const State& state) const { return Eigen::Map<const Vector>(&state.values[n_], n_); }
    Vector accelerationsIn(const State& state) const { return Eigen::Map<const Vector>(&state.values[2 * n_], n_); }
    const Restraint& restraintOf(const Line& line) const { return work_.program.restraints[line.restraint]; }
    bool isNormal(const Line& line) const { return line.restraint < layout_.bonds(); }
    double gapOf(int r) const { return work_.point.value(work_.program.restraints[r].level); }
    double gapSizeOf(int r) const { return work_.point.size(work_.program.restraints[r].level); }
    double restitutionOf(const Line& line) const { return work_.point.value(restraintOf(line).restitution); }
    static double rateOf(const Line& line, const Vector& rates) { return line.drift + line.direction.dot(rates); }

    /// A slower approach could have come from the forces of a few steps, and is the end of a bounce.
    bool isStruck(const Line& line) const {
        return isNormal(line) &&
               -rateOf(line, before_) > 8 * h_ * work_.point.changeSize(restraintOf(line)) + 1e-9 * line.size;
    }

    /// At the surveyed `state`.
    void aim(Line& line, const State& state) const {
        line.direction = work_.point.rows({line.restraint}, &Restraint::normal).transpose();
        line.drift = driftsOf(work_, state, {line.restraint})[0];
        line.size = work_.point.size(restraintOf(line).rate) + h_ * work_.point.changeSize(restraintOf(line));
    }

    void addSlips(const State& state, const std::vector<int>& contacts, int face) {
        const std::size_t first = lines_.size();
        for (const int r : slipsOf(work_, state, contacts)) {
            if ((work_.program.restraints[r].bond < layout_.constraints) == (face < 0)) {
                aim(lines_.emplace_back(Line{.restraint = r, .face = face, .impulse = forces_[r] * h_ / 2}), state);
            }
        }
        for (std::size_t i = first; i < lines_.size(); ++i) {
            const Restraint& slip = restraintOf(lines_[i]);
            const double speed =
                std::hypot(rateOf(lines_[i], before_), slip.plane ? rateOf(lines_[i + 1], before_) : 0);
            lines_[i].share = work_.point.value(speed > 1e-9 * lines_[i].size ? slip.kineticShare : slip.staticShare);
        }
    }

    void addFace(const State& state, int contact, double room) {
        const bool isFirst = std::ranges::count(lines_, contact, &Line::restraint) == 0;
        aim(lines_.emplace_back(
                Line{.restraint = contact, .room = room, .impulse = isFirst ? forces_[contact] * h_ / 2 : 0}),
            state);
        addSlips(state, {contact}, static_cast<int>(lines_.size()) - 1);
    }

    /// Compares the planes with the true gaps at the end. Says whether any had to move or be added.
    bool mendPlanes() {
        bool hasChanged = false;
        for (int r = layout_.constraints; r < layout_.bonds(); ++r) {
            const double tolerance = gapTolerance * gapSizeOf(r);
            if (gapOf(r) > tolerance && std::ranges::count(lines_, r, &Line::restraint) == 0)
                continue;
            Line here{.restraint = r};
            aim(here, end_);
            const auto same = std::ranges::find_if(lines_, [&](const Line& line) {
                return line.restraint == r &&
                       line.direction.dot(here.direction) >= (1 - 1e-4) * line.direction.norm() * here.direction.norm();
            });
            if (same == lines_.end() && gapOf(r) < -tolerance) {
                addFace(end_, r, gapOf(r) / h_ - rateOf(here, mean_));
                hasChanged = true;
            } else if (same != lines_.end()) {
                const double miss = gapOf(r) - h_ * (same->room + rateOf(*same, mean_));
                same->room += miss / h_;
                hasChanged = hasChanged || (std::abs(miss) > tolerance && (same->impulse > 0 || gapOf(r) < 0));
            }
        }
        return hasChanged;
    }

    /// Keeps the faces that are closed, as they lie at the end. Returns what their impulses would do there.
    Vector turnLines() {
        const std::vector<Line> all = std::exchange(lines_, {});
        std::vector<int> places(all.size(), -1);
        Vector push = Vector::Zero(n_);
        for (std::size_t i = 0; i < all.size(); ++i) {
            Line line = all[i];
            const Line& normal = line.face < 0 ? all[i] : all[line.face];
            if (isNormal(normal) && normal.impulse == 0 &&
                h_ * (normal.room + rateOf(normal, mean_)) > 10 * gapTolerance * gapSizeOf(normal.restraint))
                continue;
            if (std::ranges::count(all, line.restraint, &Line::restraint) == 1)
                aim(line, end_);
            push += line.impulse * line.direction;
            line.face = line.face < 0 ? -1 : places[line.face];
            line.impulse *= 2;
            places[i] = static_cast<int>(lines_.size());
            lines_.push_back(std::move(line));
        }
        const Matrix motion = responsesTo(work_, end_, push.transpose()).motion;
        return motion.col(0);
    }

    /// At the surveyed `state`. Sets the lines' impulses, and returns the change of the rates.
    Vector solve(const State& state, const Vector& free, bool isFirstHalf) {
        const auto count = std::ssize(lines_);
        loads_.setZero(layout_.constraints);
        if (count == 0)
            return Vector::Zero(n_);
        Matrix directions(count, n_);
        for (int i = 0; i < count; ++i)
            directions.row(i) = lines_[i].direction;
        const Responses responses = responsesTo(work_, state, directions);
        Complementarity problem{directions * responses.motion, Vector(count), Vector::Constant(count, -INFINITY),
                                Vector::Constant(count, INFINITY), Vector(count)};
        Vector impulses(count);
        for (int i = 0; i < count; ++i) {
            const Line& line = lines_[i];
            const Restraint& own = restraintOf(line);
            impulses[i] = problem.response(i, i) > 0 ? line.impulse : 0;
            problem.offset[i] = rateOf(line, free) + line.room;
            problem.slack[i] = 1e-14 * line.size;
            if (isNormal(line))
                problem.lower[i] = 0;
            else if (line.face >= 0 && !own.isAcross)
                problem.limits.push_back({i, own.plane.has_value(), line.share, 0, Vector::Unit(count, line.face)});
            else if (!own.isAcross)
                problem.limits.push_back({i, own.plane.has_value(), line.share,
                                          (isFirstHalf ? h_ / 2 : h_) * state.values[layout_.multiplier(own.bond)],
                                          responses.loads.row(own.bond), true});
        }
        problem.slack = problem.slack.cwiseMax(epsilon * problem.slack.maxCoeff() / 1e-14);
        if (!problem.improve(impulses))
            work_.stopAtSingularity(start_);
        for (int i = 0; i < count; ++i)
            lines_[i].impulse = impulses[i];
        loads_ = responses.loads * impulses;
        return responses.motion * impulses;
    }

    Exchange exchangeTo(const Vector& after) const {
        Exchange exchange{.work = -Vector(loads_(end_.held)).dot(driftsOf(work_, end_, end_.held))};
        for (const Line& line : lines_) {
            exchange.heat -= line.impulse * rateOf(line, (before_ + after) / 2);
            exchange.work -= line.impulse * line.drift;
        }
        return exchange;
    }

    /// By the impulses, which tell it even where the rates have not quite converged.
    bool holds(const Line& line, const Vector& after) const {
        if (isNormal(line))
            return line.impulse > 0 && line.room == 0;
        if (line.face < 0)
            return std::abs(rateOf(line, after)) <= 1e-9 * line.size;
        const Line& first = restraintOf(line).isAcross ? (&line)[-1] : line;
        const double friction = std::hypot(first.impulse, restraintOf(first).plane ? (&first)[1].impulse : 0);
        return holds(lines_[line.face], after) && friction < (1 - 1e-9) * first.share * lines_[line.face].impulse;
    }

    void read(const Line& line, const Vector& after, Leap& leap) const {
        if (holds(line, after))
            leap.holding.push_back(line.restraint);
        // Friction that jams a body gives an impact with no approach.
        const double force = work_.point.multiplierSize(restraintOf(line));
        const bool jams =
            force > 0 && line.impulse > 1e3 * h_ * force && line.impulse > 1e2 * h_ * forces_[line.restraint];
        if (isNormal(line) && line.impulse > 0 && (isStruck(line) || jams))
            leap.impacts.push_back(
                {Event::Kind::Impact, end_.time, line.restraint - layout_.constraints, line.impulse});
    }

    void showMeans(const Vector& after) {
        Eigen::Map<Vector>(&end_.values[2 * n_], n_) = (after - before_) / h_;
        for (const int r : end_.held)
            end_.values[layout_.multiplier(r)] += loads_[r] / h_;
        for (const Line& line : lines_)
            end_.values[layout_.multiplier(line.restraint)] += line.impulse / h_;
    }

    Workspace& work_;
    const Layout& layout_;
    const int n_;
    const double h_;
    const std::vector<double>& forces_;
    State start_;
    State end_;
    Vector before_; ///< v
    Vector free_;   ///< v + h a/2
    Vector mean_;   ///< v*
    Vector loads_;  ///< what the impulses add to those of the constraints
    double rubbed_ = 0;
    std::vector<Line> lines_;
};

} // namespace

TimeStepper::TimeStepper(Workspace& work) : work_(work), forces_(work.layout.restraints()) {
    shorten();
}

void TimeStepper::shorten() {
    length_ = shortestShare * work_.setup.horizon;
    std::ranges::fill(forces_, 0);
}

void TimeStepper::release(State& state) const {
    const Layout& layout = work_.layout;
    for (int r = layout.constraints; r < layout.firstLoad(); ++r) {
        state.values[layout.multiplier(r)] = 0;
        if (r >= layout.bonds())
            state.values[layout.side(r)] = state.values[layout.tie(r)] = 0;
    }
    for (int r = layout.firstSwitch(); r < layout.restraints(); ++r)
        if (work_.program.restraints[r].kind == Restraint::Kind::Sign && state.values[layout.side(r)] == 0 &&
            state.values[layout.tie(r)] == 0)
            setSide(layout, state, r, 0);
    state.held = state.heldConstraints(layout);
    alignSwitches(work_, state);
}

Leap TimeStepper::leapFrom(const State& state) {
    const double least = std::max(1e-3 * shortestShare * work_.setup.horizon, 1e3 * epsilon * state.time);
    for (;;) {
        const double length = (state.time + std::max(length_, least)) - state.time;
        Attempt attempt(work_, state, length, forces_);
        const std::optional<int> deep =
            attempt.place(length > shortestShare * work_.setup.horizon ? 1e3 * gapTolerance : crushed);
        const double roughness = deep ? INFINITY : attempt.roughness();
        if (roughness <= 1 || (length_ <= least && std::isfinite(roughness))) {
            Leap leap = attempt.finish();
            if (length > 10 * shortestShare * work_.setup.horizon && attempt.gainsEnergy()) {
                length_ /= 4;
                continue;
            }
            length_ = std::min(length * (roughness < 0.5 ? 1.3 : 1), longestShare * work_.setup.horizon);
            forces_ = attempt.forces();
            if (!leap.impacts.empty())
                std::ranges::fill(forces_, 0);
            return leap;
        }
        if (length_ > least) {
            length_ /= 4;
            continue;
        }
        if (deep)
            work_.stop(
                state, work_.placeOf(*deep),
                Core::tr("A body is wedged or crushed: no forces keep it clear of %1.").arg(work_.nameOf(*deep)));
        work_.stopAtSingularity(state);
    }
}

} // namespace llab
