// Among many contacts most are open. What only one of them needs is kept apart, so that an open one costs just its gap.
#include "core/program/parts.h"

namespace llab {

void divideIntoParts(Program& program, const std::vector<Slot>& levels, const std::vector<Slot>& results) {
    std::vector<std::uint16_t> users(program.tape.size(), TapePart::inputs);
    const auto use = [&](Slot slot, std::uint16_t part) {
        users[slot] = users[slot] == TapePart::inputs || users[slot] == part ? part : TapePart::shared;
    };
    std::map<const Restraint*, std::uint16_t> ownParts;
    for (const Contact& contact : program.contacts)
        ownParts.emplace(&contact, TapePart::shared + 1 + ownParts.size());
    for (const Restraint* restraint : program.restraints) {
        const auto own = ownParts.find(ownerOf(*restraint));
        const std::uint16_t part = own == ownParts.end() ? TapePart::shared : own->second;
        use(restraint->rate, part);
        use(restraint->change, part);
        for (const SparseRow* row : {&restraint->normal, &restraint->push, &restraint->forces})
            for (const Entry& entry : *row)
                use(entry.slot, part);
    }
    for (const Slot result : results)
        if (users[result] == TapePart::inputs)
            use(result, TapePart::shared);
    std::for_each(program.everything.rbegin(), program.everything.rend(), [&](const Instruction& step) {
        if (step.code == Code::SinCos && users[step.out + 1] != TapePart::inputs)
            use(step.out, users[step.out + 1]);
        if (users[step.out] == TapePart::inputs) // only a series needs it
            return;
        use(step.a, users[step.out]);
        use(step.b, users[step.out]);
    });

    program.parts.resize(TapePart::shared + 1 + ownParts.size());
    program.partOf.assign(users.size(), TapePart::inputs);
    const auto place = [&](const Instruction& step, std::uint16_t part) {
        program.parts[part].schedule.push_back(step);
        std::fill_n(&program.partOf[step.out], step.code == Code::SinCos ? 2 : 1, part);
    };
    for (const Instruction& step : program.tape.schedule(levels))
        place(step, TapePart::levels);
    for (const Instruction& step : program.everything)
        if (program.partOf[step.out] == TapePart::inputs && users[step.out] != TapePart::inputs)
            place(step, users[step.out]);
    for (TapePart& part : program.parts)
        part.schedule = inWaves(part.schedule);
    for (const Slot result : results)
        program.parts[program.partOf[result]].results.push_back(result);
}

} // namespace llab
