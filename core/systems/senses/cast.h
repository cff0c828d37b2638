#pragma once

#include "core/agents/journeys/habitat.h"
#include "core/level/visibility.h"
#include "core/systems/senses/player.h"

namespace nodescope::senses {

/// A monster that listens, as it starts.
struct Listener {
  MonsterEntry entry;  ///< With its class and place filled in.
  std::string name;    ///< "barney \"guard\"", fit to show.
  Species species;
  bool waitsInScript = false;  ///< In a script's idle animation.

  const Senses& senses() const { return species.rules.senses; }
  SoundTypes classMask() const { return senses().mask.value_or(kDefaultMask); }
  SoundTypes mask(Mood mood) const {
    const SoundTypes ignored = waitsInScript ? kAllTypes : mood == Mood::Idle ? senses().ignoredWhenIdle : 0;
    return classMask() & entry.scheduleMask & static_cast<SoundTypes>(~ignored);
  }
  SoundTypes maskAtStart() const { return mask(entry.mood); }
  Vec3 ears(Vec3 origin) const { return raised(origin, senses().earHeight); }
  float reach(int volume) const { return static_cast<float>(volume) * senses().sensitivity; }
};

/// A scenario set in a map: everything that does not change while it runs.
struct Cast {
  /// The graphs come with their site.
  Cast(std::shared_ptr<const MapGraphs> mapGraphs, Scenario played);

  std::shared_ptr<const MapGraphs> graphs;
  std::shared_ptr<const Habitat> habitat;
  Scenario scenario;
  PlayerScript player;
  std::vector<Listener> monsters;  ///< The map's, then the scenario's.
  std::vector<Source> sources;     ///< The scenario's events, then the player's landings.
  std::vector<SourceId> inTimeOrder;
  std::vector<std::string> notes;

  const Site& site() const { return *graphs->site(); }
  const Listener& monster(MonsterId id) const { return monsters[id.index()]; }
  const Source& source(SourceId id) const { return sources[id.index()]; }
  Tick ticks() const { return static_cast<Tick>(scenario.seconds * kTicksPerSecond + kTimeSlack); }

  /// None if the map has no visibility data.
  LeafId leafAt(Vec3 point) const;
  LeafId leafOf(const Listener& listener, Vec3 origin) const;
};

/// The leaves in which monsters listen while the player's eyes are in one.
class VisibleSet {
 public:
  VisibleSet() = default;
  VisibleSet(const Cast& cast, LeafId from);

  LeafId from() const { return from_; }
  bool holds(LeafId leaf) const { return !from_ || seen_[leaf.index()]; }
  bool operator==(const VisibleSet&) const = default;

 private:
  LeafId from_;
  std::vector<bool> seen_;
};

}  // namespace nodescope::senses
