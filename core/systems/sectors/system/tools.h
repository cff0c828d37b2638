#pragma once

#include "core/systems/sectors/system/view.h"

/// The system's tools. Wrong arguments throw InputError.
namespace nodescope::sectors {

/// In seconds, for what is set to happen on the timeline.
inline constexpr double kLatestTime = 500;

/// A copy of the view as a tool changes it. It is built anew if the tool has asked for the arrangement.
class Draft {
 public:
  Draft(const View& view, const Progress& progress) : seen(view), next(view), progress_(progress) {}

  Arrangement& arrangement();
  void setSettings(const Settings& settings);
  /// With the arrangement as it now is.
  const SectorMap& build();
  View finish() &&;

  const View& seen;  ///< What the arguments speak of.
  View next;

 private:
  const Progress& progress_;
  std::optional<Arrangement> arrangement_;
  std::optional<Settings> settings_;
};

struct SectorTool {
  Form form;
  void (*use)(const Values& values, Draft& draft);
};

std::vector<SectorTool> listTools(const View& view);
std::vector<SectorTool> vehicleTools();
std::vector<SectorTool> timeTools();
std::vector<SectorTool> placementTools();
std::vector<SectorTool> linkTools();

/// On any ground, in reach or not.
Exact3 requireGround(const View& view, const Values& values, std::string_view id);

inline Parameter objectParameter() {
  return {"object", "Object", ParameterKind::Node};
}
/// Its form can be applied without it.
inline Parameter optional(Parameter parameter) {
  parameter.awaited = false;
  return parameter;
}
/// Only a button of the Inspector, or a command, uses it.
inline Form buttonForm(Form form) {
  form.offered = false;
  return form;
}

}  // namespace nodescope::sectors
