#pragma once

#include <functional>

#include "core/systems/navmesh/analysis/rerouter.h"

namespace nodescope::navmesh {

/// A link from an area that is in view to a hidden one.
struct Exit {
  Ways::Node from = 0;
  Ways::Node to = 0;
};

/// How far a `Rerouter`'s rounding can lead it from the shortest route.
struct Rounding {
  Rounding(const Ways& ways, std::span<const Goal> goals);

  float perLink = 0;
  float holdsUpTo = 0;  ///< For the costs of ways that stay in view.
};

/// Tells at which links the shortest routes from one area may leave its view, whichever hidden areas are blocked.
/// Ways that stay in view are never blocked, so a route cannot come to any area later than such a way does.
class Exits {
 public:
  using Node = Ways::Node;

  Exits(const Ways& ways, const Rounding& rounding, Node start, const std::function<bool(Node)>& sees);

  /// It may list too many. Null if it cannot tell, as for a goal that borders on the view. Valid until the next call.
  const std::vector<Exit>* towards(Node goal);

 private:
  /// The cheapest costs without leaving the view but at the last link, if each link costs `extra` more.
  std::vector<float> costsInView(Node start, float extra, const std::function<bool(Node)>& sees);
  /// Gives a list's number to all beyond the view's border that leads to the goal, and returns the border areas that
  /// lead into that.
  std::vector<Node> claimHinterland(Node goal, std::uint32_t list);
  std::vector<Exit> exitsLeadingTo(std::span<const Node> border, std::uint32_t list) const;

  const Ways& ways_;
  float perLink_;
  float holdsUpTo_;
  std::vector<bool> inView_;
  std::vector<float> earliest_;
  std::vector<float> latest_;  ///< Infinite beyond the border.
  bool provable_ = false;
  std::vector<std::uint32_t> listOf_;  ///< From 1.
  std::vector<std::vector<Exit>> lists_;
};

}  // namespace nodescope::navmesh
