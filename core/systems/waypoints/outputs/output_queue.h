#pragma once

#include <map>

#include "core/systems/waypoints/outputs/connections.h"
#include "core/systems/waypoints/outputs/responses.h"

namespace nodescope::waypoints {

/// How long outputs are followed, unless the user says otherwise.
inline constexpr float kLongestChainSeconds = 120;
/// Relays that fire each other with no delay would hang the game too. They are stopped after this many inputs.
inline constexpr std::size_t kMostArrivals = 20'000;

/// An input that has reached an entity.
struct Arrival {
  float time = 0;
  EntityId source;
  const Connection* connection = nullptr;  ///< It belongs to the Connections.
  EntityId target;
  Response::Kind kind = Response::Kind::Taken;
  std::string_view whyIgnored;

  bool switchesLinks() const { return kind == Response::Kind::LinksOn || kind == Response::Kind::LinksOff; }
};

/// The outputs that are on their way in a running map, and what its entities remember. Only outputs that can lead to
/// a link are followed. Times are seconds since the map began. It refers to the connections.
class OutputQueue {
 public:
  explicit OutputQueue(const Connections& connections) : connections_(&connections) {}

  /// The output is in lower case.
  void fire(EntityId entity, std::string_view output, float now);
  /// None if nothing is on its way.
  std::optional<float> nextTime() const;
  /// Takes the next event, of which there must be one. Some arrive nowhere, as a door's own delay.
  std::vector<Arrival> advance();
  void clear() { events_.clear(); }

 private:
  struct Event {
    EntityId source;
    const Connections::Wire* wire = nullptr;  ///< If there is none, it is the source's own sequel.
    Response::Sequel sequel;
  };

  Response deliver(EntityId target, std::string_view input, std::string_view parameter, float now);

  const Connections* connections_;
  std::multimap<float, Event> events_;  ///< Those of one time stay in the order in which they came.
  std::map<EntityId, EntityState> states_;
  std::map<const Connections::Wire*, int> timesFired_;
};

}  // namespace nodescope::waypoints
