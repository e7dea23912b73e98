#include "core/textbook/choice.h"

#include "core/formula/names.h"

namespace llab {

QString conditionSentenceOf(const QStringList& conditions) {
    if (conditions.isEmpty())
        return {};
    return Core::tr("This holds while %1, and nothing else touches.").arg(conditions.join(", "));
}

Derivation derivationOfParts(const Project& assembled) {
    using namespace math;
    if (!Textbook::canTake(assembled))
        return {{DerivationSection{
            Core::tr("Coordinates"), DerivationSection::Part::Result, {DerivationStep{Textbook::whyNotTaken()}}}}};
    const Textbook book(assembled);
    const Project& parts = *book.opening.project;
    DerivationSection section{Core::tr("Coordinates"), DerivationSection::Part::Result};
    section.leads = section.hasFigure = true;
    const auto add = [&](const QString& remark, Math line = {}) { section.steps.push_back({remark, std::move(line)}); };
    const auto explain = [](const ChosenCoordinate& q) {
        return Core::tr("%1 is %2.").arg(displayed(q.name), q.meaning);
    };
    DerivationStep& chosen =
        section.steps.emplace_back(DerivationStep{.table = {{Core::tr("coordinate"), Core::tr("meaning")}}});
    for (const ChosenCoordinate& q : book.coordinates)
        chosen.table.push_back({'$' + q.name + '$', q.meaning});
    if (const QString sentence = conditionSentenceOf(book.conditions); !sentence.isEmpty())
        add(sentence);

    DerivationSection places{Core::tr("Where the bodies are")};
    for (const auto& [q, value] : book.eliminated)
        places.steps.push_back({explain(q) + ' ' + Core::tr("A rope, a grip or a motor decides it:"),
                                equation({name(q.name), formula(value)})});
    QStringList still;
    for (const PartBody& body : parts.bodies) {
        for (int part = 0; body.mass && part < (body.turns ? 3 : 2); ++part) {
            const int i = body.coordinate + part;
            if (book.opening.stays[i])
                still << parts.coordinates[i].name;
            else
                places.steps.push_back(
                    {{}, equation({formula(Syntax::named(parts.coordinates[i].name)), formula(book.chart[i])})});
        }
    }
    if (!still.isEmpty())
        add(Core::tr("These keep their starting values, since nothing pushes them: %1.").arg(still.join(", ")));

    Derivation derivation = deriveStepByStep(book.project);
    std::erase_if(derivation.sections, [](const DerivationSection& own) { return own.isOfFrames; });
    derivation.sections.insert(derivation.sections.begin(), {section, places});
    derivation.marks = marksOf(book);
    return derivation;
}

} // namespace llab
