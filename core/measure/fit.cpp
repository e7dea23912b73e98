#include "core/measure/fit.h"

#include "core/formula/parser.h"
#include "core/linear/spectra.h"
#include "core/measure/misfit.h"

#include <unsupported/Eigen/LevenbergMarquardt>

namespace llab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Points = std::span<const Misfit::Point>;

/// For Eigen's solver, in units of `scales`. A weak `pull` to the start holds the values that few points do not fix.
struct Problem : Eigen::DenseFunctor<double> {
    Problem(const Misfit& misfit, Points points, VectorXd start, VectorXd scales, double pull)
        : DenseFunctor(static_cast<int>(start.size()), static_cast<int>(std::ssize(points) + start.size())),
          misfit(misfit), points(points), start(std::move(start)), scales(std::move(scales)), pull(pull) {}

    VectorXd valuesAt(const VectorXd& x) const { return start + x.cwiseProduct(scales); }

    int operator()(const VectorXd& x, VectorXd& residuals) const {
        try {
            residuals << misfit.at(valuesAt(x), points), pull * x;
        } catch (const Fault&) {
            residuals.setConstant(1e100); // the solver then takes a shorter step
        }
        return 0;
    }

    int df(const VectorXd& x, MatrixXd& slopes) const {
        slopes << misfit.slopesAt(valuesAt(x), scales, points) * scales.asDiagonal(),
            pull * MatrixXd::Identity(x.size(), x.size());
        return 0;
    }

    const Misfit& misfit;
    Points points;
    VectorXd start;
    VectorXd scales;
    double pull;
};

class Fitter {
public:
    Fitter(Misfit& misfit, VectorXd guess) : misfit_(misfit), guess_(std::move(guess)), all_(misfit.points()) {
        std::map<int, std::vector<double>> byMatch;
        for (const Misfit::Point& point : all_)
            byMatch[point.match].push_back(point.value);
        for (const auto& entry : byMatch) {
            const Eigen::Map<const Eigen::ArrayXd> values(entry.second.data(), std::ssize(entry.second));
            spread_ += (values - values.mean()).square().sum();
        }
        spread_ = std::sqrt(spread_ / static_cast<double>(all_.size()));
    }

    /// The root mean square of the measurements about their means.
    double spread() const { return spread_; }
    bool hasConverged() const { return hasConverged_; }
    VectorXd scalesAt(const VectorXd& values) const {
        return (guess_.array() == 0)
            .select(values.cwiseAbs().cwiseMax(1), values.cwiseAbs().cwiseMax(0.1 * guess_.cwiseAbs()));
    }

    VectorXd solve() {
        const std::vector<Misfit::Point> some = thinned(all_);
        VectorXd best = guess_;
        double least = INFINITY;
        const auto consider = [&](const VectorXd& start, bool grows) {
            try {
                const VectorXd found = descend(grows ? grown(start) : start, some, 0, 1e-6);
                if (const double size = misfit_.at(found, some).norm(); size < 0.999 * least) {
                    least = size;
                    best = found;
                }
            } catch (const Fault&) { // this start leads nowhere
            }
        };
        consider(guess_, false);
        consider(guess_, true);
        const double good = 0.3 * spread_ * std::sqrt(some.size());
        const auto vary = [&](const VectorXd& centre, std::initializer_list<double> factors) {
            const VectorXd steps = (centre.array() < 0).select(-scalesAt(centre), scalesAt(centre));
            for (const double factor : factors)
                for (int i = 0; i < centre.size() && least > good; ++i)
                    consider(centre + (factor - 1) * steps[i] * VectorXd::Unit(centre.size(), i), true);
        };
        vary(guess_, {0.5, 2, 0.7, 1.4, 0.25, 4, -1});
        // A side lobe has nearly the right frequency, with a small amplitude of the wrong sign.
        vary(VectorXd(best), {-4, 4});
        misfit_.setProgress(0.9);
        return nearerToGuess(descend(best, all_, 0, 1e-12), some);
    }

private:
    static std::vector<Misfit::Point> thinned(Points points) {
        constexpr std::size_t enough = 400;
        std::vector<Misfit::Point> some;
        const std::size_t stride = 1 + points.size() / enough;
        for (std::size_t i = 0; i + stride <= points.size(); i += stride)
            some.push_back(
                points[i + i * i / stride / stride % 61 % stride]); // unevenly, so as to meet every match and phase
        return some;
    }

