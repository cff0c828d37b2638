#pragma once

#include <cstddef>

/// What the loaders accept. All are far above what the games themselves can run.
namespace nodescope::limits {

inline constexpr std::size_t kFileBytes = std::size_t{512} << 20;
inline constexpr float kCoordinate = 1'000'000.0F;
inline constexpr int kTreeDepth = 2048;
inline constexpr std::size_t kEntities = 100'000;
inline constexpr std::size_t kKeysOfAnEntity = 10'000;
inline constexpr std::size_t kValueLength = 65'536;
/// The compilers stop at 32,768.
inline constexpr std::size_t kBrushes = 65'536;
inline constexpr std::size_t kBrushSides = 256;
inline constexpr std::size_t kFaceVertices = 4'000'000;
inline constexpr int kTextureSide = 4096;
/// The file's link hash holds node numbers as 16 bits.
inline constexpr int kNodes = 32'767;

}  // namespace nodescope::limits
