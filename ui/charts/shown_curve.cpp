#include "ui/charts/shown_curve.h"

#include "core/formula/names.h"
#include "ui/model/language.h"

namespace llab {

QString curveName(const Experiment& experiment, int member, const Formula& formula) {
    const QString name = localised(experiment.members[member].name);
    QString words = inWords(formula.text);
    // Two letters, such as yb, are neither a symbol nor a word.
    const std::vector<Coordinate>& coordinates = experiment.project->coordinates;
    if (const int index = indexOf(coordinates, formula.text);
        index >= 0 && partsOf(formula.text).stem.size() == 2 && !coordinates[index].about.isEmpty())
        words += " (" + localised(coordinates[index].about) + ')';
    return (name.isEmpty() ? name : name + ": ") + words;
}

} // namespace llab
