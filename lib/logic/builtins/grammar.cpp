// Grammar rules. Each part of a rule becomes a goal that takes a list, and gives what is left of
// it.
#include <array>

#include "logic/builtins/builtins.hpp"

namespace queens::logic {
namespace {

class Translator {
 public:
  /// With a `source`, each goal is given the place of the part that it comes from.
  Translator(Heap& heap, Cell whole, ReadTerm* source)
      : heap_(heap), guard_(heap, whole), source_(source) {}

  /// Returns the address of a cell that will hold the goal for the part at `from`.
  std::uint32_t body(std::uint32_t from, Cell input, Cell rest) {
    const std::uint32_t into = heap_.new_variables(1);
    tasks_.push_back({from, into, input, rest});
    return into;
  }

  std::uint32_t rule(std::uint32_t from) {
    const std::uint32_t into = heap_.new_variables(1);
    const std::uint32_t head = argument(from, 0);
    const Cell input = heap_.variable();
    const Cell rest = heap_.variable();
    const bool pushes_back = heap_.functor_of(heap_[head]) == and_functor;
    const std::uint32_t parts = open(into, ":-", 2, from);
    const std::uint32_t name = pushes_back ? argument(head, 0) : head;
    put(parts, extended(heap_[name], input, rest), name);
    if (pushes_back) {
      const Cell middle = heap_.variable();
      const std::uint32_t goals = open(parts + 1, ",", 2, from);
      tasks_.push_back({argument(from, 1), goals, input, middle});
      tasks_.push_back({argument(head, 1), goals + 1, rest, middle});
    } else {
      tasks_.push_back({argument(from, 1), parts + 1, input, rest});
    }
    return into;
  }

  bool finish() {
    while (!tasks_.empty() && !heap_.ball && guard_.allow(8)) {
      const Task task = tasks_.back();
      tasks_.pop_back();
      translate(task);
    }
    return !heap_.ball;
  }

 private:
  struct Task {
    std::uint32_t from;
    std::uint32_t into;
    Cell input;
    Cell rest;
  };

  std::uint32_t argument(std::uint32_t address, std::uint32_t number) const {
    return heap_.deref(heap_[address]).index() + 1 + number;
  }

  void translate(const Task& task) {
    const auto [from, into, input, rest] = task;
    const Cell part = heap_.deref(heap_[from]);
    const Cell functor = heap_.functor_of(part);
    if (is_control(functor)) {
      const std::uint32_t goals = open(into, heap_.name_of(part), 2, from);
      const Cell middle = heap_.variable();
      const bool branches = functor == or_functor;
      tasks_.push_back({argument(from, 0), goals, input, branches ? rest : middle});
      tasks_.push_back({argument(from, 1), goals + 1, branches ? input : middle, rest});
    } else if (heap_.is(part, "\\+", 1)) {
      const std::uint32_t inner = open(taking_nothing(task), "\\+", 1, from);
      tasks_.push_back({argument(from, 0), inner, input, heap_.variable()});
    } else if (heap_.is(part, "{}", 1) || functor == cut_functor) {
      const std::uint32_t goal = functor == cut_functor ? from : argument(from, 0);
      const std::uint32_t place = taking_nothing(task);
      put(place, heap_[goal], goal);
    } else if (part == nil || functor == list_functor) {
      const Cell words = heap_.list(need_list(heap_, part).value_or(std::vector<Cell>()), rest);
      put(into, heap_.compound("=", {input, words}), from);
    } else if (part.is_variable()) {
      put(into, heap_.compound("phrase", {part, input, rest}), from);
    } else {
      put(into, extended(part, input, rest), from);
    }
  }

  /// Makes `(Goal, Input = Rest)`, and returns the place for the goal.
  std::uint32_t taking_nothing(const Task& task) {
    const std::uint32_t goals = open(task.into, ",", 2, task.from);
    put(goals + 1, heap_.compound("=", {task.input, task.rest}), task.from);
    return goals;
  }

  Cell extended(Cell part, Cell input, Cell rest) {
    const std::array more{input, rest};
    return with_more_arguments(heap_, part, more).value_or(nil);
  }

  /// Puts a new structure at `into`, and returns the address of its first argument.
  std::uint32_t open(std::uint32_t into, std::string_view name, std::uint32_t arity,
                     std::uint32_t from) {
    const Cell term = heap_.compound(heap_.intern(name), std::vector(arity, nil));
    put(into, term, from);
    return term.index() + 1;
  }

  void put(std::uint32_t into, Cell term, std::uint32_t from) {
    heap_[into] = term;
    if (source_ == nullptr) return;
    source_->spans.resize(heap_.size() - source_->first_address);
    source_->spans[into - source_->first_address] = source_->span_at(from);
  }

  Heap& heap_;
  WalkGuard guard_;
  ReadTerm* source_;
  std::vector<Task> tasks_;
};

/// `'$grammar_goal'(Body, Input, Rest, Goal)`.
bool grammar_goal(Call& call) {
  Translator translator(call.heap, call[0], nullptr);
  const std::uint32_t goal = translator.body(call.term.index() + 1, call[1], call[2]);
  return translator.finish() && call.unify(3, call.heap[goal]);
}

}  // namespace

bool translate_grammar_rule(Heap& heap, ReadTerm& rule) {
  Translator translator(heap, heap[rule.address], &rule);
  rule.address = translator.rule(rule.address);
  return translator.finish();
}

void add_grammar_builtins(Builtins& builtins) {
  builtins.reserve("$grammar_goal", 4, grammar_goal);
  builtins.sign("phrase", 3, "+callable list list");
}

}  // namespace queens::logic
