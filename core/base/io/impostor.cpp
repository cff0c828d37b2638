#include "core/base/io/impostor.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

using namespace std::string_view_literals;

struct Identity {
  std::string what;
  std::string_view advice;
  std::string_view opensAs;  ///< The ending with which Nodescope opens it, if it does.
};

struct Signature {
  std::string_view magic;
  std::string_view what;
  std::string_view advice;
  std::string_view opensAs;
  std::size_t offset = 0;
};

constexpr std::string_view kUnpack = "unpack it, with 7-Zip for example, and open the map or the folder";
constexpr std::string_view kOtherEngine = "only GoldSrc and Source maps open, so export this one as an .obj mesh";
constexpr std::string_view kOpenItsMap = "open the map (.bsp) that uses it";
constexpr std::string_view kOpenAMap = "open a map (.bsp, .map, .rmf, .jmf or .vmf) or its graph instead";
constexpr std::string_view kAddWadFolder = "open a map that uses it, and add this folder to the WAD folders";
constexpr std::string_view kSaveAsUtf8 = "save it as UTF-8";
constexpr std::string_view kDownloadAgain = "the download failed, so fetch the file again";

/// The first that matches counts.
constexpr std::array kSignatures{
    Signature{"PK\x03\x04", "a ZIP archive", {}, ".zip"},
    Signature{"PACK", "a PAK archive", {}, ".pak"},
    Signature{"VBSP", "a Source map", {}, ".bsp"},
    Signature{"BZh", "a file packed with bzip2", {}, kPackedEnding},
    Signature{"7z\xBC\xAF\x27\x1C", "a 7z archive", kUnpack},
    Signature{"Rar!\x1A\x07", "a RAR archive", kUnpack},
    Signature{"\x1F\x8B", "a gzip archive", kUnpack},
    Signature{"\xFD\x37zXZ", "an xz archive", kUnpack},
    Signature{"\x28\xB5\x2F\xFD", "a Zstandard archive", kUnpack},
    Signature{"MSCF\0"sv, "a Windows cabinet archive", kUnpack},
    Signature{"ustar\0"sv, "a tar archive", kUnpack, {}, 257},
    Signature{"ustar  \0"sv, "a tar archive", kUnpack, {}, 257},
    Signature{"GMAD", "a Garry's Mod addon (GMA)", "unpack it with the game's gmad tool, and open the folder"},
    Signature{"\x34\x12\xAA\x55", "a VPK archive",
              "unpack it with the game's vpk tool or GCFScape, and open the folder"},
    Signature{"\x1D\0\0\0"sv, "a Quake map (BSP version 29)", kOtherEngine},
    Signature{"BSP2", "a Quake map (BSP2)", kOtherEngine},
    Signature{"2PSB", "a Quake map (BSP2)", kOtherEngine},
    Signature{"IBSP\x26", "a Quake II map", kOtherEngine},
    Signature{"QBSP", "a Quake II map", kOtherEngine},
    Signature{"IBSP\x2E", "a Quake III map", kOtherEngine},
    Signature{"IBSP", "a map of a game on the Quake II or Quake III engine", kOtherEngine},
    Signature{"RBSP", "a map of a game on the Quake III engine", kOtherEngine},
    Signature{"FBSP", "a map of a game on the Quake III engine", kOtherEngine},
    Signature{"rBSP", "a Titanfall or Apex Legends map", kOtherEngine},
    Signature{"<!-- dmx", "a Source 2 map source or another DMX file", kOtherEngine},
    Signature{"PSBV", "a Source map for a console (big-endian)", "open the map of the PC version"},
    Signature{"WAD3", "a WAD file of textures", kAddWadFolder},
    Signature{"WAD2", "a WAD file of Quake textures", kOpenItsMap},
    Signature{"IWAD", "a Doom WAD", kOtherEngine},
    Signature{"PWAD", "a Doom WAD", kOtherEngine},
    Signature{"IDST", "a model (MDL)", kOpenItsMap},
    Signature{"IDSQ", "a model's animations (MDL)", kOpenItsMap},
    Signature{"IDSV", "a model's vertices (VVD)", kOpenItsMap},
    Signature{"VPHY", "a model's collision shapes (PHY)", kOpenItsMap, {}, 20},
    Signature{"IDPO", "a Quake model (MDL)", kOpenItsMap},
    Signature{"IDSP", "a sprite", kOpenItsMap},
    Signature{"VTF\0"sv, "a Source texture (VTF)", kOpenItsMap},
    Signature{"WAVEfmt", "a sound (WAV)", kOpenItsMap, {}, 8},
    Signature{"ID3", "a sound (MP3)", kOpenItsMap},
    Signature{"OggS", "a sound (Ogg)", kOpenItsMap},
    Signature{"PRT1", "a compiler's portal file", "open the .bsp of the same name"},
    Signature{"HLDEMO", "a recorded demo", kOpenAMap},
    Signature{"HL2DEMO", "a recorded demo", kOpenAMap},
    Signature{"JSAV", "a saved game", kOpenAMap},
    Signature{"\x89PNG", "a PNG picture", kOpenAMap},
    Signature{"\xFF\xD8\xFF", "a JPEG picture", kOpenAMap},
    Signature{"GIF8", "a GIF picture", kOpenAMap},
    Signature{"WEBPVP8", "a WebP picture", kOpenAMap, {}, 8},
    Signature{"\0\0\x02\0\0\0\0\0"sv, "a TGA picture", kOpenAMap},
    Signature{"\0\0\x0A\0\0\0\0\0"sv, "a TGA picture", kOpenAMap},
    Signature{"%PDF", "a PDF document", kOpenAMap},
    Signature{"MZ", "a Windows program", "if it is a mod's installer, install the mod and open its folder"},
    Signature{"\177ELF", "a Linux program", kOpenAMap},
    Signature{"L\0\0\0\x01\x14\x02\0"sv, "a Windows shortcut", "open the file that it leads to"},
    Signature{"\0\x05\x16\x07"sv, "a Mac's record about another file", "open the one whose name lacks the \"._\""},
    Signature{"version https://git-lfs", "a Git LFS pointer, not the file itself",
              "run \"git lfs pull\" in its repository"},
    Signature{"\xFF\xFE", "UTF-16 text, which Notepad calls Unicode", kSaveAsUtf8},
    Signature{"\xFE\xFF", "UTF-16 text, which Notepad calls Unicode", kSaveAsUtf8},
};

