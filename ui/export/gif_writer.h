#pragma once

#include <QIODevice>
#include <QImage>

#include <memory>

struct GifFileType;

namespace llab {

/// Writes a looping GIF. Each frame holds only the pixels that changed, in a palette of its own. Failures throw a
/// `Fault`.
class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size);

    void add(const QImage& frame, int centiseconds);
    void finish();

private:
    void check(int status) const;

    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
    QImage before_;
};

} // namespace llab
