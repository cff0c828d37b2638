#pragma once

#include "core/model/change.h"

namespace nodescope {

/// A change in words, for a list of them.
struct ToldEdit {
  std::string text;
  Bounds place;  ///< May be empty.
};

/// In the words of its tool's form: "Place a vehicle. Where: 0,64,0; Facing: 90"
ToldEdit tellToolUse(const Form& tool, const Change& change);

}  // namespace nodescope
