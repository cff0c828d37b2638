#pragma once

#include <functional>

#include "core/model/cause.h"
#include "core/systems/waypoints/fixing/trial.h"
#include "core/systems/waypoints/fixing/trouble.h"

namespace nodescope::waypoints {

/// Finds changes to a map's nodes that mend its problems, by building them. A fix loses no route of any hull, brings
/// no warning, and opens no way round a link that is switched off. Its functions throw Cancelled if asked to stop.
class Fixer {
 public:
  using Check = std::function<std::vector<Trouble>(const LiveGraph&)>;

  /// The graph must have its map.
  Fixer(LiveGraphPtr graph, Check check) : start_(std::move(graph)), check_(std::move(check)) {}

  /// Up to three, each for another place.
  FixChoices fixesFor(const Cause& cause, const Progress& progress) const;
  /// Every error and warning, and the notes about single nodes and the human hull.
  FixChain fixAll(std::size_t mostChanges, std::span<const Cause> skipped, const Progress& progress) const;

 private:
  struct Search {
    std::vector<Trial> passed;  ///< Those that gain most for each node first.
    std::size_t tried = 0;
  };

  Search search(const LiveGraph& graph, std::span<const Trouble> all, const Trouble& trouble,
                const Progress& progress) const;

  LiveGraphPtr start_;
  Check check_;
};

}  // namespace nodescope::waypoints
