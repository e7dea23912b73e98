// What the results come to once the run has ended, and why some have no value.
#include "core/numerics/tolerances.h"
#include "core/readings/tally.h"

namespace llab {
namespace {

/// It leaves a place for the result's name.
QString cautionOn(const Peaks& peaks) {
    if (peaks.alternates())
        return Core::tr("In %1, the period is the mean time between maxima. They differ in height, so the motion "
                        "repeats only after several of them, or never. Analysis ▸ Spectrum finds that period.");
    constexpr double shown = 1e-5; // a result has five figures
    if (std::abs(peaks.lastInterval() / peaks.meanInterval() - 1) > shown)
        return Core::tr("In %3, the period is a mean, %1, of cycles that differ. The last one takes %2.")
            .arg(brief(peaks.meanInterval(), 6), brief(peaks.lastInterval(), 6));
    return {};
}

} // namespace

QString Tally::whyNoTurn(int reduction) const {
    const Account& account = accounts_[reduction];
    const QString& mark = model_->marks[model_->reductions[reduction].mark];
    if (!(account.nth >= 1) || account.nth != std::floor(account.nth))
        return Core::tr("turns are counted as 1, 2, 3, and it asks for number %1").arg(brief(account.nth));
    if (account.turns == 0)
        return Core::tr("%1 never turns from false to true within the run").arg(mark);
    if (static_cast<double>(account.turns) < account.nth)
        return Core::tr("it asks for turn %2 of %1, and the run has only %3")
            .arg(mark, brief(account.nth), QString::number(account.turns));
    return {};
}

QString Tally::whyNone(const std::vector<int>& needs) const {
    const auto lacking = std::ranges::find_if(needs, [this](int r) { return !accounts_[r].whyNone.isEmpty(); });
    return lacking == needs.end() ? QString() : accounts_[*lacking].whyNone;
}

/// Those before it must be closed, since its limits may use them.
void Tally::close(int reduction, double end) {
    using enum Reduction::Kind;
    Account& account = accounts_[reduction];
    double& value = sofar_.reduced[reduction];
    const Reduction::Kind kind = model_->reductions[reduction].kind;
    if (model_->reductions[reduction].isOutside()) {
        const Outcome outcome = outside_(reduction);
        value = outcome.value;
        account.scale = std::abs(value);
        account.whyNone = outcome.whyNone;
    } else if (kind == Mean) {
        value /= end;
    } else if (kind == Count) {
        value = static_cast<double>(account.turns);
    } else if (kind == When || kind == At) {
        account.whyNone = whyNoTurn(reduction);
    } else if (kind == Period) {
        value = account.peaks.meanInterval();
        if (!account.peaks.hasMoved())
            account.whyNone = Core::tr("nothing swings, so there is no period. Start it away from its equilibrium");
        else if (account.peaks.count() < 2)
            account.whyNone =
                Core::tr("a period needs two maxima after the start, and the run has %1. Choose a longer duration")
                    .arg(account.peaks.count());
    } else if (account.history) {
        const std::span<const double> limits =
            bounds_.read(sofar_.reduced).subspan(3 * static_cast<std::size_t>(reduction) + 1, 2);
        const auto isOutside = [end](double time) { return !(time >= 0 && time <= end * (1 + tolerance::closed)); };
        account.whyNone = whyNone(model_->needs[model_->needs.size() - accounts_.size() + reduction]);
        if (account.whyNone.isEmpty() && std::ranges::any_of(limits, isOutside))
            account.whyNone = Core::tr("its integral goes from t = %1 to %2, and the run from 0 to %3")
                                  .arg(brief(limits[0]), brief(limits[1]), brief(end));
        else if (!account.history->isComplete())
            account.whyNone = Core::tr("an integral between two times can follow a run of at most %1 steps")
                                  .arg(brief(RunningIntegral::mostPanels));
        else
            value = account.history->upTo(limits[1]) - account.history->upTo(limits[0]);
    }
    if (!account.whyNone.isEmpty())
        value = NAN;
}

/// By moving each reduction as far as the run is unsure of it.
std::vector<double> Tally::noisesOf(const std::vector<double>& values, double end) {
    std::vector<double> noises(values.size());
    std::vector<double> moved = sofar_.reduced;
    for (std::size_t r = 0; r < moved.size(); ++r) {
        const Reduction::Kind kind = model_->reductions[r].kind;
        const double scale = kind == Reduction::Kind::Period ? moved[r] : accounts_[r].scale;
        const double doubt = kind == Reduction::Kind::Count
                                 ? 0
                                 : tolerance::still * scale * (kind == Reduction::Kind::Integral ? end : 1);
        std::vector<double> changes(values.size());
        for (const double sense : {-1, 1}) { // a comparison may turn on one side only
            moved[r] = sofar_.reduced[r] + sense * doubt;
            const std::span<const double> changed = formulas_.read(moved);
            for (std::size_t i = 0; i < values.size(); ++i)
                if (std::isfinite(changed[i] - values[i]))
                    changes[i] = std::max(changes[i], std::abs(changed[i] - values[i]));
        }
        std::ranges::transform(noises, changes, noises.begin(), std::plus());
        moved[r] = sofar_.reduced[r];
    }
    return noises;
}

void Tally::finish(Row last) {
    if (finished_)
        return;
    begin(last);
    const std::span<const double> read = operands_.read(last);
    const std::vector<double> sizes = operands_.sizes();
    const std::span<const double> weights = weights_.read(last);
    for (int r = 0; r < std::ssize(read); ++r) {
        if (std::isfinite(weights[r]))
            accounts_[r].scale =
                std::max(accounts_[r].scale, std::abs(weights[r]) * tolerance::fewDigits / tolerance::still);
        if (model_->reductions[r].kind == Reduction::Kind::Final) {
            sofar_.reduced[r] = read[r];
            // A difference that should be 0 is the rounding of its terms.
            if (model_->isOfState[r] && std::isfinite(sizes[r]))
                accounts_[r].scale = std::max(accounts_[r].scale, sizes[r] * tolerance::fewDigits / tolerance::still);
        } else if (!std::isnan(read[r])) {
            offer(r, last[0], read[r]);
        }
        close(r, last[0]);
    }
    const std::span<const double> values = formulas_.read(sofar_.reduced);
    sofar_.values.assign(values.begin(), values.end());
    sofar_.noises = noisesOf(sofar_.values, last[0]);
    for (std::size_t i = 0; i < values.size(); ++i)
        if (!sofar_.whyNone.emplace_back(whyNone(model_->needs[i])).isEmpty())
            sofar_.values[i] = NAN; // even where min or step would hide it
    for (std::size_t i = 0; i < values.size(); ++i) {
        QString& caution = sofar_.cautions.emplace_back();
        for (const int r : model_->needs[i])
            caution = caution.isEmpty() ? cautionOn(accounts_[r].peaks) : caution;
    }
    finished_ = sofar_;
}

} // namespace llab
