// The equilibria against a parameter. Where their number or their stability changes, the value is found by halving.
#include "core/statics/equilibria.h"

#include "core/experiment/variants.h"
#include "core/figures/flow.h"
#include "core/figures/sweeping.h"
#include "core/formula/names.h"
#include "core/numerics/tolerances.h"
#include "core/readings/values.h"
#include <numbers>

namespace llab::analysis {
namespace {

class Branches {
public:
    Branches(Study& study, int shown)
        : study_(study), figure_(study.figure()), variants_(study.experiment()), target_(targetOf(study.analysis().x)),
          shown_(shown), ranges_(searchRangesOf(study.experiment())) {
        for (std::size_t i = 0; const Coordinate& q : study.experiment().project->coordinates)
            if (SearchRange& range = ranges_[i++]; !q.min && !q.max && looksLikeAngle(q.name, q.unit))
                range = {-std::numbers::pi, std::numbers::pi, true};
        if (figure_.y.range)
            ranges_[shown] = {figure_.y.range->first, figure_.y.range->second};
    }

    void run() {
        const int count = study_.count(61, 2000);
        const std::vector<double> values = valuesAlong(figure_.x, count);
        for (int done = 0; const int i : coarseToFine(count, 1)) {
            if (!study_.goesOn(0.6 * done++ / count))
                return;
            at(values[i]);
            if (done == (count + 3) / 4) {
                draw();
                study_.preview();
            }
        }
        if (refusal_ && figure_.failures.size() == found_.size())
            throw Fault(*refusal_);
        constexpr std::size_t mostForks = 8;
        for (int i = 1; i < count && study_.goesOn(0.6 + 0.4 * i / count); ++i) {
            if (censusOf(at(values[i - 1])) == censusOf(at(values[i])))
                continue;
            if (forks_.size() == mostForks) {
                figure_.remarks << Core::tr("Only the first %1 forks are located.").arg(mostForks);
                break;
            }
            locate(values[i - 1], values[i]);
        }
        draw();
        for (const QPointF fork : forks_) {
            figure_.labels.emplace_back(fork, brief(fork.x(), 5));
            figure_.remarks << Core::tr("They change at %1 = %2.").arg(displayed(target_.name), brief(fork.x(), 6));
        }
        if (!forks_.empty())
            figure_.traces.push_back({.name = QT_TRANSLATE_NOOP("Projects", "fork"),
                                      .style = Figure::Trace::Style::Filled,
                                      .points = forks_,
                                      .colour = 1});
    }

private:
    using Rests = std::vector<Equilibrium>;

    static std::pair<std::size_t, std::ptrdiff_t> censusOf(const Rests& rests) {
        return {rests.size(), std::ranges::count_if(rests, &Equilibrium::isStable)};
    }

    /// Near a fork some are hard to find, so those of the values on either side serve as guesses.
    Rests search(double value) {
        Rests guesses;
        const auto above = found_.upper_bound(value);
        for (const auto side : {above, above == found_.begin() ? found_.end() : std::prev(above)})
            if (side != found_.end())
                guesses.insert(guesses.end(), side->second.begin(), side->second.end());
        try {
            return equilibriaOf(*variants_.with({&target_, 1}, {&value, 1}), ranges_, 0.4, study_.heartbeat(), guesses);
        } catch (const Fault& fault) {
            refusal_ = fault;
            figure_.failures.emplace_back(value, NAN);
            return {};
        }
    }

    const Rests& at(double value) {
        if (!found_.contains(value)) {
            Rests rests = search(value);
            found_[value] = std::move(rests);
        }
        return found_[value];
    }

    double apart(const Equilibrium& a, const Equilibrium& b) const {
        double sum = 0;
        for (std::size_t i = 0; i < ranges_.size(); ++i)
            sum += std::abs(a.place[i] - b.place[i]) / (ranges_[i].to - ranges_[i].from);
        return sum;
    }

    /// Each of these, with the nearest of the others.
    const Equilibrium* nearestTo(const Equilibrium& own, const Rests& others, bool ofItsKind) const {
        const Equilibrium* nearest = nullptr;
        for (const Equilibrium& other : others)
            if (&other != &own && (!ofItsKind || other.isStable == own.isStable) &&
                (nearest == nullptr || apart(own, other) < apart(own, *nearest)))
                nearest = &other;
        return nearest;
    }

