// The sections that only a race's report has.
#include "ui/export/report.h"

#include "core/ramps/working.h"
#include "ui/ramps/search_pane.h"

namespace llab {

void Report::addProblem(const Sources& sources) {

    document_.addParagraph(problemOf(*sources.experiment.race));
}

void Report::addRaceMethod(const Sources& sources) {
    const Race& race = *sources.experiment.race;

    document_.addParagraph(
        tr("Lagrange Lab took the integrals by adaptive Chebyshev quadrature, to about 12 digits. Where the body is at "
           "rest the time's integrand is infinite, and a change of variable removed that."));
    if (!race.search)
        return;
    const Arc& guess = race.search->iterates[0].arc;
    document_.addMarkdown(
        tr("The cycloid's constants $a$ and $t_f$ are the root of two equations that have no closed solution. Newton's "
           "method replaces both by their tangents, solves those, and repeats. The first guess was $a = %1$ and "
           "$t_f = %2$.")
            .arg(brief(guess.radius), brief(guess.sweep)));
    document_.addParagraph(race.search->verdict);
    std::vector<QStringList> rows = iterateRows(*race.search);
    rows[0].replaceInStrings("t_f", "$t_f$");
    addTable(sources, "steps", rows);
    addFigure(sources, {View::Kind::Iterates});
    document_.addParagraph(tr("The results use the same root, found again with no guess: the ratio of the equations "
                              "holds only the final angle, and has one root between 0 and 2π."));
}

} // namespace llab
