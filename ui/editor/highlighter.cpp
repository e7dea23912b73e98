#include "ui/editor/highlighter.h"

#include <QRegularExpression>

namespace llab {

void Highlighter::setTheme(const Theme& theme) {
    if (std::exchange(theme_, theme).paper != theme.paper)
        rehighlight();
}

void Highlighter::highlightBlock(const QString& line) {
    enum Part { Long = 1, Heading, Key, Text, Number, Comment };
    static const QRegularExpression parts(
        R"re(("""|''')|(^\s*\[\[?[^\W\d][^\],]*\]\]?(?=\s*(?:#|$)))|((?:[\w-]++|"[^"]*+")(?=\s*=))|("(?:[^"\\]|\\.)*+"?|'[^']*+'?)|([-+]?\b\d[\w.+-]*+|\btrue\b|\bfalse\b)|(#.*))re",
        QRegularExpression::UseUnicodePropertiesOption);
    const std::array<QString, 2> marks{R"(""")", "'''"};
    const auto toned = [this](const char* name) { return mixed(theme_.named(name), theme_.ink, 0.3); };
    const std::array colors{theme_.ink,
                            toned("green"),
                            toned("purple"),
                            toned("blue"),
                            toned("green"),
                            toned("red"),
                            mixed(theme_.ink, theme_.paper, 0.45)};

    int open = previousBlockState(); // which mark a text of several lines began with, or -1
    for (qsizetype at = 0; at < line.size() && line.size() < 20'000;) {
        if (open >= 0) {
            const qsizetype close = line.indexOf(marks.at(open), at);
            const qsizetype end = close < 0 ? line.size() : close + 3;
            setFormat(static_cast<int>(at), static_cast<int>(end - at), colors[Text]);
            open = close < 0 ? open : -1;
            at = end;
            continue;
        }
        const QRegularExpressionMatch match = parts.match(line, at);
        if (!match.hasMatch())
            break;
        const int part = match.lastCapturedIndex();
        QTextCharFormat look;
        look.setForeground(colors.at(part));
        look.setFontWeight(part == Heading ? QFont::Bold : QFont::Normal);
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), look);
        open = part == Long ? static_cast<int>(match.captured() == marks[1]) : -1;
        at = match.capturedEnd();
    }
    setCurrentBlockState(open);
}

} // namespace llab
