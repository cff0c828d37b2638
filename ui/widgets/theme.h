#pragma once

#include <QIcon>

#include <optional>

#include "core/model/answer.h"
#include "core/model/overlay/palette.h"

namespace nodescope {

/// The window's own colours: dark and quiet, so that the links carry the picture.
namespace theme {
inline constexpr QColor kWindow(0x20, 0x23, 0x2A);
inline constexpr QColor kBase(0x17, 0x19, 0x1E);
inline constexpr QColor kRaised(0x2D, 0x31, 0x3B);
inline constexpr QColor kLine(0x3A, 0x3F, 0x4B);
inline constexpr QColor kText(0xE6, 0xE9, 0xEF);
inline constexpr QColor kQuietText(0x9A, 0xA2, 0xB1);
inline constexpr QColor kSelected(0x2F, 0x55, 0x7F);
inline constexpr QColor kAccent(0x5A, 0xB8, 0xFF);
}  // namespace theme

/// Sets the application's style, palette and icon.
void applyTheme();

/// One of resources/icons, without its extension.
QIcon themeIcon(const QString& name);
QColor toneColour(Tone tone);
/// A marker, or a line if there is no shape.
QIcon swatch(Colour colour, std::optional<MarkerShape> shape, LineStyle style = LineStyle::Solid);

}  // namespace nodescope
