#include "ui/typeset/derivation_text.h"
#include <numeric>

namespace llab {
namespace {

void addSteps(RichDocument& document, const SetDerivation& set, std::size_t section, const DerivationLook& look) {
    std::vector<std::pair<MathBox, QString>> abreast;
    const auto endRow = [&] {
        document.addMathInColumns(std::exchange(abreast, {}), look.widthForColumns.value_or(0));
    };
    for (std::size_t i = 0; const DerivationStep& step : set.derivation.sections[section].steps) {
        if (!step.remark.isEmpty()) {
            endRow();
            document.addParagraph(step.remark);
        }
        if (look.hasPlotLinks && !step.plot.isEmpty())
            document.addLink(RichDocument::tr("Plot it"), QString("plot:%1/%2").arg(section).arg(i));
        const std::vector<MathBox>& lines = set.lines[section][i++];
        if (look.widthForColumns && lines.size() == 1 && step.table.empty()) {
            abreast.emplace_back(lines[0], toPlain(step.math));
            continue;
        }
        endRow();
        document.addMathLines(lines, toPlain(step.math));
        if (!step.table.empty())
            document.addTable(step.table);
    }
    endRow();
}

} // namespace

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
        addSteps(document, set, s, look);
        if (section.hasFigure && look.figure)
            document.addFigure(*look.figure);
    }
    if (afterLead)
        afterLead();
    whole.endEditBlock();
}

} // namespace llab
