// Reading from the run's input, which is a text that was given to it.
#include "base/utf8.hpp"
#include "logic/builtins/builtins.hpp"

namespace queens::logic {
namespace {

/// The last term needs no full stop.
bool read_input(Call& call) {
  Heap& heap = call.heap;
  Machine& machine = call.machine;
  std::vector<Note> notes;
  Reader reader(machine.unread_input(), heap, machine.database().operators, notes);
  reader.double_quotes = double_quotes_of(machine.database());
  reader.room = machine.room();
  const bool is_empty = reader.at_end();
  const std::optional<ReadTerm> term = is_empty ? std::nullopt : reader.read(false);
  if (!reader.has_passed_stop() && machine.await_input()) return false;
  machine.take_input(reader.has_passed_stop() ? reader.position() : machine.unread_input().size());
  if (is_empty) return call.unify(0, heap.atom("end_of_file"));
  if (reader.out_of_room) return simple_error(heap, "resource_error", "memory");
  if (!term) return simple_error(heap, "syntax_error", notes.back().message);
  return call.unify(0, heap[term->address]);
}

bool get_code(Call& call) {
  const std::string_view text = call.machine.unread_input();
  if (text.empty() && call.machine.await_input()) return false;
  std::size_t length = 0;
  const Int code = text.empty() ? -1 : Int{detail::read_utf8(text, length)};
  call.machine.take_input(length);
  return call.unify(0, Cell::small(code));
}

}  // namespace

void add_input_builtins(Builtins& builtins) {
  builtins.offer("read", 1, read_input);
  builtins.offer("get_code", 1, get_code);
}

}  // namespace queens::logic
