// Random numbers. They come from the run's seed, so a run can be replayed.
#include "logic/builtins/builtins.hpp"
#include "logic/engine/arithmetic.hpp"

namespace queens::logic {
namespace {

bool random_between(Call& call) {
  const std::optional<Int> low = need_integer(call.heap, call[0]);
  const std::optional<Int> high = low ? need_integer(call.heap, call[1]) : std::nullopt;
  return high && *low <= *high &&
         call.unify(2, call.heap.integer(random_integer(call.heap, *low, *high)));
}

bool random_permutation(Call& call) {
  const std::uint32_t given = call[0].is_variable() ? 1 : 0;
  std::optional<std::vector<Cell>> items = need_list(call.heap, call[given]);
  if (items) call.heap.chance.shuffle(*items);
  return items && call.unify(1 - given, call.heap.list(*items));
}

/// Any other seed than a number, such as `random`, leaves the draws as they are.
bool set_random(Call& call) {
  Heap& heap = call.heap;
  if (!heap.is(call[0], "seed", 1)) return type_error(heap, "random_option", call[0]);
  if (const std::optional<Number> seed = heap.number_of(heap.argument(call[0], 0))) {
    heap.chance = detail::Random(static_cast<std::uint64_t>(seed->integer));
  }
  return true;
}

}  // namespace

void add_chance_builtins(Builtins& builtins) {
  builtins.offer("random_between", 3, random_between);
  builtins.offer("random_permutation", 2, random_permutation);
  builtins.offer("set_random", 1, set_random);
}

}  // namespace queens::logic
