// With the cyclic coordinates' momenta fixed, Routh's function R takes the Lagrangian's place. At the equilibrium
// M = ∂²R/∂q′∂q′, K = −∂²R/∂q∂q with what the forces and constraints add, and G = B − Bᵀ with B = ∂²R/∂q′∂q.
#include "core/answers/oscillations.h"

#include "core/answers/canonical.h"
#include "core/formula/names.h"
#include "core/statics/modes.h"
#include "core/statics/statics.h"

#include <numbers>

namespace llab::answers {
namespace {

using exact::Ratio;
using exact::slopeOf;
using exact::Table;

class Linearisation {
public:
    Linearisation(Problem& problem, SheetWriter& writer)
        : problem_(problem), writer_(writer), graph_(problem.graph()), lagrangian_(lagrangianOf(problem)),
          there_(linearisedOf(problem.experiment())) {
        for (const int i : movingCoordinatesOf(problem))
            (std::ranges::count(there_.cyclic, i) > 0 ? cyclic_ : others_).push_back(i);
        for (int i = 0; i < problem.count(); ++i)
            numbers_[{Role::Position, i}] = there_.place[i];
        for (const int b : there_.held)
            if (std::ranges::any_of(problem.system().restraints[b].normal,
                                    [&](const Partial& part) { return !problem.isPinned(part.index); }))
                held_.push_back(b);
        for (const int b : held_)
            numbers_[{Role::Force, b}] = there_.multipliers[b];
        algebra_ = problem.algebraAt(numbers_);
        findRouthian();
    }

    void write() {
        if (others_.empty())
            throw Fault({}, Core::tr("Nothing here can swing about an equilibrium."));
        findPlace();
        for (const int i : others_)
            if (const Symbol q{Role::Position, i}; place_.contains(q))
                writer_.answer(problem_.nameOf(i), {place_[q]},
                               isNear(algebra_->field().valueOf(place_[q]), numbers_[q], 1));
            else
                writer_.remark(Core::tr("No formula was found for %1. Below, it stands for its value there, %2.")
                                   .arg(displayed(problem_.nameOf(i)), brief(numbers_[q])));
        if (isDamped())
            writer_.remark(Core::tr("Damping, and any other force that depends on a rate, is left out here."));
        writeMatrices();
        writeModes();
    }

private:
    static bool isNear(double a, double b, double floor) {
        return std::abs(a - b) <= tolerance::unseen * (std::abs(b) + tolerance::slight * floor);
    }
    Expr steady(Expr e, Roles moving = {Role::Time}) { return steadyPart(graph_, problem_.pinned(e), moving); }

    bool isDamped() {
        return std::ranges::any_of(
            others_, [this](int i) { return graph_.roles(problem_.system().applied[i]).has(Role::Rate); });
    }

    void findRouthian() {
        const Transform transform(problem_, cyclic_);
        routhian_ = steady(cyclic_.empty() ? lagrangian_ : graph_.negate(transform.hamiltonian));
        for (std::size_t k = 0; k < cyclic_.size(); ++k) {
            const Expr momentum = algebra_->tidy(problem_.atStart(problem_.system().momenta[cyclic_[k]]));
            writer_.step(Core::tr("%1 is cyclic, and keeps the momentum of its start:")
                             .arg(displayed(problem_.nameOf(cyclic_[k]))),
                         writer_.write(graph_.symbol(transform.momenta[k])), momentum);
            routhian_ = exact::with(graph_, routhian_, transform.momenta[k], momentum);
        }
        const auto isNumber = [this](const Coordinate& q) {
            return q.rate.value && graph_.symbolsIn(problem_.scope().lower(q.rate.value, Context::Start)).empty();
        };
        if (std::ranges::any_of(cyclic_, [&](int i) { return isNumber(problem_.project().coordinates[i]); }))
            writer_.remark(Core::tr("The start's numbers are folded in, so what follows holds for this start alone. "
                                    "For general formulas, give the start as parameters."));
        for (const int i : cyclic_)
            if (!algebra_->isZero(slopeOf(graph_, lagrangian_, {Role::Position, i})))
                writer_.remark(
                    Core::tr("%1 is cyclic only with the present values, so what follows holds for these alone.")
                        .arg(displayed(problem_.nameOf(i))));
        for (const int i : others_) {
            Expr force = graph_.add(withZero(graph_, slopeOf(graph_, routhian_, {Role::Position, i}), {Role::Rate}),
                                    steady(problem_.system().applied[i], {Role::Time, Role::Rate}));
            for (const int b : held_)
                force = graph_.add(force, graph_.multiply(graph_.symbol({Role::Force, b}), normalOf(b, i)));
            forces_.push_back(force);
        }
        for (const int i : cyclic_) // a Lagrangian may lose one only by cancelling
            place_[{Role::Position, i}] = problem_.atStart(problem_.position(i));
    }

