#include "core/base/io/error.h"

#include "core/base/io/text.h"

namespace nodescope {

std::string Error::message() const {
  std::string text;
  if (!file.empty()) text += displayText(file) + ": ";
  if (!place.empty()) text += displayText(place) + ": ";
  return text + displayText(cause);
}

Error usageError(std::string cause) {
  return {{}, {}, std::move(cause), ErrorKind::Usage};
}

void refuse(std::string cause) {
  throw InputError(usageError(std::move(cause)));
}

}  // namespace nodescope
