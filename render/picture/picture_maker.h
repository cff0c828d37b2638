#pragma once

#include "core/base/io/bytes.h"
#include "core/base/io/progress.h"
#include "render/picture/picture.h"

namespace nodescope {

enum class PictureFormat : std::uint8_t { Png, Svg };

/// Turns pictures into files' bytes. The command line knows only this, and loads Qt when it first needs one.
class PictureMaker {
 public:
  virtual ~PictureMaker() = default;

  /// Pictures of one size, in rows of `columns`. An error has a cause but no file. Throws Cancelled if asked
  /// to stop.
  virtual Result<Bytes> encodeSheet(std::span<const Picture> cells, int columns, PictureFormat format,
                                    const Progress& progress) = 0;
  Result<Bytes> encode(const Picture& picture, PictureFormat format) {
    return encodeSheet({&picture, 1}, 1, format, {});
  }
};

/// The one function that the pictures module exports. The caller owns the result.
using MakePictureMaker = PictureMaker*(bool wantsDisplay);
inline constexpr const char* kMakePictureMaker = "nodescopeMakePictureMaker";

}  // namespace nodescope
