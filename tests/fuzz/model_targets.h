#pragma once

#include <vector>

#include "core/base/io/bytes.h"

/// Each opens a small Source map whose prop's shape depends on the input, and says whether the input was of use.
namespace nodescope::testing {

bool openWithPhy(ByteSpan input);
bool openWithMdl(ByteSpan input);
bool openWithVpk(ByteSpan input);
bool openWithGameInfo(ByteSpan input);
bool openWithLumpPatch(ByteSpan input);

std::vector<Bytes> phySeeds();
std::vector<Bytes> mdlSeeds();
std::vector<Bytes> vpkSeeds();
std::vector<Bytes> gameInfoSeeds();
std::vector<Bytes> lumpPatchSeeds();

}  // namespace nodescope::testing
