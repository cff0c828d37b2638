#include "core/level/map_source/shape_entities.h"

#include <fmt/format.h>

#include <map>

#include "core/level/map_source/hull_shape.h"

namespace nodescope {
namespace {

/// Every brush that grows by a shape gains about as many sides.
constexpr std::size_t kMostShapeSides = 64;

bool isHullShape(const SourceEntity& source) {
  return source.number != kWorldEntity && source.entity.className() == "info_hullshape";
}

/// Null stands for the hull's own box.
std::shared_ptr<const HullShape> readHullShape(const SourceEntity& source, EntityNotes& notes) {
  if (source.entity.integer("disabled") != 0) return nullptr;
  if (source.brushes.empty()) return std::make_shared<const HullShape>(ConvexSolid{});
  if (source.brushes.size() > 1) {
    notes.add(source, "has more than one brush besides its ORIGIN brush. The usual box is used in its place.");
    return nullptr;
  }
  Brush brush = source.brushes.front();
  if (brush.solid.facets.size() > kMostShapeSides) {
    notes.add(source, fmt::format("has more than {} sides. The usual box is used in its place, so links may differ "
                                  "from the compiled map's.",
                                  kMostShapeSides));
    return nullptr;
  }
  if (!source.entity.has("origin")) notes.add(source, "has no ORIGIN brush, so its shape is measured from 0 0 0.");
  brush.move(-Exact3(source.entity.origin()));
  return std::make_shared<const HullShape>(brush.solid);
}

}  // namespace

void applyHullShapes(std::vector<SourceEntity>& entities, EntityNotes& notes) {
  HullShapes defaults;
  std::map<std::string, std::shared_ptr<const HullShape>, std::less<>> named;
  for (const SourceEntity& source : entities) {
    if (!isHullShape(source)) continue;
    const std::shared_ptr<const HullShape> shape = readHullShape(source, notes);
    if (!source.entity.name().empty() && !named.emplace(source.entity.name(), shape).second)
      notes.add(source, "has the name of an earlier info_hullshape. The name is taken to mean the earlier one.");
    for (std::size_t hull = 1; hull < kClipHullCount; ++hull) {
      if ((source.entity.integer("defaulthulls") & (1 << hull)) != 0) defaults[hull] = shape;
    }
  }
  std::erase_if(entities, isHullShape);
  for (SourceEntity& source : entities) {
    if (source.brushes.empty()) continue;
    HullShapes shapes = defaults;
    for (std::size_t hull = 1; hull < kClipHullCount; ++hull) {
      const std::string key = fmt::format("zhlt_hull{}", hull);
      if (const auto found = named.find(source.entity.text(key)); found != named.end()) {
        shapes[hull] = found->second;
      } else if (!source.entity.text(key).empty()) {
        notes.add(source, fmt::format("has {}, but no info_hullshape has that name. The key is ignored.",
                                      quotedPair(source.entity, key)));
      }
    }
    for (Brush& brush : source.brushes) brush.shapes = shapes;
  }
}

}  // namespace nodescope
