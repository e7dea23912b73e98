#include "core/answers/orbit.h"

#include "core/formula/names.h"

namespace llab::answers {

using exact::Ratio;

Orbit::Orbit(Problem& problem, Solution& solution)
    : problem_(problem), solution_(solution), graph_(problem.graph()), algebra_(problem.algebra()), laplace_(problem) {
    for (int i = 0; i < problem.count(); ++i) {
        if (problem.isPinned(i))
            places_[i] = problem.pinned(problem.position(i));
        else
            open_[i] = decided(solution.accelerationOf(i));
    }
    for (bool hasSolved = true; std::exchange(hasSolved, false) && !open_.empty();) {
        for (auto& [i, acceleration] : open_)
            acceleration = inTime(acceleration);
        hasSolved = solveLinear();
        for (auto entry = open_.begin(); entry != open_.end() && !hasSolved; ++entry)
            hasSolved = solveDrag(entry->first) || solvePowerDrag(entry->first) || solveRocket(entry->first);
        std::erase_if(open_, [this](const auto& entry) { return places_.contains(entry.first); });
    }
}

Expr Orbit::decided(Expr e) {
    // Just after the start, so that a speed of 0 has its sign.
    Sample soon = problem_.start();
    const double moment = soon.state.time = tolerance::unseen * problem_.experiment().duration;
    for (int i = 0; i < 2 * problem_.count(); ++i)
        soon.state[i] += moment * soon.state[i + problem_.count()] +
                         (i < problem_.count() ? moment * moment * soon.state[i + 2 * problem_.count()] / 2 : 0);
    std::unordered_map<Expr, Expr> done;
    return graph_.rewrite(
        e,
        [&](Expr part) {
            const Node node = graph_[part];
            if (!isSwitch(node.op) || node.op == Op::Mod || graph_.isConstant(part))
                return part;
            const Expr level = graph_.subtract(node.a, operandCount(node.op) > 1 ? node.b : Expr::Zero);
            const double side = problem_.valueAt(level, soon);
            if (side != 0)
                sides_.push_back(side > 0 ? level : graph_.negate(level));
            if (node.op == Op::Min || node.op == Op::Max)
                return (side > 0) == (node.op == Op::Max) ? node.a : node.b;
            return node.op == Op::Abs ? (side < 0 ? graph_.negate(node.a) : node.a)
                                      : graph_.number(Number::fromDouble(applyOp(node.op, side, 0)));
        },
        done);
}

Expr Orbit::inTime(Expr e) {
    return substituted(graph_, e, [this](Symbol symbol) -> std::optional<Expr> {
        if ((symbol.role != Role::Position && symbol.role != Role::Rate) || !places_.contains(symbol.index))
            return std::nullopt;
        return symbol.role == Role::Position ? places_[symbol.index]
                                             : problem_.scope().derivative(places_[symbol.index]);
    });
}

/// All those whose equations are linear, with constant coefficients, and hold no others.
bool Orbit::solveLinear() {
    exact::Field& field = algebra_.field();
    const auto isConstant = [&](Expr e) {
        return graph_.isConstant(e) || field.isConstant(field.normal(algebra_.of(e)).variables());
    };
    std::map<int, Ratio> drives;
    std::map<int, Ratio> transforms;
    for (const auto& [i, acceleration] : open_) {
        const auto isLinearIn = [&, whole = acceleration](Role role) {
            return std::ranges::all_of(gradient(graph_, whole, role), isConstant, &Partial::value);
        };
        if (!isLinearIn(Role::Position) || !isLinearIn(Role::Rate))
            continue;
        drives[i] = field.normal(algebra_.of(withZero(graph_, acceleration, {Role::Position, Role::Rate})));
        if (const std::optional<Ratio> transform = laplace_.transformOf(drives[i]))
            transforms[i] = *transform;
    }
    const auto needsOthers = [&](const auto& entry) {
        return std::ranges::any_of(graph_.symbolsIn(open_[entry.first]), [&](Symbol symbol) {
            return (symbol.role == Role::Position || symbol.role == Role::Rate) && !transforms.contains(symbol.index);
        });
    };
    while (std::erase_if(transforms, needsOthers) > 0) {
    }
    // s² X − s x₀ − v₀ = A X + B (s X − x₀) + F
    const Ratio& s = laplace_.variable();
    exact::Table rows;
    for (const auto& [i, transform] : transforms) {
        std::vector<Ratio>& row = rows.emplace_back();
        Ratio right = transform + s * algebra_.of(startOf(Role::Position, i)) + algebra_.of(startOf(Role::Rate, i));
        for (const auto& [j, other] : transforms) {
            const Ratio drag = algebra_.of(exact::slopeOf(graph_, open_[i], {Role::Rate, j}));
            row.push_back(field.normal((i == j ? s.to(2) : field.number(0)) - drag * s -
                                       algebra_.of(exact::slopeOf(graph_, open_[i], {Role::Position, j}))));
            right = right - drag * algebra_.of(startOf(Role::Position, j));
        }
        row.push_back(field.normal(right));
    }
    const exact::LinearSolution solution = algebra_.solve(rows, static_cast<int>(rows.size()));
    const std::size_t known = places_.size();
    Ratio anyDrive = field.number(0);
    for (const auto& [i, transform] : transforms)
        anyDrive = field.isConstant(drives[i].variables()) ? anyDrive : drives[i];
    for (int k = 0; const auto& [i, transform] : transforms) {
        if (const std::optional<Expr> place = laplace_.inverseOf(field.normal(solution.solutions[0][k++]))) {
            places_[i] = *place;
            noteSteady(i, anyDrive);
            methods_ << (graph_.isConstant(open_[i])
                             ? Core::tr("A constant acceleration is integrated twice.")
                             : Core::tr("Linear equations with constant coefficients are solved by exponentials and "
                                        "waves, which are fitted to the start."));
        }
    }
    return places_.size() > known;
}

void Orbit::noteSteady(int coordinate, const Ratio& drive) {
    exact::Field& field = algebra_.field();
    for (const int variable : exact::listOf(drive.variables())) {
        const exact::Atom atom = field.atom(variable);
        const auto line = atom.op == Op::Sin || atom.op == Op::Cos
                              ? algebra_.coefficientsOf(atom.argument, {Role::Time})
                              : std::nullopt;
        for (const Laplace::Wave& wave : line && line->size() == 2 ? laplace_.waves : std::vector<Laplace::Wave>())
            if (field.normal(wave.squaredFrequency - (*line)[1].to(2)).isZero())
                return steadies_.push_back({coordinate, wave, atom.op == Op::Sin});
    }
}

/// With v′ = a + b v + c v², u = exp(−c (x − x₀)) obeys u″ = b u′ − a c u.
bool Orbit::solveDrag(int coordinate) {
    exact::Field& field = algebra_.field();
    const auto parts = algebra_.coefficientsOf(field.normal(algebra_.of(open_[coordinate])), {Role::Rate, coordinate});
    if (!parts || parts->size() != 3 ||
        !std::ranges::all_of(*parts, [&](const Ratio& part) { return field.isConstant(part.variables()); }) ||
        field.vanishes(parts->back().above()))
        return false;
    const Ratio& s = laplace_.variable();
    const Ratio& c = parts->back();
    const std::optional<Expr> u =
        laplace_.inverseOf(field.normal((s - (*parts)[1] - c * algebra_.of(startOf(Role::Rate, coordinate))) /
                                        (s.to(2) - (*parts)[1] * s + (*parts)[0] * c)));
    if (!u)
        return false;
    places_[coordinate] = exact::sumOf(graph_, algebra_.tidy(startOf(Role::Position, coordinate)),
                                       algebra_.write(-algebra_.of(graph_.make(Op::Log, *u)) / c));
    methods_ << Core::tr("With drag that grows as the square of the speed, the variables separate.");
    return true;
}

/// With v′ = k v₀ (v/v₀)ⁿ, v = v₀ u^(1/(1 − n)) for u = 1 + (1 − n) k t. The n of 1 and 2 are solved before.
bool Orbit::solvePowerDrag(int coordinate) {
    const Symbol rate{Role::Rate, coordinate};
    const Expr acceleration = open_[coordinate];
    const auto isOther = [&](Symbol symbol) { return symbol != rate && !graph_.isConstant(graph_.symbol(symbol)); };
    const std::vector<Expr> parts = graph_.below({&acceleration, 1});
    const auto power = std::ranges::find_if(parts, [&](Expr e) {
        return graph_[e].op == Op::Power && !graph_.isConstant(graph_[e].a) && graph_.isConstant(graph_[e].b);
    });
    const Expr speed = startOf(Role::Rate, coordinate);
    if (std::ranges::any_of(graph_.symbolsIn(acceleration), isOther) || problem_.valueAt(speed, problem_.start()) == 0)
        return false;
    const Expr slope =
        graph_.divide(graph_.multiply(graph_.symbol(rate), exact::slopeOf(graph_, acceleration, rate)), acceleration);
    // The power may be written in two parts, as v |v|^p or v √v. An engine of constant power gives 1/v.
    const Expr written = power == parts.end() ? graph_.number(Number::fraction(1, 2)) : graph_[*power].b;
    for (const Expr n : {written, graph_.add(written, Expr::One), graph_.number(-1)}) {
        if (const double value = problem_.valueAt(n, problem_.start());
            value == 1 || value == 2 || !problem_.agree(slope, n))
            continue;
        const Expr k = algebra_.tidy(graph_.divide(problem_.atStart(acceleration), speed));
        const Expr oneLess = algebra_.tidy(graph_.subtract(Expr::One, n));
        const Expr twoLess = algebra_.tidy(graph_.subtract(graph_.number(2), n));
        const Expr u =
            exact::sumOf(graph_, Expr::One,
                         algebra_.tidy(graph_.multiply(graph_.multiply(oneLess, k), graph_.symbol({Role::Time}))));
        const Expr gone =
            graph_.subtract(Expr::One, graph_.make(Op::Power, u, algebra_.tidy(graph_.divide(twoLess, oneLess))));
        places_[coordinate] = exact::sumOf(
            graph_, algebra_.tidy(startOf(Role::Position, coordinate)),
            graph_.multiply(algebra_.tidy(graph_.negate(graph_.divide(speed, graph_.multiply(twoLess, k)))), gone));
        rates_[coordinate] = graph_.multiply(
            algebra_.tidy(speed), graph_.make(Op::Power, u, algebra_.tidy(graph_.divide(Expr::One, oneLess))));
        if (problem_.valueAt(graph_.multiply(oneLess, k), problem_.start()) < 0)
            sides_.push_back(u);
        methods_ << Core::tr("With a force that is a power of the speed, the variables separate.");
        return true;
    }
    return false;
}

/// With x″ = a + b/(1 + c t), the second integral of the fraction is ((1 + c t) log(1 + c t) − c t)/c².
bool Orbit::solveRocket(int coordinate) {
    exact::Field& field = algebra_.field();
    const Symbol time{Role::Time};
    const Ratio acceleration = field.normal(algebra_.of(open_[coordinate]));
    const auto above = algebra_.coefficientsOf(acceleration.above(), time);
    const auto below = algebra_.coefficientsOf(acceleration.below(), time);
    const int variable = field.variableOf(time);
    if (!above || !below || above->size() > 2 || below->size() != 2 || (*below)[0].isZero() ||
        !field.isConstant(acceleration.variables().reset(variable)))
        return false;
    const Ratio t = field.ring().variable(variable);
    const Ratio c = (*below)[1] / (*below)[0];
    const Ratio a = above->size() == 2 ? (*above)[1] / (*below)[1] : field.number(0);
    const Ratio b = (*above)[0] / (*below)[0] - a;
    const Ratio share = field.number(1) + c * t;
    const Ratio polynomial = algebra_.of(startOf(Role::Position, coordinate)) +
                             (algebra_.of(startOf(Role::Rate, coordinate)) - b / c) * t + a * t.to(2) / field.number(2);
    const Ratio logarithm = algebra_.of(graph_.make(Op::Log, algebra_.plain(share)));
    places_[coordinate] =
        exact::sumOf(graph_, algebra_.write(polynomial), algebra_.write(b * share * logarithm / c.to(2)));
    methods_ << Core::tr("A mass that changes evenly gives a logarithm, as for a rocket.");
    return true;
}

/// It meets the start, and its second derivative is the acceleration, which is itself checked against the solve.
bool Orbit::isChecked(int coordinate) {
    const Expr place = places_[coordinate];
    const Expr rate = problem_.scope().derivative(place);
    std::vector<Sample> starts = problem_.starts();
    if (std::ranges::any_of(laplace_.cases, &Laplace::Case::isZero))
        starts.resize(1);
    std::erase_if(starts, [&](const Sample& sample) { // those are of another case
        return std::ranges::any_of(laplace_.cases, [&](const Laplace::Case& own) {
            return !own.isZero && !(problem_.valueAt(own.level, sample) > 0);
        });
    });
    std::vector<Sample> later = starts;
    for (double moment = 0.01; Sample & sample : later)
        sample.state.time = (moment += 0.003) * std::min(problem_.experiment().duration, 1.0);
    const Expr acceleration = solution_.accelerationOf(coordinate);
    const auto starting = [&](Expr e, Expr symbol) {
        return problem_.agree(graph_.add(e, Expr::One), graph_.add(symbol, Expr::One), starts);
    };
    const bool isOfVariable = problem_.scope().variableOf(coordinate) >= 0;
    return (!rates_.contains(coordinate) || problem_.agree(rates_[coordinate], rate, later)) &&
           (isOfVariable || starting(place, problem_.position(coordinate))) &&
           starting(rate, problem_.rate(coordinate)) &&
           problem_.agree(acceleration, problem_.acceleration(coordinate)) &&
           problem_.agree(problem_.scope().derivative(rate), inTime(decided(acceleration)), later);
}

std::optional<Expr> Orbit::periodOf(Expr function) {
    exact::Field& field = algebra_.field();
    std::optional<Ratio> frequency;
    for (const int variable : exact::listOf(field.normal(algebra_.of(function)).variables())) {
        const exact::Atom atom = field.atom(variable);
        const auto line = atom.op == Op::Sin || atom.op == Op::Cos
                              ? algebra_.coefficientsOf(atom.argument, {Role::Time})
                              : std::nullopt;
        if (line && line->size() == 2 && frequency && !(*frequency == (*line)[1]))
            return std::nullopt;
        frequency = line && line->size() == 2 ? (*line)[1] : frequency;
    }
    return frequency ? std::optional(algebra_.write(field.number(field.valueOf(*frequency) < 0 ? -2 : 2) *
                                                    algebra_.of(graph_.pi()) / *frequency))
                     : std::nullopt;
}

void Orbit::writeSteady(SheetWriter& writer, const Steady& steady) {
    exact::Field& field = algebra_.field();
    const auto& [square, cosine, sine] = steady.wave;
    const QString name = problem_.nameOf(steady.coordinate);
    const Expr amplitude = algebra_.write(field.root(field.normal(cosine.to(2) + sine.to(2))));
    // Its lag behind the drive. A common factor that is positive leaves the angle as it is.
    const Ratio ahead = steady.isOfSine ? sine : cosine;
    const Ratio behind = steady.isOfSine ? -cosine : sine;
    const Ratio tangent = ahead.isZero() ? ahead : field.normal(behind / ahead);
    const Ratio sense = field.number(field.valueOf(ahead) * field.valueOf(tangent.below()) +
                                                 field.valueOf(behind) * field.valueOf(tangent.above()) <
                                             0
                                         ? -1
                                         : 1);
    const Expr run = ahead.isZero() ? Expr::Zero : algebra_.write(sense * tangent.below());
    const Expr lag = graph_.make(Op::Atan2, algebra_.write(ahead.isZero() ? behind : sense * tangent.above()), run);
    const Expr phase = graph_.multiply(algebra_.write(field.root(square)), graph_.symbol({Role::Time}));
    const Expr wave =
        graph_.multiply(amplitude, graph_.make(steady.isOfSine ? Op::Sin : Op::Cos, graph_.subtract(phase, lag)));
    const Expr parts = graph_.add(graph_.multiply(algebra_.plain(cosine), graph_.make(Op::Cos, phase)),
                                  graph_.multiply(algebra_.plain(sine), graph_.make(Op::Sin, phase)));
    const bool isRight = problem_.agree(wave, parts);
    writer.remark(
        Core::tr("The part of %1 that swings with the drive has this amplitude, and lags behind it by this phase:")
            .arg(displayed(name)));
    writer.answer("amplitude_" + name, {amplitude}, isRight, Line::Kind::Answer, indexed("A", {name}));
    writer.answer("phase_" + name, {lag}, isRight, Line::Kind::Answer, indexed("delta", {name}));
}

void Orbit::writeRates(SheetWriter& writer) {
    QString rates = Core::tr("Differentiating gives");
    for (const auto& [i, place] : places_)
        if (places_.size() <= 2 && !problem_.isPinned(i) && problem_.scope().variableOf(i) < 0 &&
            writer.sheet.find(problem_.textOf(problem_.position(i))) != nullptr)
            writer.step(std::exchange(rates, {}), writer.write(problem_.rate(i)),
                        rates_.contains(i) ? rates_[i] : algebra_.tidy(problem_.scope().derivative(place)));
}

void Orbit::write(SheetWriter& writer) {
    methods_.removeDuplicates();
    if (!methods_.isEmpty())
        writer.remark(methods_.join(' '));
    const auto isPositive = [this](Symbol symbol) { return problem_.isPositive(symbol); };
    for (const auto& [i, place] : places_) {
        const bool isOfVariable = problem_.scope().variableOf(i) >= 0;
        const Expr value = isOfVariable ? algebra_.tidy(problem_.scope().derivative(place)) : place;
        if (problem_.opening() == nullptr || problem_.book())
            writer.answer(problem_.textOf(isOfVariable ? problem_.rate(i) : problem_.position(i)), {value},
                          isChecked(i), problem_.isPinned(i) ? Line::Kind::Minor : Line::Kind::Answer);
    }
    writeRates(writer);
    for (const Laplace::Case& own : laplace_.cases) {
        if (const auto sides = algebra_.positivityOf(own.level, isPositive))
            writer.condition(Core::tr("This is its form where"), *sides, own.isZero ? '=' : '>');
        else if (own.isZero)
            writer.condition(Core::tr("This is its form where"), {algebra_.tidy(own.level)}, '=');
    }
    for (const Expr side : std::vector(sides_))
        if (const auto sides = algebra_.positivityOf(side, isPositive))
            writer.condition(Core::tr("It holds as long as"), *sides);
    const Project& project = *problem_.given().project;
    if (!methods_.isEmpty() &&
        (project.assembly || !project.contacts.empty() || !project.triggers.empty() || !project.slipOwners().empty()))
        writer.remark(Core::tr("It holds until something hits, lets go, sticks or is triggered."));
    for (const Steady& steady : steadies_)
        writeSteady(writer, steady);
    writeResults(problem_, solution_, *this, writer);
    if (std::ranges::none_of(writer.sheet.lines,
                             [](const Line& line) { return line.isAnswer() && line.kind != Line::Kind::Minor; }) &&
        writer.sheet.failed.isEmpty())
        throw Fault(problem_.project().coordinates[0].place,
                    Core::tr("No closed form is known for this motion. There are formulas for constant accelerations, "
                             "for linear equations, for rockets along a line, and there for drag that is a power of "
                             "the speed or quadratic in it."));
}

} // namespace llab::answers
