#pragma once

#include "core/model/editing/fix.h"
#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// Edits that might fix something, with the mesh that they leave. Each names areas by the ids that those before it
/// left.
struct Proposal {
  View view;
  std::string title;  ///< It begins in lower case, so that several can be joined.
  std::vector<NodeEdit> edits;
  Overlay preview;

  // Each throws a usage error if the tool refuses.
  void connect(AreaId from, AreaId to, bool bothWays);
  void disconnect(AreaId from, AreaId to, bool bothWays);
  void disconnectLadder(std::uint32_t ladder, AreaId id);
  void splice(AreaId from, AreaId to);
  void create(Vec3 corner, Vec3 opposite);
  void remove(std::span<const AreaId> ids);
  void mark(std::span<const AreaId> ids, std::string_view attribute);
  void reshape(AreaId id, std::string_view part, Vec3 by);
  void tidy(AreaIndex about);
  /// Gives the halves, the low side first.
  std::array<AreaId, 2> split(AreaId id, int axis, float at);
  /// Splits until one part is just what lies within the box in plan, and gives that part. The first cuts cross the
  /// axis, which leaves the ways past the box as areas of their own.
  AreaId isolate(AreaId id, const Bounds& box, int firstAxis);

  /// Goes on with one that was made from this one's mesh.
  void append(const Proposal& next);
  const Area& area(AreaId id) const;

 private:
  void make(AreaId label, std::optional<Vec3> from, std::optional<Vec3> to, Change change);
  void showWay(AreaId from, AreaId to, Colour colour);
};

/// The proposals for one problem, cheapest first.
class Proposals {
 public:
  explicit Proposals(const View& view) : view_(view) {}

  /// The edits are made only when the proposal's turn comes.
  void add(std::string title, std::function<void(Proposal&)> edits);
  std::size_t size() const { return recipes_.size(); }
  /// Nothing if a tool refuses.
  std::optional<Proposal> make(std::size_t index) const;

 private:
  const View& view_;
  std::vector<std::pair<std::string, std::function<void(Proposal&)>>> recipes_;
};

}  // namespace nodescope::navmesh
