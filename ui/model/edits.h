#pragma once

#include "core/editing/settings.h"
#include "core/experiment/experiment.h"
#include "core/shapes/vec3.h"

class QMenu;

/// The changes to a project's text that more than one view makes.
namespace llab {

/// `value` as a formula, to `digits` digits, in degrees if the formula that it replaces was.
QString writtenLike(const Formula& before, double value, int digits);
/// Whether it is a number of degrees.
bool isInDegrees(const Formula& formula);

/// Each as [x, y] or [x, y, z].
QStringList pointLiterals(const std::vector<PointFormula>& points);

/// The same for numbers, rounded to a millionth of `extent`.
QString placeLiteral(Vec3 place, double extent);

/// A question's text, and its lettered choices, in Markdown.
QString promptOf(const Question& question);

/// Users' text for a menu or a dock's title, where & has a meaning.
QString asMenuText(QString text);
/// A menu that is filled afresh each time that it opens.
void fillOnShow(QMenu* menu, const std::function<void(QMenu&)>& fill);

/// Each writes what the program has guessed into a project that has none of its own.
QString withGuessedShapes(QString text, const Experiment& experiment);
QString withGuessedCharts(QString text, const Experiment& experiment);

/// Adds a result, named after `stem` and its quantity, as `period_x`.
QString withResult(const QString& text, const QString& stem, const QString& quantity, const QString& formula,
                   const QString& unit);

/// One of a chart's on-or-off settings.
struct ChartFlag {
    const char* key;
    bool Chart::*member;
    QString label;
};
std::vector<ChartFlag> chartFlags();

/// The keys of a chart that differ from their defaults.
Literals chartLiterals(const Chart& chart);

/// Changes chart `index` of the experiment; adds it if that is one past the last; or with no chart removes it.
/// Default charts are written into the file first, so that they stay.
QString withChart(QString text, const Experiment& experiment, int index, const std::optional<Chart>& chart);

/// Starts each body that has a mass, and a name of its own, at these coordinates, which their rates may follow.
QString withBodiesAt(const QString& text, const Experiment& experiment, std::span<const double> coordinates);

} // namespace llab
