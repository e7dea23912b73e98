#include "core/textbook/tree.h"

#include "core/expand/bodies.h"
#include "core/expand/vocabulary.h"
#include "core/formula/names.h"
#include "core/parts/assembly.h"

#include <numbers>

#include <QRegularExpression>

namespace llab {
namespace {

class Planter {
public:
    Planter(const Opening& opening, Tree& tree)
        : opening_(opening), project_(*opening.project), gauge_(project_), tree_(tree),
          isPlaced_(project_.bodies.size()), isCharted_(project_.coordinates.size()) {}

    void run() {
        tree_.chart.resize(project_.coordinates.size());
        for (int b = 0; b < std::ssize(project_.bodies); ++b)
            if (!project_.bodies[b].mass)
                placeGiven(b);
        while (std::ranges::count(isPlaced_, false) > 0)
            if (!growBy(&Planter::joinByLink) && !growBy(&Planter::joinByTouch) && !growBy(&Planter::joinByLine))
                placeFreely(loosestRoot());
        for (int i = 0; i < std::ssize(project_.coordinates); ++i)
            if (!isCharted_[i])
                chartOther(i);
    }

private:
    using Triple = terms::Triple;
    using Kind = ChosenCoordinate::Kind;

    bool isPlaced(int body) const { return body < 0 || isPlaced_[body]; }
    bool isFixed(int body) const { return body < 0 || project_.bodies[body].isFixed(); }
    const PartBody& body() const { return project_.bodies[body_]; }
    terms::Stance stance() const { return stanceOf(project_, body_); }
    bool stays(int part) const { return opening_.stays[body().coordinate + part]; }
    void chart(int coordinate, Syntax value) {
        tree_.chart[coordinate] = std::move(value);
        isCharted_[coordinate] = true;
    }

    bool growBy(bool (Planter::*join)()) {
        for (body_ = 0; body_ < std::ssize(project_.bodies); ++body_)
            if (!isPlaced_[body_] && (this->*join)())
                return isPlaced_[body_] = true;
        return false;
    }

    /// The heaviest, as a cart is beside its pendulum.
    int loosestRoot() {
        int root = -1;
        const auto massOf = [this](int b) { return gauge_.valueOf(terms::treeOf(project_.bodies[b].mass)); };
        for (int b = 0; b < std::ssize(project_.bodies); ++b)
            if (!isPlaced_[b] && (root < 0 || (massOf(b) > massOf(root) && isJoined(b, root))))
                root = b;
        return root;
    }
    bool isJoined(int one, int other) const {
        return std::ranges::any_of(project_.links, [&](const PartLink& link) {
            return link.joins() && std::minmax(link.from.body, link.to.body) == std::minmax(one, other);
        });
    }

    /// `meaning` has a %1 for the body.
    Syntax choose(const QString& stem, Kind kind, const QString& meaning, Syntax measure,
                  std::vector<Triple> mark = {}) {
        QString name = stem + '_' +
                       QString(body().name).replace(QRegularExpression(R"([\[,])"), "_").remove(']').replace('-', 'm');
        while (project_.vocabulary->defines(name) || indexOf(tree_.coordinates, name) >= 0)
            name += '_';
        tree_.coordinates.push_back({name, kind, meaning.arg(body().name), std::move(measure), body_, std::move(mark)});
        return Syntax::named(name);
    }

    /// A quarter turn, or one more than an angle that the file has, if it is that.
    Syntax plainAngle(const Syntax& angle) {
        using namespace terms;
        std::vector<Syntax> known{Syntax()};
        for (const PartBody& own : project_.bodies)
            known.push_back(gauge_.frozen(treeOf(own.angle)));
        for (const Opening::Touch& own : opening_.touches)
            if (own.touch.kind == parts::Touch::Kind::Edge)
                known.push_back(
                    gauge_.frozen(own.terms.other.angle + call(Op::Atan2, own.terms.feature[1], own.terms.feature[0])));
        const double value = gauge_.valueOf(angle);
        for (const Syntax& base : known)
            if (const double quarters = (value - gauge_.valueOf(base)) / (std::numbers::pi / 2);
                std::abs(quarters - std::round(quarters)) < tolerance::plain)
                return base + whole(static_cast<int>(std::round(quarters))) * half() * Syntax::named("pi");
        return gauge_.frozen(angle);
    }

