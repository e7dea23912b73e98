#include "core/formula/lexer.h"

#include "core/formula/names.h"

#include <cmath>
#include <optional>

namespace llab {
namespace {

constexpr QStringView superscriptDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";

bool isPlainDigit(QChar c) {
    return c >= '0' && c <= '9';
}

std::optional<Token::Kind> signFor(QChar c) {
    using enum Token::Kind;
    switch (c.unicode()) {
    case u'+':
        return Plus;
    case u'-':
    case u'−':
    case u'–':
    case u'‐':
    case u'‑':
        return Minus;
    case u'*':
    case u'·':
    case u'×':
    case u'⋅':
    case u'∙':
    case u'∗':
        return Times;
    case u'/':
    case u'÷':
    case u'∕':
    case u'⁄':
        return Over;
    case u'^':
        return Caret;
    case u'\'':
    case u'′':
    case u'’':
    case u'″':
        return Prime;
    case u'°':
        return Degree;
    case u'√':
        return Root;
    case u'(':
        return Open;
    case u')':
        return Close;
    case u'[':
        return OpenSquare;
    case u']':
        return CloseSquare;
    case u',':
        return Comma;
    case u'=':
        return Equals;
    default:
        return std::nullopt;
    }
}

class Lexer {
public:
    Lexer(const QString& text, const Place& place) : text_(text), place_(place) {}

    std::vector<Token> run() {
        std::vector<Token> tokens;
        do {
            const int previousEnd = at_;
            while (peek().isSpace() || peek().category() == QChar::Other_Format)
                ++at_;
            const int begin = at_;
            Token token = at_ < text_.size() ? next() : Token{};
            token.span = {begin, at_};
            token.spaceBefore = begin > previousEnd;
            tokens.push_back(token);
            if (token.kind == Token::Kind::Prime && text_[begin] == u'″')
                tokens.push_back(token);
        } while (tokens.back().kind != Token::Kind::End);
        return tokens;
    }

private:
    QChar peek(int ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : QChar(); }

    /// The length of the letter at the cursor, or 0. Slanted letters from an equation editor take two units.
    int letterLength(int ahead = 0) const {
        const QChar c = peek(ahead);
        if (c.isHighSurrogate())
            return QChar::isLetter(QChar::surrogateToUcs4(c, peek(ahead + 1))) ? 2 : 0;
        return (c.isLetter() && c != u'π') || c == '_' ? 1 : 0;
    }

    Token next() {
        const QChar c = peek();
        if (c == u'…' || (c == '.' && peek(1) == '.')) {
            for (++at_; peek() == '.';)
                ++at_;
            return {.kind = Token::Kind::Dots};
        }
        if (c == '.' && letterLength(1) > 0 && at_ > 0 && QStringView(u")]'′’").contains(text_[at_ - 1])) {
            ++at_;
            return {.kind = Token::Kind::Suffix, .name = name().name};
        }
        if (isPlainDigit(c) || (c == '.' && isPlainDigit(peek(1))))
            return number();
        if (letterLength() > 0)
            return name();
        if (superscriptDigits.contains(c) || (c == u'⁻' && superscriptDigits.contains(peek(1))))
            return superscript();
        ++at_;
        if (c == u'π')
            return {.kind = Token::Kind::Name, .name = "pi"};
        if (c == '*' && peek() == '*') {
            ++at_;
            return {.kind = Token::Kind::Caret};
        }
        if (QStringView(u"<>≤≥").contains(c)) {
            const bool hasEquals = c.unicode() < 128 && peek() == '=';
            at_ += hasEquals ? 1 : 0;
            return {.kind = Token::Kind::Compare,
                    .name = (c == '<' || c == u'≤' ? "<" : ">") + QString(hasEquals || c.unicode() > 127 ? "=" : "")};
        }
        if (const auto sign = signFor(c))
            return {.kind = *sign};
        if (const QStringList parts = c.decomposition().split(u'⁄'); parts.size() == 2 && parts[1].toInt() > 0)
            return {.kind = Token::Kind::Fraction, .number = Number::fraction(parts[0].toInt(), parts[1].toInt())};
        throw Fault(place_, Core::tr("The sign “%1” has no meaning in a formula.").arg(c), {at_ - 1, at_});
    }

    void skipDigits() {
        while (isPlainDigit(peek()))
            ++at_;
    }

    Token number() {
        const int begin = at_;
        skipDigits();
        if (peek() == '.' && peek(1) != '.') {
            ++at_;
            skipDigits();
        }
        const int signLength = peek(1) == '+' || peek(1) == '-' || peek(1) == u'−' ? 1 : 0;
        if (peek().toLower() == 'e' && isPlainDigit(peek(1 + signLength))) {
            at_ += 1 + signLength;
            skipDigits();
        }
        const QString digits = text_.mid(begin, at_ - begin).replace(u'−', '-');
        bool fits = false;
        const double value = digits.toDouble(&fits);
        if (!fits || !std::isfinite(value))
            throw Fault(place_,
                        Core::tr("The number %1 is too large or too small to compute with.").arg(digits.left(30)),
                        {begin, at_});
        return {.kind = Token::Kind::Number, .number = Number::fromDouble(value)};
    }

    /// A few letters fold to something else, as ŀ does to l·, which would read as a product.
    QString nameFrom(int begin) const {
        const QString typed = text_.mid(begin, at_ - begin);
        QString name = spelledOut(typed);
        const auto fits = [](QChar c) {
            return c.isLetter() || isPlainDigit(c) || c.isMark() || c.isSurrogate() || c == '_' || c == '.';
        };
        if (name[0].isMark() || !std::ranges::all_of(name, fits))
            throw Fault(place_, Core::tr("The sign “%1” has no meaning in a formula.").arg(typed), {begin, at_});
        return name;
    }

    Token name() {
        const int begin = at_;
        for (;;) {
            const QChar c = peek();
            if (c == u'\u0307' || c == u'\u0308' || c == u'ẋ' || c == u'ẏ' || c == u'ẍ')
                throw Fault(place_, Core::tr("Write a rate with a prime, as x', in place of a dot above the letter."),
                            {begin, at_ + 1});
            const bool continues =
                isPlainDigit(c) || c.isMark() || (c >= u'₀' && c <= u'₉') || (c == '.' && letterLength(1) > 0);
            const int length = continues ? 1 : letterLength();
            if (length == 0)
                return {.kind = Token::Kind::Name, .name = nameFrom(begin)};
            at_ += length;
        }
    }

    Token superscript() {
        const bool negative = peek() == u'⁻';
        at_ += negative ? 1 : 0;
        double value = 0;
        for (; superscriptDigits.contains(peek()); ++at_)
            value = 10 * value + static_cast<double>(superscriptDigits.indexOf(peek()));
        return {.kind = Token::Kind::Superscript, .number = Number::fromDouble(negative ? -value : value)};
    }

    const QString& text_;
    const Place& place_;
    int at_ = 0;
};

} // namespace

std::vector<Token> tokenise(const QString& text, const Place& place) {
    return Lexer(text, place).run();
}

} // namespace llab
