#include "core/classroom/class_record.h"
#include "core/classroom/hand_ins.h"
#include "core/measure/sources.h"
#include "tests/fuzz/fuzz.h"

#include <QFile>
#include <QTemporaryDir>

#include <zip.h>

namespace {

/// Names and contents take turns. A change to a packed archive would mostly fail its checksum, and reach no reader.
void pack(const QString& path, const QByteArrayList& pieces) {
    zip_t* archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (qsizetype i = 0; i + 1 < pieces.size(); i += 2) {
        zip_source_t* source = zip_source_buffer(archive, pieces[i + 1].constData(), pieces[i + 1].size(), 0);
        if (zip_file_add(archive, pieces[i].constData(), source, 0) < 0)
            zip_source_free(source);
    }
    if (zip_close(archive) != 0)
        zip_discard(archive);
}

} // namespace

// A file as a roster, a class's record, hand-ins and measurements. One that starts with a form feed is packed first.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace llab;
    static const QTemporaryDir folder;
    const QByteArray contents(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size));
    const QString project = folder.filePath("homework.llab");
    const QString path = recordPathOf(project);
    QFile::remove(path);
    if (contents.startsWith('\f'))
        pack(path, contents.mid(1).split('\f'));
    else if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("The file cannot be written.");
    testing::expectingOnlyFaults([&] { loadRecord(project); });
    testing::expectingOnlyFaults([&] { loadRoster(path); });
    testing::expectingOnlyFaults([&] { loadTables(path); });
    QFile::remove(project);
    QFile::rename(path, project);
    loadHandIns({project}, {}, [](double) { return true; }); // which throws nothing for a single file
    return 0;
}
