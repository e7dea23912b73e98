#pragma once

#include "ui/export/request.h"
#include "ui/model/progress.h"

class QPainter;

namespace llab {

/// Writes a file of pictures or the report. If it throws a `Fault` or is cancelled, no file is made or changed.
/// Charts are widgets, so this belongs on the thread of the application.
void exportTo(const QString& path, const std::shared_ptr<const Trajectory>& run, const ExportRequest& request,
              const Progress& progress);

/// The same, into memory. False if it was cancelled.
bool exportTo(QIODevice& device, const std::shared_ptr<const Trajectory>& run, const ExportRequest& request,
              const Progress& progress);

/// One drawing, as a PDF page.
void exportDrawing(const QString& path, QSize size, const std::function<void(QPainter&)>& paint);

} // namespace llab
