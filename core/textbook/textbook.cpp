// The tree of joints meets most constraints by itself. Of the rest, each that is linear in the coordinates, or in their
// rates with constant factors, gives one coordinate as a formula of the others.
#include "core/textbook/textbook.h"

#include "core/expand/bodies.h"
#include "core/expand/vocabulary.h"
#include "core/formula/names.h"
#include "core/formula/print.h"
#include "core/parts/assembly.h"

#include <QRandomGenerator>

#include <QRegularExpression>

namespace llab {
namespace {

constexpr int mostBodies = 24;

Opening openingOf(const Project& project) {
    if (!Textbook::canTake(project))
        throw Fault({"bodies", project.bodies[0].place.line}, Textbook::whyNotTaken());
    return Opening(project);
}

/// All that holds becomes a constraint.
void addHolding(const Opening& opening, Project& project) {
    const Project& given = *opening.project;
    for (int r = 0; r < given.restraintCount(); ++r) {
        const RestraintEntry& entry = given.restraint(r);
        if (entry.shownAs.isEmpty()) { // the file's own stay as they are
            (r < std::ssize(given.constraints) ? project.constraints : project.contacts).push_back(entry);
        } else if (opening.holds(r)) {
            project.constraints.push_back(entry);
            if (opening.slidingOf(r) == 0 && !entry.name.endsWith(":across"))
                project.constraints.back().slips.clear();
            if (opening.sticks(r) && !entry.name.endsWith(":across")) {
                project.constraints.push_back(
                    {Named{entry.name + ":stick", {}, entry.place, Named::Origin::Made}, entry.slips[0]});
                project.constraints.back().shownAs = entry.shownAs + "_grip";
            }
        }
    }
}

/// The opening's project in the tree's coordinates, with all that holds as constraints.
Project charted(const Opening& opening, const Tree& tree) {
    using namespace terms;
    const Project& given = *opening.project;
    Project project = given;
    project.coordinates.clear();
    project.contacts.clear();
    project.constraints.clear();
    project.outputs.clear();
    std::erase_if(project.definitions, [&](const Assignment& own) {
        return indexOf(tree.coordinates, own.name) >= 0;
    }); // as `withTextbookNames` has made them
    auto vocabulary = std::make_shared<Vocabulary>(*given.vocabulary);
    // A body's start that was set from outside is a number below, and its name is no coordinate any more.
    const bool hasSetStarts = std::erase_if(vocabulary->sets, [&](const Assignment& set) {
                                  const QString name = QString(set.name).remove('\'');
                                  return indexOf(given.coordinates, name) >= 0 && indexOf(tree.coordinates, name) < 0;
                              }) > 0;
    project.vocabulary = std::move(vocabulary);
    StartGauge gauge(given);
    const auto now = [&](const Syntax& tree) { // after the constraints and any impact have had their say
        return gauge.scope().graph().evaluate(gauge.lowered(tree), [&](Symbol symbol) {
            return symbol.role == Role::Parameter
                       ? opening.parameters[symbol.index]
                       : (symbol.role == Role::Time ? 0 : opening.state[opening.program->layout.of(symbol)]);
        });
    };
    const auto startOf = [&](const Syntax& tree) {
        const double value = now(tree);
        return Start{madeFormula(!hasSetStarts && std::abs(gauge.valueOf(tree) - value) <=
                                                      tolerance::plain * (1 + std::abs(value))
                                     ? gauge.plain(tree)
                                     : decimal(value),
                                 {})};
    };
    for (const ChosenCoordinate& q : tree.coordinates) {
        const int own = indexOf(given.coordinates, q.name);
        const Place place = q.body >= 0 ? given.bodies[q.body].place : given.bodies[0].place;
        project.coordinates.push_back(
            own >= 0 ? given.coordinates[own]
                     : Coordinate{Named{q.name, q.name, place}, startOf(q.measure), startOf(rateOf(q.measure)),
                                  std::array{"m", "rad", ""}.at(static_cast<std::size_t>(q.kind))});
    }
    for (Variable& variable : project.variables)
        variable.coordinate = indexOf(project.coordinates, given.coordinates[variable.coordinate].name);
    for (std::size_t i = 0; i < given.coordinates.size(); ++i)
        if (const Coordinate& q = given.coordinates[i]; indexOf(project.coordinates, q.name) < 0)
            project.definitions.push_back(
                {Named{q.name, {}, q.place, Named::Origin::Made}, madeFormula(tree.chart[i], q.place)});
    addHolding(opening, project);
    return project;
}

class Reducer {
public:
    Reducer(Textbook& book, Tree tree)
        : book_(book), tree_(std::move(tree)), project_(charted(book.opening, tree_)), gauge_(project_),
          graph_(gauge_.scope().graph()) {}