    void place(const Triple& origin, const Syntax& angle) {
        chart(body().coordinate, origin[0]);
        chart(body().coordinate + 1, origin[1]);
        if (body().turns)
            chart(body().coordinate + 2, angle);
    }
    /// With its own point `own` at `world`.
    void placeBy(const Triple& own, const Triple& world, const Syntax& angle) {
        place(terms::operator-(world, terms::turned(angle, own)), angle);
    }

    Syntax ownAngle() {
        if (!body().turns || stays(2))
            return gauge_.frozen(stance().angle);
        return choose("phi", Kind::Angle, Core::tr("the angle through which %1 is turned, anticlockwise"),
                      stance().angle);
    }
    Syntax angleKeptTo(int parent) {
        using namespace terms;
        const Syntax theirs = stanceOf(project_, parent).angle;
        if (parent >= 0 && !project_.bodies[parent].isFixed() && !project_.bodies[parent].turns)
            return ownAngle();
        return theirs + gauge_.frozen(stance().angle - theirs);
    }

    Syntax ownPlace(int part) {
        const Triple origin = stance().origin;
        Triple foot = origin;
        foot.at(part) = {};
        if (stays(part))
            return gauge_.frozen(origin.at(part));
        return choose(part == 0 ? "x" : "y", Kind::Length,
                      part == 0 ? Core::tr("how far %1 is to the right") : Core::tr("the height of %1"),
                      origin.at(part), {foot, origin});
    }

    void placeGiven(int b) {
        body_ = b;
        const Frame& frame = project_.frames[project_.frames.size() - project_.bodies.size() + b];
        for (int part = 0; part < 3 && !body().isFixed(); ++part)
            chart(body().coordinate + part,
                  terms::treeOf(project_.coordinates[body().coordinate + part].initial.value));
        isPlaced_[b] = !frame.mass;
    }

    void placeFreely(int b) {
        body_ = b;
        const Triple origin{ownPlace(0), ownPlace(1)};
        place(origin, ownAngle());
        isPlaced_[b] = true;
    }

    /// The direction from a pivot to a point of the body, by its angle from the vertical: from below, unless it starts
    /// well above. `exact` is that angle from below, where the body's own angle gives it.
    std::pair<Triple, Syntax> swing(const Triple& pivot, const Triple& point, double steepness,
                                    const std::optional<Syntax>& exact = {}) {
        using namespace terms;
        const Triple arm = point - pivot;
        // One that hangs has its swing from straight down, however wide that is.
        const bool isUp = body().hangsFrom.empty() && gauge_.valueOf(arm).unit().y > steepness;
        const Syntax pi = Syntax::named("pi");
        Syntax measure = call(Op::Atan2, arm[0], isUp ? arm[1] : -arm[1]);
        Syntax turns;
        if (exact) {
            const Syntax own = isUp ? pi - *exact : *exact;
            turns =
                whole(2 * static_cast<int>(std::round(gauge_.valueOf(measure - own) / (2 * std::numbers::pi)))) * pi;
            measure = own + turns;
        }
        const Syntax theta = choose("theta", Kind::Angle,
                                    isUp ? Core::tr("the angle of %1 from straight up, clockwise")
                                         : Core::tr("the angle of %1 from straight down, anticlockwise"),
                                    measure, {pivot, pivot + Triple{Syntax(), whole(isUp ? 1 : -1)}, point});
        return {Triple{sinOf(theta), isUp ? cosOf(theta) : -cosOf(theta)}, isUp ? pi - (theta - turns) : theta - turns};
    }

