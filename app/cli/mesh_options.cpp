#include "app/cli/mesh_options.h"

#include "core/exchange/mesh_import.h"
#include "core/io/text.h"

namespace nodescope {

std::vector<CommandOption> meshOptions() {
  return {{"--mesh", "An .obj, .gltf, .glb or .fbx to show under a graph that has no map"},
          {"--mesh-scale", "Map units in one of the mesh's. The default, 39.37, is for metres"},
          {"--mesh-up", "The mesh's up axis; y by default", CommandOption::Kind::Optional, {"y", "z"}}};
}

Workspace sceneryOf(const Invocation& call, const Site* site) {
  if (!call.has("--mesh")) {
    if (call.has("--mesh-scale") || call.has("--mesh-up")) failUsage("--mesh-scale and --mesh-up need --mesh");
    return site != nullptr ? Workspace{.level = site->level, .models = site->models} : Workspace();
  }
  if (site != nullptr) failUsage("--mesh is for a graph without its map");
  const std::optional<double> scale = call.has("--mesh-scale") ? parseNumber(call.value("--mesh-scale")) : kUnitsPerMetre;
  if (!scale || *scale <= 0) failUsage("--mesh-scale takes a number above 0");
  const MeshSpace space{static_cast<float>(*scale), call.value("--mesh-up") == "z" ? UpAxis::Z : UpAxis::Y};
  const std::filesystem::path mesh = pathFromUtf8(call.value("--mesh"));
  std::error_code ignored;
  if (std::filesystem::equivalent(mesh, pathFromUtf8(call.value("--output")), ignored)) {
    failUsage("the output would replace the mesh; choose another name");
  }
  return withScenery({}, importMesh(mesh, space).orThrow());
}

}  // namespace nodescope
