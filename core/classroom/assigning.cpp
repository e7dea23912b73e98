#include "core/classroom/assigning.h"

#include "core/classroom/all_cores.h"
#include "core/classroom/hand_ins.h"
#include "core/classroom/questions.h"
#include "core/editing/settings.h"
#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/project/file.h"
#include "core/project/reader.h"
#include "core/project/schema.h"
#include "core/tables/archive.h"

#include <QDir>
#include <QRandomGenerator>
#include <QUuid>

#include <QCryptographicHash>
#include <mutex>
#include <numbers>

namespace llab {
namespace {

QString textsLiteral(QStringList texts) {
    std::ranges::transform(texts, texts.begin(), stringLiteral);
    return listLiteral(texts);
}

QString withoutAnswers(QString text, const Project& project) {
    for (int i = 0; i < std::ssize(project.questions); ++i) {
        for (const char* key : {"answer", "asks", "given", "tolerance", "margin"})
            text = without(text, {"questions", i, key});
        if (!project.questions[i].asks.isEmpty())
            text = withValue(text, {"questions", i, "expects"}, stringLiteral("formula"));
    }
    return without(text, {"fit"});
}

QString withoutResults(QString text, const Project& project) {
    for (auto i = static_cast<int>(project.analyses.size()) - 1; i >= 0; --i)
        if (project.analyses[i].value)
            text = without(text, {"analyses", i});
    return without(text, {"results"});
}

} // namespace

Homework::Homework(const QString& text)
    : text_(rows_.folded(text, RowStore::Lines::Kept)), experiment_(buildExperiment(readProject(text_, rows_))) {
    if (project().homework.isStudents())
        throw Fault(
            project().homework.place,
            Core::tr("This is a student's file, which has no answers. Use the project from which it was assigned."));
    if (project().questions.empty())
        throw Fault({}, Core::tr("Homework needs a question. Add one with Edit ▸ Add ▸ Question."));
    const QStringList settings = namesOf(settingsOf(project()));
    for (const QString& name : project().homework.locked)
        if (!settings.contains(name))
            throw Fault(project().homework.place,
                        Core::tr("Only what has a slider can be locked, and “%1” has none.").arg(name.left(60)));
    for (const Parameter& parameter : project().asTyped().parameters) {
        if (parameter.draw.empty())
            continue;
        const Place& place = parameter.draw[0].place;
        if (parameter.draw.size() != 3 || indexOf(project().parameters, parameter.name) < 0)
            throw Fault(place, Core::tr("A draw is [from, to, step], and is for a parameter that is one number."));
        const auto part = [&](int index) { return experiment_->constant(parameter.draw[index]); };
        const double steps = std::floor((part(1) - part(0)) / part(2) + 1e-9);
        if (!(part(2) > 0 && steps >= 0 && steps <= limits::drawSteps))
            throw Fault(place, Core::tr("A draw goes up from its first value to its second, in no more than %1 steps.")
                                   .arg(limits::drawSteps));
        const bool isInDegrees = parameter.draw[2].text.contains(QRegularExpression("deg|°"));
        const double unit = isInDegrees ? std::numbers::pi / 180 : 1;
        draws_.push_back({parameter, part(0) / unit, part(2) / unit, static_cast<int>(steps) + 1, isInDegrees});
    }
}

DrawnValues Homework::sharedValues() const {
    DrawnValues values;
    for (const Setting& setting : project().ramps ? settingsOf(project()) : ownSettingsOf(project()))
        if (indexOf(draws_, setting.name) < 0)
            values.insert(setting.name, setting.formula);
    return values;
}

std::shared_ptr<const Experiment> Homework::with(const DrawnValues& values) const {
    std::vector<Assignment> sets = setsOf(values);
    std::erase_if(sets, [this](const Assignment& set) { return indexOf(project().parameters, set.name) < 0; });
    return buildExperiment(project().asTyped(), sets, experiment_.get());
}

QString Homework::flawOf(const DrawnValues& values, const Progress& progress) const {
    try {
        const std::shared_ptr<const Experiment> own = with(values);
        const std::optional<Conclusion> conclusion = runToEnd(own, progress);
        for (Question question : conclusion ? own->project->questions : std::vector<Question>()) {
            question.given.clear();
            if (const Mark mark = firstMarkOf(*own, question, conclusion);
                question.answer && question.asks.isEmpty() && !std::isfinite(mark.truth))
                return Core::tr("The question “%1” has no answer. %2").arg(question.name, mark.remark);
        }
        return {};
    } catch (const Fault& fault) {
        return fault.diagnostic().message;
    }
}

DrawnValues Homework::drawn(const DrawnValues& kept, const std::function<bool(const DrawnValues&)>& isFresh,
                            const Progress& progress) const {
    const auto roll = [&] {
        DrawnValues values = kept;
        for (const Draw& draw : draws_) {
            const double value = draw.from + draw.step * QRandomGenerator::global()->bounded(draw.count);
            if (!kept.contains(draw.name))
                values.insert(draw.name, brief(std::abs(value) < 1e-9 * draw.step ? 0 : value, 12) +
                                             (draw.isInDegrees ? " deg" : ""));
        }
        return values;
    };
    constexpr int attempts = 200;
    QString flaw;
    for (int attempt = 0; attempt < (draws_.empty() ? 1 : attempts); ++attempt) {
        DrawnValues values = roll();
        for (int again = 0; again < 100 && !isFresh(values); ++again) // a small range must serve several
            values = roll();
        if (flaw = flawOf(values, progress); flaw.isEmpty())
            return values;
    }
    throw Fault(draws_.empty() ? Place() : draws_[0].place,
                Core::tr("No values were found that give every question an answer. %1").arg(flaw));
}

std::vector<Diagnostic> Homework::changesSince(const ClassRecord& record) const {
    std::vector<Diagnostic> warnings;
    const DrawnValues now = sharedValues();
    for (const auto& [name, then] : record.shared.asKeyValueRange())
        if (now.value(name, then) != then)
            warnings.push_back(
                {Severity::Warning,
                 {},
                 {},
                 Core::tr("The students were given %1 = %2, but the project now has %3, and that is used.")
                     .arg(name, then, now[name])});
    return warnings;
}

QString Homework::textForAll() const {
    const Project& typed = project().asTyped();
    const ClassSettings& homework = typed.homework;
    RowStore rows = rows_;
    QString text = withoutAnswers(withoutComments(rows.folded(rows_.unfolded(text_))), typed);
    if (std::ranges::count(homework.hidden, ClassSettings::Secret::Results) > 0)
        text = withoutResults(text, typed);
    for (const Draw& draw : draws_)
        text = without(text, {"parameters", draw.key, "draw"});
    for (int i = 0; i < std::ssize(typed.presets); ++i)
        for (const Assignment& change : typed.presets[i].set)
            if (homework.locked.contains(change.name))
                text = without(text, {"presets", i, "set", change.key});
    QStringList hidden;
    for (const ClassSettings::Secret secret : homework.hidden)
        hidden << secretNames()[static_cast<int>(secret)];
    text = withValue(without(text, {"class"}), {"class", "locked"}, textsLiteral(homework.locked));
    return withValue(text, {"class", "hidden"}, textsLiteral(hidden));
}

QString Homework::textFor(const QString& textForAll, const ClassRecord::Member& member,
                          const QString& assignment) const {
    QString text = textForAll;
    Literals values;
    for (const Setting& setting : ownSettingsOf(project()))
        if (member.values.contains(setting.name))
            text = setting.write(text,
                                 values.emplace_back(setting.name, formulaLiteral(member.values[setting.name])).second);
    text = withEntries(text, {"class"}, {"id", "name", "assignment", "values"},
                       {{"id", stringLiteral(member.id)},
                        {"name", stringLiteral(member.name)},
                        {"assignment", stringLiteral(assignment)},
                        {"values", tableLiteral(values)}});
    text = withEntries(text, {"report"}, {"names", "ids"},
                       {{"names", stringLiteral(member.name)}, {"ids", stringLiteral(member.id)}});
    return rows_.unfolded(text);
}

namespace {

/// False if it is cancelled.
bool drawFor(const Homework& homework, ClassRecord& record, const std::vector<int>& members, const Progress& progress,
             std::vector<Diagnostic>& warnings) {
    const QStringList names = homework.drawnNames();
    std::mutex guard;
    QSet<QStringList> taken;
    for (const ClassRecord::Member& member : record.members)
        taken.insert(member.values.values());
    const auto isFresh = [&](const DrawnValues& values) {
        const std::scoped_lock lock(guard);
        const qsizetype before = taken.size();
        taken.insert(values.values());
        return taken.size() > before;
    };
    return onAllCores(static_cast<int>(members.size()), progress, [&](int index, const Progress& goesOn) {
        ClassRecord::Member& member = record.members[members[index]];
        if (member.values.isEmpty() ||
            !std::ranges::all_of(names, [&](const QString& name) { return member.values.contains(name); })) {
            member.values = homework.drawn(member.values, isFresh, goesOn);
        } else if (const QString flaw = homework.flawOf(member.values, goesOn); !flaw.isEmpty()) {
            const std::scoped_lock lock(guard);
            warnings.push_back(
                {Severity::Warning, {}, {}, Core::tr("%1 keeps the values on record. %2").arg(member.id, flaw)});
        }
    });
}

QString fingerprintOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// One that is not as it was handed out is someone's work. An older record has no fingerprint, and goes by the answers.
bool mayReplace(const QString& path, const ClassRecord::Member& member) {
    if (!QFileInfo::exists(path))
        return true;
    const std::vector<HandIn> there = loadHandIns({path}, {}, [](double) { return true; });
    return there.size() == 1 && there[0].id == member.id && there[0].answers.isEmpty() &&
           (member.fingerprint.isEmpty() || member.fingerprint == fingerprintOf(loadBytes(path, limits::fileBytes)));
}

} // namespace

std::optional<Assigned> assign(const QString& projectPath, const std::vector<Student>& roster, const QString& folder,
                               const Progress& progress) {
    const Homework homework(loadText(projectPath));
    ClassRecord record = loadRecord(projectPath);
    if (record.assignment.isEmpty())
        record.assignment = QUuid::createUuid().toString(QUuid::Id128).left(12);
    std::vector<int> members;
    std::ranges::transform(roster, std::back_inserter(members),
                           [&](const Student& student) { return record.enrol(student); });
    Assigned assigned{.warnings = homework.experiment()->warnings};
    std::ranges::copy(homework.changesSince(record), std::back_inserter(assigned.warnings));
    // Those who are not on this roster still have the old values, and grading must go on saying so.
    const DrawnValues before = std::exchange(record.shared, homework.sharedValues());
    if (members.size() < record.members.size())
        record.shared.insert(before);
    assigned.table.columns = {{"id"}, {"name"}, {"file"}};
    if (!drawFor(
            homework, record, members, [&](double share) { return progress(0.9 * share); }, assigned.warnings))
        return std::nullopt;
    const QString textForAll = homework.textForAll();
    buildExperiment(readProject(homework.textFor(textForAll, record.members.at(members.at(0)), record.assignment)));
    if (!QDir().mkpath(folder))
        throw Fault({folder}, Core::tr("The folder cannot be made."));
    saveRecord(projectPath, record); // first of all, so that no file is ever out without its values on record
    for (const QString& name : homework.drawnNames())
        assigned.table.columns.push_back({name});
    for (const int index : members) {
        ClassRecord::Member& member = record.members[index];
        const QString path = QDir(folder).filePath(member.fileStem + ".llab");
        if (mayReplace(path, member)) {
            const QByteArray bytes = homework.textFor(textForAll, member, record.assignment).toUtf8();
            writeFile(path, bytes);
            member.fingerprint = fingerprintOf(bytes);
        } else {
            assigned.warnings.push_back(
                {Severity::Warning,
                 {},
                 {},
                 Core::tr("“%1” holds answers or other work, and was left as it is.").arg(path)});
        }
        QVariantList& row =
            assigned.table.rows.emplace_back(QVariantList{member.id, member.name, member.fileStem + ".llab"});
        for (const QString& name : homework.drawnNames())
            row << homework.experiment()->constant(setsOf({{name, member.values[name]}})[0].value);
    }
    saveRecord(projectPath, record);
    return assigned;
}

} // namespace llab
