#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lab/prolog/program_traits.hpp"
#include "lab/prolog/prolog_frame.hpp"
#include "replay/inspector.hpp"
#include "replay/tree_folder.hpp"

namespace queens::detail {

class PrologInspector : public Inspector {
 public:
  /// The SLD tree, open along the way to the node of this step.
  virtual FoldedTree tree(std::optional<std::uint64_t> selected) = 0;
  virtual PrologScene scene(std::uint64_t step) = 0;
  virtual const ProgramTraits& traits() const = 0;

  struct AnswerLine {
    std::string text;  ///< As goals that read back. A value is cut at `longest` bytes.
    bool is_wrong;     ///< It is a board, and no solution.
  };

  /// For an answer that has been found, counted from 0.
  virtual AnswerLine answer_line(std::uint64_t number, std::size_t longest) = 0;

  // For input that comes as the run goes. After `open_input`, the run pauses when it needs more.

  virtual void open_input() = 0;
  virtual bool awaits_input() = 0;
  /// An empty text is the end.
  virtual void add_input(std::string_view text) = 0;
};

}  // namespace queens::detail
