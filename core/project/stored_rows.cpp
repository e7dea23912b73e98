#include "core/project/stored_rows.h"

#include "core/formula/limits.h"
#include "core/formula/parser.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <cmath>

namespace llab {
namespace {

constexpr QStringView rowsQuote = u"'''";
constexpr QStringView stubStart = u"stored ";

std::shared_ptr<const Dataset> parseRows(QStringView rows, const Place& place) {
    auto dataset = std::make_shared<Dataset>();
    for (QStringView line : rows.tokenize(u'\n')) {
        if (line = line.trimmed(); line.isEmpty())
            continue;
        const auto gap = std::ranges::find_if(line, [](QChar c) { return c.isSpace(); }) - line.begin();
        bool hasTime = false;
        bool hasValue = false;
        const double time = line.left(gap).toDouble(&hasTime);
        const double value = line.mid(gap).toDouble(&hasValue);
        const QString row = QString::number(dataset->times.size() + 1);
        if (!hasTime || !hasValue || !std::isfinite(time) || !std::isfinite(value))
            throw Fault(place, Core::tr("Row %1 should be a time and a value, with decimal points and a blank between "
                                        "them, but it is “%2”.")
                                   .arg(row, line.left(60)));
        if (time < (dataset->times.empty() ? 0 : dataset->times.back()))
            throw Fault(place, Core::tr("The times must rise from 0, but they go back in row %1.").arg(row));
        if (dataset->times.size() == limits::storedRows)
            throw Fault(place, Core::tr("There are more rows than the limit of %1.").arg(limits::storedRows));
        dataset->times.push_back(time);
        dataset->values.push_back(value);
    }
    if (dataset->times.empty())
        throw Fault(place, Core::tr("There are no rows."));
    return dataset;
}

} // namespace

QString rowsLiteral(const Dataset& dataset) {
    QString literal = rowsQuote.toString() + '\n';
    for (std::size_t i = 0; i < dataset.times.size(); ++i)
        literal += brief(dataset.times[i], 15) + ' ' + brief(dataset.values[i], 15) + '\n';
    return literal.append(rowsQuote);
}

QString RowStore::folded(const QString& text, Lines lines) {
    constexpr qsizetype shortEnough = 1000; // characters; these stay where they can be edited
    static const QRegularExpression opening(R"(\brows[ \t]*=[ \t]*(?='''\r?\n))");
    QString result;
    qsizetype done = 0;
    qsizetype passed = 0;
    int spare = 2 * limits::measurements; // a file with more is refused in any case
    for (const QRegularExpressionMatch& match : opening.globalMatch(text)) {
        const qsizetype begin = match.capturedEnd();
        const qsizetype close = begin < passed ? -1 : text.indexOf(rowsQuote, begin + rowsQuote.size());
        passed = std::max(passed, close + rowsQuote.size());
        if (close - begin < shortEnough)
            continue;
        if (spare-- == 0)
            break;
        const QString literal = text.mid(begin, close + rowsQuote.size() - begin);
        const qsizetype breaks = literal.count('\n');
        const QString stub =
            QString("%1%2, %3 lines")
                .arg(stubStart, QCryptographicHash::hash(literal.toUtf8(), QCryptographicHash::Sha1).toHex().left(12))
                .arg(breaks - 1);
        if (Block& block = blocks_[stub]; block.literal.isEmpty()) {
            block.literal = literal;
            try {
                block.dataset = parseRows(QStringView(literal).mid(rowsQuote.size()).chopped(rowsQuote.size()), {});
            } catch (const Fault& fault) {
                block.mistake = fault.diagnostic().message;
            }
        }
        // Inside the quotation marks, the blank lines are at home in an inline table too.
        result += text.mid(done, begin - done) +
                  (lines == Lines::Kept ? "'''" + stub + QString(blocks_[stub].dataset ? breaks : 0, '\n') + "'''"
                                        : '"' + stub + '"');
        done = begin + literal.size();
    }
    return done == 0 ? text : result + text.mid(done);
}

QString RowStore::unfolded(const QString& text) const {
    // In any quotation marks that the reader takes, since they can be typed over.
    static const QRegularExpression stub(R"re(("""|'''|"|')\s*(stored \w+, \d+ lines)\s*\1)re");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : stub.globalMatch(text)) {
        if (const auto block = blocks_.find(match.captured(2)); block != blocks_.end()) {
            result += text.mid(done, match.capturedStart() - done) + block->literal;
            done = match.capturedEnd();
        }
    }
    return result + text.mid(done);
}

std::shared_ptr<const Dataset> RowStore::datasetOf(const QString& rows, const Place& place) const {
    if (!rows.startsWith(stubStart))
        return parseRows(rows, place);
    const auto block = blocks_.find(rows.trimmed());
    if (block == blocks_.end())
        throw Fault(place, Core::tr("These rows are not in this file. In the Text pane, “stored …” only stands for "
                                    "them: undo a change to it, or import the measurements again."));
    if (!block->dataset)
        throw Fault(place, block->mistake);
    return block->dataset;
}

QString RowStore::everything() const {
    QString text;
    for (const Block& block : blocks_)
        text += "rows = " + block.literal + '\n';
    return text;
}

} // namespace llab
