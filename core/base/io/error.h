#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <tl/expected.hpp>
#include <type_traits>
#include <utility>

namespace nodescope {

enum class ErrorKind : std::uint8_t {
  File,           ///< A file is missing or damaged, or cannot be written.
  Usage,          ///< The user has typed or asked for something wrong.
  MapFault,       ///< The map was read, but its errors leave nothing to answer with.
  ChangedOnDisk,  ///< A file was not saved over, since someone else has changed it. The user may insist.
};

/// Bad input, in words for the user.
struct Error {
  std::string file;
  std::string place;  ///< "line 12", "planes lump, byte 40"; may be empty.
  std::string cause;
  ErrorKind kind = ErrorKind::File;

  /// "file: place: cause", fit to show.
  std::string message() const;
};

Error usageError(std::string cause);

}  // namespace nodescope

/// What `Result::value` throws. The library's own would not say what went wrong.
template <>
class tl::bad_expected_access<nodescope::Error> : public std::exception {
 public:
  explicit bad_expected_access(nodescope::Error error) : error_(std::move(error)), message_(error_.message()) {}

  const nodescope::Error& error() const { return error_; }
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  nodescope::Error error_;
  std::string message_;
};

namespace nodescope {

template <class T>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

struct Done {};
using Status = Result<Done>;

/// Carries an Error out of a parser's depths. `catchErrors` turns it back into a value at the parser's entry point.
using InputError = tl::bad_expected_access<Error>;

/// Throws a usage error. A parser that calls it relies on its caller to blame the file instead.
[[noreturn]] void refuse(std::string cause);

template <class Function>
[[nodiscard]] Result<std::invoke_result_t<Function>> catchErrors(Function&& function) {
  try {
    return std::forward<Function>(function)();
  } catch (const InputError& failure) {
    return Failure(failure.error());
  }
}

}  // namespace nodescope
