#include "render/scene3d/scene_graph.h"

#include <QVector3D>
#include <Qt3DCore/QEntity>

#include "render/mesh/label_sprites.h"
#include "render/mesh/level_mesh.h"
#include "render/plan/floor_plan.h"
#include "render/plan/look.h"
#include "render/plan/overlay_painter.h"

namespace nodescope {
namespace {

using Attributes = QList<Batch::Attribute>;
using Program = Qt3DRender::QShaderProgram;
constexpr auto kFloat = Batch::Scalar::Float;
constexpr auto kUnsigned = Batch::Scalar::Unsigned;

/// The overlays, in the order in which they are drawn.
constexpr std::size_t kOutlines = 0;
constexpr std::size_t kSceneOverlay = 1;
constexpr std::size_t kFirstHighlight = 2;

/// A face that lies exactly at the cut stays whole.
constexpr float kCutSlack = 0.05F;

QVector3D toUniform(Colour colour) {
  return QVector3D(colour.red, colour.green, colour.blue) / 255;
}

Attributes withMark(const Attributes& attributes) {
  return attributes + Attributes{{"when", kUnsigned, 4}, {"look", kUnsigned, 4}};
}

class LevelBatches {
 public:
  LevelBatches(Batch::Place place, Program* program, const Uniforms& shared)
      : uniforms_(place.scene, {"lightmaps", "lit", "typicalLight", "textures", "cellSide", "typicalTexture",
                                "heightRange", "cutHeight"}),
        lightmaps_(place.scene),
        textures_(place.scene, ImageTexture::Mipmaps::Yes),
        opaque_(place, Batch::Kind::OpaqueFaces, program, attributes(), {&shared, &uniforms_}),
        translucent_(place, Batch::Kind::TranslucentFaces, program, attributes(), {&shared, &uniforms_}) {
    uniforms_.set("lightmaps", lightmaps_.asUniform());
    uniforms_.set("textures", textures_.asUniform());
  }

  void update(const Content& content) {
    uniforms_.set("lit", content.style.surfaces == SurfaceMode::Plain ? 0.0F : 1.0F);
    uniforms_.set("cutHeight", content.style.cutHeight + kCutSlack);
    ShownLevel shown = ShownLevel::of(content);
    const bool newTextures = updateTextures(content.style.surfaces == SurfaceMode::Textured ? shown.level : nullptr);
    if (shown == shown_ && !newTextures) return;
    shown_ = std::move(shown);
    const LevelMesh mesh = buildLevelMesh(shown_, atlas_);
    lightmaps_.setImage(mesh.lightmaps);
    opaque_.setVertices(mesh.opaque);
    translucent_.setVertices(mesh.translucent);
    uniforms_.set("typicalLight", mesh.typicalLight);
    outlines_ = std::make_shared<Overlay>(FloorPlan(shown_).outlines());
    bounds_ = mesh.bounds;
    uniforms_.set("heightRange", Vec2(mesh.bounds.low.z, mesh.bounds.high.z));
  }

  const std::shared_ptr<const Overlay>& outlines() const { return outlines_; }

  /// From far outside the level the near plane moves out, or surfaces that lie close together would flicker.
  float nearPlane(Vec3 eye) const {
    const float distance = bounds_.empty() ? 0 : glm::distance(eye, glm::clamp(eye, bounds_.low, bounds_.high));
    return std::max(Projection::kNearest, distance / 64);
  }

 private:
  static Attributes attributes() {
    return {{"position", kFloat, 3},
            {"luxel", kFloat, 2},
            {"ground", kFloat, 2},
            {"cell", kFloat, 2},
            {"colour", kUnsigned, 1}};
  }

  /// Whether they have changed. A null level has none.
  bool updateTextures(const std::shared_ptr<const Level>& level) {
    if (level == textured_ && !atlas_.image.isNull()) return false;
    textured_ = level;
    atlas_ = packTextures(level ? level->geometry.textures : std::span<const Texture>());
    textures_.setImage(atlas_.image);
    uniforms_.set("cellSide", static_cast<float>(atlas_.cellSide));
    uniforms_.set("typicalTexture", atlas_.typicalBrightness);
    return true;
  }

  Uniforms uniforms_;
  ImageTexture lightmaps_;
  ImageTexture textures_;
  TextureAtlas atlas_;
  std::shared_ptr<const Level> textured_;
  Batch opaque_;
  Batch translucent_;
  ShownLevel shown_;
  Bounds bounds_;
  std::shared_ptr<const Overlay> outlines_;
};

struct OverlayPrograms {
  Program* polygon;
  Program* line;
  Program* sprite;
};

class OverlayBatches {
 public:
  OverlayBatches(Batch::Place place, const OverlayPrograms& programs, const Uniforms& shared)
      : uniforms_(place.scene, {"playback", "layers", "hulls", "strength", "cutHeight", "lineWidth"}),
        polygons_(place, Batch::Kind::TwoSidedFaces, programs.polygon, withMark({{"position", kFloat, 3}}),
                  {&shared, &uniforms_}),
        lines_(place, Batch::Kind::Points, programs.line,
               withMark({{"start", kFloat, 3}, {"end", kFloat, 3}, {"pixels", kFloat, 1}}), {&shared, &uniforms_}),
        sprites_(place, Batch::Kind::Points, programs.sprite, spriteAttributes(), {&shared, &uniforms_}),
        labels_(place, Batch::Kind::Points, programs.sprite, spriteAttributes(), {&shared, &uniforms_}) {}

