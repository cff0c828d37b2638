#include "render/picture/picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/model/overlay/picking.h"

namespace nodescope {
namespace {

constexpr auto kDrawingSlot = static_cast<std::size_t>(HighlightSlot::Answer);
constexpr auto kEventSlot = static_cast<std::size_t>(HighlightSlot::Event);
constexpr auto kSelectionSlot = static_cast<std::size_t>(HighlightSlot::Selection);
constexpr auto kCaptionsSlot = static_cast<std::size_t>(HighlightSlot::Captions);
constexpr Vec2 kUnmagnifiedSize{1440, 810};

Colour colourOf(Severity severity) {
  return std::array{colours::kBad, colours::kWarning, colours::kInfo}[static_cast<std::size_t>(severity)];
}

PlaybackPosition endOf(const Drawing& drawing) {
  return drawing.steps.empty() ? kEndOfPlayback : static_cast<PlaybackPosition>(drawing.steps.size());
}

Marker ringAround(const Finding& finding) {
  return {finding.position, MarkerShape::Ring, 24, {colourOf(finding.severity)}};
}

/// The height of the legend of a first view, roughly. Other legends must not move the picture.
float roomForLegend(const Overlay& overlay, float width) {
  constexpr float kLetter = 7;
  constexpr float kSampleAndCount = 85;
  constexpr float kLandmarksAndScale = 450;
  float length = kLandmarksAndScale;
  for (const LegendEntry& entry : legendOf(overlay, {.layers = defaultLayers(overlay)}))
    length += kSampleAndCount + kLetter * static_cast<float>(entry.title.size());
  return kLegendBand + kLegendRow * std::min(std::floor(length / width), 3.0F);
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
  if (!takesHullFilter(mode)) content.filter.hulls = ~0U;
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
  focused = {items.begin(), items.end()};
  Overlay focus;
  if (!focused.empty()) {
    focus = focusOf(*content.scene.overlay, focused, content.filter);
  } else if (const std::optional<Turn> turn =
                 content.dimmed ? std::nullopt : turnAt(*system, content.filter.position)) {
    focus = spotlightOf(*content.scene.overlay, *turn, content.filter, content.style.palette);
  }
  Bounds bounds = focus.bounds();
  content.focus = bounds.empty() ? nullptr : std::make_shared<const Overlay>(std::move(focus));
  content.highlights[kSelectionSlot] = {};
  if (focused.empty() || content.dimmed) return;

  // Each is marked as the window marks a selection.
  Overlay marks;
  for (const Item item : focused) {
    const Answer answer = system->inspect(item);
    marks.append(answer.drawing.overlay);
    bounds.add(system->boundsOf(item));
    if (focused.size() == 1 && content.filter.position >= system->eventCount())
      caption = "In focus: " + answer.headline;
  }
  // The links keep the colours that the legend gives them.
  if (content.focus) marks.lines.clear();
  content.highlights[kSelectionSlot] = {std::make_shared<const Overlay>(std::move(marks))};
  closeUp = closeUpOf(bounds);
}

void Picture::pin(std::vector<PinnedCaption> captions) {
  pinned = std::move(captions);
  content.highlights[kCaptionsSlot] = {std::make_shared<const Overlay>(drawCaptions(pinned))};
}

void Picture::show(const Overlay& drawing, std::string words, PlaybackPosition step) {
  content.highlights[kDrawingSlot] = {std::make_shared<const Overlay>(drawing), step};
  content.dimmed = !drawing.bounds().empty();
  caption = std::move(words);
}

void Picture::showAnswer(const Answer& answer) {
  show(answer.drawing.overlay, answer.headline, endOf(answer.drawing));
  closeUp = closeUpOf(answer);
}

void Picture::showFinding(const Finding& finding) {
  Overlay drawing = finding.overlay;
  if (!finding.bounds.empty()) drawing.markers.push_back(ringAround(finding));
  show(drawing, finding.message);
  closeUp = closeUpOf(finding.bounds);
  moveIn();
}

void Picture::showFindings(std::span<const Finding> findings) {
  closeUp = {};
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

void Picture::moveIn() {
  movedIn = !closeUp.outline.empty();
  if (!movedIn || viewpoint.kind == ViewKind::Front || viewpoint.kind == ViewKind::Side) return;
  content.style.cutHeight = closeUp.cutHeight;
}

void Picture::keepMonstersAboveCut() {
  content.scene.overlay =
      std::make_shared<const Overlay>(withMonstersUnder(content.style.cutHeight, *content.scene.overlay));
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
  focusOn({});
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
  // A spotlight has keys of its own.
  if (content.focus && content.focus->keys.empty()) {
    // All else is grey.
    Overlay focus = *content.focus;
    focus.layers = content.scene.overlay->layers;
    entries = legendOf(focus, content.filter, style.palette, {.view = view()});
  } else if (!content.standsBack()) {
    entries =
        legendOf(*content.scene.overlay, content.filter, style.palette, {style.lowHeight, style.cutHeight, view()});
  }
  if (legendHasLinksOnly) std::erase_if(entries, [](const LegendEntry& entry) { return entry.shape.has_value(); });
  for (const LegendKey& key : content.keys())
    entries.push_back({kNoLayer, key.title, 0, key.colour, key.shape, key.style, key.weight});
  if (content.standsBack()) entries.push_back({kNoLayer, "The rest of the graph", 0, colours::kMuted});
  return entries;
}

glm::ivec2 Picture::fittingSize() const {
  constexpr float kPixels = 2560 * 1920;
  Bounds whole;
  for (const Vec3 point : outlineOfWhole(*system)) whole.add(point);
  const Vec3 extent = glm::max(glm::abs(view().axes.toLocal(whole.size())), Vec3(1));
  const float shape = std::clamp(extent.y / extent.z * 0.9F, 0.75F, 2.5F);
  return glm::ivec2(glm::round(Vec2(shape, 1) * std::sqrt(kPixels / shape) / 16.0F)) * 16;
}

Projection Picture::view() const {
  const Vec2 units = Vec2(size) / magnification();
  const float foot = legendHasLinksOnly ? kLegendBand : roomForLegend(system->overlay(), units.x);
  Viewpoint from = viewpoint;
  if (movedIn) from.yaw = closeUp.yaw;
  return projectionOf(from, movedIn ? closeUp.outline : outlineOfWhole(*system), units, {kTitleBand, foot});
}

Result<std::vector<Item>> itemsNamed(const NavigationSystem& system, std::span<const std::string> references) {
  std::vector<Item> items;
  for (const std::string& reference : references) {
    const Result<Location> found = system.locate(reference);
    if (!found) return Failure(found.error());
    if (!found->item) {
      return Failure(usageError(
          fmt::format("the focus takes a number or a name, and \"{}\" is only a place", displayText(reference))));
    }
    items.push_back(found->item);
  }
  return items;
}

std::string encodePointFile(std::span<const Vec3> path) {
  std::string text;
  for (const Vec3& point : path) text += formatPoint(point) + '\n';
  return text;
}

}  // namespace nodescope
