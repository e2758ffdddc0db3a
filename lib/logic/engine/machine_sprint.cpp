// Speed only. While nobody watches, whole chains of ports are counted in one go, so that an answer
// found deep down costs no more than in any Prolog. This passes through the very states that
// machine.cpp would, and hands over to that for all but the commonest work.
#include <algorithm>

#include "logic/engine/machine.hpp"
#include "logic/engine/quick_arithmetic.hpp"
#include "logic/terms/head_matcher.hpp"

namespace queens::logic {

/// Runs plain calls and arithmetic, with the limits checked once for many of them. No stack moves
/// meanwhile, so it holds plain pointers.
class Machine::Sprint {
 public:
  static constexpr std::uint32_t most_inferences = 64;
  /// With goals and heads of at most so many cells, an inference takes at most so many bytes.
  static constexpr std::uint32_t most_cells = 256;
  static constexpr std::uint64_t most_bytes = 8192;

  explicit Sprint(Machine& machine)
      : machine_(machine),
        now_(machine.now_),
        database_(machine.database()),
        code_(database_.code.data()),
        goals_(database_.goals.data()),
        clauses_(database_.clauses.data()),
        cells_(now_.heap_.data()),
        boxes_(now_.boxes_.data()) {}

  void run(std::uint64_t last_work, std::uint64_t last_step) {
    while (now_.counts_.inferences < last_work && now_.steps_ < last_step) {
      const Goal& goal = goals_[now_.goal_];
      if (goal.term.extent() > most_cells) return;
      Turn turn{};
      switch (goal.kind) {
        case Goal::Kind::call: turn = call(goal); break;
        case Goal::Kind::comparison:
        case Goal::Kind::assignment: turn = calculate(goal); break;
        case Goal::Kind::cut:
          machine_.cut(goal);
          turn = {&open(goal, boxes_[now_.box_], goal.term), Phase::exit};
          break;
        default: return;
      }
      if (!settle(turn)) return;
    }
  }

 private:
  /// The box whose turn it is, and its phase.
  struct Turn {
    Box* box;
    Phase phase;
  };

  Box& open(const Goal& goal, const Box& caller, Cell term) {
    const std::uint32_t index = now_.boxes_.extend_reserved(1);
    Box& box = boxes_[index];
    machine_.fill_box(box, index, caller, goal, term, goal.predicate, goal.traced);
    ++now_.counts_.inferences;
    machine_.count(now_.counts_.calls, box.traced ? 1 : 0);
    return box;
  }

  Turn calculate(const Goal& goal) {
    const Box& caller = boxes_[now_.box_];
    Box& box = open(goal, caller, {});
    const Verdict verdict = test_quickly(now_.heap_, database_.code, goal, caller.frame);
    if (verdict == Verdict::unknown) return {&box, Phase::enter};
    return {&box, verdict == Verdict::holds ? Phase::exit : Phase::fail};
  }

  Turn call(const Goal& goal) {
    const Box& caller = boxes_[now_.box_];
    Cell term = goal.term;
    if (term.is_structure()) {
      term = TermStore::copy(code_, term, cells_ + caller.frame, cells_,
                             now_.heap_.allocate_reserved(term.extent()));
    }
    Box& box = open(goal, caller, term);
    return {&box, enter(goal, box)};
  }

  Phase enter(const Goal& goal, Box& box) {
    const Predicate& predicate = database_.predicates[goal.predicate];
    std::uint32_t first = predicate.first_clause;
    if (!predicate.in_program || goal.from_library) {
      first = predicate.signature.empty() ? predicate.library_clause : nowhere;
    }
    if (first == nowhere || predicate.is_indexed()) return Phase::enter;
    box.generation = database_.generation;
    return try_clauses(box, first);
  }

  /// Returns `redo` if a clause is too large, and the machine has to go on with it.
  Phase try_clauses(Box& box, std::uint32_t number) {
    Heap& heap = now_.heap_;
    for (;; number = clauses_[number].next, ++heap.effort) {
      number = first_that_may_match(clauses_, number, heap, box.term);
      if (number == nowhere) break;
      const Clause& clause = clauses_[number];
      if (!clause.lives_in(box.generation)) continue;
      if (HeadMatcher::cells_for({clause.head, clause.variables}) > most_cells) {
        large_clause_ = number;
        return Phase::redo;
      }
      if (HeadMatcher::match_in_reserved(heap, code_, {clause.head, clause.variables}, box.term)) {
        machine_.charge_effort();
        return machine_.take_clause(box, clause, number, Box::Retry::next_clause);
      }
      machine_.undo(box);
    }
    machine_.charge_effort();
    return Phase::fail;
  }

