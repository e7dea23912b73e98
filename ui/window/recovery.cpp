#include "ui/window/recovery.h"

#include "core/project/file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace llab {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

} // namespace

Recovery::Recovery(Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window),
      path_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")), lock_(path_ + ".lock") {
    later_.setSingleShot(true);
    later_.setInterval(400);
    connect(&later_, &QTimer::timeout, this, &Recovery::keep);
    const auto keepSoon = [this] {
        if (!later_.isActive())
            later_.start();
    };
    connect(&document, &Document::textChanged, this, keepSoon);
    connect(&document, &Document::saved, this, &Recovery::discard);
}

void Recovery::discard() {
    later_.stop();
    QFile::remove(path_);
}

void Recovery::keep() {
    if (!document_.isModified()) {
        discard();
        return;
    }
    try {
        recoveryFolder().mkpath(".");
        if (!lock_.isLocked())
            lock_.tryLock();
        // Something stands before the text, or a byte order mark would be dropped.
        writeFile(path_, QJsonDocument(
                             {{"name", document_.name()}, {"path", document_.path()}, {"text", '=' + document_.text()}})
                             .toJson());
    } catch (const Fault& fault) {
        emit document_.editRefused({Severity::Warning,
                                    {},
                                    {},
                                    tr("Unsaved work would not survive a crash. %1").arg(fault.diagnostic().message)});
    }
}

bool Recovery::offerLeftovers() {
    for (const QFileInfo& left : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(left.filePath() + ".lock");
        lock.setStaleLockTime(0); // only a dead program's lock is stale, however old
        QFile file(left.filePath());
        if (!lock.tryLock() || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject work = QJsonDocument::fromJson(file.readAll()).object();
        if (work.isEmpty())
            continue;
        QMessageBox box(
            QMessageBox::Question, tr("Unsaved Work"),
            tr("Lagrange Lab did not close properly, and “%1” had unsaved changes from %2.")
                .arg(work["name"].toString(), QLocale().toString(left.lastModified(), QLocale::ShortFormat)),
            QMessageBox::Discard, window_);
        box.setTextFormat(Qt::PlainText);
        QPushButton* restore = box.addButton(tr("&Restore"), QMessageBox::AcceptRole);
        box.setEscapeButton(box.addButton(tr("Ask &Later"), QMessageBox::RejectRole));
        box.setDefaultButton(restore);
        box.exec();
        if (box.clickedButton() == restore) {
            document_.replace(work["text"].toString().mid(1), work["path"].toString(), work["name"].toString());
            document_.history().resetClean();
            keep();
        }
        if (box.buttonRole(box.clickedButton()) != QMessageBox::RejectRole)
            file.remove();
        if (box.clickedButton() == restore)
            return true;
    }
    return false;
}

} // namespace llab
