#pragma once

#include <exception>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace nodescope {

/// Bad input, in words for the user.
struct Error {
  std::string file;
  std::string place;  ///< "line 12", "planes lump, byte 40"; may be empty.
  std::string cause;

  /// "file: place: cause"
  std::string message() const;
};

/// Carries an Error out of a parser's depths. `catchErrors` turns it back into a value at the parser's entry point.
class InputError : public std::exception {
 public:
  explicit InputError(Error error) : error_(std::move(error)), message_(error_.message()) {}
  const Error& error() const { return error_; }
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  Error error_;
  std::string message_;
};

/// Throws an InputError without a file. Either a caller adds the file, or it is about something that the user typed.
[[noreturn]] void refuse(std::string cause);

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  const Error& error() const { return std::get<Error>(state_); }

  T& operator*() { return std::get<T>(state_); }
  const T& operator*() const { return std::get<T>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  /// The value, for code that runs inside `catchErrors`.
  T orThrow() && {
    if (!*this) throw InputError(error());
    return std::move(**this);
  }

 private:
  std::variant<T, Error> state_;
};

struct Done {};
using Status = Result<Done>;

template <class Function>
Result<std::invoke_result_t<Function>> catchErrors(Function&& function) {
  try {
    return std::forward<Function>(function)();
  } catch (const InputError& failure) {
    return failure.error();
  }
}

}  // namespace nodescope
