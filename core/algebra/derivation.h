#pragma once

#include "core/formula/notation.h"
#include "core/numerics/vec2.h"
#include "core/project/project.h"

namespace llab {

/// A sentence, a line of mathematics, or a sentence and then its line.
struct DerivationStep {
    QString remark;
    Math math;
    QString plot;                   ///< a formula that stays constant, and is worth a chart
    std::vector<QStringList> table; ///< after the rest: a header, and rows whose cells may be a `$…$`
};

struct DerivationSection {
    /// How much a reader needs it: the result, the working that leads there, its long details, or a further answer.
    enum class Part { Result, Working, Detail, Answer };

    QString title;
    Part part = Part::Working;
    std::vector<DerivationStep> steps;
    bool leads = false; ///< it is what a reader looks for first

    bool hasFigure = false; ///< that of the coordinates
    bool isOfFrames = false;
};

/// How a figure shows a coordinate that the program has chosen.
struct CoordinateMark {
    enum class Kind { Shift, Turn, Swing };

    Kind kind = Kind::Shift;
    QString name;
    Vec2 at;
    Vec2 way; ///< in which a shift grows, or from which a swing is measured
    Vec2 arm; ///< of a swing
};

struct Derivation {
    std::vector<DerivationSection> sections;
    std::vector<Math> equations;       ///< of motion, in full, one for each coordinate
    std::vector<CoordinateMark> marks; ///< for a figure in the first section
};

/// The way from a project's energies to its equations of motion, step by step. Throws a `Fault`.
Derivation deriveStepByStep(const std::shared_ptr<const Project>& project);

/// The equations of motion alone.
std::vector<Math> deriveEquations(const std::shared_ptr<const Project>& project);

/// One line each, through `toPlain` or `toLatex`.
QString asLines(const std::vector<Math>& equations, QString (*convert)(const Math&));

} // namespace llab
