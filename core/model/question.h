#pragma once

#include <map>
#include <string>
#include <vector>

namespace nodescope {

enum class ParameterKind : std::uint8_t {
  Node,    ///< Text that `NavigationSystem::locate` finds an item for.
  Place,   ///< The same, or "x,y,z".
  Choice,  ///< One of `choices`; the first is the default.
  Switch,  ///< "yes" or "no", the default.
  Point,   ///< Always "x,y,z", even where the click is on an item.
  Text,    ///< Typed: a number or a name. It may be left empty.
  Moment,  ///< A playback position. The window gives its own.
};

struct Parameter {
  std::string id;
  std::string title;
  ParameterKind kind = ParameterKind::Place;
  std::vector<std::string> choices;
  std::string initial;  ///< What a form starts with, if not the default.
};

/// Something that a system can be asked, or a tool that changes it. The window builds a form from it.
struct Question {
  std::string id;
  std::string title;
  std::string help;  ///< What to do, for an empty panel.
  std::vector<Parameter> parameters;
  bool followsCursor = false;  ///< Its first empty point is wherever the cursor is, until a click fixes it.
};

/// Values by parameter id, as a user would type them.
using Arguments = std::map<std::string, std::string, std::less<>>;

/// One use of a tool.
struct Change {
  std::string tool;
  Arguments arguments;

  bool operator==(const Change&) const = default;
};

/// By the id of the system that they were made to.
using SystemChanges = std::map<std::string, std::vector<Change>>;

/// Empty if it was not given.
inline std::string argument(const Arguments& arguments, std::string_view id) {
  const auto found = arguments.find(id);
  return found == arguments.end() ? std::string() : found->second;
}

}  // namespace nodescope
