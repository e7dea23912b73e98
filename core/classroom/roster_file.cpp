#include "core/classroom/roster_file.h"

#include "core/formula/limits.h"
#include "core/measure/cells.h"
#include "core/measure/sources.h"

#include <QRegularExpression>

namespace llab {
namespace {

struct RosterRow {
    QStringList cells;
    int line = 0;
};

/// From the header on, without the empty ones. None if this separator gives no header.
std::vector<RosterRow> rosterRowsOf(const QString& text, char separator) {
    constexpr int latestHeader = 50;
    std::vector<RosterRow> rows;
    forEachRow(text.toUtf8(), separator, [&](std::span<const QByteArray> cells, int line, double) {
        RosterRow row{{}, line};
        for (const QByteArray& cell : cells)
            row.cells << QString::fromUtf8(cell).simplified().normalized(QString::NormalizationForm_C);
        const bool isHeader =
            row.cells.contains("id", Qt::CaseInsensitive) && row.cells.contains("name", Qt::CaseInsensitive);
        if (rows.empty() ? isHeader : !row.cells.join(QString()).isEmpty())
            rows.push_back(row);
        return rows.empty() ? line < latestHeader : std::ssize(rows) <= limits::students + 1;
    });
    return rows;
}

std::vector<Student> studentsIn(const std::vector<RosterRow>& rows, const Place& place) {
    if (rows.size() == 1 || std::ssize(rows) > limits::students + 1)
        throw Fault(place, Core::tr("A roster has from 1 to %1 students.").arg(limits::students));
    const QStringList header = rows[0].cells.join('\n').toLower().split('\n');
    std::vector<Student> students;
    QHash<QString, int> lines;
    for (const auto& [cells, line] : std::span(rows).subspan(1)) {
        static const QRegularExpression wholeNumber(R"(^(\d+)\.0+$)"); // as a script saves a column of numbers
        const Student& student = students.emplace_back(Student{
            cells.value(header.indexOf("id")).replace(wholeNumber, "\\1"), cells.value(header.indexOf("name"))});
        if ((student.id + student.name).contains(QChar::ReplacementCharacter))
            throw Fault(place,
                        Core::tr("Line %1 is not UTF-8 text. Save the roster as “CSV UTF-8”, or as .xlsx.").arg(line));
        if (!cells.mid(header.size()).join(QString()).isEmpty())
            throw Fault(
                place,
                Core::tr("Line %1 has more cells than the header. A name with a comma in it needs quotation marks.")
                    .arg(line));
        if (student.id.isEmpty() || student.name.isEmpty() || student.id.size() > 200 || student.name.size() > 200)
            throw Fault(place, Core::tr("Line %1 needs an id and a name, each of up to 200 characters.").arg(line));
        if (lines.contains(student.id))
            throw Fault(place, Core::tr("The lines %1 and %2 have the same id.").arg(lines[student.id]).arg(line));
        lines.insert(student.id, line);
    }
    return students;
}

} // namespace

std::vector<Student> loadRoster(const QString& path) {
    for (const TableText& table : loadTables(path))
        for (const char separator : {'\t', ';', ',', '|'})
            if (const std::vector<RosterRow> rows = rosterRowsOf(table.text, separator); !rows.empty())
                return studentsIn(rows, {path});
    throw Fault({path}, Core::tr("A roster needs a row of headings, with the columns “id” and “name”."));
}

} // namespace llab
