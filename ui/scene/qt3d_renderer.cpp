// The whole picture is one mesh, rebuilt for each frame in the camera's own axes. Floats then suffice at any scale,
// and no entity is ever created or deleted while Qt3D's threads are at work. The backdrop and the overlay are
// painted, and each fills the view as a texture.
#include "ui/scene/facets.h"
#include "ui/scene/painted.h"
#include "ui/scene/renderer.h"

#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QVersionNumber>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QViewport>

namespace llab {
namespace {

using namespace Qt3DRender;

constexpr const char* solidVertexShader = R"(#version 330 core
in vec3 vertexPosition; in vec3 vertexNormal; in vec3 vertexColor;
uniform mat4 lens;
out vec3 position; out vec3 normal; out vec3 color;
void main() {
    position = vertexPosition; normal = vertexNormal; color = vertexColor;
    gl_Position = lens * vec4(vertexPosition, 1.0);
})";

constexpr const char* solidFragmentShader = R"(#version 330 core
in vec3 position; in vec3 normal; in vec3 color;
out vec4 fragment;
void main() {
    const vec3 light = vec3(-0.35, 0.6, 0.72);
    vec3 n = normalize(normal);
    float shade = min(0.6 + 0.42 * max(dot(n, light), 0.0) + 0.1 * n.y + 0.06 * n.z, 1.0);
    float shine = pow(max(dot(n, normalize(light - normalize(position))), 0.0), 60.0);
    fragment = vec4(color * shade + 0.35 * shine, 1.0);
})";

constexpr const char* layerVertexShader = R"(#version 330 core
in vec3 vertexPosition; in vec3 vertexNormal;
out vec2 place;
void main() { place = vertexNormal.xy; gl_Position = vec4(vertexPosition, 1.0); })";

constexpr const char* layerFragmentShader = R"(#version 330 core
in vec2 place;
uniform sampler2D pixels;
out vec4 fragment;
void main() { fragment = texture(pixels, place).bgra; })";

bool hasOpenGl33() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create() || context.isOpenGLES())
        return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    // The format only repeats what was asked for, so ask the driver.
    return context.makeCurrent(&surface) && QVersionNumber::fromString(QLatin1String(reinterpret_cast<const char*>(
                                                context.functions()->glGetString(GL_VERSION)))) >= QVersionNumber(3, 3);
}

/// Triangles with three vectors at each corner, drawn in a pass of their own.
class Mesh {
public:
    Mesh(Qt3DCore::QEntity* root, QFrameGraphNode* branch, const char* vertexShader, const char* fragmentShader) {
        auto* entity = new Qt3DCore::QEntity(root);
        auto* geometry = new Qt3DCore::QGeometry(entity);
        buffer_ = new Qt3DCore::QBuffer(geometry);
        buffer_->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        uint offset = 0;
        for (const char* name : {"vertexPosition", "vertexNormal", "vertexColor"}) {
            geometry->addAttribute(new Qt3DCore::QAttribute(buffer_, name, Qt3DCore::QAttribute::Float, 3, 0, offset,
                                                            floatsPerVertex * sizeof(float), geometry));
            offset += 3 * sizeof(float);
        }
        shape_ = new QGeometryRenderer(entity);
        shape_->setGeometry(geometry);

        auto* shader = new QShaderProgram(pass_);
        shader->setVertexShaderCode(vertexShader);
        shader->setFragmentShaderCode(fragmentShader);
        pass_->setShaderProgram(shader);
        auto* bothSides = new QCullFace(pass_);
        bothSides->setMode(QCullFace::NoCulling);
        pass_->addRenderState(bothSides);
        auto* technique = new QTechnique;
        technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
        technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
        technique->graphicsApiFilter()->setMajorVersion(3);
        technique->graphicsApiFilter()->setMinorVersion(3);
        technique->addRenderPass(pass_);
        auto* material = new QMaterial(entity);
        material->setEffect(new QEffect(material));
        material->effect()->addTechnique(technique);

        auto* layer = new QLayer(entity);
        filter_ = new QLayerFilter(branch);
        filter_->addLayer(layer);
        for (Qt3DCore::QComponent* component : std::initializer_list<Qt3DCore::QComponent*>{shape_, material, layer})
            entity->addComponent(component);
    }

