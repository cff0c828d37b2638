#include "core/level/vmf/vmf_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

constexpr int kHighestPower = 4;

class VmfReader {
 public:
  explicit VmfReader(const std::string& file) : file_(file) {}

  VmfMap read(const VmfBlock& root) && {
    map_.entities.push_back({entityOfBlock(*root.block("world"))});
    map_.entities[0].entity.set("classname", "worldspawn");
    map_.highestNodeId = highestNodeIdIn(root);
    for (const VmfBlock& block : root.blocks) {
      if (block.is("world")) readSolids(block, map_.entities[0]);
      if (block.is("entity")) readEntity(block);
      if (block.is("hidden")) countHidden(block);
      if (block.is("cordon") || block.is("cordons")) map_.cordoned |= isActiveCordon(block);
    }
    return std::move(map_);
  }

 private:
  static bool isActiveCordon(const VmfBlock& block) {
    return block.value("active") == "1" && (block.is("cordon") || std::ranges::any_of(block.blocks, isActiveCordon));
  }

  void countHidden(const VmfBlock& block) {
    map_.hiddenSolids += block.is("solid") ? 1 : 0;
    map_.hiddenNodes += block.is("entity") && isSourceNode(entityOfBlock(block)) ? 1 : 0;
    for (const VmfBlock& inner : block.blocks) countHidden(inner);
  }

  void readEntity(const VmfBlock& block) {
    if (map_.entities.size() == limits::kEntities)
      failInVmf(file_, block.line, fmt::format("there are more than {} entities", limits::kEntities));
    readSolids(block, map_.entities.emplace_back(VmfEntity{entityOfBlock(block)}));
  }

  void readSolids(const VmfBlock& owner, VmfEntity& entity) {
    for (const VmfBlock& block : owner.blocks) {
      if (block.is("hidden")) countHidden(block);
      if (block.is("solid")) entity.solids.push_back(readSolid(block));
    }
  }

  VmfSolid readSolid(const VmfBlock& block) {
    if (++solids_ > limits::kBrushes)
      failInVmf(file_, block.line, fmt::format("there are more than {} brushes", limits::kBrushes));
    VmfSolid solid{parseInteger(block.value("id")).value_or(0)};
    for (const VmfBlock& inner : block.blocks) {
      if (inner.is("side")) solid.sides.push_back(readSide(inner));
      if (inner.is("editor")) map_.cordoned |= inner.value("cordonsolid") == "1";
      if (solid.sides.size() > limits::kBrushSides)
        failInVmf(file_, block.line, fmt::format("a brush has more than {} sides", limits::kBrushSides));
    }
    return solid;
  }

  VmfSide readSide(const VmfBlock& block) const {
    const std::vector<double> plane = numbers(block, "plane", 9);
    VmfSide side{{pointAt(plane, 0), pointAt(plane, 1), pointAt(plane, 2)}, lowerCase(block.value("material"))};
    std::ranges::replace(side.material, '\\', '/');
    if (const VmfBlock* displaced = block.block("dispinfo")) side.displacement = readDisplacement(*displaced);
    return side;
  }

  VmfDisplacement readDisplacement(const VmfBlock& block) const {
    const int power = parseInteger(block.value("power")).value_or(0);
    if (power < 1 || power > kHighestPower)
      failInVmf(file_, block.line, fmt::format("a displacement's power is not 1 to {}", kHighestPower));
    VmfDisplacement displacement{pointAt(numbers(block, "startposition", 3), 0), power};
    const std::size_t side = (std::size_t{1} << power) + 1;
    for (std::size_t row = 0; row < side; ++row) {
      const auto rowOf = [&](std::string_view table, std::size_t count) {
        const VmfBlock* rows = block.block(table);
        const std::string key = fmt::format("row{}", row);
        return rows != nullptr && rows->pair(key) != nullptr ? numbers(*rows, key, count) : std::vector<double>(count);
      };
      const std::vector<double> normals = rowOf("normals", 3 * side);
      const std::vector<double> distances = rowOf("distances", side);
      const std::vector<double> offsets = rowOf("offsets", 3 * side);
      for (std::size_t column = 0; column < side; ++column)
        displacement.offsets.emplace_back(pointAt(normals, column) * distances[column] + pointAt(offsets, column));
    }
    return displacement;
  }

  static Exact3 pointAt(const std::vector<double>& numbers, std::size_t index) {
    return {numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]};
  }

  std::vector<double> numbers(const VmfBlock& block, std::string_view key, std::size_t count) const {
    const auto fail = [&](const std::string& fault) {
      failInVmf(file_, lineOf(block, key), fmt::format("\"{}\" of \"{}\" {}", key, displayText(block.name), fault));
    };
    std::vector<double> found;
    for (const std::string_view word : split(block.value(key), " \t()[]")) {
      // Hammer writes a vector that it could not normalise as "-1.#IND" or "nan".
      const bool isUndefined = word.find('#') != word.npos || word.find("nan") != word.npos;
      const std::optional<double> number = isUndefined && block.is("normals") ? 0 : parseNumber(word);
      if (!number) fail(fmt::format("has \"{}\" where a number should be", displayText(word.substr(0, 40))));
      if (std::abs(*number) > limits::kCoordinate) fail(fmt::format("is beyond the limit of {}", limits::kCoordinate));
      found.push_back(*number);
    }
    if (found.size() != count) fail(fmt::format("has {}, not {}", counted(found.size(), "number"), count));
    return found;
  }

  static int lineOf(const VmfBlock& block, std::string_view key) {
    const VmfPair* pair = block.pair(key);
    return block.line + (pair == nullptr ? 0 : static_cast<int>(std::count(block.text.data(), pair->key.data(), '\n')));
  }

  const std::string& file_;
  VmfMap map_;
  std::size_t solids_ = 0;
};

}  // namespace

VmfMap readVmfMap(std::string_view text, const std::string& file) {
  return VmfReader(file).read(parseVmf(text, file));
}

int highestNodeIdOf(const Entity& entity) {
  int highest = std::max(entity.integer("nodeid"), 0);
  for (const char* key : kNodeReferenceKeys) highest = std::max(highest, entity.integer(key));
  return highest;
}

int highestNodeIdIn(const VmfBlock& block) {
  if (block.is("entity")) return highestNodeIdOf(entityOfBlock(block));
  int highest = 0;
  for (const VmfBlock& inner : block.blocks) highest = std::max(highest, highestNodeIdIn(inner));
  return highest;
}

bool isSourceNode(const Entity& entity) {
  const std::string name = lowerCase(entity.className());
  return name.starts_with("info_node") && !name.starts_with("info_node_link");
}

}  // namespace nodescope
