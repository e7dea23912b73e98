#pragma once

#include "core/project/reader.h"
#include "ui/export/exporter.h"

#include <QBuffer>
#include <QProcess>

namespace llab::testing {

inline std::shared_ptr<const Trajectory> runOfText(const QString& text) {
    const auto experiment = buildExperiment(readProject(text));
    return computeRun(experiment, experiment->duration);
}

inline QByteArray exported(const std::shared_ptr<const Trajectory>& run, const ExportRequest& request) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    exportTo(buffer, run, request, [](double) { return true; });
    return buffer.data();
}

/// What another program, a second opinion on the file, makes of it.
inline QByteArray throughTool(const QString& tool, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(tool, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return process.readAllStandardOutput();
}

} // namespace llab::testing
