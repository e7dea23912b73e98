#pragma once

#include "core/expand/terms.h"
#include "core/expand/vocabulary.h"

namespace llab {

/// What can be said of a frame, in the scalars that `expandFrames` gives it. Vectors are along the world's axes.
class FrameForms {
public:
    /// An empty name is the world. Throws a `Fault` if there is no such frame.
    FrameForms(const Vocabulary& vocabulary, const QString& name, const Place& usedAt);

    bool isWorld() const { return name_.isEmpty(); }
    bool isFlat() const { return kind_.isFlat; }
    terms::Triple origin() const;
    /// 0 unless it is flat.
    Syntax angle() const;
    terms::Columns axes() const;
    terms::Triple spin() const;
    /// Along its own axes.
    terms::Triple ownSpin() const;
    Syntax mass() const;
    /// About its origin, along its own axes.
    terms::Columns tensor() const;
    /// The angular momentum about its origin.
    terms::Triple spinMomentum() const;

    /// What may follow its name and a dot.
    static QStringList parts();
    /// One of those, as a number or a vector, seen from `outer`.
    Syntax measured(const QString& part, const FrameForms& outer) const;

private:
    QString name_;
    Vocabulary::FrameKind kind_;
};

/// The momentum of all frames, or their angular momentum about the world's origin.
terms::Triple totalOfBodies(const Vocabulary& vocabulary, bool isAngular);

} // namespace llab
