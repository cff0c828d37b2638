#pragma once

#include <string>
#include <vector>

#include "core/base/io/bytes.h"

/// The least that a game's tools could write, for tests to read and to damage.
namespace nodescope::testing {

/// One texture, "wall".
Bytes smallWad();
/// Each file holds "data".
Bytes pakOf(const std::vector<std::string>& names);
/// One crouch area with one hiding spot, and from version 6 one ladder.
Bytes navOfVersion(std::uint32_t version);

/// As a download server keeps a file.
Bytes bzip2Of(ByteSpan bytes);

/// As a Source map stores a packed lump.
Bytes lzmaLumpOf(std::string_view text);
enum class ZipMethod : std::uint8_t { Stored = 0, Lzma = 14 };
/// A Source map's pakfile with one entry.
Bytes zipOf(std::string_view name, std::string_view text, ZipMethod method);

}  // namespace nodescope::testing
