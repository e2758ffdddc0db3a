// What happens between the ports: tasks, answers and errors, and describing the present.
#include <algorithm>
#include <set>
#include <utility>

#include "logic/constraints/reports.hpp"
#include "logic/engine/explain.hpp"
#include "logic/engine/machine.hpp"
#include "logic/terms/errors.hpp"
#include "logic/terms/scratch.hpp"
#include "logic/terms/walks.hpp"

namespace queens::logic {

Machine::Machine(Job job) : job_(std::move(job)) {
  now_.heap_ = std::exchange(job_.heap, {});
  now_.database_ = std::move(job_.database);
  catch_predicate_ = edit_database().enter(Cell::functor(heap().intern("catch"), 3));
  if (job_.tasks.empty()) {
    now_.status_ = Status::unreadable;
    return;
  }
  // Every task begins on an empty heap, so a variable of the query has its slot as its address.
  const Clause& query = database().clauses[job_.tasks.back()];
  for (std::uint32_t slot = 0; slot < query.variables; ++slot) {
    const Atom name = database().names[query.first_name + slot];
    if (name != Atom::nil) query_names_[slot] = heap().text(name);
  }
  begin_task();
}

Progress Machine::progress() const {
  const Counts& counts = now_.counts_;
  const std::uint64_t ports = counts.calls + counts.exits + counts.redos + counts.fails;
  return {now_.steps_, job_.spies.empty() ? ports : now_.spied_lines_, counts.inferences};
}

std::size_t Machine::mark_cells() const {
  const bool database_is_new = now_.database_.use_count() == 1;
  const std::uint64_t bytes = stack_bytes() + now_.bag_bytes_ + now_.global_bytes_ +
                              (database_is_new ? database().bytes() : 0);
  return static_cast<std::size_t>(64 + bytes / 8);
}

void Machine::restore(const Mark& mark) {
  now_ = mark;
  to_redo_.clear();
}

// Tasks and answers.

void Machine::begin_task() {
  const std::uint32_t number = job_.tasks[now_.task_];
  now_.in_query_ = now_.task_ + 1 == job_.tasks.size();
  now_.heap_.undo_to(0);
  now_.heap_.shrink_to(0);
  now_.heap_.effort = 0;
  now_.heap_.new_variables(database().clauses[number].variables);
  now_.bags_.clear();
  now_.bag_bytes_ = 0;
  now_.boxes_.shrink_to(0);
  now_.boxes_.push({});
  now_.box_ = 0;
  current_box().clause = number;
  now_.goal_ = database().clauses[number].first_goal;
  now_.phase_ = Phase::call;
  recount();
}

void Machine::end_task(Status status, Event event) {
  if (now_.in_query_ || now_.counts_.inferences > job_.max_inferences) {
    now_.status_ = status == Status::failed && now_.counts_.answers > 0 ? Status::solved : status;
    now_.event_ = event;
    ++now_.steps_;
    return;
  }
  if ((status == Status::failed || status == Status::error) && now_.note_count_ < most_notes &&
      now_.note_count_++ == notes_.size()) {
    notes_.push_back({false, "directive-failed", database().clauses[box(0).clause].span,
                      status == Status::failed
                          ? "This directive failed."
                          : "This directive raised an error. " + explain_error(*this).message});
  }
  now_.uncaught_ = {};
  ++now_.task_;
  begin_task();
}

void Machine::succeed(Watch& watch) {
  if (now_.in_query_) record_answer();
  if (!now_.in_query_ || !job_.all) return end_task(Status::solved, Event::answer);
  if (is_past_a_limit()) return refuse_to_enter();
  ++now_.steps_;
  now_.event_ = Event::answer;
  now_.phase_ = Phase::answered;
  watch.paused = watch.until_answer || watch.until_depth > 0;
}

AnswerRecord Machine::describe_answer() {
  const Scratch scratch(heap());
  const VariableNames names = variable_names();
  const auto text_of = [&](Cell term) {
    constexpr std::size_t usual = 1000;
    std::string text = write(term, {.priority = 999, .longest = usual, .names = &names});
    if (text.size() <= usual) return text;
    return is_cyclic(heap(), term)
               ? write(term, {.longest = 24, .names = &names}) + " (a cyclic term)"
               : write(term, {.priority = 999, .longest = most_output, .names = &names});
  };
  Answer answer{{}, now_.output_size_, now_.steps_ + 1};
  AnswerRecord::Notes notes;
  std::vector<Cell> values;
  for (const auto& [slot, name] : query_names_) {
    if (name.starts_with('_')) continue;
    const Cell value = values.emplace_back(heap().deref(heap()[slot]));
    answer.bindings.push_back({name, text_of(value), value.is_variable()});
    // Above 999, the text has brackets already.
    const bool is_bare =
        value.is_atom() || !needs_brackets(heap(), database().operators, value, 999);
    notes.bracketed.push_back(is_bare && needs_brackets(heap(), database().operators, value, 699));
  }
  if (heap().has_constraints) {
    for (const Cell goal : residue_of(heap(), heap().list(values))) {
      answer.constraints.push_back(text_of(goal));
    }
  }
  if (job_.remark) notes.remark = job_.remark(*this);
  const bool is_as_before = !answers_.empty() && *answers_.back().notes == notes;
  return {std::move(answer), is_as_before
                                 ? answers_.back().notes
                                 : std::make_shared<const AnswerRecord::Notes>(std::move(notes))};
}

void Machine::record_answer() {
  const auto index = static_cast<std::size_t>(now_.counts_.answers++);
  if (index == answers_.size()) answers_.push_back(describe_answer());
  // Charged from the record, so that a replay is charged the same.
  std::uint64_t bytes = 64;
  const Answer& answer = answers_[index].answer;
  for (const Binding& binding : answer.bindings) bytes += 96 + binding.value.size();
  for (const std::string& goal : answer.constraints) bytes += 48 + goal.size();
  now_.record_bytes_ += bytes;
  heap().effort = bytes / 64;
  charge_effort();
  recount();
}

// Errors.

void Machine::refuse_to_enter() {
  simple_error(heap(), "resource_error", "memory");  // Past the other limit, `raise` replaces it.
  now_.phase_ = Phase::raise;
}

/// Looks for a `catch/3` among the callers of the current goal.
void Machine::raise(Watch& watch) {
  Heap& heap = now_.heap_;
  Cell ball = std::exchange(heap.ball, {});
  if (ball == halting) return end_task(Status::halted, Event::end);
  if (ball == awaiting_input) {
    undo(current_box());
    now_.phase_ = Phase::enter;
    watch.paused = awaits_input_ = true;
    return;
  }
  if (now_.counts_.inferences > job_.max_inferences) {
    simple_error(heap, "resource_error", "inferences");
    ball = std::exchange(heap.ball, {});
  }
  name_culprit(ball);
  TermStore store;
  std::optional<StoredTerm> stored = store.add(heap, ball);
  if (!stored) {
    ball = std::exchange(heap.ball, {});
    name_culprit(ball);
    stored = store.add(heap, ball);
  }
  // No program may catch the limit, or a marking script could not rely on it.
  const bool catchable = stored && now_.counts_.inferences <= job_.max_inferences;
  for (std::uint32_t index = current_box().parent; index != 0 && catchable;
       index = box(index).parent) {
    if (box(index).predicate == catch_predicate_ && recover(index, store, *stored)) return;
  }
  now_.uncaught_ = ball;
  end_task(Status::error, Event::error);
}

/// The library's `catch/3` has a clause that runs the goal, and a second that runs the recovery.
bool Machine::recover(std::uint32_t index, const TermStore& store, StoredTerm ball) {
  Heap& heap = now_.heap_;
  Box& catcher = now_.boxes_[index];
  const std::uint32_t recovery = database().clauses[catcher.clause].next;
  if (recovery == nowhere) return false;

  // The catcher is matched without the goal's bindings. They come back if it does not match, as
  // they are what explains an error.
  const std::vector<Heap::Change> bindings = heap.take_back_to(catcher.trail);
  const auto matches = [&] {
    return heap.unify(store.fresh_copy(heap, ball), heap.argument(catcher.term, 1));
  };
  if (!matches()) {
    heap.undo_to(catcher.trail);
    heap.redo(bindings);
    return false;
  }
  undo(catcher);
  matches();
  catcher.frame = heap.size();
  catcher.trail = heap.trail_size();
  while (!now_.bags_.empty() && now_.bags_.back().box > index) {
    now_.bag_bytes_ -= now_.bags_.back().bytes;
    now_.bags_.pop_back();
  }
  now_.boxes_.shrink_to(index + 1);
  now_.box_ = index;
  recount();
  try_clauses(recovery);
  return true;
}

/// Fills in the second argument of `error(Kind, _)`, unless the program itself threw that.
void Machine::name_culprit(Cell ball) {
  Heap& heap = now_.heap_;
  if (!heap.is(ball, "error", 2) || !heap.argument(ball, 1).is_variable()) return;
  const std::uint32_t culprit = heap.is(heap.argument(ball, 0), "resource_error", 1)
                                    ? deepest_recursion(*this)
                                    : called_by_program(*this);
  const Cell functor = database().predicates[box(culprit).predicate].functor;
  if (culprit != 0 && heap.text(functor.name()) != "throw") {
    heap.bind(heap.argument(ball, 1), heap.indicator(functor));
  }
}

// Describing the present.

Cell Machine::goal_term(const Box& box) {
  if (box.term) return box.term;
  return database().code.build(heap(), database().goals[box.goal].term,
                               this->box(box.parent).frame);
}

VariableNames Machine::variable_names() const {
  constexpr std::uint32_t most_items = 200;
  const Heap& heap = now_.heap_;
  VariableNames names = query_names_;
  if (!heap.has_constraints) return names;
  std::set<std::string> taken;
  for (const auto& [slot, name] : names) taken.insert(name);
  const auto offer = [&](Cell term, const std::string& wanted) {
    if (term.is_constrained() && !names.contains(term.index()) && taken.insert(wanted).second) {
      names.emplace(term.index(), wanted);
    }
  };
  const Box& first = box(box_count() > 1 ? 1 : 0);
  const Clause& clause =
      database()
          .clauses[database().predicates[first.predicate].in_program ? first.clause : nowhere];
  // A box that has failed has given its frame up.
  const bool has_names = !clause.span.empty() && first.frame + clause.variables <= heap.size();
  for (std::uint32_t slot = 0; has_names && slot < std::min(clause.variables, most_items); ++slot) {
    const Atom name = database().names[clause.first_name + slot];
    if (name != Atom::nil)
      offer(heap.deref(heap[first.frame + slot]), std::string(heap.text(name)));
  }
  for (const auto& [slot, name] : query_names_) {
    const std::string stem = name.substr(0, name.size() - (name.ends_with('s') ? 1 : 0));
    Cell rest = heap.deref(heap[slot]);
    for (std::uint32_t number = 1; heap.is_list_cell(rest) && number <= most_items; ++number) {
      offer(heap.argument(rest, 0), stem + std::to_string(number));
      rest = heap.argument(rest, 1);
    }
  }
  return names;
}

std::string Machine::write(Cell term, WriteOptions options) const {
  VariableNames names;
  // A caller may bring names of its own.
  if (options.names == nullptr && now_.in_query_) {
    options.names = now_.heap_.has_constraints ? &(names = variable_names()) : &query_names_;
  }
  return write_term(now_.heap_, database().operators, term, options);
}

std::string Machine::write_goal(const Box& box, std::size_t longest) {
  const std::uint32_t size = heap().size();
  std::string text = write(goal_term(box), {.longest = longest});
  heap().shrink_to(size);
  return text;
}

bool Machine::is_spied(const Box& box) const {
  const Cell functor = database().predicates[box.predicate].functor;
  const auto matches = [&](const Job::Spy& spy) { return spy.matches(functor); };
  return job_.spies.empty() || std::any_of(job_.spies.begin(), job_.spies.end(), matches);
}

void Machine::show_port(Watch& watch) {
  const Box& box = current_box();
  const bool dead_end = now_.event_ == Event::fail && now_.last_port_ == Event::call;
  now_.last_port_ = now_.event_;
  watch.paused = box.depth <= watch.until_depth || (dead_end && watch.until_dead_end);
  if (!is_spied(box)) return;
  ++now_.spied_lines_;
  if (watch.trace == nullptr) return;
  *watch.trace += port_name(now_.event_);
  *watch.trace += ": (" + std::to_string(box.depth) + ") " + write_goal(box, 1000) + "\n";
}

}  // namespace queens::logic
