#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <string_view>

#include "base/text_buffer.hpp"
#include "formulations/any_square.hpp"
#include "formulations/column_by_column.hpp"
#include "formulations/complete.hpp"
#include "queens/search/engine.hpp"

namespace queens::detail {

/// Writes the trace of a search. Its bytes are a promise to users: see
/// docs/students/conventions.md.
template <class P>
class TraceWriter : public search::Observer {
 public:
  TraceWriter(const search::Engine<P>& engine, TextBuffer& buffer)
      : engine_(engine), buffer_(buffer) {}

  // The doubled ">" is how EightQueensApp prints it.
  void selected(const search::Node<P>& node) { write_line("current state: ", node, ">>\n"); }
  void generated(const search::Node<P>& node) { write_line("successor state: ", node, ">\n"); }

 private:
  static constexpr std::size_t longest_id = 20;
  static constexpr std::size_t longest_line = 80 + largest_board * sizeof(" (31,31)");

  void write_line(std::string_view opening, const search::Node<P>& node, std::string_view closing) {
    char* out = write(buffer_.reserve(longest_line), opening);
    out = std::to_chars(out, out + longest_id, node.id).ptr;
    out = write(out, ": <State (");
    out = write_small(
        out, std::same_as<P, Complete> ? engine_.problem().n() : static_cast<int>(node.depth));
    out = write(out, "qs):");
    out = write_queens(out, node);
    buffer_.commit(write(out, closing));
  }

  /// Their rows, padded with zeros to the width of the board.
  char* write_queens(
      char* out, const search::Node<P>& node) const requires std::derived_from<P, ColumnByColumn> {
    const P problem = engine_.problem();
    const auto path = engine_.path();
    const std::uint32_t queens = node.depth;
    for (std::uint32_t depth = 1; depth <= queens; ++depth) {
      const auto action = depth == queens ? node.action : path[depth].action;
      out = write_small(write(out, " "), problem.square(action, depth).row);
    }
    // Copying the longest padding is quicker than a loop, and the excess is overwritten.
    write(out, " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
    return out + std::ptrdiff_t{2} * (problem.n() - static_cast<int>(queens));
  }

  char* write_queens(char* out, const search::Node<Complete>& node) const {
    for (int column = 0; column < engine_.problem().n(); ++column) {
      out = write_small(write(out, " "), Complete::queen(node.state, column).row);
    }
    return out;
  }

  /// Rows alone could not show two queens in one column.
  static char* write_queens(char* out, const search::Node<AnySquare>& node) {
    for (int index = 0; index < node.state.queens; ++index) {
      const Square square = AnySquare::queen(node.state, index);
      out = write_small(write(out, " ("), square.column);
      out = write_small(write(out, ","), square.row);
      out = write(out, ")");
    }
    return out;
  }

  static char* write(char* out, std::string_view text) {
    std::memcpy(out, text.data(), text.size());
    return out + text.size();
  }

  /// A number up to 32, without a branch on its length.
  static char* write_small(char* out, int number) {
    constexpr std::string_view two_characters_each =
        "0 1 2 3 4 5 6 7 8 9 1011121314151617181920212223242526272829303132";
    std::memcpy(out, two_characters_each.data() + std::ptrdiff_t{2} * number, 2);
    return out + (number < 10 ? 1 : 2);
  }

  const search::Engine<P>& engine_;
  TextBuffer& buffer_;
};

}  // namespace queens::detail
