#include "core/level/source/vpk.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr std::uint32_t kVpkSignature = 0x55AA1234;
constexpr std::uint16_t kInDirectoryFile = 0x7FFF;
// Stock trees list some 20,000 files.
constexpr std::size_t kMostTreeBytes = std::size_t{64} << 20;
constexpr std::size_t kMostVpkEntries = 250'000;
constexpr std::size_t kLongestVpkName = 512;

std::string readTreeName(ByteReader& tree) {
  std::string name;
  for (char letter = tree.read<char>(); letter != 0; letter = tree.read<char>()) {
    if (name.size() >= kLongestVpkName) tree.fail("a name has no end");
    name += letter == '\\' ? '/' : letter;
  }
  return lowerCase(name);
}

}  // namespace

Vpk::Vpk(FileRef directory, std::span<const std::string_view> extensions) : directory_(std::move(directory)) {
  const RangeReader& read = archives_[kInDirectoryFile] = directory_.source->openForRanges(directory_.path).value();
  const Bytes start = read(0, 12).value();
  ByteReader header(start, directory_.describe(), "header");
  if (header.u32() != kVpkSignature) header.fail("this is not a VPK's directory");
  const std::uint32_t version = header.u32();
  if (version != 1 && version != 2)
    header.fail(fmt::format("this VPK's version is {}; only 1 and 2 can be read", version));
  const std::size_t treeSize = header.u32();
  if (treeSize > kMostTreeBytes)
    header.fail(fmt::format("its directory is larger than the limit of {} MB", kMostTreeBytes >> 20));
  const std::uint64_t treeStart = version == 1 ? 12 : 28;
  treeEnd_ = treeStart + treeSize;
  const Bytes tree = read(treeStart, treeSize).value();
  readTree({tree, directory_.describe(), "directory"}, extensions);
}

void Vpk::readTree(ByteReader tree, std::span<const std::string_view> extensions) {
  for (std::string extension = readTreeName(tree); !extension.empty(); extension = readTreeName(tree)) {
    const bool wanted = std::ranges::count(extensions, extension) > 0;
    for (std::string folder = readTreeName(tree); !folder.empty(); folder = readTreeName(tree)) {
      const std::string prefix = folder == " " ? "" : folder + '/';
      for (std::string name = readTreeName(tree); !name.empty(); name = readTreeName(tree)) {
        tree.skip(4);  // The checksum, which hand-patched packs get wrong.
        const std::size_t preloadSize = tree.u16();
        Entry entry{{}, tree.u16(), tree.u32(), tree.u32()};
        if (tree.u16() != 0xFFFF) tree.fail("an entry is damaged");
        const ByteSpan preload = tree.bytes(preloadSize);
        if (!wanted) continue;
        if (entries_.size() >= kMostVpkEntries) tree.fail("it lists more files than any game's archive");
        entry.preload.assign(preload.begin(), preload.end());
        entries_.try_emplace(fmt::format("{}{}.{}", prefix, name, extension), std::move(entry));
      }
    }
  }
}

std::string Vpk::describe(const std::string& path) const {
  return directory_.describe() + ":" + displayText(path);
}

const RangeReader& Vpk::archive(std::uint16_t number) {
  if (const auto open = archives_.find(number); open != archives_.end()) return open->second;
  std::string stem = directory_.stem();
  if (lowerCase(stem).ends_with("_dir")) stem.resize(stem.size() - 4);
  const std::string name = fmt::format("{}_{:03}.vpk", stem, number);
  const std::optional<FileRef> file = directory_.folder().find(name);
  if (!file) throw InputError({directory_.describe(), {}, fmt::format("{} is not beside it", displayText(name))});
  return archives_.emplace(number, file->source->openForRanges(file->path).value()).first->second;
}

Bytes Vpk::read(const std::string& path, std::size_t most) {
  const Entry& entry = entries_.at(path);
  Bytes bytes = entry.preload;
  bytes.resize(std::min(bytes.size(), most));
  const std::size_t wanted = std::min<std::size_t>(entry.length, most - bytes.size());
  if (wanted == 0) return bytes;
  const std::uint64_t offset = entry.offset + (entry.archive == kInDirectoryFile ? treeEnd_ : 0);
  const Bytes rest = archive(entry.archive)(offset, wanted).value();
  if (rest.size() < wanted) throw InputError({describe(path), {}, "its archive ends too early"});
  bytes.insert(bytes.end(), rest.begin(), rest.end());
  return bytes;
}

bool isNumberedVpk(std::string_view name) {
  constexpr std::size_t kEnding = std::string_view("_000.vpk").size();
  if (name.size() < kEnding) return false;
  const std::string ending = lowerCase(name.substr(name.size() - kEnding));
  return ending.starts_with('_') && ending.ends_with(".vpk") && ending.find_first_not_of("0123456789", 1) == 4;
}

}  // namespace nodescope
