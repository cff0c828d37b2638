#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

#include "core/model/navigation_system.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {

/// Two rooms along x with a node in each, joined by a doorway that the large hull is too wide for. The nodes are
/// entities 1 and 2, and keep the numbers 0 and 1.
inline TextMap narrowDoorway() {
  return TextMap()
      .room({{-320, -128, 0}, {320, 128, 192}})
      .box({{-8, -128, 0}, {8, -28, 192}})
      .box({{-8, 28, 0}, {8, 128, 192}})
      .node({-160, 0, 16})
      .node({160, 0, 16});
}

inline TextMap withDoor(TextMap map, std::string_view className, const TextMap::Keys& keys = {}) {
  return map.brushEntity(className, {{-4, -28, 0}, {4, 28, 192}}, keys);
}

inline const Table& tableTitled(const Answer& answer, std::string_view start) {
  const auto found =
      std::ranges::find_if(answer.tables, [&](const Table& each) { return each.title.starts_with(start); });
  if (found == answer.tables.end()) throw std::runtime_error("no table " + std::string(start));
  return *found;
}

inline const TableRow& rowNamed(const Table& table, std::string_view start) {
  const auto found =
      std::ranges::find_if(table.rows, [&](const TableRow& each) { return each.cells[0].starts_with(start); });
  if (found == table.rows.end()) throw std::runtime_error("no row " + std::string(start));
  return *found;
}

inline std::vector<std::string> labelsAt(const Overlay& overlay, PlaybackPosition step = kEndOfPlayback) {
  std::vector<std::string> texts;
  for (const Label& label : overlay.labels) {
    if (OverlayFilter{.position = step}.shows(label.mark)) texts.push_back(label.text);
  }
  return texts;
}

}  // namespace nodescope::testing