    Expr normalOf(int restraint, int coordinate) {
        const std::vector<Partial>& normal = problem_.system().restraints[restraint].normal;
        const auto part = std::ranges::find(normal, coordinate, &Partial::index);
        return part != normal.end() ? problem_.pinned(part->value) : Expr::Zero;
    }

    Expr at(Expr e, const std::map<Symbol, Expr>& place) {
        return substituted(graph_, e, [&](Symbol symbol) {
            return place.contains(symbol)
                       ? std::optional(place.at(symbol))
                       : (symbol.role == Role::Rate || symbol.role == Role::Time ? std::optional(Expr::Zero)
                                                                                 : std::nullopt);
        });
    }

    /// One unknown after another, each from the equation that has fewest.
    void eliminate(std::vector<Expr> balances, std::map<Symbol, Expr>& place) {
        const auto unknownsOf = [&](Expr e) {
            std::vector<Symbol> symbols = graph_.symbolsIn(e);
            std::erase_if(symbols, [](Symbol symbol) { return symbol.role == Role::Parameter; });
            std::ranges::reverse(symbols); // the forces first, since they are linear
            return symbols;
        };
        const auto solveOne = [&] {
            for (const Expr balance : balances)
                for (const Symbol unknown : unknownsOf(balance))
                    for (const Expr root : algebra_->rootsOf(balance, unknown))
                        if (isNear(algebra_->field().valueOf(root), numbers_[unknown], 1))
                            return std::optional(std::pair(unknown, root));
            return std::optional<std::pair<Symbol, Expr>>();
        };
        for (;;) {
            for (Expr& balance : balances)
                balance = algebra_->tidy(at(balance, place));
            std::ranges::stable_sort(balances, {}, [&](Expr e) { return unknownsOf(e).size(); });
            const auto found = solveOne();
            if (!found)
                break;
            for (auto& [symbol, value] : place)
                value = algebra_->tidy(exact::with(graph_, value, found->first, found->second));
            place.insert(*found);
        }
        std::erase_if(place, [this](const auto& entry) { return !graph_.isConstant(entry.second); });
    }