    void run() {
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (auto entry = project_.constraints.begin(); entry != project_.constraints.end();) {
                const bool goes = !entry->shownAs.isEmpty() && (isMet(*entry) || eliminateBy(*entry));
                entry = goes ? project_.constraints.erase(entry) : entry + 1;
                hasChanged = hasChanged || goes;
            }
        }
        write();
    }

private:
    /// In the coordinates that are left.
    Expr reduced(const Syntax& tree) {
        return substituted(graph_, gauge_.lowered(tree), [this](Symbol symbol) -> std::optional<Expr> {
            const auto found = gone_.find(symbol.index);
            if (found == gone_.end() || (symbol.role != Role::Position && symbol.role != Role::Rate))
                return std::nullopt;
            return symbol.role == Role::Position ? found->second : gauge_.scope().derivative(found->second);
        });
    }
    Syntax written(Expr e) {
        return toSyntax(graph_, gauge_.tidied(e), [this](Symbol symbol) { return gauge_.scope().nameOf(symbol); });
    }
    Formula rewritten(const Formula& formula) {
        return terms::madeFormula(written(reduced(*formula.tree)), formula.place);
    }
    std::vector<Partial> normalOf(Expr level) {
        return gradient(graph_, level, graph_.roles(level).has(Role::Rate) ? Role::Rate : Role::Position);
    }

    bool isOffset(int coordinate) const {
        return coordinate < std::ssize(tree_.coordinates) && tree_.coordinates[coordinate].isOffset;
    }

    /// Near the start, at the same point for each `trial`.
    double valueNear(Expr e, int trial) {
        return graph_.evaluate(e, [&](Symbol symbol) {
            QRandomGenerator random(trial * 1009 + symbol.index * 13 + static_cast<int>(symbol.role));
            return gauge_.valueOf(graph_.symbol(symbol)) +
                   (symbol.role == Role::Parameter || (symbol.role != Role::Time && isOffset(symbol.index))
                        ? 0
                        : 0.02 * random.generateDouble());
        });
    }
    std::map<int, double> normalNear(const RestraintEntry& entry, int trial) {
        std::map<int, double> normal;
        for (const auto& [index, slope] : normalOf(reduced(*entry.level.tree)))
            if (const double value = valueNear(slope, trial); std::abs(value) > tolerance::plain)
                normal[index] = value;
        return normal;
    }

    /// By the coordinates themselves, or by a touch of the same bodies that comes before it.
    bool isMet(const RestraintEntry& entry) {
        const std::map<int, double> normal = normalNear(entry, 1);
        const auto isSame = [&](const RestraintEntry& other) {
            return other.shownAs == entry.shownAs &&
                   std::ranges::equal(normalNear(other, 1), normal, [](const auto& a, const auto& b) {
                       return a.first == b.first &&
                              std::abs(a.second - b.second) <= tolerance::plain * std::abs(a.second);
                   });
        };
        const auto isOfOffset = [&](const auto& part) { return entry.slips.empty() && isOffset(part.first); };
        return std::ranges::all_of(normal, isOfOffset) ||
               std::any_of(std::as_const(project_.constraints).data(), &entry, isSame);
    }

