#pragma once

#include "core/base/math/frame.h"
#include "core/level/vmf/vmf_map.h"

namespace nodescope {

/// What a func_instance does to the entities of its file: it fills in variables, renames, turns and moves.
class InstancePlacement {
 public:
  /// `nameIfNone` stands for a missing targetname. Throws InputError without a file's name, as `apply` does.
  InstancePlacement(const Entity& instance, const std::string& nameIfNone);

  void apply(std::vector<VmfEntity>& entities) const;

 private:
  struct Variable {
    std::string name;  ///< In lower case.
    std::string text;
  };
  enum class NameStyle : std::uint8_t { Prefix, Postfix, Unchanged };

  void fillVariables(std::string& value) const;
  void fixNames(std::vector<VmfEntity>& entities) const;
  void place(VmfEntity& placed) const;
  void place(VmfSide& side) const;
  Exact3 toWorld(const Exact3& point) const;
  Vec3 turnedAngles(Vec3 angles) const;

  std::string name_;
  NameStyle style_;
  Exact3 origin_;
  Frame frame_;
  std::vector<Variable> variables_;
};

}  // namespace nodescope
