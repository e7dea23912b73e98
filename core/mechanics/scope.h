#pragma once

#include "core/expand/blueprint.h"
#include "core/formula/calculus.h"

#include <QHash>

#include <map>

namespace llab {

/// Where a formula stands, which decides what it may depend on.
enum class Context {
    Constant, ///< parameters
    Start,    ///< and start values
    Position, ///< parameters, t and coordinates
    State,    ///< and rates
    Result,   ///< parameters, and what a run is reduced to
    Trigger,  ///< any column
    Output,   ///< any column, twins' too
    Curve,    ///< and u
};

/// One number from a whole run.
struct Reduction {
    enum class Kind {
        Final,
        Highest,
        Lowest,
        Integral,
        Initial,
        Mean,
        When,
        At,
        Count,
        Period,
        ModeOmega,
        ModeGrowth,
        Slope
    };

    Kind kind = Kind::Final;
    Expr operand = Expr::Zero;
    int mark = -1;                               ///< which of the scope's marks it waits for
    Expr nth = Expr::One;                        ///< a constant: at which turn of that
    std::optional<std::pair<Expr, Expr>> limits; ///< of an integral; they may use earlier reductions

    QString by; ///< a slope is that of its first limit, by this parameter or start

    /// Whether it is found apart from the run.
    bool isOutside() const { return kind >= Kind::ModeOmega; }
    /// Whether it needs its operand all along the run.
    bool isContinuous() const {
        return kind == Kind::Highest || kind == Kind::Lowest || kind == Kind::Integral || kind == Kind::Mean ||
               kind == Kind::Period;
    }
    bool operator==(const Reduction&) const = default;
};

/// Gives the names of a blueprint their meaning, and lowers its formulas to a graph.
class Scope {
public:
    explicit Scope(std::shared_ptr<const Blueprint> blueprint);
    LLAB_DECLARE_COPYING(Scope);

    Graph& graph() { return graph_; }
    const Graph& graph() const { return graph_; }
    const Blueprint& blueprint() const { return *blueprint_; }
    const Project& project() const { return *blueprint_->source; }
    /// Goes over to a blueprint that has the same system, and may differ in values, twins and views.
    void adopt(std::shared_ptr<const Blueprint> blueprint);

    /// 0 for a formula that was left out. Throws a `Fault` that points at a name which is unknown or out of place.
    Expr lower(const Formula& formula, Context context);
    /// The symbols of its reductions are indices into `reductions`.
    Expr lowerResult(const Assignment& result);
    const std::vector<Reduction>& reductions() const { return reductions_; }
    /// The conditions that those wait for.
    const std::vector<Formula>& marks() const { return marks_; }
    /// The sliding friction along the `index`th slip, for each unit of its owner's force. A slip has two sides: the
    /// direction, 0 unless it slides; and 1 where it is at its static limit but others hold it. A constraint has a
    /// third, the sign of its force. Over a plane the two directions make a unit vector, which stands in for that of
    /// the slips until they are large enough to give it; the second slip's second side is 1 from then on.
    Expr slidingShare(int index);
    /// The column of the friction along that slip.
    QString frictionNameOf(int index) const;
    Expr derivative(Expr e) { return timeDerivative_(graph_, e); }
    /// The same, with each variable's own change in place of its rate.
    Expr rateOf(Expr e);
    Expr changeOf(int variable) { return lowered({Kind::Change, variable}).value; }
    /// Which variable a coordinate was made for, or -1.
    int variableOf(int coordinate) const;
    /// After a name has been offered anew.
    void forgetDefinitions();
    /// For a formula that the expansion has made of its scalars.
    Expr lowerMade(const Formula& formula) {
        return formula ? lower(*formula.tree, {formula, Context::Output, false}) : Expr::Zero;
    }
    Expr lowerScalar(int index) { return lowered({Kind::Scalar, index}).value; }
    /// Gives a name such as `energy` a meaning, unless the file has taken it.
    void offer(const QString& name, Expr value) { offered_.insert(name, value); }
    /// The same, but a formula of this context means it even if the file has.
    void prefer(const QString& name, Context context) { preferred_.emplace_back(name, context); }
    std::optional<Expr> offered(const QString& name) const;
    /// How `symbol` is written in a formula.
    Syntax nameOf(Symbol symbol) const;

private:
    enum class Kind { Parameter, Coordinate, Variable, Definition, Output, Result, Scalar, Change };
    struct Item {
        Kind kind = Kind::Parameter;
        int index = 0;

        bool operator==(const Item&) const = default;
        bool operator<(const Item& other) const { return std::pair(kind, index) < std::pair(other.kind, other.index); }
    };
    struct Lowered {
        Expr value = Expr::Zero;
        int depth = 0;
    };
    struct Site {
        const Formula& formula;
        Context context;
        bool isTyped = true; ///< only what was typed counts towards the limit of depth
    };

    Expr lower(const Syntax& node, const Site& site);
    Expr lowerOperation(const Syntax& node, const Site& site);
    Expr lowerPrime(const Syntax& node, const Site& site);
    Expr lowerDerivative(const Syntax& node, const Site& site);
    Expr symbolOf(const Reduction& reduction);
    Expr lowerLookup(const Syntax& node, const Site& site);
    Expr lowerReduction(const Syntax& node, const Site& site);
    /// Whether it is a product after all, of a bracket and a name that the file defines.
    bool isProduct(const Syntax& reduction) const;
    int markOf(const Syntax& condition, const Formula& whole);
    Expr lowerName(const Syntax& node, const Site& site);
    std::optional<Expr> resolve(const QString& name, const Syntax& node, const Site& site);
    std::optional<Expr> resolveDotted(const QString& name, const Syntax& node, const Site& site);
    std::optional<Expr> resolveForce(const QString& owner, const QString& part);
    Expr frictionAlong(int slip);
    /// Lowers a definition, result or scalar that is new, after all that it needs, so that no chain deepens the stack.
    const Lowered& lowered(const Item& wanted);
    std::vector<Item> needsOf(const Item& item) const;
    void lowerItem(const Item& item);
    Fault circleOf(std::span<const Item> circle) const;
    QString labelOf(const Item& item) const;
    const Named& entryOf(const Item& item) const;
    const Formula& formulaOf(const Item& item) const;
    void reachDepth(int depth, const Place& place);
    Expr ofTwin(Expr e, int member);
    Expr checked(Expr e, const Syntax& node, const Site& site);
    QString unknownNameMessage(const QString& name) const;

    std::shared_ptr<const Blueprint> blueprint_;
    Graph graph_;
    TimeDerivative timeDerivative_;
    QHash<QString, Item> meanings_;
    QHash<QString, Expr> offered_;
    std::vector<std::pair<QString, Context>> preferred_;
    std::map<Item, Lowered> lowered_;
    std::vector<Reduction> reductions_;
    std::vector<Formula> marks_;
    std::vector<Item> underWay_;
    QHash<QString, Expr> placeholders_;
    int depth_ = 0;   ///< within the formula that is being lowered
    int deepest_ = 0; ///< of the item that is being lowered, followed through those that it uses
};

/// An example of a reduction, for a message.
QString usageOf(const QString& reduction);

/// For names that each need the next, and the last the first.
Fault circleFault(const Place& place, QStringList names);

} // namespace llab
