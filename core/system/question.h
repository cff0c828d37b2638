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
};

struct Parameter {
  std::string id;
  std::string title;
  ParameterKind kind = ParameterKind::Place;
  std::vector<std::string> choices;
};

/// Something that a system can be asked. The window builds a form from it.
struct Question {
  std::string id;
  std::string title;
  std::string help;  ///< What to do, for an empty panel.
  std::vector<Parameter> parameters;
};

/// Values by parameter id, as a user would type them.
using Arguments = std::map<std::string, std::string, std::less<>>;

}  // namespace nodescope
