// The whole picture is one mesh, rebuilt for each frame in the camera's own axes. Floats then suffice at any scale,
// and no entity is ever created or deleted while Qt3D's threads are at work. Text is a second mesh of screen-aligned
// patches, cut from one painted texture.
#include "ui/scene/facets.h"
#include "ui/scene/painted.h"
#include "ui/scene/renderer.h"

#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QVersionNumber>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/Qt3DWindow>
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
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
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
    float shade = min(0.52 + 0.44 * max(dot(n, light), 0.0) + 0.14 * max(n.z, 0.0), 1.0);
    float shine = pow(max(dot(n, normalize(light - normalize(position))), 0.0), 60.0);
    fragment = vec4(color * shade + 0.35 * shine, 1.0);
})";

constexpr const char* textVertexShader = R"(#version 330 core
in vec3 vertexPosition; in vec3 vertexNormal;
out vec2 place;
void main() { place = vertexNormal.xy; gl_Position = vec4(vertexPosition, 1.0); })";

constexpr const char* textFragmentShader = R"(#version 330 core
in vec2 place;
uniform sampler2D atlas;
out vec4 fragment;
void main() { fragment = texture(atlas, place); })";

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

/// Texts, one below another in cells of the same size.
class Atlas : public QPaintedTextureImage {
public:
    QSize cell() const { return {16 * font_.pixelSize(), 2 * font_.pixelSize()}; }
    int rows() const { return height() / cell().height(); }

    void setTexts(const std::vector<ScreenText>& texts, const QFont& font, const QColor& backdrop) {
        const auto looksSame = [](const ScreenText& a, const ScreenText& b) {
            return a.text == b.text && a.color == b.color;
        };
        if (font == font_ && backdrop == backdrop_ && std::ranges::equal(texts, texts_, looksSame))
            return;
        texts_ = texts;
        font_ = font;
        backdrop_ = backdrop;
        setSize({cell().width(), cell().height() * (static_cast<int>(texts.size()) / 4 * 4 + 4)});
        update();
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->fillRect(QRect({}, size()), QColor(backdrop_.red(), backdrop_.green(), backdrop_.blue(), 0));
        painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(font_);
        for (int row = 0; row < std::ssize(texts_); ++row)
            paintText(*painter,
                      {{cell().width() / 2.0, (row + 0.5) * cell().height()}, texts_[row].text, texts_[row].color},
                      backdrop_);
    }

private:
    std::vector<ScreenText> texts_;
    QFont font_;
    QColor backdrop_;
};

class Qt3dRenderer : public Renderer {
public:
    explicit Qt3dRenderer(QWidget* parent)
        : window_(new Qt3DExtras::Qt3DWindow(nullptr, API::OpenGL)),
          container_(QWidget::createWindowContainer(window_, parent)), viewport_(new QViewport(surface_)),
          clear_(new QClearBuffers(viewport_)), solids_(root_, clear_, solidVertexShader, solidFragmentShader),
          texts_(root_, viewport_, textVertexShader, textFragmentShader), capture_(new QRenderCapture(texts_.leaf())) {
        container_->setFocusPolicy(Qt::NoFocus);
        surface_->setSurface(window_);
        clear_->setBuffers(QClearBuffers::ColorDepthBuffer);
        solids_.pass().addParameter(lens_);
        addDepthTest(solids_.pass(), QDepthTest::Less);
        setUpTexts();
        window_->setActiveFrameGraph(surface_);
        window_->renderSettings()->setRenderPolicy(QRenderSettings::OnDemand);
        window_->setRootEntity(root_);
    }

    QWidget* widget() override { return container_; }
    QObject* inputTarget() override { return window_; }

    void show(const Picture& picture, const Camera& camera) override {
        surface_->setSurfacePixelRatio(static_cast<float>(window_->devicePixelRatio()));
        clear_->setClearColor(picture.backdrop);
        const auto top = static_cast<float>(Camera::nearest / Camera::focalLength);
        const auto right = static_cast<float>(top * camera.viewport().width() / camera.viewport().height());
        QMatrix4x4 lens;
        lens.frustum(-right, right, -top, top, static_cast<float>(Camera::nearest), 200);
        lens_->setValue(lens);
        for (const Solid& solid : picture.solids)
            addSolid(solid, camera);
        solids_.upload();
        showTexts(picture, camera);
    }

    void capture(std::function<void(QImage)> take) override {
        QRenderCaptureReply* reply = capture_->requestCapture();
        QObject::connect(reply, &QRenderCaptureReply::completed, container_, [reply, take = std::move(take)] {
            take(reply->image());
            reply->deleteLater();
        });
    }

private:
    static void addDepthTest(QRenderPass& pass, QDepthTest::DepthFunction function) {
        auto* test = new QDepthTest(&pass);
        test->setDepthFunction(function);
        pass.addRenderState(test);
    }

    void setUpTexts() {
        auto* texture = new QTexture2D(root_);
        texture->addTextureImage(atlas_);
        texts_.pass().addParameter(new QParameter("atlas", texture));
        auto* blend = new QBlendEquationArguments(&texts_.pass());
        blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blend->setSourceAlpha(QBlendEquationArguments::Zero);
        blend->setDestinationAlpha(QBlendEquationArguments::One);
        texts_.pass().addRenderState(blend);
        texts_.pass().addRenderState(new QBlendEquation(&texts_.pass()));
        addDepthTest(texts_.pass(), QDepthTest::Always);
    }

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

    void showTexts(const Picture& picture, const Camera& camera) {
        constexpr std::size_t mostTexts = 90;
        std::vector<ScreenText> texts = screenTexts(picture, camera);
        texts.resize(std::min(texts.size(), mostTexts));
        const double ratio = window_->devicePixelRatio();
        QFont font = captionFont(picture, camera);
        font.setPixelSize(qRound(font.pixelSize() * ratio));
        atlas_->setTexts(texts, font, picture.backdrop);
        const QSizeF view = camera.viewport() * ratio;
        const QSize cell = atlas_->cell();
        for (int row = 0; row < std::ssize(texts); ++row) {
            const QPoint origin = (texts[row].centre * ratio).toPoint() -
                                  QPoint(cell.width() / 2, cell.height() / 2); // whole pixels stay sharp
            const auto corner = [&](double u, double v) {
                return std::array{Vec3{2 * (origin.x() + u * cell.width()) / view.width() - 1,
                                       1 - 2 * (origin.y() + v * cell.height()) / view.height()},
                                  Vec3{u, (row + v) / atlas_->rows()}, Vec3{}};
            };
            texts_.add({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
        }
        texts_.upload();
    }

    Qt3DExtras::Qt3DWindow* window_;
    QWidget* container_;
    Qt3DCore::QEntity* root_ = new Qt3DCore::QEntity;
    QRenderSurfaceSelector* surface_ = new QRenderSurfaceSelector;
    QViewport* viewport_;
    QClearBuffers* clear_;
    Mesh solids_;
    Mesh texts_;
    QRenderCapture* capture_;
    QParameter* lens_ = new QParameter("lens", QMatrix4x4());
    Atlas* atlas_ = new Atlas;
};

} // namespace

std::unique_ptr<Renderer> makeQt3dRenderer(QWidget* parent) {
    if (!hasOpenGl33())
        return nullptr;
    qputenv("QT3D_RENDERER", "opengl"); // the default one captures upside down
    return std::make_unique<Qt3dRenderer>(parent);
}

} // namespace llab
