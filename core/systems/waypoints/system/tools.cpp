#include "core/systems/waypoints/system/tools.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/waypoints/system/obstacles.h"

namespace nodescope::waypoints {
namespace {

float secondsOf(const Values& values, float otherwise) {
  return static_cast<float>(values.number("seconds").value_or(otherwise));
}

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
  const LinkId link = view.linkArgument(values);
  const std::string name = lowerCase(values.text("flag"));
  const auto* flag = std::ranges::find_if(
      kFlagNames, [&](const FlagName& each) { return name.empty() || name == each.id || name == each.title; });
  if (flag == kFlagNames.end()) refuse("the flag must be off, stale, precise, avoid or bashable");
  const bool sets = values.text("state") != "clear";
  if (flag->flag != kStale && values.has("seconds")) refuse("only the flag stale runs out after some seconds");
  if (flag->flag == kStale && !sets && !network.obstaclesAt(link).empty())
    refuse(fmt::format("the link stays stale while {} is in the way", nameOf(*network.obstaclesAt(link).front())));
  network.setFlag(link, flag->flag, sets, secondsOf(values, kForGood));
}

void applyDanger(const View& view, const Values& values, Network& network) {
  network.setDanger(view.linkArgument(values), static_cast<int>(values.number("count").value_or(1)));
}

void applyLock(const View& view, const Values& values, Network& network) {
  network.lock(view.nodeArgument(values, "node"), secondsOf(values, kForGood));
}

void applyFire(const View& view, const Values& values, Network& network) {
  const auto [entity, output] = outputArgument(view, values);
  network.fire(view.live->map().connections(), entity, output);
  if (values.has("seconds")) {
    network.runUntil(network.now() + secondsOf(values, 0));
  } else {
    network.runUntilQuiet(network.now() + kLongestChainSeconds);
  }
}

void applyWait(const View& /*view*/, const Values& values, Network& network) {
  if (!values.has("seconds")) refuse("say how many seconds are to pass");
  network.runUntil(network.now() + secondsOf(values, 0));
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
    add({"fire",
         "Fire an output",
         "Pick a button, a trigger or a breakable. Without seconds, time runs until its last output has arrived.",
         {{"entity", "Entity", ParameterKind::Entity},
          {"output", "Output", ParameterKind::Text},
          secondsParameter("Run for seconds")}},
        applyFire);
  }
  std::vector<std::string> flags;
  for (const FlagName& flag : kFlagNames) flags.emplace_back(flag.id);
  add({"flag",
       "Flag a link",
       "Pick a link's two nodes, and set a flag as the running game would.",
       {{"from", "From", ParameterKind::Node},
        {"to", "To", ParameterKind::Node},
        {"flag", "Flag", ParameterKind::OpenChoice, flags},
        {"state", "State", ParameterKind::Choice, {"set", "clear"}},
        secondsParameter("Stale for seconds")}},
      applyFlag);
  add({"danger",
       "Set a link's danger count",
       "Pick a link's two nodes. With a count above 0, routes go round it if they can.",
       {{"from", "From", ParameterKind::Node},
        {"to", "To", ParameterKind::Node},
        numberParameter("count", "Count", 0, 255, 1)}},
      applyDanger);
  add({"lock",
       "Lock a node",
       "Pick a node. While it is locked, no NPC picks it as a place to go to. 0 seconds unlock it.",
       {{"node", "Node", ParameterKind::Node}, secondsParameter("For seconds")}},
      applyLock);
  std::ranges::move(obstacleTools(), std::back_inserter(tools));
  add({"wait",
       "Let time pass",
       "Outputs arrive, and stale links, locks and obstacles run out.",
       {secondsParameter("Seconds")}},
      applyWait);
  return tools;
}

Parameter secondsParameter(std::string title) {
  constexpr double kMostSeconds = 600;
  return numberParameter("seconds", std::move(title), 0, kMostSeconds);
}

std::pair<EntityId, std::string> outputArgument(const View& view, const Values& values) {
  const Connections& connections = view.live->map().connections();
  const std::string text = values.text("entity");
  if (text.empty()) refuse("name the entity whose output is fired");
  const Item item = view.locate(text).value().item;
  if (item.kind != ItemKind::Entity || item.index >= connections.level().entities.size())
    refuse(fmt::format("\"{}\" is not an entity with outputs", displayText(text)));
  return {EntityId(item.index), chooseOutput(connections, EntityId(item.index), values.text("output"))};
}

void addOffer(Answer& answer, Offer offer) {
  if (std::ranges::count(answer.offers, offer.change, &Offer::change) == 0) answer.offers.push_back(std::move(offer));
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
