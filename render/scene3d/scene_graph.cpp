#include "render/scene3d/scene_graph.h"

#include <QVector3D>
#include <QVector4D>
#include <Qt3DCore/QEntity>
#include <cmath>
#include <utility>

#include "render/mesh/ink_mesh.h"
#include "render/mesh/level_mesh.h"
#include "render/plan/floor_plan.h"
#include "render/plan/look.h"

namespace nodescope {
namespace {

using Attributes = QList<Batch::Attribute>;
using Program = Qt3DRender::QShaderProgram;
constexpr auto kFloat = Batch::Scalar::Float;
constexpr auto kUnsigned = Batch::Scalar::Unsigned;

/// A face that lies exactly at the cut stays whole.
constexpr float kCutSlack = 0.05F;

QVector3D toUniform(Colour colour) {
  return QVector3D(colour.red, colour.green, colour.blue) / 255;
}

class LevelBatches {
 public:
  LevelBatches(Batch::Place place, Program* program, const Uniforms& shared)
      : uniforms_(place.scene, {"lightmaps", "lit", "typicalLight", "textures", "cellSide", "typicalTexture",
                                "heightRange", "shownHeights", "lowerFloors", "brightness", "background"}),
        lightmaps_(place.scene),
        textures_(place.scene, ImageTexture::Mipmaps::Yes),
        opaque_(place, Batch::Kind::OpaqueFaces, program, attributes(), {&shared, &uniforms_}),
        translucent_(place, Batch::Kind::TranslucentFaces, program, attributes(), {&shared, &uniforms_}) {
    uniforms_.set("lightmaps", lightmaps_.asUniform());
    uniforms_.set("textures", textures_.asUniform());
    uniforms_.set("lowerFloors", look::kLowerFloors);
  }

