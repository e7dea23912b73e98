#pragma once

#include "core/project/edit.h"

#include <algorithm>
#include <array>
#include <span>

// Each method, shape and analysis is one of these descriptors, in a file of its own. The schema, the forms and the
// menus read them. Their lists stand beside those files, in folders that come later: the one way in which a folder
// calls down.

namespace llab {

class Sketch;
class Stages;
class Study;

/// A method of integration.
struct Method {
    const char* name;
    const char* title = ""; ///< for a sentence of the report, in the context "Core"
    /// Takes one step of a fixed length. Null for `auto`.
    void (*step)(Stages& stages) = nullptr;
    /// A part of its step is a shorter step of the same method, so an event needs no step taken anew.
    bool isItsOwnInterpolant = false;

    bool isAdaptive() const { return step == nullptr; }
};
/// `auto` first.
std::span<const Method* const> methods();

/// A kind of shape in the scene.
struct ShapeKind {
    enum class Role {
        Scenery,
        Body,    ///< it can be dragged, and forces act on it
        Curve,   ///< its place is a formula of u, from 0 to 1
        Trail,   ///< its places are those of the last `amount` seconds
        Caption, ///< its `amount` is shown, whatever that is
        Tool,    ///< the user moves it by its points, and the camera takes no notice of it
    };
    /// Its colour where the file names none.
    enum class Material { Own, Faded, SteelUnlessTwinned, Wood, Steel, Dark, Ink };

    const char* name;
    const char* keys; ///< beside kind, frame and color
    Role role = Role::Scenery;
    Material material = Material::Own;
    bool isRound = false;       ///< its radius counts in the scene's extent
    bool isUpright = false;     ///< it stays level, whichever axis is up
    bool isMark = false;        ///< it explains or measures the figure, and is not drawn again for each twin
    bool endsAtItsLike = false; ///< so it is told where the others of its kind are
    /// What a new one cannot do without.
    Literals (*firstValues)() = [] { return Literals(); };
    void (*draw)(Sketch& sketch);

    bool hasKey(const char* key) const { return QString(keys).split(' ').contains(key); }
};
std::span<const ShapeKind* const> shapeKinds();

/// A uniform body that a frame can be.
struct SolidKind {
    const char* name;
    /// About x, y and z for each unit of mass, as formulas of the sizes a, b and c, the radius r and the length l.
    std::array<const char*, 3> moments;
    ShapeKind shape; ///< its keys are the solid's
};
std::span<const SolidKind* const> solidKinds();

/// A project's first names as literals, from which a new analysis guesses its own.
struct FirstNames {
    QString coordinate;
    QString rate;
    QString secondAxis; ///< the second coordinate, or else the rate
    QString varied;     ///< the last parameter, or else the coordinate
    QString result;     ///< the first, or else the coordinate's highest value
    QString frequency;  ///< the parameter that is named like one, or else `varied`
    QString period;     ///< that goes with it
    QString otherParameter;
    Literals::value_type cut; ///< `when` the second coordinate rises through 0, or else `every` second
};

/// A kind of picture that is made from many runs, or from one long one.
struct AnalysisKind {
    /// What a click in its picture does.
    enum class Click { OpensTrace, OpensOrAddsOrbit, OpensRun, Seeks, StartsOrbit, ShapesPath };
    /// Where the menu has it.
    enum class Family { Sketch, Stability, Variation, Runs };

    const char* name;
    const char* title;    ///< of a new one, in the context "Projects"
    const char* menuText; ///< in the context "Core"
    const char* question; ///< that it answers, likewise
    const char* keys;     ///< beside name and kind. With "when", that or "every" is required; with "every" alone, that.
    int variedAxes = 0;   ///< x, and then y, name a value to vary
    Click click = Click::OpensTrace;
    bool zoomsY = true;
    bool playsTraces = false;      ///< each is a start that its menu offers
    bool ignoresUntil = false;     ///< its runs must all end at one time
    const char* optionalKeys = ""; ///< of x and y, those that it can choose itself
    bool needsValue = false;
    bool hasOwnNames = false; ///< its formulas may name a textbook's coordinates, or what the file does not know
    bool lastsOnePeriod = false;
    Family family = Family::Runs;
    Literals (*firstValues)(const FirstNames& names) = [](const FirstNames&) { return Literals(); };
    void (*draw)(Study& study);

    /// It is one picture of the system as it stands, which follows a slider at once.
    bool isInstant() const { return variedAxes == 0 && family != Family::Runs; }
};
std::span<const AnalysisKind* const> analysisKinds();

template <typename Kind>
QStringList namesOf(std::span<const Kind* const> kinds) {
    QStringList names;
    for (const Kind* kind : kinds)
        names << kind->name;
    return names;
}

inline QStringList methodNames() {
    return namesOf(methods());
}

/// Null if there is none.
template <typename Kind>
const Kind* kindNamed(std::span<const Kind* const> kinds, const QString& name) {
    const auto found = std::ranges::find(kinds, name, [](const Kind* kind) { return QLatin1String(kind->name); });
    return found == kinds.end() ? nullptr : *found;
}

inline const Method* methodNamed(const QString& name) {
    return kindNamed(methods(), name);
}

} // namespace llab
