#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/level/entity.h"

namespace nodescope {

/// Both are views of the file's text, without their quotes.
struct VmfPair {
  std::string_view key;
  std::string_view value;
};

/// `name { ... }`. Names and keys are compared in any letter case.
struct VmfBlock {
  std::string_view name;
  std::string_view text;  ///< From the name to the closing brace.
  int line = 0;
  std::vector<VmfPair> pairs;
  std::vector<VmfBlock> blocks;

  bool is(std::string_view kind) const;
  /// The last pair with this key, or null.
  const VmfPair* pair(std::string_view key) const;
  /// Empty if there is no such key.
  std::string_view value(std::string_view key) const;
  /// The first inner block of this name, or null.
  const VmfBlock* block(std::string_view kind) const;
};

/// The whole file as a block without a name, which refers to the text. Throws InputError.
VmfBlock parseVmf(std::string_view text, const std::string& file);

/// Throws an InputError that names the file and the line.
[[noreturn]] void failInVmf(const std::string& file, int line, std::string cause);

/// As a compiled map has it: keys in lower case, `id` as `hammerid`, and the outputs as further keys.
Entity entityOfBlock(const VmfBlock& block);

/// Whether the pair is an output: target, input, parameter, delay and times.
bool isOutput(const KeyValue& pair);

}  // namespace nodescope
