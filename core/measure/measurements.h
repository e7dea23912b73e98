#pragma once

#include "core/formula/diagnostic.h"

#include <QStringList>

#include <vector>

namespace llab {

/// A table as lab software or a spreadsheet saves it.
struct Measurements {
    struct Column {
        QString header;
        QString name; ///< the header without its run label and unit
        QString run;
        QString unit;
        QStringList aliases;        ///< all that it answers to
        std::vector<double> values; ///< NaN where there is none
        int pointLine = 0;          ///< the first with a decimal point, or 0
        int commaLine = 0;
        int textLine = 0;
    };

    QString path; ///< for messages
    std::vector<Column> columns;
    std::vector<int> lines; ///< of the rows
};

/// One column against its time, in seconds and rising.
struct Series {
    std::vector<double> times;
    std::vector<double> values;
    QString unit;
};

/// All three throw a `Fault` that names the cause.
Measurements loadMeasurements(const QString& path);
Measurements readMeasurements(const QString& text, const QString& path);
/// `name` may also be a position, as `#3`. The rows that are left out are counted in `warnings`.
Series seriesOf(const Measurements& measurements, const QString& name, std::vector<Diagnostic>& warnings);

} // namespace llab
