#include "core/ensemble/ensemble.h"

#include "core/ensemble/lanes.h"
#include "core/ensemble/one_by_one.h"
#include "core/ensemble/shadows.h"
#include "core/formula/limits.h"

#include <future>
#include <thread>

namespace llab {
namespace {

void work(const std::shared_ptr<const Experiment>& experiment, const Ensemble& ensemble, const LaneModel* model,
          Dispatcher& dispatcher, const Progress& progress) {
    OneByOne alone(*experiment, ensemble);
    if (model != nullptr) {
        runLanes(*model, ensemble, dispatcher, alone, progress);
        return;
    }
    while (const std::optional<std::int64_t> member = dispatcher.next(true, progress))
        dispatcher.finish(*member, alone.run(*member, progress));
}

/// About how many rows a member gives. Throws a `Fault` past the limit.
double expectedRows(const Experiment& experiment, const Ensemble& ensemble) {
    if (ensemble.reading != Ensemble::Reading::Periodic)
        return ensemble.reading == Ensemble::Reading::Crossings ? 2000 : ensemble.history;
    const double period = experiment.constant(ensemble.gauge);
    if (!(period > 0))
        throw Fault(ensemble.gauge.place, Core::tr("This must be greater than 0, but it is %1.").arg(brief(period)));
    const double rows = (experiment.duration - (ensemble.skip ? experiment.constant(ensemble.skip) : 0)) / period;
    if (rows > limits::memberRows)
        throw Fault(ensemble.gauge.place, Core::tr("Each run would give %1 rows, and the limit is %2.")
                                              .arg(brief(std::ceil(rows), 11), brief(limits::memberRows)));
    return rows;
}

} // namespace

double evenlySpaced(double from, double to, std::int64_t index, std::int64_t count) {
    if (count <= 1 || index == 0 || index == count - 1)
        return index == 0 ? from : to;
    // As fractions where it can, so that 0.1 to 0.5 passes through 0.3 and not 0.30000000000000004.
    return (Number::fromDouble(from) +
            (Number::fromDouble(to) - Number::fromDouble(from)) * Number::fraction(index, count - 1))
        .value();
}

int widthOf(const Experiment& experiment, const Ensemble& ensemble) {
    const Project& project = *experiment.project;
    if (ensemble.reading == Ensemble::Reading::Exponents) {
        refuseWithoutExponents(experiment);
        return 1 + dimensionsOf(experiment);
    }
    return static_cast<int>(1 + ensemble.columns.size() +
                            (ensemble.reading == Ensemble::Reading::End ? project.results.size() : 0));
}

bool runEnsemble(const Experiment& experiment, const Ensemble& ensemble,
                 const std::function<void(std::int64_t, const Fate&)>& take, const Progress& progress) {
    experiment.requireCoordinates();
    if (ensemble.count > limits::members)
        throw Fault(ensemble.targets[0].place,
                    Core::tr("There would be %1 runs, and the limit is %2.")
                        .arg(brief(static_cast<double>(ensemble.count), 11), brief(limits::members)));
    for (const Named& target : ensemble.targets) {
        settable(*experiment.project, target);
        if (std::ranges::count(ensemble.targets, target.name, &Named::name) > 1)
            throw Fault(target.place, Core::tr("“%1” is set twice.").arg(target.name));
    }
    if (const double skip = ensemble.skip ? experiment.constant(ensemble.skip) : 0;
        skip < 0 || (ensemble.targets.empty() && skip > experiment.duration))
        throw Fault(ensemble.skip.place, Core::tr("The time to skip is %1, but must lie from 0 to the duration, %2.")
                                             .arg(brief(skip), brief(experiment.duration)));
    const double rows = expectedRows(experiment, ensemble);
    const std::shared_ptr<const Experiment> prepared = OneByOne::prepare(experiment, ensemble);
    const std::optional<LaneModel> model = ensemble.mayUseLanes ? LaneModel::of(experiment, ensemble) : std::nullopt;

    const std::int64_t perThread = model ? laneCount() : 1;
    const std::int64_t threads =
        std::clamp<std::int64_t>(ensemble.threads > 0 ? ensemble.threads : std::thread::hardware_concurrency(), 1,
                                 (ensemble.count + perThread - 1) / perThread);
    Dispatcher dispatcher(
        ensemble.count,
        static_cast<std::int64_t>(std::clamp(2e6 / std::max(rows, 1.0), static_cast<double>(threads), 16384.0)), take);
    const Progress goesOn = [&](double) { return !dispatcher.isCancelled(); };
    const auto guarded = [&](const Progress& own) {
        try {
            work(prepared, ensemble, model ? &*model : nullptr, dispatcher, own);
        } catch (...) {
            dispatcher.cancel();
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (int t = 1; t < threads; ++t)
        helpers.push_back(std::async(std::launch::async, guarded, goesOn));
    const Progress tell = [&](double ofMember) {
        if (!progress((static_cast<double>(dispatcher.delivered()) + ofMember) / static_cast<double>(ensemble.count)))
            dispatcher.cancel();
        return !dispatcher.isCancelled();
    };
    guarded(tell);
    for (std::future<void>& helper : helpers) {
        while (helper.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
            tell(0);
        helper.get();
    }
    return !dispatcher.isCancelled();
}

} // namespace llab
