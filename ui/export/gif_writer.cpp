#include "ui/export/gif_writer.h"

#include "core/formula/diagnostic.h"

#include <gif_lib.h>
#include <libimagequant.h>

#include <array>
#include <span>
#include <vector>

namespace llab {
namespace {

constexpr int unchanged = 255; // the transparent index

template <typename Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

const QRgb* lineOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

QRect changedPart(const QImage& before, const QImage& after) {
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const std::span now(lineOf(after, y), after.width());
        const std::span then(lineOf(before, y), after.width());
        const auto first = static_cast<int>(std::ranges::mismatch(now, then).in1 - now.begin());
        if (first < after.width()) {
            const auto end =
                static_cast<int>(now.rend() - std::mismatch(now.rbegin(), now.rend(), then.rbegin()).first);
            changed |= QRect(first, y, end - first, 1);
        }
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

struct Indexed {
    std::vector<GifPixelType> pixels;
    std::array<GifColorType, 256> colors{};
};

/// Without dithering, which would make flat areas crawl and the file several times larger.
Indexed quantised(const QImage& part) {
    const QImage rgba = part.convertToFormat(QImage::Format_RGBA8888);
    const Owned<liq_attr> options(liq_attr_create(), liq_attr_destroy);
    liq_set_max_colors(options.get(), unchanged);
    liq_set_speed(options.get(), 7);
    const Owned<liq_image> image(liq_image_create_rgba(options.get(), rgba.constBits(), rgba.width(), rgba.height(), 0),
                                 liq_image_destroy);
    liq_result* found = nullptr;
    if (!image || liq_image_quantize(image.get(), options.get(), &found) != LIQ_OK)
        throw Fault({}, Core::tr("The colours of a frame cannot be reduced to a palette."));
    const Owned<liq_result> result(found, liq_result_destroy);
    liq_set_dithering_level(found, 0);
    Indexed indexed{std::vector<GifPixelType>(static_cast<std::size_t>(rgba.width()) * rgba.height())};
    liq_write_remapped_image(found, image.get(), indexed.pixels.data(), indexed.pixels.size());
    const liq_palette* palette = liq_get_palette(found);
    for (unsigned i = 0; i < palette->count; ++i)
        indexed.colors.at(i) = {palette->entries[i].r, palette->entries[i].g, palette->entries[i].b};
    return indexed;
}

int writeBytes(GifFileType* file, const GifByteType* bytes, int count) {
    return static_cast<int>(
        static_cast<QIODevice*>(file->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size)
    : file_(EGifOpen(&device, writeBytes, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    if (!file_)
        throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> endlessLoop{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), endlessLoop.size(), endlessLoop.data()));
    check(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::check(int status) const {
    if (status != GIF_OK)
        throw Fault({}, Core::tr("The animation cannot be written: %1.")
                            .arg(static_cast<QIODevice*>(file_->UserData)->errorString()));
}

void GifWriter::add(const QImage& frame, int centiseconds) {
    const QRect part = before_.isNull() ? frame.rect() : changedPart(before_, frame);
    Indexed indexed = quantised(frame.copy(part));
    auto pixel = indexed.pixels.begin();
    for (int y = part.top(); y <= part.bottom() && !before_.isNull(); ++y)
        for (int x = part.left(); x <= part.right(); ++x, ++pixel)
            if (lineOf(frame, y)[x] == lineOf(before_, y)[x])
                *pixel = unchanged;

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds,
                                       before_.isNull() ? NO_TRANSPARENT_COLOR : unchanged};
    std::array<GifByteType, 4> extension{};
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE,
                           static_cast<int>(EGifGCBToExtension(&control, extension.data())), extension.data()));
    const ColorMapObject palette{static_cast<int>(indexed.colors.size()), 8, false, indexed.colors.data()};
    check(EGifPutImageDesc(file_.get(), part.left(), part.top(), part.width(), part.height(), false, &palette));
    check(EGifPutLine(file_.get(), indexed.pixels.data(), static_cast<int>(indexed.pixels.size())));
    before_ = frame;
}

void GifWriter::finish() {
    file_.reset();
}

} // namespace llab
