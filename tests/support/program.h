#pragma once

#include <QProcess>
#include <QRegularExpression>

namespace llab::testing {

/// One run of the built program, with no display.
struct Invocation {
    /// `prelude` is run first, in the shell that then becomes the program.
    explicit Invocation(const QStringList& arguments, const QString& locale = "C.UTF-8", const QString& prelude = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        if (prelude.isEmpty())
            process.start(LLAB_PROGRAM, arguments);
        else
            process.start("bash", QStringList{"-c", prelude + R"(; exec "$0" "$@")", LLAB_PROGRAM} + arguments);
#ifdef LLAB_SANITIZED
        constexpr int patienceMilliseconds = 1'200'000;
#else
        constexpr int patienceMilliseconds = 120'000;
#endif
        const bool hasEnded =
            process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
        status = hasEnded ? process.exitCode() : -1;
        out = QString::fromUtf8(process.readAllStandardOutput());
        errors = QString::fromUtf8(process.readAllStandardError());
    }

    int status;
    QString out;
    QString errors;
};

/// CSV whose quoted cells hold no quotation marks.
struct Table {
    explicit Table(const QString& csv) {
        static const QRegularExpression outsideQuotes(R"re("[^"]*"(*SKIP)(*F)|,)re");
        for (const QString& line : csv.split('\n', Qt::SkipEmptyParts))
            rows << (line.contains('"') ? line.split(outsideQuotes).replaceInStrings("\"", "") : line.split(','));
        names =
            rows.isEmpty() ? QStringList() : rows.takeFirst().replaceInStrings(QRegularExpression(R"( \(.*\)$)"), "");
    }

    /// NaN stands for an empty cell.
    std::vector<double> column(const QString& name) const {
        std::vector<double> values;
        for (const QStringList& row : rows) {
            const QString cell = row.value(names.indexOf(name));
            values.push_back(cell.isEmpty() ? NAN : cell.toDouble());
        }
        return values;
    }

    QStringList names;
    QList<QStringList> rows;
};

} // namespace llab::testing
