#pragma once

#include <QImage>
#include <QVariant>

#include <span>

#include "core/base/math/vec.h"

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
class QNode;
}  // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;
class QAbstractTextureImage;
class QDepthTest;
class QFrameGraphNode;
class QGeometryRenderer;
class QParameter;
class QShaderProgram;
}  // namespace Qt3DRender

namespace nodescope {

// These are handles: the Qt3D objects behind them belong to the scene's root.

/// Named values that some batches' shaders read.
class Uniforms {
 public:
  Uniforms(Qt3DCore::QNode* owner, std::initializer_list<const char*> names);

  void set(const char* name, const QVariant& value) const;
  void set(const char* name, Vec2 value) const;
  void set(const char* name, Vec3 value) const;
  const QList<Qt3DRender::QParameter*>& parameters() const { return parameters_; }

 private:
  QList<Qt3DRender::QParameter*> parameters_;
};

class ImageTexture {
 public:
  enum class Mipmaps : std::uint8_t { No, Yes };
  explicit ImageTexture(Qt3DCore::QNode* owner, Mipmaps mipmaps = Mipmaps::No);

  /// Does nothing if it is the same image as before.
  void setImage(const QImage& image);
  QVariant asUniform() const;

 private:
  Qt3DRender::QAbstractTexture* texture_;
  Qt3DRender::QAbstractTextureImage* image_ = nullptr;
  qint64 imageKey_ = 0;
};

/// One buffer and one draw call. Batches are drawn in the order in which they are made.
class Batch {
 public:
  enum class Scalar : std::uint8_t { Float, Unsigned };
  struct Attribute {
    const char* name;
    Scalar scalar;
    unsigned count;
  };
  enum class Kind : std::uint8_t { OpaqueFaces, TranslucentFaces, TwoSidedFaces, Points };
  struct Place {
    Qt3DCore::QEntity* scene;
    Qt3DRender::QFrameGraphNode* frameGraph;
  };

  /// The attributes lie one after the other in a vertex, without gaps. The first is a position.
  Batch(Place place, Kind kind, Qt3DRender::QShaderProgram* program, const QList<Attribute>& attributes,
        std::initializer_list<const Uniforms*> uniforms);

  template <class Vertex>
  void setVertices(const std::vector<Vertex>& vertices) {
    upload(std::as_bytes(std::span(vertices)), vertices.size());
  }
  enum class Depth : std::uint8_t { InSight, Hidden, Any };
  /// Which of its parts are drawn, by what the level does to them.
  void setDepth(Depth depth);

 private:
  void upload(std::span<const std::byte> bytes, std::size_t count);

  Qt3DCore::QEntity* entity_;
  Qt3DCore::QBuffer* buffer_;
  Qt3DRender::QGeometryRenderer* renderer_;
  Qt3DRender::QDepthTest* depthTest_;
  QList<Qt3DCore::QAttribute*> attributes_;
  unsigned stride_ = 0;
};

/// Reads NAME.vert, NAME.frag and, if there is one, NAME.geom from the resources, each after the given preludes.
Qt3DRender::QShaderProgram* loadProgram(Qt3DCore::QNode* owner, const QString& name, const QStringList& preludes);

}  // namespace nodescope
