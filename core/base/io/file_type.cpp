#include "core/base/io/file_type.h"

#include <algorithm>
#include <array>

#include "core/base/io/byte_reader.h"
#include "core/base/io/text.h"
#include "core/base/io/tokenizer.h"

namespace nodescope {
namespace {

constexpr std::array<FileTypeFacts, 23> kFileTypes{{{"compiled map", ".bsp", true},
                                                    {"map source", ".map", true},
                                                    {"Hammer source", ".rmf", true},
                                                    {"J.A.C.K. source", ".jmf", true},
                                                    {"Hammer map (VMF)", ".vmf", true},
                                                    {"nodes-only map", ".map"},
                                                    {"list of entities", ".ent", true},
                                                    {"node graph", ".nod"},
                                                    {"build report", ".nrp"},
                                                    {"waypoint graph", ".ain"},
                                                    {"bot mesh", ".nav", true},
                                                    {"Source bot mesh", ".nav", true},
                                                    {"file of sectors", ".json", true},
                                                    {"scenario", ".scenario", true},
                                                    {"project", ".nodescope", true},
                                                    {"PNG picture", ".png"},
                                                    {"SVG drawing", ".svg"},
                                                    {"report of findings", ".html"},
                                                    {"point file", ".pts"},
                                                    {"glTF mesh", ".glb", true},
                                                    {"mesh", ".obj", true},
                                                    {"list of materials", ".mtl", true},
                                                    {"release ZIP", ".zip"}}};
static_assert(kFileTypes.size() == static_cast<std::size_t>(FileType::ReleaseZip) + 1);

constexpr std::string_view kOtherExtensions =
    ".rmx .jmx .vmx .bz2 .fgd .wad .pak .pk3 .vpk .mdl .spr .wav .cfg .gam .res .ini .txt .gltf .fbx .jpg .bmp "
    ".tga";

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
  return count;
}

/// The games' own files begin with their version.
std::optional<FileType> recogniseByVersion(ByteSpan bytes) {
  if (bytes.size() < 8) return std::nullopt;
  const auto [first, second] = ByteReader(bytes, {}).read<std::array<std::uint32_t, 2>>();
  if (first == 0xFEEDFACE) return second <= 5 ? FileType::BotMesh : FileType::SourceBotMesh;
  if (first == 30) return FileType::CompiledMap;
  if (std::ranges::count(std::array{16U, 17U, 18U, 21U, 23U, 160U}, first) > 0) return FileType::NodeGraph;
  if (std::ranges::count(std::array{35U, 37U, 41U, 42U}, first) > 0) return FileType::Waypoints;
  return std::nullopt;
}

/// A map and its graph, and nothing else.
bool isReleaseZip(std::string_view text) {
  return occurrences(text, "PK\x01\x02") == 2 && occurrences(text, "maps/graphs/") == 2;
}

/// By its first block, which a decompiler's comments may precede.
bool isVmf(std::string_view text) {
  constexpr std::array kBlocks{"versioninfo", "visgroups", "viewsettings", "world",  "entity",
                               "hidden",      "cameras",   "cordon",       "cordons"};
  const Result<bool> found = catchErrors([&] {
    Tokenizer tokens(text.substr(0, 4096), {});
    return std::ranges::count(kBlocks, lowerCase(tokens.expect("a name").text)) > 0 && tokens.expect("a brace").is('{');
  });
  return found.value_or(false);
}

FileType recogniseEntities(std::string_view text) {
  const auto beginsAPlane = [](std::string_view line) { return trimmed(line).starts_with('('); };
  if (std::ranges::any_of(split(text, "\r\n{"), beginsAPlane)) return FileType::MapSource;
  const bool onlyNodes = occurrences(text, "\"classname\"") <= occurrences(text, "\"info_node") + 1;
  return onlyNodes ? FileType::LooseNodes : FileType::Entities;
}

}  // namespace

FileTypeFacts factsOf(FileType type) {
  return kFileTypes[static_cast<std::size_t>(type)];
}

std::optional<FileType> recogniseEditorFile(ByteSpan bytes) {
  const std::string_view text = asText(bytes);
  if (text.starts_with("JHMF")) return FileType::JackSource;
  return text.size() > 4 && text.substr(4).starts_with("RMF") ? std::optional(FileType::HammerSource) : std::nullopt;
}

std::optional<FileType> recognise(ByteSpan bytes) {
  if (const auto type = recogniseEditorFile(bytes)) return type;
  if (const auto type = recogniseByVersion(bytes)) return type;
  const std::string_view text = asText(bytes);
  const auto has = [text](std::string_view part) { return text.find(part) != text.npos; };
  if (text.starts_with("VBSP") || text.starts_with("IBSP")) return FileType::CompiledMap;
  if (text.starts_with("\x89PNG")) return FileType::Png;
  if (text.starts_with("glTF")) return FileType::Glb;
  if (text.starts_with("PK\x03\x04")) return isReleaseZip(text) ? std::optional(FileType::ReleaseZip) : std::nullopt;
  if (text.starts_with("Node Graph Report")) return FileType::BuildReport;
  if (text.starts_with("<!DOCTYPE html>") && has("<title>Navigation report: ")) return FileType::HtmlReport;
  if (text.starts_with("<svg") || (text.starts_with("<?xml") && has("<svg"))) return FileType::Svg;
  if (isVmf(text)) return FileType::Vmf;
  if (has("\"nodescope-sectors\"")) return FileType::Sectors;
  if (has("\"nodescope-project\"")) return FileType::Project;
  if (has("\"classname\"")) return recogniseEntities(text);
  if (!text.empty() && text.find_first_not_of("0123456789+-.e \t\r\n") == text.npos) return FileType::PointFile;
  return std::nullopt;
}

bool isKnownExtension(std::string_view extension) {
  return std::ranges::count(kFileTypes, extension, &FileTypeFacts::extension) > 0 ||
         std::ranges::count(split(kOtherExtensions, " "), extension) > 0;
}

}  // namespace nodescope