    void locate(double low, double high) {
        const double outerLow = low;
        const double outerHigh = high;
        const double step = high - low;
        // The richer side is the one to trust: just at a fork, the search may find too few.
        const bool isLowRicher = censusOf(at(low)) > censusOf(at(high));
        const auto rich = censusOf(at(isLowRicher ? low : high));
        for (int halvings = 0; halvings < 20; ++halvings) {
            const double middle = (low + high) / 2;
            const bool isRich = censusOf(halvings < 8 ? at(middle) : search(middle)) == rich;
            (isRich == isLowRicher ? low : high) = middle;
        }
        const Rests& there = at(isLowRicher ? low : high);
        const Rests& beyond =
            at(isLowRicher ? std::max(outerHigh, high + step / 8) : std::min(outerLow, low - step / 8));
        // It is where two come together, or else where one changes its kind. One that leaves the range is no fork.
        for (const Equilibrium& own : there) {
            const Equilibrium* partner = nearestTo(own, there, false);
            const Equilibrium* later = nearestTo(own, beyond, false);
            const bool meets = partner != nullptr && apart(own, *partner) < 3e-3;
            if (meets || (there.size() == beyond.size() && later->isStable != own.isStable)) {
                if (forks_.empty() || std::abs(forks_.back().x() - low) > tolerance::slight * step)
                    forks_.emplace_back(std::abs(low) < 1e-5 * step ? 0 : low, own.place[shown_]);
                return;
            }
        }
    }

    void draw() {
        using enum Figure::Trace::Style;
        figure_.traces = {{.name = QT_TRANSLATE_NOOP("Projects", "stable"), .colour = 0},
                          {.name = QT_TRANSLATE_NOOP("Projects", "unstable"), .style = Dashed, .colour = 0}};
        Summary& table = figure_.table.emplace(Summary{{figure_.x.column}});
        for (const Coordinate& q : study_.experiment().project->coordinates)
            table.columns.push_back({q.name, q.unit});
        table.columns.push_back({"stable"});
        std::vector<std::pair<bool, std::vector<QPointF>>> lines;
        std::map<const Equilibrium*, std::size_t> lineOf;
        const Rests* before = nullptr;
        for (const auto& [value, rests] : found_) {
            for (const Equilibrium& own : rests) {
                const Equilibrium* last = before != nullptr ? nearestTo(own, *before, true) : nullptr;
                const bool goesOn =
                    last != nullptr && nearestTo(*last, rests, true) == &own && apart(own, *last) < 0.15;
                lineOf[&own] = goesOn ? lineOf[last] : lines.size();
                (goesOn ? lines[lineOf[last]] : lines.emplace_back(own.isStable, std::vector<QPointF>()))
                    .second.emplace_back(value, own.place[shown_]);
                QVariantList& row = table.rows.emplace_back(QVariantList{value});
                std::ranges::copy(own.place, std::back_inserter(row));
                row << (own.isStable ? 1.0 : 0.0);
            }
            before = &rests;
        }
        for (const auto& [isStable, line] : lines) {
            std::vector<QPointF>& points = figure_.traces[isStable ? 0 : 1].points;
            points.insert(points.end(), line.begin(), line.end());
            points.emplace_back(NAN, NAN);
        }
    }

    Study& study_;
    Figure& figure_;
    Variants variants_;
    Named target_;
    int shown_;
    std::vector<SearchRange> ranges_;
    std::map<double, Rests> found_;
    std::vector<QPointF> forks_;
    std::optional<Fault> refusal_; ///< the last
};

void drawEquilibria(Study& study) {
    const Analysis& analysis = study.analysis();
    study.usePlainCoordinates();
    Figure& figure = study.figure();
    const Symbol shown = stateNamed(study.experiment(), analysis.y);
    if (shown.role != Role::Position)
        throw Fault(analysis.y.place, Core::tr("A coordinate is expected here. The coordinates are: %1.")
                                          .arg(namesOf(study.experiment().project->coordinates).mid(0, 20).join(", ")));
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y = study.readAxis(formulaOf(study.experiment(), shown), analysis.yRange, false);
    figure.y.target = figure.y.column.name;
    Branches(study, shown.index).run();
    if (figure.table && figure.table->rows.empty())
        figure.remarks << Core::tr("No equilibrium was found within the coordinates' ranges.");
}

} // namespace

extern const AnalysisKind equilibria{.name = "equilibria",
                                     .title = QT_TRANSLATE_NOOP("Projects", "Equilibria"),
                                     .menuText = QT_TRANSLATE_NOOP("Core", "&Equilibria against a Parameter"),
                                     .question =
                                         QT_TRANSLATE_NOOP("Core", "How do the places of rest change with one value?"),
                                     .keys = "x x_range y y_range count",
                                     .variedAxes = 1,
                                     .click = AnalysisKind::Click::OpensRun,
                                     .optionalKeys = "y",
                                     .hasOwnNames = true,
                                     .family = AnalysisKind::Family::Stability,
                                     .firstValues =
                                         [](const FirstNames& names) {
                                             return Literals{{"x", names.frequency}};
                                         },
                                     .draw = drawEquilibria};

} // namespace llab::analysis
