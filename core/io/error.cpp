#include "core/io/error.h"

namespace nodescope {

std::string Error::message() const {
  std::string text;
  if (!file.empty()) text += file + ": ";
  if (!place.empty()) text += place + ": ";
  return text + cause;
}

void refuse(std::string cause) {
  throw InputError({{}, {}, std::move(cause)});
}

}  // namespace nodescope
