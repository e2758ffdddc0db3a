#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "logic/syntax/operators.hpp"
#include "logic/terms/heap.hpp"

namespace queens::logic {

/// For unbound variables, by address. Others are written as `_` and their address.
using VariableNames = std::map<std::uint32_t, std::string>;

struct WriteOptions {
  bool quoted = true;
  bool ignore_operators = false;
  bool number_variables = true;  ///< Write `'$VAR'(0)` as `A`.
  int priority = 1200;
  /// Past this many bytes the text ends in "...". So does any term, even a cyclic one.
  std::size_t longest = 1000;
  const VariableNames* names = nullptr;
};

std::string write_term(const Heap& heap, const Operators& operators, Cell term,
                       const WriteOptions& options = {});

/// Whether a term needs brackets to stand as an operand of at most this priority.
bool needs_brackets(const Heap& heap, const Operators& operators, Cell term, int priority);

std::string write_number(Number number);
/// As printf's `%.*f`, `%.*e` or `%.*g`, always with a point for the decimal sign.
std::string write_float(double value, int digits, char style);
std::string write_atom(std::string_view name);
/// Such as `member/2`.
std::string write_indicator(const Heap& heap, Cell functor);

}  // namespace queens::logic
