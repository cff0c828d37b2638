#pragma once

#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

/// What the tests of the sectors' system share.
namespace nodescope::testing::sector_tests {

using Words = std::vector<std::string>;

inline SystemPtr sectorsOf(const FileRef& file, Arguments settings = {}) {
  return workspaceOf(file)
      .withSettings(SystemId::Sectors, std::move(settings))
      .system(SystemId::Sectors)
      .value()
      .system;
}

/// Routes lead from its west end to its east end.
inline TextMap hall() {
  return TextMap().room({{-400, -128, 0}, {400, 128, 400}}).point("info_player_start", {-300, 0, 40});
}

inline FileRef obstacleCourse() {
  return builtInFile("sample/maps/course.map");
}

template <class Value>
Value factOf(const Answer& answer, std::string_view name) {
  const auto found = std::ranges::find(answer.facts, name, &Fact::name);
  if (found == answer.facts.end()) throw std::runtime_error("no fact " + std::string(name) + ": " + answer.headline);
  return std::get<Value>(found->value);
}

inline Answer route(const SystemPtr& system, std::string abilities = {}, std::string to = "300,0,300",
                    std::string radius = {}) {
  return system->ask("route", {{"from", "-300,0,300"}, {"to", to}, {"abilities", abilities}, {"radius", radius}})
      .value();
}

inline bool arrives(const Answer& answer) {
  return factOf<bool>(answer, "found");
}

inline SystemPtr with(const SystemPtr& system, std::string tool, Arguments arguments) {
  return system->changed({std::move(tool), std::move(arguments)}, {}).value();
}

/// Empty if the change is made.
inline std::string refusalOf(const SystemPtr& system, std::string tool, Arguments arguments) {
  const Result<SystemPtr> changed = system->changed({std::move(tool), std::move(arguments)}, {});
  return changed ? "" : changed.error().message();
}

inline Words codesOf(const SystemPtr& system) {
  Words codes;
  for (const Finding& finding : system->findings()) codes.push_back(finding.code);
  return codes;
}

}  // namespace nodescope::testing::sector_tests
