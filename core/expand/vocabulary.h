#pragma once

#include "core/project/project.h"

#include <QHash>
#include <QSet>

namespace llab {

/// What a formula's names stand for, as far as writing it out needs to know.
struct Vocabulary {
    /// A parameter, coordinate, variable, definition or output; or one member of a family of them.
    struct Quantity {
        bool isParameter = false;
        Formula value; ///< written out; left out for a coordinate or a variable

        bool isVector() const { return value && value.tree->kind == Syntax::Kind::Vector; }
    };

    struct FrameKind {
        bool isFlat = true; ///< it and its parents turn only about z
        bool hasMass = false;
        bool hasInertia = false;
    };

    QHash<QString, Quantity> quantities;
    QHash<QString, FunctionEntry> functions;
    QSet<QString> tables;
    QHash<QString, FrameKind> frames;
    QStringList bodies; ///< the frames that have a mass or an inertia
    QSet<QString> twins;
    QSet<QString> restraints;
    QSet<QString> results;
    QHash<QString, std::pair<QString, QString>> families; ///< the first and the last member, by their stem
    std::vector<Assignment> sets;                         ///< from outside the file, in order
    std::vector<Diagnostic> products; ///< of `V(x)` and its like, each with that name as its message

    bool defines(const QString& name) const {
        return quantities.contains(name) || functions.contains(name) || tables.contains(name);
    }
};

} // namespace llab
