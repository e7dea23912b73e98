#include "core/measure/xls.h"

#include "core/project/file.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>
#include <QLocale>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <cstdlib>
#include <freexl.h>

namespace llab {
namespace {

// In the reader's working folder.
constexpr const char* bookFile = "book.xls";
constexpr const char* sheetsFile = "sheets";

QString textOfCell(const FreeXL_CellValue& cell) {
    switch (cell.type) {
    case FREEXL_CELL_INT:
        return QString::number(cell.value.int_value);
    case FREEXL_CELL_DOUBLE:
        return QString::number(cell.value.double_value, 'g', QLocale::FloatingPointShortest);
    case FREEXL_CELL_TEXT:
    case FREEXL_CELL_SST_TEXT:
        return QString::fromUtf8(cell.value.text_value != nullptr ? cell.value.text_value : "");
    default:
        return {};
    }
}

XlsSheet sheetOf(const void* book, unsigned short index) {
    const char* name = nullptr;
    unsigned rows = 0;
    unsigned short columns = 0;
    freexl_get_worksheet_name(book, index, &name);
    freexl_select_active_worksheet(book, index);
    freexl_worksheet_dimensions(book, &rows, &columns);
    XlsSheet sheet{QString::fromUtf8(name), {}};
    for (unsigned row = 0; row < rows; ++row)
        for (unsigned short column = 0; column < columns; ++column)
            if (FreeXL_CellValue cell{};
                freexl_get_cell_value(book, row, column, &cell) == FREEXL_OK && cell.type != FREEXL_CELL_NULL)
                sheet.second.emplace_back(QPoint(column, static_cast<int>(row)), textOfCell(cell));
    return sheet;
}

} // namespace

std::optional<QList<XlsSheet>> readXlsApart(const QByteArray& bytes) {
    constexpr int patienceMilliseconds = 10'000;
    const QTemporaryDir folder;
    writeFile(folder.filePath(bookFile), bytes);
    QProcess reader;
    reader.setWorkingDirectory(folder.path());
    reader.start(QCoreApplication::applicationFilePath(), {xlsReaderFlag});
    QFile file(folder.filePath(sheetsFile));
    if (!reader.waitForFinished(patienceMilliseconds) || reader.exitStatus() != QProcess::NormalExit ||
        reader.exitCode() != 0 || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QList<XlsSheet> sheets;
    QDataStream stream(&file);
    stream >> sheets;
    return sheets;
}

int serveAsXlsReader() {
    for (const int crash : {SIGSEGV, SIGABRT, SIGFPE}) // quietly, with no dialog of the system's
        std::signal(crash, [](int) { std::_Exit(1); });
    const void* opened = nullptr;
    const int status = freexl_open(bookFile, &opened);
    const std::unique_ptr<const void, int (*)(const void*)> book(opened, freexl_close);
    unsigned count = 0;
    if (status != FREEXL_OK || freexl_get_info(opened, FREEXL_BIFF_SHEET_COUNT, &count) != FREEXL_OK)
        return 1;
    QList<XlsSheet> sheets;
    for (unsigned index = 0; index < count; ++index)
        sheets << sheetOf(opened, index);
    QFile file(sheetsFile);
    QDataStream stream(&file);
    return file.open(QIODevice::WriteOnly) && (stream << sheets).status() == QDataStream::Ok && file.flush() ? 0 : 1;
}

} // namespace llab
