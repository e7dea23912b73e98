#include "ui/charts/shown_curve.h"

#include "ui/model/language.h"

namespace llab {

QString curveName(const Experiment& experiment, int member, const Formula& formula) {
    const QString& name = experiment.members[member].name;
    return (name.isEmpty() ? name : name + ": ") + inWords(formula.text);
}

} // namespace llab
