#include "core/tables/archive.h"

#include "core/formula/limits.h"
#include "core/project/output.h"

#include <QFile>

#include <zip.h>

#include <vector>

namespace llab {

Archive::Archive(QByteArray bytes, Place place)
    : bytes_(std::move(bytes)), place_(std::move(place)), zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        throw Fault(place_, Core::tr("The archive is damaged or incomplete. Save or download it again."));
    }
    const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
    if (count > limits::archiveEntries)
        throw Fault(place_, Core::tr("The archive has more files than the limit of %1.").arg(limits::archiveEntries));
    for (zip_int64_t entry = 0; entry < count; ++entry) {
        const QString name = QString::fromUtf8(zip_get_name(zip_.get(), entry, 0)).replace('\\', '/');
        if (!name.endsWith('/') && !name.section('/', -1).startsWith("._")) {
            names_ << name;
            entries_.push_back(entry);
        }
    }
}

QByteArray Archive::read(qsizetype index, qsizetype most) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), entries_.at(index), 0),
                                                                 zip_fclose);
    QByteArray contents;
    std::vector<char> piece(65'536);
    zip_int64_t count = -1;
    // The sizes that an archive states may be lies.
    while (file && (count = zip_fread(file.get(), piece.data(), piece.size())) > 0) {
        contents.append(piece.data(), count);
        if ((unpacked_ += count) > limits::unpackedBytes)
            throw Fault(place_, Core::tr("The archive unpacks to more than the limit of %1 MB.")
                                    .arg(limits::unpackedBytes / 1'000'000));
        if (contents.size() > most)
            throw Fault(place_, Core::tr("The file is larger than the limit of %1 MB.").arg(most / 1'000'000));
    }
    if (count < 0)
        throw Fault(place_,
                    Core::tr("“%1” in the archive is damaged, or has a password.").arg(names_[index].right(80)));
    return contents;
}

QByteArray Archive::read(const QString& name) {
    const qsizetype index = names_.indexOf(name);
    return index < 0 ? QByteArray() : read(index, limits::unpackedBytes);
}

QByteArray loadBytes(const QString& path, qsizetype most) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Fault({path}, Core::tr("The file cannot be opened: %1.").arg(causeOf(file)));
    QByteArray bytes = file.size() > most ? QByteArray() : file.read(file.isSequential() ? most + 1 : file.size());
    if (std::max<qsizetype>(file.size(), bytes.size()) > most)
        throw Fault({path}, Core::tr("The file is larger than the limit of %1 MB.").arg(most / 1'000'000));
    bytes.squeeze();
    return bytes;
}

} // namespace llab
