#include "core/project/schema.h"

#include "core/formula/names.h"

#include <algorithm>

namespace llab {
namespace {

using enum Section;

// clang-format off
constexpr auto keys = std::to_array<KeyInfo>({
    {File, "format", nullptr, QT_TRANSLATE_NOOP("Core", "The version of the file format.")},
    {File, "title", nullptr, QT_TRANSLATE_NOOP("Core", "The name of the experiment.")},
    {File, "notes", nullptr, QT_TRANSLATE_NOOP("Core", "Markdown, shown beside the experiment.")},
    {File, "parameters", nullptr, QT_TRANSLATE_NOOP("Core", "Constants, each with a slider.")},
    {File, "coordinates", nullptr, QT_TRANSLATE_NOOP("Core", "What moves, and where it starts.")},
    {File, "definitions", nullptr, QT_TRANSLATE_NOOP("Core", "Named formulas.")},
    {File, "dynamics", nullptr, QT_TRANSLATE_NOOP("Core", "The energies.")},
    {File, "forces", nullptr, QT_TRANSLATE_NOOP("Core", "Generalised forces on coordinates.")},
    {File, "accelerations", nullptr, QT_TRANSLATE_NOOP("Core", "Each coordinate's acceleration, in place of energies.")},
    {File, "frames", nullptr, QT_TRANSLATE_NOOP("Core", "Planar frames and bodies.")},
    {File, "constraints", nullptr, QT_TRANSLATE_NOOP("Core", "Equations that always hold.")},
    {File, "contacts", nullptr, QT_TRANSLATE_NOOP("Core", "Gaps that are never negative.")},
    {File, "triggers", nullptr, QT_TRANSLATE_NOOP("Core", "What happens at the instant when a condition turns true.")},
    {File, "outputs", nullptr, QT_TRANSLATE_NOOP("Core", "Extra columns.")},
    {File, "results", nullptr, QT_TRANSLATE_NOOP("Core", "One number each, from the whole run.")},
    {File, "twins", nullptr, QT_TRANSLATE_NOOP("Core", "The same system again, with changes.")},
    {File, "ramps", nullptr, QT_TRANSLATE_NOOP("Core", "A race down paths between two ends, in place of coordinates.")},
    {File, "run", nullptr, QT_TRANSLATE_NOOP("Core", "How long to run, and by which method.")},
    {File, "scene", nullptr, QT_TRANSLATE_NOOP("Core", "How the scene is seen.")},
    {File, "shapes", nullptr, QT_TRANSLATE_NOOP("Core", "What the scene shows.")},
    {File, "charts", nullptr, QT_TRANSLATE_NOOP("Core", "The chart panes.")},
    {File, "report", nullptr, QT_TRANSLATE_NOOP("Core", "The student's part of the report.")},

    {Parameter, "value", nullptr, QT_TRANSLATE_NOOP("Core", "A number, or a formula of other parameters.")},
    {Parameter, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},
    {Parameter, "min", nullptr, QT_TRANSLATE_NOOP("Core", "The left end of the slider.")},
    {Parameter, "max", nullptr, QT_TRANSLATE_NOOP("Core", "The right end of the slider.")},
    {Parameter, "about", nullptr, QT_TRANSLATE_NOOP("Core", "A few words on what it is.")},

    {Coordinate, "initial", "0", QT_TRANSLATE_NOOP("Core", "The value at t = 0, or \"auto\" to solve it from the constraints.")},
    {Coordinate, "rate", "0", QT_TRANSLATE_NOOP("Core", "The rate at t = 0, or \"auto\" to solve it from the constraints.")},
    {Coordinate, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},
    {Coordinate, "about", nullptr, QT_TRANSLATE_NOOP("Core", "A few words on what it is.")},

    {Dynamics, "kinetic", nullptr, QT_TRANSLATE_NOOP("Core", "The kinetic energy.")},
    {Dynamics, "potential", nullptr, QT_TRANSLATE_NOOP("Core", "The potential energy.")},
    {Dynamics, "lagrangian", nullptr, QT_TRANSLATE_NOOP("Core", "The Lagrangian, in place of the two energies.")},
    {Dynamics, "dissipation", nullptr, QT_TRANSLATE_NOOP("Core", "Rayleigh's dissipation function.")},
    {Dynamics, "gravity", nullptr, QT_TRANSLATE_NOOP("Core", "Gives each frame with a mass its weight, along -y.")},

    {Frame, "parent", nullptr, QT_TRANSLATE_NOOP("Core", "The frame that this one is placed in.")},
    {Frame, "x", "0", QT_TRANSLATE_NOOP("Core", "The origin's x in the parent.")},
    {Frame, "y", "0", QT_TRANSLATE_NOOP("Core", "The origin's y in the parent.")},
    {Frame, "angle", "0", QT_TRANSLATE_NOOP("Core", "The turn against the parent, anticlockwise.")},
    {Frame, "mass", nullptr, QT_TRANSLATE_NOOP("Core", "A mass at the origin.")},
    {Frame, "inertia", nullptr, QT_TRANSLATE_NOOP("Core", "The moment of inertia about the origin.")},

    {Constraint, "name", nullptr, QT_TRANSLATE_NOOP("Core", "Its force is the column NAME.force.")},
    {Constraint, "equation", nullptr, QT_TRANSLATE_NOOP("Core", "An equation in the coordinates, or one that is linear in the rates.")},
    {Constraint, "friction", nullptr, QT_TRANSLATE_NOOP("Core", "μ: a force of μ times its force acts against the slip. That is the column NAME.friction.")},
    {Constraint, "static", nullptr, QT_TRANSLATE_NOOP("Core", "The μ up to which it sticks. Left out, it is the same as friction.")},
    {Constraint, "slip", nullptr, QT_TRANSLATE_NOOP("Core", "The speed at which it slides, linear in the rates.")},
    {Constraint, "active", nullptr, QT_TRANSLATE_NOOP("Core", "Whether it holds from the start. If not, a trigger can engage it.")},
    {Constraint, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "The unit of its force.")},
    {Constraint, "at", nullptr, QT_TRANSLATE_NOOP("Core", "The point of the body on which the scene draws its force.")},

    {Contact, "name", nullptr, QT_TRANSLATE_NOOP("Core", "Its force is the column NAME.force.")},
    {Contact, "gap", nullptr, QT_TRANSLATE_NOOP("Core", "A formula of the coordinates that is never negative.")},
    {Contact, "restitution", "1", QT_TRANSLATE_NOOP("Core", "The share of the approach speed that an impact gives back, from 0 to 1.")},
    {Contact, "friction", nullptr, QT_TRANSLATE_NOOP("Core", "μ: a force of μ times its force acts against the slip. That is the column NAME.friction.")},
    {Contact, "static", nullptr, QT_TRANSLATE_NOOP("Core", "The μ up to which it sticks. Left out, it is the same as friction.")},
    {Contact, "slip", nullptr, QT_TRANSLATE_NOOP("Core", "The speed at which it slides, linear in the rates.")},
    {Contact, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "The unit of its force.")},
    {Contact, "at", nullptr, QT_TRANSLATE_NOOP("Core", "The point of the body on which the scene draws its force and impacts.")},

