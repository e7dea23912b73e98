#pragma once

// The texts of large systems, for the tests and the benchmarks.
#include <QStringList>

#include <cmath>
#include <numbers>
#include <vector>

namespace llab::testing {

/// Unit masses in x and y, each with a constraint that holds it at a unit length from its `anchor`.
inline QString heldMasses(int count, const auto& start, const auto& anchor, double duration) {
    QString coordinates;
    QString constraints;
    QStringList kinetic;
    QStringList heights;
    for (int i = 1; i <= count; ++i) {
        const auto [x, y] = start(i);
        const auto [anchorX, anchorY] = anchor(i);
        coordinates += QString("x%1 = \"%2\"\ny%1 = \"%3\"\n").arg(i).arg(x, y);
        constraints += QString("[[constraints]]\nname = \"rod%1\"\nequation = \"(x%1 - %2)^2 + (y%1 - %3)^2 = 1\"\n")
                           .arg(i)
                           .arg(anchorX, anchorY);
        kinetic << QString("(x%1'^2 + y%1'^2)/2").arg(i);
        heights << QString("y%1").arg(i);
    }
    return QString("[coordinates]\n%1[dynamics]\nkinetic = \"%2\"\npotential = \"9.81 (%3)\"\n%4[run]\nduration = "
                   "%5\nsample = %5\n")
        .arg(coordinates, kinetic.join('+'), heights.join('+'), constraints)
        .arg(duration);
}

/// They are let go at 0.1 to 1.2 radians, by turns.
inline QString separatePendulums(int count, double duration) {
    const auto start = [](int i) {
        const int tenths = 1 + (i - 1) % 12;
        return std::pair{QString("sin(%1/10)").arg(tenths), QString("-cos(%1/10)").arg(tenths)};
    };
    return heldMasses(
        count, start, [](int) { return std::pair<QString, QString>("0", "0"); }, duration);
}

/// It is let go straight, at `angle` from the vertical.
inline QString chainOfLinks(int count, double angle, double duration) {
    const auto start = [angle](int i) {
        return std::pair{QString("%1 sin(%2)").arg(i).arg(angle), QString("-%1 cos(%2)").arg(i).arg(angle)};
    };
    const auto anchor = [](int i) {
        return i == 1 ? std::pair<QString, QString>("0", "0")
                      : std::pair{QString("x%1").arg(i - 1), QString("y%1").arg(i - 1)};
    };
    return heldMasses(count, start, anchor, duration);
}

/// Unit masses between two walls, on springs of `stiffness`. `start` is a formula of the bead's number, %1.
inline QString beadsOnAString(int count, double stiffness, const QString& start) {
    QString starts;
    QStringList kinetic;
    QStringList stretches{"x1^2", QString("x%1^2").arg(count)};
    for (int i = 1; i <= count; ++i) {
        starts += QString("x%1 = \"%2\"\n").arg(i).arg(start.arg(i));
        kinetic << QString("x%1'^2/2").arg(i);
        if (i > 1)
            stretches << QString("(x%1 - x%2)^2").arg(i).arg(i - 1);
    }
    return QString("[coordinates]\n%1[dynamics]\nkinetic = \"%2\"\npotential = \"%3/2 (%4)\"\n[run]\nsample = 5\n")
        .arg(starts, kinetic.join('+'), QString::number(stiffness), stretches.join('+'));
}

/// The heights in benchmarks/string-of-beads.llab, as a sum of its normal modes.
inline std::vector<double> pluckedStringAt(int count, double time) {
    const double gaps = count + 1;
    std::vector<double> heights(count);
    for (int mode = 1; mode <= count; ++mode) {
        const auto shape = [&](int i) { return std::sin(std::numbers::pi * (mode * i % (2 * count + 2)) / gaps); };
        double amplitude = 0;
        for (int i = 1; i <= count; ++i)
            amplitude += 2 / gaps * shape(i) * std::min(4 * i / gaps, 4 * (1 - i / gaps) / 3);
        amplitude *= std::cos(20 * std::sin(std::numbers::pi * mode / (2 * gaps)) * time);
        for (int i = 1; i <= count; ++i)
            heights[i - 1] += amplitude * shape(i);
    }
    return heights;
}

} // namespace llab::testing
