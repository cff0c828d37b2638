#pragma once

#include "core/nodegraph/data/graph.h"

namespace nodescope {

struct LinkDifference {
  const GraphLink* stored = nullptr;   ///< Null if only the rebuilt graph has it.
  const GraphLink* rebuilt = nullptr;  ///< Null if only the stored graph has it.
};

/// Two graphs side by side. It points into both.
struct Comparison {
  /// Nodes are paired by position, since one changed link can renumber them all. None for a node without a partner.
  std::vector<NodeNumber> rebuiltOf;
  std::vector<NodeNumber> storedOf;
  std::size_t agreeing = 0;  ///< Links with the same ends, bits and entity.
  std::vector<LinkDifference> differences;
  bool sameNumbers = false;
  bool sameRoutes = false;

  /// The links in either graph.
  std::size_t total() const { return agreeing + differences.size(); }
  std::size_t unpairedNodes() const;
  bool agrees() const { return differences.empty() && unpairedNodes() == 0; }
};

enum class ModelNames : std::uint8_t {
  Compared,
  Ignored,  ///< For a .map, whose models the compiler may number differently.
};

Comparison compareGraphs(const Graph& stored, const Graph& rebuilt, ModelNames names = ModelNames::Compared);

}  // namespace nodescope
