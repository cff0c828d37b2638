#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/io/bytes.h"

namespace nodescope {

/// What Nodescope writes, or must know not to write over.
enum class FileType : std::uint8_t {
  CompiledMap,
  MapSource,
  HammerSource,
  JackSource,
  Vmf,
  LooseNodes,  ///< A .map with nothing but nodes.
  Entities,
  NodeGraph,
  BuildReport,
  Waypoints,
  BotMesh,
  SourceBotMesh,
  Sectors,
  Scenario,
  Project,
  Png,
  Svg,
  HtmlReport,
  PointFile,
  Glb,
  Obj,
  Mtl,
  ReleaseZip,
};

struct FileTypeFacts {
  std::string_view title;      ///< "bot mesh"
  std::string_view extension;  ///< With its dot.
  bool holdsWork = false;      ///< A person may have put into it what cannot be made again.
};

FileTypeFacts factsOf(FileType type);

/// By content alone; none for text that could be anything, as a scenario or an OBJ can.
std::optional<FileType> recognise(ByteSpan bytes);

/// An .rmf or a .jmf, by its first bytes.
std::optional<FileType> recogniseEditorFile(ByteSpan bytes);

/// Whether a mapper's tools take a file with this extension, in lower case, for something particular.
bool isKnownExtension(std::string_view extension);

}  // namespace nodescope
