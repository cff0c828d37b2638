#pragma once

#include "core/level/editor_files/editor_file.h"

namespace nodescope {

/// Changes point entities of an .rmf or a .jmf, and keeps every other byte. It refers to the file and its bytes.
/// Everything throws InputError for a value that the format cannot hold.
class EntityPatcher {
 public:
  EntityPatcher(ByteSpan bytes, const EditorFile& file, std::string name);

  /// `old` must have a record, and may be changed only once.
  void replace(const EditorEntity& old, const Entity& wanted);
  void remove(const EditorEntity& old);
  /// After all others, so that every entity keeps its number.
  void add(const Entity& entity);

  /// It is read back first, so that a fault here cannot damage a mapper's file.
  Bytes result() const;

 private:
  struct Splice {
    ByteRange range;
    Bytes bytes;
  };

  void changeKeys(const EditorEntity& old, const Entity& wanted);
  bool isStoredAsKey(std::string_view key) const;
  Bytes text(std::string_view value) const;
  Bytes pair(const KeyValue& pair) const;
  Bytes storedOrigin(const Entity& entity) const;
  Bytes keyList(const Entity& entity) const;
  Bytes rmfRecord(const Entity& entity) const;
  Bytes jmfRecord(const Entity& entity) const;
  std::int32_t countAt(std::size_t at) const;

  ByteSpan bytes_;
  const EditorFile& file_;
  std::string name_;
  std::vector<Splice> splices_;
  std::map<std::size_t, std::int32_t> countChanges_;  ///< By where the count lies.
  std::ptrdiff_t moreEntities_ = 0;
};

}  // namespace nodescope
