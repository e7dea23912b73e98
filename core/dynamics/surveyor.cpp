// The memory behind the surveys: what is worked out when, and which sheet is free again.
#include "core/dynamics/survey.h"

#include <utility>

namespace llab {
namespace {

double sizeOfInput(const Registers& values, Slot slot, std::span<const double> peaks) {
    return std::max(std::abs(values[slot]), slot < std::ssize(peaks) ? peaks[slot] : 0);
}

} // namespace

SurveySheet::SurveySheet(const Program& program, std::span<const double> parameters)
    : values(program, parameters, 1), sizes(program.tape.size()), isDone(program.parts.size()) {
    sizeConstants();
}

void SurveySheet::sizeConstants() {
    for (Slot slot = 0; slot < std::ssize(sizes); ++slot)
        sizes[slot] = std::abs(values[slot]);
    propagateSizes(values.program().constants, values.data(), 1, sizes.data());
}

void SurveySheet::load(const State& state, std::span<const double> peaks) {
    if (values.load(state))
        sizeConstants();
    for (Slot slot = 0; slot <= values.program().time; ++slot)
        sizes[slot] = sizeOfInput(values, slot, peaks);
    std::ranges::fill(isDone, 0);
    isDone[TapePart::inputs] = 1;
    isDelicate = state.isDelicate;
}

bool SurveySheet::holds(const State& state, std::span<const double> peaks) const {
    if (isDelicate != state.isDelicate || !values.holds(state))
        return false;
    for (Slot slot = 0; slot < std::ssize(peaks); ++slot)
        if (sizes[slot] != sizeOfInput(values, slot, peaks))
            return false;
    return true;
}

void SurveySheet::workOut(std::uint16_t part) {
    const Program& program = values.program();
    if (const std::uint16_t below = std::min<std::uint16_t>(part - 1, TapePart::shared); isDone[below] == 0)
        workOut(below);
    if (std::exchange(isDone[part], 1) != 0)
        return;
    const auto& [schedule, results] = program.parts[part];
    if (part == TapePart::levels)
        values.run(schedule, program.levelRefiner, isDelicate);
    else
        evaluate(schedule, values.data(), 1);
    const auto hasValue = [this](Slot slot) { return std::isfinite(values[slot]); };
    if (part != TapePart::levels && program.everythingRefiner.mayBeNeeded() &&
        (isDelicate || !std::ranges::all_of(results, hasValue))) {
        values.run(program.everything, program.everythingRefiner, isDelicate);
        propagateSizes(program.everything, values.data(), 1, sizes.data());
        std::ranges::fill(isDone, 1);
    } else {
        propagateSizes(schedule, values.data(), 1, sizes.data());
    }
}

const std::shared_ptr<SurveySheet>& Surveyor::spareSheet() {
    const auto spare = std::ranges::find(sheets_, 1, [](const auto& sheet) { return sheet.use_count(); });
    return spare != sheets_.end() ? *spare : sheets_.emplace_back(std::make_shared<SurveySheet>(program_, parameters_));
}

Survey Surveyor::survey(const State& state, std::span<const double> peaks) {
    if (!last_ || !last_->holds(state, peaks)) {
        last_.reset();
        last_ = spareSheet();
        last_->load(state, peaks);
    }
    return Survey(last_);
}

Survey Surveyor::surveyForces(const State& state, std::span<const double> peaks) {
    const std::shared_ptr<SurveySheet> sheet = spareSheet();
    sheet->load(state, peaks);
    Survey survey(sheet);
    for (const Restraint* restraint : program_.restraints)
        if (!restraint->is<Switch>() && (program_.hasLateLevels || state.holds(*ownerOf(*restraint))))
            sheet->sizes[restraint->multiplier] += survey.multiplierSize(*restraint);
    for (int i = 0; i < program_.layout.coordinates; ++i)
        sheet->sizes[program_.layout.acceleration(i)] = survey.accelerationSize(i);
    if (sheet->isDone[TapePart::levels] != 0)
        propagateSizes(program_.levels(), sheet->values.data(), 1, sheet->sizes.data());
    return survey;
}

Energy Surveyor::energyAt(const State& state, std::span<const double> peaks) {
    SurveySheet& sheet = *spareSheet();
    sheet.load(state, peaks);
    Registers& values = sheet.values;
    evaluate(program_.energy, values.data(), 1);
    const Slot hamiltonian = program_.hamiltonian.value();
    if (const Refiner& refiner = program_.energyRefiner; refiner.mayBeNeeded() && refiner.isNeeded(values.data(), 1)) {
        refiner.refine(values.data(), 1);
        return {values[hamiltonian], values[program_.visViva] / 2, std::abs(values[hamiltonian])};
    }
    propagateSizes(program_.energy, values.data(), 1, sheet.sizes.data());
    return {values[hamiltonian], values[program_.visViva] / 2, sheet.sizes[hamiltonian]};
}

Power Surveyor::powerAt(const State& state, const PowerPlan& plan) {
    SurveySheet& sheet = *spareSheet();
    sheet.load(state, {});
    sheet.values.run(plan.whole, plan.refiner, state.isDelicate);
    const auto sum = [&](const std::vector<Slot>& terms) {
        double total = 0;
        for (const Slot term : terms)
            total += sheet.values[term];
        return total;
    };
    return {sum(plan.driving), sum(plan.drag), sum(plan.rubbing)};
}

} // namespace llab
