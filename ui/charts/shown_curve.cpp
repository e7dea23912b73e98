#include "ui/charts/shown_curve.h"

#include "core/formula/names.h"
#include "ui/model/language.h"

namespace llab {

QString curveName(const Experiment& experiment, int member, const Formula& formula) {
    const QString name = localised(experiment.members[member].name);
    QString words = inWords(formula.text);

    const std::vector<Coordinate>& coordinates = experiment.project->coordinates;
    if (const int index = indexOf(coordinates, formula.text); index >= 0 && !meaningOf(coordinates[index]).isEmpty())
        words += " (" + meaningOf(coordinates[index]) + ')';
    return (name.isEmpty() ? name : name + ": ") + words;
}

} // namespace llab
