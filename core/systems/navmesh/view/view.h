#pragma once

#include "core/model/form.h"
#include "core/model/navigation_system.h"
#include "core/model/system_input.h"
#include "core/systems/navmesh/files/for_source.h"
#include "core/systems/navmesh/meshing/generator.h"

namespace nodescope::navmesh {

/// When a generated mesh is analysed: at once if it is small and else on demand, at once, or only for saving.
enum class Analysis : std::uint8_t { IfSmall, Full, Quick };

/// One mesh and what belongs to it. Items are an Area or a Ladder by its index, and a Spot or a Link by its place in
/// the lists here.
struct View {
  struct SpotRef {
    AreaIndex area;
    const Spot* spot = nullptr;
  };
  struct LinkRef {
    AreaIndex from;
    const Link* link = nullptr;
  };

  std::shared_ptr<const SystemInput> input;
  std::shared_ptr<const Space> space;  ///< Null without the map.
  std::optional<std::uint32_t> bspSize;
  std::shared_ptr<const Network> stored;  ///< Null if there is none.
  std::shared_ptr<const Network> network;
  std::shared_ptr<const Recording> recording;  ///< Null if the stored mesh is shown.
  bool edited = false;
  bool reshaped = false;  ///< By an edit of more than place names.
  bool analysisIsStale = false;
  Options options;
  Analysis analysis = Analysis::IfSmall;
  std::optional<SourceGame> savedFor;
  std::vector<SpotRef> spots;
  std::vector<LinkRef> links;  ///< Without the ladders'.

  void show(std::shared_ptr<const Network> shown);
  const Mesh& mesh() const { return network->mesh; }
  const Area& area(AreaIndex index) const { return network->area(index); }
  const Space& requireSpace() const;
  /// Null if there is none, or if edits have left it behind.
  const Recording* playback() const { return reshaped ? nullptr : recording.get(); }
  /// Whether the stored mesh is packed into the map, whose size it then cannot know.
  bool isPacked() const;
  /// Whether it was made for a BSP of another size.
  bool isStale() const { return bspSize && mesh().bspSize && bspSize != mesh().bspSize && !isPacked(); }
  std::string nameOf(AreaIndex index) const;
  /// Empty if it has none.
  std::string placeOf(const Area& area) const;

  bool has(Item item) const;
  Bounds boundsOf(Item item) const;
  Result<Location> locate(std::string_view text) const;
  KeyTable keys(KeyFamily family) const;

  struct Place {
    AreaIndex area;
    Vec3 point{0};  ///< On the area.
  };
  Place placeAt(std::string_view text) const;
  Place placeArgument(const Values& values, std::string_view id) const;
};

inline Item areaItem(AreaIndex area) {
  return area ? Item{ItemKind::Area, static_cast<std::uint32_t>(area.value)} : Item{};
}

/// As `locate` takes it.
std::string referenceOf(const View& view, Item item);

/// "crouch and jump"; empty if there are none.
std::string describeAttributes(std::uint32_t attributes);
std::string describeSpot(const Spot& spot);

}  // namespace nodescope::navmesh
