#pragma once

#include "core/model/editing/fix_finder.h"
#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// Fixes a mesh with its own edit tools, and proves each fix by the checks and the bots.
class MeshFixer final : public FixFinder {
 public:
  /// The system turns ids into keys. It and its view must outlive this.
  MeshFixer(const NavigationSystem& system, const View& view) : system_(system), view_(view) {}

  FixChoices fixesFor(const Cause& cause, const Progress& progress) const override;
  FixChain fixAll(std::size_t mostChanges, std::span<const Cause> skipped, const Progress& progress) const override;

 private:
  const NavigationSystem& system_;
  const View& view_;
};

}  // namespace nodescope::navmesh
