#include "core/formula/pasted.h"

#include "core/formula/functions.h"
#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/operation.h"
#include "core/formula/parser.h"

#include <QHash>
#include <QRegularExpression>

namespace llab {
namespace {

QString bracketed(const QString& text) {
    static const QRegularExpression atom(R"(^(?:[^\W\d]\w*(?:\[[^\]]*\])?'*|\d+\.?\d*|\([^()]*\))$)");
    return text.contains(atom) ? text : '(' + text + ')';
}

/// Reads LaTeX factor by factor. Each letter is a name of its own, as it is on the page.
class LatexReader {
public:
    explicit LatexReader(QString text) : text_(std::move(text)) {}

    QString upTo(QChar closing) {
        QStringList parts;
        for (skipBlanks(); at_ < text_.size() && !accept(closing); skipBlanks())
            parts << factor();
        static const QRegularExpression loose(R"((?<=[(\[]) | (?=[)\],]))");
        return parts.join(' ').simplified().remove(loose);
    }

private:
    QString match(const char* pattern) {
        const QString found =
            QRegularExpression(pattern)
                .match(text_, at_, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
                .captured();
        at_ += found.size();
        return found;
    }
    void skipBlanks() {
        match(R"((?:[\s$&~]|\\[,;:! ]|\\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle|limits)(?![a-zA-Z]))*)");
    }
    bool accept(QChar c) {
        const bool found = at_ < text_.size() && text_[at_] == c;
        at_ += found ? 1 : 0;
        return found;
    }

    /// A group in braces, or one sign.
    QString argument() {
        skipBlanks();
        const QString digit = match(R"(\d)");
        return digit.isEmpty() ? atom(false) : digit;
    }

    QString factor() {
        QString base = atom(true);
        QString power;
        for (skipBlanks(); at_ < text_.size(); skipBlanks()) {
            const qsizetype primes = base.contains('(') || !base.contains('\'') ? base.size() : base.indexOf('\'');
            if (accept('\''))
                base += '\'';
            else if (accept('_'))
                base.insert(primes, subscriptOf(argument()));
            else if (accept('^'))
                power = argument();
            else
                break;
        }
        if (power == "deg")
            return base + " deg";
        return power.isEmpty()
                   ? base
                   : (base.contains('/') && !base.endsWith(')') ? bracketed(base) : base) + '^' + bracketed(power);
    }

    QString subscriptOf(QString below) const {
        static const QRegularExpression signs("[-+,]");
        if (below.contains(signs) || indices_.contains(below))
            return '[' + below + ']';
        below.remove(' ');
        return below.isEmpty() || below[0].isDigit() ? below : '_' + below;
    }

    QString atom(bool isFactor) {
        if (++depth_ > limits::formulaDepth) {
            at_ = text_.size();
            return {};
        }
        QString found = match(R"(\d+\.?\d*)");
        if (found.isEmpty() && at_ < text_.size())
            found = opened(text_[at_++], isFactor);
        --depth_;
        return found;
    }

    QString opened(QChar sign, bool isFactor) {
        if (sign == '{')
            return isFactor ? bracketed(upTo('}')) : upTo('}');
        if (sign == '(' || sign == '[')
            return '(' + upTo(sign == '(' ? ')' : ']') + ')';
        if (sign == '|')
            return "abs(" + upTo('|') + ')';
        return sign == '\\' ? command(match(R"([a-zA-Z]+|.?)")) : QString(sign);
    }

    QString function(const QString& name) {
        skipBlanks();
        const QString power = accept('^') ? argument() : QString();
        skipBlanks();
        const bool isEnclosed = at_ < text_.size() && (text_[at_] == '(' || text_[at_] == '{');
        QString inside = isEnclosed ? atom(false) : factor();
        if (!isEnclosed && !inside.isEmpty() && inside[0].isDigit()) // sin 2θ
            inside += ' ' + factor();
        static const QRegularExpression enclosed(R"(^(\((?:[^()]|(?1))*\))$)");
        const QString call =
            (power == "-1" ? 'a' + name : name) + (inside.contains(enclosed) ? inside : '(' + inside + ')');
        return power.isEmpty() || power == "-1" ? call : call + '^' + bracketed(power);
    }

    /// It takes in the rest of its term.
    QString sum() {
        skipBlanks();
        const QString first = accept('_') ? argument() : QString();
        const QString last = accept('^') ? argument() : QString();
        indices_ << first.section('=', 0, 0).trimmed();
        QStringList term;
        for (skipBlanks(); at_ < text_.size() && !QStringView(u"+-=)]}").contains(text_[at_]); skipBlanks())
            term << factor();
        return "sum(" + term.join(' ') + ", " + first + ".." + last + ')';
    }

    QString command(const QString& word) {
        const QHash<QString, QString> plain{{"cdot", "*"}, {"times", "*"}, {"circ", "deg"}, {"ell", "l"}, {"le", "<="},
                                            {"leq", "<="}, {"ge", ">="},   {"geq", ">="},   {"{", "("},   {"}", ")"}};
        if (word.endsWith("frac")) {
            const QString above = bracketed(argument());
            return above + '/' + bracketed(argument());
        }
        if (word == "sqrt") {
            const QString degree = accept('[') ? upTo(']') : QString();
            const QString inside = argument();
            return degree.isEmpty() ? "sqrt(" + inside + ')'
                                    : '(' + bracketed(inside) + "^(1/" + bracketed(degree) + "))";
        }
        if (word == "dot" || word == "ddot")
            return bracketed(argument()) + QString(word.size() - 2, '\'');
        if (word == "mathrm" || word == "text" || word == "operatorname") {
            const QString name = argument().remove(' ');
            return functionNamed(name) ? function(name) : name;
        }
        if (QStringList{"vec", "mathbf", "boldsymbol", "bm", "mathcal", "mathit"}.contains(word))
            return argument();
        if (word == "sum")
            return sum();
        if (functionNamed(word) || furtherFunctionNames().contains(word))
            return function(word);
        return plain.value(word, word.startsWith("var") ? word.mid(3) : word);
    }

    QString text_;
    qsizetype at_ = 0;
    int depth_ = 0;
    QStringList indices_;
};

QString fromLatex(QString text) {
    // In a file, TOML has already taken \f, \t and \b for control characters.
    text.replace('\f', "\\f").replace('\b', "\\b").replace(QRegularExpression("\t(?=heta|au|an|imes|frac|ext)"), "\\t");
    text.replace(QRegularExpression("\r(?=ho|ight)"), "\\r");
    return LatexReader(text).upTo(QChar()).remove(QRegularExpression(R"((?<=[\w']) \(t\))")); // as in x(t)
}

QString fromSympy(QString text) {
    const auto primed = [&text](const QString& pattern) {
        const QRegularExpression form(pattern);
        for (auto found = form.match(text); found.hasMatch(); found = form.match(text)) {
            const QString by = found.captured(2);
            text.replace(found.capturedStart(), found.capturedLength(),
                         found.captured(1) + QString(by.contains('2') ? 2 : by.count('t'), '\''));
        }
    };
    const QString name = R"(([^\W\d]\w*'*)(?:\(t\))?)";
    const QString times = R"((t(?:\s*,\s*[t2])?|\(t\s*,\s*2\)))";
    primed(name + R"(\.diff\(\s*)" + times + R"(\s*\))");
    primed(R"((?:sp\.|sympy\.)?(?:Derivative|diff)\(\s*)" + name + R"(\s*,\s*)" + times + R"(\s*\))");
    text.replace(QRegularExpression(R"(\)\.diff\(\s*t\s*\))"), ")'");
    for (const QString& function : functionNames())
        text.replace(QRegularExpression("\\b" + function + R"(\(t\))"), function + "( t)");
    text.remove(QRegularExpression(R"((?<=\w)\(t\))")).replace("( t)", "(t)");
    text.replace(QRegularExpression(R"((?:sp\.|sympy\.)?Rational\(\s*(\d+)\s*,\s*(\d+)\s*\))"), "(\\1/\\2)");
    text.replace(QRegularExpression(R"(\bAbs\()"), "abs(").replace("**", "^");
    return text.replace(QRegularExpression(R"(\s*\*\s*(?=[^\W\d]|\())"), " ");
}

} // namespace

std::optional<QString> fromOtherNotation(const QString& text) {
    constexpr int longest = 5000;
    if (text.size() > longest)
        return std::nullopt;
    if (text.contains('\\') || text.contains('\f') || text.contains(u"^{") || text.contains(u"_{"))
        return fromLatex(text);
    if (text.contains(u").diff(") || text.contains(u".diff(t") || text.contains(u"Derivative(") ||
        text.contains(u"Rational("))
        if (QString converted = fromSympy(text); converted != text)
            return converted;
    return std::nullopt;
}

} // namespace llab
