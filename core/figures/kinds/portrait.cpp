// The flow in a plane of two states. Its lines are followed in the picture's own unit square.
#include "core/figures/contours.h"
#include "core/figures/flow.h"
#include "core/numerics/tolerances.h"
#include "core/statics/equilibria.h"

#include <numbers>

namespace llab::analysis {
namespace {

double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

template <typename Field>
QPointF rungeKuttaStep(const Field& field, QPointF at, double step) {
    const QPointF a = field(at);
    const QPointF b = field(at + step / 2 * a);
    const QPointF c = field(at + step / 2 * b);
    return at + step / 6 * (a + 2 * b + 2 * c + field(at + step * c));
}

/// ∮ x dy over every `stride`th point of a smooth outline, with differences of fourth order.
double areaWithin(const std::vector<QPointF>& outline, std::ptrdiff_t stride) {
    const auto n = std::ssize(outline);
    const auto y = [&](std::ptrdiff_t i) { return outline[(i + n) % n].y(); };
    double area = 0;
    for (std::ptrdiff_t i = 0; i < n; i += stride)
        area += (outline[i].x() - outline[0].x()) *
                (8 * (y(i + stride) - y(i - stride)) - y(i + 2 * stride) + y(i - 2 * stride)) / 12;
    return area;
}

class Portrait {
public:
    Portrait(Study& study, Flow& flow)
        : study_(study), figure_(study.figure()), flow_(flow),
          corner_(figure_.x.range.value().first, figure_.y.range.value().first),
          size_(QPointF(figure_.x.range.value().second, figure_.y.range.value().second) - corner_) {}

    void addArrows() {
        constexpr int columns = 21;
        constexpr int rows = 14;
        constexpr double aspect = 1.0 * columns / rows; // about that of a pane, so that the heads look right
        std::vector<QPointF>& lines =
            figure_.traces.emplace_back(Figure::Trace{.style = Figure::Trace::Style::Faint}).points;
        for (int cell = 0; cell < columns * rows; ++cell) {
            const int row = cell / columns;
            const QPointF at((cell % columns + 0.5) / columns, (row + 0.5) / rows);
            const QPointF velocity = velocityAt(at);
            QPointF way(aspect * velocity.x(), velocity.y());
            way *= 0.3 / rows / lengthOf(way);
            const QPointF left(-way.y(), way.x());
            for (const QPointF part :
                 {-way, way, 0.3 * (way + left), QPointF(NAN, NAN), way, 0.3 * (way - left), QPointF(NAN, NAN)})
                lines.push_back(shown(at + QPointF(part.x() / aspect, part.y())));
        }
    }

    /// The run lies over the separatrices, and under the points.
    void addFixedPointsAndRun() {
        constexpr int side = 12;
        std::vector<QPointF> found;
        for (int cell = 0; cell < side * side; ++cell) {
            const int row = cell / side;
            const std::optional<QPointF> at = fixedPointFrom({(cell % side + 0.5) / side, (row + 0.5) / side});
            if (at && std::ranges::none_of(found, [&](QPointF other) { return lengthOf(other - *at) < 5e-3; }))
                found.push_back(*at);
        }
        Figure::Trace separatrices{.name = QT_TRANSLATE_NOOP("Projects", "separatrix"), .colour = 1};
        std::map<QString, Figure::Trace> kinds;
        for (const QPointF at : found) {
            Figure::Trace own = kindOf(at, separatrices.points);
            kinds.try_emplace(own.name, own).first->second.points.push_back(shown(at));
        }
        if (!separatrices.points.empty())
            figure_.traces.push_back(std::move(separatrices));
        figure_.traces.push_back(
            {.name = QT_TRANSLATE_NOOP("Projects", "the run"), .points = figure_.track.places, .colour = 0});
        for (auto& [name, trace] : kinds)
            figure_.traces.push_back(std::move(trace));
    }

