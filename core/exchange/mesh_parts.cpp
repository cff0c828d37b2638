#include "core/exchange/mesh_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/model/navigation_system.h"
#include "core/model/overlay/picking.h"

namespace nodescope {
namespace {

constexpr Colour kWorldColour = Colour::fromHex(0x656E80);
constexpr Colour kEntityColour = Colour::fromHex(0xA8793C);
constexpr float kMarkerRadius = 7;
constexpr float kThinnestLink = 0.8F;
constexpr float kThickerPerStage = 0.5F;
constexpr std::size_t kLongestName = 60;

std::string objectName(std::string_view text) {
  std::string name;
  for (const char letter : text.substr(0, kLongestName)) {
    const bool plain =
        (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    if (plain || (!name.empty() && name.back() != '_')) name += plain ? letter : '_';
  }
  if (name.ends_with('_')) name.pop_back();
  return name;
}

void addRod(Vec3 start, Vec3 end, float radius, std::vector<Vec3>& corners) {
  if (start == end) return;
  const Vec3 along = glm::normalize(end - start);
  const Vec3 side =
      glm::normalize(glm::cross(along, std::abs(along.z) < 0.9F ? Vec3(0, 0, 1) : Vec3(1, 0, 0))) * radius;
  const std::array ring{side, glm::cross(along, side), -side, -glm::cross(along, side)};
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Vec3 a = ring[index];
    const Vec3 b = ring[(index + 1) % ring.size()];
    corners.insert(corners.end(), {start + a, start + b, end + b, start + a, end + b, end + a});
  }
}

void addOctahedron(Vec3 centre, std::vector<Vec3>& corners) {
  for (int octant = 0; octant < 8; ++octant) {
    const Vec3 reach = cornerOf({Vec3(-kMarkerRadius), Vec3(kMarkerRadius)}, octant);
    Vec3 x = centre + Vec3(reach.x, 0, 0);
    Vec3 y = centre + Vec3(0, reach.y, 0);
    if (reach.x * reach.y * reach.z < 0) std::swap(x, y);
    corners.insert(corners.end(), {x, y, centre + Vec3(0, 0, reach.z)});
  }
}

/// Collects parts by name, and keeps them in the order of their first use.
class PartList {
 public:
  std::vector<Vec3>& cornersOf(std::string_view title, Colour colour) {
    const auto [entry, isNew] = indices_.emplace(objectName(title), parts_.size());
    if (isNew) parts_.push_back({entry->first, colour, true});
    return parts_[entry->second].corners;
  }
  std::vector<MeshPart> take() {
    std::erase_if(parts_, [](const MeshPart& part) { return part.corners.empty(); });
    return std::move(parts_);
  }

 private:
  std::map<std::string, std::size_t> indices_;
  std::vector<MeshPart> parts_;
};

void addLinks(const Overlay& overlay, const OverlayFilter& filter, Palette palette, PartList& parts) {
  for (const StagedLine& line : overlay.stagedLines) {
    const StageSet stages = filter.stagesOf(line);
    if (stages == 0) continue;
    std::string title = "links";
    float radius = 0;
    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
      if ((stages >> stage & 1U) == 0) continue;
      title += " " + overlay.layers[stage].id;
      // The two directions of a link share a place, and the one that got further must be the one that is seen.
      radius = kThinnestLink + kThickerPerStage * static_cast<float>(stage);
    }
    addRod(line.start, line.end, radius, parts.cornersOf(title, stageColour(stages, palette)));
  }
}

std::string titleOf(const Overlay& overlay, const Mark& mark) {
  const std::string layer = mark.layer == kNoLayer ? "marks" : overlay.layers[mark.layer].id;
  return fmt::format("{} {:02x}{:02x}{:02x}", layer, mark.colour.red, mark.colour.green, mark.colour.blue);
}

}  // namespace

std::vector<MeshPart> levelParts(const Level& level, std::span<const PlacedModel> models) {
  std::vector<MeshPart> parts;
  for (const PlacedModel& placed : models) {
    if (placed.role == ModelRole::Clip || placed.role == ModelRole::Trigger) continue;
    MeshPart part{"world", kWorldColour};
    if (placed.role != ModelRole::World) {
      const Entity& entity = level.entity(placed.entity);
      part = {objectName(fmt::format("ent {} {} {}", placed.entity.value, entity.className(), entity.name())),
              kEntityColour};
    }
    const Model& model = level.models[placed.model];
    const Frame frame = Frame::fromAngles(placed.angles);
    for (const Face& face : std::span(level.geometry.faces).subspan(model.firstFace, model.faceCount)) {
      if (!isDrawn(level.geometry.textures[face.texture].kind, placed.role)) continue;
      const auto corners = level.geometry.verticesOf(face);
      for (std::size_t last = 2; last < corners.size(); ++last) {
        for (const FaceVertex& corner : {corners[0], corners[last - 1], corners[last]}) {
          part.corners.push_back(placed.origin + frame.toWorld(corner.position));
        }
      }
    }
    if (!part.corners.empty()) parts.push_back(std::move(part));
  }
  return parts;
}

std::vector<MeshPart> graphParts(const NavigationSystem& system, const OverlayFilter& filter, Palette palette) {
  const Overlay& overlay = system.overlay();
  PartList parts;
  addLinks(overlay, filter, palette, parts);
  for (const Line& line : overlay.lines) {
    if (!filter.shows(line.mark)) continue;
    addRod(line.start, line.end, kThinnestLink, parts.cornersOf(titleOf(overlay, line.mark), line.mark.colour));
  }
  for (const Marker& marker : overlay.markers) {
    if (!filter.shows(marker.mark)) continue;
    const Item item = marker.mark.item;
    const std::string reference = system.reference(item);
    const std::string title = reference.empty() ? titleOf(overlay, marker.mark)
                                                : (item.kind == ItemKind::Entity ? "marker " : "node ") + reference;
    addOctahedron(marker.position, parts.cornersOf(title, marker.mark.colour));
  }
  return parts.take();
}

}  // namespace nodescope
