#pragma once

#include "ui/model/session.h"
#include "ui/scene/renderer.h"
#include "ui/scene/stage.h"
#include <QTimer>

class QMouseEvent;

namespace llab {

/// The scene, with the mouse: orbit, pan, zoom, and dragging a body to set its start.
class ScenePane : public QWidget {
    Q_OBJECT

public:
    enum class Rendering { Qt3dIfPossible, Painted };

    /// `inherited` is what another has released.
    ScenePane(Session& session, Rendering rendering, std::unique_ptr<Renderer> inherited = nullptr);

    /// Its Qt3D view, if it has one, for the pane that replaces it: Mesa keeps a closed view's buffers for good.
    /// This pane is then fit only to be destroyed.
    std::unique_ptr<Renderer> releaseView();

    bool usesQt3d() const { return usesQt3d_; }
    Renderer& renderer() { return *renderer_; }
    const Orbit& orbit() const { return orbit_; }
    void setOrbit(const Orbit& orbit);
    void zoomBy(double factor);
    /// As it is shown.
    const Picture& picture() const { return picture_; }
    const Bounds& bounds() const { return bounds_; }
    /// The camera of the picture that is shown.
    Camera camera() const { return {orbit_, bounds_, renderer_->widget()->size()}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int shape = 0;
        Document::Gesture gesture{};
        std::shared_ptr<const Experiment> experiment; ///< as it was when the drag began
        std::vector<double> row;
        QPointF grip;                  ///< from the body's centre to the mouse
        const Frame* turned = nullptr; ///< a free frame, if the drag turns that
        Attitude attitude;
        QPointF last;
    };

    struct ToolDrag {
        int shape = 0;
        int point = -1; ///< -1 for all of them
        std::vector<Vec3> points;
    };

    /// Says whether there is a tool there, which it then takes up.
    bool takeTool(QPointF position);
    std::optional<ToolDrag> toolAt(QPointF position) const;
    void moveTool(ToolDrag& tool, QPointF from, QPointF to);
    void putToolDown(const ToolDrag& tool);
    void pressStopwatch(int shape);
    /// Adds what only the window shows: a body's numbers, and the stopwatch's hint.
    void annotate(Stage& stage);
    void takeRun(bool isNewDocument);
    /// For a new run, but only when it is first drawn, so that the charts need not wait.
    void setStage();
    void takeRows();
    void redraw();
    /// The nearest of the solids that have that index set.
    const Solid* solidAt(QPointF position, int Solid::*index) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void dragTo(QPointF position);
    /// Makes the drag one that turns its body, if that is free and either has nowhere to go or is asked to.
    void aimDrag(bool isAskedToTurn);
    void turnTo(QPointF position);
    void moveCamera(QPointF shift, bool pans);

    Session& session_;
    std::unique_ptr<Renderer> renderer_;
    bool usesQt3d_ = false;
    std::optional<Viewpoint> viewpoint_; ///< that the project asks for
    bool awaitsStage_ = false;
    std::optional<Stage> stage_;
    std::optional<Stage> ghost_;
    Picture picture_;
    Bounds bounds_;
    double extent_ = 1;
    Orbit orbit_;
    QPointF mouse_;
    std::optional<QPointF> clicked_; ///< until the mouse has moved away
    std::optional<Drag> drag_;
    std::optional<ToolDrag> tool_;
    bool isHovering_ = false;
};

} // namespace llab