    void addOrbit(QPointF start) {
        std::vector<QPointF>& points =
            figure_.traces.emplace_back(Figure::Trace{.style = Figure::Trace::Style::Ink}).points;
        if (!followLine(inSquare(start), 1, points))
            followLine(inSquare(start), -1, points);
    }

    void addPatch(QPointF centre) {
        constexpr int corners = 160;
        constexpr int frames = 100;
        constexpr double radius = 0.05;
        std::vector<QPointF> outline(corners);
        for (int i = 0; i < corners; ++i)
            outline[i] = inSquare(centre) + radius * QPointF(std::cos(2 * std::numbers::pi * i / corners),
                                                             1.5 * std::sin(2 * std::numbers::pi * i / corners));
        const double first = areaWithin(outline, 1);
        const double duration = study_.experiment().duration;
        for (int frame = 0; frame <= frames && study_.goesOn(1.0 * frame / frames); ++frame) {
            const double area = areaWithin(outline, 1);
            if (!(std::abs(areaWithin(outline, 2) - area) < 0.01 * std::abs(area))) {
                figure_.remarks << Core::tr("After t = %1 the patch is drawn out too thin to follow.")
                                       .arg(brief(duration * frame / frames, 3));
                break;
            }
            Figure::Patch& patch =
                figure_.patches.emplace_back(Figure::Patch{duration * frame / frames, {}, area / first});
            std::ranges::transform(outline, std::back_inserter(patch.outline),
                                   [this](QPointF at) { return shown(at); });
            advance(outline, duration / frames);
        }
        if (!figure_.patches.empty())
            figure_.remarks << Core::tr("At t = %1 the patch has %2 times its first area.")
                                   .arg(brief(figure_.patches.back().time, 3), brief(figure_.patches.back().area, 3));
    }

private:
    QPointF shown(QPointF at) const { return corner_ + QPointF(at.x() * size_.x(), at.y() * size_.y()); }
    QPointF perSize(QPointF change) const { return {change.x() / size_.x(), change.y() / size_.y()}; }
    QPointF inSquare(QPointF place) const { return perSize(place - corner_); }
    QPointF velocityAt(QPointF at) { return perSize(flow_.velocityAt(shown(at))); }

    /// By x and by y.
    std::array<QPointF, 2> slopesAt(QPointF at) {
        const auto along = [&](QPointF step) {
            return (velocityAt(at + step) - velocityAt(at - step)) / (2 * tolerance::unseen);
        };
        return {along({tolerance::unseen, 0}), along({0, tolerance::unseen})};
    }

    void advance(std::vector<QPointF>& outline, double time) {
        double pace = 0; // the rate at which the flow turns or stretches
        for (std::size_t i = 0; i < outline.size(); i += 16) {
            const auto [a, b] = slopesAt(outline[i]);
            pace = std::fmax(pace, std::abs(a.x()) + std::abs(b.y()) + std::sqrt(std::abs(a.y() * b.x())));
        }
        const int steps = static_cast<int>(std::clamp(std::ceil(8 * pace * time), 2.0, 400.0));
        for (QPointF& at : outline)
            for (int step = 0; step < steps; ++step)
                at = rungeKuttaStep([this](QPointF own) { return velocityAt(own); }, at, time / steps);
    }

    std::optional<QPointF> fixedPointFrom(QPointF at) {
        for (int round = 0; round < 60; ++round) {
            const auto [a, b] = slopesAt(at);
            const QPointF miss = velocityAt(at);
            const QPointF step = QPointF(b.x() * miss.y() - b.y() * miss.x(), a.y() * miss.x() - a.x() * miss.y()) /
                                 (a.x() * b.y() - b.x() * a.y());
            at += step * std::min(1.0, 0.1 / lengthOf(step));
            if (!(std::max(std::abs(at.x() - 0.5), std::abs(at.y() - 0.5)) < 0.5001))
                break;
            if (lengthOf(step) < tolerance::plain) // a jump in the force is none
                return lengthOf(miss) < tolerance::unseen * lengthOf(velocityAt(at + QPointF(0.01, 0.01)))
                           ? std::optional(at)
                           : std::nullopt;
        }
        return std::nullopt;
    }

