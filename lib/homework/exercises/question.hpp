#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "homework/exercises/small_tree.hpp"
#include "queens/board/position.hpp"
#include "queens/run/settings.hpp"
#include "replay/inspector.hpp"

namespace queens::detail {

/// A small tree, as far as a search has come with it.
struct TreeMoment {
  std::vector<NodeKind> kinds{};  ///< For each node.
  SmallTree::Nodes current{};
  std::string sentence{};
};

/// The run that a question is about: in a view of the page, or else on the question's own tree.
struct Showing {
  SettingTexts settings{};  ///< The view's, as a link has them.
  std::vector<TreeMoment> moments{};
  std::uint64_t step = 0;
};

/// What is wrong with an answer.
struct Diagnosis {
  /// A few words that complete "The mistake: ...". A class's mistakes are counted by them. Without
  /// any, it is the question's `usual_mistake`.
  std::string_view misconception;
  std::string why;
  std::optional<Showing> run{};  ///< If the question's own would not show it.
};

struct Question {
  /// How it is answered, and how a hand-in file holds that.
  enum class Form {
    one,      ///< An option's value.
    some,     ///< Values of options in any order, such as "K D", or "none".
    in_turn,  ///< A value of an option for each slot.
    number,
    squares,  ///< "(2,0) (2,5)" in any order, or "none".
  };

  using Words = std::vector<std::string_view>;

  struct Option {
    std::string value;
    std::string label;
    std::string note{};
    std::optional<Position> queens{};
    std::string why_wrong{};  ///< In `Form::one`. Empty for the right one.
    std::string_view misconception{};
    std::optional<Showing> run{};
  };

  /// Why a square belongs to the answer, or why not.
  struct Ruling {
    bool belongs = false;
    std::string why;
    std::string_view misconception{};  ///< Of one who thinks otherwise.
  };

  struct Number {
    Square square;
    std::uint64_t value = 0;
  };

  std::string situation;
  std::string prompt;
  Form form = Form::one;
  std::string_view kind{};

  // What is shown: a board, a tree or a program.
  int n = 0;
  int base = 0;
  Position queens{};
  Position focus{};
  Position removed{};  ///< Squares that are out of their domains already.
  std::vector<int> columns{};
  std::vector<Number> numbers{};
  bool hides_attacks = false;
  std::vector<Position> other_boards{};
  std::optional<SmallTree> tree{};
  TreeMoment moment{};
  std::string program{};
  std::optional<int> program_line{};
  std::vector<std::string> lines{};  ///< The trace so far.

  std::vector<Option> options{};
  std::vector<std::string> slots{};
  std::vector<Ruling> rulings{};  ///< For every square, column by column.
  // These two are for the forms `some`, `in_turn` and `number`.
  std::vector<std::string> right_words{};
  /// It gets only wrong answers that are of the right form.
  std::function<Diagnosis(const Words& given)> diagnose{};

  std::string because{};  ///< Why the right answer is right.
  std::string_view usual_mistake{};
  Showing run{};

  /// The right answer, as it would be given.
  std::string key() const;
  Position key_squares() const;
};

/// As the page and the command spell it.
std::string_view name_of(Question::Form form);

struct Feedback {
  bool right = false;
  std::string key;
  Position key_squares;
  std::string reason;
  std::string misconception;  ///< Empty for a right answer.
  Showing run;                ///< At the step where the answer goes wrong.
};

Feedback mark(const Question& question, std::string_view answer);

}  // namespace queens::detail
