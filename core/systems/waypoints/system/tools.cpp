#include "core/systems/waypoints/system/tools.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope::waypoints {
namespace {

void applySwitch(const View& view, const Values& values, Network& network) {
  const bool on = values.text("state") != "off";
  const std::string name = values.text("entity");
  bool found = false;
  // A name switches all that bear it, as an output does.
  for (const LinkSwitch& each : view.network->switches()) {
    if (!nameMatches(name, view.level()->entity(each.entity).name()) &&
        lowerCase(name) != fmt::format("ent:{}", each.entity.value))
      continue;
    network.setSwitch(each.entity, on);
    found = true;
  }
  if (!found) refuse(fmt::format("\"{}\" is not an info_node_link or a link controller", displayText(name)));
}

void applyFlag(const View& view, const Values& values, Network& network) {
  const NodeId from = view.nodeArgument(values, "from");
  const NodeId to = view.nodeArgument(values, "to");
  const LinkId link = network.findLink(from, to);
  if (!link) refuse(fmt::format("nodes {} and {} are not linked", from.value, to.value));
  const std::string name = lowerCase(values.text("flag"));
  const auto* flag = std::ranges::find_if(
      kFlagNames, [&](const FlagName& each) { return name.empty() || name == each.id || name == each.title; });
  if (flag == kFlagNames.end()) refuse("the flag must be off, stale, precise, avoid or bashable");
  network.setFlag(link, flag->flag, values.text("state") != "clear");
}

}  // namespace

std::vector<PlayTool> playTools(const LiveGraph& live) {
  std::vector<PlayTool> tools;
  const auto add = [&](Form form, decltype(PlayTool::apply) apply) { tools.push_back({std::move(form), apply}); };
  if (live.map().level() != nullptr) {
    add({"switch",
         "Switch a dynamic link",
         "Pick an info_node_link or a controller. Routes and zones follow.",
         {{"entity", "Entity", ParameterKind::Entity}, {"state", "Turn it", ParameterKind::Choice, {"on", "off"}}}},
        applySwitch);
  }
  std::vector<std::string> flags;
  for (const FlagName& flag : kFlagNames) flags.emplace_back(flag.id);
  add({"flag",
       "Flag a link",
       "Pick a link's two nodes, and set a flag as the running game would.",
       {{"from", "From", ParameterKind::Node},
        {"to", "To", ParameterKind::Node},
        {"flag", "Flag", ParameterKind::OpenChoice, flags},
        {"state", "State", ParameterKind::Choice, {"set", "clear"}}}},
      applyFlag);
  return tools;
}

Offer offerToSwitch(const View& view, const LinkSwitch& which) {
  const Entity& entity = view.level()->entity(which.entity);
  const std::string state = which.on ? "off" : "on";
  return {fmt::format("Turn {} {}", displayText(entity.name().empty() ? entity.className() : entity.name()), state),
          {"switch", {{"entity", fmt::format("ent:{}", which.entity.value)}, {"state", state}}}};
}

Offer offerToFlag(const View& view, LinkId link, const FlagName& flag) {
  const bool set = (view.network->flags(link) & flag.flag) != 0;
  return {fmt::format("{} \"{}\"", set ? "Clear" : "Set", flag.title),
          {"flag",
           {{"from", std::to_string(view.graph().link(link).first.value)},
            {"to", std::to_string(view.graph().link(link).second.value)},
            {"flag", std::string(flag.id)},
            {"state", set ? "clear" : "set"}}}};
}

}  // namespace nodescope::waypoints