    /// Takes back what the data do not ask for. A value that nothing depends on wanders off with the rounding errors,
    /// and one that enters squared may end with either sign.
    VectorXd nearerToGuess(VectorXd values, Points points) const {
        const VectorXd misfit = misfit_.at(values, points);
        const auto fitsAsWell = [&](int i, double value) {
            VectorXd changed = values;
            changed[i] = value;
            try {
                return (misfit_.at(changed, points) - misfit).cwiseAbs().maxCoeff() < 1e-9 * spread_;
            } catch (const Fault&) {
                return false;
            }
        };
        for (int i = 0; i < values.size(); ++i) {
            if (std::abs(values[i] - guess_[i]) > 1e-3 * scalesAt(values)[i] && fitsAsWell(i, guess_[i]))
                values[i] = guess_[i];
            else if ((values[i] < 0) != (guess_[i] < 0) && fitsAsWell(i, -values[i]))
                values[i] = -values[i];
        }
        return values;
    }

    /// Over a growing span of time, so that a wrong frequency is mended before the phase is lost.
    VectorXd grown(VectorXd values) {
        for (std::size_t count = 3 + 2 * values.size(); count < all_.size(); count += count / 2) {
            misfit_.setProgress(0.8 * static_cast<double>(count) / static_cast<double>(all_.size()));
            values = descend(values, thinned(all_.first(count)), 0.2 * spread_, 1e-3);
        }
        return values;
    }

    VectorXd descend(const VectorXd& start, Points points, double pull, double tolerance) {
        Problem problem(misfit_, points, start, scalesAt(start), pull);
        Eigen::LevenbergMarquardt solver(problem);
        solver.setExternalScaling(true);
        solver.diag().setOnes(start.size());
        solver.setFactor(0.5); // the first step changes no value by more than half of itself
        solver.setFtol(tolerance);
        solver.setXtol(tolerance);
        solver.setMaxfev(tolerance < 1e-9 ? 300 : 40);
        VectorXd x = VectorXd::Zero(start.size());
        hasConverged_ = solver.minimize(x) != Eigen::LevenbergMarquardtSpace::TooManyFunctionEvaluation;
        return problem.valuesAt(x);
    }

    Misfit& misfit_;
    VectorXd guess_;
    Points all_;
    double spread_ = 0;
    bool hasConverged_ = false;
};

/// Sets the errors from σ² (JᵀJ)⁻¹, and names the values that lie along a direction in which nothing changes.
QStringList setErrors(Fit& fit, const MatrixXd& scaledSlopes, const VectorXd& scales, double deviation) {
    const RealSpectrum factors = singularValuesOf(scaledSlopes);
    const Eigen::ArrayXd singular = factors.values;
    const auto isLost = singular <= 1e-7 * singular[0];
    QStringList loose;
    for (int i = 0; i < scales.size(); ++i) {
        const Eigen::ArrayXd shares = factors.vectors.row(i).transpose();
        fit.values[i].error = deviation * scales[i] * isLost.select(0, shares / singular).matrix().norm();
        if (isLost.select(shares.abs(), 0).maxCoeff() > 1e-3) {
            fit.values[i].error = NAN;
            loose << fit.values[i].column.name;
        }
    }
    return loose;
}

void judge(Fit& fit, const Fitter& fitter, const MatrixXd& slopes, const QStringList& loose, const Place& place) {
    const auto warn = [&](const QString& message) { fit.warnings.push_back({Severity::Warning, place, {}, message}); };
    if (!loose.isEmpty())
        warn((loose.size() == 1
                  ? Core::tr("The measurements do not depend on %1, so its value means nothing.")
                  : Core::tr(
                        "%1 cannot be told apart: the measurements fix only a combination of them. Free one fewer."))
                 .arg(loose.join(", ")));
    // A regular motion's sensitivity grows as a low power of time.
    const auto quarter = slopes.rows() / 4;
    if (slopes.bottomRows(quarter).norm() > 500 * slopes.topRows(quarter).norm() && slopes.topRows(quarter).norm() > 0)
        warn(Core::tr(
            "The motion is chaotic or unstable here, so the values may be far off. Fit a shorter span of time."));
    if (!fitter.hasConverged() || fit.residual > 0.5 * fitter.spread())
        warn(Core::tr("The fit fails: it leaves a residual of %1, where the measurements vary by %2. Check the model, "
                      "the units and the first guesses.")
                 .arg(brief(fit.residual, 3), brief(fitter.spread(), 3)));
}

