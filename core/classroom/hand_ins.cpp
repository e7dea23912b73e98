#include "core/classroom/hand_ins.h"

#include "core/formula/limits.h"
#include "core/project/field.h"
#include "core/tables/archive.h"

#include <QDirIterator>
#include <QTextStream>

namespace llab {
namespace {

void readAnswers(HandIn& handIn) {
    const toml::table root = parseToml(RowStore().folded(handIn.text, RowStore::Lines::Kept));
    const Field file(&root, {{}, 1});
    const Field id = file["class"]["id"];
    handIn.id = (id.isText() ? id.text() : id.formula().text).simplified().left(200);
    handIn.assignment = file["class"]["assignment"].text();
    for (int number = 1; const Field& question : file["questions"].items()) {
        const QString name = question["name"] ? question["name"].text().trimmed() : QString::number(number);
        const Field given = question["given"];
        const QString answer = (given.isText() ? given.text() : given.formula().text).trimmed();
        if (!answer.isEmpty() && !handIn.answers.contains(name) && handIn.answers.size() < limits::questions)
            handIn.answers.insert(name, answer.left(limits::answerLength + 1)); // so that it is seen to be too long
        ++number;
    }
}

class Collector {
public:
    /// `load` is called only for a file that may be a project or an archive.
    void add(const QString& source, const std::function<QByteArray()>& load, int depth) {
        try {
            if (!QStringList{"llab", "txt", "toml", "zip", ""}.contains(QFileInfo(source).suffix().toLower()))
                throw Fault({}, Core::tr("It is no project file."));
            const QByteArray bytes = load();
            if (Archive::startsLikeOne(bytes))
                return addArchive(source, bytes, depth);
            if ((kept_ += bytes.size()) > limits::unpackedBytes)
                throw Fault({}, Core::tr("The hand-ins together are larger than the limit of %1 MB.")
                                    .arg(limits::unpackedBytes / 1'000'000));
            HandIn handIn{source, QTextStream(bytes).readAll()};
            readAnswers(handIn);
            handIns.push_back(std::move(handIn));
        } catch (const Fault& fault) {
            const Diagnostic& problem = fault.diagnostic();
            handIns.push_back({.source = source,
                               .damage = problem.place.line > 0
                                             ? Core::tr("Line %1: %2").arg(problem.place.line).arg(problem.message)
                                             : problem.message});
        }
    }

    std::vector<HandIn> handIns;

private:
    /// A school's archive may hold a student's own.
    void addArchive(const QString& source, const QByteArray& bytes, int depth) {
        if (depth > 1 || std::ssize(handIns) > limits::archiveEntries ||
            unpacked_ > 2 * qsizetype{limits::unpackedBytes})
            throw Fault({}, Core::tr("It is packed in too many archives."));
        Archive archive(bytes, {});
        for (qsizetype index = 0; index < archive.names().size(); ++index) {
            const auto load = [&] {
                QByteArray own = archive.read(index, limits::fileBytes);
                unpacked_ += own.size();
                return own;
            };
            const QString& name = archive.names()[index];
            if (!name.section('/', -1).startsWith('.'))
                add(depth == 0 ? name : source + '/' + name, load, depth + 1);
        }
    }

    qsizetype kept_ = 0;
    qsizetype unpacked_ = 0;
};

/// Without what grading and the system put there.
QStringList filesBelow(const QString& folder) {
    QStringList files;
    for (QDirIterator walk(folder, QDir::Files, QDirIterator::Subdirectories);
         walk.hasNext() && files.size() <= limits::archiveEntries;)
        if (const QFileInfo file(walk.next());
            !QStringList{"csv", "json", "html", "ini", "db"}.contains(file.suffix().toLower()))
            files << file.filePath();
    if (files.size() > limits::archiveEntries)
        throw Fault({folder}, Core::tr("The folder has more files than the limit of %1.").arg(limits::archiveEntries));
    files.sort();
    return files;
}

} // namespace

std::vector<HandIn> loadHandIns(const QStringList& paths, const QString& skipped, const Progress& progress) {
    std::vector<std::pair<QString, QString>> files; // each path, and how it is called
    for (const QString& path : paths)
        for (const QString& file : QFileInfo(path).isDir() ? filesBelow(path) : QStringList{path})
            files.emplace_back(file, file == path ? path : QDir(path).relativeFilePath(file));
    Collector collector;
    for (std::size_t i = 0; i < files.size() && progress(static_cast<double>(i) / static_cast<double>(files.size()));
         ++i)
        if (const QFileInfo file(files[i].first); !file.exists() || file != QFileInfo(skipped))
            collector.add(
                files[i].second,
                [&] {
                    return loadBytes(file.filePath(), file.suffix().toLower() == "zip"
                                                          ? 5 * qsizetype{limits::unpackedBytes}
                                                          : limits::fileBytes);
                },
                0);
    return std::move(collector.handIns);
}

} // namespace llab
