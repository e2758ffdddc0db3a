#pragma once

#include <string>
#include <utility>
#include <variant>

namespace queens {

/// Why a request was refused. Errors are values: the library throws only when memory runs out.
struct Error {
  std::string code;     ///< For programs, such as "bad-value".
  std::string place;    ///< What to change, such as a setting's name.
  std::string message;  ///< For people: a whole sentence that names the place.
};

/// A value, or the error that took its place.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return std::holds_alternative<T>(content_); }
  T& operator*() & { return std::get<T>(content_); }
  const T& operator*() const& { return std::get<T>(content_); }
  T operator*() && { return std::get<T>(std::move(content_)); }
  T* operator->() { return &std::get<T>(content_); }
  const T* operator->() const { return &std::get<T>(content_); }
  const Error& error() const { return std::get<Error>(content_); }

 private:
  std::variant<T, Error> content_;
};

}  // namespace queens
