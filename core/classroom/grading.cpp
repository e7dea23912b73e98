#include "core/classroom/grading.h"

#include "core/answers/marking.h"
#include "core/classroom/all_cores.h"
#include "core/classroom/assigning.h"
#include "core/experiment/classwork.h"
#include "core/formula/names.h"
#include "core/project/file.h"

#include <QFileInfo>

#include <mutex>
#include <numeric>

namespace llab {
namespace {

/// Every student has other numbers, so a wrong number goes by its ratio to the right one.
QString slipOf(const Question& question, const Mark& mark) {
    const double ratio = mark.given / mark.truth;
    if (!question.choices.isEmpty() || !std::isfinite(ratio) || mark.isOfOtherValues)
        return question.given.simplified().left(80);
    return Core::tr("%1 times the right value").arg(brief(brief(ratio, std::abs(ratio - 1) < 0.1 ? 3 : 2).toDouble()));
}

class Marker {
public:
    Marker(const Homework& homework, Gradebook& book)
        : homework_(homework), book_(book), formulas_(book.questions.size()) {
        for (std::size_t q = 0; q < formulas_.size(); ++q) {
            const Question& question = book.questions[q];
            book.worths.push_back(homework.experiment()->constant(question.points));
            try {
                if (!question.asks.isEmpty())
                    formulas_[q] = answers::rightAnswerTo(*homework.experiment(), question.asks);
                else if (question.answer)
                    needsRun_ = needsRun_ || !answerOf(homework.project(), question).second;
            } catch (const Fault& fault) {
                book.warnings.push_back({Severity::Warning, question.place, {}, fault.diagnostic().message});
            }
        }
    }

    void mark(Gradebook::Row& row, const Progress& progress) {
        try {
            const auto experiment = homework_.with(book_.record.members[row.member].values);
            const std::optional<Conclusion> conclusion = needsRun_ ? runToEnd(experiment, progress) : std::nullopt;
            for (std::size_t q = 0; q < formulas_.size(); ++q) {
                Question question = experiment->project->questions[q];
                question.given = book_.handIns[row.handIn].answers.value(question.name);
                const Mark mark = question.asks.isEmpty() ? markOf(*experiment, question, conclusion, progress)
                                                          : markOfAsked(question);
                row.answers.push_back(answerFrom(question, mark, q));
            }
        } catch (const std::exception& error) {
            row.cause +=
                ' ' +
                Core::tr("The project does not run with this student's values. %1").arg(diagnosticOf(error).message);
            row.answers.clear();
            for (const Question& question : book_.questions)
                row.answers.push_back({book_.handIns[row.handIn].answers.value(question.name)});
        }
    }

private:
    /// Such a formula is the same for all students, and many type it alike.
    Mark markOfAsked(const Question& question) {
        const std::pair key{question.name, question.given};
        if (const std::scoped_lock lock(guard_); asked_.contains(key))
            return asked_[key];
        const Mark mark = markOf(*homework_.experiment(), question, std::nullopt);
        const std::scoped_lock lock(guard_);
        return asked_[key] = mark;
    }

    Gradebook::Answer answerFrom(const Question& question, const Mark& mark, std::size_t q) const {
        Gradebook::Answer answer{question.given, mark, formulas_[q]};
        if (std::isfinite(mark.truth))
            answer.right = question.choices.isEmpty()
                               ? (brief(mark.truth, 5) + ' ' + displayedUnit(question.unit)).trimmed()
                               : QString(QChar('A' - 1 + qRound(std::clamp(mark.truth, 1.0, 26.0))));
        if (question.given.isEmpty() || (!answer.right.isEmpty() && !mark.isBeyondUs))
            answer.points = mark.kind == Mark::Kind::Right ? book_.worths[q] : 0;
        if (answer.points == 0 && mark.kind != Mark::Kind::Right && !question.given.isEmpty())
            answer.slip = slipOf(question, mark);
        return answer;
    }

    const Homework& homework_;
    Gradebook& book_;
    std::vector<QString> formulas_; ///< the right ones, where a question asks for one
    bool needsRun_ = false;
    std::mutex guard_;
    std::map<std::pair<QString, QString>, Mark> asked_;
};

/// Why a hand-in is nobody's, or nothing.
QString strangenessOf(const HandIn& handIn, const ClassRecord& record) {
    if (!handIn.damage.isEmpty())
        return Core::tr("Damaged: %1. %2").arg(handIn.source, handIn.damage);
    if (handIn.id.isEmpty())
        return Core::tr("Foreign: %1 has no student's id.").arg(handIn.source);
    if (handIn.assignment != record.assignment)
        return Core::tr("Foreign: %1 is from another assignment.").arg(handIn.source);
    return record.indexOfId(handIn.id) < 0 ? Core::tr("Foreign: %1 has an id that is not on record.").arg(handIn.source)
                                           : QString();
}

void addRows(Gradebook& book) {
    for (int member = 0; member < std::ssize(book.record.members); ++member)
        book.rows.push_back(
            {book.record.members[member], member, -1, true, Core::tr("Missing: nothing was handed in.")});
    std::vector<int> order(book.handIns.size()); // the fullest of a student's counts
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return book.handIns[index].answers.size(); });
    for (const int index : order) {
        const HandIn& handIn = book.handIns[index];
        if (const QString cause = strangenessOf(handIn, book.record); !cause.isEmpty()) {
            book.rows.push_back({{handIn.id}, -1, index, false, cause});
            continue;
        }
        Gradebook::Row& own = book.rows[book.record.indexOfId(handIn.id)];
        if (own.handIn >= 0) {
            own.cause = Core::tr("Doubled: %1 is the one that counts.").arg(book.handIns[own.handIn].source);
            book.rows.push_back(
                {own.student, own.member, index, false, Core::tr("Doubled: %1 does not count.").arg(handIn.source)});
            continue;
        }
        QStringList strays = handIn.answers.keys();
        strays.removeIf([&](const QString& name) { return indexOf(book.questions, name) >= 0; });
        own.handIn = index;
        own.cause =
            strays.isEmpty()
                ? QString()
                : Core::tr("It answers questions that the project does not have: %1.").arg(strays.join(", ").left(200));
    }
}

