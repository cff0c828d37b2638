#pragma once

#include "core/model/form.h"

namespace nodescope {

/// One use of a tool.
struct Change {
  std::string tool;
  Arguments arguments;

  /// "move node=12 to=0,64,8", as --change takes it.
  std::string describe() const;
  bool operator==(const Change&) const = default;
};

/// A tool that makes an item keeps the item's key under this name, so that later changes find it.
inline constexpr const char* kMadeKey = "key";

inline Parameter madeKeyParameter() {
  return unoffered({kMadeKey, "Key", ParameterKind::Text});
}

}  // namespace nodescope