    void pivot(const Triple& own, const Triple& world) {
        using namespace terms;
        if (!body().turns || gauge_.valueOf(own).length() == 0)
            return placeBy(own, world, ownAngle());
        const Syntax bearing = plainAngle(call(Op::Atan2, -own[0], own[1])); // of the centre, at an angle of 0
        placeBy(own, world, swing(world, stance().origin, 0.7, stance().angle + bearing).second - bearing);
    }

    /// Along a line of the parent, in whose frame `along` is. It has the length 1.
    void slide(int parent, Triple along, const Triple& own, const Syntax& angle, bool isRough) {
        using namespace terms;
        const Stance base = stanceOf(project_, parent);
        const Triple point = stance().place(own);
        const Vec2 world = gauge_.valueOf(turned(base.angle, along));
        const int axis = std::abs(world.y) < tolerance::closed ? 0 : (std::abs(world.x) < tolerance::closed ? 1 : -1);
        if (isFixed(parent) && axis >= 0 && !isRough && gauge_.valueOf(own).length() == 0) {
            Triple origin = gauge_.frozen(point);
            origin.at(axis) = ownPlace(axis);
            return place(origin, angle);
        }
        const int n = opening_.program->layout.coordinates;
        const auto speedAlong = [&](int order) {
            const int x = order * n + body().coordinate;
            return dot(world, Vec2{opening_.state[x], opening_.state[x + 1]});
        };
        if ((speedAlong(1) != 0 ? speedAlong(1)
                                : (speedAlong(2) != 0 ? speedAlong(2) : -world.y + tolerance::plain * world.x)) < 0)
            along = Triple() - along;
        const Triple seen = turned(-base.angle, point - base.origin);
        const Triple first = gauge_.frozen(seen);
        Triple there = first + choose("s", Kind::Length, Core::tr("how far %1 has slid from its start"),
                                      dot(along, seen - first), {base.place(first), point}) *
                                   along;
        if (isRough) {
            const Triple across =
                gauge_.valueOf(turned(base.angle, leftOf(along))).y < 0 ? Triple() - leftOf(along) : leftOf(along);
            there =
                there +
                choose("h", Kind::Length,
                       Core::tr("how far %1 is off its surface. That stays 0, and its equation gives the normal force"),
                       dot(across, seen - first)) *
                    across;
            tree_.coordinates.back().isOffset = true;
        }
        placeBy(own, base.place(there), angle);
    }

    void follow(const QString& parameter, const Triple& own, const Triple& world) {
        chart(indexOf(project_.coordinates, parameter),
              choose("u", Kind::Number, Core::tr("the u of the place on the path at which %1 is"),
                     Syntax::named(parameter)));
        placeBy(own, world, ownAngle());
    }

    bool joinBy(const PartLink& link, const Assembly::Link& made) {
        using namespace terms;
        using enum PartLink::Kind;
        const bool isTo = link.to.body == body_;
        const PartPoint& other = isTo ? link.from : link.to;
        if ((!isTo && link.from.body != body_) || !isPlaced(other.body))
            return false;
        const Triple own = treesOf((isTo ? link.to : link.from).at);
        const Triple& anchor = isTo ? made.from : made.to;
        if (link.kind == Weld) {
            placeBy(own, anchor, angleKeptTo(other.body));
        } else if (link.kind == Pin) {
            pivot(own, anchor);
        } else if (link.kind == Slider) {
            const Triple given = treesOf(link.direction);
            const Syntax turn = stanceOf(project_, link.from.body).angle - stanceOf(project_, other.body).angle;
            slide(other.body, gauge_.frozen(whole(1) / lengthOf(given) * turned(turn, given)), {},
                  angleKeptTo(other.body), false);
        } else if (link.kind == Rod) {
            const Triple way = swing(anchor, stance().place(own), 0.7).first;
            placeBy(own, anchor + made.length * way, ownAngle());
        } else if (link.kind == Bead && isTo && !link.friction) {
            follow(made.parameter, own,
                   stanceOf(project_, other.body)
                       .place(pathAt(project_.bodies[other.body], Syntax::named(made.parameter))));
        } else {
            return false;
        }
        return true;
    }

