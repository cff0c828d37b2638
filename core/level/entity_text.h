#pragma once

#include <functional>

#include "core/base/io/tokenizer.h"
#include "core/level/entity.h"

namespace nodescope {

/// Reads `{ "key" "value" ... }` blocks to the end of the text; throws InputError. In a .map, `readBrush` is called
/// after each inner opening brace, and reads up to the closing one. `spans` receives each entity's own text.
std::vector<Entity> readEntities(Tokenizer& tokens, std::vector<std::string>& warnings,
                                 const std::function<void(EntityId owner)>& readBrush = {},
                                 std::vector<std::string_view>* spans = nullptr);

}  // namespace nodescope