  void setOverlay(const std::shared_ptr<const Overlay>& overlay) {
    if (overlay == overlay_) return;
    overlay_ = overlay;
    const OverlayMesh mesh = overlay ? buildOverlayMesh(*overlay) : OverlayMesh{};
    polygons_.setVertices(mesh.triangles);
    lines_.setVertices(mesh.lines);
    sprites_.setVertices(mesh.sprites);
  }

  void setStyle(const OverlayStyle& style, bool depthTested) {
    style_ = style;
    uniforms_.set("playback", style.filter.position);
    uniforms_.set("layers", style.filter.layers);
    uniforms_.set("hulls", style.filter.hulls);
    uniforms_.set("strength", style.dimmed ? look::kDimmed : 1.0F);
    uniforms_.set("cutHeight", style.cutHeight);
    uniforms_.set("lineWidth", style.lineWidth);
    for (Batch* batch : {&polygons_, &lines_, &sprites_, &labels_}) batch->setDepthTested(depthTested);
  }

  void placeLabels(const Projection& view, GlyphAtlas& glyphs, LabelSpace& space) {
    labels_.setVertices(overlay_ ? labelSprites(*overlay_, style_, view, glyphs, space) : std::vector<SpriteVertex>());
  }

 private:
  static Attributes spriteAttributes() {
    return withMark({{"anchor", kFloat, 3}, {"offset", kFloat, 2}, {"size", kFloat, 2}, {"texel", kFloat, 2}});
  }

  Uniforms uniforms_;
  Batch polygons_;
  Batch lines_;
  Batch sprites_;
  Batch labels_;
  OverlayStyle style_;
  std::shared_ptr<const Overlay> overlay_;
};

}  // namespace

struct SceneGraph::Parts {
  explicit Parts(Batch::Place place)
      : shared(place.scene,
               {"eye", "viewRight", "viewUp", "viewForward", "nearest", "pictureSize", "pixelRatio", "background",
                "outline", "outlineWidth", "arrowShape", "stageColours[0]", "glyphs", "revision"}),
        glyphTexture(place.scene),
        level(place, loadProgram(place.scene, "level", {"view.glsl"}), shared) {
    const auto load = [&](const char* name) { return loadProgram(place.scene, name, {"view.glsl", "overlay.glsl"}); };
    const OverlayPrograms programs{load("polygon"), load("line"), load("sprite")};
    for (std::size_t index = 0; index < kFirstHighlight + kHighlightCount; ++index)
      overlays.emplace_back(place, programs, shared);
    shared.set("background", toUniform(look::kBackground));
    shared.set("outline", toUniform(look::kOutline));
    shared.set("outlineWidth", look::kOutlineWidth);
    shared.set("arrowShape", Vec3(look::kArrowLength, look::kArrowHalfWidth, look::kArrowSetback));
    shared.set("glyphs", glyphTexture.asUniform());
  }

  void setView(const Projection& view, qreal pixelRatio) const {
    const Vec2 spread = 2 * view.scale / view.size;
    const Vec2 shift = 2.0F * view.centre / view.size - 1.0F;
    shared.set("eye", view.eye);
    shared.set("viewRight", view.axes.forward * shift.x - view.axes.left * spread.x);
    shared.set("viewUp", view.axes.up * spread.y - view.axes.forward * shift.y);
    shared.set("viewForward", view.axes.forward);
    shared.set("nearest", level.nearPlane(view.eye));
    shared.set("pictureSize", glm::round(view.size * static_cast<float>(pixelRatio)));
    shared.set("pixelRatio", static_cast<float>(pixelRatio));
  }

  void setOverlays(const Content& content) {
    const ViewStyle& style = content.style;
    overlays[kOutlines].setOverlay(level.outlines());
    overlays[kOutlines].setStyle({.cutHeight = style.cutHeight}, true);
    overlays[kSceneOverlay].setOverlay(content.scene.overlay);
    overlays[kSceneOverlay].setStyle(
        {content.filter, style.palette, style.cutHeight, content.dimmed, content.theme, content.lineWidth},
        !style.seeThroughWalls);
    for (std::size_t slot = 0; slot < kHighlightCount; ++slot) {
      overlays[kFirstHighlight + slot].setOverlay(content.highlights[slot].overlay);
      overlays[kFirstHighlight + slot].setStyle({{content.highlights[slot].position}}, false);
    }
    QVariantList colours;
    for (StageSet stages = 0; stages < 8; ++stages) colours.append(toUniform(stageColour(stages, style.palette)));
    shared.set("stageColours[0]", colours);
  }

  void placeLabels(const Projection& view, qreal pixelRatio) {
    if (glyphs.pixelRatio() != pixelRatio) glyphs = GlyphAtlas(pixelRatio);
    // What is drawn on top gets room first.
    LabelSpace space;
    for (auto each = overlays.rbegin(); each != overlays.rend(); ++each) each->placeLabels(view, glyphs, space);
    glyphTexture.setImage(glyphs.image());
  }

  Uniforms shared;
  GlyphAtlas glyphs;
  ImageTexture glyphTexture;
  LevelBatches level;
  std::vector<OverlayBatches> overlays;
  unsigned revision = 0;
};

SceneGraph::SceneGraph(Batch::Place place) : parts_(std::make_unique<Parts>(place)) {}

SceneGraph::~SceneGraph() = default;

void SceneGraph::update(const Content& content, const Projection& view, qreal pixelRatio) {
  parts_->level.update(content);
  parts_->setView(view, pixelRatio);
  parts_->setOverlays(content);
  parts_->placeLabels(view, pixelRatio);
}

void SceneGraph::invalidate() {
  parts_->shared.set("revision", ++parts_->revision);
}

}  // namespace nodescope