    /// A coordinate that is at a quarter turn, or at its start, is most likely there for all values. That is tried
    /// first.
    void findPlace() {
        std::vector<Expr> balances = forces_;
        for (const int b : held_)
            if (!problem_.system().restraints[b].holdsRates)
                balances.push_back(steady(problem_.system().restraints[b].level));
        writer_.remark(cyclic_.empty() ? Core::tr("At the equilibrium the forces balance:")
                                       : Core::tr("In the steady motion the effective potential is level:"));
        for (const int guesses : {2, 1, 0}) {
            std::map<Symbol, Expr> place = place_;
            for (const int i : guesses > 0 ? others_ : std::vector<int>()) {
                const double quarters = there_.place[i] / (std::numbers::pi / 2);
                if (std::abs(quarters - std::round(quarters)) < tolerance::plain && std::abs(quarters) < 100)
                    place[{Role::Position, i}] = algebra_->tidy(
                        graph_.multiply(graph_.number(Number::fraction(std::llround(quarters), 2)), graph_.pi()));
                else if (guesses == 2 && isNear(there_.place[i], problem_.start().start[i], 0))
                    place[{Role::Position, i}] = algebra_->tidy(problem_.atStart(problem_.position(i)));
            }
            try {
                eliminate(balances, place);
            } catch (const exact::Undefined&) {
                continue;
            }
            const auto isMet = [&](Expr balance) {
                const Expr there = at(balance, place);
                return !graph_.isConstant(there) || problem_.agree(there, Expr::Zero, problem_.starts());
            };
            const bool isWhole = std::ranges::all_of(others_, [&](int i) {
                return place.contains({Role::Position, i});
            });
            if (std::ranges::all_of(balances, isMet) && (isWhole || guesses < 2)) {
                place_ = place;
                return;
            }
        }
    }

    Ratio exactly(Expr e) { return algebra_->field().normal(algebra_->of(at(e, place_))); }

    void writeMatrices() {
        const std::size_t n = others_.size();
        for (Table* table : {&mass_, &stiffness_, &turning_})
            table->assign(n, std::vector<Ratio>(n));
        const auto second = [this](Expr e, Symbol one, Symbol other) {
            return slopeOf(graph_, slopeOf(graph_, e, one), other);
        };
        for (std::size_t a = 0; a < n; ++a) {
            for (std::size_t b = 0; b < n; ++b) {
                const Symbol rate{Role::Rate, others_[a]};
                const Symbol place{Role::Position, others_[b]};
                mass_[a][b] = exactly(second(routhian_, rate, {Role::Rate, others_[b]}));
                stiffness_[a][b] = -exactly(slopeOf(graph_, forces_[a], place));
                turning_[a][b] =
                    exactly(graph_.subtract(second(routhian_, rate, place),
                                            second(routhian_, {Role::Rate, others_[b]}, {Role::Position, others_[a]})));
            }
        }
        const auto isZero = [](const std::vector<Ratio>& row) { return std::ranges::all_of(row, &Ratio::isZero); };
        hasTurning_ = !std::ranges::all_of(turning_, isZero);
        writer_.remark(hasTurning_ ? Core::tr("For small offsets x from there, M x″ + G x′ + K x = 0, with:")
                                   : Core::tr("For small offsets x from there, M x″ + K x = 0, with:"));
        const std::vector<int> all = movingCoordinatesOf(problem_);
        for (const char* letter : hasTurning_ ? std::vector{"M", "K", "G"} : std::vector{"M", "K"})
            for (const int i : all)
                for (const int j : all)
                    if (i <= j)
                        writeEntry(letter, i, j);
    }

    void writeEntry(const QString& letter, int i, int j) {
        const auto a = std::ranges::find(others_, i) - others_.begin();
        const auto b = std::ranges::find(others_, j) - others_.begin();
        const bool isCyclic = std::max(a, b) == std::ssize(others_);
        // The masses are those of all the coordinates, as a book gives them.
        const Ratio entry =
            letter == "M" ? exactly(slopeOf(graph_, steady(problem_.system().momenta[i]), {Role::Rate, j}))
                          : (isCyclic ? algebra_->field().number(0) : (letter == "K" ? stiffness_ : turning_)[a][b]);
        const Expr value = algebra_->write(entry);
        const Matrix& numbers =
            letter == "M" ? there_.fullMass : (letter == "K" ? there_.stiffness : there_.gyroscopic);
        const double scale = there_.scales[i] * there_.scales[j];
        const QStringList names{problem_.nameOf(i), problem_.nameOf(j)};
        const bool isRight = (isCyclic && letter != "M") ||
                             isNear(scale * algebra_->field().valueOf(value), numbers(i, j), 1 + numbers.norm());
        if (!isRight && std::ranges::any_of(graph_.below({&routhian_, 1}), [this](Expr e) {
                return isSwitch(graph_[e].op) && !graph_.isConstant(e);
            })) {
            writer_.sheet.lines.clear();
            throw Fault(
                {}, Core::tr("The force has a kink at the equilibrium, so small oscillations have no one frequency."));
        }
        writer_.answer(letter + '[' + names.join(',') + ']', {value}, isRight,
                       value == Expr::Zero && (i != j || letter == "G") ? Line::Kind::Minor : Line::Kind::Answer,
                       indexed(letter, names));
    }

