#pragma once

#include "core/formula/diagnostic.h"
#include "core/formula/number.h"

#include <vector>

namespace llab {

struct Token {
    enum class Kind {
        Number,
        Fraction,
        Superscript,
        Name,
        Plus,
        Minus,
        Times,
        Over,
        Caret,
        Prime,
        Degree,
        Root,
        Open,
        Close,
        OpenSquare,
        CloseSquare,
        Comma,
        Equals,
        Compare,
        Dots,
        Suffix, ///< `.x` after a bracket or a prime
        End
    };

    Kind kind = Kind::End;
    Span span;
    bool spaceBefore = false;
    Number number;
    QString name; ///< spelled out, or the sign of a comparison
};

/// Splits a formula into tokens, folding the signs that slides and Python use. The last token is `End`.
std::vector<Token> tokenise(const QString& text, const Place& place);

} // namespace llab
