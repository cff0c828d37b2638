#pragma once

#include "core/systems/nodegraph/checks/check_context.h"

namespace nodescope {

/// Gives each symptom its identity, its blame and its remedy. The worst must come first.
void traceCauses(const CheckContext& context, std::span<Symptom> symptoms);

/// The two nodes of a link.
std::pair<Item, Item> nodesOfLink(const MapGraphs& graphs, Item link);

}  // namespace nodescope
