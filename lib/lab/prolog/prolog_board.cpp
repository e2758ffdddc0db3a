#include "lab/prolog/prolog_board.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

#include "base/words.hpp"
#include "board/verdict.hpp"
#include "logic/engine/explain.hpp"

namespace queens::detail {
namespace {

using logic::Box;
using logic::Cell;
using logic::Heap;

constexpr int callers_searched = 300;

/// A list that could be a board. Columns and rows count from 1 here, and 0 is not known yet.
struct QueenList {
  struct Item {
    Cell list_cell;
    int column;
    int row;
    Cell row_term;
  };

  std::vector<Item> items{};
  bool of_pairs = false;
  bool closed = false;
};

/// Reads terms as lists of queens, for a program that counts from `base`.
class ListReader {
 public:
  ListReader(Heap& heap, int base) : heap_(heap), base_(base) {}

  std::optional<int> coordinate(Cell term) const {
    if (term.is_variable()) return may_be_a_row(term) ? std::optional(0) : std::nullopt;
    if (!term.is_small() || term.value() < base_ || term.value() > largest_prolog_board)
      return std::nullopt;
    return static_cast<int>(term.value()) + 1 - base_;
  }

  std::optional<QueenList::Item> pair(Cell term) const {
    if (!heap_.is_compound(term) || heap_.functor_of(term).arity() != 2) return std::nullopt;
    Cell second = heap_.argument(term, 1);
    if (heap_.is_list_cell(term) && heap_.is_list_cell(second) &&
        heap_.argument(second, 1) == logic::nil) {
      second = heap_.argument(second, 0);  // [Column, Row]
    }
    const std::optional<int> column = coordinate(heap_.argument(term, 0));
    const std::optional<int> row = coordinate(second);
    return column && row ? std::optional(QueenList::Item{{}, *column, *row, second}) : std::nullopt;
  }

  std::optional<QueenList> list(Cell term) const {
    QueenList list;
    for (; heap_.is_list_cell(term) && list.items.size() < largest_prolog_board;
         term = heap_.argument(term, 1)) {
      const Cell item = heap_.argument(term, 0);
      if (const auto square = pair(item)) {
        list.of_pairs = true;
        list.items.push_back({term, square->column, square->row, square->row_term});
      } else if (const auto row = coordinate(item)) {
        list.items.push_back({term, static_cast<int>(list.items.size()) + 1, *row, item});
      } else {
        return std::nullopt;
      }
    }
    list.closed = term == logic::nil;
    if (list.items.empty() || !(list.closed || term.is_variable())) return std::nullopt;
    return list;
  }

 private:
  bool may_be_a_row(Cell variable) const {
    const logic::Domains domains(heap_);
    if (domains.size(variable) == 0 || domains.size(variable) == logic::sup) return true;
    return domains.bounds(variable).low >= base_;
  }

  Heap& heap_;
  int base_;
};

bool is_placed(const QueenList::Item& item) {
  return item.column > 0 && item.row > 0;
}
Square square_of(const QueenList::Item& item) {
  return {item.column - 1, item.row - 1};
}

bool is_one_to_n(const QueenList& list) {
  const auto on_diagonal = [](const QueenList::Item& item) { return item.column == item.row; };
  return list.closed && std::all_of(list.items.begin(), list.items.end(), on_diagonal);
}

Position queens_of(const QueenList& list) {
  Position queens;
  for (const auto& item : list.items) {
    if (is_placed(item)) queens.push_back(square_of(item));
  }
  return queens;
}

bool is_full(const QueenList& list) {
  return list.closed && std::all_of(list.items.begin(), list.items.end(), is_placed);
}

bool is_solution(const QueenList& list) {
  return is_full(list) && list.items.size() > 3 && attacking_pairs(queens_of(list)).empty();
}

class BoardFinder {
 public:
  explicit BoardFinder(logic::Machine& machine) : machine_(machine), heap_(machine.heap()) {
    std::uint32_t index = machine.focus();
    for (; index != 0 && callers_.size() < callers_searched; index = machine.box(index).parent) {
      const Box& box = machine.box(index);
      if (heap_.is_compound(box.term)) callers_.push_back(&box);
    }
    base_ = counts_from_zero() ? 0 : 1;
  }

  std::string judge() {
    const std::optional<QueenList> list = in_query();
    if (!list || !is_full(*list)) return "";
    const Position queens = queens_of(*list);
    if (const auto pairs = attacking_pairs(queens); !pairs.empty()) {
      return "not a solution: the queens on " + named(pairs[0].first, base_) + " and " +
             named(pairs[0].second, base_) + " attack each other";
    }
    if (static_cast<int>(queens.size()) == extent(list)) return std::string(a_solution);
    return "not a solution: it has " + counted(queens.size(), "queen") + " on a board for " +
           std::to_string(extent(list));
  }

