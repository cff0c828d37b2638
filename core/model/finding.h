#pragma once

#include <string>

#include "core/model/answer.h"

namespace nodescope {

enum class Severity : std::uint8_t {
  Error,    ///< Breaks the build or a script.
  Warning,  ///< Affects monsters that the map really has.
  Note,
};

constexpr std::string_view nameOf(Severity severity) {
  return std::array{"error", "warning", "note"}[static_cast<std::size_t>(severity)];
}

/// What a finding comes from. Findings with the same key are effects of one cause.
struct Blame {
  std::string key;    ///< Empty for a finding that is its own cause. It outlasts edits.
  std::string title;  ///< It begins with the culprit, as an editor names it.
  Item culprit;
  Vec3 position{0};
  bool isRoot = false;  ///< This is the finding that tells of the cause itself.
};

/// One trouble in a map. All text is plain UTF-8.
struct Finding {
  std::string code;  ///< "route-erased". Scripts rely on it.
  Severity severity = Severity::Note;
  std::string message;  ///< What is wrong, in one sentence.
  std::string effect;   ///< What it does to monsters.
  std::string advice;   ///< What to try.
  Vec3 position{0};
  Item item;          ///< The culprit, if there is one.
  Bounds bounds;      ///< What to frame; empty if it is about the whole map.
  Overlay overlay;    ///< Shows the trouble. It has no layers.
  double weight = 0;  ///< Ranks it among those of its severity.
  /// Lesser findings of the same code that are folded under this one, to keep the list short.
  std::vector<Finding> more;
  std::optional<FollowUp> followUp;  ///< Plays or explains the trouble.
  Blame blame;
};

/// Worst first: by severity, then by weight, then as given. Every error is listed. Of a code's other findings, two
/// warnings or else one note are, and the last of those takes the rest under it.
std::vector<Finding> rankAndFold(std::vector<Finding> findings);

}  // namespace nodescope
