#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/base/io/file_source.h"

namespace nodescope {

/// The usual ones are for files that people write by hand.
struct JsonLimits {
  std::size_t megabytes = 16;
  int values = 1'000'000;
};

/// Reads JSON as editors save it: with comments, a byte-order mark or Windows-1252 text. Throws InputError, also for a
/// document so deep or large that it can only be damaged.
nlohmann::json readJsonDocument(const FileRef& file, const JsonLimits& limits = {});
/// The same, for a file whose bytes have been read.
nlohmann::json readJsonDocument(ByteSpan bytes, const FileRef& file, const JsonLimits& limits);

/// What an exception of the JSON library says, fit to show.
std::string causeOfJsonError(const std::exception& failure);

}  // namespace nodescope
