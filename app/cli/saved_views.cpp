#include "app/cli/saved_views.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/exchange/settings_file.h"

namespace nodescope {

std::optional<SavedCamera> chosenCamera(const Invocation& call, const Workspace& workspace) {
  if (!call.has("--camera")) return std::nullopt;
  const std::string name = call.value("--camera");
  const std::string map = workspace.opened().stem();
  std::vector<SavedCamera> cameras = call.project() ? call.project()->cameras : std::vector<SavedCamera>();
  for (const SavedCamera& camera : settings_file::readCameras(settings_file::usualPath(), map)) {
    if (std::ranges::count(cameras, camera.name, &SavedCamera::name) == 0) cameras.push_back(camera);
  }
  auto found = std::ranges::find(cameras, name, &SavedCamera::name);
  if (found == cameras.end())
    found = std::ranges::find_if(cameras, [&](const SavedCamera& each) { return isSameName(each.name, name); });
  if (found != cameras.end()) return *found;

  std::vector<std::string> names;
  for (const SavedCamera& camera : cameras) names.push_back('"' + camera.name + '"');
  refuse(displayText(fmt::format(
      "{} has no camera \"{}\"; {}", map, name,
      names.empty() ? "save one in the window, with Cameras > Save this camera" : "it has " + listed(names, 99))));
}

std::vector<PinnedCaption> chosenCaptions(const Invocation& call, const NavigationSystem& system) {
  std::vector<PinnedCaption> captions;
  if (call.project() && !call.has("--no-captions")) captions = call.project()->captions;
  for (const std::string& given : call.values("--caption")) {
    const std::size_t sign = given.find('=');
    if (sign == std::string::npos)
      refuse(fmt::format("--caption takes PLACE=TEXT, such as \"12=Too narrow\", not \"{}\"", displayText(given)));
    const Bounds place = system.locate(given.substr(0, sign)).value().bounds;
    captions.push_back(PinnedCaption::of(place.centre(), given.substr(sign + 1)).value());
  }
  return captions;
}

}  // namespace nodescope
