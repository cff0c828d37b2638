#include "core/level/editor_files/readers.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {

std::size_t readCount(ByteReader& in, std::size_t leastSize, std::size_t most, std::string_view what) {
  const std::int32_t count = in.i32();
  if (count < 0 || static_cast<std::size_t>(count) > in.remaining() / leastSize)
    in.fail(fmt::format("it lists {} {}, which the file cannot hold; it is damaged or cut short", count, what));
  if (static_cast<std::size_t>(count) > most) in.fail(fmt::format("there are more than {} {}", most, what));
  return static_cast<std::size_t>(count);
}

void readPairs(ByteReader& in, std::string (*readText)(ByteReader&), Entity& entity, EntityRecord& record) {
  record.keyCountAt = in.position();
  for (std::size_t left = readCount(in, 2, limits::kKeysOfAnEntity, "keys"); left > 0; --left) {
    const std::size_t begin = in.position();
    std::string key = readText(in);
    entity.keys.push_back({key, readText(in)});
    record.pairs.emplace_back(std::move(key), ByteRange{begin, in.position()});
  }
}

std::array<glm::dvec4, 2> readTextureAxes(ByteReader& in) {
  const auto numbers = in.read<std::array<float, 8>>();
  return {glm::dvec4{numbers[0], numbers[1], numbers[2], numbers[3]},
          glm::dvec4{numbers[4], numbers[5], numbers[6], numbers[7]}};
}

Exact3 asExported(Vec3 point) {
  const auto shortened = [](float value) {
    return value == std::round(value) ? value : parseNumber(fmt::format("{:.6g}", value)).value_or(0);
  };
  return {shortened(point.x), shortened(point.y), shortened(point.z)};
}

void addOwnFields(Entity& entity, std::string className, std::optional<Vec3> origin) {
  std::erase_if(entity.keys, [](const KeyValue& pair) { return pair.key == "classname" || pair.key == "origin"; });
  entity.keys.insert(entity.keys.begin(), {"classname", std::move(className)});
  if (!origin) return;
  // Adding zero turns -0 into 0.
  const Exact3 place = asExported(*origin) + 0.0;
  entity.keys.push_back({"origin", fmt::format("{} {} {}", place.x, place.y, place.z)});
}

void addEntity(ByteReader& in, EditorEntity entity, std::vector<EditorEntity>& entities) {
  if (entities.size() == limits::kEntities) in.fail(fmt::format("there are more than {} entities", limits::kEntities));
  entities.push_back(std::move(entity));
}

void addStops(ByteReader& in, const EditorPath& path, std::vector<EditorEntity>& entities) {
  std::vector<EditorPath::Stop> stops = path.stops;
  for (std::size_t back = stops.size(); path.direction == 2 && back-- > 2;) {
    stops.push_back(path.stops[back - 1]);
    stops.back().name.clear();
  }
  const auto nameOf = [&](std::size_t stop) {
    return !stops[stop].name.empty() ? stops[stop].name
           : stop == 0               ? path.name
                                     : fmt::format("{}{:02}", path.name, stop);
  };
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    Entity entity = stops[stop].keys;
    entity.set("targetname", nameOf(stop));
    if (stop + 1 < stops.size() || path.direction != 0) entity.set("target", nameOf((stop + 1) % stops.size()));
    addOwnFields(entity, path.className, stops[stop].place);
    addEntity(in, {std::move(entity)}, entities);
  }
}

}  // namespace nodescope
