#pragma once

#include "core/exact/algebra.h"
#include "core/experiment/variants.h"
#include "core/textbook/textbook.h"

namespace llab::answers {

/// The engine's own numbers at one state: its accelerations and forces too.
struct Sample {
    std::vector<double> parameters;
    std::vector<double> start; ///< the coordinates and rates from which a run with those parameters starts
    State state;
};

/// A system as it stands at its start, for working out formulas. For parts it is in a textbook's coordinates. It
/// belongs to one thread. Its functions may throw a `Fault`, and what `exact::Algebra` throws.
class Problem {
public:
    explicit Problem(const Experiment& given);
    Problem(const Problem&) = delete;
    Problem& operator=(const Problem&) = delete;

    const Experiment& given() const { return given_; }
    const Experiment& experiment() const { return *own_; }
    const Project& project() const { return *own_->project; }
    const System& system() const { return own_->program->system; }
    /// Null unless it is one of parts.
    const Opening* opening() const { return book_ ? &book_->opening : (opening_ ? &*opening_ : nullptr); }
    const std::optional<Textbook>& book() const { return book_; }
    int count() const { return own_->program->layout.coordinates; }
    Scope& scope() { return scope_; }
    Graph& graph() { return scope_.graph(); }
    exact::Algebra& algebra() { return *algebra_; }
    /// A fresh one, with a full budget, whose reference point has these values in place of the usual ones.
    std::unique_ptr<exact::Algebra> algebraAt(const std::map<Symbol, double>& values = {});
    void renewAlgebra();

    Expr position(int i) { return graph().symbol({Role::Position, i}); }
    Expr rate(int i) { return graph().symbol({Role::Rate, i}); }
    Expr acceleration(int i) { return graph().symbol({Role::Acceleration, i}); }
    QString nameOf(int coordinate) const { return project().coordinates[coordinate].name; }
    /// A name of its own, such as a momentum's. The same name gives the same symbol.
    Symbol addName(const QString& name, bool isConstant, std::function<double(const Sample&)> valueAt);
    Symbol addName(const QString& name, Expr meaning);
    bool isAdded(Symbol symbol) const { return addedName(symbol) != nullptr; }
    /// `name`, or if the file has that, one like it.
    QString unusedName(const QString& name) const;
    /// With each such name replaced by what it stands for, where that is a formula.
    Expr withMeanings(Expr e);
    Syntax syntaxOf(Expr e);
    QString textOf(Expr e);
    /// A number, or the three parts of a vector.
    std::vector<Expr> read(const Formula& typed);
    bool isPositive(Symbol symbol) const;
    /// A formula of another graph, with each symbol that is no parameter replaced.
    Expr imported(const Graph& from, Expr e, const std::function<Expr(Symbol)>& replacement);

    /// With each coordinate that cannot leave its start put at that.
    Expr pinned(Expr e);
    bool isPinned(int coordinate) const { return pins_.contains(coordinate); }
    /// With the coordinates, the rates and t at their starts, as formulas.
    Expr atStart(Expr e);

    // samples.cpp
    const Sample& start() const { return start_; }
    /// Near the start, with other parameters, and with the same contacts holding. With none, the start itself.
    std::vector<Sample> samples(int count, double spread, bool wakesZeros = false);
    const std::vector<Sample>& samples();
    /// A parameter that is 0 is not so in these, where the case allows, so that it hides no missing term.
    std::vector<Sample> wakefulSamples();
    /// The start, and starts with other parameters.
    const std::vector<Sample>& starts();
    double valueAt(Symbol symbol, const Sample& sample);
    double valueAt(Expr e, const Sample& sample);
    /// At all these samples, within rounding.
    bool agree(Expr a, Expr b, const std::vector<Sample>& samples);
    bool agree(Expr a, Expr b) { return agree(a, b, samples()); }

private:
    struct Name {
        QString name;
        std::function<double(const Sample&)> valueAt;
        std::optional<Expr> meaning;
    };

    const Name* addedName(Symbol symbol) const;
    int rankOf(Symbol symbol) const;
    void findStarts();
    void findPins();
    std::optional<Sample> sampleNear(double spread, unsigned seed, bool wakesZeros = false);

    const Experiment& given_;
    std::optional<Textbook> book_;
    std::optional<Opening> opening_; ///< where there is no textbook
    std::shared_ptr<const Experiment> own_;
    Scope scope_;
    Sample start_;
    std::vector<Sample> samples_;
    std::vector<Sample> starts_;
    std::unique_ptr<Variants> variants_;
    std::vector<Name> constants_;
    std::vector<Name> variables_;
    std::map<Symbol, Expr> startFormulas_;
    std::map<int, Expr> pins_;
    bool startHasNumbers_ = false; ///< some start is only a number, since the constraints have decided it
    std::unique_ptr<exact::Algebra> algebra_;
};

/// The sum of the sizes of its terms, of which its rounding is a share.
double magnitudeOf(const Graph& graph, Expr e, const std::function<double(Symbol)>& valueOf);

} // namespace llab::answers
