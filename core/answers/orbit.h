#pragma once

#include "core/answers/laplace.h"
#include "core/answers/solution.h"

namespace llab::answers {

/// The coordinates as formulas of t, from the file's start, as far as a course expects them.
class Orbit {
public:
    Orbit(Problem& problem, Solution& solution);

    /// With each coordinate and rate that has a formula replaced, and each switch on the side on which it starts.
    Expr inTime(Expr e);
    /// Nothing unless it swings with one frequency.
    std::optional<Expr> periodOf(Expr function);
    /// With the file's results that follow.
    void write(SheetWriter& writer);

private:
    struct Steady {
        int coordinate = 0;
        Laplace::Wave wave;
        bool isOfSine = false; ///< as the drive is
    };

    Expr decided(Expr e);
    Expr startOf(Role role, int coordinate) { return problem_.atStart(problem_.graph().symbol({role, coordinate})); }
    bool solveLinear();
    bool solveDrag(int coordinate);
    bool solvePowerDrag(int coordinate);
    bool solveRocket(int coordinate);
    void noteSteady(int coordinate, const exact::Ratio& drive);
    bool isChecked(int coordinate);
    void writeRates(SheetWriter& writer);
    void writeSteady(SheetWriter& writer, const Steady& steady);

    Problem& problem_;
    Solution& solution_;
    Graph& graph_;
    exact::Algebra& algebra_;
    Laplace laplace_;
    std::map<int, Expr> places_;
    std::map<int, Expr> rates_; ///< where the method has a shorter form than the derivative
    std::map<int, Expr> open_;  ///< the accelerations of the others
    std::vector<Expr> sides_;   ///< what stays positive until a switch flips
    std::vector<Steady> steadies_;
    QStringList methods_;
};

/// The file's results, as far as they follow from the start and the orbit. Each is checked against a run.
void writeResults(Problem& problem, Solution& solution, Orbit& orbit, SheetWriter& writer);

} // namespace llab::answers
