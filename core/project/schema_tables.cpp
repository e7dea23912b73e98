#include "core/project/schema.h"

// Every key and every group of a project file, described once.

namespace llab {
namespace {
namespace tables { // keeps the short names from the other files of a unity build

using enum Section;
using V = ValueType;

// clang-format off
constexpr auto keys = std::to_array<KeyInfo>({
    {File, "format", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "The version of the file format.")},
    {File, "title", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The name of the experiment.")},
    {File, "notes", V::Prose, nullptr, QT_TRANSLATE_NOOP("Core", "Markdown, shown beside the experiment.")},
    {File, "parameters", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Constants, each with a slider.")},
    {File, "coordinates", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "What moves, and where it starts.")},
    {File, "definitions", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Named formulas.")},
    {File, "dynamics", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "The energies.")},
    {File, "forces", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Generalised forces on coordinates.")},
    {File, "accelerations", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Each coordinate's acceleration, in place of energies.")},
    {File, "frames", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Planar frames and bodies.")},
    {File, "constraints", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Equations that always hold.")},
    {File, "contacts", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Gaps that are never negative.")},
    {File, "triggers", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "What happens at the instant when a condition turns true.")},
    {File, "outputs", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Extra columns.")},
    {File, "results", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "One number each, from the whole run.")},
    {File, "twins", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "The same system again, with changes.")},
    {File, "ramps", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "A race down paths between two ends, in place of coordinates.")},
    {File, "run", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "How long to run, and by which method.")},
    {File, "scene", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "How the scene is seen.")},
    {File, "shapes", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "What the scene shows.")},
    {File, "analyses", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Sections, diagrams, maps, exponents, spectra and modes.")},
    {File, "charts", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "The chart panes.")},
    {File, "presets", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Named sets of values, applied from the Presets menu or by a link in the notes.")},
    {File, "questions", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Questions with a number for an answer, which follows the sliders.")},
    {File, "measurements", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Measured values, which the charts draw over the model.")},
    {File, "fit", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "What the last fit to the measurements found.")},
    {File, "report", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "The student's part of the report.")},

    {Parameter, "value", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A number, or a formula of other parameters.")},
    {Parameter, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},
    {Parameter, "min", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The left end of the slider.")},
    {Parameter, "max", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The right end of the slider.")},
    {Parameter, "about", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A few words on what it is.")},

    {Coordinate, "initial", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "The value at t = 0, or \"auto\" to solve it from the constraints.")},
    {Coordinate, "rate", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "The rate at t = 0, or \"auto\" to solve it from the constraints.")},
    {Coordinate, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},
    {Coordinate, "about", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A few words on what it is.")},

    {Definition, "value", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A formula, for which the name then stands.")},
    {Force, "value", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The generalised force on this coordinate.")},
    {Acceleration, "value", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The acceleration of this coordinate.")},

    {Dynamics, "kinetic", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The kinetic energy, such as 1/2 m x'^2.")},
    {Dynamics, "potential", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The potential energy, such as 1/2 k x^2.")},
    {Dynamics, "lagrangian", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The Lagrangian, in place of the two energies.")},
    {Dynamics, "dissipation", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "Rayleigh's dissipation function.")},
    {Dynamics, "gravity", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "Gives each frame with a mass its weight, along -y.")},

    {Frame, "parent", V::FrameName, nullptr, QT_TRANSLATE_NOOP("Core", "The frame that this one is placed in.")},
    {Frame, "x", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "The origin's x in the parent.")},
    {Frame, "y", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "The origin's y in the parent.")},
    {Frame, "angle", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "The turn against the parent, anticlockwise.")},
    {Frame, "mass", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A mass at the origin.")},
    {Frame, "inertia", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The moment of inertia about the origin.")},

    {Constraint, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Its force is the column NAME.force.")},
    {Constraint, "equation", V::Equation, nullptr, QT_TRANSLATE_NOOP("Core", "An equation in the coordinates, or one that is linear in the rates.")},
    {Constraint, "friction", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "μ: a force of μ times its force acts against the slip. That is the column NAME.friction.")},
    {Constraint, "static", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The μ up to which it sticks. Left out, it is the same as friction.")},
    {Constraint, "slip", V::Formulas, nullptr, QT_TRANSLATE_NOOP("Core", "The speed at which it slides, linear in the rates. Two, at right angles, give friction over a plane.")},
    {Constraint, "active", V::FlagOn, nullptr, QT_TRANSLATE_NOOP("Core", "Whether it holds from the start. If not, a trigger can engage it.")},
    {Constraint, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The unit of its force.")},
    {Constraint, "at", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "The point of the body on which the scene draws its force.")},

    {Contact, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Its force is the column NAME.force.")},
    {Contact, "gap", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A formula of the coordinates that is never negative.")},
    {Contact, "restitution", V::Formula, "1", QT_TRANSLATE_NOOP("Core", "The share of the approach speed that an impact gives back, from 0 to 1.")},
    {Contact, "friction", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "μ: a force of μ times its force acts against the slip. That is the column NAME.friction.")},
    {Contact, "static", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The μ up to which it sticks. Left out, it is the same as friction.")},
    {Contact, "slip", V::Formulas, nullptr, QT_TRANSLATE_NOOP("Core", "The speed at which it slides, linear in the rates. Two, at right angles, give friction over a plane.")},
    {Contact, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The unit of its force.")},
    {Contact, "at", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "The point of the body on which the scene draws its force and impacts.")},

    {Trigger, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "What the list of events calls it.")},
    {Trigger, "when", V::Condition, nullptr, QT_TRANSLATE_NOOP("Core", "A condition, such as t > 2. It acts each time that it turns true.")},
    {Trigger, "set", V::Sets, nullptr, QT_TRANSLATE_NOOP("Core", "New values of coordinates, rates or parameters.")},
    {Trigger, "release", V::ConstraintNames, nullptr, QT_TRANSLATE_NOOP("Core", "A constraint that it switches off.")},
    {Trigger, "engage", V::ConstraintNames, nullptr, QT_TRANSLATE_NOOP("Core", "A constraint that it switches on, by a plastic impact.")},

    {Result, "value", V::Result, nullptr, QT_TRANSLATE_NOOP("Core", "A formula of final(…), highest(…), lowest(…), integral(…), parameters and other results.")},
    {Result, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},

    {Output, "value", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A formula of any columns.")},
    {Output, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},

    {Twin, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Its columns are called NAME.column.")},
    {Twin, "set", V::Sets, nullptr, QT_TRANSLATE_NOOP("Core", "Parameters, starts and start rates that differ. Names in the formulas mean the original's values.")},
    {Twin, "method", V::Choice, nullptr, QT_TRANSLATE_NOOP("Core", "Its own method, in place of the run's.")},
    {Twin, "step", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "Its own step, in place of the run's.")},

    {Ramps, "start", V::Pair, nullptr, QT_TRANSLATE_NOOP("Core", "The end A, as [x, y] in metres.")},
    {Ramps, "end", V::Pair, nullptr, QT_TRANSLATE_NOOP("Core", "The end B, as [x, y] in metres.")},
    {Ramps, "gravity", V::Formula, "9.81", QT_TRANSLATE_NOOP("Core", "The acceleration of free fall.")},
    {Ramps, "friction", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "μ: a force of μ times the normal force acts against the motion.")},
    {Ramps, "rolling", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "I/(m r²) of a body that rolls without slipping: 2/5 for a ball.")},
    {Ramps, "guess", V::Pair, nullptr, QT_TRANSLATE_NOOP("Core", "A first guess for the cycloid's radius and final parameter. No result depends on it.")},
    {Ramps, "wheel", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Draw the wheel that rolls out the cycloid.")},
    {Ramps, "paths", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "The paths that race.")},

    {Path, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "What the table and the legends call it.")},
    {Path, "kind", V::Choice, nullptr, QT_TRANSLATE_NOOP("Core", "Which path it is.")},
    {Path, "release", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "Where the body starts from rest, as a share of the length.")},
    {Path, "x", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A formula of u, from 0 to 1. Leave it out if y is a formula of x.")},
    {Path, "y", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A formula of x, or of u. The ends are x_A, y_A, x_B and y_B.")},
    {Path, "points", V::Pairs, nullptr, QT_TRANSLATE_NOOP("Core", "The points between the ends that a spline runs through.")},

    {Run, "duration", V::Formula, "10", QT_TRANSLATE_NOOP("Core", "The length of the run.")},
    {Run, "until", V::Condition, nullptr, QT_TRANSLATE_NOOP("Core", "A condition, such as y < 0. The run ends when it turns true.")},
    {Run, "sample", V::Formula, "0.01", QT_TRANSLATE_NOOP("Core", "The time between two rows of the table.")},
    {Run, "method", V::Choice, nullptr, QT_TRANSLATE_NOOP("Core", "auto is adaptive and accurate; the others take a fixed step and show their true error.")},
    {Run, "step", V::Formula, "0.01", QT_TRANSLATE_NOOP("Core", "The step of the fixed-step methods.")},
    {Run, "tolerance", V::Formula, "1e-12", QT_TRANSLATE_NOOP("Core", "The error that auto allows in a step, relative to each quantity's own size.")},
    {Run, "speed", V::Formula, "1", QT_TRANSLATE_NOOP("Core", "Simulated time for each second of playback.")},

    {Scene, "view", V::Choice, nullptr, QT_TRANSLATE_NOOP("Core", "Where the camera starts.")},
    {Scene, "follow", V::FrameName, nullptr, QT_TRANSLATE_NOOP("Core", "A frame that the camera follows.")},
    {Scene, "spread", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "How far each twin is drawn from the one before.")},
    {Scene, "frames", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Draw each frame's axes and name.")},
    {Scene, "forces", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Draw constraint and contact forces as arrows.")},

    {Shape, "kind", V::Choice, nullptr, QT_TRANSLATE_NOOP("Core", "Which shape it is.")},
    {Shape, "frame", V::FrameName, nullptr, QT_TRANSLATE_NOOP("Core", "The frame in which it is placed.")},
    {Shape, "color", V::Choice, nullptr, QT_TRANSLATE_NOOP("Core", "A colour's name, or #rrggbb.")},
    {Shape, "at", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "Its place, as [x, y] or [x, y, z].")},
    {Shape, "from", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "One end.")},
    {Shape, "to", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "The other end.")},
    {Shape, "points", V::Points, nullptr, QT_TRANSLATE_NOOP("Core", "The points that a rope runs through.")},
    {Shape, "size", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "Width, height and depth.")},
    {Shape, "radius", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "Its radius.")},
    {Shape, "angle", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "Its turn, anticlockwise.")},
    {Shape, "axis", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "The direction of a pulley's axle.")},
    {Shape, "vector", V::Point, nullptr, QT_TRANSLATE_NOOP("Core", "From an arrow's tail to its tip.")},
    {Shape, "coils", V::Formula, "10", QT_TRANSLATE_NOOP("Core", "The number of turns in a spring.")},
    {Shape, "length", V::Formula, "2", QT_TRANSLATE_NOOP("Core", "How far back in time a trail reaches.")},
    {Shape, "text", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "What a label says.")},
    {Shape, "value", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "A number that a label shows after its text.")},
    {Shape, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},

    {Chart, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The title of the pane.")},
    {Chart, "x", V::Formula, "t", QT_TRANSLATE_NOOP("Core", "The column or formula along the horizontal axis.")},
    {Chart, "y", V::Formulas, nullptr, QT_TRANSLATE_NOOP("Core", "The columns or formulas to draw.")},
    {Chart, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The unit of the vertical axis, if it shows formulas.")},
    {Chart, "log_x", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "A logarithmic horizontal axis.")},
    {Chart, "log_y", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "A logarithmic vertical axis.")},
    {Chart, "wrap_x", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Wrap the horizontal values into -pi to pi.")},
    {Chart, "wrap_y", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Wrap the vertical values into -pi to pi.")},
    {Chart, "equal", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "The same scale on both axes, so that a circle is round.")},
    {Chart, "twins", V::FlagOn, nullptr, QT_TRANSLATE_NOOP("Core", "Draw each curve for every twin.")},

    {Section::Analysis, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The title of the pane.")},
    {Section::Analysis, "kind", V::Choice, nullptr, QT_TRANSLATE_NOOP("Core", "Which analysis it is.")},
    {Section::Analysis, "x", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "Along the horizontal axis: the parameter or start that is varied, or for a section any formula.")},
    {Section::Analysis, "x_range", V::Pair, nullptr, QT_TRANSLATE_NOOP("Core", "From and to. Without it, a varied value takes its slider's range.")},
    {Section::Analysis, "y", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The column or formula that is read. For a map, the second parameter or start that is varied.")},
    {Section::Analysis, "y_range", V::Pair, nullptr, QT_TRANSLATE_NOOP("Core", "From and to, along the vertical axis.")},
    {Section::Analysis, "count", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "How many values are tried along an axis.")},
    {Section::Analysis, "every", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The period at which the runs are read, such as the drive's.")},
    {Section::Analysis, "when", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "In place of a period: the runs are read where this rises through 0.")},
    {Section::Analysis, "value", V::Result, nullptr, QT_TRANSLATE_NOOP("Core", "The result that gives the colour. Without it, the largest Lyapunov exponent does.")},
    {Section::Analysis, "skip", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "Nothing is read before this time, so that the start can die away.")},
    {Section::Analysis, "duration", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The length of each run, in place of the project's.")},
    {Section::Analysis, "until", V::Condition, nullptr, QT_TRANSLATE_NOOP("Core", "A condition that ends each run, in place of the project's.")},
    {Section::Analysis, "tolerance", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "In place of the project's. A larger one is faster.")},
    {Section::Analysis, "amplitude", V::Formula, "0.1", QT_TRANSLATE_NOOP("Core", "How far from the equilibrium a mode starts when it is played.")},
    {Section::Analysis, "orbits", V::Pairs, nullptr, QT_TRANSLATE_NOOP("Core", "The places [x, y] at which further orbits start.")},
    {Section::Analysis, "same_energy", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Give each orbit the original's energy, through the first rate that is not drawn.")},
    {Section::Analysis, "wrap_x", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Wrap the horizontal values into -pi to pi.")},
    {Section::Analysis, "wrap_y", V::FlagOff, nullptr, QT_TRANSLATE_NOOP("Core", "Wrap the vertical values into -pi to pi.")},

    {Section::Preset, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "What the menu calls it. In the notes, [text](preset:NAME) applies it.")},
    {Section::Preset, "set", V::Sets, nullptr, QT_TRANSLATE_NOOP("Core", "The formulas that it gives to parameters, starts and whatever else has a slider.")},
    {Section::Question, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Its heading.")},
    {Section::Question, "text", V::Prose, nullptr, QT_TRANSLATE_NOOP("Core", "The question, in Markdown.")},
    {Section::Question, "answer", V::Result, nullptr, QT_TRANSLATE_NOOP("Core", "A formula of parameters, starts and results.")},
    {Section::Question, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The unit in which the answer is wanted.")},
    {Section::Question, "tolerance", V::Formula, "0.01", QT_TRANSLATE_NOOP("Core", "How far off an answer may be, as a share of the right one.")},
    {Section::Question, "margin", V::Formula, "0", QT_TRANSLATE_NOOP("Core", "How far off it may be in any case. An answer of 0 needs this.")},
    {Section::Question, "given", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "The student's answer.")},
    {Section::Measurement, "name", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "What the legends call it.")},
    {Section::Measurement, "value", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The formula that should give it. Each chart of this formula shows the points.")},
    {Section::Measurement, "unit", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "A label; nothing is converted.")},
    {Section::Measurement, "source", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Where it comes from, for the report.")},
    {Section::Measurement, "rows", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "A time and a value on each line.")},
    {Section::Fit, "values", V::Sets, nullptr, QT_TRANSLATE_NOOP("Core", "The values that were found.")},
    {Section::Fit, "errors", V::Sets, nullptr, QT_TRANSLATE_NOOP("Core", "The standard error of each.")},
    {Section::Fit, "residual", V::Formula, nullptr, QT_TRANSLATE_NOOP("Core", "The root mean square of what the fit left.")},
    {Section::Fit, "remarks", V::Prose, nullptr, QT_TRANSLATE_NOOP("Core", "What the fit warned of.")},
    {Report, "names", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Names")},
    {Report, "ids", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "ID numbers")},
    {Report, "section", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Section")},
    {Report, "teachers", V::Text, nullptr, QT_TRANSLATE_NOOP("Core", "Teachers")},
    {Report, "introduction", V::Prose, nullptr, QT_TRANSLATE_NOOP("Core", "Introduction")},
    {Report, "discussion", V::Prose, nullptr, QT_TRANSLATE_NOOP("Core", "Discussion")},
    {Report, "conclusion", V::Prose, nullptr, QT_TRANSLATE_NOOP("Core", "Conclusion")},
    {Report, "figures", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Figures")},
    {Report, "tables", V::Other, nullptr, QT_TRANSLATE_NOOP("Core", "Tables")},
});

constexpr auto allGroups = std::to_array<Group>({
    {"", File, Arrangement::Single, "", "", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Project"), ""},
    {"parameters", Parameter, Arrangement::Keyed, "value", "p", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Parameters"), QT_TRANSLATE_NOOP("Core", "Parameter")},
    {"coordinates", Coordinate, Arrangement::Keyed, "initial", "q", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Coordinates"), QT_TRANSLATE_NOOP("Core", "Coordinate")},
    {"definitions", Definition, Arrangement::Keyed, "value", "d", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Definitions"), QT_TRANSLATE_NOOP("Core", "Definition")},
    {"dynamics", Dynamics, Arrangement::Single, "", "", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Energies"), ""},
    {"ramps", Ramps, Arrangement::Single, "", "", Group::Use::Races, QT_TRANSLATE_NOOP("Core", "Ramp"), ""},
    {"ramps.paths", Path, Arrangement::Listed, "", "path", Group::Use::Races, QT_TRANSLATE_NOOP("Core", "Paths"), QT_TRANSLATE_NOOP("Core", "Path")},
    {"forces", Force, Arrangement::Keyed, "value", "", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Forces"), QT_TRANSLATE_NOOP("Core", "Force")},
    {"accelerations", Acceleration, Arrangement::Keyed, "value", "", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Accelerations"), QT_TRANSLATE_NOOP("Core", "Acceleration")},
    {"frames", Frame, Arrangement::Keyed, "", "body", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Frames"), QT_TRANSLATE_NOOP("Core", "Frame")},
    {"constraints", Constraint, Arrangement::Listed, "", "rod", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Constraints"), QT_TRANSLATE_NOOP("Core", "Constraint")},
    {"contacts", Contact, Arrangement::Listed, "", "wall", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Contacts"), QT_TRANSLATE_NOOP("Core", "Contact")},
    {"triggers", Trigger, Arrangement::Listed, "", "kick", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Triggers"), QT_TRANSLATE_NOOP("Core", "Trigger")},
    {"outputs", Output, Arrangement::Keyed, "value", "out", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Outputs"), QT_TRANSLATE_NOOP("Core", "Output")},
    {"results", Result, Arrangement::Keyed, "value", "result", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Results"), QT_TRANSLATE_NOOP("Core", "Result")},
    {"twins", Twin, Arrangement::Listed, "", "B", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Twins"), QT_TRANSLATE_NOOP("Core", "Twin")},
    {"run", Run, Arrangement::Single, "", "", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Run"), ""},
    {"scene", Scene, Arrangement::Single, "", "", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Scene"), ""},
    {"shapes", Shape, Arrangement::Listed, "", "shape", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Shapes"), QT_TRANSLATE_NOOP("Core", "Shape")},
    {"charts", Chart, Arrangement::Listed, "", "Chart", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Charts"), QT_TRANSLATE_NOOP("Core", "Chart")},
    {"analyses", Section::Analysis, Arrangement::Listed, "", "Analysis", Group::Use::Systems, QT_TRANSLATE_NOOP("Core", "Analyses"), QT_TRANSLATE_NOOP("Core", "Analysis")},
    {"presets", Section::Preset, Arrangement::Listed, "", "Preset", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Presets"), QT_TRANSLATE_NOOP("Core", "Preset")},
    {"questions", Section::Question, Arrangement::Listed, "", "Question", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Questions"), QT_TRANSLATE_NOOP("Core", "Question")},
    {"measurements", Section::Measurement, Arrangement::Listed, "", "data", Group::Use::Recorded, QT_TRANSLATE_NOOP("Core", "Measurements"), QT_TRANSLATE_NOOP("Core", "Measurement")},
    {"fit", Section::Fit, Arrangement::Single, "", "", Group::Use::Recorded, QT_TRANSLATE_NOOP("Core", "Fit"), ""},
    {"report", Report, Arrangement::Single, "", "", Group::Use::Both, QT_TRANSLATE_NOOP("Core", "Report"), ""},
});
// clang-format on

} // namespace tables
} // namespace

std::span<const Group> groups() {
    return tables::allGroups;
}

std::span<const KeyInfo> allKeys() {
    return tables::keys;
}

} // namespace llab