/// The measurements say how long it runs.
std::shared_ptr<const Experiment> lastingFor(const Experiment& experiment, const std::vector<Match>& matches) {
    experiment.requireCoordinates();
    double last = 0;
    for (const Match& match : matches)
        last = std::max(last, match.dataset.times.back());
    Project project = *experiment.project;
    project.run.until = {};
    project.run.duration = project.run.sample = numberFormula(last > 0 ? last : 1);
    return buildExperiment(std::move(project), experiment.sets, &experiment);
}

} // namespace

std::optional<Fit> fitTo(const Experiment& experiment, const std::vector<Match>& matches,
                         const std::vector<Named>& free, const Progress& progress) {
    const auto lasting = lastingFor(experiment, matches);
    Fit fit;
    VectorXd guess(free.size());
    for (int i = 0; const Named& target : free) {
        const Symbol symbol = settable(*experiment.project, target);
        if (std::ranges::count(free, target.name, &Named::name) > 1)
            throw Fault(target.place, Core::tr("“%1” is set twice.").arg(target.name));
        Scope scope = experiment.scope();
        guess[i++] = experiment.values(scope).of(symbol);
        fit.values.push_back({{target.name, unitOfSettable(experiment, target)}});
    }
    try {
        Misfit misfit(*lasting, matches, free, progress);
        const auto count = std::ssize(misfit.points());
        if (count <= guess.size())
            throw Fault(free[0].place,
                        Core::tr("There must be more measured points than free values, but there are %1.").arg(count));
        misfit.at(guess, misfit.points()); // a first guess that cannot run says why
        Fitter fitter(misfit, guess);
        const VectorXd best = fitter.solve();
        const double size = misfit.at(best, misfit.points()).norm();
        const VectorXd scales = fitter.scalesAt(best);
        const MatrixXd slopes = misfit.slopesAt(best, scales, misfit.points()) * scales.asDiagonal();
        for (int i = 0; i < best.size(); ++i)
            fit.values[i].value = best[i];
        fit.residual = size / std::sqrt(count);
        judge(fit, fitter, slopes, setErrors(fit, slopes, scales, size / std::sqrt(count - best.size())),
              free[0].place);
        return fit;
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

std::vector<Match> matchesOf(const Project& project) {
    std::vector<Match> matches;
    matches.reserve(project.measurements.size());
    for (const Measurement& measurement : project.measurements)
        matches.push_back({*measurement.dataset, measurement.value});
    return matches;
}

double residualOf(const Experiment& experiment) {
    const std::vector<Match> matches = matchesOf(*experiment.project);
    const auto lasting = lastingFor(experiment, matches);
    const Progress always = [](double) { return true; };
    const Misfit misfit(*lasting, matches, {}, always);
    return misfit.at({}, misfit.points()).norm() / std::sqrt(misfit.points().size());
}

Summary summaryOf(const Fit& fit) {
    Summary summary{{{"name"}, {"value"}, {"error"}, {"unit"}}};
    for (const Fit::Value& fitted : fit.values)
        summary.rows.push_back({fitted.column.name, fitted.value, fitted.error, fitted.column.unit});
    return summary;
}

QString withError(double value, double error) {
    if (!(error > 1e-11 * std::abs(value)) || !std::isfinite(error))
        return brief(value, std::isfinite(error) ? 11 : 6) + (std::isfinite(error) ? " ± " + brief(error, 2) : " ± ?");
    const auto decadeOf = [](double number) { return static_cast<int>(std::floor(std::log10(number))); };
    const int place = decadeOf(error) - 1;
    const int size = decadeOf(std::max(std::abs(value), error));
    if (place <= 0 && size > -5)
        return QString::number(value, 'f', -place) + " ± " + QString::number(error, 'f', -place);
    const auto scaled = [&](double number) { return QString::number(number / std::pow(10, size), 'f', size - place); };
    return QString("(%1 ± %2)e%3").arg(scaled(value), scaled(error)).arg(size);
}

QString commonUnit(const std::vector<Measurement>& measurements) {
    const auto count =
        measurements.empty() ? 0 : std::ranges::count(measurements, measurements[0].unit, &Measurement::unit);
    return count > 0 && count == std::ssize(measurements) ? measurements[0].unit : QString();
}

} // namespace llab
