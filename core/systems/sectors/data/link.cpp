#include "core/systems/sectors/data/link.h"

#include <fmt/format.h>

#include <glm/trigonometric.hpp>

#include "core/base/io/text.h"

namespace nodescope::sectors {

std::vector<Atom> atomsFor(LinkKind kind, const Exact3& start, const Exact3& end) {
  const Atom approach = Atom::goTo(start);
  const Atom face = Atom::face(end - start);
  const Exact3 corner = end.z > start.z ? Exact3(start.x, start.y, end.z) : Exact3(end.x, end.y, start.z);
  switch (kind) {
    case LinkKind::Jump:
      return {approach, face, Atom::play("jump", 0.25), Atom::goTo(end, "the landing", Gait::Leap),
              Atom::play("land", 0.25)};
    case LinkKind::Vault:
      return {approach, face, Atom::play("vault", 0.5), Atom::goTo(end, "the far side", Gait::Leap)};
    case LinkKind::Climb:
    case LinkKind::Ladder:
      return {approach, face, Atom::play(kind == LinkKind::Climb ? "grab ledge" : "mount ladder", 0.5),
              Atom::goTo(corner, "the edge", Gait::Climb), Atom::goTo(end, {}, Gait::Climb)};
    case LinkKind::Crawl:
      return {approach, face, Atom::play("crouch", 0.4), Atom::goTo(end, {}, Gait::Crawl), Atom::play("stand up", 0.4)};
    case LinkKind::Elevator:
      return {approach, Atom::wait("the lift", 2), Atom::wait("arrival", glm::distance(start, end) / 100, end - start),
              Atom::goTo(end)};
    case LinkKind::Walk:
      break;
  }
  return {approach, Atom::goTo(end)};
}

std::vector<Atom> posed(std::vector<Atom> atoms, const Pose& pose) {
  for (Atom& atom : atoms)
    atom.vector = atom.kind == Atom::Kind::GoTo ? pose.toWorld(atom.vector) : pose.turn(atom.vector);
  return atoms;
}

std::string describe(const Atom& atom) {
  switch (atom.kind) {
    case Atom::Kind::GoTo:
      return atom.name.empty() ? "go to " + formatPoint(atom.vector)
                               : fmt::format("go to {} ({})", atom.name, formatPoint(atom.vector));
    case Atom::Kind::Face:
      if (!atom.name.empty()) return fmt::format("face {}", atom.name);
      return fmt::format("face {}°", (std::lround(glm::degrees(std::atan2(atom.vector.y, atom.vector.x))) + 360) % 360);
    case Atom::Kind::Play:
      return fmt::format("play \"{}\"", atom.name);
    case Atom::Kind::Wait:
      break;
  }
  return fmt::format("wait for {}", atom.name);
}

Exact3 placeOnWay(const Exact3& from, const Exact3& to, Gait gait, double share) {
  const double arch = gait == Gait::Leap ? 32 + std::abs(to.z - from.z) / 2 : 0;
  return above(glm::mix(from, to, share), 4 * arch * share * (1 - share));
}

std::vector<Exact3> trackOf(const Exact3& start, std::span<const Atom> atoms) {
  std::vector<Exact3> track{start};
  for (const Atom& atom : atoms) {
    const Exact3 from = track.back();
    const Exact3 to = atom.endFrom(from);
    if (glm::distance(from, to) < kWeld) continue;
    const int parts = atom.gait == Gait::Leap ? 6 : 1;
    for (int part = 1; part <= parts; ++part) track.push_back(placeOnWay(from, to, atom.gait, 1.0 * part / parts));
  }
  return track;
}

}  // namespace nodescope::sectors
