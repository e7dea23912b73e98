#include "core/measure/sources.h"

#include "core/formula/limits.h"
#include "core/measure/workbooks.h"

#include <QFileInfo>
#include <QTextStream>

#include <map>

namespace llab {
namespace {

void refuseLabProgramsOwn(const QString& path) {
    const QString tracker =
        Core::tr("This is Tracker's own file. In Tracker, choose File ▸ Export ▸ Data File, and open that.");
    const QString vernier =
        Core::tr("This is Logger Pro's own file. In Logger Pro, choose File ▸ Export As ▸ CSV, and open that.");
    const std::map<QString, QString> advice{
        {"trk", tracker},
        {"trz", tracker},
        {"cmbl", vernier},
        {"cap", Core::tr("This is PASCO Capstone's own file. In Capstone, choose File ▸ Export Data, and open that.")}};
    if (const auto found = advice.find(QFileInfo(path).suffix().toLower()); found != advice.end())
        throw Fault({path}, found->second);
}

std::vector<TableText> tablesIn(Archive archive, const Place& place) {
    if (archive.names().contains("xl/workbook.xml"))
        return sheetsOfXlsx(archive, place);
    std::vector<TableText> tables;
    for (const QString& name : archive.names())
        if (QStringList{"csv", "tsv", "txt", "dat"}.contains(QFileInfo(name).suffix().toLower()))
            tables.push_back({name, QTextStream(archive.read(name)).readAll()});
    return tables;
}

} // namespace

std::vector<TableText> loadTables(const QString& path) {
    refuseLabProgramsOwn(path);
    const QByteArray bytes = loadBytes(path, limits::measuredBytes);
    const bool isXls = bytes.startsWith("\xD0\xCF\x11\xE0");
    if (!isXls && !Archive::startsLikeOne(bytes))
        return {{{}, QTextStream(bytes).readAll()}};
    std::vector<TableText> tables = isXls ? sheetsOfXls(bytes, {path}) : tablesIn(Archive(bytes, {path}), {path});
    std::erase_if(tables, [](const TableText& table) { // phyphox adds notes on the phone and its clock
        return QStringView(table.text).trimmed().isEmpty() || ('/' + table.name).contains("/meta/") ||
               table.name.startsWith("Metadata ");
    });
    if (tables.empty())
        throw Fault(
            {path},
            Core::tr("This workbook or archive holds no table that can be read. Export the table as CSV or .xlsx."));
    return tables;
}

} // namespace llab
