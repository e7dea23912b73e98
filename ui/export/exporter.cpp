#include "ui/export/exporter.h"

#include "core/project/file.h"
#include "ui/export/gif_writer.h"
#include "ui/export/report.h"
#include "ui/export/sheet.h"
#include "ui/export/video_writer.h"

#include <QPainter>
#include <QPdfWriter>
#include <QThread>

namespace llab {
namespace {

bool writePdf(QIODevice& device, const QString& title, QSize size, int pages,
              const std::function<bool(QPainter&, int)>& paintPage) {
    QPdfWriter pdf(&device);
    pdf.setTitle(title);
    pdf.setCreator("Lagrange Lab");
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(size) * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (int page = 0; page < pages; ++page)
        if ((page > 0 && !pdf.newPage()) || !paintPage(painter, page))
            return false;
    return true;
}

QImage frameOf(const Sheet& sheet, const ExportRequest& request, int frame) {
    return sheet.image(request.size,
                       request.from + (request.to - request.from) * frame / std::max(request.frames - 1, 1));
}

bool writeGif(QIODevice& device, const Sheet& sheet, const ExportRequest& request, double interval,
              const Progress& progress) {
    const double delay = std::clamp(100 * interval, 2.0, 6000.0); // browsers slow down anything under 2
    GifWriter gif(device, request.size);
    for (int frame = 0; frame < request.frames; ++frame) {
        // Delays are whole hundredths of a second, so what one loses the next makes up.
        gif.add(frameOf(sheet, request, frame), qRound(delay * (frame + 1)) - qRound(delay * frame));
        if (!progress((frame + 1.0) / request.frames))
            return false;
    }
    gif.finish();
    return true;
}

bool writeVideo(QIODevice& device, const Sheet& sheet, const ExportRequest& request, double interval,
                const Progress& progress) {
    VideoWriter video(exportEndings()[static_cast<int>(request.format)], request.size,
                      std::clamp(1 / interval, 0.1, 240.0));
    for (int frame = 0; frame < request.frames; ++frame)
        if (!video.add(frameOf(sheet, request, frame), [&] { return progress(0.95 * frame / request.frames); }))
            return false;
    return video.finish(device, [&] { return progress(0.95); }) && progress(1);
}

bool writeReport(QIODevice& device, const std::shared_ptr<const Trajectory>& run, const ExportRequest& request,
                 const Progress& progress) {
    const Project& project = *run->experiment().project;
    const QFuture<Report::Working> working = Report::startWorking(*run);
    for (; !working.isFinished(); QThread::msleep(2))
        if (!progress(0))
            return false;
    Report report(run, working.result(), project.report, request.settings, request.time);
    if (request.format == ExportFormat::Html) {
        device.write(report.takeHtml().toUtf8());
        return progress(1);
    }
    return writePdf(device, project.title, report.paper(), report.pageCount(), [&](QPainter& painter, int page) {
        report.paintPage(painter, page);
        return progress((page + 1.0) / report.pageCount());
    });
}

} // namespace

bool exportTo(QIODevice& device, const std::shared_ptr<const Trajectory>& run, const ExportRequest& request,
              const Progress& progress) {
    request.check();
    if (isAnimation(request.format)) {
        run->requireKnown(request.from);
        run->requireKnown(request.to);
    } else if (request.time) {
        run->requireKnown(*request.time);
    }
    ExportRequest complete = request;
    if (!computeAnalyses(run->experiment(), request.views, complete.settings, progress))
        return false;
    if (request.views[0].kind == View::Kind::Report)
        return writeReport(device, run, complete, progress);

    const Sheet sheet(run, request.views, complete.settings);
    const QString title = run->experiment().project->title;
    const auto paint = [&](QPainter& painter) { sheet.paint(painter, request.size, request.time); };
    const double interval = (request.to - request.from) / run->experiment().speed / std::max(request.frames, 1); // s
    switch (request.format) {
    case ExportFormat::Gif:
        return writeGif(device, sheet, request, interval, progress);
    case ExportFormat::Mp4:
    case ExportFormat::Webm:
        return writeVideo(device, sheet, request, interval, progress);
    case ExportFormat::Png:
        if (!sheet.image(request.size, request.time).save(&device, "png"))
            throw Fault({}, Core::tr("There is not enough memory for this."));
        break;
    case ExportFormat::Svg:
        device.write(svgOf(request.size, title, paint));
        break;
    case ExportFormat::Pdf:
        writePdf(device, title, request.size, 1, [&](QPainter& painter, int) {
            paint(painter);
            return true;
        });
        break;
    case ExportFormat::Html: {
        RichDocument page({}, Qt::black);
        page.addHeading(title, 1);
        page.addFigure({request.size, paint, title});
        device.write(page.toStandaloneHtml(title).toUtf8());
        break;
    }
    }
    return progress(1);
}

void exportTo(const QString& path, const std::shared_ptr<const Trajectory>& run, const ExportRequest& request,
              const Progress& progress) {
    request.check();
    writeFile(path, [&](QIODevice& device) { return exportTo(device, run, request, progress); });
}

void exportDrawing(const QString& path, QSize size, const std::function<void(QPainter&)>& paint) {
    writeFile(path, [&](QIODevice& device) {
        return writePdf(device, {}, size, 1, [&](QPainter& painter, int) {
            paint(painter);
            return true;
        });
    });
}

} // namespace llab
