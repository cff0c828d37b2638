#include "core/systems/waypoints/system/obstacles.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/editing/source_nodes.h"

namespace nodescope::waypoints {
namespace {

constexpr Colour kObstacleColour = Colour::fromHex(0xFF8FA3);

struct ObstacleKind {
  std::string_view name;
  Vec3 size;
};
const std::array<ObstacleKind, 3> kObstacleKinds{
    {{"turret", {32, 32, 64}}, {"crate", {48, 48, 48}}, {"car", {160, 160, 64}}}};

std::string pointArgument(Vec3 point) {
  return fmt::format("{:.0f},{:.0f},{:.0f}", point.x, point.y, point.z);
}

std::string referenceTo(const PlacedObstacle& obstacle) {
  return fmt::format("{}{}", kObstaclePrefix, obstacle.number);
}

const ObstacleKind& kindArgument(const Values& values) {
  return kObstacleKinds[values.choice("kind").value_or(0)];
}

const PlacedObstacle& obstacleArgument(const View& view, const Values& values) {
  const std::string text = values.text("obstacle");
  const PlacedObstacle* obstacle = view.obstacleOf(view.locate(text).value().item);
  if (obstacle == nullptr) refuse(fmt::format("\"{}\" is not an obstacle", displayText(text)));
  return *obstacle;
}

std::string keyOfNewObstacle(const View& view, const Values& values) {
  return unusedKey(std::string(kindArgument(values).name), values.point("at"), [&](const std::string& key) {
    return std::ranges::count(view.network->obstacles(), key, &PlacedObstacle::key) > 0;
  });
}

void putObstacle(const View& view, const Values& values, Network& network) {
  const std::optional<ItemKey> given = ItemKey::parse(values.text(kMadeKey));
  const ObstacleKind& kind = kindArgument(values);
  network.put({.key = given && isObstacleKind(given->kind) ? given->text() : keyOfNewObstacle(view, values),
               .kind = kind.name,
               .size = kind.size,
               .foot = values.point("at"),
               .until = network.now() + static_cast<float>(values.number("seconds").value_or(kForGood))});
  // One that stays for no time at all is gone at once.
  network.runUntil(network.now());
}

void moveObstacle(const View& view, const Values& values, Network& network) {
  PlacedObstacle moved = obstacleArgument(view, values);
  moved.foot = values.point("to");
  network.put(std::move(moved));
}

void removeObstacle(const View& view, const Values& values, Network& network) {
  network.takeAway(obstacleArgument(view, values).number);
}

}  // namespace

std::vector<PlayTool> obstacleTools() {
  std::vector<std::string> kinds;
  for (const ObstacleKind& kind : kObstacleKinds) kinds.emplace_back(kind.name);
  const Parameter which{"obstacle", "Obstacle", ParameterKind::Node};
  return {{{"obstacle",
            "Put down an obstacle",
            "Click a floor. The links that it stands in go stale, and routes go round it. Drag it to move it.",
            {{"at", "At", ParameterKind::Point},
             {"kind", "Kind", ParameterKind::Choice, kinds},
             secondsParameter("For seconds"),
             madeKeyParameter()}},
           putObstacle,
           keyOfNewObstacle},
          {commandForm("move-obstacle", {which, {"to", "To", ParameterKind::Point}}), moveObstacle},
          {commandForm("remove-obstacle", {which}), removeObstacle}};
}

bool isObstacleKind(std::string_view kindOfKey) {
  return std::ranges::count(kObstacleKinds, kindOfKey.substr(0, kindOfKey.find('-')), &ObstacleKind::name) > 0;
}

Offer offerObstacle(const View& view, LinkId link, std::size_t hull, std::string title) {
  const Network& network = *view.network;
  const Vec3 middle =
      (network.position(view.graph().link(link).first, hull) + network.position(view.graph().link(link).second, hull)) *
      0.5F;
  return {std::move(title), {"obstacle", {{"at", pointArgument(raised(middle, network.hulls()[hull].box.low.z))}}}};
}

Offer offerToRemove(const PlacedObstacle& obstacle) {
  return {fmt::format("Take {} away", nameOf(obstacle)), {"remove-obstacle", {{"obstacle", referenceTo(obstacle)}}}};
}

Change dragObstacle(const View& view, const PlacedObstacle& obstacle, const Drag& drag) {
  Vec3 to{Vec2(snapped(obstacle.foot + drag.by, drag.grid)), obstacle.foot.z};
  if (view.level() != nullptr) {
    // It follows the floor as a node does.
    const Entity node{{{"classname", "info_node"}, {"origin", formatPoint(obstacle.foot)}}};
    to = slideNode(*view.live->map().site(), node, Vec2(to));
  }
  return {"move-obstacle", {{"obstacle", referenceTo(obstacle)}, {"to", pointArgument(to)}}};
}

void addObstacles(const View& view, Overlay& overlay) {
  if (view.network->obstacles().empty()) return;
  const LayerIndex layer = overlay.addLayer({"obstacles", "Obstacles", kObstacleColour, true, MarkerShape::Square});
  for (const PlacedObstacle& obstacle : view.network->obstacles()) {
    const Mark mark{.colour = kObstacleColour, .layer = layer, .item = itemOf(obstacle)};
    overlay.boxes.push_back({obstacle.bounds(), 2.5F, mark});
    overlay.markers.push_back({obstacle.bounds().centre(), MarkerShape::Square, 15, mark});
    overlay.labels.push_back({obstacle.bounds().centre(), nameOf(obstacle), mark});
    for (const LinkId link : view.network->linksThrough(obstacle))
      overlay.joins.push_back({.from = mark.item, .to = itemOf(link)});
  }
}

Answer inspectObstacle(const View& view, const PlacedObstacle& obstacle) {
  const std::vector<LinkId> links = view.network->linksThrough(obstacle);
  Answer answer{fmt::format("Obstacle: {}, at {}", nameOf(obstacle), formatPoint(obstacle.foot))};
  answer.notes.push_back(fmt::format("It stands in {}, {}. Drag it to move it.", counted(links.size(), "link"),
                                     timeLeft(*view.network, obstacle.until)));
  Table table{"Links that it makes stale", {"Link", "Danger count"}};
  for (const LinkId link : links)
    table.rows.push_back(
        {{view.nameOfLink(link), std::to_string(view.network->wear(link).danger)}, Tone::Plain, itemOf(link)});
  if (!links.empty()) answer.tables.push_back(std::move(table));
  answer.offers.push_back(offerToRemove(obstacle));
  answer.drawing.overlay.boxes.push_back({obstacle.bounds(), 3, {colours::kHighlight}});
  return answer;
}

}  // namespace nodescope::waypoints
