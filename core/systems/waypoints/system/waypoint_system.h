#pragma once

#include "core/model/editing/node_editor.h"
#include "core/systems/waypoints/system/playback.h"
#include "core/systems/waypoints/system/tools.h"

namespace nodescope::waypoints {

/// A Source map's waypoints with their edits, and with what has happened in play. It builds nothing until something
/// needs that.
class WaypointSystem final : public NavigationSystem, public NodeEditor {
 public:
  explicit WaypointSystem(LiveGraphPtr live) : state_{std::move(live)} {}

  std::string name() const override { return "Waypoints"; }
  std::string summary() const override;
  std::vector<std::string> notes() const override;
  const Overlay& overlay() const override;
  Bounds extent() const override;
  std::vector<std::string> hullNames() const override;
  std::vector<ColourMode> colourModes() const override;
  SystemPtr seenByHull(int hull) const override;
  void prepare(const Progress& progress) const override;
  SystemPtr draft() const override;

  const std::vector<Stage>& stages() const override { return playback().stages; }
  EventFacts facts(EventIndex event) const override;
  std::string tell(EventIndex event) const override;
  Drawing highlight(EventIndex event) const override;

  Answer inspect(Item item) const override;
  Answer overview() const override;
  Answer limits() const override;
  std::vector<Finding> findings(const Progress& progress) const override;
  std::string reference(Item item) const override;
  Bounds boundsOf(Item item) const override;
  std::vector<Question> questions() const override;

  std::optional<FileType> fileType() const override { return FileType::Waypoints; }
  Result<Bytes> encode(const Progress& progress) const override;
  std::string warningOnSaving() const override;

  std::vector<Tool> tools() const override;
  std::vector<bool> alreadyHolds(std::span<const Change> changes) const override;
  std::optional<Change> dragged(Item item, const Drag& drag) const override;
  const NodeEditor* nodeEditor() const override { return map().level() != nullptr ? this : nullptr; }
  const FixFinder* fixFinder() const override { return nodeEditor(); }
  const NodeRules& nodeRules() const override { return map().rules(); }
  const FileRef& mapFile() const override { return map().input().mapFile; }
  const Level& mapLevel() const override { return *map().level(); }
  const NodeChanges& nodeChanges() const override { return live().edits().nodes; }
  EntityId idOf(const ItemKey& key) const override;
  std::string nameOfNode(EntityId node) const override;
  std::string tellChange(const Change& change) const override;
  const Entity* entityOf(Item item) const override;
  bool isSolidAt(Vec3 point) const override;
  Vec3 slide(const Entity& node, Vec2 to) const override;
  Vec3 placeForCopy(const Entity& node, float distance) const override;
  FixChoices fixesFor(const Cause& cause, const Progress& progress) const override;
  FixChain fixAll(std::size_t mostChanges, std::span<const Cause> skipped, const Progress& progress) const override;

 private:
  struct PlayStep {
    decltype(PlayTool::apply) apply;
    Values values;
  };
  /// What a changed copy starts from.
  struct State {
    LiveGraphPtr live;
    std::vector<PlayStep> played;
    std::shared_ptr<const Network> network;  ///< After those steps; null until they have been taken.
    std::optional<Traveller> seenBy;
    std::shared_ptr<Lazy<Playback>> playback = std::make_shared<Lazy<Playback>>();
  };

  static SystemPtr inState(State state);

  Result<Location> locateReference(std::string_view text) const override { return view().locate(text); }
  KeyTable listKeys(KeyFamily family) const override;
  std::string referenceOfKey(const ItemKey& key) const override;
  bool isSharedName(std::string_view name) const override;

  const LiveGraph& live() const { return *state_.live; }
  const WaypointMap& map() const { return live().map(); }
  const View& view(const Progress& progress = {}) const;
  const Playback& playback() const;
  const std::pair<NodeId, NodeId>* findRejected(Item item) const;
  Answer compare(const Progress& progress) const;
  EntityId idOf(Item item) const;
  SystemPtr afterPlaying(PlayStep step, const Progress& progress) const;

  State state_;
  Lazy<View> view_;
  Lazy<Overlay> overlay_;
};

}  // namespace nodescope::waypoints