    bool joinByLink() {
        using enum PartLink::Kind;
        for (const PartLink::Kind kind : {Weld, Slider, Pin, Bead, Rod})
            for (std::size_t l = 0; l < project_.links.size(); ++l)
                if (project_.links[l].kind == kind && (kind != Rod || !hasGuide()) &&
                    joinBy(project_.links[l], project_.assembly->links[l]))
                    return true;
        return false;
    }

    /// A block that rests on something is placed by that, and not by a rod.
    bool hasGuide() const {
        return std::ranges::any_of(opening_.touches, [this](const Opening::Touch& own) {
            return own.touch.body == body_ && isPlaced(own.touch.other);
        });
    }

    void restOn(const Opening::Touch& own, bool isFlat) {
        using namespace terms;
        const parts::TouchTerms& made = own.terms;
        const bool isRough = opening_.slidingOf(own.restraint) != 0;
        const bool isTip = own.touch.body == body_;
        if (own.touch.kind == parts::Touch::Kind::Track) {
            const Triple across = made.offset * made.radius / lengthOf(made.tangent) * leftOf(made.tangent);
            follow(own.foot, {}, made.other.place(made.feature + across));
        } else if (own.touch.kind != parts::Touch::Kind::Edge) {
            const Triple centre = isTip ? made.other.place(made.feature) : made.own.place(made.tip);
            const Triple way = swing(centre, stance().origin, 0).first;
            place(centre + made.offset * way, ownAngle());
        } else if (isFlat) {
            const int parent = isTip ? own.touch.other : own.touch.body;
            const Syntax turn = made.other.angle - stanceOf(project_, parent).angle;
            slide(parent, gauge_.frozen(turned(turn, leftOf(made.feature))), {}, angleKeptTo(parent), isRough);
        } else if (body().isRound() || !body().turns) {
            const auto before = std::ssize(tree_.coordinates);
            slide(own.touch.other, leftOf(made.feature), {}, ownAngle(), isRough);
            if (before < std::ssize(tree_.coordinates) &&
                tree_.coordinates[before].kind == Kind::Angle) // the distance comes first
                std::rotate(tree_.coordinates.begin() + before, tree_.coordinates.begin() + before + 1,
                            tree_.coordinates.end());
        } else {
            const Syntax bearing = plainAngle(call(Op::Atan2, -made.tip[0], made.tip[1]));
            const Syntax angle =
                swing(stance().place(made.tip), stance().origin, 0, stance().angle + bearing).second - bearing;
            slide(own.touch.other, leftOf(made.feature), made.tip, angle, isRough);
        }
    }

    /// Whether another touch of the same two bodies is along the same line.
    bool isFlat(const Opening::Touch& own) {
        const auto normalOf = [this](const Opening::Touch& touch) {
            return gauge_.valueOf(terms::turned(touch.terms.other.angle, touch.terms.feature));
        };
        return std::ranges::any_of(opening_.touches, [&](const Opening::Touch& other) {
            return &other != &own && other.touch.kind == parts::Touch::Kind::Edge &&
                   own.touch.kind == parts::Touch::Kind::Edge &&
                   std::minmax(other.touch.body, other.touch.other) == std::minmax(own.touch.body, own.touch.other) &&
                   std::abs(cross(normalOf(own), normalOf(other))) < tolerance::plain;
        });
    }

    bool joinByTouch() {
        const auto own = std::ranges::find_if(opening_.touches, [this](const Opening::Touch& touch) {
            const bool isTip = touch.touch.body == body_;
            if ((!isTip && touch.touch.other != body_) || !isPlaced(isTip ? touch.touch.other : touch.touch.body))
                return false;
            const bool isCurved = touch.touch.kind != parts::Touch::Kind::Edge;
            return isCurved ? opening_.slidingOf(touch.restraint) == 0 && body().tipsAreCentred()
                            : isTip || isFlat(touch);
        });
        if (own != opening_.touches.end())
            restOn(*own, isFlat(*own));
        return own != opening_.touches.end();
    }