    Figure::Trace kindOf(QPointF at, std::vector<QPointF>& separatrices) {
        using enum Figure::Trace::Style;
        const auto [a, b] = slopesAt(at);
        const double half = (a.x() + b.y()) / 2;
        const double determinant = a.x() * b.y() - b.x() * a.y();
        const auto [c, d] = slopesAt(at + QPointF(0.03, 0.03));
        if (std::abs(determinant) < tolerance::unseen * std::abs(c.x() * d.y() - d.x() * c.y()))
            return {.name = QT_TRANSLATE_NOOP("Projects", "degenerate"), .style = Hollow, .colour = 5};
        if (determinant > 0 && std::abs(half) < tolerance::unseen * std::sqrt(determinant))
            return {.name = QT_TRANSLATE_NOOP("Projects", "centre"), .style = Filled, .colour = 2};
        const bool spirals = half * half < determinant;
        if (determinant > 0 && half < 0)
            return {.name = spirals ? QT_TRANSLATE_NOOP("Projects", "stable spiral")
                                    : QT_TRANSLATE_NOOP("Projects", "stable node"),
                    .style = Filled,
                    .colour = spirals ? 2 : 4};
        if (determinant > 0)
            return {.name = spirals ? QT_TRANSLATE_NOOP("Projects", "unstable spiral")
                                    : QT_TRANSLATE_NOOP("Projects", "unstable node"),
                    .style = Hollow,
                    .colour = spirals ? 2 : 4};
        for (const double sense : {-1.0, 1.0}) {
            const double value = half + sense * std::sqrt(half * half - determinant);
            const QPointF way =
                std::ranges::max({QPointF(b.x(), value - a.x()), QPointF(value - b.y(), a.y())}, {}, lengthOf);
            for (const double side : {-1.0, 1.0})
                followLine(at + side * 2e-3 / lengthOf(way) * way, sense, separatrices);
        }
        return {.name = QT_TRANSLATE_NOOP("Projects", "saddle"), .style = Hollow, .colour = 3};
    }

    /// Until it leaves, closes or comes to a fixed point. True if it has closed.
    bool followLine(QPointF start, double sense, std::vector<QPointF>& points) {
        constexpr double step = 0.003;
        const auto way = [&](QPointF at) {
            const QPointF velocity = velocityAt(at);
            return sense / lengthOf(velocity) * velocity; // NaN at a fixed point, where QPointF's own division asserts
        };
        bool hasClosed = false;
        points.push_back(shown(start));
        QPointF at = start;
        for (int k = 0; k < 3000 && lengthOf(at - QPointF(0.5, 0.5)) < 1.2 && !hasClosed; ++k) {
            const QPointF next = rungeKuttaStep(way, at, step);
            if (!(QPointF::dotProduct(way(next), way(at)) > 0.8))
                break;
            at = next;
            hasClosed = k > 10 && lengthOf(at - start) < 0.55 * step;
            points.push_back(shown(hasClosed ? start : at));
        }
        points.emplace_back(NAN, NAN);
        return hasClosed;
    }