  PrologBoard find(const BoardHints& hints) {
    const int usual_n = hints.usual_n;
    std::optional<QueenList> list = in_query();
    if (!hints.is_about_queens && !(list && is_solution(*list))) return mark(usual_n);
    const auto has_column = [](const QueenList::Item& item) { return item.column > 0; };
    const bool whole =
        list && list->closed && std::all_of(list->items.begin(), list->items.end(), has_column);
    std::optional<QueenList> gathered = whole ? std::nullopt : in_accumulator();
    if (!list && !gathered) list = in_callers();
    const int n =
        whole ? extent(*list) : std::max({size_hint(usual_n), extent(list), extent(gathered)});
    if (gathered && (!list || gathered->items.size() > list->items.size())) {
      // Queens are added at the front, so the first one placed ends up in the last column.
      for (auto& item : gathered->items) {
        if (!gathered->of_pairs) item.column += n - static_cast<int>(gathered->items.size());
      }
      list = gathered;
    }
    if (list) list_ = *list;
    return mark(n);
  }

 private:
  static int extent(const std::optional<QueenList>& list) {
    if (!list) return 0;
    int size = 0;
    for (const auto& item : list->items) {
      // An open list may have one item too many, which is about to fail.
      if (list->closed || is_placed(item)) size = std::max({size, item.column, item.row});
    }
    return size;
  }

  std::vector<Cell> arguments(const Box& box) const { return arguments(box.term); }

  std::vector<Cell> arguments(Cell goal) const {
    std::vector<Cell> terms;
    const std::uint32_t arity = heap_.is_compound(goal) ? heap_.functor_of(goal).arity() : 0;
    for (std::uint32_t index = 0; index < std::min(arity, 16U); ++index) {
      terms.push_back(heap_.argument(goal, index));
    }
    return terms;
  }

  std::vector<const Box*> outermost_first() const { return {callers_.rbegin(), callers_.rend()}; }
  ListReader reader() const { return {heap_, base_}; }

  /// The query's variables, unless the board is written in the query itself. While that runs, its
  /// first goal that has arguments stands for it, which also serves for a query such as `main`.
  std::vector<Cell> results() const {
    const logic::Database& database = machine_.database();
    const logic::Clause& query = database.clauses[machine_.box(0).clause];
    std::vector<Cell> terms;
    for (std::uint32_t slot = 0; slot < std::min(query.variables, 64U); ++slot) {
      terms.push_back(heap_.deref(heap_[slot]));
    }
    if (!std::all_of(terms.begin(), terms.end(), [](Cell term) { return term.is_small(); })) {
      return terms;
    }
    if (!callers_.empty()) return arguments(callers_.back()->term);
    terms.clear();
    std::uint32_t number = query.first_goal;
    for (; number != logic::nowhere && terms.size() < 64; number = database.goals[number].next) {
      if (database.goals[number].kind != logic::Goal::Kind::call) continue;
      const std::vector<Cell> more =
          arguments(database.code.build(heap_, database.goals[number].term, 0));
      // Those that are a whole board, and not the stock of rows or a part.
      std::copy_if(more.begin(), more.end(), std::back_inserter(terms), [&](Cell term) {
        const auto list = ListReader(heap_, 1).list(term);
        return !list || (static_cast<int>(list->items.size()) == extent(list) &&
                         (more.size() <= 2 || !is_one_to_n(*list)));
      });
    }
    return terms;
  }

  /// Whether some list in sight is one of queens or of rows only if they count from 0.
  bool counts_from_zero() const {
    std::vector<Cell> terms = results();
    for (const Box* box : callers_) {
      for (const Cell term : arguments(*box)) terms.push_back(term);
    }
    return std::any_of(terms.begin(), terms.end(), [&](Cell term) {
      const auto list = ListReader(heap_, 0).list(term);
      return list && list->closed && static_cast<int>(list->items.size()) == extent(list) &&
             list->items.size() > 2 && !ListReader(heap_, 1).list(term);
    });
  }

  /// A result that is a solution, or else the last that holds a board.
  std::optional<QueenList> in_query() const {
    std::optional<QueenList> found;
    for (const Cell term : results()) {
      auto list = reader().list(term);
      if (list && is_solution(*list)) return list;
      // 1 to N before an unbound result is the stock of rows, and no board.
      if (list || (found && is_one_to_n(*found) && term.is_variable())) found = list;
    }
    return found;
  }

