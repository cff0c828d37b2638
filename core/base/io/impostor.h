#pragma once

#include <optional>
#include <string>

#include "core/base/io/file_source.h"
#include "core/base/io/file_type.h"

namespace nodescope {

/// Recognises files that people mistake for a map or a graph, and says what they are and what to do with them.
std::optional<std::string> describeImpostor(ByteSpan bytes);

/// For the games' files that begin with their version: whether it is of this type, or of a version that no type has.
bool mayBeVersionOf(FileType type, ByteSpan bytes);
/// Whether it is text, and not known as anything but entities.
bool mayBeEntityText(ByteSpan bytes);

/// For a file that its reader does not recognise: what it is instead of `wanted`, such as "a map", and the way on.
Error wrongKindOfFile(const FileRef& file, ByteSpan bytes, std::string_view wanted);

}  // namespace nodescope
