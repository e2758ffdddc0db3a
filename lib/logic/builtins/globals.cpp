// What a program keeps outside its clauses: global variables, and the flags.
#include <array>

#include "base/words.hpp"
#include "logic/builtins/builtins.hpp"

namespace queens::logic {
namespace {

/// The values of `b_setval/2` hang from the heap's root, as a list of `Name-Value`. This returns
/// the address of a name's value, or 0.
std::uint32_t backtrackable(Heap& heap, Cell name) {
  for (const Cell entry : walk_list(heap, heap.root()).items) {
    if (heap.argument(entry, 0) == name) return entry.index() + 2;
  }
  return 0;
}

bool b_setval(Call& call) {
  Heap& heap = call.heap;
  if (const std::uint32_t address = backtrackable(heap, call[0])) {
    heap.assign(address, call[1]);
  } else {
    const Cell entry = heap.compound("-", {call[0], call[1]});
    heap.assign(Heap::root_address, heap.list({&entry, 1}, heap.root()));
  }
  return true;
}

bool nb_setval(Call& call) {
  if (const std::uint32_t address = backtrackable(call.heap, call[0])) {
    call.heap.assign(address, call[1]);
  }
  return call.machine.set_global(call[0].name(), call[1]);
}

bool get_value(Call& call) {
  Heap& heap = call.heap;
  const std::uint32_t address = backtrackable(heap, call[0]);
  const Cell value = address != 0 ? heap[address] : call.machine.global(call[0].name());
  if (value) return call.unify(1, value);
  return raise_error(heap, heap.compound("existence_error", {heap.atom("variable"), call[0]}));
}

struct Flag {
  std::string_view name;
  std::string_view values;  ///< It begins with the first.
  bool is_fixed = false;
};

constexpr std::array<Flag, 10> flags{{
    {"bounded", "true", true},
    {"max_integer", "9223372036854775807", true},
    {"min_integer", "-9223372036854775808", true},
    {"integer_rounding_function", "toward_zero", true},
    {"max_arity", "268435455", true},
    {"char_conversion", "off false"},
    {"debug", "off on false true"},
    {"occurs_check", "false"},
    {"unknown", "error fail warning"},
    {"double_quotes", "codes chars atom string"},
}};

/// Programs for SWI-Prolog set these, and they change no answer.
constexpr std::string_view idle_flags =
    "answer_write_options toplevel_print_options toplevel_print_anon debugger_write_options "
    "verbose verbose_load color_term encoding optimise generate_debug_info stack_limit";

const Flag* need_flag(Heap& heap, Cell name) {
  for (const Flag& flag : flags) {
    if (heap.is(name, flag.name, 0)) return &flag;
  }
  name.is_atom() ? domain_error(heap, "prolog_flag", name) : type_error(heap, "atom", name);
  return nullptr;
}

/// `'$flags'(Name, Pairs)` gives every flag.
bool list_flags(Call& call) {
  Heap& heap = call.heap;
  // A program may ask for a flag of another Prolog, to find out where it runs.
  if (!call[0].is_variable() && !call[0].is_atom()) return type_error(heap, "atom", call[0]);
  std::vector<Cell> pairs;
  for (const Flag& flag : flags) {
    const std::string_view set = call.machine.database().flag(flag.name);
    const std::string_view value = set.empty() ? detail::split(flag.values, " ").front() : set;
    const std::optional<Number> number = read_number(value);
    pairs.push_back(heap.compound(
        "-", {heap.atom(flag.name), number ? heap.number(*number) : heap.atom(value)}));
  }
  return call.unify(1, heap.list(pairs));
}

}  // namespace

bool set_flag(Heap& heap, Database& database, Cell goal) {
  const Cell name = heap.argument(goal, 0);
  const Cell value = heap.argument(goal, 1);
  if (value.is_variable()) return instantiation_error(heap);
  if (name.is_atom() && detail::is_one_of(heap.name_of(name), idle_flags)) return true;
  const Flag* const flag = need_flag(heap, name);
  if (flag == nullptr) return false;
  if (flag->is_fixed) return permission_error(heap, "modify", "flag", name);
  for (const std::string_view allowed : detail::split(flag->values, " ")) {
    if (!heap.is(value, allowed, 0)) continue;
    database.flags[flag->name] = allowed;
    return true;
  }
  return domain_error(heap, "flag_value", heap.compound("+", {name, value}));
}

DoubleQuotes double_quotes_of(const Database& database) {
  const std::string_view value = database.flag("double_quotes");
  if (value == "atom") return DoubleQuotes::atom;
  return value == "chars" ? DoubleQuotes::chars : DoubleQuotes::codes;
}

void add_global_builtins(Builtins& builtins) {
  builtins.offer("b_setval", 2, b_setval).signature = "+atom _";
  builtins.offer("nb_setval", 2, nb_setval).signature = "+atom _";
  builtins.offer("b_getval", 2, get_value).signature = "+atom _";
  builtins.offer("nb_getval", 2, get_value).signature = "+atom _";
  builtins.reserve("$has_global", 1, [](Call& call) {
    return static_cast<bool>(call.machine.global(call[0].name()));
  });
  builtins.reserve("$flags", 2, list_flags);
  builtins.offer("set_prolog_flag", 2, [](Call& call) {
    return set_flag(call.heap, call.machine.edit_database(), call.term);
  });
}

}  // namespace queens::logic