    bool holdsSpan(const RopeSpan& span) const {
        const int contact = indexOf(project_.contacts, span.restraint);
        return !span.restraint.isEmpty() &&
               (contact < 0 || opening_.holds(static_cast<int>(project_.constraints.size()) + contact));
    }

    bool isOnIt(const PartLink& link) const { return link.from.body == body_ || link.to.body == body_; }

    /// With its end of `link` on a line from `anchor`. Without a `length`, that is a coordinate.
    void hang(const PartLink& link, const Triple& anchor, const Syntax* length) {
        using namespace terms;
        const Triple own = treesOf((link.to.body == body_ ? link.to : link.from).at);
        const Triple point = stance().place(own);
        const Syntax reach = length != nullptr ? *length
                                               : choose("r", Kind::Length, Core::tr("the length on which %1 hangs"),
                                                        lengthOf(point - anchor), {anchor, point});
        const Triple way = swing(anchor, point, 0.7).first;
        placeBy(own, anchor + reach * way, ownAngle());
    }

    bool hangsOn(const PartLink& link, const Assembly::Link& made) {
        const bool isTo = link.to.body == body_;
        if (made.spans.empty()) {
            const bool hangs =
                link.kind == PartLink::Kind::Spring && project_.energies.gravity &&
                isPlaced((isTo ? link.from : link.to).body) &&
                std::ranges::count_if(project_.links, [this](const PartLink& other) { return isOnIt(other); }) == 1;
            if (hangs)
                hang(link, isTo ? made.from : made.to, nullptr);
            return hangs;
        }
        const RopeSpan& span = isTo ? made.spans.back() : made.spans.front();
        if (!holdsSpan(span) || span.from.turn != 0 || span.to.turn != 0 ||
            !isPlaced((isTo ? span.from : span.to).body))
            return false;
        hang(link, isTo ? span.start : span.end, link.via.empty() ? &made.length : nullptr);
        return true;
    }

    /// What swings on a rope, or on its only spring, has the length of that and its angle.
    bool joinByLine() {
        for (std::size_t l = 0; l < project_.links.size() && !stays(0) && !stays(1); ++l)
            if (isOnIt(project_.links[l]) && hangsOn(project_.links[l], project_.assembly->links[l]))
                return true;
        return false;
    }

    /// One of the file's own, or one that a rope, a bead or a track has made.
    void chartOther(int i) {
        const Coordinate& q = project_.coordinates[i];
        const Syntax own = Syntax::named(q.name);
        if (!q.isMade() || !q.name.contains(':')) {
            tree_.coordinates.push_back({q.name, Kind::Number, q.about, own});
            chart(i, own);
        } else if (opening_.stays[i]) {
            chart(i, q.name.contains(":heading") ? plainAngle(own) : gauge_.frozen(own));
        } else {
            const bool isHeading = q.name.contains(":heading");
            QString name =
                (isHeading ? "psi_" : "u_") + QString(q.name).remove(QRegularExpression(R"(:heading|:u|[^\w])"));
            tree_.coordinates.push_back(
                {name, isHeading ? Kind::Angle : Kind::Number,
                 isHeading ? Core::tr("the direction of a span of the rope %1").arg(q.name.section(':', 0, 0))
                           : Core::tr("the u of the nearest point of a path"),
                 own});
            chart(i, Syntax::named(name));
        }
    }

    const Opening& opening_;
    const Project& project_;
    StartGauge gauge_;
    Tree& tree_;
    std::vector<bool> isPlaced_;
    std::vector<bool> isCharted_;
    int body_ = 0; ///< the one that is being placed
};

} // namespace

Tree::Tree(const Opening& opening) {
    Planter(opening, *this).run();
}

} // namespace llab
