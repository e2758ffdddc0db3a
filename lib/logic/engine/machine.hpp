#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "logic/constraints/copies.hpp"
#include "logic/engine/database.hpp"
#include "logic/syntax/writer.hpp"
#include "logic/terms/heap.hpp"
#include "queens/logic/outcome.hpp"
#include "queens/run/budget.hpp"

namespace queens::logic {

/// A goal that has been called and has not failed yet, as in Byrd's box model.
///
/// The boxes form the proof so far, in the order of their calls: a box's descendants lie just above
/// it. So the box on top is always the latest choice, and backtracking needs no other stack.
struct Box {
  enum class Retry : std::uint8_t { nothing, next_clause, next_in_index, builtin, other_branch };

  Cell term;  ///< Empty for arithmetic that never had to be built.
  std::uint32_t goal;
  std::uint32_t predicate;
  std::uint32_t parent;
  std::uint32_t last_to_exit;  ///< The outermost box that exits at once when this one does.
  std::uint32_t depth;         ///< Counts the traced boxes from the query down to this one.
  std::uint32_t frame;  ///< The heap's size at the call. Its clause's variables lie from here.
  std::uint32_t trail;  ///< The trail's size at the call.
  std::uint32_t clause;
  std::uint32_t generation;
  Retry retry;
  bool traced;
};

class Machine;

/// A loaded program, with what to run: its directives, and last the query.
struct Job {
  /// A predicate to show in the trace.
  struct Spy {
    Atom name;
    std::optional<std::uint32_t> arity;

    bool matches(Cell functor) const {
      return name == functor.name() && arity.value_or(functor.arity()) == functor.arity();
    }
  };

  Heap heap;
  std::shared_ptr<Database> database;
  std::vector<std::uint32_t> tasks;  ///< Clauses.
  std::vector<Spy> spies;            ///< None shows all.
  bool all = false;
  std::uint64_t max_inferences = unlimited;
  std::uint64_t max_bytes = 0;
  std::string input;  ///< For `read/1`.
  /// What to say of an answer that has just been found. It must leave the machine as it is.
  std::function<std::string(Machine&)> remark;
};

struct AnswerRecord {
  struct Notes {
    std::vector<bool> bracketed;  ///< For each binding: whether its value needs brackets after `=`.
    std::string remark;

    bool operator==(const Notes&) const = default;
  };

  Answer answer;
  std::shared_ptr<const Notes> notes;  ///< Mostly those of the answer before.
};

/// Told of what the ports do not show. A box is given by its index.
class Follower {
 public:
  virtual ~Follower() = default;
  virtual void opened(const Machine& machine, std::uint32_t box) = 0;
  /// Backtracking, or a ball, has come back to this box.
  virtual void resumed(std::uint32_t box) = 0;
  /// The box has tried its clauses.
  virtual void entered(const Machine& machine, std::uint32_t box) = 0;
  virtual void stepped(const Machine& machine) = 0;
};

/// Someone who follows a run, and may pause it before its budget is spent.
struct Watch {
  std::string* trace = nullptr;
  bool until_answer = false;
  std::uint32_t until_depth = 0;  ///< Pause at a port this deep or less.
  bool until_dead_end = false;    ///< Pause at a Fail that follows its own Call at once.
  Follower* follower = nullptr;
  bool paused = false;
};

/// SLD resolution, a port at a time. Begin reading at `Machine::transition`.
class Machine {
  enum class Phase : std::uint8_t {
    call,
    enter,
    propagate,
    exit,
    exited,
    redo,
    fail,
    failed,
    raise,
    answered
  };

  /// The results so far of a `findall/3`.
  struct Bag {
    std::uint32_t box;
    TermStore store{};
    std::vector<SavedTerm> items{};
    std::uint64_t bytes = 0;
  };

  /// The value that `nb_setval/2` has given a name.
  struct Global {
    TermStore store;
    StoredTerm value;
  };

 public:
  /// All that changes as the machine runs, apart from the records that only grow.
  class Mark {
    friend Machine;

    Heap heap_;
    Stack<Box> boxes_;
    std::shared_ptr<Database> database_;  ///< Shared with other marks until it is changed.
    Agenda agenda_;
    std::vector<Bag> bags_;
    std::uint64_t bag_bytes_ = 0;
    std::map<Atom, Global> globals_;
    std::uint64_t global_bytes_ = 0;
    std::uint64_t record_bytes_ = 0;
    std::uint64_t room_ = 0;  ///< What the budget leaves for the heap and the boxes.

