#include "render/picture/picture.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/model/overlay/picking.h"

namespace nodescope {
namespace {

constexpr auto kDrawingSlot = static_cast<std::size_t>(HighlightSlot::Answer);
constexpr auto kEventSlot = static_cast<std::size_t>(HighlightSlot::Event);
constexpr Vec2 kUnmagnifiedSize{1440, 810};
constexpr float kRoomAroundNodes = 128;
constexpr Vec3 kRoomAroundDrawings{256, 256, 48};

Colour colourOf(Severity severity) {
  return std::array{colours::kBad, colours::kWarning, colours::kInfo}[static_cast<std::size_t>(severity)];
}

void moveInOn(const Bounds& bounds, Picture& picture) {
  if (bounds.empty()) return;
  picture.viewpoint.region = {bounds.low - kRoomAroundDrawings, bounds.high + kRoomAroundDrawings};
  if (picture.viewpoint.kind == ViewKind::Front || picture.viewpoint.kind == ViewKind::Side) return;
  picture.content.style.cutHeight = picture.viewpoint.region.high.z;
}

PlaybackPosition endOf(const Drawing& drawing) {
  return drawing.steps.empty() ? kEndOfPlayback : static_cast<PlaybackPosition>(drawing.steps.size());
}

Marker ringAround(const Finding& finding) {
  return {finding.position, MarkerShape::Ring, 24, {colourOf(finding.severity)}};
}

/// The markers with some room around each. A box around them all would waste its corners in perspective.
std::vector<Vec3> outlineOf(const NavigationSystem& system) {
  const Bounds extent = system.extent();
  std::vector<Vec3> points;
  const auto add = [&](const Bounds& bounds) {
    for (int corner = 0; corner < 8; ++corner) points.push_back(cornerOf(bounds, corner));
  };
  for (const Marker& marker : system.overlay().markers) {
    if (extent.contains(marker.position)) add(Bounds{marker.position, marker.position}.grown(kRoomAroundNodes));
  }
  if (points.size() < 8 * 8) add(extent);
  return points;
}

}  // namespace

Picture Picture::of(std::shared_ptr<const NavigationSystem> shown, std::shared_ptr<const Level> level,
                    std::vector<PlacedModel> models, std::string name) {
  Picture picture{.system = std::move(shown), .title = std::move(name)};
  const auto overlay = std::make_shared<const Overlay>(present(*picture.system, level.get(), models));
  picture.caption = picture.system->summary();
  picture.content.filter.layers = defaultLayers(*overlay);
  if (const auto cut = level ? cutUnderRoofs(*level, models, picture.system->overlay()) : std::nullopt) {
    picture.content.style.cutHeight = *cut;
  }
  picture.content.scene = {std::move(level), std::move(models), overlay};
  return picture;
}

void Picture::colourBy(const std::string& mode) {
  presentation.colourMode = mode;
  presentation.hulls = content.filter.hulls;
  const Scene& scene = content.scene;
  const auto overlay = std::make_shared<const Overlay>(present(*system, scene.level.get(), scene.models, presentation));
  LayerSet layers = 0;
  for (LayerIndex index = 0; std::size_t{index} < overlay->layers.size(); ++index) {
    const LayerIndex before = scene.overlay->layerWithId(overlay->layers[index].id);
    if (before == kNoLayer ? overlay->layers[index].shownAtFirst : (content.filter.layers & setOf(before)) != 0)
      layers |= setOf(index);
  }
  content.filter.layers = layers;
  content.filter.alone = kNoLayer;
  content.scene.overlay = overlay;
}

void Picture::focusOn(std::span<const Item> items) {
  content.focus = std::make_shared<const Overlay>(focusOf(*content.scene.overlay, items, content.filter));
}

void Picture::show(const Overlay& drawing, std::string words, PlaybackPosition step) {
  content.highlights[kDrawingSlot] = {std::make_shared<const Overlay>(drawing), step};
  content.dimmed = !drawing.bounds().empty();
  caption = std::move(words);
}

void Picture::showClosely(const Drawing& drawing, std::string words) {
  show(drawing.overlay, std::move(words), endOf(drawing));
  moveInOn(drawing.overlay.bounds(), *this);
}

void Picture::showFinding(const Finding& finding) {
  Overlay drawing = finding.overlay;
  if (!finding.bounds.empty()) drawing.markers.push_back(ringAround(finding));
  show(drawing, finding.message);
  moveInOn(finding.bounds, *this);
}

void Picture::showFindings(std::span<const Finding> findings) {
  Overlay drawing;
  int number = 0;
  for (const Finding& finding : findings) {
    ++number;
    if (finding.bounds.empty()) continue;
    if (finding.severity != Severity::Note) drawing.append(finding.overlay);
    drawing.markers.push_back(ringAround(finding));
    // Labels that come first get the free places.
    drawing.labels.insert(drawing.labels.begin(),
                          {finding.position, fmt::format("{} {}", number, finding.code), {colourOf(finding.severity)}});
  }
  const auto count = [&](Severity severity) {
    return counted(static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity)),
                   nameOf(severity));
  };
  show(drawing, fmt::format("{}, {}, {}. {}", count(Severity::Error), count(Severity::Warning), count(Severity::Note),
                            system->summary()));
}

