#pragma once

#include <map>
#include <memory>

#include "core/workspace/change_trail.h"
#include "core/workspace/system_types.h"

namespace nodescope {

/// A system with its changes.
struct OpenSystem {
  SystemPtr system;
  std::shared_ptr<const NodeGraphSystem> nodeGraph;  ///< The same, if that is what it is.
  GraphSource source = GraphSource::Rebuilt;
  std::vector<SkippedChange> skipped;
  /// The system's own, and one for each change that was skipped.
  std::vector<std::string> notes;
};

/// An open level with one ordered list of changes, which gives any system on demand. It is a cheap value that never
/// changes, and any thread may use it. Copies share the files and whatever has been built from them.
class Workspace {
 public:
  /// Reads a map, a graph or a report with whatever belongs to it, and builds nothing. For projects, see
  /// `openWorkspace`. Throws Cancelled if asked to stop.
  static Result<Workspace> ofFile(const FileRef& file, const OpenOptions& options = {}, const Progress& progress = {});

  const FileRef& opened() const;
  const OpenOptions& options() const;
  const MapFiles& files() const;
  /// The map, or the scenery in its place; null for a graph alone.
  const std::shared_ptr<const Level>& level() const;
  /// The world first, then the brush entities, where the system has them.
  std::vector<PlacedModel> modelsFor(const NavigationSystem& system) const;
  /// Warnings from loading, fit to show.
  const std::vector<std::string>& notes() const;

  /// Those that can be shown, beginning with the one that the opened file is about.
  std::vector<SystemId> systems() const;
  /// The system of a named file, or else the one that the map's game uses.
  SystemId naturalSystem() const;
  /// A system's own file, if there is one.
  const FileRef* storedFile(SystemId id) const;

  /// Whether there is both a stored graph and a map to rebuild it from.
  bool hasBothGraphs(SystemId id) const;
  /// The one switch. Without it, each system speaks of what the game would use.
  std::optional<GraphSource> chosenGraph() const { return graph_; }
  GraphSource graphOf(SystemId id) const;
  /// Throws an InputError that says what is missing for it.
  void requireGraph(SystemId id, GraphSource source) const;
  /// Why the game would not use the stored graph, as a clause; empty if it would.
  std::string_view whyRebuilt(SystemId id) const;

  /// Whether it has changes that only a rebuild can show, while the stored graph is chosen.
  bool setsChangesAside(SystemId id) const;

  const Changes& changes() const { return changes_; }
  std::vector<Change> changesTo(SystemId id) const;

  // These build nothing.
  Workspace withGraph(std::optional<GraphSource> source) const;
  /// Those that are not given stay.
  Workspace withSettings(SystemId id, Arguments settings) const;
  /// As the window builds them, unless a file of sectors says how.
  Workspace withReachableSectors() const;
  /// They should have keys. One that cannot be made stays in the list, and is reported by `system`.
  Workspace withChanges(Changes changes) const;
  /// The same graph over a mesh, which the graph knows nothing of, with that mesh's sectors as one more system.
  Workspace withScenery(Level scenery) const;

  // These throw Cancelled if asked to stop.
  Result<OpenSystem> system(SystemId id, const Progress& progress = {}) const;
  /// The rebuilt node graph with its edits, whatever is chosen; null without a GoldSrc map. It builds nothing yet.
  std::shared_ptr<const NodeGraphSystem> editedNodeGraph() const;
  /// The one that the map's node entities make.
  SystemId systemWithNodes() const;
  /// That system with its edits; null without a map that can have nodes. It builds nothing yet.
  std::shared_ptr<const NodeEditor> nodeEditor() const;
  /// One more change, as a user typed it. It is refused if it cannot be made.
  Result<Workspace> withChange(SystemId id, const Change& change, const Progress& progress = {}) const;
  /// For each change, whether the map or the scenario has been saved with it since.
  std::vector<bool> alreadyHeld(const Changes& changes, const Progress& progress = {}) const;
  Changes withoutHeld(const Changes& changes, const Progress& progress = {}) const;
  /// For changes that build on each other, and so are in a file together or not at all: the others, if the stored file
  /// is what these made of the system.
  std::optional<Changes> withoutSaved(SystemId id, const OpenSystem& edited, const Changes& changes) const;
  /// Of the stored bot mesh, if it has edits. By this a project knows whether they have been saved into the file since.
  std::optional<std::uint32_t> checksumOfEditedMesh() const;
  std::optional<std::uint32_t> checksumOfStoredMesh() const;

 private:
  struct Shared;

  explicit Workspace(std::shared_ptr<const Shared> shared) : shared_(std::move(shared)) {}

  bool canRebuild(SystemId id) const;
  /// For a workspace without a map: why there is none.
  Error missingMap() const;
  /// These throw InputError.
  SystemRequest requestFor(SystemId id, GraphSource source, const Progress& progress) const;
  OpenSystem open(SystemId id, GraphSource source, const Progress& progress) const;

  std::shared_ptr<const Shared> shared_;
  Changes changes_;
  std::optional<GraphSource> graph_;
  std::map<SystemId, Arguments> settings_;
};

/// Says how many changes the files hold already; empty if none was dropped.
std::string tellHeld(std::size_t before, std::size_t after);

bool isToStoredMesh(const SystemChange& each);

}  // namespace nodescope