    /// The directions that the constraints leave free, a row each.
    Table freeDirections() {
        Table normals;
        for (const int b : held_) {
            std::vector<Ratio>& row = normals.emplace_back();
            for (const int i : others_)
                row.push_back(exactly(normalOf(b, i)));
        }
        return algebra_->solve(normals, static_cast<int>(others_.size())).free;
    }

    Table along(const Table& directions, const Table& matrix) {
        Table result(directions.size(), std::vector<Ratio>(directions.size(), algebra_->field().number(0)));
        for (std::size_t a = 0; a < directions.size(); ++a)
            for (std::size_t b = 0; b < directions.size(); ++b)
                for (std::size_t i = 0; i < matrix.size(); ++i)
                    for (std::size_t j = 0; j < matrix.size(); ++j)
                        result[a][b] = result[a][b] + directions[a][i] * matrix[i][j] * directions[b][j];
        return result;
    }

    /// For two directions, det(K − ω² M) = ω² G₁₂².
    std::optional<std::vector<exact::Eigenpair>> turningSpectrum(const Table& stiffness, const Table& mass,
                                                                 const Table& turning, Symbol unused) {
        const Ratio square = algebra_->of(graph_.symbol(unused));
        Table pencil = stiffness;
        for (const int k : {0, 1, 2, 3})
            pencil[k / 2][k % 2] = pencil[k / 2][k % 2] - square * mass[k / 2][k % 2];
        std::vector<exact::Eigenpair> pairs;
        for (const Expr root :
             algebra_->rootsOf(algebra_->plain(algebra_->determinantOf(pencil) - square * turning[0][1].to(2)), unused))
            pairs.push_back({algebra_->of(root)});
        std::ranges::sort(pairs, {},
                          [this](const exact::Eigenpair& pair) { return algebra_->field().valueOf(pair.value); });
        if (pairs.size() == 1) // a double root
            pairs.push_back(pairs[0]);
        return pairs.size() == 2 ? std::optional(pairs) : std::nullopt;
    }

    void writeModes() {
        constexpr std::size_t mostModes = 4;
        const Table directions = freeDirections();
        if (directions.empty() || directions.size() > mostModes)
            return;
        const Symbol unused = problem_.addName("omega:", false, [](const Sample&) { return std::numbers::sqrt2; });
        const bool turns = hasTurning_ && directions.size() > 1;
        const auto pairs =
            !turns ? algebra_->spectrumOf(along(directions, stiffness_), along(directions, mass_), unused)
                   : (directions.size() == 2 ? turningSpectrum(along(directions, stiffness_), along(directions, mass_),
                                                               along(directions, turning_), unused)
                                             : std::nullopt);
        if (!pairs)
            return writer_.remark(
                Core::tr("The frequencies have no short closed form. Normal Modes gives their numbers."));
        writer_.remark(turns ? Core::tr("The frequencies solve det(K + iωG − ω²M) = 0:")
                             : Core::tr("The frequencies solve det(K − ω²M) = 0:"));
        const NormalModes modes = normalModesOf(problem_.experiment());
        const double largest = std::abs(std::ranges::max(modes.modes, {}, [](const NormalModes::Mode& mode) {
                                            return std::abs(mode.omegaSquared);
                                        }).omegaSquared);
        for (int m = 0; m < std::ssize(*pairs); ++m) {
            const Expr value = algebra_->write((*pairs)[m].value);
            const auto isIt = [&](const NormalModes::Mode& mode) {
                return isNear(algebra_->field().valueOf(value), mode.omegaSquared, 100 * largest);
            };
            // With one coordinate, 0 is its stiffness, which has been checked.
            const bool isFlat = value == Expr::Zero && others_.size() == 1 && writer_.sheet.failed.isEmpty();
            writer_.answer(QString("omega^2[%1]").arg(m + 1), {value}, isFlat || std::ranges::any_of(modes.modes, isIt),
                           Line::Kind::Answer, indexed("omega", {QString::number(m + 1)}, math::upright("2")));
        }
        if (pairs->size() == 1 && writer_.sheet.failed.isEmpty() && algebra_->field().valueOf(pairs->front().value) > 0)
            writePeriod(pairs->front().value);
        if (pairs->size() == 1 && pairs->front().value.isZero())
            writer_.remark(
                Core::tr("To first order nothing pulls it back. If it swings, its period depends on how far."));
        if (others_.size() > 1 && !turns && !pairs->front().vector.empty())
            writeShapes(*pairs, directions);
    }

