#pragma once

#include <map>

#include "core/base/io/byte_reader.h"
#include "core/level/entity.h"
#include "core/level/map_source/brush.h"

namespace nodescope {

/// Some bytes of a file.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Where an entity's parts lie in its file. Neither format has offsets or sizes, so they can be spliced freely.
struct EntityRecord {
  ByteRange whole;
  ByteRange className;
  std::size_t originAt = 0;
  std::size_t flagsAt = 0;              ///< The copy of `spawnflags` beside the keys.
  std::optional<std::size_t> anglesAt;  ///< Likewise of `angles`.
  std::size_t keyCountAt = 0;
  std::vector<std::pair<std::string, ByteRange>> pairs;
  std::optional<std::size_t> memberCountAt;  ///< Of the group or the world that counts it.
};

struct EditorEntity {
  Entity entity;  ///< With the keys that the editor would export.
  std::vector<std::vector<WrittenSide>> brushes;
  bool hidden = false;
  bool inGroup = false;
  std::optional<EntityRecord> record;  ///< None for the stop of a path.
};

enum class EditorFormat : std::uint8_t { Rmf, Jmf };

/// Hammer's .rmf or J.A.C.K.'s .jmf. docs/formats.md describes them.
struct EditorFile {
  /// A .jmf has no empty groups.
  struct Group {
    ByteRange whole;
    std::optional<std::size_t> parentCountAt;
  };

  EditorFormat format = EditorFormat::Rmf;
  int version = 0;                     ///< Of an .rmf, in tenths.
  std::vector<EditorEntity> entities;  ///< In the order of an export, with the world first.
  bool orderIsDoubtful = false;        ///< J.A.C.K. has saved it as an .rmf, which moves its groups to the front.
  std::size_t appendAt = 0;            ///< Where a new entity goes.
  std::optional<std::size_t> worldCountAt;
  std::map<std::size_t, Group> groups;  ///< Of a .jmf, by where their count of members lies.
};

/// By its first bytes.
std::optional<EditorFormat> editorFormatOf(ByteSpan bytes);
/// Throws InputError.
EditorFile readEditorFile(ByteSpan bytes, const std::string& name);

}  // namespace nodescope
