#pragma once

#include "core/workspace/workspace.h"

namespace nodescope {

struct SystemChoice {
  SystemId system = SystemId::Nodes;
  std::optional<SystemId> companion;  ///< A second one, laid over it.

  bool operator==(const SystemChoice&) const = default;
};

/// One state of the workspace, with all built that the window needs to show it.
struct Shown {
  Workspace workspace;
  SystemChoice choice;
  OpenSystem open;
  SystemPtr companion;
  bool draft = false;      ///< It has no routes, so findings and routes wait for the state after it.
  bool completes = false;  ///< It is the state before it with more added, and has the same findings.

  /// Slow. Throws Cancelled if asked to stop.
  static Result<Shown> prepare(const Workspace& workspace, SystemChoice choice, Finish finish,
                               const Progress& progress);

  /// As a hull sees it, and with its companion.
  SystemPtr presented(std::optional<int> hull) const;
};

}  // namespace nodescope