void Picture::seek(PlaybackPosition position) {
  content.filter.position = position;
  content.highlights[kEventSlot] = {};
  content.focus = nullptr;
  if (position >= system->eventCount()) return;
  if (position == 0) {
    caption = "Before the build";
    return;
  }
  const Drawing event = system->highlight(position - 1);
  content.highlights[kEventSlot] = {std::make_shared<const Overlay>(event.overlay), endOf(event)};
  if (const std::optional<Turn> turn = turnAt(*system, position)) {
    Overlay spotlight = spotlightOf(*content.scene.overlay, *turn, content.filter);
    if (!spotlight.bounds().empty()) content.focus = std::make_shared<const Overlay>(std::move(spotlight));
  }
  for (const Stage& stage : system->stages()) {
    if (position > stage.first) caption = stage.title;
  }
  caption += ". " + system->tell(position - 1);
}

float Picture::magnification() const {
  const Vec2 ratios = Vec2(size) / kUnmagnifiedSize;
  return std::max(1.0F, std::min({std::sqrt(ratios.x * ratios.y), ratios.x * 1.5F, ratios.y * 1.5F}));
}

std::vector<LegendEntry> Picture::legend() const {
  const ViewStyle& style = content.style;
  std::vector<LegendEntry> entries;
  if (content.focus) {
    // All else is grey.
    Overlay focus = *content.focus;
    focus.layers = content.scene.overlay->layers;
    entries = legendOf(focus, content.filter, style.palette, {.view = view()});
  } else if (!content.dimmed) {
    entries =
        legendOf(*content.scene.overlay, content.filter, style.palette, {style.lowHeight, style.cutHeight, view()});
  }
  Overlay drawings;
  for (const ShownDrawing& highlight : content.highlights) {
    if (highlight.overlay) drawings.append(*highlight.overlay);
  }
  for (const LegendKey& key : drawings.keys) entries.push_back({kNoLayer, key.title, 0, key.colour, key.shape});
  if (content.standsBack()) entries.push_back({kNoLayer, "The rest of the graph", 0, colours::kMuted});
  return entries;
}

glm::ivec2 Picture::fittingSize() const {
  constexpr float kPixels = 2560 * 1920;
  const Vec3 extent = glm::max(glm::abs(view().axes.toLocal(system->extent().size())), Vec3(1));
  const float shape = std::clamp(extent.y / extent.z * 0.9F, 0.75F, 2.5F);
  return glm::ivec2(glm::round(Vec2(shape, 1) * std::sqrt(kPixels / shape) / 16.0F)) * 16;
}

Projection Picture::view() const {
  return projectionOf(viewpoint, outlineOf(*system), Vec2(size) / magnification(), {kTitleBand, kLegendBand});
}

std::string encodePointFile(std::span<const Vec3> path) {
  std::string text;
  for (const Vec3& point : path) text += formatPoint(point) + '\n';
  return text;
}

}  // namespace nodescope
