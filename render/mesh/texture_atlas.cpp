#include "render/mesh/texture_atlas.h"

#include <algorithm>

namespace nodescope {
namespace {

constexpr int kAtlasWidth = 2048;
constexpr int kMostAtlasHeight = 4096;
constexpr int kLargestCell = 256;
constexpr int kSmallestCell = 8;
constexpr int kBytesPerPixel = 4;

bool wanted(const Texture& texture) {
  return !texture.rgba.empty() && texture.kind != SurfaceKind::Sky && texture.kind != SurfaceKind::Tool;
}

QImage resampled(const Texture& texture, int side) {
  // Holes are transparent black, so the pixels are premultiplied as they are.
  constexpr auto kFormat = QImage::Format_RGBA8888_Premultiplied;
  return QImage(texture.rgba.data(), texture.width, texture.height, kFormat)
      .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
      .convertToFormat(kFormat);
}

float brightnessOf(const Texture& texture) {
  constexpr std::size_t kStride = std::size_t{17} * kBytesPerPixel;
  float light = 0;
  float cover = 1;
  for (std::size_t pixel = 0; pixel < texture.rgba.size(); pixel += kStride) {
    light += static_cast<float>(qGray(texture.rgba[pixel], texture.rgba[pixel + 1], texture.rgba[pixel + 2]));
    cover += static_cast<float>(texture.rgba[pixel + 3]);
  }
  return light / cover;
}

}  // namespace

TextureAtlas packTextures(std::span<const Texture> textures) {
  const auto count = static_cast<int>(std::ranges::count_if(textures, wanted));
  int side = kLargestCell;
  while (side > kSmallestCell && (kAtlasWidth / side) * (kMostAtlasHeight / side) < count) side /= 2;
  const int columns = kAtlasWidth / side;
  const QSize size = count == 0 ? QSize(1, 1) : QSize(std::min(count, columns), (count + columns - 1) / columns) * side;

  TextureAtlas atlas{QImage(size, QImage::Format_RGBA8888), side};
  atlas.image.fill(0);
  float brightness = 0;
  int next = 0;
  for (const Texture& texture : textures) {
    atlas.cells.emplace_back();
    if (!wanted(texture)) continue;
    const QPoint cell(next % columns, next / columns);
    const QImage square = resampled(texture, side);
    const qsizetype rowBytes = qsizetype{side} * kBytesPerPixel;
    for (int row = 0; row < side; ++row) {
      std::copy_n(square.constScanLine(row), rowBytes,
                  atlas.image.scanLine(cell.y() * side + row) + cell.x() * rowBytes);
    }
    atlas.cells.back() = cell;
    brightness += brightnessOf(texture);
    ++next;
  }
  if (count > 0) atlas.typicalBrightness = std::max(brightness / static_cast<float>(count), 0.05F);
  return atlas;
}

}  // namespace nodescope
