// A textbook's coordinates have done away with most forces. They follow from Newton's equations for each body, once its
// acceleration is known.
#include "core/answers/solution.h"

#include "core/expand/unfolder.h"
#include "core/formula/parser.h"

#include <QRegularExpression>

namespace llab::answers {

Expr Solution::chartOf(int coordinate) {
    if (!chart_.contains(coordinate)) {
        const Formula name =
            terms::madeFormula(Syntax::named(problem_.opening()->project->coordinates[coordinate].name), {});
        chart_[coordinate] = problem_.algebra().tidy(problem_.pinned(problem_.scope().lowerMade(name)));
    }
    return chart_[coordinate];
}

double Solution::forceOfPartsAt(int multiplier, const Sample& sample) {
    const Opening& opening = *problem_.opening();
    const Layout& layout = opening.program->layout;
    std::vector<double> key = sample.state.values;
    key.insert(key.end(), sample.parameters.begin(), sample.parameters.end());
    if (!partStates_.contains(key)) {
        State state = opening.state;
        state.time = sample.state.time;
        for (int i = 0; i < layout.coordinates; ++i) {
            state[i] = problem_.valueAt(chartOf(i), sample);
            state[layout.rate(i)] = problem_.valueAt(problem_.scope().derivative(chartOf(i)), sample);
        }
        Workspace work(*opening.program, parts_.value().scope.blueprint(),
                       {.parameters = sample.parameters, .tolerance = tolerance::closed, .horizon = 1});
        if (!work.accelerate(state))
            std::ranges::fill(state.values, NAN);
        partStates_[key] = state;
    }
    return partStates_[key][layout.multipliers() + multiplier];
}

Solution::Statement& Solution::parts() {
    if (!problem_.book())
        return own_;
    if (parts_)
        return *parts_;
    const Opening& opening = *problem_.opening();
    const auto replacement = [this](Symbol symbol) {
        if (symbol.role == Role::Force)
            return problem_.graph().symbol(
                problem_.addName(QString("force:%1").arg(symbol.index), false, [this, symbol](const Sample& sample) {
                    return forceOfPartsAt(symbol.index, sample);
                }));
        if (symbol.role == Role::Time)
            return problem_.graph().symbol(symbol);
        Expr value = chartOf(symbol.index);
        for (int order = 0; order < static_cast<int>(symbol.role) - static_cast<int>(Role::Position); ++order)
            value = problem_.scope().derivative(value);
        return value;
    };
    Statement& statement = parts_.emplace(
        Statement{*opening.project, *opening.program, opening.state, opening.program->system.scope, replacement});
    std::vector<Expr> equations = equationsOf(statement, false);
    for (Expr& equation : equations)
        equation = onMotion(equation);
    if (const std::vector<Symbol> forces = forcesOf(statement); !forces.empty())
        solve(equations, forces);
    return statement;
}

Expr Solution::ofFile(const Formula& formula) {
    const Formula scalar = Unfolder(*problem_.project().vocabulary)(formula);
    try {
        if (problem_.book() && formula.text.contains(QRegularExpression(R"(\.(force|friction))")))
            return take(parts(), parts().scope.lower(scalar, Context::Trigger));
    } catch (const Fault&) { // it may name a textbook's coordinate
    }
    return problem_.scope().lower(scalar, Context::Trigger);
}

void Solution::writeParts(SheetWriter& writer) {
    const Project& project = *problem_.opening()->project;
    Statement& statement = parts();
    const auto named = [&](const Syntax& name) {
        return take(statement, statement.scope.lowerMade(terms::madeFormula(name, {})));
    };
    const auto isZero = [this](Expr e) { return problem_.algebra().isZero(onMotion(e)); };
    for (const PartBody& body : project.bodies) {
        for (const char* part : body.mass ? std::vector{".x", ".y", ".angle"} : std::vector<const char*>()) {
            const Expr value = named(terms::rateOf(terms::rateOf(Syntax::named(body.name + part))));
            // A free body's x is a coordinate already, and one that only follows others says little.
            const bool isLight = terms::isZero(*body.mass.tree);
            const bool repeats = problem_.graph()[value].op == Op::Symbol;
            addAnswer(writer, body.name + part + "''", value,
                      isLight || repeats || isZero(value) ? Line::Kind::Minor : Line::Kind::Answer);
        }
    }
    for (const Assignment& column : project.outputs) {
        static const QRegularExpression span(R"(\[\d+\]$)");
        const Expr value = named(Syntax::named(column.name));
        const int link = indexOf(project.links, column.name.section(".force", 0, 0));
        const bool repeats =
            column.name.contains(span) &&
            isZero(problem_.graph().subtract(value, named(Syntax::named(QString(column.name).remove(span)))));
        const bool isOfAxle = link >= 0 && project.links[link].kind <= PartLink::Kind::Weld &&
                              project.links[link].to.body >= 0 &&
                              terms::isZero(terms::treeOf(project.bodies[project.links[link].to.body].mass));
        const bool isGiven = link >= 0 && project.links[link].kind == PartLink::Kind::Push;
        if (!repeats && value != Expr::Zero && !column.name.endsWith(".stretch"))
            addAnswer(writer, column.name, value, isOfAxle || isGiven ? Line::Kind::Minor : Line::Kind::Answer);
    }
    // What has no name in the file goes by its bodies, or by its kind and number.
    for (const Hold& hold : holdsOf(statement)) {
        const int link = indexOf(project.links, hold.name);
        const QString name =
            QString(hold.name).replace(QRegularExpression(R"([–\[,])"), "_").remove(QRegularExpression(R"([ \]])"));
        if ((!hold.isOneSided && (link < 0 || project.links[link].kind != PartLink::Kind::Rod)) ||
            writer.sheet.find(hold.name + ".force") != nullptr || writer.sheet.find(name + ".force") != nullptr)
            continue;
        addAnswer(writer, name + ".force", hold.force);
        if (hold.slip)
            addAnswer(writer, name + ".friction", hold.friction);
    }
}

} // namespace llab::answers
