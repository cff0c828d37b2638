#include "core/level/loaders/bsp_lumps.h"

#include <fmt/format.h>

#include "core/base/io/error.h"

namespace nodescope {

BspLumps::BspLumps(ByteSpan bytes, const std::string& file) : file_(bytes, file, "header") {
  const std::int32_t version = file_.i32();
  if (version != 30) {
    throw InputError({file, "header",
                      fmt::format("if this is a map, its version is {}, which neither Half-Life nor Nodescope reads; "
                                  "compile it as version 30",
                                  version)});
  }
  for (Entry& entry : entries_) entry = file_.read<Entry>();
  extended_ = asText(bytes).substr(file_.position()).starts_with("XASH");
  swapped_ = !holdsEntityText(entries_[0]) && holdsEntityText(entries_[1]);
  if (swapped_) std::swap(entries_[0], entries_[1]);
  // Lumps that are never read must be whole too, or the game would refuse what we accept.
  for (std::size_t lump = 0; lump < kCount; ++lump) (*this)[static_cast<Lump>(lump)];
}

std::size_t BspLumps::clipNodeBytes() const {
  constexpr std::size_t kMostNarrowClipNodes = 32'767;
  const bool isWide = extended_ && (*this)[Lump::ClipNodes].size() / kWideClipNodeBytes > kMostNarrowClipNodes;
  return isWide ? kWideClipNodeBytes : 8;
}

bool BspLumps::holdsEntityText(Entry entry) const {
  if (entry.offset < 0 || entry.length <= 0 || static_cast<std::size_t>(entry.offset) >= file_.size()) return false;
  ByteReader rest = file_;
  rest.seek(entry.offset);
  const std::size_t length = std::min(rest.remaining(), static_cast<std::size_t>(entry.length));
  return asText(rest.bytes(length)).find("\"classname\"") != std::string_view::npos;
}

ByteReader BspLumps::operator[](Lump lump) const {
  static constexpr std::array<std::string_view, kCount> kNames{
      "entities", "planes",    "textures", "vertices",     "visibility", "nodes",     "texinfo", "faces",
      "lighting", "clipnodes", "leaves",   "marksurfaces", "edges",      "surfedges", "models"};
  const auto index = static_cast<std::size_t>(lump);
  const Entry entry = entries_[index];
  return file_.section(entry.length == 0 ? 0 : entry.offset, entry.length, fmt::format("{} lump", kNames[index]));
}

}  // namespace nodescope