    QRenderPass& pass() { return *pass_; }
    QFrameGraphNode* leaf() { return filter_; }

    void add(const std::array<std::array<Vec3, 3>, 4>& corners) {
        for (const int corner : {0, 1, 2, 0, 2, 3})
            for (const Vec3& vector : corners[corner])
                floats_.insert(floats_.end(), {static_cast<float>(vector.x), static_cast<float>(vector.y),
                                               static_cast<float>(vector.z)});
    }

    void upload() {
        add({}); // never empty, or Qt3D would keep the mesh before
        buffer_->setData(QByteArray(reinterpret_cast<const char*>(floats_.data()),
                                    static_cast<qsizetype>(floats_.size() * sizeof(float))));
        shape_->setVertexCount(static_cast<int>(floats_.size() / floatsPerVertex));
        floats_.clear();
    }

private:
    static constexpr uint floatsPerVertex = 9;

    QRenderPass* pass_ = new QRenderPass;
    Qt3DCore::QBuffer* buffer_;
    QGeometryRenderer* shape_;
    QLayerFilter* filter_;
    std::vector<float> floats_;
};

void addDepthTest(QRenderPass& pass, QDepthTest::DepthFunction function) {
    auto* test = new QDepthTest(&pass);
    test->setDepthFunction(function);
    pass.addRenderState(test);
}

