// A trial path between fixed ends, beside the one whose integral is stationary.
#include "core/analysis/functional.h"
#include "core/figures/flow.h"
#include "core/formula/names.h"
#include "core/numerics/tolerances.h"

namespace llab::analysis {
namespace {

constexpr int finePieces = 512;

std::vector<QPointF> pointsOf(const Functional& functional, const Vector& curve) {
    std::vector<QPointF> points;
    std::ranges::transform(functional.mesh(), curve, std::back_inserter(points),
                           [](double x, double y) { return QPointF(x, y); });
    return points;
}

/// From the values on two meshes: Richardson's limit, with the digits that they share.
QString integralText(double fine, double coarse) {
    const double digits = -std::log10(std::abs(fine - coarse) / std::abs(fine) + tolerance::unseen);
    return brief(fine + (fine - coarse) / 3, std::isfinite(digits) ? std::max(2, qRound(digits)) : 2);
}

struct Comparison {
    Study& study;
    Functional fine;
    Functional coarse;
    std::vector<QPointF> knots;

    Comparison(Study& study, Graph& graph, const Functional::Statement& statement)
        : study(study), fine(
                            graph, statement, [&](Symbol symbol) { return study.valueAtStart(symbol); }, finePieces),
          coarse(
              graph, statement, [&](Symbol symbol) { return study.valueAtStart(symbol); }, finePieces / 2) {
        for (const PointFormula& point : study.analysis().through)
            knots.emplace_back(study.experiment().constant(point[0]), study.experiment().constant(point[1]));
        study.figure().knots = knots;
        study.figure().traces.push_back(
            {.style = Figure::Trace::Style::Filled, .points = {statement.from, statement.to}, .colour = 0});
    }

    QString integralOf(const Vector& curve) {
        return integralText(fine.integralAlong(curve), coarse.integralAlong(curve(Eigen::seq(0, finePieces, 2))));
    }

    /// Returns its integral.
    QString addTrial() {
        using enum Figure::Trace::Style;
        const Vector trial = fine.curveThrough(knots);
        Figure& figure = study.figure();
        figure.traces.push_back(
            {.name = QT_TRANSLATE_NOOP("Projects", "your path"), .points = pointsOf(fine, trial), .colour = 1});
        figure.traces.push_back({.style = Hollow, .points = knots, .colour = 1});
        return std::isfinite(fine.integralAlong(trial)) ? integralOf(trial) : Core::tr("no value");
    }

