#include "core/systems/navmesh/system/open_navmesh.h"

#include "core/base/io/text.h"
#include "core/level/world/site.h"
#include "core/systems/navmesh/editing/edit_tools.h"
#include "core/systems/navmesh/files/find_nav.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "core/systems/navmesh/generate/ladders.h"
#include "core/systems/navmesh/system/generating.h"
#include "core/systems/navmesh/system/navmesh_system.h"

namespace nodescope::navmesh {
namespace {

std::optional<std::uint32_t> sizeOfBsp(const FileRef& map) {
  if (map.extension() != ".bsp") return std::nullopt;
  const Result<Bytes> bytes = map.read();
  return bytes ? std::optional(static_cast<std::uint32_t>(bytes->size())) : std::nullopt;
}

View viewWithoutMesh(const SystemInput& input) {
  View view{std::make_shared<SystemInput>(input)};
  view.analysis = input.settings.choice<Analysis>("analysis").value_or(Analysis::IfSmall);
  if (!input.site && !(input.level && input.level->source)) return view;
  view.space = std::make_shared<Space>(*input.level, input.models, input.site ? &input.site->profile : nullptr);
  view.bspSize = sizeOfBsp(input.mapFile);
  view.options.sampling = input.site ? Sampling::Exact : Sampling::Box;
  readOptions(input.settings, *input.level, view.options);
  return view;
}

std::shared_ptr<const NavMeshSystem> storedSystem(View view, Mesh mesh) {
  if (view.space && !mesh.isSource()) attachLadders(*view.space, mesh);
  view.stored = std::make_shared<Network>(std::move(mesh));
  view.show(view.stored);
  return std::make_shared<NavMeshSystem>(std::move(view), std::vector<std::string>(), nullptr);
}

SystemPtr open(const SystemInput& input, const Progress& progress) {
  View view = viewWithoutMesh(input);
  Result<Mesh> loaded = input.stored ? loadNav(*input.stored) : Failure(missingStoredFile(input.mapFile, ".nav"));
  if (input.shown == GraphSource::Stored || !view.space) return storedSystem(view, std::move(loaded).value());
  std::vector<std::string> notes;
  if (input.stored && !loaded) notes.push_back("The stored mesh cannot be read. " + loaded.error().message());
  const std::shared_ptr<const NavMeshSystem> stored = loaded ? storedSystem(view, std::move(*loaded)) : nullptr;
  if (stored) view.stored = stored->view().network;
  regenerate(view, progress);
  return std::make_shared<NavMeshSystem>(std::move(view), std::move(notes), stored);
}

}  // namespace
}  // namespace nodescope::navmesh

namespace nodescope {

std::vector<Parameter> navMeshSettings() {
  using namespace navmesh;
  return {seedsParameter(), samplingParameter(), analysisParameter(), rulesParameter()};
}

Result<SystemPtr> openNavMesh(const SystemInput& input, const Progress& progress) {
  return catchErrors([&] { return navmesh::open(input, progress); });
}

bool isToGeneratedMesh(const Change& change) {
  const auto mesh = change.arguments.find(navmesh::kMeshParameter);
  return isSameName(change.tool, "seed") || isSameName(change.tool, "generate") ||
         (mesh != change.arguments.end() && isSameName(mesh->second, "generated"));
}

std::optional<FileRef> findNavMeshFile(const FileRef& map, const Level& level) {
  return navmesh::findSourceNav(map, level);
}

}  // namespace nodescope