/// The first bytes in lower case, after any white space.
std::string openingOf(std::string_view text) {
  return lowerCase(trimmed(withoutByteOrderMark(text.substr(0, 512))));
}

bool isText(ByteSpan bytes) {
  return asText(bytes).substr(0, 16).find('\0') == std::string_view::npos;
}

bool isWebPage(std::string_view opening) {
  constexpr std::array kTags{"<!doctype html", "<html", "<head", "<body", "<title", "<h1", "<error"};
  return opening.starts_with('<') && opening.find("<svg") == opening.npos &&
         std::ranges::any_of(kTags, [&](const char* tag) { return opening.find(tag) != opening.npos; });
}

std::optional<Identity> identifyImpostor(ByteSpan bytes) {
  const std::string_view text = asText(bytes);
  for (const Signature& each : kSignatures) {
    if (text.substr(std::min(each.offset, text.size())).starts_with(each.magic))
      return Identity{std::string(each.what), each.advice, each.opensAs};
  }
  if (text.starts_with("BM") && !isText(bytes)) return Identity{"a BMP picture", kOpenAMap};
  if (text.size() >= 64 && text.find_first_not_of('\0') == text.npos)
    return Identity{"nothing but zero bytes", "it was not written to the end, so copy or download it again"};
  const std::string opening = openingOf(text);
  if (isWebPage(opening)) {
    return recognise(bytes) == FileType::HtmlReport ? Identity{"a report of findings", "open it in a browser"}
                                                    : Identity{"a web page", kDownloadAgain};
  }
  return std::nullopt;
}

/// Compiled maps of every engine hold entity text, which does not make them sources.
std::optional<FileType> recogniseOwnType(ByteSpan bytes) {
  const std::optional<FileType> type = recognise(bytes);
  const bool byEntities = type == FileType::MapSource || type == FileType::LooseNodes || type == FileType::Entities;
  return byEntities && !isText(bytes) ? std::nullopt : type;
}

Identity identityOf(FileType type) {
  const FileTypeFacts facts = factsOf(type);
  switch (type) {
    case FileType::Entities:
    case FileType::LooseNodes:
      return {"a list of entities without brushes", "open the map that they belong to"};
    case FileType::PointFile:
      return {"a list of numbers, such as a point file", kOpenAMap};
    case FileType::NodeGraph:
    case FileType::Waypoints:
      // Only a small number at the start tells them.
      return {fmt::format("probably a {}", facts.title), {}, facts.extension};
    case FileType::Svg:
      return {"an SVG drawing", kOpenAMap};
    default:
      return {fmt::format("a {}", facts.title), {}, facts.extension};
  }
}

std::string tellIdentity(const Identity& identity) {
  if (identity.opensAs.empty()) return fmt::format("this is {}; {}", identity.what, identity.advice);
  if (identity.opensAs == kPackedEnding)
    return fmt::format("this is {}; to open it, add .bz2 to its name", identity.what);
  return fmt::format("this is {}; to open it, give it a name that ends in {}", identity.what, identity.opensAs);
}

}  // namespace

std::optional<std::string> describeImpostor(ByteSpan bytes) {
  if (bytes.empty()) return "the file is empty; compile, copy or download it again";
  const std::optional<Identity> identity = identifyImpostor(bytes);
  return identity ? std::optional(tellIdentity(*identity)) : std::nullopt;
}

bool mayBeVersionOf(FileType type, ByteSpan bytes) {
  constexpr std::uint32_t kHighestLikelyVersion = 9999;
  std::uint32_t version = 0;
  for (std::size_t index = 0; index < std::min<std::size_t>(bytes.size(), 4); ++index)
    version |= std::uint32_t{bytes[index]} << (8 * index);
  return version > 0 && version <= kHighestLikelyVersion && !identifyImpostor(bytes) &&
         recogniseOwnType(bytes).value_or(type) == type;
}

bool mayBeEntityText(ByteSpan bytes) {
  if (describeImpostor(bytes) || !isText(bytes)) return false;
  constexpr std::array kTypes{FileType::MapSource, FileType::LooseNodes, FileType::Entities};
  return std::ranges::count(kTypes, recognise(bytes).value_or(FileType::MapSource)) > 0;
}

Error wrongKindOfFile(const FileRef& file, ByteSpan bytes, std::string_view wanted) {
  const auto because = [&](std::string cause) { return Error{file.describe(), {}, std::move(cause)}; };
  if (bytes.empty()) return because(*describeImpostor(bytes));
  std::optional<Identity> identity = identifyImpostor(bytes);
  if (const auto type = identity ? std::nullopt : recogniseOwnType(bytes)) identity = identityOf(*type);
  if (!identity) {
    return because(
        fmt::format("this is not {}, nor any other file that Nodescope knows. If it should be one, copy or "
                    "download it again",
                    wanted));
  }
  const bool isNamedSo = !identity->opensAs.empty() && identity->opensAs == file.extension();
  return because(isNamedSo ? fmt::format("this is {}, not {}", identity->what, wanted) : tellIdentity(*identity));
}

}  // namespace nodescope
