#include "core/project/toml.h"

#include "core/formula/diagnostic.h"
#include "core/formula/limits.h"
#include "core/formula/pasted.h"

#include <QRegularExpression>

namespace llab {
namespace {

/// The likely cause of a syntax error in `line`, for the slips that people make when they type a file.
QString commonCause(const QString& line) {
    const auto has = [&](const char* pattern) { return QRegularExpression(pattern).match(line); };
    if (has(R"(\r.)").hasMatch())
        return Core::tr(
            "The lines end in a carriage return alone. Save the file again with Unix or Windows line ends.");
    if (has("^[^\"'#]*[\u00a0\u202f\u200b]").hasMatch())
        return Core::tr(
            "This line holds a no-break or invisible space, as text copied from a page may. Type its blanks "
            "again.");
    if (line.startsWith("```"))
        return Core::tr("The lines of three backticks around the text belong to Markdown. Remove them.");
    if (has(R"((^|=|,)\s*[“”„‘’])").hasMatch())
        return Core::tr("Curly quotation marks do not enclose text here. Use straight ones: \".");
    if (const auto comma = has(R"(=\s*(-?\d+),(\d+))"); comma.hasMatch())
        return Core::tr("A comma is not a decimal point here. Write %1.%2.").arg(comma.captured(1), comma.captured(2));
    if (has(R"((^|[{,])\s*\w+'\s*=)").hasMatch())
        return Core::tr(
            "A key with a prime needs quotation marks, as \"x'\". A start rate is written x = { rate = 1 }.");
    if (const auto latex = has(R"re(=\s*"([^"]*\\(?:frac|dot|sqrt|sin|cos|left|cdot|omega|phi|alpha)[^"]*)")re");
        latex.hasMatch())
        return Core::tr("This is written for LaTeX or SymPy. Here it reads: %1")
            .arg(*fromOtherNotation(latex.captured(1)));
    if (has(R"(^[^"']*"[^"]*\\[^"\\nt])").hasMatch())
        return Core::tr(
            "A backslash has a meaning of its own between double quotation marks. Write it twice, or use single ones.");
    if (const auto bare = has(R"(^\s*([^\s=]+)\s*=\s*([^"'{\[\s#][^#]*))"); bare.hasMatch())
        return Core::tr("A formula or a word needs quotation marks: %1 = \"%2\".")
            .arg(bare.captured(1), bare.captured(2).trimmed());
    if (has(R"(\{[^}]*[=,]\s*[^"'{\[\s][^,}"=]*[^\d\s,}"=.][^,}"=]*[,}])").hasMatch())
        return Core::tr("Between the braces, a formula or a word needs quotation marks.");
    return {};
}

Fault explain(const toml::parse_error& error, const QString& text) {
    const auto lineNumber = static_cast<int>(error.source().begin.line);
    const QString line = text.section('\n', lineNumber - 1, lineNumber - 1).left(400);
    const Place place{line.contains('=') && !line.trimmed().contains('\r') ? line.section('=', 0, 0).trimmed().left(60)
                                                                           : QString(),
                      lineNumber};
    const QString description = fromUtf8(error.description());
    if (description.contains("redefine"))
        return {place, Core::tr("This is given twice; keep one. (%1)").arg(description)};
    const QString cause = commonCause(line);
    return {place, cause.isEmpty() ? Core::tr("This line cannot be read as TOML. (%1)").arg(description) : cause};
}

} // namespace

toml::table parseToml(const QString& text) {
    if (text.size() > limits::textBytes)
        throw Fault({}, Core::tr("Its measurements aside, the file is larger than the limit of %1 MB.")
                            .arg(limits::textBytes / 1'000'000));
    // The parser recurses once for each part of a dotted key, and sets no limit of its own.
    constexpr int mostDots = 4000;
    int lineNumber = 0;
    for (const QStringView line : text.tokenize(u'\n'))
        if (++lineNumber; line.count(u'.') > mostDots)
            throw Fault({{}, lineNumber},
                        Core::tr("This line holds more than %1 dots, which is the limit.").arg(mostDots));
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        throw explain(error, text);
    }
}

TextIndex::TextIndex(const QString& text)
    : text_(text), lineStarts_{text.startsWith(QChar::ByteOrderMark) ? 1 : 0},
      hasSurrogates_(std::ranges::any_of(text, [](QChar c) { return c.isSurrogate(); })) {
    for (qsizetype i = text.indexOf('\n'); i >= 0; i = text.indexOf('\n', i + 1))
        lineStarts_.push_back(i + 1);
}

// Columns count code points, from 1.
qsizetype TextIndex::offset(toml::source_position position) const {
    qsizetype at =
        position.line >= 1 && position.line <= lineStarts_.size() ? lineStarts_[position.line - 1] : text_.size();
    if (!hasSurrogates_)
        return std::min<qsizetype>(at + std::max(position.column, 1U) - 1, text_.size());
    for (toml::source_index column = 1; column < position.column && at < text_.size(); ++column)
        at += text_[at].isHighSurrogate() ? 2 : 1;
    return at;
}

qsizetype TextIndex::startOfLine(qsizetype at) const {
    return *(std::ranges::upper_bound(lineStarts_, std::max(at, lineStarts_[0])) - 1);
}

qsizetype TextIndex::endOfLine(qsizetype at) const {
    const auto next = std::ranges::upper_bound(lineStarts_, at);
    return next == lineStarts_.end() ? text_.size() : *next;
}

} // namespace llab