    {Trigger, "name", nullptr, QT_TRANSLATE_NOOP("Core", "What the list of events calls it.")},
    {Trigger, "when", nullptr, QT_TRANSLATE_NOOP("Core", "A condition, such as t > 2. It acts each time that it turns true.")},
    {Trigger, "set", nullptr, QT_TRANSLATE_NOOP("Core", "New values of coordinates, rates or parameters.")},
    {Trigger, "release", nullptr, QT_TRANSLATE_NOOP("Core", "A constraint that it switches off.")},
    {Trigger, "engage", nullptr, QT_TRANSLATE_NOOP("Core", "A constraint that it switches on, by a plastic impact.")},

    {Result, "value", nullptr, QT_TRANSLATE_NOOP("Core", "A formula of final(…), highest(…), lowest(…), integral(…), parameters and other results.")},
    {Result, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},

    {Output, "value", nullptr, QT_TRANSLATE_NOOP("Core", "A formula of any columns.")},
    {Output, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},

    {Twin, "name", nullptr, QT_TRANSLATE_NOOP("Core", "Its columns are called NAME.column.")},
    {Twin, "set", nullptr, QT_TRANSLATE_NOOP("Core", "Parameters, starts and start rates that differ. Names in the formulas mean the original's values.")},
    {Twin, "method", nullptr, QT_TRANSLATE_NOOP("Core", "Its own method, in place of the run's.")},
    {Twin, "step", nullptr, QT_TRANSLATE_NOOP("Core", "Its own step, in place of the run's.")},

