#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"
#include "core/systems/sectors/file/sector_file.h"
#include "core/systems/sectors/time/timeline.h"

namespace nodescope::sectors {

/// An atom's item holds its link's number too.
inline constexpr std::uint32_t kMostAtoms = 64;

inline Item atomItem(LinkIndex link, std::size_t atom) {
  return {ItemKind::Atom, link * kMostAtoms + static_cast<std::uint32_t>(atom)};
}

/// What the parts of the system share. Its functions throw InputError, without a file, for a wrong argument.
struct View {
  std::shared_ptr<const SystemInput> input;
  std::shared_ptr<const Built> built;
  Recipe recipe;
  std::vector<std::string> fileNotes;  ///< From opening a file of sectors.
  Schedules schedules;
  std::optional<Values> errand;     ///< The route that the actor runs, planned anew after each change.
  std::optional<BodyIndex> inHand;  ///< The object that was last placed or driven, whose path a click goes on with.

  /// What follows from the above, made when it is wanted. A changed copy needs a fresh one.
  struct Derived {
    Lazy<Timeline> timeline;
    Lazy<std::shared_ptr<const Built>> whole;
  };
  std::shared_ptr<const Derived> derived = std::make_shared<Derived>();

  const SectorMap& map() const { return built->map; }
  const Arrangement& arrangement() const { return built->map.arrangement; }
  const Timeline& timeline(const Progress& progress = {}) const;
  /// The same build with the ground that is out of reach.
  const Built& whole() const;

  /// The events are the surfaces, the merges, the links and the timeline's ticks, in this order.
  EventIndex firstMerge() const { return static_cast<EventIndex>(map().surfaces.size()); }
  EventIndex firstLink() const { return firstMerge() + static_cast<EventIndex>(map().events.size()); }
  EventIndex firstTick() const { return firstLink() + static_cast<EventIndex>(built->toldLinks.size()); }

  bool isObject(BodyIndex body) const {
    return body < arrangement().bodyCount() && arrangement().body(body).mobility != Mobility::Fixed;
  }
  bool movesInTime(BodyIndex body) const {
    return !timeline().ticks.empty() && timeline().ticks.back().placements.contains(body);
  }
  /// The body that an item is, or is a sector of; 0 if there is none.
  BodyIndex bodyOf(Item item) const;
  /// The same, if it can be moved.
  std::optional<BodyIndex> objectOf(Item item) const;
  Exact3 middleOf(SectorIndex sector) const { return map().onGround(sector, centreOf(map().sectors[sector].outline)); }
  Exact3 landingOf(const Hint& hint) const { return arrangement().spaceOf(hint.body).toWorld(hint.landing); }
  /// "walkable, on func_plat (*2)"
  std::string describe(const Ground& ground) const;

  Result<Location> locate(std::string_view text) const;
  Bounds boundsOf(Item item) const;
  KeyTable keys(KeyFamily family) const;
  Location locationArgument(const Values& values, std::string_view id) const;
  /// An object stands for the landing of its hint, or else for its largest sector. Nothing if there is no ground, or
  /// if it has been left out as beyond reach.
  std::optional<Spot> spotArgument(const Values& values, std::string_view id) const;
  /// The same place, on any ground of the whole build.
  std::optional<Exact3> groundArgument(const Values& values, std::string_view id) const;
  BodyIndex objectArgument(const Values& values) const;
  /// None if there is no ground at an end.
  std::optional<Errand> errandOf(const Values& values) const;
};

std::string referenceTo(Item item);
LinkKind linkKindNamed(std::string_view name);
Actor readActor(const Values& values);

}  // namespace nodescope::sectors
