#include "core/project/output.h"

#include "core/formula/diagnostic.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace llab {

Output::Output(const QString& path) : path_(path) {
    // With a buffer, Qt 6.4 commits a file whose last flush has failed (QTBUG-75077).
    constexpr auto mode = WriteOnly | Unbuffered;
    if (path.isNull()) {
        auto standard = std::make_unique<QFile>();
        hasFailed_ = !standard->open(fileno(stdout), mode);
        file_ = std::move(standard);
    } else {
        const QFileInfo old(path);
        if (old.exists() && (!old.isFile() || old.absoluteFilePath().startsWith("/dev/std")))
            file_ = std::make_unique<QFile>(path);
        else
            file_ = std::make_unique<QSaveFile>(path);
        hasFailed_ = !file_->open(mode);
    }
    QIODevice::open(mode);
    if (hasFailed_)
        fail();
    check();
}

QString causeOf(const QIODevice& device) {
    return device.errorString().remove(QRegularExpression(R"(\.\s*$)"));
}

void Output::fail() {
    hasFailed_ = true;
    setErrorString(causeOf(*file_));
    // On Windows a file that Excel has open cannot be replaced.
    if (file_->error() == QFileDevice::RenameError)
        setErrorString(Core::tr("%1 (if another program has it open, close it there)").arg(errorString()));
}

qint64 Output::writeData(const char* data, qint64 size) {
    // A short write gives no reason, but the next one does.
    for (qint64 done = 0; done < size && !hasFailed_;) {
        const qint64 taken = file_->write(data + done, size - done);
        done += taken;
        if (taken <= 0)
            fail();
    }
    return hasFailed_ ? -1 : size;
}

void Output::check() const {
    if (hasFailed_)
        throw Fault({}, path_.isNull() ? Core::tr("Standard output cannot be written: %1.").arg(errorString())
                                       : Core::tr("“%1” cannot be written: %2.").arg(path_, errorString()));
}

void Output::commit() {
    if (auto* replacement = qobject_cast<QSaveFile*>(file_.get());
        replacement != nullptr && !hasFailed_ && !replacement->commit())
        fail();
    check();
}

} // namespace llab
