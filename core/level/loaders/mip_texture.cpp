#include "core/level/loaders/mip_texture.h"

#include <array>

#include "core/base/limits.h"

namespace nodescope {

Texture readMipTexture(ByteReader reader, std::size_t& pixelBudget) {
  constexpr std::size_t kPaletteBytes = 256 * 3;
  const std::size_t start = reader.position();
  Texture texture;
  texture.name = reader.name(16);
  texture.kind = surfaceKindOf(texture.name);
  const std::uint32_t width = reader.u32();
  const std::uint32_t height = reader.u32();
  const auto mips = reader.read<std::array<std::uint32_t, 4>>();
  if (width == 0 || height == 0 || width > limits::kTextureSide || height > limits::kTextureSide) return texture;
  texture.width = static_cast<int>(width);
  texture.height = static_cast<int>(height);

  const std::size_t pixels = std::size_t{width} * height;
  const std::size_t paletteAt = start + mips[3] + pixels / 64 + 2;
  if (mips[0] == 0 || pixels > pixelBudget || start + mips[0] + pixels > reader.size() ||
      paletteAt + kPaletteBytes > reader.size()) {
    return texture;
  }
  pixelBudget -= pixels;
  reader.seek(static_cast<std::int64_t>(paletteAt));
  const ByteSpan palette = reader.bytes(kPaletteBytes);
  reader.seek(static_cast<std::int64_t>(start + mips[0]));
  texture.rgba.resize(pixels * 4);
  std::uint8_t* out = texture.rgba.data();
  for (const std::size_t colour : reader.bytes(pixels)) {
    if (colour != 255 || texture.kind != SurfaceKind::Masked) {
      std::memcpy(out, &palette[colour * 3], 3);
      out[3] = 255;
    }
    out += 4;
  }
  return texture;
}

}  // namespace nodescope
