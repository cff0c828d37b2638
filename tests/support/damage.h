#pragma once

#include <gmock/gmock.h>

#include <cstring>

#include "core/base/io/bytes.h"
#include "core/base/io/error.h"

namespace nodescope::testing {

template <class Value>
Bytes patched(Bytes bytes, std::size_t offset, Value value) {
  std::memcpy(&bytes.at(offset + sizeof value - 1) - (sizeof value - 1), &value, sizeof value);
  return bytes;
}

inline Bytes firstBytes(Bytes bytes, std::size_t count) {
  bytes.resize(count);
  return bytes;
}

template <class Value>
void expectError(const Result<Value>& result, const char* file, const char* place, const char* cause) {
  SCOPED_TRACE(std::string(place) + ": " + cause);
  ASSERT_FALSE(result);
  EXPECT_EQ(result.error().file, file);
  EXPECT_THAT(result.error().place, ::testing::HasSubstr(place));
  EXPECT_THAT(result.error().cause, ::testing::HasSubstr(cause));
}

}  // namespace nodescope::testing
