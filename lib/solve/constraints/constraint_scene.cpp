// How a constraint search draws itself. The algorithm is in constraint_search.cpp.
#include <algorithm>
#include <cstddef>

#include "base/words.hpp"
#include "solve/constraints/constraint_search.hpp"

namespace queens::detail {

using Mark = SolveScene::Mark;

void ConstraintSearch::describe(SolveFrame& frame) const {
  frame.sentence = sentence();
  if (plan().n > largest_marked) return;
  // Two given queens in one column have no place in a list of rows.
  if (levels_.empty()) frame.board = mark_board(plan().given, frame.board.n);
  for (const std::uint32_t column : free_) {
    for (std::uint32_t row = 0; row < plan().n; ++row) {
      const Square square = square_at(column, row);
      if (is_at_dead_end() && column == empty_column_) frame.focus.push_back(square);
      if (const Level* const queen = remover_of(square))
        frame.numbers.push_back({square, queen->column, !attacks(square, queen->queen())});
    }
  }
  if (event_ == Event::assigned) frame.focus = {levels_.back().queen()};
}

/// Before any queen, arc consistency can remove squares only on boards of 2 and 3.
const ConstraintSearch::Level* ConstraintSearch::remover_of(Square square) const {
  const Domains::LevelNumber level = domains_.blame(static_cast<std::uint32_t>(square.column),
                                                    static_cast<std::uint32_t>(square.row));
  return level < 2 ? nullptr : &levels_[level - 2U];
}

Trail ConstraintSearch::trail() const {
  Trail trail{{}, event_ == Event::backtracked, !arcs_.empty()};
  for (std::size_t depth = plan().given.size(); depth < levels_.size(); ++depth) {
    const Level& level = levels_[depth];
    Trail::Branch& branch = trail.branches.emplace_back(Trail::Branch{level.queen()});
    for (std::uint32_t turn = level.first; turn < level.next; ++turn)
      branch.tried |= 1U << candidates_[turn];
  }
  return trail;
}

void ConstraintSearch::stage(SolveScene& scene) const {
  if (looks_ahead() && !lcv_) {
    scene.legend +=
        inference_ == Inference::arc_consistency
            ? " A number is the column whose queen removed it, in brackets for lack of support."
            : " A number is the column whose queen removed it.";
  }
  if (mrv_) scene.legend += " Above: the rows left.";
  if (lcv_) scene.legend += " In a dot: how many squares it would remove.";
  scene.depth = trail().branches.size();
  if (event_ == Event::solved) scene.kind = NodeKind::goal;
  const bool had_no_row = event_ == Event::backtracked && first_turn_of_step() == closed_.first;
  if (event_ == Event::wiped_out || had_no_row) scene.kind = NodeKind::dead_end;
  if (looks_ahead()) stage_domains(scene);
  for (const Level& level : levels_) stage_tried_rows(level, scene);
  if (event_ == Event::backtracked) stage_tried_rows(closed_, scene);
  if (has_revised()) {
    stage_revision(scene);
  } else if (counts().steps > 0) {
    stage_assignment(scene);
  }
  constexpr std::size_t most_arcs_shown = 60;
  scene.queue_length = arcs_.size();
  for (std::size_t place = 0; place < std::min(arcs_.size(), most_arcs_shown); ++place)
    scene.queue.emplace_back(arcs_[place].from, arcs_[place].to);
  if (!finished() && arcs_.empty()) stage_next_choice(scene);
}

/// The arc's two columns, and the attacks that left each lost row without support.
void ConstraintSearch::stage_revision(SolveScene& scene) const {
  scene.revised = {revised_.from, revised_.to};
  scene.columns = {scene.revised->first, scene.revised->second};
  for (const Square lost : removed_in_step()) {
    for (const std::uint32_t row : domain(revised_.to))
      scene.attacks.emplace_back(square_at(revised_.to, row), lost);
  }
}

/// The step's column and queen, and the attacks on the rows that failed their test.
void ConstraintSearch::stage_assignment(SolveScene& scene) const {
  scene.columns = {static_cast<int>(latest_level().column)};
  if (event_ == Event::wiped_out) scene.columns = {static_cast<int>(empty_column_)};
  if (event_ != Event::backtracked) scene.focus = {levels_.back().queen()};
  for (const std::uint32_t row : rows_failed_in_step()) {
    const Square square = square_at(latest_level().column, row);
    scene.attacks.emplace_back(remover_of(square)->queen(), square);
  }
}

void ConstraintSearch::stage_domains(SolveScene& scene) const {
  const Position lost = removed_in_step();
  for (const std::uint32_t column : free_) {
    for (std::uint32_t row = 0; row < plan().n; ++row) {
      const Square square = square_at(column, row);
      if (has(square)) {
        if (event_ != Event::backtracked || column != closed_.column)
          scene.notes.push_back({square});
        continue;
      }
      const Level* const queen = remover_of(square);
      std::string text = queen == nullptr ? "" : numbered(queen->column);
      if (queen == nullptr || !attacks(square, queen->queen())) text.insert(0, "(").append(")");
      scene.notes.push_back({square, contains(lost, square) ? Mark::lost : Mark::removed, text});
    }
  }
}

void ConstraintSearch::stage_tried_rows(const Level& level, SolveScene& scene) const {
  for (std::uint32_t turn = level.first; turn < level.next; ++turn) {
    const Square square = square_at(level.column, candidates_[turn]);
    if (square == level.queen() && &level != &closed_) continue;
    if (has(square)) scene.notes.push_back({square, Mark::tried});
    // The failed tests of every column would hide those of this one.
    if (!has(square) && &level == &latest_level()) scene.notes.push_back({square, Mark::failed});
  }
}

/// For a student who has yet to choose the column.
void ConstraintSearch::stage_every_score(SolveScene& scene) const {
  for (SolveScene::Note& note : scene.notes) {
    if (note.mark == Mark::left)
      note.text = std::to_string(would_remove(static_cast<std::uint32_t>(note.square.column),
                                              static_cast<std::uint32_t>(note.square.row)));
  }
}

/// The scores that the next step will go by, and the rows that a queen who must move has left.
void ConstraintSearch::stage_next_choice(SolveScene& scene) const {
  const ConstraintSearch next = about_to_choose_a_row();
  const Level& level = next.levels_.back();
  if (mrv_ && opens_a_level()) {
    scene.rows_left.resize(plan().n);
    for (const std::uint32_t column : free_) scene.rows_left[column] = domains_.size(column);
  }
  scene.next_column = static_cast<int>(level.column);
  if (lcv_ && mrv_ && opens_a_level()) stage_every_score(scene);
  if (!lcv_ && !looks_ahead()) return;
  for (const std::uint32_t row : next.untried_rows(level)) {
    const Square square = square_at(level.column, row);
    std::erase_if(scene.notes, [&](const SolveScene::Note& note) { return note.square == square; });
    scene.notes.push_back(
        {square, Mark::left, lcv_ ? std::to_string(next.would_remove(level.column, row)) : ""});
  }
}

std::vector<PseudocodeLine> ConstraintSearch::pseudocode() const {
  const bool chose = counts().steps > 0 && !has_revised();
  const bool placed = chose && event_ != Event::backtracked;
  const bool opened = chose && first_turn_of_step() == latest_level().first;
  const bool removed = has_revised() && !removed_in_step().empty();
  const bool goes_on = counts().steps > 0 && arcs_.empty() && !is_at_dead_end();
  const std::string first_column =
      plan().order == ValueOrder::middle_out ? "the most central" : "the leftmost";

  Pseudocode code;
  code.add(0, "extend():", counts().steps == 0);
  code.add(
      1, "column ← " + (mrv_ ? "one with the fewest rows left" : first_column + " without a queen"),
      opened);
  code.add(1,
           std::string(looks_ahead() ? "for each row that is left" : "for each row") +
               (lcv_ ? ", least constraining first" : ""),
           chose);
  if (!looks_ahead())
    code.add(2, "if a queen attacks it, skip it", chose && !rows_failed_in_step().empty());
  code.add(2,
           pace_ == Pace::arc_by_arc ? "place a queen; queue the arcs into column"
                                     : "place a queen there",
           placed);
  if (pace_ == Pace::arc_by_arc) {
    code.add(2, "while an arc X → Y is in the queue", has_revised());
    code.add(3, "remove X's rows that Y cannot support", has_revised());
    code.add(3, "if any went, queue the arcs into X", removed && event_ != Event::wiped_out);
  } else if (looks_ahead()) {
    code.add(2, "remove the squares that she attacks", placed);
  }
  if (pace_ == Pace::at_once && inference_ == Inference::arc_consistency)
    code.add(2, "remove those without support, by AC-3", placed && has_run_ac3());
  code.add(2, all_ ? "if the board is full, record it" : "if the board is full, stop: a solution",
           event_ == Event::solved);
  code.add(2, looks_ahead() ? "else if no column is empty, extend()" : "else extend()",
           (goes_on && event_ != Event::solved) || event_ == Event::wiped_out);
  const std::size_t taking_back = code.add(
      2, looks_ahead() ? "take her back, and restore the domains" : "take her back", false);
  code.add(1, "return: backtrack", event_ == Event::backtracked);
  std::vector<PseudocodeLine> lines = std::move(code).with_the_last_marked();
  // A step that moves a queen begins there.
  lines[taking_back].ran = chose && !opened;
  return lines;
}

}  // namespace queens::detail