    Study& study_;
    Figure& figure_;
    Flow& flow_;
    QPointF corner_;
    QPointF size_;
};

/// High enough for what the forces can give over the width of the picture.
std::pair<double, double> rateRangeOf(Flow& flow, const Figure& figure) {
    const auto [left, right] = figure.x.range.value();
    std::vector<double> pulls;
    for (int i = 0; i <= 40; ++i)
        pulls.push_back(std::abs(flow.velocityAt({std::lerp(left, right, i / 40.0), 0}).y()));
    const double reach =
        std::fmax(figure.y.range.value().second, 1.1 * std::sqrt(quantileOf(pulls, 0.6) * (right - left)));
    return {std::min(figure.y.range.value().first, -reach), reach};
}

/// A run that stays in one well would show no other. A few more are taken in, where the file gives no range.
std::pair<double, double> withEquilibria(const Experiment& experiment, std::pair<double, double> range) {
    const std::vector<Coordinate>& coordinates = experiment.project->coordinates;
    if (coordinates.size() > 1 || coordinates[0].isMade() || coordinates[0].min || coordinates[0].max ||
        coordinates[0].unit == "rad")
        return range;
    const std::vector<Equilibrium> found =
        equilibriaOf(experiment, searchRangesOf(experiment), 0.3, [](double) { return true; });
    constexpr std::size_t mostShown = 5;
    if (found.size() < 2 || found.size() > mostShown || !std::ranges::all_of(found, &Equilibrium::isIsolated))
        return range;
    const double room = 0.35 * (found.back().place[0] - found.front().place[0]);
    const std::pair wider{std::min(range.first, found.front().place[0] - room),
                          std::max(range.second, found.back().place[0] + room)};
    return wider.second - wider.first < 8 * (range.second - range.first) ? wider : range; // or the run would be a speck
}

void drawPortrait(Study& study) {
    const Analysis& analysis = study.analysis();
    if (study.experiment().project->assembly)
        study.usePlainCoordinates();
    const Experiment& experiment = study.experiment();
    const Symbol first = stateNamed(experiment, analysis.x);
    const Symbol usual = first.role == Role::Position
                             ? Symbol{Role::Rate, first.index}
                             : Symbol{Role::Rate, (first.index + 1) % experiment.program->layout.coordinates};
    const Symbol second = analysis.y ? stateNamed(experiment, analysis.y) : usual;
    if (first == second)
        throw Fault(analysis.place, Core::tr("A portrait needs two different states."));
    Figure& figure = study.figure();
    const auto flow = std::make_shared<Flow>(experiment, std::vector{first, second});
    study.follow({formulaOf(experiment, first), formulaOf(experiment, second)});
    figure.x = study.stateAxis(first, analysis.xRange, &QPointF::x);
    if (!analysis.xRange && first.role == Role::Position)
        figure.x.range = withEquilibria(experiment, figure.x.range.value());
    figure.y = study.stateAxis(second, analysis.yRange, &QPointF::y);
    if (!analysis.yRange && first.role == Role::Position && second == usual)
        figure.y.range = rateRangeOf(*flow, figure);
    study.wrapTrack(first);
    figure.remarks << flow->remarks();
    const auto placeOf = [&](const PointFormula& point) {
        return QPointF(experiment.constant(point[0]), experiment.constant(point[1]));
    };
    Portrait portrait(study, *flow);
    portrait.addArrows();
    for (const PointFormula& orbit : analysis.orbits)
        portrait.addOrbit(placeOf(orbit));
    portrait.addFixedPointsAndRun();
    if (analysis.patch) {
        study.preview();
        portrait.addPatch(placeOf(*analysis.patch));
    }
    figure.startAt = [flow, settingsOf = study.starter()](QPointF place) {
        flow->moveTo(place);
        return settingsOf(flow->state());
    };
}

} // namespace

extern const AnalysisKind portrait{
    .name = "portrait",
    .title = QT_TRANSLATE_NOOP("Projects", "Phase Portrait"),
    .menuText = QT_TRANSLATE_NOOP("Core", "P&hase Portrait"),
    .question = QT_TRANSLATE_NOOP("Core", "What do all the possible motions look like together?"),
    .keys = "x x_range y y_range orbits patch",
    .click = AnalysisKind::Click::StartsOrbit,
    .optionalKeys = "x y",
    .hasOwnNames = true,
    .family = AnalysisKind::Family::Sketch,
    .draw = drawPortrait};

} // namespace llab::analysis
