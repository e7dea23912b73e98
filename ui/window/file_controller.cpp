#include "ui/window/file_controller.h"

#include "core/project/edit.h"
#include "core/project/file.h"
#include "ui/export/save_dialog.h"
#include "ui/model/progress.h"
#include "ui/window/disk_watcher.h"
#include "ui/window/template_dialog.h"

#include <QFileDialog>
#include <QSettings>

namespace llab {

FileController::FileController(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window), recovery_(new Recovery(document, window)) {
    new DiskWatcher(document, window);
}

QStringList FileController::recentFiles() {
    return QSettings().value("recent").toStringList();
}

void FileController::remember(const QString& path, bool isThere) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    if (isThere)
        paths.prepend(path);
    QSettings().setValue("recent", paths.mid(0, 10));
}

bool FileController::mayLeave() {
    if (!document_.isModified())
        return true;
    PlainBox box(QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to “%1”?").arg(document_.name()),
                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileController::createNew() {
    if (TemplateDialog dialog(window_); dialog.exec() == QDialog::Accepted && mayLeave()) {
        document_.replace(dialog.text(), {}, tr("untitled") + ".llab");
        emit created();
    }
}

void FileController::createDrawing() {
    if (mayLeave())
        document_.replace(without(loadText(":/templates/drawing.llab"), {"summary"}), {}, tr("untitled") + ".llab");
}

void FileController::openLesson(const Lesson& lesson) {
    if (mayLeave())
        document_.replace(lesson.text, {}, lesson.fileName);
}

void FileController::askToOpen() {
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open a Project"),
                                                      QSettings().value("folder", QDir::homePath()).toString(),
                                                      tr("Projects (*.llab);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileController::open(const QString& path) {
    const QFileInfo file(path);
    if (!mayLeave())
        return;
    reportingFaults(window_, [&] {
        try {
            document_.replace(loadText(path), file.absoluteFilePath(), file.fileName());
            QSettings().setValue("folder", file.absolutePath());
        } catch (const Fault& fault) {
            throw Fault({}, fault.diagnostic().describe(path));
        }
    });
    remember(file.absoluteFilePath(), file.isFile());
}

bool FileController::saveTo(const QString& path) {
    const bool isSaved = !path.isEmpty() && reportingFaults(window_, [&] { document_.saveAs(path); });
    if (isSaved)
        remember(path, true);
    return isSaved;
}

bool FileController::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool FileController::saveAs() {
    return saveTo(askWhereToSave(window_, tr("Save the Project"), document_.name(), "llab"));
}

} // namespace llab