    void writePeriod(const Ratio& omegaSquared) {
        exact::Field& field = algebra_->field();
        const Expr period = algebra_->write(field.number(2) * algebra_->of(graph_.pi()) / field.root(omegaSquared));
        writer_.step(isDamped() ? Core::tr("Without damping, small swings would have the period")
                                : Core::tr("So small swings have the period"),
                     math::name(isDamped() ? "T_0" : "T"), period);
        if (graph_.isConstant(period))
            writer_.addNumber(period);
    }

    void writeShapes(const std::vector<exact::Eigenpair>& pairs, const Table& directions) {
        QStringList names;
        for (const int i : others_)
            names << displayed(problem_.nameOf(i));
        writer_.remark(Core::tr("In each mode, %1 swing in these proportions:").arg(names.join(", ")));
        exact::Field& field = algebra_->field();
        for (int m = 0; m < std::ssize(pairs) && !pairs[m].vector.empty(); ++m) {
            std::vector<Expr> shape;
            Vector numbers = Vector::Zero(problem_.count());
            for (std::size_t i = 0; i < others_.size(); ++i) {
                Ratio share = field.number(0);
                for (std::size_t d = 0; d < directions.size(); ++d)
                    share = share + pairs[m].vector[d] * directions[d][i];
                numbers[others_[i]] =
                    field.valueOf(shape.emplace_back(algebra_->write(share))) / there_.scales[others_[i]];
            }
            const Vector miss =
                there_.free.transpose() *
                Vector(there_.stiffness * numbers - field.valueOf(pairs[m].value) * (there_.mass * numbers));
            writer_.answer(QString("shape[%1]").arg(m + 1), shape,
                           miss.norm() <= tolerance::unseen * there_.stiffness.norm() * numbers.norm(),
                           Line::Kind::Further, indexed("u", {QString::number(m + 1)}));
        }
    }

    Problem& problem_;
    SheetWriter& writer_;
    Graph& graph_;
    Expr lagrangian_;
    Linearised there_;
    std::vector<int> cyclic_;
    std::vector<int> others_;
    std::vector<int> held_;
    std::map<Symbol, double> numbers_;
    std::unique_ptr<exact::Algebra> algebra_;
    Expr routhian_ = Expr::Zero;
    std::vector<Expr> forces_; ///< on the others, at rest
    std::map<Symbol, Expr> place_;
    Table mass_;
    Table stiffness_;
    Table turning_;
    bool hasTurning_ = false;
};

} // namespace

void writeOscillations(Problem& problem, SheetWriter& writer) {
    if (const std::optional<Diagnostic> moving = movingConstraintOf(problem.experiment()))
        throw Fault(moving->place, moving->message);
    Linearisation(problem, writer).write();
}

} // namespace llab::answers
