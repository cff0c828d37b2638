#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "core/workspace/project.h"

/// What the readers of all versions share. They throw InputError without a file, or the library's exception.
namespace nodescope::project_json {

using Json = nlohmann::json;

const Json& readList(const Json& json, const char* key);
/// The library does not say where a value of the wrong type is, so this does.
void readEach(const Json& json, const char* key, const std::function<void(const Json&)>& readItem);
float readNumber(const Json& json);
Vec3 readPoint(const Json& json);
/// The library's message starts with its own name in brackets.

/// Versions 1 and 2 kept each edited node whole, and the what-ifs and repair apart from the changes.
Changes readOldEdits(const Json& json);

}  // namespace nodescope::project_json
