#pragma once

#include "core/level/level.h"

namespace nodescope::waypoints {

/// One line of an entity's Outputs tab in Hammer.
struct Connection {
  std::string output;  ///< In lower case.
  std::string target;
  std::string input;
  std::string parameter;
  float delay = 0;
  int times = -1;  ///< How often it fires at most; below 1, always.
};

/// None if the pair is a plain key.
std::optional<Connection> parseConnection(const KeyValue& pair);
/// As Hammer spells it, if it is a common one: "OnPressed". Fit to show.
std::string spelledOutput(std::string_view output);

/// As the game compares names: in any letter case, and a last "*" stands for any ending.
bool nameMatches(std::string_view pattern, std::string_view name);
/// An `info_node_link` or an `info_node_link_controller`.
bool switchesLinks(const Entity& entity);

/// Which entities a map's outputs go to. It refers to the level.
class Connections {
 public:
  struct Wire : Connection {
    std::vector<EntityId> targets;  ///< Without those that only the running game knows, such as "!activator".
  };

  explicit Connections(const Level& level);

  const Level& level() const { return level_; }
  std::span<const Wire> of(EntityId entity) const;
  /// Whether it switches links, or has outputs that lead on to an entity that does.
  bool leadsToLinks(EntityId entity) const { return entity.index() < leads_.size() && leads_[entity.index()]; }
  bool leadsToLinks(const Wire& wire) const;
  bool hasSenders(EntityId entity) const { return hasSenders_[entity.index()]; }
  /// Those of its outputs that lead to links, each once.
  std::vector<std::string> outputsToLinks(EntityId entity) const;

 private:
  const Level& level_;
  std::vector<std::vector<Wire>> wires_;  ///< By entity.
  std::vector<bool> leads_;
  std::vector<bool> hasSenders_;
};

}  // namespace nodescope::waypoints
