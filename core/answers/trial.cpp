#include "core/answers/trial.h"

#include "core/answers/canonical.h"
#include "core/answers/integrals.h"
#include "core/answers/wanted.h"
#include "core/expand/vocabulary.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "core/linear/factors.h"

#include <set>

namespace llab::answers {
namespace {

/// Poisson's bracket by another road: from the slopes in q and q′, with p(q, q′) inverted as numbers.
double bracketAt(Problem& problem, Expr one, Expr other, const Sample& sample) {
    const std::vector<int> moving = movingCoordinatesOf(problem);
    const auto n = std::ssize(moving);
    const auto slopesOf = [&](Expr e, Role role) {
        Vector slopes(n);
        for (int k = 0; k < n; ++k)
            slopes[k] = problem.valueAt(exact::slopeOf(problem.graph(), e, {role, moving[k]}), sample);
        return slopes;
    };
    Matrix mass(n, n);
    Matrix byPlace(n, n);
    for (int k = 0; k < n; ++k) {
        mass.col(k) = slopesOf(problem.system().momenta[moving[k]], Role::Rate);
        byPlace.col(k) = slopesOf(problem.system().momenta[moving[k]], Role::Position);
    }
    const Vector oneByP = leastSquares(mass, slopesOf(one, Role::Rate));
    const Vector otherByP = leastSquares(mass, slopesOf(other, Role::Rate));
    return (slopesOf(one, Role::Position) - byPlace * oneByP).dot(otherByP) -
           (slopesOf(other, Role::Position) - byPlace * otherByP).dot(oneByP);
}

class Bench {
public:
    Bench(const Experiment& experiment, const QString& start)
        : desk_(experiment), problem_(desk_.problem()), graph_(problem_.graph()), writer_(problem_) {
        if (const std::optional<Wanted> wanted = wantedNamed(desk_, start)) {
            name_ = wanted->line.name;
            left_ = wanted->line.math.children[0];
            value_ = wanted->line.value;
            writer_.sheet.lines.push_back(wanted->line);
            return;
        }
        desk_.work([&] {
            const Formula typed = parseFormula(formulaFromField(start));
            left_ = math::formula(*typed.tree);
            value_ = problem_.read(typed);
            change({}, [&](Expr e) {
                const bool isSolved = !graph_.roles(e).meets({Role::Acceleration, Role::Force});
                const Expr value =
                    problem_.algebra().tidy(problem_.pinned(isSolved ? e : desk_.solution().onMotion(e)));
                return checked(value, problem_.agree(value, e));
            });
        });
    }

    void make(const Move& move) {
        using enum Move::Kind;
        desk_.work([&] {
            if (move.kind == Put || move.kind == Grow)
                put(move);
            else if (move.kind == Small)
                keepLowPowers(move);
            else if (move.kind == WithoutRate)
                removeRate(move);
            else if (move.kind == SolveFor)
                solveFor(move);
            else if (move.kind == Extreme)
                findExtreme(move);
            else if (move.kind == Rate)
                differentiate();
            else
                bracket(move);
        });
    }

    Trial finish() {
        Trial trial{std::move(writer_.sheet)};
        for (const Symbol symbol : symbols())
            trial.names << problem_.textOf(graph_.symbol(symbol));
        return trial;
    }

private:
    struct Limit {
        Symbol symbol;
        std::optional<Expr> target; ///< or infinity
    };

    std::set<Symbol> symbols() const {
        std::set<Symbol> all;
        for (const Expr part : value_)
            std::ranges::copy(graph_.symbolsIn(part), std::inserter(all, all.end()));
        return all;
    }

    Symbol symbolNamed(const QString& name) {
        for (const Symbol symbol : symbols())
            if (problem_.textOf(graph_.symbol(symbol)) == name)
                return symbol;
        throw Fault({}, Core::tr("The formula does not hold %1.").arg(displayed(name)));
    }

    /// A name that the file does not know becomes a new constant.
    Expr read(const QString& text) {
        const Formula typed = parseFormula(formulaFromField(text.trimmed().isEmpty() ? "0" : text));
        std::vector<const Syntax*> names;
        collectNames(*typed.tree, names);
        for (const Syntax* name : names) {
            try {
                problem_.read(parseFormula(name->name));
            } catch (const Fault&) {
                if (name->name.contains('.') || problem_.project().vocabulary->defines(name->name))
                    continue;
                const double value = 0.6 + 0.13 * ++newNames_;
                problem_.scope().offer(name->name, graph_.symbol(problem_.addName(
                                                       name->name, true, [value](const Sample&) { return value; })));
            }
        }
        const std::vector<Expr> parts = problem_.read(typed);
        if (parts.size() != 1 || graph_.roles(parts[0]).meets({Role::Acceleration, Role::Force}))
            throw Fault({}, Core::tr("Give one number or formula, with no acceleration and no force in it."));
        return parts[0];
    }

    static Expr checked(Expr value, bool isChecked) {
        if (!isChecked) {
            qWarning("Lagrange Lab's own fault: a formula of a trial fails the numerical check.");
            throw Fault({}, Core::tr("The result did not agree with the numbers, and is left out."));
        }
        return value;
    }

