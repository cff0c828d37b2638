#pragma once

#include <bit>
#include <unordered_map>

#include "core/systems/navmesh/generate/steps.h"

namespace nodescope::navmesh {

/// What floods by lines have found, for further floods of the same space with the same `Rules::stepLine`. A floor's
/// height depends in its last bits on the way there, so a place is known again only by all its bits.
class StepMemory {
 public:
  struct Place {
    bool sealed = false;
    std::optional<bool> crouch;
    std::array<std::optional<Landing>, 4> steps;
    std::array<Place*, 4> landings{};  ///< Where the steps end, which spares most look-ups.
  };

  /// It stays where it is as others are added.
  Place& at(Vec3 position) {
    return places_[{std::bit_cast<std::uint32_t>(position.x), std::bit_cast<std::uint32_t>(position.y),
                    std::bit_cast<std::uint32_t>(position.z)}];
  }

 private:
  using Bits = glm::uvec3;
  struct Hash {
    std::size_t operator()(const Bits& bits) const noexcept {
      return (std::size_t{bits.x} * 1'000'003 + bits.y) * 1'000'003 + bits.z;
    }
  };

  std::unordered_map<Bits, Place, Hash> places_;
};

}  // namespace nodescope::navmesh
