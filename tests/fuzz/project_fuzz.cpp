#include "core/editing/outline.h"
#include "core/editing/presets.h"
#include "core/experiment/classwork.h"
#include "core/mechanics/units.h"
#include "core/project/reader.h"
#include "tests/fuzz/fuzz.h"

// All that happens to a text before its equations are derived, and the edits that a slider or a preset makes.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace llab;
    return testing::withText(bytes, size, [](const QString& text) {
        if (RowStore rows; rows.unfolded(rows.folded(text)) != text && !text.contains("\"stored "))
            qFatal("Folding has changed the text.");
        vocabularyOf(outlineOf(text));
        const auto project = std::make_shared<const Project>(readProject(text));
        const auto blueprint = expand(project);
        checkUnits(*blueprint);
        Scope scope(blueprint);
        checkClasswork(scope);
        const std::vector<Setting> settings = settingsOf(*project);
        const QString edited = settings[text.size() % settings.size()].write(text, "1");
        try {
            readProject(edited);
        } catch (const Fault& fault) {
            qFatal("An edit has broken the text: %s", qPrintable(fault.diagnostic().describe({})));
        }
    });
}
