#include "ui/scene/painted.h"
#include "ui/scene/renderer.h"

#include <optional>

namespace llab {
namespace {

class Canvas : public QWidget {
public:
    using QWidget::QWidget;

    void display(const Picture& picture, const Camera& camera) {
        picture_ = picture;
        camera_ = camera;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (camera_)
            paintPicture(painter, picture_, *camera_);
    }

private:
    Picture picture_;
    std::optional<Camera> camera_;
};

class PaintedRenderer : public Renderer {
public:
    explicit PaintedRenderer(QWidget* parent) : canvas_(new Canvas(parent)) { canvas_->setMouseTracking(true); }

    QWidget* widget() override { return canvas_; }
    QObject* inputTarget() override { return canvas_; }
    void show(const Picture& picture, const Camera& camera) override { canvas_->display(picture, camera); }
    void capture(std::function<void(QImage)> take) override { take(canvas_->grab().toImage()); }

private:
    Canvas* canvas_;
};

} // namespace

std::unique_ptr<Renderer> makePaintedRenderer(QWidget* parent) {
    return std::make_unique<PaintedRenderer>(parent);
}

} // namespace llab
