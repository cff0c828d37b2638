#pragma once

#include <QColor>
#include <QFont>

#include "core/level/geometry.h"
#include "core/level/placed_model.h"
#include "render/content/content.h"

/// Colours and sizes that the plan and the 3D view share. Sizes are in pixels.
namespace nodescope::look {

inline constexpr Colour kBackground = Colour::fromHex(0x0F1116);
inline constexpr Colour kOutline = Colour::fromHex(0x08090C);
/// An overlay that stands back has lines of this colour, and keeps these shares of its opacity.
inline constexpr Colour kContextGrey = Colour::fromHex(0x9AA3B5);
inline constexpr float kContextLines = 0.3F;
inline constexpr float kContextMarks = 0.4F;
/// The share of its opacity that an overlay keeps behind walls.
inline constexpr float kBehindWalls = 0.4F;
/// The share of its colour that the level keeps below the shown heights.
inline constexpr float kLowerFloors = 0.34F;
inline constexpr float kLabelGap = 7;
inline constexpr float kHaloWidth = 3.5F;

inline QFont labelFont() {
  QFont font;
  font.setPixelSize(11);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  font.setWeight(QFont::DemiBold);
  return font;
}

/// A surface in full light. It is translucent if what lies behind it matters.
constexpr Colour surfaceColour(ModelRole role, SurfaceKind surface) {
  constexpr Colour kWater = Colour::fromHex(0x2F7099, 105);
  switch (role) {
    case ModelRole::Door:
      return Colour::fromHex(0xA8793C);
    case ModelRole::Breakable:
      return Colour::fromHex(0x94705F);
    case ModelRole::Mover:
      return Colour::fromHex(0x4A8F80);
    case ModelRole::Liquid:
      return kWater;
    case ModelRole::Ladder:
      return Colour::fromHex(0xA5A552, 130);
    case ModelRole::Decoration:
      return Colour::fromHex(0x6F8570, 90);
    case ModelRole::Clip:
      return Colour::fromHex(0x9566C4, 80);
    case ModelRole::Trigger:
      return Colour::fromHex(0xD08A3A, 50);
    case ModelRole::Wall:
      return Colour::fromHex(0x667699, surface == SurfaceKind::Masked ? 120 : 255);
    case ModelRole::World:
      break;
  }
  return surface == SurfaceKind::Liquid ? kWater : Colour::fromHex(0x656E80);
}

inline QColor toQt(Colour colour) {
  return {colour.red, colour.green, colour.blue, colour.alpha};
}

/// Keeps the opacity of `to`.
inline Colour blend(Colour from, Colour to, float share) {
  const auto mix = [share](float a, float b) { return static_cast<std::uint8_t>(qRound(a + (b - a) * share)); };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), to.alpha};
}

constexpr Colour background(Theme theme) {
  return theme == Theme::Dark ? kBackground : Colour{};
}

constexpr Colour haloColour(Theme theme) {
  return theme == Theme::Dark ? kOutline : Colour{};
}

constexpr Colour textColour(Theme theme) {
  return theme == Theme::Dark ? colours::kText : Colour::fromHex(0x1B1F27);
}

/// A plan's colours are chosen for the dark. On light paper each keeps its hue and its distance from the background.
inline QColor levelColour(Colour colour, const Content& content) {
  const QColor dark = toQt(colour).lighter(qRound(100 * content.style.brightness)).toHsl();
  if (content.theme == Theme::Dark) return dark.toRgb();
  const int lightness = 255 - (dark.lightness() - toQt(kBackground).lightness());
  return QColor::fromHsl(dark.hslHue(), dark.hslSaturation(), qBound(0, lightness, 255), colour.alpha).toRgb();
}

}  // namespace nodescope::look
