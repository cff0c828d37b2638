#include "tests/support/vmf_writer.h"

#include <fmt/format.h>

#include "core/base/io/text.h"

namespace nodescope::testing::vmf {
namespace {

std::string boxSides(const Bounds& box, std::string_view material, std::string_view onTop) {
  std::string text;
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 along{0};
    Vec3 across{0};
    along[(axis + 1) % 3] = across[(axis + 2) % 3] = 16;
    text += side(box.high + along, box.high, box.high + across, material, axis == 2 ? onTop : "");
    text += side(box.low + across, box.low, box.low + along, material);
  }
  return text;
}

std::string idPair(int id) {
  return pairs({{"id", std::to_string(id)}});
}

}  // namespace

std::string pairs(const Pairs& keys) {
  std::string text;
  for (const KeyValue& pair : keys) text += fmt::format("\"{}\" \"{}\"\n", pair.key, pair.value);
  return text;
}

std::string block(std::string_view name, std::string_view content) {
  std::string text = fmt::format("{}\n{{\n", name);
  for (const std::string_view line : split(content, "\n")) text += fmt::format("\t{}\n", line);
  return text + "}\n";
}

std::string side(Vec3 first, Vec3 second, Vec3 third, std::string_view material, std::string_view more) {
  const std::string plane = fmt::format("({}) ({}) ({})", formatPoint(first), formatPoint(second), formatPoint(third));
  return block("side", idPair(900) + pairs({{"plane", plane}, {"material", std::string(material)}}).append(more));
}

std::string solid(int id, const Bounds& box, std::string_view material) {
  return block("solid", idPair(id) + boxSides(box, material, {}));
}

std::string hill(int id, const Bounds& box, float height) {
  const std::string displacement =
      pairs({{"power", "2"}, {"startposition", fmt::format("[{} {} {}]", box.low.x, box.low.y, box.high.z)}}) +
      block("normals", pairs({{"row2", "0 0 1 0 0 1 0 0 1 0 0 1 0 0 1"}})) +
      block("distances", pairs({{"row2", fmt::format("0 {} 0 0 0", height / 2)}})) +
      block("offsets", pairs({{"row2", fmt::format("0 0 0 0 0 {} 0 0 0 0 0 0 0 0 0", height / 2)}}));
  return block("solid", idPair(id) + boxSides(box, "NATURE/GRASS", block("dispinfo", displacement)));
}

std::string world(std::string_view content) {
  return block("world", idPair(1) + pairs({{"mapversion", "12"}, {"classname", "worldspawn"}}).append(content));
}

std::string room(std::string_view more) {
  const Bounds inside{{-256, -256, 0}, {256, 256, 256}};
  std::string walls;
  for (int axis = 0; axis < 3; ++axis) {
    Bounds below = inside.grown(16);
    Bounds above = below;
    below.high[axis] = inside.low[axis];
    above.low[axis] = inside.high[axis];
    walls += solid(2 + 2 * axis, below) + solid(3 + 2 * axis, above);
  }
  return world(walls.append(more));
}

std::string entity(int id, std::string_view className, const Pairs& keys, std::string_view more) {
  return block("entity", idPair(id) + pairs({{"classname", std::string(className)}}) + pairs(keys).append(more));
}

std::string node(int id, int nodeId, Vec3 origin) {
  return entity(id, "info_node", {{"nodeid", std::to_string(nodeId)}, {"origin", formatPoint(origin)}},
                block("editor", pairs({{"color", "232 219 8"}, {"visgroupshown", "1"}, {"visgroupautoshown", "1"}})));
}

std::string link(int id, int from, int to) {
  return entity(id, "info_node_link",
                {{"StartNode", std::to_string(from)}, {"EndNode", std::to_string(to)}, {"origin", "0 0 32"}});
}

std::string instance(int id, std::string_view file, Vec3 origin, Pairs keys) {
  keys.insert(keys.end(), {{"file", std::string(file)}, {"origin", formatPoint(origin)}});
  return entity(id, "func_instance", keys);
}

FileRef files(const std::vector<std::pair<std::string, std::string>>& texts) {
  const auto source = std::make_shared<MemorySource>();
  for (const auto& [path, text] : texts) source->add(path, {text.begin(), text.end()});
  return {source, texts.front().first};
}

}  // namespace nodescope::testing::vmf
