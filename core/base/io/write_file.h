#pragma once

#include <filesystem>

#include "core/base/io/bytes.h"
#include "core/base/io/error.h"

namespace nodescope {

/// Writes under a temporary name and then renames, so that a failure leaves the old file as it was.
Status writeFile(const std::filesystem::path& path, ByteSpan bytes);

}  // namespace nodescope
