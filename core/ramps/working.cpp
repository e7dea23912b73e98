#include "core/ramps/working.h"

#include "core/formula/parser.h"
#include "core/numerics/tolerances.h"

namespace llab {
namespace {

Math typeset(const QString& text) {
    return math::formula(*parseFormula(text).tree);
}

QString rounded(double value, int digits) {
    const QString text = QString::number(value, 'g', digits);
    const bool isExact = std::abs(text.toDouble() - value) <= tolerance::still * std::abs(value);
    return isExact || text.contains('e') || !text.contains('.') ? text
                                                                : QString::asprintf("%#.*g", digits, value); // 2.4120
}

/// A page shows five figures. A copy as text or LaTeX has `digits`.
Math measured(double value, const QString& unit = {}, int digits = 5) {
    Math number = math::upright(rounded(value, 5).replace('-', u'−'), rounded(value, digits));
    number.plain = rounded(value, digits);
    return unit.isEmpty() ? number : math::row({number, math::upright(' ' + unit, "\\,\\mathrm{" + unit + '}')});
}

/// Several statements on one line.
Math listed(std::vector<Math> items) {
    Math line;
    for (Math& item : items) {
        if (!line.isEmpty())
            line.children.insert(line.children.end(),
                                 {math::upright(","), {Math::Kind::Relation, {}, " ", "\\quad ", " "}});
        line.children.push_back(std::move(item));
    }
    return line;
}

Math within(Math low, const QString& variable, Math high) {
    const Math atMost{Math::Kind::Relation, {}, "≤", " \\le ", " <= "};
    return math::row({std::move(low), atMost, math::name(variable), atMost, std::move(high)});
}

Math rootOf(Math inside) {
    return {Math::Kind::Root, {std::move(inside)}};
}

/// What a path's integrals are made of.
struct Integrands {
    QString variable;
    Math from;
    Math to;
    Math stretch;   ///< ds/d(variable)
    QString fall;   ///< y_A − y
    QString length; ///< in closed form, if there is one
    QString time;   ///< the same, from the top and without friction; G stands for the effective gravity
};

class LaneWriter {
public:
    LaneWriter(const Race& race, const Entrant& entrant, const RampPath& typed, Derivation& out)
        : race_(race), entrant_(entrant), typed_(typed), out_(out), sign_(race.ends.heading() > 0 ? "+" : "-") {}

    void write() {
        out_.sections.push_back({entrant_.name, DerivationSection::Part::Result});
        if (entrant_.kind != typed_.kind)
            add(Core::tr("The ends are one above the other, so this path is the straight line."));
        if (entrant_.descent)
            integrals(parametrise());
        if (!entrant_.arrives())
            add(entrant_.setback);
    }

private:
    void add(const QString& remark, Math math = {}) { out_.sections.back().steps.push_back({remark, std::move(math)}); }
    static Math is(const QString& name, Math value) { return math::equation({math::name(name), std::move(value)}); }

    void addCurve(const QString& remark, Math x, Math y, Math range) {
        const Math line = listed({is("x", std::move(x)), is("y", std::move(y)), std::move(range)});
        out_.equations.push_back(line);
        add(remark, line);
    }

    static Math speedAlong(const QString& variable) {
        const auto squared = [&](const char* name) {
            const Math d = math::upright("d", "\\mathrm{d}");
            return math::scripts(
                math::brackets(math::fraction(math::row({d, math::name(name)}), math::row({d, math::name(variable)}))),
                {}, math::upright("2"));
        };
        return rootOf(math::row({variable == "x" ? math::upright("1") : squared("x"), math::plus(), squared("y")}));
    }

