#pragma once

#include "core/model/navigation_system.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// Half-Life's node graph, as the window and the command line see it.
class NodeGraphSystem final : public NavigationSystem {
 public:
  /// `shown` must be there, though a rebuild may have failed. A remark stands in the summary for what it says of the
  /// stored graph.
  NodeGraphSystem(std::shared_ptr<const MapGraphs> graphs, GraphSource shown, std::string remark = {});

  const std::shared_ptr<const MapGraphs>& graphs() const { return graphs_; }

  std::string name() const override { return "Node graph"; }
  std::string summary() const override;
  const Overlay& overlay() const override { return overlay_; }
  Bounds extent() const override;
  std::vector<std::string> hullNames() const override;
  std::vector<LegendEntry> legend(const OverlayFilter& filter) const override;
  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override;
  std::string tell(EventIndex event) const override;
  Drawing highlight(EventIndex event) const override;
  Answer inspect(Item item) const override;
  Answer limits() const override;
  std::vector<Finding> findings() const override;
  Result<Location> locate(std::string_view text) const override;
  std::string reference(Item item) const override;
  Bounds boundsOf(Item item) const override;
  std::vector<Question> questions() const override;
  Result<Answer> ask(std::string_view question, const Arguments& arguments) const override;

 private:
  std::shared_ptr<const MapGraphs> graphs_;
  GraphSource shown_;
  std::string remark_;
  Overlay overlay_;
  std::vector<Stage> stages_;
};

}  // namespace nodescope
