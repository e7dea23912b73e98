#include "ui/window/main_window.h"

#include "core/answers/python.h"
#include "core/project/file.h"
#include "ui/export/picture_dialog.h"
#include "ui/export/report_dialog.h"
#include "ui/export/save_dialog.h"
#include "ui/export/table_dialog.h"
#include "ui/model/progress.h"
#include "ui/tables/table_pane.h"
#include "ui/window/panes.h"

#include <QMenu>

// The commands that export, and the report.

namespace llab {

ViewSettings MainWindow::viewSettings() const {
    return {scene_->orbit(), panes_->figureDocks().chartZooms(), panes_->figureDocks().figures()};
}

void MainWindow::exportPicture(const std::vector<View>& views, ExportFormat format) {
    session_.playback().setPlaying(false);
    const std::optional<double> time = views[0].kind == View::Kind::Scene || views[0].kind == View::Kind::FreeBody
                                           ? std::optional(session_.playback().time())
                                           : std::nullopt;
    PictureDialog(session_.run(), {.views = views, .format = format, .time = time, .settings = viewSettings()},
                  session_.document().name(), this)
        .exec();
}

void MainWindow::addExportMenu(QMenu& file) {
    QMenu& menu = *file.addMenu(tr("&Export"));
    addCommand(menu, "exportScene", tr("&Scene…"), Qt::CTRL | Qt::Key_E, Needs::Run, [this] {
        exportPicture({{}}, ExportFormat::Png);
    })->setToolTip(tr("A picture of the scene: PNG, SVG or PDF"));
    addCommand(menu, "exportChart", tr("&Chart…"), {}, Needs::Run, [this] {
        exportPicture({{View::Kind::Chart, 0}}, ExportFormat::Png);
    });
    addCommand(menu, "exportEquations", tr("E&quations…"), {}, Needs::Run,
               [this] { exportPicture({{View::Kind::Equations}}, ExportFormat::Pdf); });
    addCommand(menu, "exportAnimation", tr("&Animation…"), {}, Needs::Run, [this] {
        exportPicture({{}}, ExportFormat::Gif);
    })->setToolTip(tr("A film of the run: GIF, or video as MP4 or WebM"));
    menu.addSeparator();
    addCommand(menu, "exportTable", tr("&Table as CSV…"), {}, Needs::Run,
               [this] { TableDialog(session_, panes_->samples().table(), this).exec(); });
    addCommand(menu, "exportEvents", tr("&Events as CSV…"), {}, Needs::System,
               [this] { TableDialog(session_, panes_->events().table(), this).exec(); });
    addCommand(menu, "exportResults", tr("&Results as CSV…"), {}, Needs::Run,
               [this] { TableDialog(session_, panes_->results().table(), this).exec(); });
    addCommand(menu, "exportPython", tr("&Python…"), {}, Needs::System, [this] {
        reportingFaults(this, [this, experiment = session_.run()->sharedExperiment()] {
            QString script;
            runInBackground(this, tr("Writing the script…"),
                            [&](const Progress&) { script = answers::scriptOf(*experiment); });
            if (const QString path = askWhereToSave(this, tr("Export as Python"), session_.document().name(), "py");
                !path.isEmpty())
                writeFile(path, script.toUtf8());
        });
    });
    addCommand(file, "report", tr("Write the Repor&t…"), Qt::CTRL | Qt::Key_R, Needs::Editing, [this] {
        session_.playback().setPlaying(false);
        ViewSettings settings = viewSettings();
        const auto experiment = session_.run()->sharedExperiment();
        std::vector<View> analyses(experiment->project->analyses.size()); // all, since the dialog offers all
        for (int i = 0; i < std::ssize(analyses); ++i)
            analyses[i] = {View::Kind::Analysis, i};
        if (settings.analyses.size() < analyses.size())
            reportingFaults(this, [&] {
                runInBackground(this, tr("Computing the analyses…"), [&](const Progress& progress) {
                    computeAnalyses(*experiment, analyses, settings, progress);
                });
            });
        ReportDialog(session_, settings, this).exec();
    });
}

} // namespace llab