    Integrands parametrise() {
        const Math zero = math::upright("0");
        const Math one = math::upright("1");
        const Math last = math::name("t_f");
        const Ends& ends = race_.ends;
        switch (entrant_.kind) {
        case PathKind::Line:
            addCurve(Core::tr("The straight line:"), typeset("x_A + (x_B - x_A) u"), typeset("y_A + (y_B - y_A) u"),
                     within(zero, "u", one));
            return {"u",
                    zero,
                    one,
                    typeset("sqrt((x_B - x_A)^2 + (y_B - y_A)^2)"),
                    "((y_A - y_B) u)",
                    {},
                    "L sqrt(2/(G (y_A - y_B)))"};
        case PathKind::Circle:
            addCurve(Core::tr("The circle leaves A vertically, so its centre is level with A:"),
                     typeset(ends.heading() > 0 ? "x_c - R cos(t)" : "x_c + R cos(t)"), typeset("y_c - R sin(t)"),
                     within(zero, "t", last));
            add({}, math::equation({math::name("R"), typeset("((x_B - x_A)^2 + (y_B - y_A)^2)/(2 abs(x_B - x_A))"),
                                    measured(entrant_.arc.radius, "m")}));
            add({}, listed({is("x_c", measured(ends.start.x + ends.heading() * entrant_.arc.radius, "m")),
                            is("y_c", measured(ends.start.y, "m")), is("t_f", measured(entrant_.arc.sweep))}));
            return {"t", zero, last, math::name("R"), "R sin(t)", "R t_f"};
        case PathKind::Cycloid:
            addCurve(Core::tr("A point on the rim of a wheel of radius a, which rolls through the angle t:"),
                     typeset("x_A " + sign_ + " a (t - sin(t))"), typeset("y_A - a (1 - cos(t))"),
                     within(zero, "t", last));
            add(Core::tr("It must end at B, which gives two equations for a and the final angle:"),
                listed({math::equation({typeset("a (t_f - sin(t_f))"), measured(ends.run(), "m")}),
                        math::equation({typeset("a (1 - cos(t_f))"), measured(ends.drop(), "m")})}));
            add({}, listed({is("a", measured(entrant_.arc.radius, "m")), is("t_f", measured(entrant_.arc.sweep))}));
            return {
                "t", zero, last, typeset("2 a sin(t/2)"), "a (1 - cos(t))", "4 a (1 - cos(t_f/2))", "t_f sqrt(a/G)"};
        case PathKind::Formula:
            if (!typed_.x) {
                const Math low = math::name(ends.heading() > 0 ? "x_A" : "x_B");
                const Math high = math::name(ends.heading() > 0 ? "x_B" : "x_A");
                out_.equations.push_back(listed({is("y", math::formula(*typed_.y.tree)), within(low, "x", high)}));
                add(Core::tr("As typed:"), out_.equations.back());
                return {"x", low, high, speedAlong("x"), "(y_A - y)"};
            }
            addCurve(Core::tr("As typed:"), math::formula(*typed_.x.tree), math::formula(*typed_.y.tree),
                     within(zero, "u", one));
            break;
        case PathKind::Spline:
            add(Core::tr(
                    "A cubic spline through A, %1 points and B. Its parameter u goes from 0 to 1, in step with the "
                    "distances between the points.")
                    .arg(entrant_.points.size()));
            break;
        case PathKind::Fastest:
            add(Core::tr("Found by numerical optimisation. The path's direction and the body's pace are polynomials in "
                         "u, from 0 to 1, whose coefficients are varied until the time is least."));
            break;
        }
        return {"u", zero, one, speedAlong("u"), "(y_A - y)"};
    }

    void addIntegral(const QString& remark, const QString& name, Math integral, const QString& closed, Math value) {
        std::vector<Math> sides{math::name(name), std::move(integral)};
        if (!closed.isEmpty())
            sides.push_back(typeset(closed));
        sides.push_back(std::move(value));
        add(remark, math::equation(std::move(sides)));
    }

    void integrals(const Integrands& parts) {
        const Math variable = math::name(parts.variable);
        addIntegral(Core::tr("Its length:"), "L", math::integral(parts.from, parts.to, parts.stretch, variable),
                    parts.length, measured(entrant_.length(), "m", 7));
        if (!entrant_.arrives())
            return;
        const bool slides = race_.physics.friction > 0;
        const bool isFromTop = entrant_.release == 0;
        const QString gravity = race_.physics.rolling > 0 ? "(g/(1 + k))" : "g";
        if (!isFromTop)
            add(Core::tr("The body is released at %1 of the length, at the height").arg(brief(entrant_.release)),
                is("y_0", measured(entrant_.descent->at(0).at.y, "m")));
        const Math speed =
            typeset(slides ? "v" : "sqrt(2 " + gravity + ' ' + (isFromTop ? parts.fall : "(y_0 - y)") + ')');
        addIntegral(Core::tr("The time:"), "T",
                    math::integral(isFromTop ? parts.from : math::name(parts.variable + "_0"), parts.to,
                                   math::fraction(parts.stretch, speed), variable),
                    slides || !isFromTop ? QString() : QString(parts.time).replace('G', gravity),
                    measured(entrant_.time(), "s", 7));
        const QString fall = isFromTop ? "(y_A - y_B)" : "(y_0 - y_B)";
        addIntegral(slides ? Core::tr("The final speed, from the energy that friction leaves:")
                           : Core::tr("The final speed, from the energy:"),
                    "v_B",
                    slides ? rootOf(math::row({typeset("2 g " + fall), math::minus(), typeset("2 mu"), math::space(),
                                               math::integral({}, {}, typeset("abs(n)"), math::name("s"))}))
                           : typeset("sqrt(2 " + gravity + ' ' + fall + ')'),
                    {}, measured(entrant_.finalSpeed(), "m/s", 7));
    }