class Pixels : public QTextureImageDataGenerator {
public:
    explicit Pixels(QImage image) : image_(std::move(image)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        data->setImage(image_);
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    qintptr id() const override { return Qt3DCore::functorTypeId<Pixels>(); }

private:
    QImage image_;
};

class PaintedImage : public QAbstractTextureImage {
public:
    void repaint(QSizeF size, double ratio, const std::function<void(QPainter&)>& paint) {
        // QPainter is quickest in this format. Its bytes go to OpenGL as they are, and the shader sorts them.
        QImage image((size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
        painter.end();
        image.reinterpretAsFormat(QImage::Format_RGBA8888);
        pixels_ = QSharedPointer<Pixels>::create(std::move(image));
        notifyDataGeneratorChanged();
    }

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return pixels_; }

private:
    QTextureImageDataGeneratorPtr pixels_;
};

/// A painted image that fills the view, behind whatever is drawn after it.
class Layer {
public:
    Layer(Qt3DCore::QEntity* root, QFrameGraphNode* branch, bool isSheer)
        : mesh_(root, branch, layerVertexShader, layerFragmentShader) {
        auto* texture = new QTexture2D(root);
        texture->addTextureImage(image_);
        mesh_.pass().addParameter(new QParameter("pixels", texture));
        addDepthTest(mesh_.pass(), QDepthTest::Always);
        const auto corner = [](double u, double v) {
            return std::array{Vec3{2 * u - 1, 1 - 2 * v, 0.99999}, Vec3{u, v}, Vec3{}};
        };
        mesh_.add({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
        mesh_.upload();
        if (!isSheer)
            return;
        auto* blend = new QBlendEquationArguments(&mesh_.pass());
        blend->setSourceRgb(QBlendEquationArguments::One);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        mesh_.pass().addRenderState(blend);
        mesh_.pass().addRenderState(new QBlendEquation(&mesh_.pass()));
    }

    PaintedImage& image() { return *image_; }
    QFrameGraphNode* leaf() { return mesh_.leaf(); }

private:
    Mesh mesh_;
    PaintedImage* image_ = new PaintedImage;
};

class Qt3dRenderer : public Renderer {
public:
    explicit Qt3dRenderer(QWidget* parent)
        : window_(new Qt3DExtras::Qt3DWindow(nullptr, API::OpenGL)),
          container_(QWidget::createWindowContainer(window_, parent)), viewport_(new QViewport(surface_)),
          clear_(new QClearBuffers(viewport_)), backdrop_(root_, clear_, false),
          solids_(root_, viewport_, solidVertexShader, solidFragmentShader), overlay_(root_, viewport_, true),
          capture_(new QRenderCapture(overlay_.leaf())) {
        container_->setFocusPolicy(Qt::NoFocus);
        surface_->setSurface(window_);
        clear_->setBuffers(QClearBuffers::ColorDepthBuffer);
        solids_.pass().addParameter(lens_);
        addDepthTest(solids_.pass(), QDepthTest::Less);
        window_->setActiveFrameGraph(surface_);
        window_->renderSettings()->setRenderPolicy(QRenderSettings::OnDemand);
        window_->setRootEntity(root_);
    }

    QWidget* widget() override { return container_; }
    QObject* inputTarget() override { return window_; }

    void show(const Picture& picture, const Camera& camera) override {
        surface_->setSurfacePixelRatio(static_cast<float>(window_->devicePixelRatio()));
        clear_->setClearColor(picture.theme.backdrop);
        const auto top = static_cast<float>(Camera::nearest / Camera::focalLength);
        const auto right = static_cast<float>(top * camera.viewport().width() / camera.viewport().height());
        QMatrix4x4 lens;
        lens.frustum(-right, right, -top, top, static_cast<float>(Camera::nearest), 200);
        lens_->setValue(lens);
        for (const Solid& solid : picture.solids)
            if (!isInBackdrop(solid, camera))
                addSolid(solid, camera);
        solids_.upload();
        const double ratio = window_->devicePixelRatio();
        backdrop_.image().repaint(camera.viewport(), ratio,
                                  [&](QPainter& painter) { paintBackdrop(painter, picture, camera); });
        overlay_.image().repaint(camera.viewport(), ratio,
                                 [&](QPainter& painter) { paintOverlay(painter, picture, camera); });
    }

    void capture(std::function<void(QImage)> take) override {
        QRenderCaptureReply* reply = capture_->requestCapture();
        QObject::connect(reply, &QRenderCaptureReply::completed, container_, [reply, take = std::move(take)] {
            take(reply->image());
            reply->deleteLater();
        });
    }

private:
    void addSolid(const Solid& solid, const Camera& camera) {
        const Vec3 color{solid.color.redF(), solid.color.greenF(), solid.color.blueF()};
        const double pixels = solid.radius * camera.pixelsPerUnit(solid.points[0]);
        forEachFacet(solid, 2 * qRound(std::clamp(3 * std::sqrt(pixels), 4.0, 24.0)), [&](const Facet& facet) {
            std::array<std::array<Vec3, 3>, 4> corners;
            bool faces = false;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                corners[i] = {camera.inView(facet[i].position), camera.turned(facet[i].normal), color};
                faces = faces || dot(corners[i][0], corners[i][1]) < 0;
            }
            if (faces)
                solids_.add(corners);
        });
    }

    Qt3DExtras::Qt3DWindow* window_;
    QWidget* container_;
    Qt3DCore::QEntity* root_ = new Qt3DCore::QEntity;
    QRenderSurfaceSelector* surface_ = new QRenderSurfaceSelector;
    QViewport* viewport_;
    QClearBuffers* clear_;
    Layer backdrop_;
    Mesh solids_;
    Layer overlay_;
    QRenderCapture* capture_;
    QParameter* lens_ = new QParameter("lens", QMatrix4x4());
};

} // namespace

std::unique_ptr<Renderer> makeQt3dRenderer(QWidget* parent) {
    if (!hasOpenGl33())
        return nullptr;
    qputenv("QT3D_RENDERER", "opengl"); // the default one captures upside down
    return std::make_unique<Qt3dRenderer>(parent);
}

} // namespace llab
