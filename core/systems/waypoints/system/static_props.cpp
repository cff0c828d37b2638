#include "core/systems/waypoints/system/static_props.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/prop_model.h"
#include "core/model/overlay/rows.h"
#include "core/systems/waypoints/build/build_site.h"
#include "core/systems/waypoints/explain/prop_drawing.h"

namespace nodescope::waypoints {
namespace {

constexpr Colour kPropColour = Colour::fromHex(0xA08C74);
constexpr Colour kShapedPropColour = Colour::fromHex(0xB8A184);
constexpr Colour kPassablePropColour = Colour::fromHex(0x6E7480);
constexpr std::uint8_t kPropOpacity = 104;
/// The ink of every polygon is made again for each frame.
constexpr std::size_t kMostPropFaces = 40'000;

/// Those with a shape, nearest to a node first.
std::vector<std::pair<float, std::uint32_t>> shapedByDistance(std::span<const StaticProp> props, const Graph& graph) {
  std::vector<std::pair<float, std::uint32_t>> order;
  for (std::uint32_t index = 0; index < props.size(); ++index) {
    if (stateOf(props[index]) != PropState::Shaped) continue;
    float least = std::numeric_limits<float>::max();
    for (const Node& node : graph.nodes) least = std::min(least, glm::distance(node.origin, props[index].position));
    order.emplace_back(least, index);
  }
  std::ranges::sort(order);
  return order;
}

std::string tellOfProp(const StaticProp& prop) {
  switch (stateOf(prop)) {
    case PropState::NotSolid:
      return "It is not solid, and blocks no links.";
    case PropState::Shaped:
      if ((prop.found->contents & kStaticMask) == 0) return "Its model's contents stop no NPC, so it blocks no links.";
      return "It blocks sight and moves, in the game's build and in the rebuild.";
    case PropState::NoCollision:
      return "It is set to be solid, but its model has no .phy, so it blocks no links.";
    case PropState::Missing:
      return "Its model was not found, so it blocks nothing in the rebuild, though it may in the game. Add the game's "
             "folder under File > WAD and model folders, or with --models.";
    case PropState::Unreadable:
      return fmt::format("It blocks nothing in the rebuild, though it may in the game. {}.", prop.found->problem);
  }
  return {};
}

}  // namespace

void addStaticProps(const Level& level, const Graph& graph, Overlay& overlay) {
  const LayerIndex layer = overlay.addLayer({"props", "Static props", kPropColour, true, MarkerShape::Cross});
  if (!level.source) return;
  const std::vector<StaticProp>& props = level.source->staticProps;
  for (std::uint32_t index = 0; index < props.size(); ++index) {
    const bool shaped = stateOf(props[index]) == PropState::Shaped;
    const bool unknown = hasUnknownShape(props[index]);
    const Colour colour = shaped ? kShapedPropColour : unknown ? kPropColour : kPassablePropColour;
    // A shape has a dot too, which the legend counts and which still shows from afar.
    overlay.markers.push_back({props[index].position,
                               shaped ? MarkerShape::Square : MarkerShape::Cross,
                               shaped    ? 3.0F
                               : unknown ? 7.0F
                                         : 5.0F,
                               {.colour = colour, .layer = layer, .item = {ItemKind::Object, index}}});
  }
  for (const Layer& row : {kindRow("solid-props", "Solid props", kShapedPropColour, MarkerShape::Square, layer),
                           kindRow("unknown-props", "Props of unknown shape", kPropColour, MarkerShape::Cross, layer),
                           kindRow("passable-props", "Passable props", kPassablePropColour, MarkerShape::Cross, layer)})
    addRowByColour(overlay, overlay.markers, row);

  Mark mark{.colour = faded(kShapedPropColour, kPropOpacity),
            .layer = layer,
            .kinds = setOf(overlay.layerWithId("solid-props"))};
  for (const auto& [distance, index] : shapedByDistance(props, graph)) {
    if (overlay.polygons.size() >= kMostPropFaces) break;
    mark.item = {ItemKind::Object, index};
    drawPropShape(props[index], mark, overlay);
  }
}

Answer inspectProp(const StaticProp& prop) {
  Answer answer{fmt::format("Static prop {}, at {}", displayText(prop.model), formatPoint(prop.position)),
                hasUnknownShape(prop) ? Tone::Warning : Tone::Plain};
  answer.notes.push_back(tellOfProp(prop));
  Table facts;
  facts.rows.push_back({{"Angles", formatPoint(prop.angles)}});
  if (prop.scale != 1) facts.rows.push_back({{"Scale", fmt::format("{:g}", prop.scale)}});
  if (stateOf(prop) == PropState::Shaped) {
    const bool isBox = prop.solidity == PropSolidity::Box;
    const Vec3 size = boundsOfProp(prop).size();
    facts.rows.push_back(
        {{"Shape", isBox ? "its model's bounding box" : counted(prop.found->pieces.size(), "convex piece")}});
    facts.rows.push_back({{"Size", fmt::format("{:.0f} by {:.0f}, and {:.0f} high", size.x, size.y, size.z)}});
    if ((prop.found->contents & contents::kGrate) != 0) facts.rows.push_back({{"Contents", "grate"}});
  }
  if (prop.found && !prop.found->file.empty()) facts.rows.push_back({{"File", prop.found->file}});
  answer.tables.push_back(std::move(facts));
  drawPropShape(prop, {faded(colours::kInfo, kPropOpacity)}, answer.drawing.overlay);
  answer.drawing.overlay.markers.push_back({prop.position, MarkerShape::Ring, 20, {colours::kInfo}});
  return answer;
}

}  // namespace nodescope::waypoints
