#include "core/systems/sectors/routing/evaluator.h"

namespace nodescope::sectors {
namespace {

constexpr double kSecondsToTurn = 0.2;

Order orderAfter(const Order& last, const Atom& atom) {
  Order order{Order::Kind::Hold, Gait::Walk, last.to, last.to, last.facing, last.begins + last.seconds, atom.seconds};
  const auto face = [&](Exact2 direction) {
    if (glm::length(direction) > kWeld) order.facing = glm::normalize(direction);
  };
  switch (atom.kind) {
    case Atom::Kind::GoTo:
      order.kind = Order::Kind::Move;
      order.gait = atom.gait;
      order.to = atom.vector;
      order.seconds = glm::distance(order.from, order.to) / speedOf(atom.gait);
      face(order.to - order.from);
      break;
    case Atom::Kind::Face:
      order.kind = Order::Kind::Turn;
      order.seconds = kSecondsToTurn;
      face(atom.vector);
      break;
    case Atom::Kind::Play:
      order.kind = Order::Kind::Animate;
      break;
    case Atom::Kind::Wait:
      order.to += atom.vector;
      break;
  }
  return order;
}

}  // namespace

std::vector<Order> evaluate(std::span<const Atom> atoms, const Exact3& start) {
  std::vector<Order> orders;
  orders.reserve(atoms.size());
  for (const Atom& atom : atoms)
    orders.push_back(orderAfter(orders.empty() ? Order{.to = start} : orders.back(), atom));
  return orders;
}

double secondsFor(std::span<const Atom> atoms, const Exact3& start) {
  Order last{.to = start};
  for (const Atom& atom : atoms) last = orderAfter(last, atom);
  return last.begins + last.seconds;
}

}  // namespace nodescope::sectors
