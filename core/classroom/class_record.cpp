#include "core/classroom/class_record.h"

#include "core/formula/limits.h"
#include "core/formula/parser.h"
#include "core/project/file.h"
#include "core/tables/archive.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace llab {
namespace {

QString safeStemOf(const QString& id) {
    static const QRegularExpression unsafe(R"([^\pL\pN_@.+-]|^[.-]|\.$)");
    static const QRegularExpression windowsDevice(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QString stem = QString(id).replace(unsafe, "_");
    return stem.contains(windowsDevice) ? '_' + stem : stem;
}

QJsonObject jsonOf(const DrawnValues& values) {
    QJsonObject object;
    for (const auto& [name, formula] : values.asKeyValueRange())
        object.insert(name, formula);
    return object;
}

DrawnValues drawnIn(const QJsonObject& object) {
    DrawnValues values;
    for (const QString& name : object.keys())
        values.insert(name, object[name].toVariant().toString());
    return values;
}

} // namespace

std::vector<Assignment> setsOf(const DrawnValues& values) {
    std::vector<Assignment> sets;
    for (const auto& [name, formula] : values.asKeyValueRange())
        sets.push_back({Named{name, name, {name}}, parseFormula(formula, {name})});
    return sets;
}

int ClassRecord::indexOfId(const QString& id) const {
    const auto found = std::ranges::find(members, id, &Member::id);
    return found == members.end() ? -1 : static_cast<int>(found - members.begin());
}

int ClassRecord::enrol(const Student& student) {
    if (const int index = indexOfId(student.id); index >= 0) {
        members[index].name = student.name;
        return index;
    }
    QString stem = safeStemOf(student.id.left(60));
    const auto isTaken = [&](const Member& other) { return other.fileStem.compare(stem, Qt::CaseInsensitive) == 0; };
    for (auto number = members.size() + 1; std::ranges::any_of(members, isTaken); ++number)
        stem = safeStemOf(student.id.left(60)) + '-' + QString::number(number);
    members.push_back({student, stem});
    return static_cast<int>(members.size()) - 1;
}

QString recordPathOf(const QString& projectPath) {
    const QFileInfo project(projectPath);
    return project.dir().filePath(project.completeBaseName() + ".class.json");
}

ClassRecord loadRecord(const QString& projectPath) {
    const QString path = recordPathOf(projectPath);
    if (!QFileInfo::exists(path))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(loadBytes(path, limits::fileBytes));
    ClassRecord record{json["assignment"].toString(), drawnIn(json["shared"].toObject())};
    if (record.assignment.isEmpty() || !json["students"].isArray())
        throw Fault({path}, Core::tr("The record of the students' values is damaged. Restore it from a copy."));
    for (const QJsonArray students = json["students"].toArray(); const QJsonValue student : students) {
        ClassRecord::Member& member =
            record.members.emplace_back(ClassRecord::Member{{student["id"].toString(), student["name"].toString()}});
        member.fileStem = safeStemOf(student["file"].toString());
        member.values = drawnIn(student["values"].toObject());
        member.fingerprint = student["fingerprint"].toString();
        const QJsonObject marks = student["marks"].toObject();
        for (const QString& question : marks.keys()) {
            const QJsonValue mark = marks[question];
            member.rulings.insert(question,
                                  {mark["given"].toString(),
                                   mark["points"].isDouble() ? std::optional(mark["points"].toDouble()) : std::nullopt,
                                   mark["comment"].toString()});
        }
    }
    return record;
}

void saveRecord(const QString& projectPath, const ClassRecord& record) {
    QJsonArray students;
    for (const ClassRecord::Member& member : record.members) {
        QJsonObject marks;
        for (const auto& [question, ruling] : member.rulings.asKeyValueRange())
            marks.insert(question, QJsonObject{{"given", ruling.given},
                                               {"points", ruling.points ? QJsonValue(*ruling.points) : QJsonValue()},
                                               {"comment", ruling.comment}});
        students << QJsonObject{{"id", member.id},
                                {"name", member.name},
                                {"file", member.fileStem},
                                {"fingerprint", member.fingerprint},
                                {"values", jsonOf(member.values)},
                                {"marks", marks}};
    }
    writeFile(
        recordPathOf(projectPath),
        QJsonDocument({{"assignment", record.assignment}, {"shared", jsonOf(record.shared)}, {"students", students}})
            .toJson());
}

} // namespace llab
