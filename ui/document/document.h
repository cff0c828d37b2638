#pragma once

#include <QObject>
#include <QStringList>

#include "core/exchange/collection.h"
#include "core/exchange/mesh_space.h"
#include "core/workspace/map_summary.h"
#include "render/view/viewport.h"
#include "ui/document/playback.h"
#include "ui/document/systems.h"

namespace nodescope {

/// An item with what its system says of it.
struct Inspected {
  Item item;
  std::shared_ptr<const Answer> answer;  ///< Null if there is no item.
  PlaybackPosition step = kEndOfPlayback;

  Highlight highlight() const { return highlightOf(answer, step); }
};

/// An archive or a mod folder, with a summary of each map.
struct MapList {
  QString path;
  Collection collection;
  std::vector<MapSummary> summaries;
};

/// What is open and how it is being looked at. Panels change it and follow it; they never talk to each other.
class Document : public QObject {
  Q_OBJECT

 public:
  explicit Document(OpenOptions options = {});

  /// These return at once. What is open stays until the new file has loaded, and if it fails to.
  /// An archive or a folder is listed, unless it has only one map.
  void open(const QString& path) { openMapIn(path, {}); }
  void openMapIn(const QString& path, const QString& mapName);
  void openSample();
  /// `path` is what the user chose: the file, or its archive or mod folder.
  void load(const FileRef& file, const QString& path);
  /// Shows a mesh under a graph that has no map.
  void importMesh(const QString& path, const MeshSpace& space);
  /// Replaces what is open.
  void show(Workspace workspace, const QString& path = {});
  /// Gives the item of a revised system that stands for one of the system before it.
  using Carry = std::function<Item(Item)>;
  /// Shows another state of the same map, and keeps the camera, the layers, the selection and the question.
  /// Without a `carry`, items stay what they are.
  /// A draft has no routing tables, so findings and routes wait for the revision after it.
  void revise(Workspace workspace, const Carry& carry, bool draft = false);
  bool isDraft() const { return draft_; }
  /// While `systemChanged` announces a revision: what a reference to a place has become. At other times, nothing.
  std::optional<std::string> carried(const std::string& reference) const;
  /// It is asked before another file replaces what is open.
  void setLeaveGuard(std::function<bool()> mayLeave) { mayLeave_ = std::move(mayLeave); }
  const OpenOptions& options() const { return options_; }
  Worker& loader() { return loader_; }
  /// For questions to the system.
  Worker& asker() { return asker_; }

  /// Null until something has been opened.
  const Workspace* workspace() const { return workspace_.get(); }
  /// Whether the open file came with a map, which an imported mesh is not.
  bool hasOwnLevel() const { return workspace_ && workspace_->level && workspace_->mapFile.source; }
  /// The archive or folder that was opened last; null if there has been none.
  const std::shared_ptr<const MapList>& mapList() const { return mapList_; }
  QStringList wadFolders() const;
  /// For the files that are opened from now on.
  void setWadFolders(const QStringList& folders);
  /// Empty for the sample.
  const QString& path() const { return path_; }
  /// As it is drawn; null until something has been opened.
  const SystemPtr& system() const { return system_; }
  Systems& systems() { return systems_; }
  /// Warnings about the file and the shown system.
  std::vector<std::string> notes() const;

  /// The system's findings; none until the checks have finished.
  const std::optional<std::vector<Finding>>& findings() const { return findings_; }

  /// The keys of the findings that the user does not want to see.
  const QStringList& silenced() const { return silenced_; }
  void setSilenced(QStringList keys);

  Playback& playback() { return playback_; }
  const Playback& playback() const { return playback_; }
  /// Pauses at an event, and brings it into view.
  void showEvent(EventIndex event);

