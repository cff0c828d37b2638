#pragma once

#include <algorithm>

#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/system/open_waypoints.h"
#include "core/workspace/level_formats.h"
#include "tests/support/test_files.h"

namespace nodescope::waypoints::fixture {

using namespace nodescope::testing;

/// Nodes 0 and 1 flank a gate. In the east yard, 8 is below the ledge's 10, and a ladder leads to the tower's 11.
inline Level sampleLevel() {
  return loadLevel(builtInFile("sample/maps/source_sample.bsp")).value();
}

inline SystemPtr open(Level level, const std::optional<Graph>& stored = {}) {
  SystemInput input{.mapFile = textFile("sample.bsp", ""), .level = std::make_shared<Level>(std::move(level))};
  if (stored) input.stored = binaryFile("sample.ain", encodeAin(*stored));
  input.shown = stored ? GraphSource::Stored : GraphSource::Rebuilt;
  return openWaypoints(input, {}).value();
}

inline Graph sampleGraph() {
  return loadAin(binaryFile("sample.ain", open(sampleLevel())->encode().value())).value();
}

inline Entity& named(Level& level, std::string_view name) {
  return *std::ranges::find(level.entities, name, &Entity::name);
}

template <class Value>
Value fact(const Answer& answer, std::string_view name) {
  return std::get<Value>(
      answer.facts
          .at(static_cast<std::size_t>(std::ranges::find(answer.facts, name, &Fact::name) - answer.facts.begin()))
          .value);
}

/// Empty if there is none.
inline std::vector<double> route(const SystemPtr& system, const char* from, const char* to, Arguments more = {}) {
  more.insert({{"from", from}, {"to", to}});
  return fact<std::vector<double>>(system->ask("route", more).value(), "nodes");
}

inline SystemPtr flagged(const SystemPtr& system, const char* from, const char* to, const char* flag) {
  return system->changed({"flag", {{"from", from}, {"to", to}, {"flag", flag}}}, {}).value();
}

inline std::vector<std::string> codesOf(const SystemPtr& system) {
  std::vector<std::string> codes;
  for (const Finding& finding : system->findings()) codes.push_back(finding.code);
  return codes;
}

/// Makes the changes one after the other, as a user would.
inline SystemPtr after(SystemPtr system, const std::vector<Change>& changes) {
  for (const Change& change : changes) system = system->changed(system->asNewChange(change).value()).value();
  return system;
}

inline Graph graphOf(const SystemPtr& system) {
  return loadAin(binaryFile("a.ain", system->encode().value())).value();
}

}  // namespace nodescope::waypoints::fixture
