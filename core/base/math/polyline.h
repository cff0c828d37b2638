#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <vector>

namespace nodescope {

template <class Point>
double lengthOf(const std::vector<Point>& line) {
  double length = 0;
  for (std::size_t index = 1; index < line.size(); ++index) length += glm::distance(line[index - 1], line[index]);
  return length;
}

/// This far from the start of a line of at least one point, or else its end.
template <class Point>
Point pointAlong(const std::vector<Point>& line, double distance) {
  for (std::size_t index = 1; index < line.size(); ++index) {
    const double length = glm::distance(line[index - 1], line[index]);
    if (distance < length) return glm::mix(line[index - 1], line[index], distance / length);
    distance -= length;
  }
  return line.back();
}

}  // namespace nodescope