    /// A light body's goes first, then a turn, and then the later one.
    auto rankOf(int coordinate) {
        const ChosenCoordinate& q = tree_.coordinates[coordinate];
        const bool isLight = q.body < 0 || gauge_.valueOf(terms::treeOf(project_.bodies[q.body].mass)) == 0;
        return std::tuple(indexOf(book_.opening.project->coordinates, q.name) < 0 && !q.isOffset, isLight,
                          q.name.startsWith("phi_"), coordinate);
    }

    bool eliminateBy(const RestraintEntry& entry) {
        const Expr level = reduced(*entry.level.tree);
        const std::map<int, double> one = normalNear(entry, 1);
        const std::map<int, double> other = normalNear(entry, 2);
        const bool onRates = graph_.roles(level).has(Role::Rate);
        // A normal that keeps its direction is enough, unless t moves the level.
        const int lead = one.begin()->first;
        const double growth = other.contains(lead) && !onRates && !graph_.roles(level).has(Role::Time)
                                  ? other.at(lead) / one.at(lead)
                                  : 1;
        const auto isSteady = [&](const auto& part) {
            return other.contains(part.first) &&
                   std::abs(other.at(part.first) - growth * part.second) <= tolerance::plain * std::abs(part.second);
        };
        const bool isLone = one.size() == 1 && !onRates && !graph_.roles(level).has(Role::Time);
        if (!entry.slips.empty() || gone_.size() + 1 == tree_.coordinates.size() ||
            (!isLone && !std::ranges::all_of(one, isSteady)))
            return false;
        const int chosen =
            std::ranges::max_element(one, {}, [this](const auto& part) { return rankOf(part.first); })->first;
        if (!std::get<0>(rankOf(chosen)))
            return false;
        const auto startOf = [&](int i) {
            return gauge_.lowered(terms::treeOf(project_.coordinates[i].initial.value));
        };
        // Σ aᵢ (qᵢ − its start), and what t has added, stay 0.
        Expr rest = onRates ? withZero(graph_, level, {Role::Rate})
                            : graph_.subtract(gauge_.atStart(level, Role::Time), gauge_.atStart(level));
        if (onRates && !graph_.isConstant(rest = gauge_.tidied(rest)))
            return false;
        rest = onRates ? graph_.multiply(rest, graph_.symbol({Role::Time})) : rest;
        Expr own = Expr::One;
        for (const auto& [index, slope] : isLone ? std::vector<Partial>() : normalOf(level)) {
            const Expr factor = one.contains(index) ? gauge_.tidied(gauge_.atStart(gauge_.tidied(slope))) : Expr::Zero;
            if (index == chosen)
                own = factor;
            else
                rest = graph_.add(rest, graph_.multiply(factor, graph_.subtract(graph_.symbol({Role::Position, index}),
                                                                                startOf(index))));
        }
        const Expr value = gauge_.tidied(graph_.subtract(startOf(chosen), graph_.divide(rest, own)));
        for (auto& [index, earlier] : gone_)
            earlier = substituted(graph_, earlier, [&](Symbol symbol) {
                return symbol == Symbol{Role::Position, chosen} ? std::optional(value) : std::nullopt;
            });
        gone_[chosen] = value;
        return true;
    }

    /// A force on a body's own coordinate X acts on q as F ∂X/∂q.
    std::vector<Assignment> forcesOnCoordinates() {
        std::map<int, Expr> sums;
        for (const Assignment& force : project_.forces)
            for (const auto& [index, slope] : gradient(graph_, reduced(Syntax::named(force.name)), Role::Position))
                sums[index] = graph_.add(sums[index], graph_.multiply(reduced(*force.value.tree), slope));
        std::vector<Assignment> forces;
        forces.reserve(sums.size());
        for (const auto& [index, sum] : sums)
            forces.push_back(
                {project_.coordinates[index],
                 terms::madeFormula(
                     toSyntax(graph_, sum, [this](Symbol symbol) { return gauge_.scope().nameOf(symbol); }), {})});
        return forces;
    }

