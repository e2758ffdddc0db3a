// Entering a built-in, and what the built-ins may ask of the machine.
#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "logic/constraints/solver.hpp"
#include "logic/engine/machine.hpp"
#include "logic/engine/signatures.hpp"
#include "logic/terms/errors.hpp"

namespace queens::logic {

void Machine::enter_builtin(bool again) {
  Heap& heap = now_.heap_;
  Box& box = current_box();
  box.retry = Box::Retry::nothing;
  if (again && ++now_.counts_.inferences > job_.max_inferences) return refuse_to_enter();
  const Predicate& predicate = database().predicates[box.predicate];
  Call call{*this, heap, goal_term(box), again};
  bool succeeded = false;
  if (predicate.builtin != nullptr) {
    succeeded = predicate.builtin(call);
  } else if (!detail::is_one_of(database().flag("unknown"), "fail warning")) {
    const Cell indicator = heap.indicator(predicate.functor);
    raise_error(heap, heap.compound("existence_error", {heap.atom("procedure"), indicator}));
  }
  finish_builtin(succeeded);
}

bool Machine::accepts_arguments() {
  const Box& box = current_box();
  if (fits_signature(heap(), box.term, database().predicates[box.predicate].signature)) return true;
  finish_builtin(false);
  return false;
}

void Machine::finish_builtin(bool succeeded) {
  now_.phase_ = succeeded ? Phase::exit : Phase::fail;
  if (heap().ball) now_.phase_ = Phase::raise;
  if (!heap().woken.empty() || !now_.agenda_.empty()) {
    now_.phase_ == Phase::exit ? begin_propagation() : abandon(heap(), now_.agenda_);
  }
  charge_effort();
  recount();
}

bool Machine::once_accepted(Call& call, Builtin sequel) {
  if (heap().woken.empty()) return sequel(call);
  now_.sequel_ = sequel;
  return true;
}

Database& Machine::edit_database() {
  if (now_.database_.use_count() > 1) now_.database_ = std::make_shared<Database>(database());
  return *now_.database_;
}

void Machine::recount() {
  const std::uint64_t taken = database().bytes() + now_.heap_.atom_bytes() + now_.bag_bytes_ +
                              now_.global_bytes_ + now_.record_bytes_;
  now_.room_ = job_.max_bytes - std::min(taken, job_.max_bytes);
}

bool Machine::has_room(std::uint64_t bytes) {
  return (bytes <= now_.room_ && stack_bytes() <= now_.room_ - bytes) ||
         simple_error(heap(), "resource_error", "memory");
}

bool Machine::print(std::string_view text) {
  if (now_.output_size_ + text.size() > most_output) {
    return simple_error(heap(), "resource_error", "output");
  }
  if (now_.output_size_ == output_.size()) output_ += text;
  now_.output_size_ += text.size();
  heap().effort += text.size();
  return true;
}

std::string_view Machine::unread_input() const {
  return std::string_view(job_.input).substr(now_.input_taken_);
}

void Machine::take_input(std::size_t bytes) {
  now_.has_lacked_input_ =
      now_.has_lacked_input_ || detail::trimmed(unread_input().substr(0, 1000)).empty();
  now_.input_taken_ += bytes;
  heap().effort += bytes;
}

bool Machine::await_input() {
  if (input_is_open_) heap().ball = awaiting_input;
  return input_is_open_;
}

void Machine::add_input(std::string_view text) {
  job_.input += text;
  input_is_open_ = !text.empty();
  awaits_input_ = false;
}

bool Machine::set_global(Atom name, Cell value) {
  TermStore store;
  const std::optional<StoredTerm> stored = store.add(heap(), value);
  if (!stored) return false;
  Global& global = now_.globals_[name];
  now_.global_bytes_ += std::uint64_t{8} * store.size();
  now_.global_bytes_ -= std::uint64_t{8} * global.store.size();
  global.store = store;  // A copy has no spare room.
  global.value = *stored;
  return true;
}

Cell Machine::global(Atom name) {
  const auto entry = now_.globals_.find(name);
  if (entry == now_.globals_.end()) return {};
  return entry->second.store.fresh_copy(heap(), entry->second.value);
}

void Machine::retract(std::uint32_t clause) {
  Database& database = edit_database();
  const std::uint32_t number = database.retract(clause);
  Predicate& predicate = database.predicates[number];
  if (--predicate.tidy_in > 0) return;

  // A call that may still try other clauses must go on seeing those of its own generation.
  std::uint32_t oldest = database.generation;
  std::uint32_t newest = 0;
  for (std::uint32_t index = 1; index < now_.boxes_.size(); ++index) {
    const Box& caller = box(index);
    if (caller.retry == Box::Retry::nothing || caller.clause == nowhere) continue;
    if (database.code.functor_of(database.clauses[caller.clause].head) != predicate.functor)
      continue;
    oldest = std::min(oldest, caller.generation);
    newest = std::max(newest, caller.generation);
  }
  predicate.tidy_in = 16 + now_.boxes_.size() / 16;
  database.tidy(number, oldest, newest);
}

void Machine::halt() {
  heap().ball = halting;
}

void Machine::open_bag() {
  now_.bags_.push_back({current_box().parent});
}

bool Machine::add_to_bag(Cell term) {
  // Only a program that calls the library's own helpers could come here without a bag.
  if (now_.bags_.empty()) return false;
  Bag& bag = now_.bags_.back();
  const std::uint32_t size = bag.store.size();
  const std::optional<SavedTerm> stored = save(heap(), bag.store, term);
  if (!stored) return false;
  bag.items.push_back(*stored);
  // With room for the list that it will become.
  const std::uint64_t bytes = 48 + std::uint64_t{16} * (bag.store.size() - size);
  bag.bytes += bytes;
  now_.bag_bytes_ += bytes;
  return true;
}

Cell Machine::close_bag() {
  if (now_.bags_.empty()) return nil;
  const Bag bag = std::move(now_.bags_.back());
  now_.bags_.pop_back();
  now_.bag_bytes_ -= bag.bytes;
  std::vector<Cell> items;
  Store constraints = store();
  for (const SavedTerm item : bag.items) items.push_back(fresh_copy(constraints, bag.store, item));
  return heap().list(items);
}

}  // namespace queens::logic
