#include "core/systems/waypoints/outputs/responses.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/io/text.h"
#include "core/base/math/frame.h"
#include "core/systems/waypoints/outputs/connections.h"

namespace nodescope::waypoints {
namespace {

using ResponseKind = Response::Kind;

/// One input on its way into one entity.
struct Delivery {
  const Level& level;
  const Entity& entity;
  EntityState& state;
  std::string_view input;
  float number;  ///< Its parameter.
};

Response firing(std::string output) {
  return {.sequels = {{std::move(output)}}};
}

Response ignoring(std::string_view why) {
  return {.kind = ResponseKind::Ignored, .whyIgnored = why};
}

bool isDoorClass(std::string_view name) {
  return name.starts_with("func_door") || name.starts_with("prop_door") || name == "func_movelinear";
}

bool isButtonClass(std::string_view name) {
  return name == "func_button" || name == "func_rot_button";
}

bool isBreakableClass(std::string_view name) {
  return name.starts_with("func_breakable") || name.starts_with("func_physbox") || name.starts_with("prop_physics") ||
         name.starts_with("prop_dynamic");
}

float travelSeconds(const Level& level, const Entity& door) {
  constexpr float kUsualSpeed = 100;
  constexpr float kUsualTurn = 90;
  float way = std::abs(door.number("movedistance"));
  const std::optional<int> model = door.brushModel();
  if (door.className().ends_with("_rotating")) {
    way = door.has("distance") ? std::abs(door.number("distance")) : kUsualTurn;
  } else if (way == 0 && model && *model > 0 && *model < std::ssize(level.models)) {
    const Vec3 size = level.models[static_cast<std::size_t>(*model)].bounds.grown(-1).size();
    way = std::abs(glm::dot(glm::abs(Frame::fromAngles(door.vector("movedir")).forward), size) - door.number("lip"));
  }
  const float seconds = way / (door.number("speed") > 0 ? door.number("speed") : kUsualSpeed);
  return std::isfinite(seconds) ? seconds : 0;
}

Response toDoor(const Delivery& to) {
  if (to.input == "lock" || to.input == "unlock") {
    to.state.enabled = to.input == "unlock";
    return {};
  }
  const bool toggles = to.input == "toggle" || to.input == "use";
  if (!toggles && to.input != "open" && to.input != "openawayfrom" && to.input != "close")
    return {ResponseKind::Unknown};
  const bool opens = toggles ? !to.state.set : to.input != "close";
  if (opens && !to.state.enabled) return ignoring("it is locked");
  if (std::exchange(to.state.set, opens) == opens) return ignoring(opens ? "it is open already" : "it is shut already");
  const float travel = travelSeconds(to.level, to.entity);
  Response response{.sequels = {{opens ? "onopen" : "onclose"}, {opens ? "onfullyopen" : "onfullyclosed", travel}},
                    .dropsEarlierSequels = true};
  constexpr int kStaysOpen = 32;
  const bool isProp = to.entity.className().starts_with("prop_");
  const char* waitKey = isProp ? "returndelay" : "wait";
  if (opens && to.entity.has(waitKey) && to.entity.number(waitKey) >= 0 && (isProp || !to.entity.hasFlag(kStaysOpen)))
    response.sequels.push_back({"close", travel + to.entity.number(waitKey), true});
  return response;
}

Response toButton(const Delivery& to) {
  if (to.input == "lock" || to.input == "unlock") return toDoor(to);
  if (to.input != "press" && to.input != "use" && to.input != "pressin") return {ResponseKind::Unknown};
  return to.state.enabled ? firing("onpressed") : ignoring("it is locked");
}

/// For the classes that can be disabled. False for any other input.
bool switchesItself(const Delivery& to) {
  if (to.input != "enable" && to.input != "disable" && to.input != "toggle") return false;
  to.state.enabled = to.input == "toggle" ? !to.state.enabled : to.input == "enable";
  return true;
}

Response toRelay(const Delivery& to) {
  constexpr int kOnlyOnce = 1;
  constexpr int kFastRetrigger = 2;
  if (switchesItself(to)) return {};
  if (to.input == "cancelpending" || to.input == "enablerefire") {
    to.state.set = false;
    return {.dropsEarlierSequels = true, .dropsSentOutputs = to.input == "cancelpending"};
  }
  if (to.input != "trigger") return {ResponseKind::Unknown};
  if (!to.state.enabled) return ignoring("it is disabled");
  if (to.state.set) return ignoring("its last outputs are still to come");
  Response response = firing("ontrigger");
  to.state.removed = to.entity.hasFlag(kOnlyOnce);
  if (to.state.removed || to.entity.hasFlag(kFastRetrigger)) return response;
  float longest = 0;
  for (const KeyValue& pair : to.entity.keys) {
    if (const auto connection = pair.key == "ontrigger" ? parseConnection(pair) : std::nullopt)
      longest = std::max(longest, connection->delay);
  }
  to.state.set = true;
  response.sequels.push_back({"enablerefire", longest + 0.001F, true});
  return response;
}

Response toTimer(const Delivery& to) {
  constexpr float kShortestPeriod = 0.1F;
  const bool wasEnabled = to.state.enabled;
  const bool fires = to.input == "firetimer";
  if (!fires && !switchesItself(to)) return {ResponseKind::Unknown};
  if (fires && !to.state.enabled) return ignoring("it is disabled");
  if (!fires && to.state.enabled == wasEnabled) return {};
  Response response = fires ? firing("ontimer") : Response();
  response.dropsEarlierSequels = true;
  // A random timer is taken at its mean.
  const float period = to.entity.integer("userandomtime") != 0
                           ? (to.entity.number("lowerrandombound") + to.entity.number("upperrandombound")) / 2
                           : to.entity.number("refiretime");
  if (to.state.enabled) response.sequels.push_back({"firetimer", std::max(kShortestPeriod, period), true});
  return response;
}

Response toBranch(const Delivery& to) {
  if (to.input.starts_with("setvalue")) {
    to.state.set = to.number != 0;
  } else if (to.input.starts_with("toggle")) {
    to.state.set = !to.state.set;
  } else if (to.input != "test") {
    return {ResponseKind::Unknown};
  }
  return to.input.ends_with("test") ? firing(to.state.set ? "ontrue" : "onfalse") : Response();
}

Response toCounter(const Delivery& to) {
  if (switchesItself(to)) return {};
  if (to.input != "add" && to.input != "subtract" && !to.input.starts_with("setvalue")) return {ResponseKind::Unknown};
  if (!to.state.enabled) return ignoring("it is disabled");
  const float before = to.state.value;
  float& value = to.state.value;
  value = to.input == "add" ? value + to.number : to.input == "subtract" ? value - to.number : to.number;
  const auto [least, most] = std::minmax({to.entity.number("min"), to.entity.number("max")});
  if (least == 0 && most == 0) return {};
  value = std::clamp(value, least, most);
  if (value == before || to.input == "setvaluenofire") return {};
  return value == most ? firing("onhitmax") : value == least ? firing("onhitmin") : Response();
}

Response toLinks(const Delivery& to) {
  return {to.input == "turnon"    ? ResponseKind::LinksOn
          : to.input == "turnoff" ? ResponseKind::LinksOff
                                  : ResponseKind::Unknown};
}

}  // namespace

EntityState EntityState::atStart(const Entity& entity) {
  constexpr int kStartsLocked = 2048;
  const bool canBeLocked = isDoorClass(entity.className()) || isButtonClass(entity.className());
  return {.enabled = canBeLocked ? !entity.hasFlag(kStartsLocked) : entity.integer("startdisabled") == 0,
          .set = entity.number("spawnpos") != 0 || entity.number("startposition") >= 1 ||
                 entity.number("initialvalue") != 0,
          .value = entity.number("startvalue")};
}

Response respond(const Level& level, const Entity& entity, EntityState& state, std::string_view input,
                 std::string_view parameter) {
  constexpr std::string_view kFireUser = "fireuser";
  if (state.removed) return ignoring("it is gone");
  const std::string_view name = entity.className();
  if (input == "kill" || input == "killhierarchy" || (input == "break" && isBreakableClass(name))) {
    state.removed = true;
    return input == "break" ? firing("onbreak") : Response{.dropsEarlierSequels = true};
  }
  if (input.starts_with(kFireUser)) return firing("onuser" + std::string(input.substr(kFireUser.size())));
  if (name == "func_instance_io_proxy") return firing(std::string(input));
  const Delivery to{level, entity, state, input, static_cast<float>(leadingNumber(parameter))};
  if (switchesLinks(entity)) return toLinks(to);
  if (isDoorClass(name)) return toDoor(to);
  if (isButtonClass(name)) return toButton(to);
  if (name == "logic_relay") return toRelay(to);
  if (name == "logic_timer") return toTimer(to);
  if (name == "logic_branch") return toBranch(to);
  if (name == "math_counter") return toCounter(to);
  return {name.starts_with("trigger_") && switchesItself(to) ? ResponseKind::Taken : ResponseKind::Unknown};
}

bool onlyPassesOn(const Entity& entity) {
  const std::string_view name = entity.className();
  return name.starts_with("logic_") || name.starts_with("math_") || name == "func_instance_io_proxy" ||
         name == "func_movelinear";
}

std::vector<std::string> usualOutputsOf(const Entity& entity) {
  if (isButtonClass(entity.className())) return {"onpressed", "onin"};
  if (entity.className().starts_with("trigger_")) return {"onstarttouch", "onstarttouchall", "ontrigger"};
  if (isBreakableClass(entity.className())) return {"onbreak"};
  return {};
}

}  // namespace nodescope::waypoints
