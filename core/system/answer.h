#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/overlay/overlay.h"

namespace nodescope {

enum class Tone : std::uint8_t { Plain, Good, Warning, Bad };

struct TableRow {
  std::vector<std::string> cells;
  Tone tone = Tone::Plain;
  Item item;                             ///< What a click on the row selects and frames, if anything.
  std::optional<PlaybackPosition> step;  ///< The step of its Answer's drawing that the row tells of.
};

struct Table {
  std::string title;
  std::vector<std::string> columns;  ///< Empty for a list of names and values.
  std::vector<TableRow> rows;
};

/// An overlay with a short playback of its own: the footsteps of a walk, the moves of a search.
/// Its positions run from 0 to `steps.size()`, and at position n the caption is `steps[n - 1]`. It has no layers.
struct Drawing {
  Overlay overlay;
  std::vector<std::string> steps;
};

/// What a system says about something. The window and the command line show the same one. All text is plain UTF-8.
struct Answer {
  std::string headline;
  Tone tone = Tone::Plain;
  std::vector<std::string> notes;
  std::vector<Table> tables;
  Drawing drawing;
  std::vector<Vec3> path;  ///< The route or walk that it is about, for an editor's point file.
};

}  // namespace nodescope
