#include "app/cli/picture_options.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/saved_views.h"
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

Vec3 eyeOf(const Invocation& call) {
  if (const std::optional<Vec3> point = parsePoint(call.value("--position"))) return *point;
  refuse(fmt::format("--position takes x,y,z, each from {} to {}, not \"{}\"", -limits::kCoordinate,
                     limits::kCoordinate, displayText(call.value("--position"))));
}

/// From --angles, or else from the second half of a pasted "setpos 1 2 3;setang 0 90 0".
Vec3 anglesOf(const Invocation& call) {
  if (call.has("--angles")) {
    const std::vector<float> numbers = numbersOf(call, "--angles", 3, -360, 360, "pitch,yaw,roll, each");
    return {numbers[0], numbers[1], numbers[2]};
  }
  const std::string pasted = lowerCase(call.value("--position"));
  const std::size_t numbers = pasted.find(' ', pasted.find("setang"));
  return numbers == std::string::npos ? Vec3(0) : parsePoint(pasted.substr(numbers)).value_or(Vec3(0));
}

std::string hiddenRows(const Invocation& call) {
  std::string ids;
  for (const std::string& some : call.values("--hide")) ids += lowerCase(some) + ',';
  return ids;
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
  OverlayFilter& filter = picture.content.filter;
  // Islands are a hull's own, and a colour mode has rows of its own.
  if (const auto hull = hullNamed(*picture.system, call.value("--hull"))) filter.hulls = 1U << *hull;
  if (call.has("--colour-by")) picture.colourBy(call.value("--colour-by"));
  const Overlay& overlay = *picture.content.scene.overlay;
  if (call.has("--layers")) {
    const std::string ids = lowerCase(call.value("--layers"));
    filter.layers &= narrowingRows(overlay);
    filter.layers |= setOf(overlay.layerWithId("nodes")) | setOf(overlay.layerWithId(kCompanionLayer));
    for (const std::string_view id : split(ids, ", ")) filter.layers |= layerBit(overlay, id);
  }
  if (call.has("--numbers")) filter.layers |= layerBit(overlay, "numbers");
  const std::string hidden = hiddenRows(call);
  for (const std::string_view id : split(hidden, ", ")) filter.layers &= ~layerBit(overlay, id);
}

void chooseMoment(const Invocation& call, Picture& picture) {
  const EventIndex events = picture.system->eventCount();
  if (call.has("--time")) {
    const Stage last = events > 0 ? picture.system->stages().back() : Stage{};
    const std::optional<double> rate = last.eventsPerSecond;
    if (!rate) refuse("--time is for sounds and scents, and for sectors in which something moves; use --at");
    const double seconds = *call.number("--time");
    const double end = last.count / *rate;
    if (seconds > end) refuse(fmt::format("--time is after the end, at {} s", end));
    picture.seek(last.first + static_cast<PlaybackPosition>(std::lround(seconds * *rate)));
  }
  if (!call.has("--at")) return;
  if (events == 0) refuse("--at needs a rebuild to play back");
  const auto position = static_cast<PlaybackPosition>(*call.integer("--at"));
  if (position > events) refuse(fmt::format("--at takes a whole number from 0 to {}, not {}", events, position));
  picture.seek(position);
}

/// Frames the picture and cuts it, unless the options do.
void chooseFraming(const Invocation& call, const std::optional<SavedCamera>& camera, Picture& picture) {
  ViewStyle& style = picture.content.style;
  picture.moveIn();
  if (call.has("--whole-map")) picture.movedIn = false;
  if (camera) picture.viewpoint = viewpointOf(*camera);
  const ViewKind kind = picture.viewpoint.kind;
  if (call.has("--heights")) {
    const auto heights = numbersOf(call, "--heights", 2, -limits::kCoordinate, limits::kCoordinate, "LOW,HIGH, each");
    std::tie(style.lowHeight, style.cutHeight) = std::minmax(heights[0], heights[1]);
  } else if (camera) {
    style.cutHeight = camera->cutHeight;
    style.lowHeight = camera->lowHeight;
  } else if (picture.viewpoint.camera || kind == ViewKind::Front || kind == ViewKind::Side) {
    // Roofs are in the way only from above.
    style.cutHeight = ViewStyle().cutHeight;
  } else if (kind == ViewKind::Above && !picture.movedIn && !call.has("--floors") &&
             pictureFormatOf(pathFromUtf8(call.value("--output")))) {
    picture.keepMonstersAboveCut();
  }
  if (!call.has("--size") && kind != ViewKind::Perspective && !picture.movedIn && !camera)
    picture.size = picture.fittingSize();
}

}  // namespace

