#pragma once

#include "core/base/io/bytes.h"

namespace nodescope {

struct EmbeddedFile {
  std::string_view path;
  ByteSpan bytes;
};

/// The profiles and the sample from resources/. The build generates the definition.
std::span<const EmbeddedFile> embeddedFiles();

}  // namespace nodescope
