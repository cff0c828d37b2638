#pragma once

#include <gmock/gmock.h>

#include "core/model/navigation_system.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {

inline constexpr Bounds kAcrossPassage{{-8, -128, 0}, {8, 128, 128}};

/// Along x, with a node 64 units to each side of its middle.
inline TextMap passage() {
  return TextMap().room({{-512, -128, 0}, {512, 128, 128}}).node({-64, 0, 16}).node({64, 0, 16});
}

/// From one end of the passage to the other, unless the arguments say otherwise.
inline Answer send(const TextMap& map, const std::string& monster, Arguments arguments = {}) {
  arguments.insert({{"from", "-400,0,0"}, {"to", "400,0,0"}, {"monster", monster}});
  return firstSystemOf(map.file())->ask("route", arguments).value();
}

template <class Value = std::string>
Value factIn(const Answer& answer, std::string_view name) {
  const auto found =
      std::find_if(answer.facts.rbegin(), answer.facts.rend(), [&](const Fact& fact) { return fact.name == name; });
  if (found == answer.facts.rend()) throw std::runtime_error("no fact " + std::string(name));
  return std::get<Value>(found->value);
}

/// The sentences of all decisions, as one text.
inline std::string storyOf(const Answer& answer) {
  std::string story;
  for (const TableRow& row : answer.tables.at(0).rows) story += row.cells.at(1) + '\n';
  return story;
}

}  // namespace nodescope::testing
