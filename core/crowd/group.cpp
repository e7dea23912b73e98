#include "core/crowd/group.h"

#include "core/restraints/projection.h"
#include "core/restraints/switching.h"

namespace llab::crowd {

Group::Fixed::Fixed(Company& company, Roll ownRoll, double time)
    : company(company), roll(std::move(ownRoll)), model(company, roll), bodies(roll.guests) {
    const Program& program = *model.program;
    const Layout& whole = company.whole.layout;
    const Layout& layout = program.layout;
    const Setup& given = company.whole.setup;
    Setup setup{given.name,   model.parameters, std::vector<double>(2 * static_cast<std::size_t>(layout.coordinates)),
                {},           given.isPinned,   time,
                given.method, given.step,       given.tolerance,
                given.horizon};
    setup.isPinned.resize(roll.hasRig ? model.parameters.size() : 0, true);
    work = std::make_unique<Workspace>(program, program.system.scope.blueprint(), std::move(setup));
    work->placeOfDuration = company.whole.placeOfDuration;
    work->judgesByPeaks = !roll.touches.empty();
    work->aliasOf = [this](int entry) {
        const parts::Touch* touch = touchOf(entry);
        return touch != nullptr ? std::optional(this->company.geometry->nameOf(touch->body, touch->other))
                                : std::nullopt;
    };
    for (int i = 0; i < std::ssize(model.coordinates); ++i)
        for (int order = 0; order < 3; ++order)
            slotPairs.emplace_back(model.coordinates[i] + order * whole.coordinates, i + order * layout.coordinates);
    if (roll.hasRig) {
        bodies.insert(bodies.end(), company.cast.rigBodies.begin(), company.cast.rigBodies.end());
        pairRestraints();
    }
    for (int c = 0; c < std::ssize(roll.touches); ++c) {
        contacts.push_back(&program.contacts[program.contacts.size() - roll.touches.size() + c]);
        const auto slip = std::ranges::find(program.slips, contacts.back(), &Slip::owner);
        slips.push_back(slip != program.slips.end() ? &*slip : nullptr);
        if (roll.touches[c].kind == parts::Touch::Kind::Track)
            footTouches.push_back(c);
    }
}

/// The rig's restraints come first in each of the group's lists. Its switches are known by their order too, unless a
/// touch has brought or taken some.
void Group::Fixed::pairRestraints() {
    const Program& whole = company.whole.program;
    const Program& own = *model.program;
    const auto pairUp = [this](const auto& theirs, const auto& ours) {
        for (std::size_t i = 0; i < theirs.size(); ++i)
            restraints.emplace_back(&theirs[i], &ours[i]);
    };
    pairUp(whole.constraints, own.constraints);
    pairUp(whole.contacts, own.contacts);
    pairUp(whole.slips, own.slips);
    pairUp(whole.loads, own.loads);
    if (whole.switches.size() == own.switches.size())
        pairUp(whole.switches, own.switches);
    else
        for (std::size_t i = 0; i < whole.comparisons.size(); ++i)
            restraints.emplace_back(whole.comparisons[i], own.comparisons[i]);
    for (const auto& [theirs, ours] : restraints) {
        slotPairs.emplace_back(theirs->multiplier, ours->multiplier);
        if (const auto* sided = theirs->as<Sided>())
            slotPairs.insert(slotPairs.end(),
                             {{sided->side, ours->as<Sided>()->side}, {sided->tie, ours->as<Sided>()->tie}});
    }
    for (int i = 0; i < whole.layout.parameters; ++i)
        slotPairs.emplace_back(whole.layout.parameter(i), own.layout.parameter(i));
}

const parts::Touch* Group::Fixed::touchOf(int entry) const {
    const Program& program = *model.program;
    const auto constraints = std::ssize(program.constraints);
    if (entry < constraints) {
        const auto foot = entry - (constraints - std::ssize(footTouches));
        return foot >= 0 ? &roll.touches[footTouches[foot]] : nullptr;
    }
    const auto touch = entry - (program.layout.stated - std::ssize(roll.touches));
    return touch >= 0 ? &roll.touches[touch] : nullptr;
}

void Group::Fixed::raisePeaks() const {
    const std::span<double> rates = std::span(work->peaks).subspan(work->layout.coordinates);
    for (const int body : bodies) {
        const PartBody& own = company.project().bodies[body];
        const auto x = std::ranges::find(model.coordinates, own.coordinate) - model.coordinates.begin();
        const double reach = company.geometry->outline(body).reach;
        for (int part = 0; part < (own.turns && reach > 0 ? 3 : 2); ++part)
            rates[x + part] = std::max(rates[x + part], company.briskSpeed / (part < 2 ? 1 : reach));
    }
}

State Group::firstState(const Fixed& fixed, std::span<const Group* const> earlier) {
    Workspace& work = *fixed.work;
    const Workspace& whole = fixed.company.whole;
    const State& exchange = fixed.company.exchange;
    const int n = work.layout.coordinates;
    State state{work.setup.startTime, std::vector<double>(work.layout.size())};
    std::copy_n(fixed.model.parameters.begin(), work.layout.parameters,
                state.values.begin() + work.layout.parameter(0));
    for (const auto& [theirs, own] : fixed.slotPairs) {
        state[own] = exchange[theirs];
        if (own < 2 * n)
            work.peaks[own] = std::max(whole.peaks[theirs], std::abs(state[own]));
    }
    if (work.judgesByPeaks)
        fixed.raisePeaks();
    for (const auto& [theirs, own] : fixed.restraints)
        if (exchange.holds(*theirs))
            state.held.add(*own);
    std::vector<bool> isFoot(2 * static_cast<std::size_t>(n));
    Restraints feet;
    for (int f = 0, count = static_cast<int>(fixed.footTouches.size()); f < count; ++f) {
        const int u = n - count + f;
        state[u] = fixed.roll.touches[fixed.footTouches[f]].u;
        work.peaks[u] = 1;
        isFoot[n + u] = true;
        state.held.add(*feet.emplace_back(&work.program.constraints[work.program.constraints.size() - count + f]));
    }
    if (work.program.switches.size() != (fixed.roll.hasRig ? whole.program.switches.size() : 0)) {
        for (const Switch& own : work.program.switches)
            if (own.isSign())
                state.setSide(own, 0);
    }
    alignSwitches(work, state);
    projectRates(work, state, feet, isFoot);

    // What held is the first guess for what will.
    for (const Group* group : earlier) {
        const State& before = group->loop_.state();
        for (std::size_t c = 0; c < group->roll().touches.size(); ++c) {
            const auto same = std::ranges::find(fixed.roll.touches, group->roll().touches[c].key(), &parts::Touch::key);
            if (same == fixed.roll.touches.end() || !before.holds(*group->fixed_->contacts[c]))
                continue;
            const auto index = same - fixed.roll.touches.begin();
            state.held.add(*fixed.contacts[index]);
            if (const Slip* old = group->fixed_->slips[c]; old != nullptr && fixed.slips[index] != nullptr)
                state[fixed.slips[index]->side] = before[old->side];
        }
    }
    return state;
}

std::vector<const EventLoop*> Group::loopsOf(std::span<const Group* const> groups) {
    std::vector<const EventLoop*> loops(groups.size());
    std::ranges::transform(groups, loops.begin(), [](const Group* group) { return &group->loop_; });
    return loops;
}

Group::Group(Company& company, Roll roll, double time, std::span<const Group* const> earlier)
    : fixed_(std::make_shared<const Fixed>(company, std::move(roll), time)),
      loop_(*fixed_->work, firstState(*fixed_, earlier), loopsOf(earlier)) {}

int Group::coordinateOf(int whole) const {
    const std::vector<int>& all = fixed_->model.coordinates;
    return static_cast<int>(std::ranges::find(all, whole) - all.begin());
}

std::vector<parts::Touch> Group::touchesAt(const Step& path, double tau) const {
    std::vector<parts::Touch> touches = roll().touches;
    for (int u = static_cast<int>(fixed_->model.coordinates.size()); const int touch : fixed_->footTouches) {
        touches[touch].u = path.series(u)[0] + path.increment(u, tau);
        ++u;
    }
    return touches;
}

std::vector<parts::Touch> Group::heldTouches() const {
    std::vector<parts::Touch> held;
    for (std::size_t c = 0, u = fixed_->model.coordinates.size(); c < roll().touches.size(); ++c) {
        parts::Touch touch = roll().touches[c];
        touch.u = touch.kind == parts::Touch::Kind::Track ? loop_.state().values[u++] : 0;
        if (loop_.state().holds(*fixed_->contacts[c]))
            held.push_back(touch);
    }
    return held;
}

Vec2 Group::tipOf(const parts::Touch& touch) const {
    const parts::Geometry& geometry = *fixed_->company.geometry;
    const PartBody& body = fixed_->company.project().bodies[touch.body];
    const int x = body.isFixed() ? -1 : coordinateOf(body.coordinate);
    const State& state = loop_.state();
    return (x < 0 ? geometry.placementOf(touch.body, {})
                  : parts::Placement({state[x], state[x + 1]}, body.turns ? state[x + 2] : 0))
        .place(geometry.outline(touch.body).tips[touch.tip].at);
}

/// The crowd itself logs what rests on what.
void Group::translate(std::vector<Event>& events, std::size_t first) const {
    const Blueprint& whole = fixed_->company.whole.blueprint;
    const std::vector<Event> own(events.begin() + static_cast<std::ptrdiff_t>(first), events.end());
    events.resize(first);
    for (Event event : own) {
        const bool isOfRestraint = event.kind != Event::Kind::Trigger && event.kind != Event::Kind::Mark;
        if (const parts::Touch* touch = isOfRestraint ? fixed_->touchOf(event.source) : nullptr) {
            if (event.kind == Event::Kind::Rest || event.kind == Event::Kind::Release)
                continue;
            event.source = Event::betweenBodies;
            event.bodies = {std::min(touch->body, touch->other), std::max(touch->body, touch->other)};
            event.at = tipOf(*touch);
        } else if (isOfRestraint && event.source >= std::ssize(whole.constraints)) {
            event.source -= static_cast<int>(fixed_->footTouches.size());
        }
        const auto same =
            std::find_if(events.begin() + static_cast<std::ptrdiff_t>(first), events.end(), [&](const Event& other) {
                if (!isOfRestraint || other.kind != event.kind || other.time != event.time ||
                    other.bodies != event.bodies)
                    return false;
                return event.source < 0 ||
                       whole.restraint(event.source).label() == whole.restraint(other.source).label();
            });
        if (same == events.end())
            events.push_back(event);
        else // a rope's spans carry one jerk, and a pair's points share one
            same->impulse = event.source < 0 ? same->impulse + event.impulse : std::max(same->impulse, event.impulse);
    }
}

void Group::advance(std::vector<Event>& events) {
    const std::size_t first = events.size();
    try {
        loop_.advance(events);
    } catch (const Fault&) {
        translate(events, first);
        throw;
    }
    translate(events, first);
}

std::vector<Group::Press> Group::record(double time, std::span<double> values) {
    const State& state = loop_.sample(time);
    const Layout& whole = fixed_->company.whole.layout;
    for (const auto& [theirs, own] : fixed_->slotPairs)
        values[theirs] = state[own];
    values[whole.work()] += state[work().layout.work()];
    values[whole.heat()] += state[work().layout.heat()];
    std::vector<Press> presses;
    for (std::size_t c = 0; c < roll().touches.size(); ++c) {
        Press press{&roll().touches[c], state[fixed_->contacts[c]->multiplier]};
        if (const Slip* slip = fixed_->slips[c]) {
            press.friction = state[slip->multiplier];
            if (state[slip->side] != 0)
                press.friction -=
                    state[slip->side] * press.force *
                    work().survey(state).value(state[slip->tie] != 0 ? slip->staticFriction : slip->kineticFriction);
        }
        if (press.force != 0 || press.friction != 0)
            presses.push_back(press);
    }
    return presses;
}

std::vector<parts::Touch> Group::leave(double time, std::vector<Event>& events) {
    Company& company = fixed_->company;
    const std::size_t first = events.size();
    State state = loop_.leave(time, events);
    translate(events, first);
    for (const auto& [theirs, own] : fixed_->slotPairs) {
        company.exchange[theirs] = state[own];
        if (own < std::ssize(work().peaks))
            company.whole.peaks[theirs] = work().peaks[own];
    }
    for (const auto& [theirs, own] : fixed_->restraints) {
        if (state.holds(*own))
            company.exchange.held.add(*theirs);
        else
            company.exchange.held.remove(*theirs);
    }
    company.exchange[company.whole.layout.work()] += state[work().layout.work()];
    company.exchange[company.whole.layout.heat()] += state[work().layout.heat()];
    std::vector<parts::Touch> touches = roll().touches;
    for (std::size_t u = fixed_->model.coordinates.size(); const int touch : fixed_->footTouches)
        touches[touch].u = state.values[u++];
    work().shed(); // a checkpoint may keep it
    return touches;
}

} // namespace llab::crowd
