#include "app/cli/picture_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/model/presentation.h"

namespace nodescope {
namespace {

/// An option's numbers, which are all within a range. `form` is for the message.
std::vector<float> numbersOf(const Invocation& call, const char* name, std::size_t count, double least, double most,
                             std::string_view form) {
  const std::string text = call.value(name);
  const std::vector<std::string_view> pieces = split(text, ", xX");
  std::vector<float> numbers;
  for (const std::string_view piece : pieces) {
    const auto number = parseNumber(piece);
    if (number && *number >= least && *number <= most) numbers.push_back(static_cast<float>(*number));
  }
  if (pieces.size() != count || numbers.size() != count) {
    refuse(fmt::format("{} takes {} from {} to {}, not \"{}\"", name, form, least, most, text));
  }
  return numbers;
}

Vec3 tripleOf(const Invocation& call, const char* name, double limit, std::string_view form) {
  const std::vector<float> numbers = numbersOf(call, name, 3, -limit, limit, form);
  return {numbers[0], numbers[1], numbers[2]};
}

LayerSet layerBit(const Overlay& overlay, std::string_view id) {
  if (const LayerIndex layer = overlay.layerWithId(id); layer != kNoLayer) return setOf(layer);
  std::vector<std::string> ids;
  for (const Layer& layer : overlay.layers) ids.push_back(layer.id);
  refuse(fmt::format("there is no layer \"{}\" here; there are {}", id, listed(ids, 99)));
}

/// The rows that only narrow what other layers show.
LayerSet narrowingRows(const Overlay& overlay) {
  LayerSet rows = 0;
  for (LayerIndex index = 0; std::size_t{index} < overlay.layers.size(); ++index) {
    if (overlay.layers[index].role >= LayerRole::Outcome) rows |= setOf(index);
  }
  return rows;
}

void chooseFilter(const Invocation& call, Picture& picture) {
  const Overlay& overlay = *picture.content.scene.overlay;
  OverlayFilter& filter = picture.content.filter;
  if (call.has("--layers")) {
    const std::string ids = lowerCase(call.value("--layers"));
    filter.layers &= narrowingRows(overlay);
    filter.layers |= setOf(overlay.layerWithId("nodes")) | setOf(overlay.layerWithId(kCompanionLayer));
    for (const std::string_view id : split(ids, ", ")) filter.layers |= layerBit(overlay, id);
  }
  if (call.has("--numbers")) filter.layers |= layerBit(overlay, "numbers");
  if (const auto hull = hullNamed(*picture.system, call.value("--hull"))) filter.hulls = 1U << *hull;
  const EventIndex events = picture.system->eventCount();
  if (call.has("--time")) {
    const std::optional<double> rate = picture.system->eventsPerSecond();
    if (!rate) refuse("--time is for sounds and scents; use --at");
    const double seconds = *call.number("--time");
    if (seconds > events / *rate) refuse(fmt::format("--time is after the end, at {} s", events / *rate));
    picture.seek(static_cast<PlaybackPosition>(std::lround(seconds * *rate)));
  }
  if (!call.has("--at")) return;
  if (events == 0) refuse("--at needs a rebuild to play back");
  const auto position = static_cast<PlaybackPosition>(*call.integer("--at"));
  if (position > events) refuse(fmt::format("--at takes a whole number from 0 to {}, not {}", events, position));
  picture.seek(position);
}

}  // namespace

Picture pictureOf(SystemPtr system, const Workspace& workspace) {
  std::vector<PlacedModel> models = workspace.modelsFor(*system);
  return Picture::of(std::move(system), workspace.level(), std::move(models), mainFile(workspace.files()).stem());
}

bool asksForMoreThan(const NavigationSystem& system, const Invocation& call) {
  const std::string ids = lowerCase(call.value("--layers"));
  const auto isMissing = [&](std::string_view id) {
    return id != kCompanionLayer && std::ranges::count(system.overlay().layers, id, &Layer::id) == 0;
  };
  return std::ranges::any_of(split(ids, ", "), isMissing) ||
         (system.stages().empty() && (call.has("--at") || call.has("--frames") || call.has("--story")));
}

std::vector<CommandOption> pictureOptions() {
  using enum CommandOption::Kind;
  return {{"--view", "By default plan, from above. Only 3d needs a display", Optional, {"plan", "front", "side", "3d"}},
          {"--size", "WxH in pixels, up to 16384 each. By default 1920x1080, but a whole map's plan takes its shape"},
          {"--layers", "Besides the nodes: initial,walk,inline; also stored, changes, monsters, monster-names"},
          CommandOption::number("--at", "The playback position: how many events of the build have happened", 0,
                                std::numeric_limits<int>::max()),
          CommandOption::number("--time", "For sounds and scents: the moment to draw, in seconds", 0.0, 1e6),
          {"--heights", "LOW,HIGH: leave out what lies below and above"},
          {"--floors", "One picture for each floor", Flag},
          {"--story", "The six sums of the stage layers, and a captioned sheet of them", Flag},
          CommandOption::number("--frames", "This many numbered frames of the playback", 2, Series::kMostFrames),
          {"--overlay-only", "The graph alone, on a transparent background", Flag},
          {"--position", "x,y,z of the eye, for a 3D view as the game's"},
          {"--angles", "pitch,yaw,roll of that view. By default 0,0,0"},
          CommandOption::number("--fov", "Its field of view from left to right, in degrees. By default 90", 1.0, 170.0),
          {"--hide-behind-walls", "In 3D, leave out what the level hides", Flag},
          {"--surfaces", "How the level looks in 3D. By default textured", Optional, {"textured", "lit", "plain"}},
          {"--whole-map", "Do not move in on a route, an answer or a finding", Flag},
          {"--numbers", "Number the nodes, where there is room", Flag},
          CommandOption::number("--line-width", "A factor for the width of lines. By default 1", 0.25, 8.0),
          {"--light", "A light background, for print", Flag},
          {"--colour-blind", "The colour-blind palette", Flag},
          {"--title", "By default the map's name"},
          {"--no-title", "Leave out the title and the caption", Flag},
          {"--no-legend", "Leave out the legend", Flag},
          {"--no-scale-bar", "Leave out the scale bar", Flag}};
}

ViewKind viewKindOf(const Invocation& call) {
  const std::string view = call.has("--view") ? call.value("--view") : call.has("--position") ? "3d" : "plan";
  if (call.has("--position") && view != "3d") refuse("--position is for --view 3d");
  if (!call.has("--position") && (call.has("--angles") || call.has("--fov")))
    refuse("--angles and --fov need --position");
  if (view == "3d") return ViewKind::Perspective;
  return view == "front" ? ViewKind::Front : view == "side" ? ViewKind::Side : ViewKind::Above;
}

void chooseView(const Invocation& call, Picture& picture) {
  if (call.has("--size")) {
    const auto size = numbersOf(call, "--size", 2, kLeastPictureSide, kGreatestPictureSide, "WxH, each");
    picture.size = {size[0], size[1]};
  }
  picture.viewpoint.kind = viewKindOf(call);
  if (call.has("--position")) {
    picture.viewpoint =
        inGameViewpoint(tripleOf(call, "--position", limits::kCoordinate, "x,y,z, each"),
                        call.has("--angles") ? tripleOf(call, "--angles", 360, "pitch,yaw,roll, each") : Vec3(0),
                        static_cast<float>(call.number("--fov").value_or(90)), picture.size);
  }
}

void applyPictureOptions(const Invocation& call, Picture& picture) {
  Content& content = picture.content;
  chooseFilter(call, picture);
  const ViewKind kind = picture.viewpoint.kind;
  // Roofs are in the way only from above.
  if (picture.viewpoint.camera || kind == ViewKind::Front || kind == ViewKind::Side) {
    content.style.cutHeight = ViewStyle().cutHeight;
  }
  if (call.has("--heights")) {
    const auto heights = numbersOf(call, "--heights", 2, -limits::kCoordinate, limits::kCoordinate, "LOW,HIGH, each");
    std::tie(content.style.lowHeight, content.style.cutHeight) = std::minmax(heights[0], heights[1]);
  }
  if (call.has("--whole-map")) picture.viewpoint.region = {};
  if (!call.has("--size") && kind != ViewKind::Perspective && picture.viewpoint.region.empty())
    picture.size = picture.fittingSize();
  if (const auto factor = call.number("--line-width")) content.style.linkWeight = static_cast<float>(*factor);
  if (call.value("--surfaces") == "lit") content.style.surfaces = SurfaceMode::Lit;
  if (call.value("--surfaces") == "plain") content.style.surfaces = SurfaceMode::Plain;
  if (call.has("--light")) content.theme = Theme::Light;
  if (call.has("--colour-blind")) content.style.palette = Palette::ColourBlind;
  if (call.has("--title")) picture.title = call.value("--title");
  content.style.seeThroughWalls = !call.has("--hide-behind-walls");
  picture.overlayAlone = call.has("--overlay-only");
  picture.showsTitle = !call.has("--no-title");
  picture.showsLegend = !call.has("--no-legend");
  picture.showsScaleBar = !call.has("--no-scale-bar");
}

Series seriesOf(const Invocation& call) {
  if (call.has("--frames")) return {SeriesKind::Frames, *call.integer("--frames")};
  return {call.has("--story") ? SeriesKind::Story : call.has("--floors") ? SeriesKind::Floors : SeriesKind::Single};
}

}  // namespace nodescope
