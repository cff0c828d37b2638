#include "tests/support/saved_work.h"

#include "core/model/editing/write_back.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {

Workspace changed(Workspace workspace, SystemId id, const std::vector<Change>& changes) {
  for (const Change& change : changes) workspace = workspace.withChange(id, change).value();
  return workspace;
}

Workspace reopened(const Workspace& workspace) {
  const FileRef& map = workspace.opened();
  const Project project{pathFromUtf8(map.path), map.stem(), {}, workspace.changes()};
  const ScratchFolder folder;
  return workspaceOf(diskFile(folder.write("a.nodescope", asBytes(encodeProject(project, folder.path())))));
}

Bytes editedMapOf(const Workspace& workspace) {
  return editedMapFile(workspace.files().mapFile, *workspace.level(), workspace.editedNodeGraph()->edits().nodes)
      .value();
}

std::vector<Vec3> nodeOriginsOf(const Workspace& workspace) {
  std::vector<Vec3> origins;
  for (const PlacedNode& node : placeEditedNodes(*workspace.files().site, workspace.editedNodeGraph()->edits().nodes))
    origins.push_back(node.authored);
  return origins;
}

Bytes scenarioFileOf(const Workspace& workspace) {
  return workspace.system(SystemId::Senses).value().system->encode().value();
}

senses::Scenario scenarioOf(const Workspace& workspace) {
  return senses::loadScenario(binaryFile("a.scenario", scenarioFileOf(workspace))).value();
}

Vec2 placeOfMonster(const Workspace& workspace, std::string_view name) {
  return Vec2(workspace.system(SystemId::Senses).value().system->locate(name).value().bounds.centre());
}

}  // namespace nodescope::testing
