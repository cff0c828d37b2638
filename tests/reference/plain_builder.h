#pragma once

#include "core/nodegraph/builder.h"

namespace nodescope::reference {

/// The build in the game's own order, on one thread and with no shortcuts. The real builder must give the same, and
/// is measured against it. It reports each stage as it begins, under the real builder's names.
Recording buildPlainly(const Site& site, bool tables, const Progress& progress = {});

/// One search per pair of nodes, and a linear hunt for shared rows.
void routePlainly(Graph& graph, std::span<const Passage> passages);

}  // namespace nodescope::reference