  /// Goes on to the next call, or returns false with the machine in another phase.
  bool settle(Turn turn) {
    while (turn.phase == Phase::fail) {
      machine_.fail_at_once();
      Box& top = boxes_[now_.boxes_.size() - 1];
      if (top.retry != Box::Retry::next_clause) return false;
      machine_.redo_at_once();
      machine_.undo(top);
      turn = {&top, try_clauses(top, clauses_[top.clause].next)};
    }
    if (now_.heap_.woken.empty()) [[likely]] {
      now_.phase_ = Phase::call;
      if (turn.phase == Phase::call) return true;
      if (turn.phase == Phase::exit && turn.box->last_to_exit != 0) {
        machine_.exit_at_once(*turn.box);
        const Box& outermost = boxes_[now_.box_];
        now_.goal_ = goals_[outermost.goal].next;
        now_.box_ = outermost.parent;
        return true;
      }
    }
    now_.phase_ = turn.phase;
    if (turn.phase == Phase::redo) {
      machine_.try_clauses(large_clause_);
    } else if (!now_.heap_.woken.empty()) {
      machine_.begin_propagation();
    }
    return false;
  }

  Machine& machine_;
  Mark& now_;
  const Database& database_;
  const Cell* code_;
  const Goal* goals_;
  const Clause* clauses_;
  Cell* cells_;
  Box* boxes_;
  std::uint32_t large_clause_ = nowhere;
};

void Machine::run_unwatched(std::uint64_t last_work, std::uint64_t last_step, Watch& watch) {
  while (!finished() && !watch.paused && !is_due_to_pause(last_work)) {
    // In one go, each box gets at most a Redo, and a Fail or an Exit.
    const std::uint64_t reserved = now_.steps_ + std::uint64_t{2} * now_.boxes_.size() + 64;
    if (reserved >= last_step) return;
    now_.event_ = Event::none;
    if (now_.phase_ == Phase::call) {
      call_at_once(last_work, last_step - reserved);
    } else if (now_.phase_ == Phase::exit) {
      exit_at_once(current_box());
      now_.phase_ = Phase::exited;
      now_.box_ == 0 ? succeed(watch) : go_on();
    } else if (now_.phase_ == Phase::fail && now_.box_ != 0) {
      fail_at_once();
    } else if (now_.phase_ == Phase::redo) {
      redo_at_once();
      retry();
    } else {
      transition(watch);
    }
  }
}

void Machine::call_at_once(std::uint64_t last_work, std::uint64_t spare_steps) {
  const std::uint64_t before = now_.counts_.inferences;
  const std::uint64_t calls = std::min(
      {spare_steps / 4, room() / Sprint::most_bytes, std::uint64_t{Sprint::most_inferences}});
  now_.heap_.reserve(Sprint::most_inferences * 2 * Sprint::most_cells);
  now_.boxes_.reserve(Sprint::most_inferences);
  Sprint(*this).run(std::min({last_work, job_.max_inferences, before + calls}),
                    now_.steps_ + spare_steps / 2);
  // The sprint could not begin: this is a rare kind of goal, or a limit is near.
  if (now_.counts_.inferences == before) {
    if (!call()) return;
    count(now_.counts_.calls, current_box().traced ? 1 : 0);
  }
  if (now_.phase_ == Phase::enter) enter();
}

void Machine::count(std::uint64_t& ports, std::uint64_t more) {
  ports += more;
  now_.steps_ += more;
}

void Machine::exit_at_once(const Box& innermost) {
  count(now_.counts_.exits, innermost.depth - box(box(innermost.last_to_exit).parent).depth);
  now_.box_ = innermost.last_to_exit;
}

/// Fails the current box, and every box below it that has nothing more to try.
void Machine::fail_at_once() {
  const Box* const boxes = now_.boxes_.data();
  const Box* top = boxes + now_.box_;
  const std::uint32_t depth = top->depth;
  std::uint64_t fails = top->traced ? 1 : 0;
  for (; top > boxes + 1 && top[-1].retry == Box::Retry::nothing; --top)
    fails += top[-1].traced ? 1 : 0;
  now_.redone_depth_ = top->depth - (top->traced ? 1 : 0);
  // A Fail leads one level up and a Redo one down, so the depths tell how many Redos there were.
  count(now_.counts_.redos, fails + now_.redone_depth_ - depth);
  count(now_.counts_.fails, fails);
  undo(*top);
  now_.box_ = static_cast<std::uint32_t>(top - boxes);
  now_.boxes_.shrink_to(now_.box_);
  now_.phase_ = Phase::redo;
}

void Machine::redo_at_once() {
  now_.box_ = now_.boxes_.size() - 1;
  count(now_.counts_.redos, current_box().depth - now_.redone_depth_);
  to_redo_.clear();
}

}  // namespace queens::logic
