#include "core/workspace/open_workspace.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/workspace/samples.h"

namespace nodescope {
namespace {

FileRef mapOf(const Project& project, const OpenOptions& options, const Progress& progress) {
  // Version 1 knew one sample, and named it without its extension.
  if (project.map.empty())
    return project.mapName.find('.') == std::string::npos ? sampleMap() : Sample{project.mapName}.file();
  return options.findMap ? options.findMap(project.map, project.mapName, progress).value() : diskFile(project.map);
}

Workspace openPlainFile(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  Result<Workspace> workspace = Workspace::ofFile(file, options, progress);
  if (!workspace && file.extension().starts_with(".bak"))
    throw InputError(
        {file.describe(), {}, "it is a backup; to open it, take " + displayText(file.extension()) + " off its name"});
  return std::move(workspace).value();
}

/// Version 2 named items by number. Each change gets keys from the state that it was made in.
Change withKeysForNumbers(const Workspace& before, const SystemChange& old, GraphSource source,
                          const Progress& progress) {
  if (old.system == SystemId::Nodes || old.system == SystemId::NavMesh) return old.change;
  const Workspace state = old.system == SystemId::Waypoints ? before.withGraph(source) : before;
  const Result<OpenSystem> open = state.system(old.system, progress);
  return open ? open->system->asNewChange(old.change).value_or(old.change) : old.change;
}

void takeChanges(const FileRef& file, const Project& project, OpenedFile& opened, const Progress& progress) {
  const std::vector<bool> held = opened.workspace.alreadyHeld(project.changes, progress);
  const bool meshIsSaved = project.meshChecksum && project.meshChecksum == opened.workspace.checksumOfStoredMesh();
  Changes changes;
  bool trustsNumbers = false;
  for (std::size_t index = 0; index < held.size(); ++index) {
    if (held[index] || (meshIsSaved && isToStoredMesh(project.changes[index]))) continue;
    SystemChange each = project.changes[index];
    if (const auto source = project.numbered.find(index); source != project.numbered.end()) {
      each.change = withKeysForNumbers(opened.workspace.withChanges(changes), each, source->second, progress);
      trustsNumbers |= each.change.describe() != project.changes[index].change.describe();
    }
    changes.push_back(std::move(each));
  }
  if (changes.size() < held.size()) opened.news.push_back(tellHeld(held.size(), changes.size()));
  const MapFiles& files = opened.workspace.files();
  if (trustsNumbers && files.level && isOlderThanMap(file, files.mapFile)) {
    opened.news.emplace_back(
        "This older project names items by number, and its map has been saved since. Check that its changes went to "
        "the right ones.");
  }
  // Sectors were changed in the window, which builds on reachable ground. For version 2 it built on all ground.
  const auto firstToSectors = std::ranges::find(changes, SystemId::Sectors, &SystemChange::system);
  if (firstToSectors != changes.end()) {
    opened.workspace = opened.workspace.withReachableSectors();
    if (!project.numbered.empty())
      changes.insert(firstToSectors, {SystemId::Sectors, {"settings", {{"reachable", "no"}}}});
  }
  opened.workspace = opened.workspace.withChanges(std::move(changes));
}

}  // namespace

bool isProject(const FileRef& file) {
  return file.extension() == factsOf(FileType::Project).extension;
}

Result<OpenedFile> openWorkspace(const FileRef& file, OpenOptions options, const Progress& progress) {
  return catchErrors([&] {
    if (!isProject(file)) return OpenedFile{openPlainFile(file, options, progress)};
    const Project project = loadProject(file, pathFromUtf8(file.folder().path)).value();
    const FileRef map = mapOf(project, options, progress);
    if (isProject(map)) throw InputError({file.describe(), {}, "its map is another project"});
    if (options.game.empty()) options.game = project.game;
    Result<Workspace> workspace = Workspace::ofFile(map, options, progress);
    if (!workspace) throw InputError({file.describe(), {}, "its map cannot be opened. " + workspace.error().message()});
    OpenedFile opened{std::move(*workspace), project};
    takeChanges(file, project, opened, progress);
    return opened;
  });
}

}  // namespace nodescope
