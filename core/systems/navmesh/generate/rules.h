#pragma once

#include <array>
#include <string_view>

namespace nodescope::navmesh {

/// Builds of the game differ in two numbers, and a file does not say which build made it.
struct Rules {
  std::string_view name = "usual";
  float offPlane = 5.999F;  ///< How far a rectangle's samples may lie from its plane.
  float stepLine = 36;      ///< How high above the floors a step is traced.
};

inline constexpr std::array<Rules, 3> kRules{{{}, {"flatter", 5, 36}, {"higher", 5.999F, 37}}};

}  // namespace nodescope::navmesh
