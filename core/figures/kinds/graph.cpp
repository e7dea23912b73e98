// A formula against one name or two, with no run.
#include "core/expand/unfolder.h"
#include "core/expand/vocabulary.h"
#include "core/figures/contours.h"
#include "core/figures/sweeping.h"
#include "core/formula/print.h"
#include "core/tape/evaluator.h"

namespace llab::analysis {
namespace {

/// All that is not along an axis is as at the start.
class Slice {
public:
    explicit Slice(Study& study) : study_(study), experiment_(study.experiment()), scope_(experiment_.scope()) {}

    Figure::Axis addAxis(const Formula& name, const std::optional<PointFormula>& range) {
        const Project& project = *experiment_.project;
        Graph& g = scope_.graph();
        const bool isFree = name.tree->kind == Syntax::Kind::Name && name.tree->name != "t" &&
                            !name.tree->name.contains('.') && !project.vocabulary->defines(name.tree->name);
        if (isFree)
            scope_.offer(name.tree->name, g.symbol({Role::Curve, static_cast<int>(symbols_.size()) + 1}));
        const Expr e = lowered(name);
        if (g[e].op != Op::Symbol || std::ranges::count(symbols_, g.symbolOf(e)) > 0)
            throw Fault(name.place,
                        Core::tr("An axis takes a coordinate, a rate, a parameter, t or a new name, each once."));
        const Symbol symbol = symbols_.emplace_back(g.symbolOf(e));
        Figure::Axis axis =
            symbol.role == Role::Parameter ? study_.variedAxis(name, range) : study_.readAxis(name, range, false);
        axis.target.clear();
        if (!axis.range)
            axis.range = symbol.role == Role::Time ? std::pair(0.0, experiment_.duration)
                                                   : (isFree ? std::pair(-5.0, 5.0) : study_.usualRangeOf(symbol, {}));
        return axis;
    }

    std::function<double(QPointF)> functionOf(const Formula& formula) {
        Graph& g = scope_.graph();
        const Expr e = withDependents(lowered(formula));
        std::vector<Symbol> symbols = symbols_;
        symbols.resize(2, {Role::Curve});
        std::vector<double> inputs(2);
        for (const Symbol symbol : g.symbolsIn(e)) {
            if (symbol.role > Role::Rate && symbol.role != Role::Curve)
                throw Fault(formula.place, Core::tr("Without a run there are no accelerations and no forces to draw."));
            if (std::ranges::count(symbols, symbol) == 0)
                inputs.push_back(study_.valueAtStart(symbols.emplace_back(symbol)));
        }
        return [inputs, evaluate = Evaluator(g, symbols, {e})](QPointF at) mutable {
            inputs[0] = at.x();
            inputs[1] = at.y();
            return evaluate(inputs)[0];
        };
    }

private:
    Expr lowered(const Formula& typed) {
        return scope_.lower(Unfolder(*experiment_.project->vocabulary)(typed), Context::Curve);
    }

    /// A parameter that is made from one along an axis follows it.
    Expr withDependents(Expr e) {
        return substituted(scope_.graph(), e, [this](Symbol symbol) -> std::optional<Expr> {
            if (symbol.role != Role::Parameter || std::ranges::count(symbols_, symbol) > 0)
                return std::nullopt;
            const Parameter& parameter = experiment_.project->parameters[symbol.index];
            return indexOf(experiment_.sets, parameter.name) >= 0
                       ? std::nullopt
                       : std::optional(withDependents(scope_.lower(parameter.value, Context::Constant)));
        });
    }

    Study& study_;
    const Experiment& experiment_;
    Scope scope_;
    std::vector<Symbol> symbols_;
};

void requireValues(const std::vector<double>& values, const Formula& formula) {
    if (std::isnan(quantileOf(values, 0)))
        throw Fault(formula.place, Core::tr("“%1” has no value anywhere in this range.").arg(formula.text.left(60)));
}

void drawGraph(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    Slice slice(study);
    figure.x = slice.addAxis(analysis.x, analysis.xRange);
    figure.y = study.readAxis(analysis.y, analysis.yRange, false);
    const std::function<double(QPointF)> function = slice.functionOf(analysis.y);
    const std::vector<double> places = valuesAlong(figure.x, study.count(801, 100'000));
    std::vector<double> values;
    std::ranges::transform(places, std::back_inserter(values), [&](double x) { return function({x, 0}); });
    requireValues(values, analysis.y);
    const auto [low, high] = bulkOf(values);
    const bool hasPole =
        quantileOf(values, 0.995) - quantileOf(values, 0.005) < 0.5 * (quantileOf(values, 1) - quantileOf(values, 0)) &&
        high > low;
    if (!figure.y.range && hasPole)
        figure.y.range = {low, high};
    std::vector<QPointF>& points = figure.traces.emplace_back().points;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (hasPole && i > 0 && std::min(values[i], values[i - 1]) < low && std::max(values[i], values[i - 1]) > high)
            points.emplace_back(NAN, NAN);
        points.emplace_back(places[i], std::isfinite(values[i]) ? values[i] : NAN);
    }
}

void drawContours(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    Slice slice(study);
    figure.x = slice.addAxis(analysis.x, analysis.xRange);
    figure.y = slice.addAxis(analysis.y, analysis.yRange);
    const Figure::Raster& raster = figure.raster.emplace(
        rasterOf(figure, study.columnOf(analysis.formula), study.count(160, 1024), slice.functionOf(analysis.formula)));
    requireValues(raster.cells, analysis.formula);
    const auto [low, high] = raster.range.value();
    if (!(high > low))
        return;
    const double decade = std::pow(10, std::floor(std::log10((high - low) / 8)));
    const double step = decade * ((high - low) / decade > 40 ? 5 : ((high - low) / decade > 16 ? 2 : 1));
    std::vector<double> levels;
    for (double k = std::ceil(low / step); k * step < high && levels.size() < 40; ++k)
        levels.push_back(k * step);
    figure.traces.push_back({{}, Figure::Trace::Style::Faint, contoursOf(figure, raster, levels)});
    figure.remarks << Core::tr("The lines are at the multiples of %1.").arg(brief(step));
}

} // namespace

extern const AnalysisKind graph{.name = "graph",
                                .title = QT_TRANSLATE_NOOP("Projects", "Graph"),
                                .menuText = QT_TRANSLATE_NOOP("Core", "&Graph of a Formula"),
                                .question = QT_TRANSLATE_NOOP("Core", "What does the graph of a formula look like?"),
                                .keys = "y x x_range y_range count",
                                .hasOwnNames = true,
                                .family = AnalysisKind::Family::Sketch,
                                .firstValues =
                                    [](const FirstNames&) {
                                        return Literals{{"x", "\"z\""}, {"y", "\"sin(z)\""}};
                                    },
                                .draw = drawGraph};

extern const AnalysisKind contours{
    .name = "contours",
    .title = QT_TRANSLATE_NOOP("Projects", "Contours"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Contours of a Formula"),
    .question = QT_TRANSLATE_NOOP("Core", "Where is a formula of two names high, and where low?"),
    .keys = "formula x x_range y y_range count",
    .hasOwnNames = true,
    .family = AnalysisKind::Family::Sketch,
    .firstValues =
        [](const FirstNames&) {
            return Literals{{"x", "\"z1\""}, {"y", "\"z2\""}, {"formula", "\"z1 z2\""}};
        },
    .draw = drawContours};

} // namespace llab::analysis
