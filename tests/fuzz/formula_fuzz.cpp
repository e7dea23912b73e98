#include "core/formula/notation.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "tests/fuzz/fuzz.h"

// What parses must print, and what is printed must parse.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace llab;
    for (const Grammar grammar : {Grammar::Equation, Grammar::Result, Grammar::Goal, Grammar::Condition})
        testing::withText(bytes, size, [&](const QString& text) { toText(*parseAs(grammar, text).tree); });
    return testing::withText(bytes, size, [](const QString& text) {
        const Formula formula = parseFormula(text);
        toLatex(math::formula(*formula.tree));
        try {
            parseFormula(toText(*formula.tree));
        } catch (const Fault& fault) {
            if (!fault.diagnostic().message.contains("levels deep")) // printing adds brackets
                qFatal("%s is printed as %s", qPrintable(text), qPrintable(toText(*formula.tree)));
        }
    });
}
