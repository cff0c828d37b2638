#include "render/scene3d/batch.h"

#include <QFile>
#include <QVector2D>
#include <QVector3D>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

#include <cassert>

namespace nodescope {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

class ImageGenerator : public QTextureImageDataGenerator {
 public:
  explicit ImageGenerator(QImage image) : image_(std::move(image)) {}

  QTextureImageDataPtr operator()() override {
    auto data = QTextureImageDataPtr::create();
    data->setImage(image_);
    return data;
  }
  bool operator==(const QTextureImageDataGenerator& other) const override { return &other == this; }
  qintptr id() const override { return Qt3DCore::functorTypeId<ImageGenerator>(); }

 private:
  QImage image_;
};

class TextureImage : public QAbstractTextureImage {
 public:
  explicit TextureImage(const QImage& image) : generator_(new ImageGenerator(image)) {}

 protected:
  QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

 private:
  QTextureImageDataGeneratorPtr generator_;
};

QByteArray shaderText(const QString& name) {
  QFile file(":/shaders/" + name);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void addStates(QRenderPass* pass, Batch::Kind kind) {
  const bool culled = kind == Batch::Kind::OpaqueFaces || kind == Batch::Kind::TranslucentFaces;
  auto* cull = new QCullFace(pass);
  cull->setMode(culled ? QCullFace::Back : QCullFace::NoCulling);
  pass->addRenderState(cull);
  if (kind == Batch::Kind::OpaqueFaces) return;
  auto* blend = new QBlendEquationArguments(pass);
  blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
  blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
  blend->setSourceAlpha(QBlendEquationArguments::One);
  blend->setDestinationAlpha(QBlendEquationArguments::OneMinusSourceAlpha);
  pass->addRenderState(blend);
  pass->addRenderState(new QBlendEquation(pass));
  pass->addRenderState(new QNoDepthMask(pass));
}

QMaterial* materialFor(QRenderPass* pass) {
  auto* technique = new QTechnique;
  technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
  technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
  technique->graphicsApiFilter()->setMajorVersion(3);
  technique->graphicsApiFilter()->setMinorVersion(3);
  technique->addRenderPass(pass);
  auto* effect = new QEffect;
  effect->addTechnique(technique);
  auto* material = new QMaterial;
  material->setEffect(effect);
  return material;
}

}  // namespace

Uniforms::Uniforms(Qt3DCore::QNode* owner, std::initializer_list<const char*> names) {
  for (const char* name : names) parameters_.append(new QParameter(name, 0.0F, owner));
}

void Uniforms::set(const char* name, const QVariant& value) const {
  const auto found = std::ranges::find(parameters_, QString(name), &QParameter::name);
  assert(found != parameters_.end());
  (*found)->setValue(value);
}

void Uniforms::set(const char* name, Vec2 value) const {
  set(name, QVector2D(value.x, value.y));
}

void Uniforms::set(const char* name, Vec3 value) const {
  set(name, QVector3D(value.x, value.y, value.z));
}

ImageTexture::ImageTexture(Qt3DCore::QNode* owner, Mipmaps mipmaps) : texture_(new QTexture2D(owner)) {
  texture_->setFormat(QAbstractTexture::RGBA8_UNorm);
  texture_->setGenerateMipMaps(mipmaps == Mipmaps::Yes);
  texture_->setMinificationFilter(mipmaps == Mipmaps::Yes ? QAbstractTexture::LinearMipMapNearest
                                                          : QAbstractTexture::Linear);
  texture_->setMagnificationFilter(QAbstractTexture::Linear);
}

void ImageTexture::setImage(const QImage& image) {
  if (std::exchange(imageKey_, image.cacheKey()) == imageKey_) return;
  if (image_) texture_->removeTextureImage(image_);
  delete image_;
  image_ = new TextureImage(image);
  texture_->setSize(image.width(), image.height());
  texture_->addTextureImage(image_);
}

QVariant ImageTexture::asUniform() const {
  return QVariant::fromValue(texture_);
}

Batch::Batch(Place place, Kind kind, QShaderProgram* program, const QList<Attribute>& attributes,
             std::initializer_list<const Uniforms*> uniforms)
    : entity_(new Qt3DCore::QEntity(place.scene)),
      buffer_(new Qt3DCore::QBuffer(entity_)),
      renderer_(new QGeometryRenderer(entity_)),
      depthTest_(new QDepthTest(entity_)) {
  auto* geometry = new Qt3DCore::QGeometry(entity_);
  for (const Attribute& attribute : attributes) {
    const auto type = attribute.scalar == Scalar::Float ? QAttribute::Float : QAttribute::UnsignedInt;
    attributes_.append(new QAttribute(buffer_, attribute.name, type, attribute.count, 0, stride_, 0, geometry));
    geometry->addAttribute(attributes_.last());
    stride_ += attribute.count * sizeof(float);
  }
  for (QAttribute* attribute : attributes_) attribute->setByteStride(stride_);
  renderer_->setGeometry(geometry);
  renderer_->setPrimitiveType(kind == Kind::Points ? QGeometryRenderer::Points : QGeometryRenderer::Triangles);
  geometry->setBoundingVolumePositionAttribute(attributes_.first());

  auto* pass = new QRenderPass;
  pass->setShaderProgram(program);
  pass->addRenderState(depthTest_);
  addStates(pass, kind);
  QMaterial* material = materialFor(pass);
  for (const Uniforms* group : uniforms) {
    for (QParameter* parameter : group->parameters()) material->addParameter(parameter);
  }

  // Only branches of the frame graph have a fixed order, so each batch gets its own.
  auto* layer = new QLayer(entity_);
  (new QLayerFilter(place.frameGraph))->addLayer(layer);
  entity_->addComponent(layer);
  entity_->addComponent(renderer_);
  entity_->addComponent(material);
  entity_->setEnabled(false);
  setDepth(Depth::InSight);
}

void Batch::setDepth(Depth depth) {
  depthTest_->setDepthFunction(depth == Depth::InSight  ? QDepthTest::LessOrEqual
                               : depth == Depth::Hidden ? QDepthTest::Greater
                                                        : QDepthTest::Always);
}

void Batch::upload(std::span<const std::byte> bytes, std::size_t count) {
  assert(bytes.size() == count * stride_);
  entity_->setEnabled(count > 0);
  if (count == 0) return;
  buffer_->setData(QByteArray(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())));
  for (QAttribute* attribute : attributes_) attribute->setCount(static_cast<uint>(count));
  renderer_->setVertexCount(static_cast<int>(count));
}

QShaderProgram* loadProgram(Qt3DCore::QNode* owner, const QString& name, const QStringList& preludes) {
  QByteArray start = "#version 330 core\n";
  for (const QString& prelude : preludes) start += shaderText(prelude);
  auto* program = new QShaderProgram(owner);
  program->setVertexShaderCode(start + shaderText(name + ".vert"));
  program->setFragmentShaderCode(start + shaderText(name + ".frag"));
  if (const QByteArray text = shaderText(name + ".geom"); !text.isEmpty()) program->setGeometryShaderCode(start + text);
  return program;
}

}  // namespace nodescope