    {Ramps, "start", nullptr, QT_TRANSLATE_NOOP("Core", "The end A, as [x, y] in metres.")},
    {Ramps, "end", nullptr, QT_TRANSLATE_NOOP("Core", "The end B, as [x, y] in metres.")},
    {Ramps, "gravity", "9.81", QT_TRANSLATE_NOOP("Core", "The acceleration of free fall.")},
    {Ramps, "friction", "0", QT_TRANSLATE_NOOP("Core", "μ: a force of μ times the normal force acts against the motion.")},
    {Ramps, "rolling", "0", QT_TRANSLATE_NOOP("Core", "I/(m r²) of a body that rolls without slipping: 2/5 for a ball.")},
    {Ramps, "guess", nullptr, QT_TRANSLATE_NOOP("Core", "A first guess for the cycloid's radius and final parameter. No result depends on it.")},
    {Ramps, "wheel", nullptr, QT_TRANSLATE_NOOP("Core", "Draw the wheel that rolls out the cycloid.")},
    {Ramps, "paths", nullptr, QT_TRANSLATE_NOOP("Core", "The paths that race.")},

    {Path, "name", nullptr, QT_TRANSLATE_NOOP("Core", "What the table and the legends call it.")},
    {Path, "kind", nullptr, QT_TRANSLATE_NOOP("Core", "Which path it is.")},
    {Path, "release", "0", QT_TRANSLATE_NOOP("Core", "Where the body starts from rest, as a share of the length.")},
    {Path, "x", nullptr, QT_TRANSLATE_NOOP("Core", "A formula of u, from 0 to 1. Leave it out if y is a formula of x.")},
    {Path, "y", nullptr, QT_TRANSLATE_NOOP("Core", "A formula of x, or of u. The ends are x_A, y_A, x_B and y_B.")},
    {Path, "points", nullptr, QT_TRANSLATE_NOOP("Core", "The points between the ends that a spline runs through.")},

    {Run, "duration", "10", QT_TRANSLATE_NOOP("Core", "The length of the run.")},
    {Run, "until", nullptr, QT_TRANSLATE_NOOP("Core", "A condition, such as y < 0. The run ends when it turns true.")},
    {Run, "sample", "0.01", QT_TRANSLATE_NOOP("Core", "The time between two rows of the table.")},
    {Run, "method", nullptr, QT_TRANSLATE_NOOP("Core", "auto is adaptive and accurate; the others take a fixed step and show their true error.")},
    {Run, "step", "0.01", QT_TRANSLATE_NOOP("Core", "The step of the fixed-step methods.")},
    {Run, "tolerance", "1e-12", QT_TRANSLATE_NOOP("Core", "The error that auto allows in a step, relative to each quantity's own size.")},
    {Run, "speed", "1", QT_TRANSLATE_NOOP("Core", "Simulated time for each second of playback.")},

