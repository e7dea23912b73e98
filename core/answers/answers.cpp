#include "core/answers/answers.h"

#include "core/answers/canonical.h"
#include "core/answers/conic.h"
#include "core/answers/integrals.h"
#include "core/answers/orbit.h"
#include "core/answers/oscillations.h"
#include "core/answers/tensor.h"
#include "core/answers/variation.h"
#include "core/formula/limits.h"

namespace llab::answers {
namespace {

QString tooLongMessage() {
    return Core::tr("The formulas would be too long to work out or to read. The equations of motion, in their matrix "
                    "form, say the same.");
}

} // namespace

QString titleOf(Topic topic) {
    return QStringList{Core::tr("Accelerations and forces"),
                       Core::tr("Hamilton's equations, in momenta"),
                       Core::tr("Small oscillations"),
                       Core::tr("Effective potential"),
                       Core::tr("The motion"),
                       Core::tr("First integrals"),
                       Core::tr("Inertia tensor"),
                       Core::tr("The orbit"),
                       Core::tr("The stationary curve")}[static_cast<int>(topic)];
}

Desk::Desk(const Experiment& experiment) {
    try {
        problem_.emplace(experiment);
    } catch (const exact::TooLong&) {
        throw Exhausted({}, tooLongMessage());
    } catch (const exact::Undefined&) {
        throw Fault({}, Core::tr("This divides by zero."));
    }
}

std::vector<Topic> Desk::quickTopics() {
    if (problem().given().project->isStill)
        return {Topic::Variation};
    std::vector<Topic> topics(allTopics.begin(), allTopics.end());
    if (problem().project().contacts.size() > limits::contactsAtRest)
        std::erase(topics, Topic::Linear);
    return topics;
}

Solution& Desk::solution() {
    if (std::exchange(isUnsolvable_, true)) // it stays so if the budget runs out below
        throw exact::TooLong();
    try {
        if (!solution_)
            solution_.emplace(problem());
    } catch (const Fault&) {
        isUnsolvable_ = false;
        throw;
    }
    isUnsolvable_ = false;
    return *solution_;
}

void Desk::work(const std::function<void()>& task) {
    problem().algebra().field().ring().renew(exact::usualBudget);
    try {
        task();
    } catch (const exact::TooLong&) {
        throw Exhausted({}, tooLongMessage());
    } catch (const exact::Undefined&) {
        throw Fault({}, Core::tr("This divides by zero."));
    }
}

Sheet Desk::fill(Topic topic, const std::function<void(SheetWriter&)>& write) {
    SheetWriter writer(problem());
    writer.sheet.title = titleOf(topic);
    try {
        work([&] {
            try {
                write(writer);
            } catch (const exact::TooLong&) {
                writer.sheet.isTooLong = true;
                throw;
            }
        });
    } catch (const Fault& fault) {
        writer.sheet.whyNone = fault.diagnostic().message;
        if (std::ranges::none_of(writer.sheet.lines, &Line::isAnswer))
            writer.sheet.lines.clear();
    }
    const Project& project = *problem().given().project;
    const bool hasEvents = project.assembly || !project.contacts.empty() || !project.triggers.empty();
    if (hasEvents && !writer.sheet.lines.empty() && (topic == Topic::Integrals || topic == Topic::Effective))
        writer.remark(Core::tr("It holds until something hits, lets go, sticks or is triggered."));
    return std::move(writer.sheet);
}

const Sheet& Desk::sheetOf(Topic topic) {
    if (const auto known = sheets_.find(topic); known != sheets_.end())
        return known->second;
    const Sheet solved = topic == Topic::Integrals ? sheetOf(Topic::Solved) : Sheet();
    return sheets_[topic] = fill(topic, [&](SheetWriter& writer) {
               switch (topic) {
               case Topic::Solved:
                   return solution().write(writer);
               case Topic::Hamilton:
                   return writeHamilton(problem(), writer);
               case Topic::Linear:
                   return writeOscillations(problem(), writer);
               case Topic::Effective:
                   return writeEffective(problem(), writer);
               case Topic::Motion:
                   return Orbit(problem(), solution()).write(writer);
               case Topic::Integrals:
                   writeIntegrals(problem(), writer);
                   return writeForcesByPlace(problem(), solved, writer);
               case Topic::Conic:
                   return writeConic(problem(), solution(), writer);
               case Topic::Variation:
                   return writeVariation(problem(), writer);
               case Topic::Inertia:
                   for (const QString& frame : rigidFramesOf(problem()).mid(0, 3))
                       writeTensor(problem(), writer, frame);
                   if (writer.sheet.lines.empty())
                       throw Fault({}, Core::tr("No frame is a rigid body in space."));
               }
           });
}

Sheet Desk::tensorOf(const QString& frame, const Formula& about) {
    return fill(Topic::Inertia, [&](SheetWriter& writer) { writeTensor(problem(), writer, frame, about); });
}

std::vector<Sheet> sheetsOf(const Experiment& experiment) {
    std::vector<Sheet> sheets;
    try {
        Desk desk(experiment);
        for (const Topic topic : desk.quickTopics()) {
            const Sheet& sheet = desk.sheetOf(topic);
            // Without a cyclic coordinate, the effective potential seldom says more than the potential does.
            const bool isDull = topic == Topic::Effective && std::ranges::count_if(sheet.lines, [](const Line& line) {
                                                                 return !line.math.isEmpty();
                                                             }) < 2;
            if ((!sheet.section().steps.empty() && !sheet.isTooLong && !isDull) ||
                (sheet.isTooLong && !sheet.lines.empty()) || (sheet.isTooLong && topic == Topic::Solved) ||
                !sheet.failed.isEmpty())
                sheets.push_back(sheet);
            if (sheet.isTooLong && topic == Topic::Solved)
                break;
        }
    } catch (const Fault&) { // the derivation says why, where a reader would wonder
    }
    return sheets;
}

std::vector<DerivationSection> sectionsOf(const std::vector<Sheet>& sheets) {
    std::vector<DerivationSection> sections;
    std::ranges::transform(sheets, std::back_inserter(sections), &Sheet::section);
    return sections;
}

} // namespace llab::answers
