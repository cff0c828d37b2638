#include "core/model/change.h"

#include "core/base/io/text.h"

namespace nodescope {

std::string Change::describe() const {
  std::string text = tool;
  for (const auto& [name, value] : arguments) {
    if (name != kMadeKey) text += ' ' + name + '=' + value;
  }
  return displayText(text);
}

}  // namespace nodescope
