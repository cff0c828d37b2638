#include "render/picture/picture.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/model/overlay/picking.h"

namespace nodescope {
namespace {

constexpr std::size_t kDrawingSlot = 0;
constexpr std::size_t kEventSlot = kHighlightCount - 1;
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
  const Overlay& overlay = picture.system->overlay();
  picture.caption = picture.system->summary();
  picture.content.filter.layers = defaultLayers(overlay);
  if (const auto cut = level ? cutUnderRoofs(*level, models, overlay) : std::nullopt) {
    picture.content.style.cutHeight = *cut;
  }
  picture.content.scene = {std::move(level), std::move(models), {picture.system, &overlay}};
  return picture;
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
  if (position >= system->eventCount()) return;
  if (position == 0) {
    caption = "Before the build";
    return;
  }
  const Drawing event = system->highlight(position - 1);
  content.highlights[kEventSlot] = {std::make_shared<const Overlay>(event.overlay), endOf(event)};
  for (const Stage& stage : system->stages()) {
    if (position > stage.first) caption = stage.title;
  }
  caption += ". " + system->tell(position - 1);
}

float Picture::magnification() const {
  const Vec2 ratios = Vec2(size) / kUnmagnifiedSize;
  return std::max(1.0F, std::min({std::sqrt(ratios.x * ratios.y), ratios.x * 1.5F, ratios.y * 1.5F}));
}

float Picture::lineWeight() const {
  constexpr float kFullWeight = 1.15F;
  constexpr float kLinksForFullWeight = 600;
  const auto links = static_cast<float>(system->overlay().stagedLines.size() + system->overlay().lines.size());
  return std::clamp(kLinksForFullWeight / (links + 1), 0.9F / magnification(), kFullWeight);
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
