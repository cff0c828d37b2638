#include "core/systems/waypoints/system/tools.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope::waypoints {
namespace {

bool readState(const Arguments& arguments, std::string_view yes, std::string_view no) {
  const std::string state = lowerCase(argument(arguments, "state"));
  if (!state.empty() && state != yes && state != no) refuse(fmt::format("the state must be {} or {}", yes, no));
  return state != no;
}

void applySwitch(const View& view, const Arguments& arguments, Network& network) {
  const bool on = readState(arguments, "on", "off");
  const std::string name = argument(arguments, "entity");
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

void applyFlag(const View& view, const Arguments& arguments, Network& network) {
  const NodeId from = view.nodeArgument(arguments, "from");
  const NodeId to = view.nodeArgument(arguments, "to");
  const LinkId link = network.findLink(from, to);
  if (!link) refuse(fmt::format("nodes {} and {} are not linked", from.value, to.value));
  const std::string name = lowerCase(argument(arguments, "flag"));
  const auto* flag = std::ranges::find_if(
      kFlagNames, [&](const FlagName& each) { return name.empty() || name == each.id || name == each.title; });
  if (flag == kFlagNames.end()) refuse("the flag must be off, stale, precise, avoid or bashable");
  network.setFlag(link, flag->flag, readState(arguments, "set", "clear"));
}

}  // namespace

std::vector<Question> toolsOf(const View& view) {
  std::vector<Question> tools;
  if (!view.network->switches().empty()) {
    tools.push_back(
        {"switch",
         "Switch a dynamic link",
         "Pick an info_node_link or a controller. Routes and zones follow.",
         {{"entity", "Entity", ParameterKind::Node}, {"state", "Turn it", ParameterKind::Choice, {"on", "off"}}}});
  }
  std::vector<std::string> flags;
  for (const FlagName& flag : kFlagNames) flags.emplace_back(flag.id);
  tools.push_back({"flag",
                   "Flag a link",
                   "Pick a link's two nodes, and set a flag as the running game would.",
                   {{"from", "From", ParameterKind::Node},
                    {"to", "To", ParameterKind::Node},
                    {"flag", "Flag", ParameterKind::Choice, flags},
                    {"state", "State", ParameterKind::Choice, {"set", "clear"}}}});
  return tools;
}

Network applyChange(const View& view, const Change& change) {
  Network network = *view.network;
  if (change.tool == "switch") {
    applySwitch(view, change.arguments, network);
  } else if (change.tool == "flag") {
    applyFlag(view, change.arguments, network);
  } else {
    refuse(fmt::format("there is no tool \"{}\"; there are switch and flag", displayText(change.tool)));
  }
  return network;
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
