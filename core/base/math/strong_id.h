#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace nodescope {

/// An index that cannot be mixed up with an index of something else. The default is "none".
template <class Tag>
struct StrongId {
  std::int32_t value = -1;

  constexpr StrongId() = default;
  template <std::integral Integer>
  constexpr explicit StrongId(Integer number) : value(static_cast<std::int32_t>(number)) {}

  constexpr explicit operator bool() const { return value >= 0; }
  constexpr std::size_t index() const { return static_cast<std::size_t>(value); }
  constexpr auto operator<=>(const StrongId&) const = default;
};

}  // namespace nodescope