  OverlayFilter filter() const;
  bool layerShown(LayerIndex layer) const { return (layers_ >> layer & 1U) != 0; }
  void setLayerShown(LayerIndex layer, bool shown);
  /// The ids of the layers that start hidden and that the user wants in every file.
  const QStringList& extraLayers() const { return extraLayers_; }
  void setExtraLayers(QStringList ids);
  /// An index into the system's hull names; none for all hulls.
  std::optional<int> hull() const { return hull_; }
  void setHull(std::optional<int> hull);

  const ViewStyle& style() const { return style_; }
  void setStyle(const ViewStyle& style);
  ViewMode viewMode() const { return viewMode_; }
  void setViewMode(ViewMode mode);

  const Inspected& selection() const { return selection_; }
  void select(Item item);
  void selectAndFrame(Item item);
  /// Selects the item and frames the bounds, of which either may be missing.
  void goTo(const Location& location);
  /// For a selection whose drawing has steps.
  void setSelectionStep(PlaybackPosition step);
  const Inspected& hover() const { return hover_; }
  void hoverOver(const Pick& pick);
  /// A click in the view: it selects, and a form may take it as a value. With Ctrl, a second node makes a pair.
  void click(const Pick& pick, Qt::KeyboardModifiers modifiers = {});
  /// Frames the leading answer, or else the selection, the current event or everything.
  void frameSelection();
  void frameAll();

  /// A panel's drawing; an empty highlight withdraws it. Of several panels, the last to speak is shown.
  void setAnswerHighlight(const QObject* panel, Highlight highlight);
  Highlight answerHighlight() const;
  /// Whether an answer has been drawn since the last selection. It then stands in for the selection, which would hide
  /// it.
  bool answerLeads() const { return answerLeads_; }

  void reportProblem(const QString& message) { emit problemReported(message); }

 signals:
  /// Sent after `systemChanged`.
  void opened();
  /// The user has to choose from `mapList()`.
  void mapsListed();
  /// Everything may have changed, and no other signal says so.
  void systemChanged();
  void problemReported(const QString& message);
  /// The layers, the hull or the playback position.
  void filterChanged();
  void styleChanged();
  void viewModeChanged();
  void selectionChanged();
  void selectionStepChanged();
  void hoverChanged();
  void pointedAt(const nodescope::Pick& pick);
  void picked(const nodescope::Pick& pick);
  void pairChosen(nodescope::Item first, nodescope::Item second);
  void findingsChanged();
  void silencedChanged();
  void projectChosen(const QString& path);
  void answerHighlightChanged();
  void frameRequested(const nodescope::Bounds& bounds);
  /// Asks for no more of a move than it takes to see the bounds.
  void revealRequested(const nodescope::Bounds& bounds);

 private:
  void takeMapList(MapList maps, const QString& mapName);
  Inspected inspect(Item item) const;
  void showAnotherSystem();
  void showRevision(const Carry& carry, bool draft);
  void showChangedSystem();
  void showFirstLayers();
  void check();

  OpenOptions options_;
  std::unique_ptr<const Workspace> workspace_;
  QString path_;
  std::shared_ptr<const MapList> mapList_;
  std::shared_ptr<const NavigationSystem> system_;
  Systems systems_;
  Playback playback_;
  std::optional<std::vector<Finding>> findings_;
  QStringList silenced_;
  bool draft_ = false;
  std::function<std::string(const std::string&)> carryReference_;
  std::function<bool()> mayLeave_;

  std::uint32_t layers_ = 0;
  QStringList extraLayers_;
  std::optional<int> hull_;
  ViewStyle style_;
  float firstCut_ = ViewStyle().cutHeight;  ///< The height at which the shown system was first cut.
  ViewMode viewMode_ = ViewMode::Perspective;

  Inspected selection_;
  Inspected hover_;
  std::vector<std::pair<const QObject*, Highlight>> answerHighlights_;
  bool answerLeads_ = false;

  Worker loader_;
  Worker asker_;
  Worker checker_;
};

}  // namespace nodescope