    Phase phase_ = Phase::call;
    std::uint32_t box_ = 0;           ///< The one whose turn it is. In `call`, the caller.
    std::uint32_t goal_ = 0;          ///< In `call`, the one to call.
    std::uint32_t redone_depth_ = 0;  ///< In `redo`, how deep backtracking has come back in.
    Phase afterwards_ = Phase::exit;  ///< In `propagate`, what follows if that succeeds,
    Builtin sequel_ = nullptr;        ///< and what is left to do of a built-in.
    std::uint32_t task_ = 0;
    bool in_query_ = false;  ///< Whether that task is the last. Every call asks.

    Status status_ = Status::running;
    Event event_ = Event::none;  ///< What has just happened, if the machine has paused at a step.
    Event last_port_ = Event::none;  ///< Of those that were passed one by one.
    Cell uncaught_;
    Counts counts_;
    std::uint64_t steps_ = 0;
    std::uint64_t spied_lines_ = 0;
    std::size_t output_size_ = 0;
    std::size_t note_count_ = 0;
    std::size_t input_taken_ = 0;
    bool has_lacked_input_ = false;
  };

  explicit Machine(Job job);

  void advance(Budget budget, Watch& watch);
  void advance(Budget budget);

  bool finished() const { return now_.status_ != Status::running; }
  Status status() const { return now_.status_; }
  const Counts& counts() const { return now_.counts_; }
  Progress progress() const;
  Mark mark() const { return now_; }
  std::size_t mark_cells() const;
  void restore(const Mark& mark);

  // What the run has produced up to the present.

  std::string_view output() const { return std::string_view(output_).substr(0, now_.output_size_); }
  const AnswerRecord& answer(std::size_t index) const { return answers_[index]; }
  /// About directives that failed.
  std::span<const Note> notes() const { return {notes_.data(), now_.note_count_}; }
  /// The ball that ended the run, with the boxes and bindings left as they were.
  Cell uncaught() const { return now_.uncaught_; }

  /// Whether the program has tried to read past the end of its input.
  bool has_lacked_input() const { return now_.has_lacked_input_; }

  // Input that comes as the run goes. The run pauses when it needs more.

  void open_input() { input_is_open_ = true; }
  bool awaits_input() const { return awaits_input_; }
  /// An empty text is the end.
  void add_input(std::string_view text);

  // The present, for those who describe it.

  Event event() const { return now_.event_; }
  std::uint32_t focus() const { return now_.box_; }
  const Box& box(std::uint32_t index) const { return now_.boxes_[index]; }
  std::uint32_t box_count() const { return now_.boxes_.size(); }
  const Database& database() const { return *now_.database_; }
  Heap& heap() { return now_.heap_; }
  const Job& job() const { return job_; }
  /// The goal of a box. It may be built on top of the heap, which the caller then shrinks again.
  Cell goal_term(const Box& box);
  /// The query's variables have their names. So have the constrained ones of the clause that its
  /// first goal runs, and the constrained items of a list in the query: `Q3` is the third of `Qs`.
  VariableNames variable_names() const;
  std::string write(Cell term, WriteOptions options = {}) const;
  std::string write_goal(const Box& box, std::size_t longest);
  bool is_spied(const Box& box) const;

  // For the built-ins.

  Box& current_box() { return now_.boxes_[now_.box_]; }
  Database& edit_database();
  /// Raises a resource error unless this much more memory is allowed.
  bool has_room(std::uint64_t bytes);
  std::uint64_t room() const { return now_.room_ - std::min(now_.room_, stack_bytes()); }
  bool print(std::string_view text);
  std::string_view unread_input() const;
  void take_input(std::size_t bytes);
  /// Returns whether more may come. The built-in is then called again when it has.
  bool await_input();
  bool set_global(Atom name, Cell value);
  /// A copy, or an empty cell if it was never set.
  Cell global(Atom name);
  void retract(std::uint32_t clause);
  void halt();
  /// What it schedules runs when the built-in has succeeded.
  Store store() { return {now_.heap_, now_.agenda_}; }
  /// Calls `sequel` once the constraints have accepted what `call` has bound.
  bool once_accepted(Call& call, Builtin sequel);
  void open_bag();
  bool add_to_bag(Cell term);
  Cell close_bag();

 private:
  /// Fixed, so that the budget runs out at the same goal on every platform.
  static constexpr std::uint64_t box_bytes = 48;
  static_assert(sizeof(Box) <= box_bytes);
  static constexpr std::size_t most_output = std::size_t{32} << 20U;
  /// Balls that no program can throw or catch.
  static constexpr Cell halting = Cell::slot(0);
  static constexpr Cell awaiting_input = Cell::slot(1);

