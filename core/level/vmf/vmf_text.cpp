#include "core/level/vmf/vmf_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/error.h"
#include "core/base/io/text.h"
#include "core/base/io/tokenizer.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

constexpr int kDeepestVmfBlock = 64;
constexpr std::size_t kMostVmfBlocks = 2'000'000;
constexpr std::size_t kMostVmfPairs = 8'000'000;

/// Unlike in a .map, a string may run over several lines, as an entity's comments do.
class VmfParser {
 public:
  VmfParser(std::string_view text, const std::string& file) : rest_(withoutByteOrderMark(text)), file_(file) {}

  VmfBlock parse() && {
    VmfBlock root;
    while (skipSpace()) readMember(root, 0);
    return root;
  }

 private:
  [[noreturn]] void fail(int line, std::string cause) const { failInVmf(file_, line, std::move(cause)); }
  static std::string shown(std::string_view text) { return displayText(text.substr(0, 40)); }
  static bool isBlank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
  }

  /// False at the end of the text.
  bool skipSpace() {
    while (!rest_.empty() && (isBlank(rest_[0]) || rest_.starts_with("//")))
      take(isBlank(rest_[0]) ? 1 : rest_.find_first_of("\r\n"));
    return !rest_.empty();
  }

  Token takeToken() {
    if (rest_[0] == '{' || rest_[0] == '}') return {take(1)};
    if (rest_[0] != '"') {
      const auto ends = [](char letter) { return isBlank(letter) || letter == '{' || letter == '}' || letter == '"'; };
      return {take(static_cast<std::size_t>(std::ranges::find_if(rest_, ends) - rest_.begin()))};
    }
    const std::size_t closing = rest_.find('"', 1);
    if (closing == rest_.npos) fail(line_, "a quote is never closed; the file is cut short");
    if (closing > limits::kValueLength)
      fail(line_, fmt::format("a key or its value is longer than {} characters", limits::kValueLength));
    return {take(closing + 1).substr(1, closing - 1), true};
  }

  void readMember(VmfBlock& parent, int depth) {
    const int line = line_;
    const char* start = rest_.data();
    const Token name = takeToken();
    if (name.is('}')) fail(line, "a closing brace has no block to close");
    if (name.is('{')) fail(line, "a block has no name");
    if (name.text.find('\n') != name.text.npos) fail(line, "a quote is missing, or there is one too many");
    if (!skipSpace()) fail(line, fmt::format("the text ends after \"{}\"; the file is cut short", shown(name.text)));
    const Token next = takeToken();
    if (next.is('{')) return readBlock(parent.blocks.emplace_back(VmfBlock{name.text, {}, line}), start, depth + 1);
    if (!name.quoted) fail(line, fmt::format("expected a block or a key in quotes but found \"{}\"", shown(name.text)));
    if (!next.quoted) fail(line, fmt::format("the key \"{}\" has no value in quotes", shown(name.text)));
    if (++pairs_ > kMostVmfPairs) fail(line, fmt::format("there are more than {} keys", kMostVmfPairs));
    if (parent.pairs.size() == limits::kKeysOfAnEntity)
      fail(line, fmt::format("a block has more than {} keys", limits::kKeysOfAnEntity));
    parent.pairs.push_back({name.text, next.text});
  }

  void readBlock(VmfBlock& block, const char* start, int depth) {
    if (depth > kDeepestVmfBlock) fail(block.line, "the blocks are nested too deeply");
    if (++blocks_ > kMostVmfBlocks) fail(block.line, fmt::format("there are more than {} blocks", kMostVmfBlocks));
    while (skipSpace() && rest_[0] != '}') readMember(block, depth);
    if (rest_.empty())
      fail(block.line, fmt::format("the block \"{}\" is never closed; the file is cut short", shown(block.name)));
    take(1);
    block.text = {start, rest_.data()};
  }

  std::string_view rest_;
  const std::string& file_;
  int line_ = 1;
  std::size_t blocks_ = 0;
  std::size_t pairs_ = 0;
};

}  // namespace

bool VmfBlock::is(std::string_view kind) const {
  return equalsIgnoringCase(name, kind);
}

const VmfPair* VmfBlock::pair(std::string_view key) const {
  const auto found = std::find_if(pairs.rbegin(), pairs.rend(),
                                  [&](const VmfPair& each) { return equalsIgnoringCase(each.key, key); });
  return found == pairs.rend() ? nullptr : &*found;
}

std::string_view VmfBlock::value(std::string_view key) const {
  const VmfPair* found = pair(key);
  return found != nullptr ? found->value : std::string_view();
}

const VmfBlock* VmfBlock::block(std::string_view kind) const {
  const auto found = std::ranges::find_if(blocks, [&](const VmfBlock& each) { return each.is(kind); });
  return found == blocks.end() ? nullptr : &*found;
}

VmfBlock parseVmf(std::string_view text, const std::string& file) {
  VmfBlock root = VmfParser(text, file).parse();
  if (root.block("world") == nullptr) throw InputError({file, {}, "it has no world, so it is not a whole Hammer map"});
  return root;
}

void failInVmf(const std::string& file, int line, std::string cause) {
  throw InputError({file, fmt::format("line {}", line), std::move(cause)});
}

Entity entityOfBlock(const VmfBlock& block) {
  Entity entity;
  const auto addPairsOf = [&](const VmfBlock& holder) {
    for (const VmfPair& pair : holder.pairs) entity.keys.push_back({lowerCase(pair.key), std::string(pair.value)});
  };
  addPairsOf(block);
  if (const VmfPair* id = block.pair("id")) {
    std::erase_if(entity.keys, [](const KeyValue& pair) { return pair.key == "id"; });
    entity.set("hammerid", std::string(id->value));
  }
  if (const VmfBlock* outputs = block.block("connections")) addPairsOf(*outputs);
  return entity;
}

bool isOutput(const KeyValue& pair) {
  constexpr int kSeparators = 4;
  return std::ranges::count(pair.value, '\x1B') == kSeparators ||
         ((pair.key.starts_with("on") || pair.key.starts_with("out")) &&
          std::ranges::count(pair.value, ',') >= kSeparators);
}

}  // namespace nodescope
