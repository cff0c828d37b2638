#pragma once

#include "core/model/editing/node_editor.h"
#include "core/model/navigation_system.h"
#include "core/systems/nodegraph/system/node_graph_map.h"

namespace nodescope {

class Fixer;

/// Half-Life's node graph: the stored one, or the rebuild with any edits. It builds nothing until something needs
/// that, so a long list of changes costs one build.
class NodeGraphSystem final : public NavigationSystem, public NodeEditor {
 public:
  static std::vector<Parameter> settings();

  /// `source` must be there, though a rebuild may fail.
  NodeGraphSystem(std::shared_ptr<const NodeGraphMap> map, GraphSource source, Values settings = {}, Edits edits = {},
                  Finish finish = Finish::Full);

  const NodeGraphMap& map() const { return *map_; }
  const NodeGraphFiles& files() const { return map_->files(); }
  GraphSource source() const { return source_; }
  const Edits& edits() const { return edits_; }
  bool repairs() const;
  /// With the rebuild, if there is a map. Throws Cancelled if asked to stop.
  const std::shared_ptr<const MapGraphs>& graphs(const Progress& progress = {}) const;
  /// Enough for monsters to find their way: the stored graph comes without a rebuild, unless that has been made.
  const std::shared_ptr<const MapGraphs>& routingGraphs(const Progress& progress = {}) const;
  /// Works on the edited nodes, without what-ifs and repair, which the game will not have. It needs the map.
  const Fixer& fixer(const Progress& progress = {}) const;

  std::string name() const override { return "Node graph"; }
  std::string summary() const override;
  const Overlay& overlay() const override { return picture().overlay; }
  std::span<const PlacedModel> posedModels() const override;
  Bounds extent() const override;
  std::vector<std::string> hullNames() const override;
  std::vector<ColourMode> colourModes() const override;

  const std::vector<Stage>& stages() const override { return picture().stages; }
  EventFacts facts(EventIndex event) const override;
  std::string tell(EventIndex event) const override;
  Drawing highlight(EventIndex event) const override;

  Answer inspect(Item item) const override;
  std::optional<Answer> inspectClosely(Item item, const Progress& progress) const override;
  Answer overview() const override;
  Answer limits() const override;
  std::vector<Finding> findings(const Progress& progress = {}) const override;
  std::string reference(Item item) const override;
  Bounds boundsOf(Item item) const override;
  std::optional<ItemKey> keyOf(Item item) const override;
  Item find(const ItemKey& key) const override;

  std::vector<Question> questions() const override;
  std::vector<Tool> tools() const override;
  std::vector<bool> alreadyHolds(std::span<const Change> changes) const override;
  std::optional<Change> dragged(Item item, const Drag& drag) const override;

  const NodeEditor* nodeEditor() const override { return files().site ? this : nullptr; }
  const FixFinder* fixFinder() const override { return nodeEditor(); }
  const NodeRules& nodeRules() const override;
  const FileRef& mapFile() const override { return files().mapFile; }
  const Level& mapLevel() const override { return *files().site->level; }
  const NodeChanges& nodeChanges() const override { return edits_.nodes; }
  EntityId idOf(const ItemKey& key) const override;
  std::string nameOfNode(EntityId node) const override;
  const Entity* entityOf(Item item) const override;
  bool isSolidAt(Vec3 point) const override;
  Vec3 slide(const Entity& node, Vec2 to) const override;
  Vec3 placeForCopy(const Entity& node, float distance) const override;
  FixChoices fixesFor(const Cause& cause, const Progress& progress) const override;
  FixChain fixAll(std::size_t mostChanges, std::span<const Cause> skipped, const Progress& progress) const override;

  void prepare(const Progress& progress) const override;
  SystemPtr draft() const override;

  std::optional<FileType> fileType() const override;
  Result<Bytes> encode(const Progress& progress = {}) const override;

 private:
  struct Picture {
    Overlay overlay;
    std::vector<Stage> stages;
  };

  Result<Location> locateReference(std::string_view text) const override;
  KeyTable listKeys(KeyFamily family) const override;
  std::string referenceOfKey(const ItemKey& key) const override;

  /// A stored graph that a rebuild gives exactly is shown with that rebuild's stages.
  bool showsStages() const;
  const Picture& picture() const;
  EntityId idOf(Item item) const;
  EntityId idOf(std::string_view reference) const;

  std::shared_ptr<const NodeGraphMap> map_;
  GraphSource source_;
  Values settings_;
  Edits edits_;
  Finish finish_;
  Lazy<std::shared_ptr<const MapGraphs>> storedAlone_;
  Lazy<std::shared_ptr<const MapGraphs>> graphs_;
  Lazy<Picture> picture_;
  Lazy<std::shared_ptr<const Fixer>> fixer_;
};

}  // namespace nodescope
