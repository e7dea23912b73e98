#include "core/figures/study.h"
#include "core/formula/parser.h"
#include "core/readings/values.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace llab::analysis {
namespace {

/// Finds where an orbit starts: as the original does on the section, but for the two values that are drawn.
class Launcher {
public:
    explicit Launcher(Study& study) : study_(study) {
        const Project& project = *study.experiment().project;
        Ensemble first = study.sectionOf({}, 0);
        first.skip = {};
        for (const char* prime : {"", "'"})
            for (const Coordinate& q : project.coordinates)
                targets_.push_back(targetOf(first.columns.emplace_back(parseFormula(q.name + prime))));
        const std::vector<double>& row = study.experiment().firstRow;
        const Layout& layout = study.experiment().program->layout;
        const auto n = std::ssize(project.coordinates);
        own_.assign(&row[1], &row[1] + n);
        own_.insert(own_.end(), &row[1 + layout.rate(0)], &row[1 + layout.rate(0)] + n);
        base_ = own_;
        if (study.analysis().when && !study.analysis().orbits.empty())
            if (const std::vector<double> cells = study.runAlone(first); !cells.empty())
                std::copy_n(&cells[1], base_.size(), base_.begin());
    }

    const std::vector<Named>& targets() const { return targets_; }
    const std::vector<double>& own() const { return own_; }

    /// Nothing if the original's energy does not reach the place.
    std::optional<std::vector<double>> startAt(QPointF place) const {
        const Analysis& analysis = study_.analysis();
        const int x = indexOf(targets_, targetOf(analysis.x).name);
        const int y = indexOf(targets_, targetOf(analysis.y).name);
        if (x < 0 || y < 0)
            throw Fault((x < 0 ? analysis.x : analysis.y).place,
                        Core::tr("Orbits can be added only where x and y are coordinates or rates."));
        std::vector<double> start = base_;
        start[x] = place.x();
        start[y] = place.y();
        if (!analysis.sameEnergy)
            return start;
        int free = static_cast<int>(start.size() / 2);
        while (free == x || free == y)
            ++free;
        if (free >= std::ssize(start) || !study_.experiment().scope().offered("hamiltonian"))
            throw Fault(analysis.place,
                        Core::tr("Orbits at the same energy need energies, and a rate that is not drawn."));
        return withEnergy(std::move(start), free);
    }

private:
    std::optional<std::vector<double>> withEnergy(std::vector<double> start, int free) const {
        Scope scope = study_.experiment().scope();
        const Probe probe(scope, *study_.experiment().program, {scope.offered("hamiltonian").value_or(Expr::Zero)});
        const double wanted = Gauge(probe, study_.experiment().members, 0).read(study_.experiment().firstRow)[0];
        std::vector<double> row = study_.experiment().firstRow;
        const int n = static_cast<int>(start.size() / 2);
        const double sign = base_[free] < 0 ? -1 : 1;
        Gauge gauge(probe, study_.experiment().members, 0);
        const auto excess = [&](double speed) {
            start[free] = sign * speed;
            std::copy_n(start.begin(), n, &row[1]);
            std::copy_n(start.begin() + n, n, &row[1 + study_.experiment().program->layout.rate(0)]);
            return gauge.read(row)[0] - wanted;
        };
        double high = 1e-6;
        while (excess(high) < 0 && high < 1e12)
            high *= 4;
        if (!(excess(0) <= 0 && excess(high) >= 0))
            return std::nullopt;
        std::uintmax_t steps = 200;
        excess(boost::math::tools::toms748_solve(excess, 0.0, high, boost::math::tools::eps_tolerance<double>(), steps)
                   .first);
        return start;
    }

    Study& study_;
    std::vector<Named> targets_;
    std::vector<double> own_;
    std::vector<double> base_;
};

Figure::Trace& addOrbit(Study& study, const std::vector<double>& cells) {
    std::vector<Figure::Trace>& traces = study.figure().traces;
    Figure::Trace& trace =
        traces.emplace_back(Figure::Trace{QString("orbit %1").arg(traces.size()), Figure::Trace::Style::Dots});
    for (std::size_t i = 0; i < cells.size(); i += 3)
        trace.points.emplace_back(wrapped(cells[i + 1], study.analysis().wrapX),
                                  wrapped(cells[i + 2], study.analysis().wrapY));
    return trace;
}

void drawOrbits(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    const Launcher launcher(study);
    std::vector<std::vector<double>> starts{launcher.own()};
    std::vector<QPointF> places{{NAN, NAN}};
    for (const PointFormula& orbit : analysis.orbits) {
        const QPointF place(study.experiment().constant(orbit[0]), study.experiment().constant(orbit[1]));
        if (const auto start = launcher.startAt(place)) {
            starts.push_back(*start);
            places.push_back(place);
        } else {
            figure.failures.push_back(place);
        }
    }
    if (!figure.failures.empty())
        figure.remarks
            << Core::tr("The energy does not reach %1 of the orbits' places, marked ×.").arg(figure.failures.size());
    Ensemble ensemble = study.sectionOf({analysis.x, analysis.y}, 0);
    ensemble.targets = launcher.targets();
    ensemble.count = std::ssize(starts);
    ensemble.valuesOf = [&](std::int64_t member, std::span<double> own) {
        std::ranges::copy(starts[member], own.begin());
    };
    study.run(ensemble, [&](std::int64_t member, const Fate& fate) {
        Figure::Trace& trace = addOrbit(study, fate.cells);
        for (std::size_t i = 0; member > 0 && i < ensemble.targets.size(); ++i)
            trace.start.emplace_back(ensemble.targets[i].name, starts[member][i]);
        if (fate.failure)
            figure.failures.push_back(trace.points.empty() ? places[member] : trace.points.back());
    });
}

void drawSection(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    figure.x = study.readAxis(analysis.x, analysis.xRange, analysis.wrapX);
    figure.y = study.readAxis(analysis.y, analysis.yRange, analysis.wrapY);
    const bool isTied = std::ranges::any_of(study.experiment().project->coordinates, &Coordinate::isMade);
    if (isTied && !analysis.orbits.empty())
        throw Fault(analysis.place,
                    Core::tr("Further orbits cannot be added where a rope or a wire ties the bodies' starts."));
    if (isTied)
        addOrbit(study, study.runAlone(study.sectionOf({analysis.x, analysis.y}, 0)));
    else
        drawOrbits(study);
    if (std::ranges::all_of(figure.traces, [](const Figure::Trace& trace) { return trace.points.empty(); }))
        figure.remarks << Core::tr("No run meets the section between the time to skip and the duration.");
}

} // namespace

extern const AnalysisKind section{
    .name = "section",
    .title = QT_TRANSLATE_NOOP("Projects", "Poincaré Section"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Poincaré Section"),
    .question = QT_TRANSLATE_NOOP("Core", "What does the motion look like in one snapshot for each cycle?"),
    .keys = "x y every when skip duration tolerance x_range y_range wrap_x wrap_y same_energy orbits",
    .click = AnalysisKind::Click::OpensOrAddsOrbit,
    .firstValues =
        [](const FirstNames& names) {
            return Literals{{"x", names.coordinate}, {"y", names.rate}, names.cut, {"duration", "1000"}};
        },
    .draw = drawSection};

} // namespace llab::analysis
