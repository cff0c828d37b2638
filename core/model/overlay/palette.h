#pragma once

#include "core/model/overlay/overlay.h"

namespace nodescope {

enum class Palette : std::uint8_t { Standard, ColourBlind };

/// The colour of a line that shows these stages. In the standard palette red, blue and green simply add.
constexpr Colour stageColour(StageSet stages, Palette palette) {
  constexpr std::array<std::uint32_t, 8> kStandard{0x000000, 0xFF0000, 0x0000FF, 0xFF00FF,
                                                   0x00FF00, 0xFFFF00, 0x00FFFF, 0xFFFFFF};
  // From Okabe and Ito's palette: the sets that appear together also differ in lightness.
  constexpr std::array<std::uint32_t, 8> kColourBlind{0x000000, 0xD55E00, 0x0072B2, 0x56B4E9,
                                                      0x009E73, 0xE69F00, 0xF0E442, 0xFFFFFF};
  return Colour::fromHex((palette == Palette::Standard ? kStandard : kColourBlind)[stages & 7U]);
}

constexpr Colour faded(Colour colour, std::uint8_t alpha) {
  return {colour.red, colour.green, colour.blue, alpha};
}

/// Colours that mean the same in every system. None of them is a stage colour.
namespace colours {
inline constexpr Colour kHighlight = Colour::fromHex(0xFFD23F);
inline constexpr Colour kGood = Colour::fromHex(0x4CD97B);
inline constexpr Colour kWarning = Colour::fromHex(0xFFB020);
inline constexpr Colour kBad = Colour::fromHex(0xFF6A3D);
inline constexpr Colour kInfo = Colour::fromHex(0x5AB8FF);
inline constexpr Colour kMuted = Colour::fromHex(0x7D8594);
inline constexpr Colour kText = Colour::fromHex(0xE6E9EF);
}  // namespace colours

}  // namespace nodescope