Picture pictureOf(SystemPtr system, const Workspace& workspace) {
  std::vector<PlacedModel> models = workspace.modelsFor(*system);
  return Picture::of(std::move(system), workspace.level(), std::move(models),
                     displayText(mainFile(workspace.files()).stem()));
}

bool asksForMoreThan(const NavigationSystem& system, const Workspace& workspace, const Invocation& call) {
  if (system.stages().empty() && (call.has("--at") || call.has("--frames") || call.has("--story"))) return true;
  if (!call.has("--layers") && !call.has("--hide")) return false;
  Presentation presentation;
  if (call.has("--colour-by")) presentation.colourMode = call.value("--colour-by");
  const Overlay overlay = present(system, workspace.level().get(), workspace.modelsFor(system), presentation);
  const std::string ids = lowerCase(call.value("--layers")) + ',' + hiddenRows(call);
  return std::ranges::any_of(split(ids, ", "), [&](std::string_view id) {
    return id != kCompanionLayer && overlay.layerWithId(id) == kNoLayer;
  });
}

std::vector<CommandOption> pictureOptions() {
  using enum CommandOption::Kind;
  return {{"--view", "By default plan, from above. Only 3d needs a display", Optional, {"plan", "front", "side", "3d"}},
          {"--size", "WxH in pixels, up to 16384 each. By default 1920x1080, but a whole map's plan takes its shape"},
          {"--layers", "Besides the nodes: initial,walk,inline; also stored, changes, monsters, monster-names"},
          {"--hide", "Rows of the layer list to leave out, such as rejected,air,monsters", Repeated},
          {"--colour-by", "stage, hull, island or a monster's class. By default stage"},
          {"--focus", "A node, a link or an entity, shown with what belongs to it. It can be repeated", Repeated},
          {"--caption", "PLACE=TEXT: pin a caption to a node, an entity or x,y,z. It can be repeated", Repeated},
          {"--no-captions", "Leave out the project's captions", Flag},
          {"--camera", "The name of a camera that was saved in the window or the project"},
          CommandOption::number("--at", "The playback position: how many events of the build have happened", 0,
                                std::numeric_limits<int>::max()),
          CommandOption::number("--time", "For sounds and scents, or sectors in motion: the moment to draw, in seconds",
                                0.0, 1e6),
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
          {"--whole-map", "Do not move in on a route, an answer, a finding or the focus", Flag},
          {"--numbers", "Number the nodes, where there is room", Flag},
          CommandOption::number("--line-width", "A factor for the width of lines. By default 1", 0.25, 8.0),
          {"--light", "A light background, for print", Flag},
          {"--colour-blind", "The colour-blind palette", Flag},
          {"--title", "By default the map's name"},
          {"--no-title", "Leave out the title and the caption", Flag},
          {"--no-legend", "Leave out the legend", Flag},
          {"--no-scale-bar", "Leave out the scale bar and the axes", Flag}};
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
    picture.viewpoint = inGameViewpoint(eyeOf(call), anglesOf(call),
                                        static_cast<float>(call.number("--fov").value_or(90)), picture.size);
  }
}

void applyPictureOptions(const Invocation& call, const std::optional<SavedCamera>& camera, Picture& picture) {
  Content& content = picture.content;
  chooseFilter(call, picture);
  chooseMoment(call, picture);
  if (call.has("--focus")) picture.focusOn(itemsNamed(*picture.system, call.values("--focus")).value());
  picture.pin(chosenCaptions(call, *picture.system));
  chooseFraming(call, camera, picture);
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
