#include "core/systems/sectors/system/tools.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/builder.h"

namespace nodescope::sectors {

Arrangement& Draft::arrangement() {
  if (!arrangement_) arrangement_ = next.arrangement();
  return *arrangement_;
}

void Draft::setSettings(const Settings& settings) {
  arrangement();
  settings_ = settings;
}

const SectorMap& Draft::build() {
  if (std::optional<Arrangement> changed = std::exchange(arrangement_, std::nullopt)) {
    next.built = std::make_shared<const Built>(
        buildSectors(std::move(*changed), settings_.value_or(next.map().settings), progress_));
  }
  return next.map();
}

View Draft::finish() && {
  build();
  std::erase_if(next.schedules, [](const auto& entry) { return entry.second.empty(); });
  next.derived = std::make_shared<View::Derived>();
  return std::move(next);
}

Exact3 requireGround(const View& view, const Values& values, std::string_view id) {
  const std::optional<Exact3> point = view.groundArgument(values, id);
  if (!point) refuse(fmt::format("there is no sector at {}", displayText(values.text(id))));
  return *point;
}

std::vector<SectorTool> listTools(const View& view) {
  std::vector<SectorTool> tools = vehicleTools();
  for (const std::vector<SectorTool>& more : {timeTools(), linkTools(), placementTools()})
    tools.insert(tools.end(), more.begin(), more.end());
  tools.push_back(
      {{.id = "settings",
        .title = "Build with other settings",
        .help = "The slopes and heights say what is ground. The limits say which jumps, climbs and vaults are "
                "found; a hint may go twice as far.",
        .parameters = parametersOf(view.map().settings),
        .showsState = true},
       [](const Values& values, Draft& draft) { draft.setSettings(readSettings(values, draft.seen.map().settings)); }});
  return tools;
}

}  // namespace nodescope::sectors
