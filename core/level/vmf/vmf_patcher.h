#pragma once

#include <map>
#include <span>

#include "core/level/vmf/vmf_text.h"

namespace nodescope {

/// Changes point entities of a .vmf, and keeps every other byte. It refers to the text. Everything throws InputError.
class VmfPatcher {
 public:
  VmfPatcher(std::string_view text, std::string file);

  /// Those that are not hidden, in the file's order and as `entityOfBlock` gives them.
  std::span<const Entity> entities() const { return entities_; }
  /// Hidden entities count too.
  int highestNodeId() const;

  /// An entity may be changed only once, and keeps its id.
  void replace(std::size_t index, const Entity& wanted);
  void remove(std::size_t index);
  /// After all others, with a fresh id.
  void add(const Entity& entity);

  /// It is read back first, so that a fault here cannot damage a mapper's file.
  std::string result() const;

 private:
  struct Splice {
    std::size_t end = 0;
    std::string text;
  };

  std::size_t offsetOf(const char* place) const { return static_cast<std::size_t>(place - text_.data()); }
  void splice(std::string_view old, std::string text);
  void erase(std::string_view part);
  void insertAfterEntities(const std::string& block);
  std::string_view newlineNear(const char* place) const;
  /// None if something else comes first on the line.
  std::optional<std::string_view> indentBefore(const char* place) const;
  std::string pairText(const KeyValue& pair) const;
  std::string blockText(const Entity& entity);
  const VmfBlock& lastEntityBlock() const;
  void checkReadBack(std::string_view patched) const;

  std::string_view text_;
  std::string file_;
  VmfBlock root_;
  std::vector<const VmfBlock*> blocks_;
  std::vector<Entity> entities_;
  std::vector<std::optional<Entity>> expected_;
  std::multimap<std::size_t, Splice> splices_;  ///< By their start, and then in the order of their making.
  std::int64_t highestId_ = 0;
};

}  // namespace nodescope
