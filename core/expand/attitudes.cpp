// In a run, a free frame's attitude is a unit quaternion (w, v), which has no singular place:
//
//     R = (w² − v²) 1 + 2 v vᵀ + 2 w [v]×,    ω = 2 (w v′ − w′ v − v × v′).
//
// For a reader it is a small turn δ from where it stands now, R = R₀ exp([δ]×). At δ = 0, δ′ is ω and δ″ is ω′, so
// Lagrange's equations for δ are Euler's, torques and all. They need the exponential only to the second order.
#include "core/expand/attitudes.h"

#include "core/expand/frame_forms.h"
#include "core/formula/print.h"

namespace llab {
namespace {

struct Quaternion {
    Syntax w;
    terms::Triple v;
};

terms::Triple numbered(const QString& stem) {
    return {Syntax::named(stem + '1'), Syntax::named(stem + '2'), Syntax::named(stem + '3')};
}

Quaternion quaternionOf(const Frame& frame) {
    return {Syntax::named(frame.name + ".q0"), numbered(frame.name + ".q")};
}

Quaternion composed(const Quaternion& a, const Quaternion& b) {
    using namespace terms;
    return {a.w * b.w - dot(a.v, b.v), a.w * b.v + b.w * a.v + cross(a.v, b.v)};
}

Quaternion firstAttitudeOf(const Frame& frame) {
    using namespace terms;
    Quaternion attitude{whole(1)};
    for (int k = 0; k < std::ssize(frame.angles); ++k) {
        const Triple axis = frame.axes.isEmpty() ? directionOf(treesOf(frame.axis), frame.axis[0].place)
                                                 : unitAlong(frame.axes[k].unicode() - 'x');
        const Syntax angle = half() * treeOf(frame.angles[k]);
        attitude = composed(attitude, {call(Op::Cos, angle), call(Op::Sin, angle) * axis});
    }
    return attitude;
}

Named madeFor(const Frame& frame, const QString& name, const QString& shownAs = {}) {
    return {name, shownAs, frame.place, Named::Origin::Made};
}

bool carriesABody(const Project& project, const Frame& frame) {
    return std::ranges::any_of(project.frames, [&](const Frame& child) {
        return child.parent == frame.name && &child != &frame && (child.mass || child.hasInertia());
    });
}

void addQuaternion(Project& project, const Frame& frame) {
    using namespace terms;
    const FrameForms own(*project.vocabulary, frame.name, frame.place);
    const FrameForms parent(*project.vocabulary, frame.parent, frame.place);
    const Quaternion q = quaternionOf(frame);
    const Quaternion start = firstAttitudeOf(frame);
    const Quaternion rate =
        composed(q, Quaternion{Syntax(), half() * (treesOf(frame.spin) - along(own.axes(), parent.spin()))});
    const auto add = [&](const Syntax& name, const Syntax& initial, const Syntax& change) {
        project.coordinates.push_back({madeFor(frame, name.name), Start{madeFormula(initial, frame.angles[0].place)},
                                       Start{madeFormula(change, frame.spin[0] ? frame.spin[0].place : frame.place)}});
    };
    add(q.w, start.w, rate.w);
    for (std::size_t i = 0; i < q.v.size(); ++i)
        add(q.v.at(i), start.v.at(i), rate.v.at(i));
    project.constraints.push_back(
        {madeFor(frame, frame.name + ":norm"), madeFormula(squared(q.w) + squared(q.v) - whole(1), frame.place)});
    // Nothing else decides how a thin bar turns about its own length.
    if (frame.solid.kind != nullptr && isZero(treeOf(inertiaAt(frame, 2, 2))) && !carriesABody(project, frame))
        project.constraints.push_back({madeFor(frame, frame.name + ":axial"),
                                       madeFormula(own.ownSpin()[2] - treeOf(frame.spin[2]), frame.place)});
}

void addSmallTurn(Project& project, const Frame& frame) {
    const bool hasParent = !FrameForms(*project.vocabulary, frame.parent, frame.place).isWorld();
    const auto parent = std::ranges::find(project.frames, frame.parent, &Frame::name);
    const bool mayParentTurn =
        hasParent && (parent->isFree() || !parent->parent.isEmpty() || parent->angles.size() > 1 ||
                      !terms::isZero(terms::treeOf(parent->angles[0])));
    for (int i = 0; i < 3; ++i) {
        const QChar letter('x' + i);
        const QString spin = QString("%1.spin[%1].%2").arg(frame.name, letter);
        project.coordinates.push_back(
            {madeFor(frame, numbered(frame.name + ".delta").at(i).name, mayParentTurn ? QString() : spin)});
        for (const QChar part : QString("xyz")) {
            const QString shown =
                frame.name + ".e" + letter + (hasParent ? '[' + frame.parent + ']' : QString()) + '.' + part;
            project.parameters.push_back({madeFor(frame, frame.name + ":now" + letter + '.' + part, shown)});
        }
    }
}

} // namespace

Turn turnAbout(int axis, const Syntax& angle) {
    using namespace terms;
    const Syntax cos = isZero(angle) ? whole(1) : call(Op::Cos, angle);
    const Syntax sin = isZero(angle) ? whole(0) : call(Op::Sin, angle);
    const int next = (axis + 1) % 3;
    const int last = (axis + 2) % 3;
    Turn turn{{}, rateOf(angle) * unitAlong(axis)};
    turn.axes.at(axis) = unitAlong(axis);
    turn.axes.at(next) = cos * unitAlong(next) + sin * unitAlong(last);
    turn.axes.at(last) = cos * unitAlong(last) - sin * unitAlong(next);
    return turn;
}

/// By Rodrigues's formula. The axis may move too.
Turn turnAbout(const terms::Triple& direction, const Syntax& angle) {
    using namespace terms;
    const Triple& n = direction;
    const Syntax cos = call(Op::Cos, angle);
    const Syntax sin = call(Op::Sin, angle);
    Turn turn{{}, rateOf(angle) * n + sin * rateOf(n) - (whole(1) - cos) * cross(n, rateOf(n))};
    for (int i = 0; i < 3; ++i)
        turn.axes.at(i) = cos * unitAlong(i) + sin * cross(n, unitAlong(i)) + (whole(1) - cos) * n.at(i) * n;
    return turn;
}

terms::Triple directionOf(const terms::Triple& axis, const Place& place) {
    using namespace terms;
    if (std::ranges::all_of(axis, isZero))
        throw Fault(place, Core::tr("An axis needs a direction, and this vector is 0."));
    return whole(1) / call(Op::Sqrt, squared(axis)) * axis;
}

Turn freeTurnOf(const Frame& frame) {
    using namespace terms;
    Turn turn;
    if (frame.attitude == Frame::Attitude::Quaternion) {
        const auto [w, v] = quaternionOf(frame);
        turn.spin = whole(2) * (w * rateOf(v) - rateOf(w) * v - cross(v, rateOf(v)));
        for (int i = 0; i < 3; ++i)
            turn.axes.at(i) = (squared(w) - squared(v)) * unitAlong(i) + whole(2) * v.at(i) * v +
                              whole(2) * w * cross(v, unitAlong(i));
        return turn;
    }
    const Triple delta = numbered(frame.name + ".delta");
    const Columns now{partsNamed(frame.name + ":nowx"), partsNamed(frame.name + ":nowy"),
                      partsNamed(frame.name + ":nowz")};
    turn.spin = rateOf(delta) - half() * cross(delta, rateOf(delta));
    for (int i = 0; i < 3; ++i)
        turn.axes.at(i) =
            now * (unitAlong(i) + cross(delta, unitAlong(i)) + half() * cross(delta, cross(delta, unitAlong(i))));
    return turn;
}

void addAttitudes(Project& project, Frame::Attitude attitude) {
    for (Frame& frame : project.frames) {
        if (!frame.isFree())
            continue;
        std::erase_if(project.coordinates,
                      [&](const Coordinate& q) { return q.isMade() && q.name.startsWith(frame.name + ".q"); });
        std::erase_if(project.constraints,
                      [&](const RestraintEntry& own) { return own.name.startsWith(frame.name + ':'); });
        frame.attitude = attitude;
        if (attitude == Frame::Attitude::Quaternion)
            addQuaternion(project, frame);
        else
            addSmallTurn(project, frame);
    }
}

Formula partOf(const Formula& vector, int part) {
    Formula own = vector;
    own.tree = {vector.tree, &vector.tree->children.at(part)};
    own.meaning = toText(*own.tree);
    return own;
}

Formula inertiaAt(const Frame& frame, int row, int column) {
    if (!frame.inertia || frame.inertia.tree->kind != Syntax::Kind::Vector)
        return row == column ? frame.inertia : Formula();
    const Formula line = partOf(frame.inertia, row);
    if (line.tree->kind == Syntax::Kind::Vector)
        return partOf(line, column);
    return row == column ? line : Formula();
}

} // namespace llab