  void update(const Content& content) {
    uniforms_.set("lit", content.style.surfaces == SurfaceMode::Plain ? 0.0F : 1.0F);
    uniforms_.set("shownHeights", Vec2(content.style.lowHeight, content.style.cutHeight + kCutSlack));
    uniforms_.set("brightness", content.style.brightness);
    uniforms_.set("background", toUniform(look::background(content.theme)));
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

Attributes spriteAttributes() {
  return {{"anchor", kFloat, 3}, {"offset", kFloat, 2},    {"size", kFloat, 2},
          {"texel", kFloat, 2},  {"colour", kUnsigned, 1}, {"part", kUnsigned, 1}};
}

class InkBatches {
 public:
  InkBatches(Batch::Place place, const OverlayPrograms& programs, const Uniforms& shared, Batch::Depth depth)
      : uniforms_(place.scene, {"lineTint", "lineOpacity", "markOpacity"}),
        fills_(place, Batch::Kind::TwoSidedFaces, programs.polygon, {{"position", kFloat, 3}, {"colour", kUnsigned, 1}},
               {&shared, &uniforms_}),
        strokes_(place, Batch::Kind::Points, programs.line,
                 {{"start", kFloat, 3},
                  {"end", kFloat, 3},
                  {"pixels", kFloat, 1},
                  {"arrow", kFloat, 1},
                  {"dashes", kFloat, 2},
                  {"colour", kUnsigned, 1}},
                 {&shared, &uniforms_}),
        dots_(place, Batch::Kind::Points, programs.sprite, spriteAttributes(), {&shared, &uniforms_}),
        words_(place, Batch::Kind::Points, programs.sprite, spriteAttributes(), {&shared, &uniforms_}) {
    for (Batch* batch : {&fills_, &strokes_, &dots_, &words_}) batch->setDepth(depth);
    setEmphasis(false, 1);
  }

  void setInk(const Ink& ink) {
    fills_.setVertices(trianglesOf(ink.fills));
    strokes_.setVertices(ink.strokes);
    dots_.setVertices(spritesOf(ink.dots));
  }

  void setWords(const std::vector<SpriteVertex>& sprites) { words_.setVertices(sprites); }

  void setEmphasis(bool standsBack, float opacity) const {
    uniforms_.set("lineTint", QVector4D(toUniform(look::kContextGrey), standsBack ? 1 : 0));
    uniforms_.set("lineOpacity", opacity * (standsBack ? look::kContextLines : 1));
    uniforms_.set("markOpacity", std::sqrt(opacity) * (standsBack ? look::kContextMarks : 1));
  }

 private:
  Uniforms uniforms_;
  Batch fills_;
  Batch strokes_;
  Batch dots_;
  Batch words_;
};

OverlayPrograms loadOverlayPrograms(Qt3DCore::QNode* owner) {
  const auto load = [owner](const char* name) { return loadProgram(owner, name, {"view.glsl", "overlay.glsl"}); };
  return {load("polygon"), load("line"), load("sprite")};
}

}  // namespace

struct SceneGraph::Parts {
  explicit Parts(Batch::Place place)
      : shared(place.scene, {"eye", "viewRight", "viewUp", "viewForward", "nearest", "pictureSize", "pixelRatio",
                             "outline", "arrowShape", "glyphs", "markers", "markerCellSide"}),
        glyphTexture(place.scene),
        markerTexture(place.scene, ImageTexture::Mipmaps::Yes),
        programs(loadOverlayPrograms(place.scene)),
        level(place, loadProgram(place.scene, "level", {"view.glsl"}), shared),
        outlines(place, programs, shared, Batch::Depth::InSight),
        behindWalls(place, programs, shared, Batch::Depth::Hidden),
        inSight(place, programs, shared, Batch::Depth::InSight),
        foreground(place, programs, shared, Batch::Depth::Any) {
    markerTexture.setImage(markerAtlas());
    shared.set("outline", toUniform(look::kOutline));
    shared.set("arrowShape", Vec2(kArrowSpread, kArrowSetback));
    shared.set("glyphs", glyphTexture.asUniform());
    shared.set("markers", markerTexture.asUniform());
    shared.set("markerCellSide", static_cast<float>(kMarkerCellSide));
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

  void setOutlines(const ViewStyle& style) {
    const InkStyle wanted{.lowHeight = style.lowHeight, .cutHeight = style.cutHeight};
    if (level.outlines() == outlined && wanted == outlineStyle) return;
    outlined = level.outlines();
    outlineStyle = wanted;
    outlines.setInk(inkOf(*outlined, wanted, {}));
  }

  void setScene(const Content& content, const Projection& picture) {
    const bool through = content.style.seeThroughWalls;
    const bool changed = scene.update(content, picture);
    if (changed) inSight.setInk(scene.ink());
    if (std::exchange(seesThroughWalls, through) != through || changed)
      behindWalls.setInk(through ? scene.ink() : Ink());
    inSight.setEmphasis(content.standsBack(), 1);
    behindWalls.setEmphasis(content.standsBack(), look::kBehindWalls);
  }

  void setForeground(const Content& content, const Projection& picture, qreal pixelRatio) {
    const Ink ink = foregroundInk(content, picture);
    foreground.setInk(ink);
    if (glyphs.pixelRatio() != pixelRatio) glyphs = GlyphAtlas(pixelRatio);
    std::vector<SpriteVertex> hideable;
    std::vector<SpriteVertex> onTop;
    for (const PlacedLabel& label : layOutLabels(scene.ink(), ink, content, picture))
      addSprites(label, content.theme, glyphs, label.inScene && !seesThroughWalls ? hideable : onTop);
    inSight.setWords(hideable);
    foreground.setWords(onTop);
    glyphTexture.setImage(glyphs.image());
  }

  Uniforms shared;
  GlyphAtlas glyphs;
  ImageTexture glyphTexture;
  ImageTexture markerTexture;
  OverlayPrograms programs;
  // In the order in which they are drawn.
  LevelBatches level;
  InkBatches outlines;
  InkBatches behindWalls;
  InkBatches inSight;
  InkBatches foreground;

  std::shared_ptr<const Overlay> outlined;
  InkStyle outlineStyle;
  SceneInk scene;
  bool seesThroughWalls = false;
};

SceneGraph::SceneGraph(Batch::Place place) : parts_(std::make_unique<Parts>(place)) {}

SceneGraph::~SceneGraph() = default;

void SceneGraph::update(const Content& content, const Projection& picture, const Projection& tile, qreal pixelRatio) {
  parts_->level.update(content);
  parts_->setView(tile, pixelRatio);
  parts_->setOutlines(content.style);
  parts_->setScene(content, picture);
  parts_->setForeground(content, picture, pixelRatio);
}

}  // namespace nodescope
