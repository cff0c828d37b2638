#pragma once

#include "core/level/floor_light.h"
#include "core/level/visibility.h"
#include "core/systems/senses/map_uses.h"
#include "core/systems/senses/player.h"

namespace nodescope::senses {

/// A monster that listens, as it starts.
struct Listener {
  MonsterEntry entry;  ///< With its class and place filled in.
  std::string name;    ///< "barney \"guard\"", fit to show.
  Species species;
  bool waitsInScript = false;    ///< In a script's idle animation.
  bool fromMaker = false;        ///< The entry's entity is its maker.
  std::optional<Effect> making;  ///< When the maker is set off.

  /// False for the monster of a maker that nothing sets off.
  bool takesPart() const { return !fromMaker || making; }
  /// The first tick at which it is there, if it takes part.
  Tick firstTick() const { return making ? tickOf(making->time) : 0; }
  bool fearsLight() const { return senses().habit == Habit::Scavenges; }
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

inline constexpr std::string_view kNoLightmaps =
    "This map has no lightmaps, so it counts as dark, and only muzzle flashes light it.";

/// What all scenarios in a map share.
struct Setting {
  /// The graphs come with their site.
  explicit Setting(std::shared_ptr<const MapGraphs> mapGraphs);

  std::shared_ptr<const MapGraphs> graphs;
  Habitat habitat;
  WayFinder ways;
  FloorLight light;
};

/// A point of some player's path.
struct PointRef {
  const PlayerScript& script;
  std::size_t index;  ///< In that path.

  const PathPoint& point() const { return script.path()[index]; }
  const Stretch& stretch() const { return script.stretchTo(index); }
  double arrival() const { return script.arrival(index); }
};

/// A scenario set in a map: everything that does not change while it runs.
struct Cast {
  /// These throw InputError if the scenario asks too much, and Cancelled if asked to stop.
  Cast(std::shared_ptr<const Setting> map, Scenario played, const Progress& progress = {});
  Cast(std::shared_ptr<const MapGraphs> graphs, Scenario played, const Progress& progress = {})
      : Cast(std::make_shared<const Setting>(std::move(graphs)), std::move(played), progress) {}

  std::shared_ptr<const Setting> setting;
  Scenario scenario;
  std::vector<PlayerScript> players;  ///< The first is always there.
  std::vector<Effect> effects;
  std::vector<Listener> monsters;  ///< The map's, then the scenario's, then one for each maker.
  std::vector<Source> sources;     ///< The scenario's events, then the players' landings, then the map's explosions.
  std::vector<SourceId> inTimeOrder;
  std::vector<std::string> notes;

  const Habitat& habitat() const { return setting->habitat; }
  const Site& site() const { return habitat().site(); }
  const Use& use(UseId id) const { return scenario.uses[id.index()]; }
  /// The one that brings an explosion about; none for another source.
  UseId useBehind(SourceId id) const;
  /// Those that take part.
  std::size_t monsterCount() const;
  /// None if the entity neither is nor makes a monster that listens.
  MonsterId monsterOfEntity(EntityId entity) const;
  /// Points are numbered through all paths.
  std::size_t pointCount() const;
  PointRef point(std::size_t number) const;
  std::size_t firstPointOf(PlayerId player) const;
  /// An index into `players`; none if that player is absent.
  std::optional<std::size_t> indexOf(PlayerId player) const;
  /// The middle of its brushes, or its origin.
  Vec3 placeOf(EntityId entity) const;
  const Listener& monster(MonsterId id) const { return monsters[id.index()]; }
  const Source& source(SourceId id) const { return sources[id.index()]; }
  Tick ticks() const { return static_cast<Tick>(scenario.seconds * kTicksPerSecond + kTimeSlack); }

  /// None if the map has no visibility data.
  LeafId leafAt(Vec3 point) const;
  LeafId leafOf(const Listener& listener, Vec3 origin) const;
};

/// The leaves in which monsters listen while the players' eyes are in some.
class VisibleSet {
 public:
  VisibleSet() = default;
  VisibleSet(const Cast& cast, std::vector<LeafId> from);

  const std::vector<LeafId>& from() const { return from_; }
  bool holds(LeafId leaf) const { return seen_.empty() || seen_[leaf.index()]; }
  bool operator==(const VisibleSet&) const = default;

 private:
  std::vector<LeafId> from_;
  std::vector<bool> seen_;
};

}  // namespace nodescope::senses
