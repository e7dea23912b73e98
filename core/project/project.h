#pragma once

#include "core/formula/syntax.h"
#include "core/project/kinds.h"
#include "core/project/parts.h"
#include "core/project/stored_rows.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace llab {

constexpr int currentFormat = 1;

enum class Viewpoint { Oblique, Front, Side, Top, Level };
enum class Up { X, Y, Z, MinusX, MinusY, MinusZ };
/// For each of those, the world's axes that are drawn to the right, up and towards the viewer. x is 1, and −z is −3.
constexpr std::array<std::array<int, 3>, 6> drawnAxes{
    {{-2, 1, 3}, {1, 2, 3}, {1, 3, -2}, {2, -1, 3}, {1, -2, -3}, {1, -3, 2}}};
enum class PathKind { Line, Circle, Cycloid, Formula, Spline, Fastest };

/// Gives a table its place, which does not count in comparing it.
struct Placed {
    Place place;

    bool operator==(const Placed& /*other*/) const { return true; }
};

struct Parameter : Named {
    Formula value;
    Formula min;
    Formula max;
    QString unit;
    QString about;
    std::optional<double> fixedAt; ///< the value with which the file was written out, if that depended on it
    bool isCount = false;          ///< it sizes a range or gives an index
    std::vector<Formula> draw;     ///< none, or from, to and step
};

/// A start value or rate: a formula, 0 if left out, or solved from the constraints.
struct Start {
    Formula value;
    bool isAuto = false;
};

struct Coordinate : Named {
    Start initial;
    Start rate;
    QString unit;
    QString about;
    Formula momentum; ///< at the start, in place of the rate
    Formula min;      ///< these two bound the search for equilibria, and the pictures
    Formula max;
};

/// A state of the first order. Once it is written out, it is the rate of a coordinate that is made for it.
struct Variable : Named {
    Formula initial;
    Formula change;
    QString unit;
    QString about;
    Formula goal;                 ///< in place of `initial`: it starts where this is 0
    bool hasAcceleration = false; ///< as a Hamiltonian's coordinate has
    int coordinate = -1;

    bool operator==(const Variable& other) const { return name == other.name && change == other.change; }
};

/// A definition with arguments.
struct FunctionEntry : Named {
    QStringList arguments;
    Formula value;
};

/// A function that is given by points.
struct LookupTable : Named {
    std::vector<std::array<Formula, 2>> points;
    bool isSpline = false;
    bool isKeptWhole = false; ///< for a reader, who wants its name and not its pieces

    bool operator==(const LookupTable&) const = default;
};

/// A definition, force, acceleration or output, or one value that a twin or `--set` changes.
struct Assignment : Named {
    Formula value;
    QString unit;

    bool operator==(const Assignment&) const = default;
};

struct Energies : Placed {
    Formula kinetic;
    Formula potential;
    Formula lagrangian;
    Formula dissipation;
    Formula gravity; ///< a number, or a vector
    Formula hamiltonian;

    bool operator==(const Energies&) const = default;
};

/// A uniform body, which gives a frame its inertia and is drawn.
struct FrameSolid {
    const SolidKind* kind = nullptr;
    PointFormula size;
    Formula radius;
    Formula length;
};

struct Frame : Named {
    /// How a free one is turned against its parent: by a quaternion in a run, and by a small turn for a reader.
    enum class Attitude { Given, Quaternion, SmallTurn };

    QString parent; ///< empty for the world
    PointFormula at;
    std::vector<Formula> angles; ///< in order, each about the frame's own new axis
    QString axes;                ///< a letter for each angle; empty where `axis` is given
    PointFormula axis;
    Attitude attitude = Attitude::Given;
    PointFormula spin;
    Formula mass;
    Formula inertia; ///< a number, a vector of three moments, or three rows
    FrameSolid solid;
    std::optional<PointFormula> stream;

    bool isFree() const { return attitude != Attitude::Given; }
    bool hasInertia() const { return inertia || solid.kind != nullptr; }
};

/// A constraint (`level` is 0) or a contact (`level` is the gap).
struct RestraintEntry : Named {
    Formula level;
    Formula restitution;
    QString unit;
    std::optional<PointFormula> at; ///< where the scene draws its force
    Formula friction;
    Formula staticFriction;
    std::vector<Formula> slips; ///< one speed, or two for friction over a plane
    bool isActive = true;
    Formula repeat; ///< the ranges of `for`, until they are written out

    QString shownAs;     ///< the link or body that one was made for
    bool isRope = false; ///< a start inside it is moved, and not refused

    const QString& label() const { return shownAs.isEmpty() ? name : shownAs; }
    /// The column of the friction along one of its slips.
    QString frictionName(std::size_t slip) const {
        return name + (slips.size() == 1 ? ".friction" : (slip == 0 ? ".friction.x" : ".friction.y"));
    }
    bool operator==(const RestraintEntry&) const = default;
};