    const Race& race_;
    const Entrant& entrant_;
    const RampPath& typed_;
    Derivation& out_;
    QString sign_;
};

DerivationSection principles(const Race& race) {
    using math::equation, math::name;
    const auto is = [](const char* quantity, double value, const char* unit) {
        return equation({name(quantity), measured(value, unit)});
    };
    DerivationSection section{Core::tr("Speed and time"), DerivationSection::Part::Result};
    const auto add = [&](const QString& remark, Math math) { section.steps.push_back({remark, std::move(math)}); };
    add({},
        listed({is("x_A", race.ends.start.x, "m"), is("y_A", race.ends.start.y, "m"), is("x_B", race.ends.end.x, "m"),
                is("y_B", race.ends.end.y, "m"), is("g", race.physics.gravity, "m/s²")}));
    if (race.physics.friction > 0) {
        add(Core::tr("Friction takes energy in proportion to the normal force n on each kilogram. That depends on the "
                     "slope φ, and on the speed through the curvature κ:"),
            listed({equation({math::row({math::fraction(math::upright("d"), math::row({math::upright("d"), name("s")})),
                                         math::space(), typeset("v^2/2")}),
                              typeset("-g sin(phi) - mu abs(n)")}),
                    equation({name("n"), typeset("g cos(phi) + kappa v^2")}), is("mu", race.physics.friction, "")}));
    } else if (race.physics.rolling > 0) {
        add(Core::tr("Energy is conserved, and a share of it is in the spin:"),
            listed({equation({typeset("1/2 (1 + k) m v^2"), typeset("m g (y_A - y)")}),
                    equation({name("k"), typeset("I/(m r^2)"), measured(race.physics.rolling)})}));
    } else {
        add(Core::tr("Energy is conserved, so the speed depends only on the height:"),
            listed({equation({typeset("1/2 m v^2"), typeset("m g (y_A - y)")}),
                    equation({name("v"), typeset("sqrt(2 g (y_A - y))")})}));
    }
    add(Core::tr("Each piece ds of a path takes the time ds/v:"),
        listed({equation({name("L"), math::integral({}, {}, {}, name("s"))}),
                equation({name("T"), math::integral({}, {}, typeset("1/v"), name("s"))})}));
    return section;
}

} // namespace

QString problemOf(const Race& race) {
    const Physics& physics = race.physics;
    QString losses = Core::tr("It slides without friction.");
    if (physics.friction > 0)
        losses = Core::tr("It slides against a friction of %1 times the normal force.").arg(brief(physics.friction));
    else if (physics.rolling > 0)
        losses = Core::tr("It rolls without slipping, with I/(m r²) = %1.").arg(brief(physics.rolling));
    return Core::tr("A body goes from A = (%1, %2) to B = (%3, %4), in metres, under a uniform gravity of %5 m/s². "
                    "Which path takes the least time? The body starts from rest, is small against the path's bends, "
                    "and stays on the path like a bead on a wire. %6 The air is neglected, and the mass drops out.")
        .arg(brief(race.ends.start.x), brief(race.ends.start.y), brief(race.ends.end.x), brief(race.ends.end.y),
             brief(physics.gravity), losses);
}

Derivation workingOf(const Race& race, const Ramps& ramps) {
    Derivation working{{principles(race)}};
    for (std::size_t i = 0; i < race.entrants.size(); ++i)
        LaneWriter(race, race.entrants[i], ramps.paths[i], working).write();
    return working;
}

} // namespace llab