    /// What has been put in stays put in, also in what a later move brings.
    void change(const QString& remark, const std::function<Expr(Expr)>& changed) {
        for (Expr& part : value_) {
            part = changed(part);
            for (const Limit& limit : limits_)
                if (!limit.target || !exact::holds(graph_, *limit.target, limit.symbol))
                    part = limitOf(part, limit);
        }
        writer_.answer(name_, value_, true, Line::Kind::Answer, left_);
        writer_.sheet.lines.back().remark = remark;
    }

    /// Whether `e` is, or comes ever nearer to, `value`.
    bool tendsTo(Expr e, const Limit& limit, Expr value, const Sample& sample) {
        const auto valueOf = [&](Symbol symbol) { return problem_.valueAt(symbol, sample); };
        const double usual = std::max(std::abs(valueOf(limit.symbol)), 0.1);
        const double wanted = problem_.valueAt(value, sample);
        const double size = magnitudeOf(graph_, value, valueOf) + std::abs(problem_.valueAt(e, sample));
        return std::ranges::any_of(std::array{0.0, 1e-4, 1e-6, 1e-9}, [&](double gap) {
            const double there = limit.target ? problem_.valueAt(*limit.target, sample) + gap * usual : usual / gap;
            const double found =
                graph_.evaluate(e, [&](Symbol symbol) { return symbol == limit.symbol ? there : valueOf(symbol); });
            return std::abs(found - wanted) <= std::max(tolerance::unseen, 3 * std::sqrt(gap)) * size ||
                   (std::isnan(found) && std::isnan(wanted));
        });
    }

    Expr limitOf(Expr e, const Limit& limit) {
        if (!exact::holds(graph_, e, limit.symbol))
            return e;
        // The constraints need not hold for the new value, so this algebra knows none.
        const std::unique_ptr<exact::Algebra> algebra = problem_.algebraAt();
        const std::optional<Expr> value = limit.target && exact::holds(graph_, *limit.target, limit.symbol)
                                              ? algebra->tidy(exact::with(graph_, e, limit.symbol, *limit.target))
                                              : algebra->limitOf(e, limit.symbol, limit.target);
        if (!value)
            throw Fault({},
                        Core::tr("No finite limit was found. The formula may grow without bound, or keep swinging."));
        return checked(*value, std::ranges::all_of(problem_.samples(), [&](const Sample& sample) {
            return tendsTo(e, limit, *value, sample);
        }));
    }

    void put(const Move& move) {
        const Limit limit{symbolNamed(move.name),
                          move.kind == Move::Kind::Put ? std::optional(read(move.formula)) : std::nullopt};
        change(limit.target
                   ? Core::tr("With %1 = %2:").arg(displayed(move.name), displayed(problem_.textOf(*limit.target)))
                   : Core::tr("As %1 → ∞:").arg(displayed(move.name)),
               [&](Expr e) { return limitOf(e, limit); });
        limits_.push_back(limit);
    }

    /// Whether what `series` leaves out of `e` vanishes faster than the power `order` of the symbol does.
    bool isSeriesOf(Expr series, Expr e, Symbol small, int order, const Sample& sample) {
        const double usual = std::max(std::abs(problem_.valueAt(small, sample)), 0.1);
        const auto restAt = [&](double share) {
            const auto valueOf = [&](Symbol symbol) {
                return symbol == small ? share * usual : problem_.valueAt(symbol, sample);
            };
            const double rest = std::abs(graph_.evaluate(e, valueOf) - graph_.evaluate(series, valueOf));
            return std::max(rest - 100 * epsilon * magnitudeOf(graph_, e, valueOf), 0.0) / std::pow(share, order);
        };
        return restAt(0.003) <= 0.5 * restAt(0.03) || restAt(3e-5) <= 0.5 * restAt(3e-4);
    }

    void keepLowPowers(const Move& move) {
        const Symbol small = symbolNamed(move.name);
        constexpr int highest = 4;
        const int order = move.formula.trimmed().isEmpty() ? 1 : move.formula.toInt();
        if (order < 1 || order > highest)
            throw Fault({}, Core::tr("Give the highest power to keep, from 1 to %1.").arg(highest));
        change(Core::tr("For small %1, up to its power %2:").arg(displayed(move.name)).arg(order), [&](Expr e) {
            const std::unique_ptr<exact::Algebra> algebra = problem_.algebraAt();
            Expr series = Expr::Zero;
            Expr slope = e;
            Expr power = Expr::One; // over its factorial
            for (int k = 0; k <= order; ++k) {
                const Expr term = graph_.multiply(limitOf(slope, {small, Expr::Zero}), power);
                series = exact::sumOf(graph_, series, algebra->tidy(term));
                slope = exact::slopeOf(graph_, slope, small);
                power = graph_.divide(graph_.multiply(power, graph_.symbol(small)), graph_.number(k + 1));
            }
            return checked(series, std::ranges::all_of(problem_.samples(), [&](const Sample& sample) {
                               return isSeriesOf(series, e, small, order, sample);
                           }));
        });
    }

