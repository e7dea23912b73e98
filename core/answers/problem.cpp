#include "core/answers/problem.h"

#include "core/expand/attitudes.h"
#include "core/expand/unfolder.h"
#include "core/expand/vocabulary.h"
#include "core/experiment/freedom.h"
#include "core/formula/print.h"
#include "core/formula/simplify.h"
#include "core/motion/settle.h"

#include <QRegularExpression>

namespace llab::answers {
namespace {

constexpr int mostCoordinates = 30;

std::optional<Textbook> bookOf(const Experiment& experiment) {
    experiment.requireCoordinates();
    const Project& project = *experiment.project;
    if (!project.assembly)
        return std::nullopt;
    if (!Textbook::canTake(project))
        throw Fault({"bodies", project.bodies[0].place.line}, Textbook::whyNotTaken());
    try {
        const Layout& layout = experiment.program->layout;
        const auto rates = std::span(experiment.firstRow).subspan(1 + layout.rate(0), layout.coordinates);
        const bool rests = std::ranges::all_of(rates, [](double value) { return std::abs(value) < tolerance::plain; });
        return rests && freedomOfParts(experiment) == 0 ? std::nullopt : std::optional<Textbook>(project);
    } catch (const Fault&) { // as where nothing moves; the bodies' own coordinates then serve
        return std::nullopt;
    }
}

std::shared_ptr<const Experiment> inCoordinates(const Experiment& experiment, const std::optional<Textbook>& book,
                                                const std::optional<Opening>& opening) {
    if (book)
        return restated(experiment, *book->project);
    if (!opening)
        return {std::shared_ptr<const Experiment>(), &experiment};
    Project project = *opening->project;
    project.bodies.clear();
    project.links.clear();
    project.surfaces.clear();
    project.assembly.reset();
    return restated(experiment, std::move(project));
}

} // namespace

Problem::Problem(const Experiment& given)
    : given_(given), book_(bookOf(given)),
      opening_(given.project->assembly && !book_ ? std::optional<Opening>(std::in_place, *given.project)
                                                 : std::nullopt),
      own_(inCoordinates(given, book_, opening_)), scope_(own_->scope()) {
    if (given.project->homework.hides(ClassSettings::Secret::Formulas))
        throw Fault(given.project->homework.place,
                    Core::tr("In this homework, solving for the formulas is left to you."));
    if (count() > mostCoordinates)
        throw Fault(project().coordinates[0].place,
                    Core::tr("Answers are worked out as formulas for up to %1 coordinates.").arg(mostCoordinates));
    Workspace work(*own_->program, *own_->blueprint, own_->members[0]);
    start_ = {work.setup.parameters, {}, settledStart(work)};
    start_.start.assign(start_.state.values.begin(), start_.state.values.begin() + 2 * std::ptrdiff_t{count()});
    findStarts();
    algebra_ = algebraAt();
    findPins();
    renewAlgebra();
}

std::unique_ptr<exact::Algebra> Problem::algebraAt(const std::map<Symbol, double>& values) {
    // The present parameters decide signs and cases. The state is a random one, so that nothing is 0 by chance.
    Sample reference = samples()[0];
    reference.parameters = start_.parameters;
    if (!project().constraints.empty() || !project().contacts.empty())
        reference = sampleNear(0.1, 0).value_or(start_);
    auto algebra = std::make_unique<exact::Algebra>(
        graph(),
        [this, values, reference](Symbol symbol) {
            return values.contains(symbol) ? values.at(symbol) : valueAt(symbol, reference);
        },
        [this](Symbol symbol) { return rankOf(symbol); });
    algebra->field().rootsAreLengths = opening() != nullptr;
    return algebra;
}

void Problem::renewAlgebra() {
    algebra_ = algebraAt();
    constexpr int mostRelated = 8;
    for (int b = 0; b < project().restraintCount() && count() <= mostRelated; ++b) {
        const DerivedRestraint& restraint = system().restraints[b];
        const Expr level = start_.state.holds(*own_->program->restraints[b]) ? pinned(restraint.level) : Expr::Zero;
        if (level == Expr::Zero || graph().isConstant(level) || graph().roles(level).has(Role::Time))
            continue;
        algebra_->addRelation(level);
        if (!restraint.holdsRates)
            algebra_->addRelation(scope_.derivative(level));
    }
}

int Problem::rankOf(Symbol symbol) const {
    constexpr int step = 1 << 12;
    if (symbol.role != Role::Parameter)
        return (symbol.role == Role::Time ? 9 : (symbol.role == Role::Touch ? 0 : static_cast<int>(symbol.role))) *
                   step +
               symbol.index;
    // As in μ m g L.
    static const QRegularExpression mass(R"(^[mMI]($|[^a-z]))");
    const QString name =
        addedName(symbol) != nullptr ? addedName(symbol)->name : project().parameters[symbol.index].name;
    return (name.startsWith("mu") ? 0 : (name.contains(mass) ? 1 : (name == "g" ? 2 : 3))) * step + symbol.index;
}

const Problem::Name* Problem::addedName(Symbol symbol) const {
    const auto first = static_cast<int>(project().parameters.size());
    if (symbol.role == Role::Parameter && symbol.index >= first)
        return &constants_.at(symbol.index - first);
    return symbol.role == Role::Touch ? &variables_.at(symbol.index) : nullptr;
}

Symbol Problem::addName(const QString& name, bool isConstant, std::function<double(const Sample&)> valueAt) {
    std::vector<Name>& names = isConstant ? constants_ : variables_;
    int index = indexOf(names, name);
    if (index < 0) {
        index = static_cast<int>(names.size());
        names.push_back({name, std::move(valueAt)});
    }
    return isConstant ? Symbol{Role::Parameter, static_cast<int>(project().parameters.size()) + index}
                      : Symbol{Role::Touch, index};
}

Symbol Problem::addName(const QString& name, Expr meaning) {
    const Symbol symbol =
        addName(name, false, [this, meaning](const Sample& sample) { return valueAt(meaning, sample); });
    variables_[symbol.index].meaning = meaning;
    return symbol;
}

QString Problem::unusedName(const QString& name) const {
    return project().vocabulary->defines(name) ? unusedName(name + "_0") : name;
}

Expr Problem::withMeanings(Expr e) {
    return substituted(graph(), e, [this](Symbol symbol) {
        return addedName(symbol) != nullptr ? addedName(symbol)->meaning : std::nullopt;
    });
}

Syntax Problem::syntaxOf(Expr e) {
    constexpr int mostSymbols = 1500;
    constexpr int mostPieces = 3; // more of them, as a table or a joined track gives, are no formula to read
    const auto isPiece = [this](Expr part) {
        return isSwitch(graph()[part].op) && graph()[part].op != Op::Abs && graph()[part].op != Op::Sign;
    };
    if (writtenSize(graph(), e) > mostSymbols || std::ranges::count_if(graph().below({&e, 1}), isPiece) > mostPieces)
        throw exact::TooLong();
    return toSyntax(graph(), e, [this](Symbol symbol) {
        return addedName(symbol) != nullptr ? Syntax::named(addedName(symbol)->name) : scope_.nameOf(symbol);
    });
}

QString Problem::textOf(Expr e) {
    return toText(syntaxOf(e));
}

std::vector<Expr> Problem::read(const Formula& typed) {
    const Formula whole = Unfolder(*project().vocabulary)(typed, {}, Unfolder::Wanted::NumberOrVector);
    if (whole.tree->kind != Syntax::Kind::Vector)
        return {scope_.lower(whole, Context::Trigger)};
    return {scope_.lower(partOf(whole, 0), Context::Trigger), scope_.lower(partOf(whole, 1), Context::Trigger),
            scope_.lower(partOf(whole, 2), Context::Trigger)};
}

bool Problem::isPositive(Symbol symbol) const {
    if (symbol.role != Role::Parameter || addedName(symbol) != nullptr)
        return false;
    const bool hasRange = symbol.index < std::ssize(given_.ranges) && given_.ranges[symbol.index].min;
    return hasRange ? given_.ranges[symbol.index].min >= 0 : start_.parameters[symbol.index] > 0;
}

Expr Problem::imported(const Graph& from, Expr e, const std::function<Expr(Symbol)>& replacement) {
    std::unordered_map<Expr, Expr> copies;
    for (const Expr part : from.below({&e, 1})) {
        const Node node = from[part];
        if (node.op == Op::Symbol)
            copies[part] = from.symbolOf(part).role == Role::Parameter ? graph().symbol(from.symbolOf(part))
                                                                       : replacement(from.symbolOf(part));
        else if (node.op < Op::Symbol)
            copies[part] = node.op == Op::Pi ? graph().pi() : graph().number(from.numberOf(part).value_or(0));
        else
            copies[part] =
                graph().make(node.op, copies.at(node.a), operandCount(node.op) > 1 ? copies.at(node.b) : Expr::Zero);
    }
    return copies.at(e);
}

void Problem::findStarts() {
    const auto valueOf = [this](Symbol symbol) { return valueAt(symbol, start_); };
    const std::function<Expr(Symbol)> formulaOf = [&](Symbol symbol) {
        if (const auto known = startFormulas_.find(symbol); known != startFormulas_.end())
            return known->second;
        const double value = valueOf(symbol);
        const Expr number = startFormulas_[symbol] =
            graph().number(Number::fromDouble(std::abs(value) < tolerance::closed ? 0 : value));
        const Coordinate& q = project().coordinates[symbol.index];
        const Expr typed =
            substituted(graph(), scope_.lower((symbol.role == Role::Rate ? q.rate : q.initial).value, Context::Start),
                        [&](Symbol own) {
                            return own.role == Role::Parameter
                                       ? std::nullopt
                                       : std::optional(own.role == Role::Time ? Expr::Zero : formulaOf(own));
                        });
        const bool isMet = std::abs(graph().evaluate(typed, valueOf) - value) <=
                           tolerance::plain * (magnitudeOf(graph(), typed, valueOf) + tolerance::slight);
        startHasNumbers_ = startHasNumbers_ || !isMet;
        return startFormulas_[symbol] = isMet ? typed : number;
    };
    for (int i = 0; i < count(); ++i)
        for (const Role role : {Role::Position, Role::Rate})
            formulaOf({role, i});
}

Expr Problem::atStart(Expr e) {
    return substituted(graph(), e, [this](Symbol symbol) -> std::optional<Expr> {
        if (symbol.role == Role::Time)
            return Expr::Zero;
        return startFormulas_.contains(symbol) ? std::optional(startFormulas_[symbol]) : std::nullopt;
    });
}

/// By a restraint that holds it alone; or all of them, where parts stand still.
void Problem::findPins() {
    const auto motion = std::span(start_.state.values).subspan(count(), 2 * static_cast<std::size_t>(count()));
    const bool standsStill =
        opening_ && std::ranges::all_of(motion, [](double value) { return std::abs(value) < tolerance::plain; });
    if (standsStill) // those so far may have swung what hangs plumb
        samples_.clear();
    for (int i = 0; i < count() && standsStill; ++i)
        pins_[i] = algebra_->tidy(atStart(position(i)));
    for (int b = 0; b < project().restraintCount() && !standsStill; ++b) {
        const DerivedRestraint& restraint = system().restraints[b];
        if (!start_.state.holds(*own_->program->restraints[b]) || restraint.holdsRates ||
            graph().roles(restraint.level).has(Role::Time))
            continue;
        const Expr level = pinned(restraint.level);
        std::vector<Symbol> moving = graph().symbolsIn(opening() != nullptr ? algebra_->tidy(level) : level);
        std::erase_if(moving, [](Symbol symbol) { return symbol.role == Role::Parameter; });
        const auto parts = moving.size() == 1
                               ? algebra_->coefficientsOf(algebra_->field().normal(algebra_->of(level)), moving[0])
                               : std::nullopt;
        if (parts && parts->size() == 2) // its start may be typed as a number that is right only at present
            startFormulas_[moving[0]] = pins_[moving[0].index] = algebra_->write(-(*parts)[0] / (*parts)[1]);
    }
}

Expr Problem::pinned(Expr e) {
    return pins_.empty() ? e : substituted(graph(), e, [this](Symbol symbol) -> std::optional<Expr> {
        if ((symbol.role != Role::Position && symbol.role != Role::Rate) || !pins_.contains(symbol.index))
            return std::nullopt;
        return symbol.role == Role::Position ? pins_[symbol.index] : Expr::Zero;
    });
}

} // namespace llab::answers
