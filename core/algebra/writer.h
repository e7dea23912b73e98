#pragma once

#include "core/formula/notation.h"
#include "core/formula/simplify.h"
#include "core/mechanics/system.h"

namespace llab {

/// Writes a system's expressions out for a reader, each in its shortest form.
class Writer {
public:
    explicit Writer(const std::shared_ptr<const Project>& project);
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    System& system() { return system_; }
    Graph& graph() { return system_.scope.graph(); }
    const Project& project() const { return system_.scope.project(); }
    int coordinates() const { return static_cast<int>(system_.residuals.size()); }

    /// With each free frame where it stands now.
    Expr simplified(Expr e);
    /// Throws a `Fault` if it is too long to write out.
    Math write(Expr e) { return writeAsIs(simplified(e)); }
    Math symbol(Role role, int index) const;
    /// A letter with a coordinate below it, as p has in p_θ.
    Math ofCoordinate(const QString& letter, int coordinate) const;

    /// Row `i` of the mass matrix, and what stands on the right of that equation beside the restraints' forces.
    std::vector<Partial> massRow(int i);
    Expr freeForce(int i);
    /// The terms with accelerations on the left, and the others on the right, with the forces of the first `restraints`
    /// restraints.
    Math equationOfMotion(int i, int restraints);
    Math writeAsIs(Expr e) const;
    /// From now on this member of each family is called i, and the next i + 1. Nothing goes back to numbers.
    void callMemberI(std::optional<int> member) { memberI_ = member; }

private:
    Syntax nameOf(Symbol symbol) const;

    System system_;
    std::optional<int> memberI_;
    Simplifier simplify_;
    std::unordered_map<Expr, Expr> withoutAccelerations_;
};

} // namespace llab
