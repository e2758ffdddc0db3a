// Whatever is read as a position must survive being written in every notation that can show it.
#include <cstdlib>

#include "queens/board/notation.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using queens::Notation;
  const auto read = queens::read_position({data, size});
  if (!read || read->n > 40) return 0;
  for (const Notation notation :
       {Notation::rows_from_1, Notation::digits, Notation::prolog, Notation::squares, Notation::fen,
        Notation::trace, Notation::grid}) {
    const auto text = queens::write_position(read->queens, read->n, notation);
    if (!text) continue;
    const auto again = queens::read_position(*text, {.n = read->n});
    if (!again || again->queens != read->queens) std::abort();
  }
  return 0;
}
