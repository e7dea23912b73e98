#include "ui/window/recovery.h"

#include "core/project/file.h"
#include "ui/model/progress.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace llab {
namespace {

constexpr const char* rowsEnding = ".rows";
constexpr int foreignLockSeconds = 3600;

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
    connect(&document, &Document::replaced, this, [this] { keptRows_ = 0; });
}

void Recovery::discard() {
    later_.stop();
    QFile::remove(path_);
    QFile::remove(path_ + rowsEnding);
    keptRows_ = 0;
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
        if (const RowStore& rows = document_.rows(); rows.size() != keptRows_) { // once, and not at each edit
            writeFile(path_ + rowsEnding, rows.everything().toUtf8());
            keptRows_ = rows.size();
        }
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
        // Whether a program on another computer is alive cannot be known, so its lock lasts while its work is fresh.
        if (QString host; lock.getLockInfo(nullptr, &host, nullptr) && host != QSysInfo::machineHostName() &&
                          left.lastModified().secsTo(QDateTime::currentDateTime()) > foreignLockSeconds)
            lock.removeStaleLockFile();
        QFile file(left.filePath());
        if (!lock.tryLock() || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject work = QJsonDocument::fromJson(file.readAll()).object();
        if (work.isEmpty())
            continue;
        PlainBox box(QMessageBox::Question, tr("Unsaved Work"),
                     tr("Lagrange Lab did not close properly, and “%1” had unsaved changes from %2.")
                         .arg(work["name"].toString(), left.lastModified().toString("yyyy-MM-dd HH:mm")),
                     QMessageBox::Discard, window_);
        QPushButton* restore = box.addButton(tr("&Restore"), QMessageBox::AcceptRole);
        box.setEscapeButton(box.addButton(tr("Ask &Later"), QMessageBox::RejectRole));
        box.setDefaultButton(restore);
        box.exec();
        if (box.clickedButton() == restore) {
            RowStore rows;
            if (QFile stored(left.filePath() + rowsEnding); stored.open(QIODevice::ReadOnly))
                rows.folded(QString::fromUtf8(stored.readAll()));
            document_.replace(rows.unfolded(work["text"].toString().mid(1)), work["path"].toString(),
                              work["name"].toString());
            document_.history().resetClean();
            keep();
        }
        // On a full disk the old copy is still the only one.
        if (box.clickedButton() == restore ? QFile::exists(path_)
                                           : box.buttonRole(box.clickedButton()) != QMessageBox::RejectRole) {
            file.remove();
            QFile::remove(left.filePath() + rowsEnding);
        }
        if (box.clickedButton() == restore)
            return true;
    }
    return false;
}

} // namespace llab
