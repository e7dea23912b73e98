#include "ui/typeset/derivation_text.h"
#include <numeric>

namespace llab {

SetDerivation::SetDerivation(Derivation derivation, double widthInEms) : derivation(std::move(derivation)) {
    Typesetter typesetter;
    for (const DerivationSection& section : this->derivation.sections) {
        auto& steps = lines.emplace_back();
        for (const DerivationStep& step : section.steps)
            steps.push_back(typesetter.setLines(step.math, widthInEms));
    }
}

void addDerivation(RichDocument& document, const SetDerivation& set, const DerivationLook& look) {
    QTextCursor whole(&document);
    whole.beginEditBlock(); // or each line would lay out all those before it again
    std::vector<std::size_t> order(set.lines.size());
    std::iota(order.begin(), order.end(), 0);
    if (look.leadsWithMotion) // and the figure that explains their coordinates comes next
        std::ranges::stable_sort(order, {}, [&](std::size_t s) {
            return std::pair(!set.derivation.sections[s].leads, set.derivation.sections[s].hasFigure);
        });
    std::function<void()> afterLead = look.afterLead;
    for (const std::size_t s : order) {
        const DerivationSection& section = set.derivation.sections[s];
        if (std::ranges::count(look.parts, section.part) == 0)
            continue;
        if (!section.leads && afterLead)
            std::exchange(afterLead, {})();
        if (!section.title.isEmpty())
            document.addHeading(section.title, look.headingLevel);
        if (look.afterHeading)
            look.afterHeading(document, s);
        for (std::size_t i = 0; i < section.steps.size(); ++i) {
            const DerivationStep& step = section.steps[i];
            if (!step.remark.isEmpty())
                document.addParagraph(step.remark);
            if (look.hasPlotLinks && !step.plot.isEmpty())
                document.addLink(RichDocument::tr("Plot it"), QString("plot:%1/%2").arg(s).arg(i));
            document.addMathLines(set.lines[s][i], toPlain(step.math));
            if (!step.table.empty())
                document.addTable(step.table);
        }
        if (section.hasFigure && look.figure)
            document.addFigure(*look.figure);
    }
    if (afterLead)
        afterLead();
    whole.endEditBlock();
}

} // namespace llab