struct Trigger : Named {
    Formula when;
    std::vector<Assignment> set;
    std::vector<int> releases; ///< constraints
    std::vector<int> engages;
    Formula repeat;
    std::vector<Named> released; ///< the same by name, until they are written out
    std::vector<Named> engaged;
    QString stopsWith;    ///< for one that the program has made: why the run cannot go on
    bool endsRun = false; ///< that is then its end, and no failure

    bool operator==(const Trigger&) const = default;
};

struct Twin : Named {
    std::vector<Assignment> set;
    const Method* method = nullptr; ///< null for the run's
    Formula step;
    Formula repeat;
};

struct RunSettings {
    Formula duration;
    Formula sample;
    Formula step;
    Formula tolerance;
    Formula speed;
    const Method* method = methods().front();
    Formula until;
    bool endsEarly = false;
    Place endsEarlyPlace;
};

struct RampPath : Named {
    PathKind kind = PathKind::Line;
    Formula release;
    Formula x; ///< left out where y is a formula of x
    Formula y;
    std::vector<PointFormula> points;
};

struct Ramps {
    PointFormula start;
    PointFormula end;
    Formula gravity;
    Formula friction;
    Formula rolling;
    PointFormula guess; ///< for the cycloid's radius and final parameter
    bool wheel = false;
    std::vector<RampPath> paths;
};

struct Shape {
    const ShapeKind* kind = nullptr;
    Place place;
    std::vector<PointFormula> points; ///< those of `at`, `from` and `to` that its kind has, or `points`
    std::optional<PointFormula> size;
    std::optional<PointFormula> vector; ///< an arrow's `vector`, or a pulley's `axis`
    Formula radius;
    Formula angle;
    Formula amount; ///< a label's `value`, a spring's `coils`, a trail's `length`, or a stopwatch's `start`
    Formula extra;  ///< a dimension's `offset`, or a stopwatch's `stop`
    Formula mass;
    QString frame;
    QString color;
    QString text;
    QString unit;
    Formula repeat;
    int entry = -1; ///< its place in the file's list, if it has one
    int body = -1;  ///< the part that it is the picture of
};

struct SceneSettings {
    std::optional<Viewpoint> view;
    QString follow;
    Place followPlace;
    PointFormula spread;
    bool frames = false;
    bool forces = false;
    bool velocity = false;
    bool acceleration = false;
    bool momentum = false;
    bool centre = false;
    bool strobe = false;
    bool grid = true;
    /// Where the observer stands, and how far that is turned. Nothing for one at rest in the world.
    struct Watch {
        QString frame;
        Place place;
        PointFormula at;
        Formula angle;
        PointFormula axis; ///< of that turn, in the frame; z if it is left out
    };
    std::optional<Watch> watch;
    bool turning = false;
    bool fictitious = false;
    bool spin = false;
    bool ellipsoid = false;
    std::optional<Up> up;
    bool isDrawing = false;
};

struct Chart {
    /// A family can be drawn as a curve for each member, or against its index: at one instant, or in colours over time.
    enum class Show { Curves, Profile, Map };

    QString name;
    Formula x;
    std::vector<Formula> y;
    QString unit;
    bool logX = false;
    bool logY = false;
    bool wrapX = false;
    bool wrapY = false;
    bool twins = true;
    bool equal = false;
    Formula repeat;
    Show show = Show::Curves;
    /// Of a profile or a map that is written out: the x of each member. `y` then has each formula for each member.
    std::vector<Formula> places;
};

/// A picture made from many runs, or from one long one. Its kind decides which of these it has.
struct Analysis : Named {
    const AnalysisKind* kind = nullptr;
    Formula x;
    Formula y;
    std::optional<PointFormula> xRange;
    std::optional<PointFormula> yRange;
    Formula count;
    Formula every;
    Formula when;
    Formula skip;
    Formula value;
    Formula duration; ///< these three stand in for the run's
    Formula until;
    Formula tolerance;
    Formula amplitude;
    Formula formula;
    Formula constraint;
    Formula total;
    std::optional<PointFormula> from;
    std::optional<PointFormula> to;
    std::optional<PointFormula> patch;
    std::vector<PointFormula> orbits;
    std::vector<PointFormula> through;
    bool isRelaxed = false;
    bool isDamped = false;
    bool sameEnergy = false;
    bool wrapX = false;
    bool wrapY = false;
};

/// Formulas for things that have sliders, under a name.
struct Preset : Named {
    std::vector<Assignment> set;
};

struct Question : Named {
    enum class Expects { Number, Formula, Text };

    QString text; ///< Markdown
    Formula answer;
    QString unit;
    Formula tolerance; ///< relative
    Formula margin;    ///< absolute
    QString given;     ///< the student's answer, as typed
    QString asks;      ///< in place of `answer`: a formula that the program derives
    Formula points;
    QStringList choices; ///< the answer is then the number of one, from 1
    Expects expects = Expects::Number;
};

/// How the project is set as homework, and in a student's file whose it is.
struct ClassSettings {
    enum class Secret { Derivation, Formulas, Results };

    QStringList locked;
    std::vector<Secret> hidden{Secret::Formulas, Secret::Results};
    Place place;
    QString id;
    QString name;
    QString assignment;
    std::vector<Assignment> values; ///< that were drawn