  /// An argument that has grown by one item since the recursive call before.
  std::optional<QueenList> in_accumulator() const {
    for (const Box* box : callers_) {
      const Box& caller = machine_.box(box->parent);
      if (box->parent == 0 || caller.predicate != box->predicate) continue;
      const std::vector<Cell> now = arguments(*box);
      const std::vector<Cell> before = arguments(caller);
      for (std::size_t index = 0; index < now.size(); ++index) {
        if (!heap_.is_list_cell(now[index]) || heap_.argument(now[index], 1) != before[index])
          continue;
        if (auto list = reader().list(now[index])) return with_candidate(*list, *box, index);
      }
    }
    // Before the first recursive call, the accumulator is still [].
    return std::nullopt;
  }

  /// The queen on trial is not in the accumulator yet. It is the head of the argument that the
  /// clause is about to pass on.
  QueenList with_candidate(const QueenList& placed, const Box& box, std::size_t argument) const {
    const logic::Database& database = machine_.database();
    const bool running = &box != &machine_.box(machine_.focus());
    std::uint32_t number = running ? database.clauses[box.clause].first_goal : logic::nowhere;
    for (; number != logic::nowhere; number = database.goals[number].next) {
      const logic::Goal& goal = database.goals[number];
      if (goal.kind != logic::Goal::Kind::call || goal.predicate != box.predicate) continue;
      const Cell next = database.code.build(
          heap_, database.code.argument(goal.term, static_cast<std::uint32_t>(argument)),
          box.frame);
      const auto longer = reader().list(heap_.deref(next));
      if (longer && longer->items.size() == placed.items.size() + 1 && longer->items[0].row > 0)
        return *longer;
    }
    return placed;
  }

  /// For a query that has no variable for the board: the outermost list of pairs, or of rows that
  /// are not all known.
  std::optional<QueenList> in_callers() const {
    for (const Box* box : outermost_first()) {
      for (const Cell term : arguments(*box)) {
        auto list = reader().list(term);
        const bool partly_known =
            list && list->closed && queens_of(*list).size() < list->items.size();
        if (list && (list->of_pairs || partly_known)) return list;
      }
    }
    return std::nullopt;
  }

  /// The outermost caller that has a small number or a whole list of rows tells the size.
  int size_hint(int usual_n) const {
    for (const Box* box : outermost_first()) {
      int size = 0;
      for (const Cell term : arguments(*box)) {
        const auto list = reader().list(term);
        if (list && list->of_pairs && list->items[0].column == 0) return usual_n;
        size = std::max(size, list && list->closed
                                  ? extent(list)
                                  : ListReader(heap_, 1).coordinate(term).value_or(0));
      }
      if (size > 0) return size;
    }
    return usual_n;
  }

  /// A clause such as `no_attack(Queen, [Other|Others])` compares the queen at the head of a part
  /// of the board with the queen, or the row, in another argument.
  Position compared() const {
    const std::uint32_t goal = logic::written_in_source(machine_);
    const std::vector<Cell> terms = arguments(machine_.box(machine_.box(goal).parent));
    const auto is_argument = [&](const QueenList::Item& item) {
      return is_placed(item) &&
             std::find(terms.begin(), terms.end(), item.list_cell) != terms.end();
    };
    const auto other = std::find_if(list_.items.begin(), list_.items.end(), is_argument);
    if (other == list_.items.end()) return {};
    for (const Cell term : terms) {
      const auto pair = reader().pair(term);
      for (auto item = list_.items.begin(); item != other; ++item) {
        const bool same = pair ? pair->column == item->column && pair->row == item->row
                               : reader().coordinate(term) == item->row;
        if (same && is_placed(*item)) return {square_of(*item), square_of(*other)};
      }
    }
    return {};
  }

  PrologBoard mark(int n) const {
    PrologBoard board{mark_board(queens_of(list_), n), compared(), base_};
    if (!board.compared.empty()) {
      // Other attacks are there too, but the program has not come to them.
      board.marks.attacks = attacking_pairs(board.compared);
    }
    const logic::Domains domains(heap_);
    for (const QueenList::Item& item : list_.items) {
      if (item.column == 0 || item.column > n || !item.row_term.is_variable()) continue;
      board.open_columns.push_back({item.column - 1, item.row_term});
      for (int row = 0; row < n && domains.has_domain(item.row_term); ++row) {
        const bool is_left = domains.contains(item.row_term, row + base_);
        (is_left ? board.left : board.ruled_out).push_back({item.column - 1, row});
      }
    }
    return board;
  }

  logic::Machine& machine_;
  Heap& heap_;
  std::vector<const Box*> callers_;  ///< The current goal first.
  int base_ = 1;
  QueenList list_;
};

}  // namespace

PrologBoard find_board(logic::Machine& machine, const BoardHints& hints) {
  return BoardFinder(machine).find(hints);
}

std::string judge_answer(logic::Machine& machine) {
  return BoardFinder(machine).judge();
}

}  // namespace queens::detail
