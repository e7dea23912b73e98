#pragma once

#include "ui/scene/camera.h"

#include <QImage>
#include <QWidget>

#include <functional>
#include <memory>

namespace llab {

/// A surface that shows pictures. This is the one seam behind which Qt3D stays.
class Renderer {
public:
    virtual ~Renderer() = default;

    virtual QWidget* widget() = 0;
    /// The object that receives the mouse.
    virtual QObject* inputTarget() = 0;
    virtual void show(const Picture& picture, const Camera& camera) = 0;
    /// Hands over the next frame as it is shown.
    virtual void capture(std::function<void(QImage)> take) = 0;
};

constexpr bool isBuiltWithQt3d = LLAB_HAS_QT3D;

/// Null unless OpenGL 3.3 works here, and not defined without Qt3D. The widget of either belongs to `parent`.
std::unique_ptr<Renderer> makeQt3dRenderer(QWidget* parent);
std::unique_ptr<Renderer> makePaintedRenderer(QWidget* parent);

} // namespace llab