    bool isStudents() const { return !id.isEmpty(); }
    bool hides(Secret secret) const { return isStudents() && std::ranges::count(hidden, secret) > 0; }
    bool locks(const QString& setting) const { return isStudents() && locked.contains(setting); }
};

struct Measurement : Named {
    Formula value; ///< what the model says it should be
    QString unit;
    QString source;
    std::shared_ptr<const Dataset> dataset;
};

/// The last fit that was accepted.
struct FitRecord {
    std::vector<Assignment> values;
    std::vector<Assignment> errors;
    Formula residual;
    QString remarks;
};

struct ReportSection {
    QString kind;  ///< one of `reportSectionNames`
    QString title; ///< empty for that of its kind
    QString text;  ///< before what the program supplies
    bool isInAppendix = false;
    bool isShown = true;
};

enum class Paper { A4, Letter };

/// What the student adds to the report. The prose is Markdown.
struct ReportSettings {
    QString names;
    QString ids;
    QString section;
    QString teachers;
    QString date; ///< empty for the day on which it is made
    QString introduction;
    QString discussion;
    QString conclusion;
    std::optional<QStringList> figures; ///< `scene` and charts' names; all of them if left out
    QStringList tables;                 ///< `samples` and `events`
    Place figuresPlace;
    Paper paper = Paper::A4;
    std::vector<ReportSection> sections; ///< empty for the usual ones
    std::map<QString, QString> captions; ///< by the name of a figure or a table
};

/// The tables that state a system in scalar formulas.
struct Mechanism {
    Mechanism();
    LLAB_DECLARE_COPYING(Mechanism);

    std::vector<Parameter> parameters;
    std::vector<Coordinate> coordinates;
    std::vector<Assignment> definitions;
    Energies energies;
    std::vector<Assignment> forces;
    std::vector<Assignment> accelerations;
    std::vector<RestraintEntry> constraints;
    std::vector<RestraintEntry> contacts;
    std::vector<Trigger> triggers;
    std::vector<Assignment> outputs;
    std::vector<Assignment> results;
    std::vector<Variable> variables;
    std::vector<LookupTable> tables;
    QStringList touchSums; ///< the names of what the contacts that a run finds add up to
    int touchRoom = 0;     ///< for how many of those a record has room

    /// The restraints that a file states are its constraints, and then its contacts.
    int restraintCount() const { return static_cast<int>(constraints.size() + contacts.size()); }
    const RestraintEntry& restraint(int index) const {
        return index < std::ssize(constraints) ? constraints[index] : contacts[index - constraints.size()];
    }
    /// The restraint of each slip. One with friction over a plane stands twice.
    std::vector<int> slipOwners() const {
        std::vector<int> owners;
        for (int r = 0; r < restraintCount(); ++r)
            owners.insert(owners.end(), restraint(r).slips.size(), r);
        return owners;
    }
    bool operator==(const Mechanism&) const;
};

struct Assembly;
struct Vocabulary;

/// A project file in the author's order: as it is typed, or with its families, vectors and functions written out.
struct Project : Mechanism {
    Project();
    LLAB_DECLARE_COPYING(Project);

    QString title;
    QString notes;
    Place notesPlace;
    QString summary;
    QString keywords;
    std::vector<Frame> frames;
    std::vector<Twin> twins;
    std::optional<Ramps> ramps; ///< in place of coordinates
    RunSettings run;
    SceneSettings scene;
    std::vector<Shape> shapes;
    std::vector<Chart> charts;
    std::vector<Analysis> analyses;
    std::vector<Preset> presets;
    std::vector<Question> questions;
    ClassSettings homework;
    std::vector<Measurement> measurements;
    std::optional<FitRecord> fit;
    ReportSettings report;
    std::vector<FunctionEntry> functions;
    std::vector<PartBody> bodies;
    std::vector<PartLink> links;
    std::vector<PartSurface> surfaces;
    bool isStill = false; ///< it has only analyses that need no motion, and so is given a coordinate that stays at 0
    // Once it is written out:
    std::shared_ptr<const Project> typed;
    std::shared_ptr<const Vocabulary> vocabulary;
    std::shared_ptr<const Assembly> assembly; ///< once its links are constraints and forces too

    const Project& asTyped() const { return typed ? *typed : *this; }
};

/// The position of the item called `name`, or -1.
template <typename Item>
int indexOf(const std::vector<Item>& items, const QString& name) {
    for (std::size_t i = 0; i < items.size(); ++i)
        if (items[i].name == name)
            return static_cast<int>(i);
    return -1;
}

template <typename Item>
QStringList namesOf(const std::vector<Item>& items) {
    QStringList names;
    for (const Item& item : items)
        names << item.name;
    return names;
}

/// Of the coordinates that a user sees, and then of the variables.
inline QStringList statesOf(const Mechanism& mechanism) {
    QStringList names;
    for (const Coordinate& coordinate : mechanism.coordinates)
        if (!coordinate.isMade())
            names << coordinate.name;
    return names + namesOf(mechanism.variables);
}

} // namespace llab