  void transition(Watch& watch);
  bool pass(Event port, std::uint64_t& count, Watch& watch);
  void follow(Watch& watch);

  /// Pausing for work only where work begins lets a replay find the very same place.
  bool is_due_to_pause(std::uint64_t last_work) const {
    const Phase phase = now_.phase_;
    return now_.counts_.inferences >= last_work &&
           (phase == Phase::call || phase == Phase::propagate || phase == Phase::answered);
  }

  bool call();
  void open_box(const Goal& goal, Cell term, std::uint32_t predicate, bool traced);
  void open_variable_goal();
  void cut(const Goal& goal);
  std::uint32_t find_choice(std::uint32_t goal) const;
  void enter();
  void enter_builtin(bool again);
  bool accepts_arguments();
  void try_clauses(std::uint32_t number);
  void try_indexed_clauses();
  bool resolve(Box& box, std::uint32_t number, Box::Retry retry);
  void begin_propagation();
  void propagate();
  void finish_builtin(bool succeeded);
  void go_on();
  void pop();
  bool redo_one();
  void retry();

  // These serve the sprint too.

  /// Makes it the current one.
  void fill_box(Box& box, std::uint32_t index, const Box& parent, const Goal& goal, Cell term,
                std::uint32_t predicate, bool traced) {
    box.term = term;
    box.goal = now_.goal_;
    box.predicate = predicate;
    box.parent = now_.box_;
    box.last_to_exit = goal.next == nowhere ? parent.last_to_exit : index;
    box.traced = traced && now_.in_query_;
    box.depth = parent.depth + (box.traced ? 1 : 0);
    box.frame = now_.heap_.size();
    box.trail = now_.heap_.trail_size();
    box.clause = nowhere;
    box.retry = Box::Retry::nothing;
    now_.box_ = index;
  }

  /// For a clause whose head has matched. Returns the phase that follows.
  Phase take_clause(Box& box, const Clause& clause, std::uint32_t number, Box::Retry retry) {
    box.clause = number;
    box.retry = clause.next == nowhere ? Box::Retry::nothing : retry;
    now_.goal_ = clause.first_goal;
    return clause.first_goal == nowhere ? Phase::exit : Phase::call;
  }

  void undo(const Box& box) {
    now_.heap_.undo_to(box.trail);
    now_.heap_.shrink_to(box.frame);
  }

  void charge_effort() { now_.counts_.inferences += std::exchange(now_.heap_.effort, 0) / 64; }

  class Sprint;
  // A port takes nanoseconds, so this is compiled as one piece.
  [[gnu::flatten]] void run_unwatched(std::uint64_t last_work, std::uint64_t last_step,
                                      Watch& watch);
  void call_at_once(std::uint64_t last_work, std::uint64_t spare_steps);
  void exit_at_once(const Box& innermost);
  void fail_at_once();
  void redo_at_once();
  void count(std::uint64_t& ports, std::uint64_t more);

  void begin_task();
  void end_task(Status status, Event event);
  void succeed(Watch& watch);
  AnswerRecord describe_answer();
  void record_answer();
  void refuse_to_enter();
  void raise(Watch& watch);
  bool recover(std::uint32_t index, const TermStore& store, StoredTerm ball);
  void name_culprit(Cell ball);
  void recount();
  std::uint64_t stack_bytes() const { return now_.heap_.bytes() + now_.boxes_.size() * box_bytes; }
  bool is_past_a_limit() const {
    return now_.counts_.inferences > job_.max_inferences || stack_bytes() > now_.room_;
  }
  void show_port(Watch& watch);

  Job job_;
  Mark now_;
  VariableNames query_names_;
  std::uint32_t catch_predicate_ = 0;
  bool input_is_open_ = false;
  bool awaits_input_ = false;
  /// The traced boxes that backtracking still has to come back into, the outermost last.
  std::vector<std::uint32_t> to_redo_;
  // These only grow. A replay finds its entries there already.
  std::string output_;
  std::deque<AnswerRecord> answers_;
  std::vector<Note> notes_;
};

/// One call of a built-in predicate.
struct Call {
  Machine& machine;
  Heap& heap;
  Cell term;
  bool again;  ///< Backtracking asks for another answer, which the built-in has offered.

  /// An argument, counted from 0 and dereferenced.
  Cell operator[](std::uint32_t number) const { return heap.argument(term, number); }
  bool unify(std::uint32_t number, Cell value) const { return heap.unify((*this)[number], value); }
  void offer_another() const { machine.current_box().retry = Box::Retry::builtin; }
};

}  // namespace queens::logic
