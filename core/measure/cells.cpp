#include "core/measure/cells.h"

#include <QByteArrayList>

#include <csv.h>

#include <cmath>
#include <vector>

namespace llab {

void forEachRow(const QByteArray& text, char separator, const RowTaker& take) {
    struct Gatherer {
        decltype(take) give;
        bool skipsEmpty;
        std::vector<QByteArray> cells;
        std::size_t count = 0;
        int line = 0;
        int lastEnd = 0;
        double share = 0;
        bool goesOn = true;
    } gatherer{take, separator == ' '};
    const auto endCell = [](void* start, std::size_t size, void* context) {
        Gatherer& own = *static_cast<Gatherer*>(context);
        if (size == 0 && own.skipsEmpty)
            return;
        own.cells.resize(std::max(own.cells.size(), own.count + 1));
        own.cells[own.count].resize(0); // its memory is used again
        own.line += static_cast<int>(
            own.cells[own.count++].append(static_cast<char*>(start), static_cast<qsizetype>(size)).count('\n'));
    };
    const auto endRow = [](int end, void* context) {
        Gatherer& own = *static_cast<Gatherer*>(context);
        if (std::exchange(own.lastEnd, end) != '\r' || end != '\n' || own.count > 0)
            own.goesOn =
                own.goesOn && own.give(std::span(own.cells).first(std::exchange(own.count, 0)), ++own.line, own.share);
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    constexpr qsizetype piece = 65'536;
    for (qsizetype at = 0; at < text.size() && gatherer.goesOn; at += piece) {
        gatherer.share = static_cast<double>(at) / static_cast<double>(text.size());
        csv_parse(&parser, text.constData() + at, std::min(piece, text.size() - at), endCell, endRow, &gatherer);
    }
    csv_fini(&parser, endCell, endRow, &gatherer);
    csv_free(&parser);
}

std::optional<double> numberIn(const QByteArray& cell) {
    bool isNumber = false;
    double value = cell.toDouble(&isNumber);
    if (!isNumber)
        value = QByteArray(cell)
                    .replace(',', '.')
                    .replace("−", "-")
                    .replace("–", "-")
                    .replace("\u00a0", "")
                    .toDouble(&isNumber);
    if (isNumber)
        return std::isfinite(value) ? value : NAN;
    return QByteArrayList{"", "-", "–", "—", "na", "nan", "n/a", "#n/a"}.contains(cell.trimmed().toLower())
               ? std::optional<double>(NAN)
               : std::nullopt;
}

} // namespace llab
