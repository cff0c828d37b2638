#include "core/systems/nodegraph/editing/edit_tools.h"

#include <fmt/format.h>

#include <array>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

/// The enumerators of WhatIf, and then none.
constexpr std::array<std::string_view, 4> kWhatIfWords{"open", "shut", "off", "as in the map"};
constexpr auto kHalfLifeKinds =
    std::to_array<NodeRules::Kind>({{"land", "Land or water", "info_node"}, {"air", "Air", "info_node_air"}});
constexpr auto kHalfLifeNumbers =
    std::to_array<NodeRules::Number>({{"hint", "Hint", "hinttype"}, {"activity", "Activity", "activity"}});

void applyWhatIf(const EditedMap& map, const Values& values, Edits& edits) {
  const EntityId id = map.entityOf(values.text("entity"));
  if (id == kWorldEntity || map.site.placed(id) == nullptr)
    refuse(fmt::format("\"{}\" is not a brush entity", displayText(values.text("entity"))));
  const std::size_t state = values.choice("state").value_or(0);
  edits.whatIfs.erase(id);
  if (state == kWhatIfWords.size() - 1) return;
  edits.whatIfs[id] = static_cast<WhatIf>(state);
  if (edits.whatIfs[id] != WhatIf::Off && !isDoor(map.site, id))
    refuse(map.site.level->entity(id).describe() + " is not a door, so it can only be off");
}

void applyRepair(const EditedMap& /*map*/, const Values& values, Edits& edits) {
  edits.repair = values.text("state") != "off";
}

void applyRenumber(const EditedMap& /*map*/, const Values& /*values*/, Edits& edits) {
  edits.renumbering = nullptr;
  edits.renumbering = std::make_shared<const Renumbering>(edits);
}

}  // namespace

const NodeRules& halfLifeNodeRules() {
  static constexpr NodeRules kRules{
      kHalfLifeKinds, kHalfLifeNumbers,
      "Click a floor. A node that is not an air node is a water node if it lies in water."};
  return kRules;
}

std::vector<Tool> editTools(const EditedMap& map, const std::function<SystemPtr(Edits)>& systemOf) {
  const auto editing = [&](void (*edit)(const EditedMap&, const Values&, Edits&)) {
    return [map, systemOf, edit](const Values& values, const Progress&) {
      Edits edits = map.edits;
      edit(map, values, edits);
      return systemOf(std::move(edits));
    };
  };
  std::vector<Tool> tools = nodeTools({halfLifeNodeRules(), *map.site.level, map.edits, map.entityOf},
                                      [&before = map.edits, systemOf](EditedNodes nodes) {
                                        Edits edits = before;
                                        static_cast<EditedNodes&>(edits) = std::move(nodes);
                                        return systemOf(std::move(edits));
                                      });
  tools.insert(tools.end(),
               {{{"what-if",
                  "What if",
                  "Click a door or another brush entity. The graph is built as if it were so; the map does not change.",
                  {{"entity", "Entity", ParameterKind::Entity},
                   {"state", "Suppose it", ParameterKind::Choice, {kWhatIfWords.begin(), kWhatIfWords.end()}}}},
                 editing(applyWhatIf)},
                {{"repair",
                  "Repair",
                  "Gives every linked pair a route, which the game's own build does not.",
                  {{"state", "Turn it", ParameterKind::Choice, {"on", "off"}}}},
                 editing(applyRepair)},
                {{.id = "renumber", .title = "Renumber nodes", .offered = false}, editing(applyRenumber)}});
  return tools;
}

Change addNode(const Entity& node) {
  return addNode(halfLifeNodeRules(), node);
}

Change supposeEntity(std::string entity, std::optional<WhatIf> whatIf) {
  const std::string_view state = whatIf ? kWhatIfWords[static_cast<std::size_t>(*whatIf)] : kWhatIfWords.back();
  return {"what-if", {{"entity", std::move(entity)}, {"state", std::string(state)}}};
}

Change switchRepair(bool on) {
  return {"repair", {{"state", on ? "on" : "off"}}};
}

Change renumberNodes() {
  return {"renumber"};
}

}  // namespace nodescope
