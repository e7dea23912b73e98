#include "core/formula/names.h"

#include "core/formula/operation.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace llab {
namespace {

// In the order of Unicode, from α; the final sigma has a place of its own.
constexpr std::array greekLetters{"alpha", "beta",   "gamma",   "delta", "epsilon", "zeta",    "eta",  "theta", "iota",
                                  "kappa", "lambda", "mu",      "nu",    "xi",      "omicron", "pi",   "rho",   "sigma",
                                  "sigma", "tau",    "upsilon", "phi",   "chi",     "psi",     "omega"};
constexpr int smallAlpha = 0x3B1;
constexpr int capitalAlpha = 0x391;
constexpr int greekCount = static_cast<int>(greekLetters.size());
constexpr int longestWord = 64; // longer words get no hint, which keeps hints quick

QString capitalised(QString word) {
    word[0] = word[0].toUpper();
    return word;
}

QString greekLetter(const QString& word) {
    const QString lowered = word.left(1).toLower() + word.mid(1);
    for (int i = greekCount - 1; i >= 0; --i)
        if (lowered == QLatin1String(greekLetters[i]))
            return QChar((lowered == word ? smallAlpha : capitalAlpha) + i);
    return {};
}

/// Insertions, deletions, changes and swaps of neighbours.
int editDistance(const QString& a, const QString& b) {
    std::vector<std::vector<int>> cost(a.size() + 1, std::vector<int>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (int i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (int j = 1; j <= b.size(); ++j) {
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

QString displayedName(const QString& name, qsizetype primes) {
    const NameParts parts = partsOf(name);
    QString text = parts.stem;
    if (std::ranges::all_of(parts.subscript, [](QChar c) { return c.isDigit(); })) {
        for (const QChar digit : parts.subscript)
            text += QChar(0x2080 + digit.digitValue());
    } else {
        const QString letter = greekLetter(parts.subscript);
        text += '_' + (letter.isEmpty() ? parts.subscript : letter);
    }
    return text + QString(primes, u'′'); // in a label's font, a dot above θ is lost in the letter
}

} // namespace

QString spelledOut(const QString& name) {
    if (std::ranges::all_of(name, [](QChar c) { return c.unicode() < 128; }))
        return name;
    QString spelled;
    // The compatibility form folds µ, ϑ, ϕ, Ω, slanted letters and subscript digits to the plain ones.
    for (const QChar c : name.normalized(QString::NormalizationForm_KC)) {
        const int code = c.unicode();
        if (code >= smallAlpha && code < smallAlpha + greekCount)
            spelled += greekLetters[code - smallAlpha];
        else if (code >= capitalAlpha && code < capitalAlpha + greekCount)
            spelled += capitalised(greekLetters[code - capitalAlpha]);
        else
            spelled += c == u'′' || c == u'’' ? QChar('\'') : c;
    }
    return spelled;
}

bool isName(const QString& name) {
    return !name.isEmpty() && !name[0].isDigit() &&
           std::ranges::all_of(name, [](QChar c) { return c.isLetter() || c.isDigit() || c == '_'; });
}

bool isReserved(const QString& name) {
    return name == "t" || name == "pi" || name == "deg" || functionNamed(name);
}

QString stemOfKey(const QString& key) {
    static const QRegularExpression bracket(R"([\[(])");
    return spelledOut(key.left(key.indexOf(bracket)).trimmed());
}

QStringList splitList(const QString& list) {
    static const QRegularExpression outerComma(R"(,(?![^\[]*\]))");
    return QString(list).remove(' ').split(outerComma, Qt::SkipEmptyParts);
}

NameParts partsOf(const QString& name) {
    qsizetype stemEnd = name.indexOf('_', 1);
    NameParts parts;
    if (stemEnd > 0 && stemEnd + 1 < name.size()) {
        parts.subscript = name.mid(stemEnd + 1);
    } else {
        stemEnd = name.size();
        while (stemEnd > 1 && name[stemEnd - 1].isDigit())
            --stemEnd;
        parts.subscript = name.mid(stemEnd);
    }
    const QString letter = greekLetter(name.left(stemEnd));
    parts.isGreek = !letter.isEmpty();
    parts.stem = parts.isGreek ? letter : name.left(stemEnd);
    return parts;
}

QString wordsOfName(const QString& name) {
    static const QRegularExpression words(R"(^[a-z]{3,}(_[A-Za-z]+)*$)");
    return name.contains(words) && !partsOf(name).isGreek ? QString(name).replace('_', ' ') : QString();
}

QString displayed(const QString& formula) {
    static const QRegularExpression names(R"((?<![\w.])\d[\d.]*(?:[eE][-+]?\d+)?|([^\W\d]\w*)('*))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : names.globalMatch(formula)) {
        if (match.capturedLength(1) == 0 || functionNamed(match.captured(1)))
            continue;
        text += formula.mid(done, match.capturedStart() - done);
        text += displayedName(match.captured(1), match.capturedLength(2));
        done = match.capturedEnd();
    }
    return displayedUnit(text + formula.mid(done)).replace('-', u'−');
}

QString displayedUnit(const QString& unit) {
    static const QRegularExpression square(R"(\^2(?![\d.]))");
    static const QRegularExpression cube(R"(\^3(?![\d.]))");
    static const QRegularExpression fourth(R"(\^4(?![\d.]))");
    return QString(unit).replace(square, "²").replace(cube, "³").replace(fourth, "⁴");
}

QString displayedNumber(const QString& number) {
    QString digits = number.section('e', 0, 0).replace('-', u'−');
    if (!number.contains('e'))
        return digits;
    QString raised;
    for (const QChar sign : QString::number(number.section('e', 1).toInt()))
        raised += sign == '-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(sign.digitValue());
    return (digits == "1" ? QString() : digits + u'·') + "10" + raised;
}

bool looksLikeAngle(const QString& name, const QString& unit) {
    return unit == "rad" ||
           (unit.isEmpty() && QStringList{"θ", "φ", "ψ", "α", "β", "angle"}.contains(partsOf(name).stem));
}

QString nearestWord(const QString& word, const QStringList& candidates) {
    if (word.size() > longestWord)
        return {};
    QString nearest;
    auto least = static_cast<int>(std::min<qsizetype>(3, (word.size() + 1) / 3)) + 1;
    const NameParts own = partsOf(word);
    for (const QString& candidate : candidates) {
        // A number and a Greek letter are typed on purpose: theta2 is no slip for theta1, nor theta for heat.
        if (const NameParts other = partsOf(candidate);
            (own.subscript.toInt() > 0 && own.subscript != other.subscript) ||
            (own.isGreek && own.stem.toLower() != other.stem.toLower()))
            continue;
        const int distance = candidate.size() > longestWord ? least : editDistance(word.toLower(), candidate.toLower());
        // One letter is no slip for another, though phi and pi are spelled much alike.
        if (distance < least && (distance == 0 || displayed(word).size() > 1 || displayed(candidate).size() > 1)) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QStringList splitInto(const QString& word, const QStringList& candidates) {
    if (word.size() > longestWord)
        return {};
    std::vector<QStringList> upTo(word.size() + 1);
    for (qsizetype start = 0; start < word.size(); ++start) {
        if (start > 0 && upTo[start].isEmpty())
            continue;
        for (const QString& candidate : candidates)
            if (QStringView(word).mid(start).startsWith(candidate) && upTo[start + candidate.size()].isEmpty())
                upTo[start + candidate.size()] = upTo[start] + QStringList{candidate};
    }
    return upTo.back();
}

} // namespace llab
