// Whatever the reader accepts must read back as the same term after it has been written.
#include <cstdio>
#include <cstdlib>

#include "base/utf8.hpp"
#include "logic/builtins/builtins.hpp"
#include "logic/syntax/reader.hpp"
#include "logic/syntax/writer.hpp"
#include "logic/terms/walks.hpp"

namespace {

using namespace queens::logic;

constexpr std::size_t whole = std::size_t{1} << 24U;

/// Without operators, and with the variables numbered from the left.
std::string canonical(Heap& heap, const Operators& operators, Cell term) {
  const std::uint32_t trail_size = heap.trail_size();
  std::int64_t number = 0;
  for (const Cell variable : variables_of(heap, term)) {
    heap.bind(variable, heap.compound("variable", {Cell::small(number++)}));
  }
  std::string text =
      write_term(heap, operators, term,
                 {.ignore_operators = true, .number_variables = false, .longest = whole});
  heap.undo_to(trail_size);
  return text;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string text = queens::detail::decode_text({data, size});
  Heap heap;
  Operators operators(heap);
  if (size % 2 == 1) define_constraint_operators(heap, operators);
  std::vector<Note> notes;
  for (Reader reader(text, heap, operators, notes); !reader.at_end();) {
    const std::optional<ReadTerm> read = reader.read();
    if (!read) continue;
    const Cell term = heap[read->address];
    const std::string written =
        write_term(heap, operators, term, {.number_variables = false, .longest = whole});
    const std::optional<ReadTerm> again = Reader(written, heap, operators, notes).read(false);
    // Brackets that the writer adds can take a term past the limit on nesting.
    if (!again && notes.back().message.find("nested") != std::string::npos) continue;
    if (!again ||
        canonical(heap, operators, term) != canonical(heap, operators, heap[again->address])) {
      static_cast<void>(std::fprintf(stderr, "Does not read back: %s\n", written.c_str()));
      std::abort();
    }
  }
  return 0;
}