    void nameConstraints(std::vector<RestraintEntry>& constraints) {
        for (RestraintEntry& entry : constraints) {
            if (entry.shownAs.isEmpty())
                continue;
            const auto count = std::ranges::count(constraints, entry.shownAs, &RestraintEntry::shownAs);
            const bool isItsColumn =
                count == 1 && !entry.name.contains(QRegularExpression(":(motor|turn|x|y|along|tangent|hold)"));
            const QString suffix = !isItsColumn ? '_' + entry.name.section(':', 1).remove(':') : QString();
            entry.name = entry.key = QString(entry.shownAs)
                                         .remove(' ')
                                         .replace(u'–', '_')
                                         .replace(QRegularExpression(R"([\[,])"), "_")
                                         .remove(']') +
                                     suffix;
            entry.origin = Named::Origin::Typed;
            entry.level = rewritten(entry.level);
            for (Formula& slip : entry.slips)
                slip = rewritten(slip);
        }
    }

    /// Gravity becomes a potential of its own, without the constant terms that a book would leave out.
    void dropRestingHeights(Project& result) {
        using namespace terms;
        const auto changingPart = [this](const Syntax& tree) {
            Syntax sum = written(reduced(tree));
            Syntax rest;
            for (const Syntax& term : sum.kind == Syntax::Kind::Sum ? sum.children : std::vector{sum})
                if (!gauge_.isConstant(term))
                    rest = std::move(rest) + term;
            return rest;
        };
        Syntax potential = treeOf(result.energies.potential);
        for (const PartLoad& load : result.assembly->loads)
            if (load.kind == PartLoad::Kind::Weight)
                potential =
                    std::move(potential) - dot(load.force, Triple{changingPart(load.at[0]), changingPart(load.at[1])});
        result.energies.potential = madeFormula(potential, result.energies.place);
        result.energies.gravity = {};
    }

    void write() {
        Project result = project_;
        result.forces = forcesOnCoordinates();
        nameConstraints(result.constraints);
        for (const Coordinate& q : book_.opening.project->coordinates)
            book_.chart.push_back(written(reduced(Syntax::named(q.name))));
        std::erase_if(result.definitions, [](const Assignment& own) { return own.name.contains(":column"); });
        for (Assignment& own : result.definitions)
            if (own.isMade() && (own.name.contains(QRegularExpression(":(potential|dissipation)$")) ||
                                 indexOf(book_.opening.project->coordinates, own.name) >= 0))
                own.value = rewritten(own.value);
        if (result.frames.size() == result.bodies.size())
            dropRestingHeights(result);
        result.coordinates.clear();
        for (int i = 0; i < std::ssize(tree_.coordinates); ++i) {
            if (!gone_.contains(i)) {
                book_.coordinates.push_back(tree_.coordinates[i]);
                result.coordinates.push_back(project_.coordinates[i]);
                continue;
            }
            book_.eliminated.emplace_back(tree_.coordinates[i], written(gone_[i]));
            result.definitions.push_back(
                {project_.coordinates[i], terms::madeFormula(book_.eliminated.back().second, {})});
        }
        for (Variable& variable : result.variables)
            variable.coordinate = indexOf(result.coordinates, project_.coordinates[variable.coordinate].name);
        if (result.coordinates.empty())
            throw Fault(project_.bodies[0].place,
                        Core::tr("Nothing can move: the links and surfaces hold every body still."));
        result.bodies.clear();
        result.links.clear();
        result.surfaces.clear();
        result.assembly.reset();
        book_.project = std::make_shared<const Project>(std::move(result));
    }

