#include <limits>

#include "logic/builtins/builtins.hpp"

namespace queens::logic {
namespace {

bool succeed(Call& /*call*/) {
  return true;
}
bool fail(Call& /*call*/) {
  return false;
}

bool halt(Call& call) {
  call.machine.halt();
  return false;
}

bool throw_ball(Call& call) {
  if (call[0].is_variable()) return instantiation_error(call.heap);
  call.heap.ball = call[0];
  return false;
}

bool repeat(Call& call) {
  call.offer_another();
  return true;
}

bool between(Call& call) {
  Heap& heap = call.heap;
  const std::optional<std::int64_t> low = need_integer(heap, call[0]);
  if (!low) return false;
  const bool endless = heap.is(call[1], "inf", 0) || heap.is(call[1], "infinite", 0);
  const auto high =
      endless ? std::numeric_limits<std::int64_t>::max() : need_integer(heap, call[1]);
  if (!high) return false;
  if (!call[2].is_variable()) {
    const std::optional<std::int64_t> value = need_integer(heap, call[2]);
    return value && *value >= *low && *value <= *high;
  }
  // The next value lives just below the box's frame, where backtracking leaves it alone.
  Box& box = call.machine.current_box();
  if (!call.again) {
    const std::uint32_t address = heap.allocate(1);
    heap[address] = Cell::small(0);
    box.frame = heap.size();
  }
  const std::int64_t offset = heap[box.frame - 1].value();
  heap[box.frame - 1] = Cell::small(offset + 1);
  if (*low + offset < *high) call.offer_another();
  return *low <= *high && call.unify(2, heap.integer(*low + offset));
}

/// `'$extend'(Goal, MoreArguments, Extended)`, for `call/N`.
bool extend(Call& call) {
  const auto goal = with_more_arguments(call.heap, call[0], walk_list(call.heap, call[1]).items);
  return goal && call.unify(2, *goal);
}

}  // namespace

std::optional<Cell> with_more_arguments(Heap& heap, Cell goal, std::span<const Cell> more) {
  if (!heap.is_callable(goal)) {
    type_error(heap, "callable", goal);
    return std::nullopt;
  }
  const Cell functor = heap.functor_of(goal);
  std::vector<Cell> arguments;
  arguments.reserve(functor.arity() + more.size());
  for (std::uint32_t index = 0; index < functor.arity(); ++index) {
    arguments.push_back(heap.argument(goal, index));
  }
  arguments.insert(arguments.end(), more.begin(), more.end());
  heap.effort += arguments.size();
  return heap.compound(functor.name(), arguments);
}

void add_control_builtins(Builtins& builtins) {
  builtins.reserve("true", 0, succeed);
  builtins.reserve("!", 0, succeed);  // The machine itself has done the cutting.
  builtins.reserve("fail", 0, fail);
  builtins.reserve("false", 0, fail);
  builtins.reserve("halt", 0, halt);
  builtins.reserve("halt", 1, halt).signature = "+integer";
  builtins.reserve("throw", 1, throw_ball);
  builtins.offer("repeat", 0, repeat);
  builtins.offer("between", 3, between);
  builtins.reserve("$extend", 3, extend);
  builtins.reserve("$not_callable", 1,
                   [](Call& call) { return type_error(call.heap, "callable", call[0]); });
  builtins.reserve("$inferences", 1, [](Call& call) {
    return call.unify(
        0, call.heap.integer(static_cast<std::int64_t>(call.machine.counts().inferences)));
  });
  builtins.reserve("$open_bag", 0, [](Call& call) {
    call.machine.open_bag();
    return true;
  });
  builtins.reserve("$add_to_bag", 1, [](Call& call) { return call.machine.add_to_bag(call[0]); });
  builtins.reserve("$close_bag", 1,
                   [](Call& call) { return call.unify(0, call.machine.close_bag()); });
}

}  // namespace queens::logic
