#pragma once

#include "core/algebra/derivation.h"
#include "core/answers/problem.h"

namespace llab::answers {

struct Line {
    enum class Kind {
        Answer,
        Minor,     ///< an answer that a page leaves out, as that a block does not turn
        Further,   ///< an answer that the command prints only with its steps
        Condition, ///< under which the answers hold
        Step,
    };

    Kind kind = Kind::Step;
    QString remark;
    Math math;
    QString name; ///< of an answer, as a formula would write it
    Syntax formula;
    std::vector<Expr> value; ///< several for a vector
    double number = NAN;     ///< what its right side comes to with the present values, where that is one number

    bool isAnswer() const { return kind <= Kind::Further; }
    QString text() const;
};

/// The answers of one kind, with the steps that lead to them.
struct Sheet {
    QString title;
    std::vector<Line> lines;
    QString whyNone;
    bool isTooLong = false;
    QStringList failed; ///< the names of formulas that did not agree with the numbers

    /// Null if there is none of that name.
    const Line* find(const QString& name) const;
    DerivationSection section() const;
};

/// Fills a sheet.
class SheetWriter {
public:
    explicit SheetWriter(Problem& problem) : problem_(problem) {}

    void remark(const QString& text, Math math = {}) {
        sheet.lines.push_back({Line::Kind::Step, text, std::move(math)});
    }
    void step(const QString& text, Math left, Expr right) {
        remark(text, math::equation({std::move(left), write(right)}));
    }
    /// With `isChecked` false it is left out, and logged as the program's fault.
    void answer(const QString& name, const std::vector<Expr>& value, bool isChecked,
                Line::Kind kind = Line::Kind::Answer, Math left = {});
    /// An answer that is known only as a number or a vector of them, at the present values.
    void rounded(const QString& name, Math left, std::span<const double> numbers);
    /// `relation` is one of >, ≥ and =.
    void condition(const QString& text, const exact::Inequality& sides, QChar relation = '>');
    /// Gives the last line the number that `e` has at the start.
    void addNumber(Expr e);
    Math write(Expr e) { return math::formula(problem_.syntaxOf(e)); }

    Sheet sheet;

private:
    Problem& problem_;
};

/// As `M[a,b]` is set.
Math indexed(const QString& letter, const QStringList& indices, Math above = {});

} // namespace llab::answers