    Textbook& book_;
    Tree tree_;
    Project project_;
    StartGauge gauge_;
    Graph& graph_;
    std::map<int, Expr> gone_;
};

/// With friction, the way matters.
QString slidingOf(const Opening& opening, const Opening::Touch& touch, const PartBody& one, const PartBody& other) {
    if (opening.slidingOf(touch.restraint) == 0 || one.isFixed() || one.isRound())
        return Core::tr("%1 slides on %2");
    const auto relative = [&](int first) {
        const auto of = [&](const PartBody& body) {
            return body.isFixed()
                       ? Vec2()
                       : Vec2{opening.state[first + body.coordinate], opening.state[first + body.coordinate + 1]};
        };
        return of(one) - of(other);
    };
    const Layout& layout = opening.program->layout;
    const Vec2 way = relative(layout.rate(0)).length() > tolerance::closed ? relative(layout.rate(0))
                                                                           : relative(layout.acceleration(0));
    if (std::abs(way.y) > tolerance::slight * way.length())
        return way.y > 0 ? Core::tr("%1 slides up %2") : Core::tr("%1 slides down %2");
    return way.x > 0 ? Core::tr("%1 slides to the right on %2") : Core::tr("%1 slides to the left on %2");
}

bool namesATextbookCoordinate(const Project& project) {
    QStringList texts{project.run.until.text};
    for (const auto* list : {&project.definitions, &project.outputs, &project.results})
        for (const Assignment& entry : *list)
            texts << (entry.origin == Named::Origin::Made ? QString() : entry.value.text);
    for (const Trigger& trigger : project.triggers)
        texts << trigger.when.text;
    for (const Chart& chart : project.charts) {
        texts << chart.x.text;
        for (const Formula& y : chart.y)
            texts << y.text;
    }
    static const QRegularExpression pattern(R"(\b(theta|phi|psi|[xyshru])_\w+)");
    const QString all = spelledOut(texts.join(' '));
    for (QRegularExpressionMatchIterator matches = pattern.globalMatch(all); matches.hasNext();)
        if (const QString name = matches.next().captured();
            !project.vocabulary->defines(name) && !project.vocabulary->results.contains(name))
            return true;
    return false;
}

} // namespace

QString Textbook::whyNotTaken() {
    return Core::tr("Equations are written out for up to %1 bodies that move. The system can still be run.")
        .arg(mostBodies);
}

bool Textbook::canTake(const Project& assembled) {
    return std::ranges::count(assembled.bodies, false, &PartBody::isFixed) <= mostBodies;
}

QStringList conditionsOf(const Opening& opening) {
    const Project& project = *opening.project;
    QStringList conditions;
    for (int r = 0; r < project.restraintCount(); ++r)
        if (project.restraint(r).isRope && r >= std::ssize(project.constraints))
            conditions << (opening.holds(r) ? Core::tr("“%1” is taut") : Core::tr("“%1” is slack"))
                              .arg(project.restraint(r).shownAs);
    for (const Opening::Touch& own : opening.touches) {
        const bool isTipFirst = project.bodies[own.touch.body].mass &&
                                (!project.bodies[own.touch.other].mass || own.touch.body > own.touch.other);
        const PartBody& one = project.bodies[isTipFirst ? own.touch.body : own.touch.other];
        const PartBody& other = project.bodies[isTipFirst ? own.touch.other : own.touch.body];
        const QString grips =
            one.isRound() || other.isRound() ? Core::tr("%1 rolls on %2") : Core::tr("%1 sticks to %2");
        conditions
            << (opening.sticks(own.restraint) ? grips : slidingOf(opening, own, one, other)).arg(one.name, other.name);
    }
    conditions.removeDuplicates();
    return conditions;
}

Textbook::Textbook(const Project& assembled) : opening(openingOf(assembled)), conditions(conditionsOf(opening)) {
    Reducer(*this, Tree(opening)).run();
    if (!opening.startsLike(project))
        throw Fault(assembled.bodies[0].place,
                    Core::tr("No textbook coordinates were found for these parts. The system can still be run."));
}

Project withTextbookNames(Project project) {
    if (!project.assembly || !namesATextbookCoordinate(project))
        return project;
    const Opening opening = openingOf(project);
    for (const ChosenCoordinate& q : Tree(opening).coordinates)
        if (indexOf(project.coordinates, q.name) < 0 && indexOf(project.definitions, q.name) < 0 &&
            !q.measure.name.startsWith("u:"))
            project.definitions.push_back(
                {Named{q.name, {}, {}, Named::Origin::Made}, terms::madeFormula(q.measure, {})});
    return project;
}

} // namespace llab
