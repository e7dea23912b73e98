#pragma once

#include "core/run/trajectory.h"
#include "ui/scene/bodies.h"
#include "ui/scene/shapes.h"

namespace llab {

/// Turns a run into pictures.
class Stage {
    Q_DECLARE_TR_FUNCTIONS(Stage)

public:
    explicit Stage(std::shared_ptr<const Trajectory> run);

    const Trajectory& run() const { return *run_; }

    /// Takes in the rows that the run has by now: how far things go, and how large the forces get.
    void measure();
    /// What the camera should hold at `time`.
    Bounds boundsAt(double time);
    /// The length of which default sizes are shares.
    double extent() const { return extent_; }
    void setExtent(double extent) {
        extent_ = extent;
        measuredTo_ = NAN;
    }

    /// Draws the frames, large, whatever the project's settings say.
    void featureFrames() { featuresFrames_ = true; }
    Picture pictureAt(double time, const Theme& theme);
    /// One body of the original alone, as seen from the world.
    Picture pictureOfPart(int body, double time, const Theme& theme);
    /// Adds this run's moving shapes, pale, to the picture of another.
    void addGhost(Picture& picture, double time, const Theme& theme, double extent);

    /// The numbers of a body at `time`, a line each. Empty for a shape that is none.
    QStringList cardOf(int member, int shape, double time);
    /// Shows a tool at these points, while it is being moved.
    void holdTool(int shape, std::vector<Vec3> points) { heldTool_ = {shape, std::move(points)}; }

private:
    /// An arrow that the scene's settings ask for.
    struct Arrow {
        enum Kind { Velocity, Acceleration, Momentum, NetForce, Spin, SpinMomentum, Centrifugal, Coriolis };
        Kind kind = Velocity;
        Vec3 tail;
        Vec3 vector;

        /// The kind whose scale it has.
        Kind scale() const { return kind > SpinMomentum ? Acceleration : kind; }
    };
    struct Member {
        std::vector<Gauge> shapes;
        std::vector<Gauge> forces;
        Gauge frames;
        Vec3 offset;
        std::optional<Bodies> bodies;
        std::optional<FreeBodyReader> freeBodies;
    };

    Observer observerAt(Row row);
    PlacedShape place(int member, int shape, Row row, const Observer& observer);
    std::vector<Vec3> trail(int member, int shape, double time, double length);
    void addShape(Picture& picture, int member, int shape, const PlacedShape& placed, double time);
    void addShapes(Picture& picture, int member, Row row, bool onlyMoving);
    /// Empty unless the scene shows them. `row` is one of the run's own.
    std::vector<FreeBody::Force> partForcesAt(Member& member, Row row) const;
    void addForces(Picture& picture, Member& member, Row row);
    void addFlashes(Picture& picture, double time);
    std::shared_ptr<const MathBox> symbolFor(const QString& formula);

    Bodies& bodiesOf(int member);
    std::vector<Arrow> arrowsAt(int member, Row row);
    void scaleArrows(const std::vector<Arrow>& arrows);
    Vec3 drawn(const Arrow& arrow) const;
    void addArrows(Picture& picture, Row row);
    void addCentreOfMass(Picture& picture, Row row);
    void addEllipsoids(Picture& picture, Row row);
    /// About the highest of any body.
    double briskSpeed();
    void addStrobe(Picture& picture, double time);
    void addFrames(Picture& picture, Row row);
    /// Adds the shapes' points to `anchors`, each force with its point to `forces`, and the rest to `arrows`.
    void measureRow(Row row, Bounds& anchors, std::vector<std::pair<Vec3, Vec3>>& forces, std::vector<Arrow>& arrows);
    Vec3 arrowFor(Vec3 force) const { return (0.2 * extent_ / largestForce_) * force; }

    std::shared_ptr<const Trajectory> run_;
    const Experiment& experiment_;
    std::vector<Member> members_;
    Gauge camera_;
    Bounds bounds_; ///< relative to the point that is followed
    double extent_ = 1;
    bool featuresFrames_ = false;
    double largestForce_ = 0;
    double briskSpeed_ = 0;
    double measuredTo_ = NAN;
    bool turnsInSpace_ = false;
    std::array<double, 6> longestArrows_{}; ///< for each scale, but for a few that are far longer
    Attitude firstAttitude_;                ///< of the observer
    Bounds bodyPlaces_;
    std::shared_ptr<const Kinematics> kinematics_;
    std::pair<int, std::vector<Vec3>> heldTool_{-1, {}};
    Typesetter typesetter_;
    QHash<QString, std::shared_ptr<const MathBox>> symbols_;
};

} // namespace llab
