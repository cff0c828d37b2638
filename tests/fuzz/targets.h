#pragma once

#include <span>
#include <string_view>

#include "core/base/io/bytes.h"

namespace nodescope::testing {

/// One parser, and all that the programs go on to do with what it accepts.
struct FuzzTarget {
  std::string_view name;
  /// Whether the input was accepted. It must not crash, hang or throw, whatever the input.
  bool (*run)(ByteSpan input);
  /// Good files of our own.
  std::vector<Bytes> (*seeds)();
};

std::span<const FuzzTarget> fuzzTargets();

}  // namespace nodescope::testing
