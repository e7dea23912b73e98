#include "ui/export/video_writer.h"

#include "ui/export/request.h"

#include <QStandardPaths>

namespace llab {

QString VideoWriter::requireProgram() {
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Fault(
            {},
            Export::tr("MP4 and WebM need the program ffmpeg, which is not installed here. A GIF needs nothing more."));
    return program;
}

VideoWriter::VideoWriter(const QString& ending, QSize size, double framesASecond)
    : path_(folder_.filePath("video." + ending)) {
    QStringList arguments{"-loglevel",
                          "error",
                          "-f",
                          "rawvideo",
                          "-pixel_format",
                          "rgba",
                          "-video_size",
                          QString("%1x%2").arg(size.width()).arg(size.height()),
                          "-framerate",
                          QString::number(framesASecond),
                          "-i",
                          "-"};
    // Players want colour at half the resolution, and that needs even sides.
    arguments << "-vf"
              << "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white"
              << "-pix_fmt"
              << "yuv420p";
    if (ending == "webm")
        arguments << "-deadline"
                  << "realtime"
                  << "-cpu-used"
                  << "6"
                  << "-crf"
                  << "24"
                  << "-b:v"
                  << "0";
    encoder_.start(requireProgram(), arguments << path_);
    if (!folder_.isValid() || !encoder_.waitForStarted())
        fail();
}

VideoWriter::~VideoWriter() {
    encoder_.kill();
    encoder_.waitForFinished();
}

void VideoWriter::fail() {
    const QString said = QString::fromLocal8Bit(encoder_.readAllStandardError()).trimmed().section('\n', -1);
    throw Fault({},
                Export::tr("ffmpeg could not write the video: %1").arg(said.isEmpty() ? encoder_.errorString() : said));
}

bool VideoWriter::add(const QImage& frame, const std::function<bool()>& goesOn) {
    const QImage bytes = frame.convertToFormat(QImage::Format_RGBA8888);
    encoder_.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
    while (encoder_.state() == QProcess::Running && encoder_.bytesToWrite() > 0)
        if (!encoder_.waitForBytesWritten(50) && !goesOn())
            return false;
    if (encoder_.state() != QProcess::Running)
        fail();
    return goesOn();
}

bool VideoWriter::finish(QIODevice& device, const std::function<bool()>& goesOn) {
    encoder_.closeWriteChannel();
    while (encoder_.state() == QProcess::Running)
        if (!encoder_.waitForFinished(50) && !goesOn())
            return false;
    QFile video(path_);
    if (encoder_.exitStatus() != QProcess::NormalExit || encoder_.exitCode() != 0 || !video.open(QIODevice::ReadOnly))
        fail();
    device.write(video.readAll());
    return true;
}

} // namespace llab