void requireOwnValues(const Homework& homework, const ClassRecord& record) {
    for (const ClassRecord::Member& member : record.members)
        for (const QString& name : member.values.keys())
            if (indexOf(homework.project().parameters, name) < 0)
                throw Fault({},
                            Core::tr("The students have their own values of “%1”, and the project no longer has it.")
                                .arg(name));
}

} // namespace

Ruling Gradebook::rulingOn(const Row& row, int question) const {
    if (!row.counts)
        return {};
    const Ruling ruling = record.members[row.member].rulings.value(questions[question].name);
    return ruling.given == (row.answers.empty() ? QString() : row.answers[question].given) ? ruling : Ruling();
}

void Gradebook::setRuling(const Row& row, int question, std::optional<double> points, const QString& comment) {
    QMap<QString, Ruling>& rulings = record.members.at(row.member).rulings;
    if (points || !comment.isEmpty())
        rulings.insert(questions[question].name,
                       {row.answers.empty() ? QString() : row.answers[question].given, points, comment});
    else
        rulings.remove(questions[question].name);
}

double Gradebook::pointsOf(const Row& row, int question) const {
    return rulingOn(row, question).points.value_or(row.answers.empty() ? NAN : row.answers[question].points);
}

double Gradebook::scoreOf(const Row& row) const {
    double score = 0;
    for (int q = 0; q < std::ssize(questions); ++q)
        score += std::isnan(pointsOf(row, q)) ? 0 : pointsOf(row, q);
    return row.counts ? brief(score, 12).toDouble() : NAN;
}

QString Gradebook::noteOn(const Row& row) const {
    QStringList open;
    for (int q = 0; q < std::ssize(row.answers) && row.counts; ++q)
        if (std::isnan(pointsOf(row, q)))
            open << questions[q].name;
    return (row.cause + ' ' + (open.isEmpty() ? QString() : Core::tr("Still to be marked: %1.").arg(open.join(", "))))
        .trimmed();
}

std::vector<std::pair<QString, int>> Gradebook::commonSlipsIn(int question) const {
    std::map<QString, int> counts;
    for (const Row& row : rows)
        if (row.counts && !row.answers.empty() && !row.answers[question].slip.isEmpty())
            ++counts[row.answers[question].slip];
    std::vector<std::pair<QString, int>> slips(counts.begin(), counts.end());
    std::ranges::stable_sort(slips, std::greater(), &std::pair<QString, int>::second);
    return slips;
}

Summary Gradebook::summary() const {
    Summary table{{{"id"}, {"name"}}};
    for (const Question& question : questions)
        table.columns.push_back({question.name});
    table.columns.insert(table.columns.end(), {{"score"}, {"note"}});
    for (const Row& row : rows) {
        QVariantList& cells = table.rows.emplace_back(QVariantList{row.student.id, row.student.name});
        for (int q = 0; q < std::ssize(questions); ++q)
            cells << pointsOf(row, q);
        cells << scoreOf(row) << noteOn(row);
    }
    return table;
}

std::optional<Gradebook> grade(const QString& projectPath, const QStringList& handIns, const Progress& progress) {
    const Homework homework(loadText(projectPath));
    Gradebook book{homework.project().title, homework.project().questions, {}, loadRecord(projectPath)};
    if (book.record.members.empty())
        throw Fault({}, Core::tr("This project has not been assigned, or its record “%1” no longer stands beside it.")
                            .arg(QFileInfo(recordPathOf(projectPath)).fileName()));
    book.warnings = homework.experiment()->warnings;
    std::ranges::copy(homework.changesSince(book.record), std::back_inserter(book.warnings));
    requireOwnValues(homework, book.record);
    book.handIns = loadHandIns(handIns, projectPath, [&](double share) { return progress(0.1 * share); });
    addRows(book);
    Marker marker(homework, book);
    const auto mark = [&](int index, const Progress& goesOn) {
        if (Gradebook::Row& row = book.rows[index]; row.member >= 0 && row.handIn >= 0)
            marker.mark(row, goesOn);
    };
    if (!progress(0.1) ||
        !onAllCores(
            static_cast<int>(book.rows.size()), [&](double share) { return progress(0.1 + 0.9 * share); }, mark))
        return std::nullopt;
    return book;
}

} // namespace llab