    /// Newton's steps are few and long, so the film goes evenly from the first curve to the last.
    void addRelaxing(const Vector& from, const Vector& to) {
        constexpr int frames = 40;
        Figure& figure = study.figure();
        Figure::Trace between{.style = Figure::Trace::Style::Faint};
        for (int frame = 1; frame <= frames; ++frame) {
            const Vector curve = to + std::pow(1 - 1.0 * frame / frames, 2) * (from - to);
            figure.relaxing.emplace_back(pointsOf(fine, curve), integralOf(curve));
            if (frame % 5 == 0 && frame < frames) {
                std::ranges::copy(figure.relaxing.back().first, std::back_inserter(between.points));
                between.points.emplace_back(NAN, NAN);
            }
        }
        figure.traces.push_back(std::move(between));
    }
};

void drawAction(Study& study) {
    study.usePlainCoordinates();
    const Experiment& experiment = study.experiment();
    const Project& project = *experiment.project;
    const System& system = experiment.program->system;
    if (!system.hasEnergies || project.coordinates.size() != 1 || project.restraintCount() > 0 ||
        !project.triggers.empty())
        throw Fault(
            study.analysis().place,
            Core::tr(
                "Least action is shown for a Lagrangian of one coordinate, with no constraint, contact or trigger."));
    Figure& figure = study.figure();
    const Formula q = formulaOf(experiment, {Role::Position, 0});
    figure.x.column = {"t", "s"};
    figure.y = study.readAxis(q, study.analysis().yRange, false);
    study.follow({formulaOf(experiment, {Role::Time}), q});
    std::vector<QPointF> run = figure.track.places;
    run.emplace(run.begin(), 0, study.valueAtStart({Role::Position, 0}));
    if (run.size() < 2 || run.back().x() < (1 - tolerance::plain) * experiment.duration)
        throw Fault(study.analysis().place, Core::tr("The run does not reach its end, so there is no true path."));
    Scope scope = experiment.scope();
    Comparison paths(study, scope.graph(), {.integrand = system.lagrangian, .from = run.front(), .to = run.back()});
    std::vector<QPointF> sparse;
    for (std::size_t i = 0; i < run.size(); i += 4)
        sparse.push_back(run[i]);
    const std::vector<Vector> truth = paths.fine.relax(paths.fine.curveThrough(sparse));
    if (truth.empty())
        throw Fault(study.analysis().place,
                    Core::tr("These two ends do not decide one path. Choose another duration."));
    figure.traces.push_back({.name = QT_TRANSLATE_NOOP("Projects", "the true path"),
                             .points = pointsOf(paths.fine, truth.back()),
                             .colour = 0});
    figure.remarks << Core::tr("The action of your path is %1, and that of the true one %2.")
                          .arg(paths.addTrial(), paths.integralOf(truth.back()));
    if (!figure.y.range)
        figure.y.range = roomAbout(figure.traces[1].points, &QPointF::y, 0.5);
    if (!paths.fine.isLeast(truth.back()))
        figure.remarks << Core::tr("Over so long a time the true action is stationary, but not the least.");
    if (system.applied[0] != Expr::Zero)
        figure.remarks << Core::tr("The dissipation and the forces are no part of the action, and are left out.");
    if (const Vector trial = paths.fine.curveThrough(paths.knots); study.analysis().isRelaxed) {
        const std::vector<Vector> own = paths.fine.relax(trial);
        paths.addRelaxing(trial, (own.empty() ? truth : own).back());
    }
}

void drawCurve(Study& study) {
    const Analysis& analysis = study.analysis();
    const Experiment& experiment = study.experiment();
    Figure& figure = study.figure();
    Scope scope = experiment.scope();
    const int unused = experiment.program->layout.coordinates;
    for (const auto& [name, symbol] : {std::pair{"x", Symbol{Role::Time}}, {"y", {Role::Position, unused}}}) {
        scope.offer(name, scope.graph().symbol(symbol));
        scope.prefer(name, Context::State);
    }
    const auto placeOf = [&](const PointFormula& point) {
        return QPointF(experiment.constant(point[0]), experiment.constant(point[1]));
    };
    Functional::Statement statement{.integrand = scope.lower(study.writtenOut(analysis.formula), Context::State),
                                    .coordinate = unused,
                                    .from = placeOf(analysis.from.value()),
                                    .to = placeOf(analysis.to.value())};
    if (!(statement.from.x() < statement.to.x()))
        throw Fault(analysis.to.value()[0].place, Core::tr("A range runs from the lower value to the higher."));
    if (analysis.constraint) {
        statement.held = scope.lower(study.writtenOut(analysis.constraint), Context::State);
        statement.total = experiment.constant(analysis.total);
    }
    figure.x.column = {"x"};
    figure.y = study.readAxis({}, analysis.yRange, false);
    figure.y.column = {"y"};
    Comparison paths(study, scope.graph(), statement);
    const Vector trial = paths.fine.curveThrough(paths.knots);
    std::vector<Vector> curves = paths.fine.relax(trial);
    curves = curves.empty() ? paths.fine.relax(paths.fine.curveThrough({})) : curves;
    figure.remarks << Core::tr("Along your path the integral is %1.").arg(paths.addTrial());
    if (curves.empty()) {
        figure.remarks << Core::tr("No stationary curve was found between these ends. There may be none.");
        return;
    }
    const std::vector<QPointF> found = pointsOf(paths.fine, curves.back());
    figure.traces.push_back({.name = QT_TRANSLATE_NOOP("Projects", "stationary curve"), .points = found, .colour = 0});
    figure.remarks << Core::tr("Along the stationary curve it is %1.").arg(paths.integralOf(curves.back()));
    const auto [low, high] = std::ranges::minmax_element(found, {}, &QPointF::y);
    for (const auto& [turn, sentence] : {std::pair{low, Core::tr("Its lowest point is y = %1, at x = %2.")},
                                         {high, Core::tr("Its highest point is y = %1, at x = %2.")}}) {
        if (turn == found.begin() || turn + 1 == found.end() ||
            high->y() - low->y() < tolerance::plain * std::abs(high->y()))
            continue;
        const QPointF vertex = vertexThrough(turn[-1], *turn, turn[1]);
        const bool isOnAxis = std::abs(vertex.x()) < tolerance::unseen * (statement.to.x() - statement.from.x());
        figure.remarks << sentence.arg(brief(vertex.y(), 4), brief(isOnAxis ? 0 : vertex.x(), 4));
    }
    if (!figure.y.range)
        figure.y.range = roomAbout(found, &QPointF::y, 0.4);
    if (analysis.isRelaxed)
        paths.addRelaxing(trial, curves.back());
}

} // namespace

extern const AnalysisKind action{
    .name = "action",
    .title = QT_TRANSLATE_NOOP("Projects", "Least Action"),
    .menuText = QT_TRANSLATE_NOOP("Core", "Least &Action, by Hand"),
    .question = QT_TRANSLATE_NOOP("Core", "Can a path of your own have less action than the true one?"),
    .keys = "duration through relaxed y_range",
    .click = AnalysisKind::Click::ShapesPath,
    .ignoresUntil = true,
    .family = AnalysisKind::Family::Variation,
    .firstValues =
        [](const FirstNames&) {
            return Literals{{"duration", "0.8"}};
        },
    .draw = drawAction};

extern const AnalysisKind curve{
    .name = "curve",
    .title = QT_TRANSLATE_NOOP("Projects", "Stationary Curve"),
    .menuText = QT_TRANSLATE_NOOP("Core", "Stationary &Curve of an Integral"),
    .question = QT_TRANSLATE_NOOP("Core", "Which curve makes an integral least or greatest?"),
    .keys = "formula from to constraint total through relaxed y_range",
    .click = AnalysisKind::Click::ShapesPath,
    .hasOwnNames = true,
    .family = AnalysisKind::Family::Variation,
    .firstValues =
        [](const FirstNames&) {
            return Literals{{"formula", "\"y sqrt(1 + y'^2)\""}, {"from", "[-0.5, 1]"}, {"to", "[0.5, 1]"}};
        },
    .draw = drawCurve};

} // namespace llab::analysis