    void removeRate(const Move& move) {
        const Symbol rate = symbolNamed(move.name);
        if (rate.role != Role::Rate)
            throw Fault({}, Core::tr("%1 is no rate.").arg(displayed(move.name)));
        change(Core::tr("With %1 from the energy of the start:").arg(displayed(move.name)), [&](Expr e) {
            const Expr value = withoutRate(problem_, e, rate.index);
            return checked(value, problem_.agree(value, e, problem_.starts()));
        });
    }

    void solveFor(const Move& move) {
        const Symbol unknown = symbolNamed(move.name);
        const Expr target = read(move.formula);
        if (value_.size() != 1)
            throw Fault({}, Core::tr("A vector cannot be solved for one name. Take one of its parts."));
        const Expr level = graph_.subtract(value_[0], target);
        const std::vector<Expr> roots = problem_.algebraAt()->rootsOf(level, unknown);
        if (roots.empty())
            throw Fault({}, Core::tr("No formula for %1 was found that is real with the present values.")
                                .arg(displayed(move.name)));
        name_ = move.name;
        left_ = writer_.write(graph_.symbol(unknown));
        for (const Expr root : roots) {
            value_ = {root};
            const Expr rest = exact::with(graph_, level, unknown, root);
            change(root == roots[0] ? Core::tr("It equals %1 where").arg(displayed(problem_.textOf(target)))
                                    : Core::tr("or where"),
                   [&](Expr e) {
                       return checked(e, problem_.agree(rest, Expr::Zero, {problem_.start()}) ||
                                             problem_.agree(rest, Expr::Zero));
                   });
        }
    }

    void findExtreme(const Move& move) {
        const Symbol varied = symbolNamed(move.name);
        if (value_.size() != 1)
            throw Fault({}, Core::tr("A vector cannot be solved for one name. Take one of its parts."));
        const Expr slope = exact::slopeOf(graph_, value_[0], varied);
        const std::vector<Expr> roots = problem_.algebraAt()->rootsOf(slope, varied);
        if (roots.empty())
            throw Fault({}, Core::tr("No formula for %1 was found that is real with the present values.")
                                .arg(displayed(move.name)));
        // The one nearest the present value, since 0 and a mirror image are often level too.
        const Expr root = std::ranges::min(roots, {}, [&](Expr own) {
            const double there = problem_.valueAt(own, problem_.start());
            return std::pair(there == 0, std::abs(there - problem_.valueAt(varied, problem_.start())));
        });
        const Expr flat = exact::with(graph_, slope, varied, root);
        writer_.answer(move.name, {checked(root, problem_.agree(flat, Expr::Zero, {problem_.start()}))}, true,
                       Line::Kind::Answer, writer_.write(graph_.symbol(varied)));
        writer_.sheet.lines.back().remark = Core::tr("Its slope is 0 where");
        change(Core::tr("There it is"), [&](Expr e) { return limitOf(e, {varied, root}); });
    }

    void differentiate() {
        left_ = math::timeDerivative(left_);
        name_ = "rate";
        change(Core::tr("Its time derivative, with the equations of motion put in:"), [&](Expr e) {
            const Expr plain = problem_.withMeanings(e);
            const Expr value = problem_.algebra().tidy(problem_.pinned(desk_.solution().rateOnMotion(plain)));
            return checked(value, problem_.agree(value, problem_.scope().derivative(plain)));
        });
        if (std::ranges::all_of(value_, [](Expr part) { return part == Expr::Zero; }))
            writer_.remark(Core::tr("So it is conserved."));
    }

    void bracket(const Move& move) {
        const Expr other = read(move.formula);
        left_ =
            math::row({math::upright("{", "\\{"), left_, math::upright(","), math::space(),
                       math::formula(*parseFormula(formulaFromField(move.formula)).tree), math::upright("}", "\\}")});
        name_ = "bracket";
        change(Core::tr("Its Poisson bracket with %1:").arg(displayed(move.formula.trimmed())), [&](Expr e) {
            const Expr plain = problem_.withMeanings(e);
            const Expr value = poissonBracketOf(problem_, plain, other);
            return checked(value, std::ranges::all_of(problem_.samples(), [&](const Sample& sample) {
                               const auto valueOf = [&](Symbol symbol) { return problem_.valueAt(symbol, sample); };
                               const double size = magnitudeOf(graph_, value, valueOf) +
                                                   magnitudeOf(graph_, graph_.multiply(plain, other), valueOf);
                               return std::abs(problem_.valueAt(value, sample) -
                                               bracketAt(problem_, plain, other, sample)) <= tolerance::unseen * size;
                           }));
        });
    }

    Desk desk_;
    Problem& problem_;
    Graph& graph_;
    SheetWriter writer_;
    QString name_ = "formula";
    Math left_;
    std::vector<Expr> value_;
    std::vector<Limit> limits_;
    int newNames_ = 0;
};

} // namespace

Trial trialOf(const Experiment& experiment, const QString& start, const std::vector<Move>& moves) {
    Bench bench(experiment, start);
    for (const Move& move : moves)
        bench.make(move);
    return bench.finish();
}

} // namespace llab::answers
