#pragma once

#include "ui/model/progress.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace llab {

/// Writes MP4 or WebM through the program ffmpeg. Failures throw a `Fault`.
class VideoWriter {
public:
    /// Throws unless ffmpeg is installed.
    static QString requireProgram();

    VideoWriter(const QString& ending, QSize size, double framesASecond);
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter();

    /// Each is false if `goesOn` has said no while it waited.
    bool add(const QImage& frame, const std::function<bool()>& goesOn);
    bool finish(QIODevice& device, const std::function<bool()>& goesOn);

private:
    [[noreturn]] void fail();

    QTemporaryDir folder_; ///< an MP4 cannot be written to a pipe
    QString path_;
    QProcess encoder_;
};

} // namespace llab
