#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/base/io/file_source.h"

namespace nodescope {

/// Reads JSON as editors save it: with comments, a byte-order mark or Windows-1252 text. Throws InputError, also for a
/// document so deep or large that it can only be damaged.
nlohmann::json readJsonDocument(const FileRef& file);

}  // namespace nodescope
