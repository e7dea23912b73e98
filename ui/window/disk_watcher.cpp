#include "ui/window/disk_watcher.h"

#include "core/project/file.h"
#include "ui/model/progress.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>

namespace llab {
namespace {

/// Null if it cannot be read, as for a moment while another program replaces it.
QString textOnDisk(const QString& path) {
    try {
        return path.isEmpty() ? QString() : loadText(path);
    } catch (const Fault&) {
        return {};
    }
}

} // namespace

DiskWatcher::DiskWatcher(Document& document, QWidget* window) : QObject(window), document_(document), window_(window) {
    later_.setSingleShot(true);
    later_.setInterval(150); // an editor may write in several steps
    connect(&later_, &QTimer::timeout, this, &DiskWatcher::reload);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &later_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty())
            later_.start();
    });
    for (const auto signal : {&Document::replaced, &Document::saved}) {
        connect(&document, signal, this, [this] {
            onDisk_ = textOnDisk(document_.path());
            watch();
        });
    }
}

/// A file that is replaced drops out of the watch, so its folder is watched too.
void DiskWatcher::watch() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (!document_.path().isEmpty())
        watcher_.addPaths({document_.path(), QFileInfo(document_.path()).absolutePath()});
}

void DiskWatcher::reload() {
    if (QApplication::activeModalWidget() != nullptr) { // a dialog is at work on the document as it is
        later_.start();
        return;
    }
    watch();
    QString text = textOnDisk(document_.path());
    if (text.isEmpty() || std::exchange(onDisk_, text) == text)
        return;
    text = document_.folded(text);
    if (document_.isModified() && text != document_.text()) {
        PlainBox box(QMessageBox::Question, tr("Changed on Disk"),
                     tr("Another program has changed “%1”, and you have unsaved edits here. If you load it, Undo "
                        "brings your edits back.")
                         .arg(document_.name()),
                     QMessageBox::NoButton, window_);
        const QPushButton* load = box.addButton(tr("&Load It"), QMessageBox::AcceptRole);
        box.setDefaultButton(box.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
        box.exec();
        if (box.clickedButton() != load) {
            document_.history().resetClean();
            return;
        }
    }
    document_.edit(tr("Load from disk"), [&](const QString&) { return text; });
    document_.history().setClean();
}

} // namespace llab
