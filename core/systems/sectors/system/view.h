#pragma once

#include <mutex>

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"
#include "core/systems/sectors/routing/evaluator.h"
#include "core/systems/sectors/routing/router.h"

namespace nodescope::sectors {

/// A build with the routers that have been wanted for it.
class Built {
 public:
  explicit Built(SectorMap built);
  std::shared_ptr<const Router> routerFor(const Actor& actor) const;

  const SectorMap map;
  std::vector<LinkIndex> shownLinks;  ///< All but the way back through each portal.

 private:
  mutable std::mutex mutex_;
  mutable std::vector<std::pair<Actor, std::shared_ptr<const Router>>> routers_;
};

/// An actor's way along a route, cut into the timeline's events.
struct Run {
  struct Tick {
    std::uint32_t atom = 0;
    double share = 0;  ///< Of its order that is done.
  };
  double radius = 0;
  std::vector<Atom> atoms;
  std::vector<Order> orders;
  std::vector<Tick> ticks;
};

/// What the parts of the system share. Its functions throw InputError, without a file, for a wrong argument.
struct View {
  std::shared_ptr<const SystemInput> input;
  std::shared_ptr<const Built> built;
  std::optional<Values> errand;  ///< The route that the actor runs, planned anew after each change.
  Run run;

  const SectorMap& map() const { return built->map; }
  const Arrangement& arrangement() const { return built->map.arrangement; }

  /// The events are the surfaces, the merges, the links and the actor's ticks, in this order.
  EventIndex firstMerge() const { return static_cast<EventIndex>(map().surfaces.size()); }
  EventIndex firstLink() const { return firstMerge() + static_cast<EventIndex>(map().events.size()); }
  EventIndex firstTick() const { return firstLink() + static_cast<EventIndex>(built->shownLinks.size()); }

  bool isObject(BodyIndex body) const {
    return body < arrangement().bodyCount() && arrangement().body(body).mobility != Mobility::Fixed;
  }
  /// The object that an item is, or is a sector of.
  std::optional<BodyIndex> objectOf(Item item) const;
  Exact3 middleOf(SectorIndex sector) const { return map().onGround(sector, centreOf(map().sectors[sector].outline)); }
  Exact3 landingOf(const Hint& hint) const {
    return hint.body ? arrangement().poseOf(*hint.body).toWorld(hint.landing) : hint.landing;
  }
  /// "walkable, on func_plat (*2)"
  std::string describe(const Ground& ground) const;

  Result<Location> locate(std::string_view text) const;
  Bounds boundsOf(Item item) const;
  KeyTable keys(KeyFamily family) const;
  Location locationArgument(const Values& values, std::string_view id) const;
  /// An object stands for the landing of its hint, or else for its largest sector. Nothing if there is no ground.
  std::optional<Spot> spotArgument(const Values& values, std::string_view id) const;
  BodyIndex objectArgument(const Values& values) const;
};

std::string referenceTo(Item item);
LinkKind linkKindNamed(std::string_view name);
Actor readActor(const Values& values);

}  // namespace nodescope::sectors