    {Scene, "view", nullptr, QT_TRANSLATE_NOOP("Core", "Where the camera starts.")},
    {Scene, "follow", nullptr, QT_TRANSLATE_NOOP("Core", "A frame that the camera follows.")},
    {Scene, "spread", nullptr, QT_TRANSLATE_NOOP("Core", "How far each twin is drawn from the one before.")},
    {Scene, "frames", nullptr, QT_TRANSLATE_NOOP("Core", "Draw each frame's axes and name.")},
    {Scene, "forces", nullptr, QT_TRANSLATE_NOOP("Core", "Draw constraint and contact forces as arrows.")},

    {Shape, "kind", nullptr, QT_TRANSLATE_NOOP("Core", "Which shape it is.")},
    {Shape, "frame", nullptr, QT_TRANSLATE_NOOP("Core", "The frame in which it is placed.")},
    {Shape, "color", nullptr, QT_TRANSLATE_NOOP("Core", "A colour's name, or #rrggbb.")},
    {Shape, "at", nullptr, QT_TRANSLATE_NOOP("Core", "Its place, as [x, y] or [x, y, z].")},
    {Shape, "from", nullptr, QT_TRANSLATE_NOOP("Core", "One end.")},
    {Shape, "to", nullptr, QT_TRANSLATE_NOOP("Core", "The other end.")},
    {Shape, "points", nullptr, QT_TRANSLATE_NOOP("Core", "The points that a rope runs through.")},
    {Shape, "size", nullptr, QT_TRANSLATE_NOOP("Core", "Width, height and depth.")},
    {Shape, "radius", nullptr, QT_TRANSLATE_NOOP("Core", "Its radius.")},
    {Shape, "angle", nullptr, QT_TRANSLATE_NOOP("Core", "Its turn, anticlockwise.")},
    {Shape, "axis", nullptr, QT_TRANSLATE_NOOP("Core", "The direction of a pulley's axle.")},
    {Shape, "vector", nullptr, QT_TRANSLATE_NOOP("Core", "From an arrow's tail to its tip.")},
    {Shape, "coils", "10", QT_TRANSLATE_NOOP("Core", "The number of turns in a spring.")},
    {Shape, "length", "2", QT_TRANSLATE_NOOP("Core", "How far back in time a trail reaches.")},
    {Shape, "text", nullptr, QT_TRANSLATE_NOOP("Core", "What a label says.")},
    {Shape, "value", nullptr, QT_TRANSLATE_NOOP("Core", "A number that a label shows after its text.")},
    {Shape, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},

    {Chart, "name", nullptr, QT_TRANSLATE_NOOP("Core", "The title of the pane.")},
    {Chart, "x", "t", QT_TRANSLATE_NOOP("Core", "The column or formula along the horizontal axis.")},
    {Chart, "y", nullptr, QT_TRANSLATE_NOOP("Core", "The columns or formulas to draw.")},
    {Chart, "unit", nullptr, QT_TRANSLATE_NOOP("Core", "The unit of the vertical axis, if it shows formulas.")},
    {Chart, "log_x", nullptr, QT_TRANSLATE_NOOP("Core", "A logarithmic horizontal axis.")},
    {Chart, "log_y", nullptr, QT_TRANSLATE_NOOP("Core", "A logarithmic vertical axis.")},
    {Chart, "wrap_x", nullptr, QT_TRANSLATE_NOOP("Core", "Wrap the horizontal values into -pi to pi.")},
    {Chart, "wrap_y", nullptr, QT_TRANSLATE_NOOP("Core", "Wrap the vertical values into -pi to pi.")},
    {Chart, "twins", nullptr, QT_TRANSLATE_NOOP("Core", "Draw each curve for every twin.")},

