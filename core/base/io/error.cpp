#include "core/base/io/error.h"

namespace nodescope {

std::string Error::message() const {
  std::string text;
  if (!file.empty()) text += file + ": ";
  if (!place.empty()) text += place + ": ";
  return text + cause;
}

Error usageError(std::string cause) {
  return {{}, {}, std::move(cause), ErrorKind::Usage};
}

void refuse(std::string cause) {
  throw InputError(usageError(std::move(cause)));
}

}  // namespace nodescope
