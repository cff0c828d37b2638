#include "core/systems/waypoints/outputs/connections.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/graph/breadth_first.h"
#include "core/base/io/text.h"

namespace nodescope::waypoints {
namespace {

/// Far more than a game has entities. It keeps a damaged map of wildcards from filling the memory.
constexpr std::size_t kMostTargets = 2'000'000;

using EntityIndex = std::multimap<std::string, EntityId, std::less<>>;

std::vector<EntityId> matchesIn(const EntityIndex& index, std::string_view pattern) {
  const std::string key = lowerCase(pattern.substr(0, pattern.size() - (pattern.ends_with('*') ? 1 : 0)));
  std::vector<EntityId> found;
  for (auto entry = index.lower_bound(key); entry != index.end() && nameMatches(pattern, entry->first); ++entry)
    found.push_back(entry->second);
  std::ranges::sort(found);
  return found;
}

}  // namespace

std::optional<Connection> parseConnection(const KeyValue& pair) {
  // The value is "target,input,parameter,delay,times"; newer games part the fields with the escape character.
  std::string_view value = pair.value;
  const char separator = value.find('\x1B') != std::string_view::npos ? '\x1B' : ',';
  if (std::ranges::count(value, separator) < 4) return std::nullopt;
  std::array<std::string_view, 5> fields;
  for (std::string_view& field : fields) {
    field = value.substr(0, value.find(separator));
    value.remove_prefix(std::min(value.size(), field.size() + 1));
  }
  const auto delay = static_cast<float>(leadingNumber(fields[3]));
  return Connection{lowerCase(pair.key),
                    std::string(fields[0]),
                    std::string(fields[1]),
                    std::string(fields[2]),
                    std::isfinite(delay) ? std::max(delay, 0.0F) : 0,
                    parseInteger(trimmed(fields[4])).value_or(-1)};
}

std::string spelledOutput(std::string_view output) {
  constexpr auto kCommon = std::to_array<std::string_view>(
      {"OnPressed", "OnIn",    "OnOut",   "OnTrigger", "OnStartTouch", "OnEndTouch",    "OnBreak",    "OnOpen",
       "OnClose",   "OnTrue",  "OnFalse", "OnHitMax",  "OnHitMin",     "OnFullyOpen",   "OnTimer",    "OnDeath",
       "OnUser1",   "OnUser2", "OnUser3", "OnUser4",   "OnMapSpawn",   "OnFullyClosed", "OnUseLocked"});
  const auto* found =
      std::ranges::find_if(kCommon, [&](std::string_view each) { return equalsIgnoringCase(each, output); });
  return displayText(found != kCommon.end() ? *found : output);
}

bool nameMatches(std::string_view pattern, std::string_view name) {
  if (name.empty()) return false;
  if (!pattern.ends_with('*')) return equalsIgnoringCase(pattern, name);
  pattern.remove_suffix(1);
  return equalsIgnoringCase(pattern, name.substr(0, pattern.size()));
}

bool switchesLinks(const Entity& entity) {
  return equalsIgnoringCase(entity.className(), "info_node_link") ||
         equalsIgnoringCase(entity.className(), "info_node_link_controller");
}

Connections::Connections(const Level& level)
    : level_(level), wires_(level.entities.size()), leads_(level.entities.size()) {
  EntityIndex names;
  EntityIndex classes;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    if (!level.entity(id).name().empty()) names.emplace(lowerCase(level.entity(id).name()), id);
    classes.emplace(lowerCase(level.entity(id).className()), id);
  }
  std::vector<std::vector<EntityId>> senders(level.entities.size());
  std::size_t targetCount = 0;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    for (const KeyValue& pair : level.entity(id).keys) {
      std::optional<Connection> connection = parseConnection(pair);
      if (!connection || targetCount > kMostTargets) continue;
      const bool isItself =
          equalsIgnoringCase(connection->target, "!self") || equalsIgnoringCase(connection->target, "!caller");
      std::vector<EntityId> targets = isItself ? std::vector{id} : matchesIn(names, connection->target);
      // A target that is nobody's name is taken as a class.
      if (targets.empty()) targets = matchesIn(classes, connection->target);
      targetCount += targets.size();
      for (const EntityId target : targets) senders[target.index()].push_back(id);
      wires_[id.index()].push_back({std::move(*connection), std::move(targets)});
    }
  }
  BreadthFirst search(level.entities.size());
  for (std::size_t index = 0; index < level.entities.size(); ++index) {
    if (!switchesLinks(level.entities[index])) continue;
    search.spread(index, [&](std::uint32_t target, const auto& reach) {
      for (const EntityId sender : senders[target]) reach(sender.index());
    });
  }
  for (const std::uint32_t index : search.order()) leads_[index] = true;
  for (const std::vector<EntityId>& each : senders) hasSenders_.push_back(!each.empty());
}

std::span<const Connections::Wire> Connections::of(EntityId entity) const {
  return entity.index() < wires_.size() ? std::span(wires_[entity.index()]) : std::span<const Wire>();
}

bool Connections::leadsToLinks(const Wire& wire) const {
  return std::ranges::any_of(wire.targets, [this](EntityId target) { return leadsToLinks(target); });
}

std::vector<std::string> Connections::outputsToLinks(EntityId entity) const {
  std::vector<std::string> outputs;
  for (const Wire& wire : of(entity)) {
    if (leadsToLinks(wire) && std::ranges::count(outputs, wire.output) == 0) outputs.push_back(wire.output);
  }
  return outputs;
}

}  // namespace nodescope::waypoints
