#include "core/measure/measurements.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace llab {
namespace {

using Measured = Measurements::Column;

bool hasNumbers(const Measured& column) {
    return std::ranges::any_of(column.values, [](double value) { return std::isfinite(value); });
}

const Measured& columnNamed(const Measurements& table, const QString& name) {
    if (const int position = name.startsWith('#') ? name.mid(1).toInt() : 0;
        position > 0 && position <= std::ssize(table.columns))
        return table.columns[position - 1];
    QStringList all;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        QStringList found;
        const Measured* last = nullptr;
        all.clear();
        for (int position = 1; const Measured& column : table.columns) {
            const QString label = QString("#%1 “%2”").arg(position++).arg(column.header.left(60));
            if (hasNumbers(column))
                all << label;
            if (column.aliases.contains(name.simplified().normalized(QString::NormalizationForm_C), sensitivity)) {
                found << label;
                last = &column;
            }
        }
        if (found.size() > 1)
            throw Fault({table.path},
                        Core::tr("Several columns are called “%1”: %2. Give one's run label or its number.")
                            .arg(name, found.join(", ")));
        if (last != nullptr)
            return *last;
    }
    throw Fault({table.path},
                Core::tr("No column is called “%1”. Those with numbers are: %2.").arg(name, all.mid(0, 30).join(", ")));
}

/// Of several, the nearest one to the left in the same run.
const Measured& timeOf(const Measurements& table, const Measured& measured) {
    const Measured* time = nullptr;
    for (const Measured& column : table.columns)
        if ((column.name == "t" || column.aliases.contains("time", Qt::CaseInsensitive) ||
             column.aliases.contains("t") || column.aliases.contains("elapsed time", Qt::CaseInsensitive)) &&
            column.run == measured.run && hasNumbers(column) && (time == nullptr || &column < &measured))
            time = &column;
    const auto isOfTheRun = [&](const Measured& column) {
        return column.run == measured.run && &column != &measured && hasNumbers(column);
    };
    if (time != nullptr)
        return *time;
    const auto first = std::ranges::find_if(table.columns, isOfTheRun);
    return first != table.columns.end() && &*first < &measured ? *first
                                                               : *std::ranges::find_if(table.columns, hasNumbers);
}

double secondsPer(const QString& unit) {
    const std::map<QString, double> units{{"ms", 1e-3}, {"µs", 1e-6}, {"μs", 1e-6}, {"us", 1e-6},
                                          {"ns", 1e-9}, {"min", 60},  {"h", 3600}};
    return units.contains(unit) ? units.at(unit) : 1;
}

} // namespace

Series seriesOf(const Measurements& measurements, const QString& name, std::vector<Diagnostic>& warnings) {
    const Place place{measurements.path};
    const auto warn = [&](const QString& message) { warnings.push_back({Severity::Warning, place, {}, message}); };
    const Measured& measured = columnNamed(measurements, name);
    const Measured& time = timeOf(measurements, measured);
    if (&time == &measured)
        throw Fault(
            place,
            Core::tr("“%1” is the column of the times. Name the times' column t or Time, or put it first.").arg(name));
    for (const Measured* column : {&time, &measured})
        if (column->pointLine > 0 && column->commaLine > 0)
            throw Fault(
                place,
                Core::tr(
                    "The column “%1” has a point on line %2 and a comma on line %3, so its decimal sign is not clear.")
                    .arg(column->header, QString::number(column->pointLine), QString::number(column->commaLine)));
    const double scale = secondsPer(time.unit);
    if (scale != 1)
        warn(Core::tr("The times are in %1, and are turned into seconds.").arg(time.unit));
    Series series{.unit = measured.unit};
    std::vector<int> skipped;
    for (std::size_t row = 0; row < measurements.lines.size(); ++row) {
        const double at = scale * time.values[row];
        if (!(at >= 0) || std::isnan(measured.values[row])) {
            skipped.push_back(measurements.lines[row]);
            continue;
        }
        if (!series.times.empty() && at < series.times.back())
            throw Fault(
                place,
                Core::tr(
                    "The time goes back on line %1. If the file has several runs below one another, keep one of them.")
                    .arg(measurements.lines[row]));
        series.times.push_back(at);
        series.values.push_back(measured.values[row]);
    }
    if (series.times.empty())
        throw Fault(place, Core::tr("The column “%1” has no numbers at times from 0 on.").arg(name));
    if (!skipped.empty())
        warn(Core::tr("%1 of %2 rows are skipped, since they have no number for “%3” or no time from 0 on. The first "
                      "is line %4.")
                 .arg(QString::number(skipped.size()), QString::number(measurements.lines.size()), name,
                      QString::number(skipped[0])));
    if (measured.textLine > 0)
        warn(Core::tr("“%1” has text in place of a number on line %2.").arg(name, QString::number(measured.textLine)));
    return series;
}

} // namespace llab
