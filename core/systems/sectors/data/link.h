#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/systems/sectors/geometry/pose.h"
#include "core/systems/sectors/geometry/soup.h"

namespace nodescope::sectors {

using SectorIndex = std::uint32_t;
using LinkIndex = std::uint32_t;

enum class LinkKind : std::uint8_t { Walk, Elevator, Ladder, Jump, Climb, Vault, Crawl };
inline constexpr std::array<std::string_view, 7> kLinkNames{"walk",  "elevator", "ladder", "jump",
                                                            "climb", "vault",    "crawl"};
constexpr std::string_view nameOf(LinkKind kind) {
  return kLinkNames[static_cast<std::size_t>(kind)];
}

enum class Gait : std::uint8_t { Walk, Crawl, Climb, Leap };
inline constexpr std::array<std::string_view, 4> kGaitNames{"walk", "crawl", "climb", "leap"};
inline constexpr std::array<std::string_view, 4> kAtomNames{"go", "face", "play", "wait"};

/// The smallest thing that an actor can be told.
struct Atom {
  enum class Kind : std::uint8_t { GoTo, Face, Play, Wait };
  Kind kind = Kind::GoTo;
  Gait gait = Gait::Walk;
  /// Where to go, the direction to face, or how far the ground carries the actor while it waits.
  Exact3 vector{0};
  std::string name;               ///< Of the place, the animation or the event.
  double seconds = 0;             ///< Of an animation or a wait.
  std::optional<LinkIndex> link;  ///< In a route: the special link that it comes from.

  static Atom goTo(const Exact3& point, std::string place = {}, Gait gait = Gait::Walk) {
    return {Kind::GoTo, gait, point, std::move(place)};
  }
  static Atom face(const Exact3& direction, std::string what = {}) {
    return {Kind::Face, {}, direction, std::move(what)};
  }
  static Atom play(std::string animation, double seconds) {
    return {Kind::Play, {}, {}, std::move(animation), seconds};
  }
  static Atom wait(std::string event, double seconds, const Exact3& carried = Exact3{0}) {
    return {Kind::Wait, {}, carried, std::move(event), seconds};
  }

  /// Where it leaves an actor who begins it at `from`.
  Exact3 endFrom(const Exact3& from) const {
    return kind == Kind::GoTo ? vector : kind == Kind::Wait ? from + vector : from;
  }
};

/// An edge that can be crossed anywhere, as seen on leaving. `across` leads over a step or a crack to the far side.
struct Portal {
  Exact3 right{0};
  Exact3 left{0};
  Exact3 acrossRight{0};
  Exact3 acrossLeft{0};
};

/// One way from one sector to another. Links with a portal come first, each followed by its way back.
struct Link {
  LinkKind kind = LinkKind::Walk;
  SectorIndex from = 0;
  SectorIndex to = 0;
  Exact3 start{0};
  Exact3 end{0};
  std::vector<Atom> atoms;
  std::optional<Portal> portal;
  std::optional<BodyIndex> body;      ///< The lift, or the object that is boarded.
  std::optional<std::uint32_t> hint;  ///< Its number, if it was placed by hand.
  std::optional<std::uint32_t> edit;  ///< The number of the edit that gave it its atoms.
};

/// The atoms of a link that is given by its two ends alone.
std::vector<Atom> atomsFor(LinkKind kind, const Exact3& start, const Exact3& end);
/// From an object's own space into the world, or with an inverse pose back.
std::vector<Atom> posed(std::vector<Atom> atoms, const Pose& pose);
/// "go to the button (8 0 0)"
std::string describe(const Atom& atom);
/// Where the atoms take an actor, with leaps as arcs.
std::vector<Exact3> trackOf(const Exact3& start, std::span<const Atom> atoms);
/// On the way of a GoTo.
Exact3 placeOnWay(const Exact3& from, const Exact3& to, Gait gait, double share);

}  // namespace nodescope::sectors
