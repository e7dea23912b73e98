#include "core/measure/dataset.h"
#include "tests/fuzz/fuzz.h"

// Whatever is imported must be stored, and come back.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace llab;
    return testing::withText(bytes, size, [](const QString& text) {
        const char decimalSign = std::array{'\0', '\0', '.', ','}.at(text.size() % 4);
        const Measurements table = readMeasurements(text, "data", {.decimalSign = decimalSign});
        std::vector<Diagnostic> warnings;
        const Dataset dataset = datasetOf(table, QString("#%1").arg(table.columns.size()), warnings);
        try {
            if (RowStore().datasetOf(rowsLiteral(dataset).mid(3).chopped(3), {})->times.size() != dataset.times.size())
                qFatal("Rows are lost.");
        } catch (const Fault& fault) {
            qFatal("The rows do not come back: %s", qPrintable(fault.diagnostic().message));
        }
    });
}