    {Report, "names", nullptr, QT_TRANSLATE_NOOP("Core", "Names")},
    {Report, "ids", nullptr, QT_TRANSLATE_NOOP("Core", "ID numbers")},
    {Report, "section", nullptr, QT_TRANSLATE_NOOP("Core", "Section")},
    {Report, "teachers", nullptr, QT_TRANSLATE_NOOP("Core", "Teachers")},
    {Report, "introduction", nullptr, QT_TRANSLATE_NOOP("Core", "Introduction")},
    {Report, "discussion", nullptr, QT_TRANSLATE_NOOP("Core", "Discussion")},
    {Report, "conclusion", nullptr, QT_TRANSLATE_NOOP("Core", "Conclusion")},
    {Report, "figures", nullptr, QT_TRANSLATE_NOOP("Core", "Figures")},
    {Report, "tables", nullptr, QT_TRANSLATE_NOOP("Core", "Tables")},
});
// clang-format on

} // namespace

QStringList keysOf(Section section) {
    QStringList names;
    for (const KeyInfo& key : keys)
        if (key.section == section)
            names << key.name;
    return names;
}

QStringList keysOf(ShapeKind kind) {
    const QStringList common{"kind", "frame", "color"};
    switch (kind) {
    case ShapeKind::Ceiling:
    case ShapeKind::Floor:
    case ShapeKind::Block:
        return common + QStringList{"at", "size", "angle"};
    case ShapeKind::Rod:
        return common + QStringList{"from", "to", "radius"};
    case ShapeKind::Ball:
    case ShapeKind::Wire:
        return common + QStringList{"at", "radius"};
    case ShapeKind::Pulley:
        return common + QStringList{"at", "radius", "angle", "axis"};
    case ShapeKind::Rope:
        return common + QStringList{"from", "to", "points", "radius"};
    case ShapeKind::Spring:
        return common + QStringList{"from", "to", "radius", "coils"};
    case ShapeKind::Arrow:
        return common + QStringList{"at", "vector", "radius"};
    case ShapeKind::Trail:
        return common + QStringList{"at", "length", "radius"};
    case ShapeKind::Label:
        break;
    }
    return common + QStringList{"at", "text", "value", "unit"};
}

QStringList keysOf(PathKind kind) {
    QStringList names{"name", "kind", "release"};
    if (kind == PathKind::Formula)
        names << "x"
              << "y";
    else if (kind == PathKind::Spline)
        names << "points";
    return names;
}

const KeyInfo& keyInfo(Section section, const QString& name) {
    const auto index =
        std::ranges::find_if(
            keys, [&](const KeyInfo& key) { return key.section == section && name == QLatin1String(key.name); }) -
        keys.begin();
    return keys.at(index);
}

QString helpFor(Section section, const QString& name) {
    return Core::tr(keyInfo(section, name).help);
}

QStringList methodNames() {
    return {"auto", "euler", "euler-cromer", "midpoint", "rk4"};
}

QStringList shapeNames() {
    return {"ceiling", "floor", "rod", "ball", "block", "pulley", "rope", "spring", "wire", "arrow", "trail", "label"};
}

QStringList pathNames() {
    return {"line", "circle", "cycloid", "formula", "spline", "fastest"};
}

QStringList viewpointNames() {
    return {"oblique", "front", "side", "top"};
}

QStringList colorNames() {
    return {"blue", "red", "green", "purple", "orange", "sky", "brown", "yellow", "steel", "wood", "dark"};
}

QStringList reportTableNames() {
    return {"samples", "events"};
}

int choose(const QString& word, const QStringList& choices, const Place& place) {
    if (const auto index = choices.indexOf(word.trimmed().toLower().replace(u'–', '-')); index >= 0)
        return static_cast<int>(index);
    const QString nearest = nearestWord(word, choices);
    throw Fault(place,
                nearest.isEmpty()
                    ? Core::tr("“%1” is not known here. Choose one of: %2.").arg(word.left(60), choices.join(", "))
                    : Core::tr("“%1” is not known here. Did you mean “%2”?").arg(word, nearest));
}

} // namespace llab
