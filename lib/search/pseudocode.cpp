#include "search/pseudocode.hpp"

#include <algorithm>
#include <utility>

#include "search/strategy_words.hpp"

namespace queens::search::detail {
namespace {

class Listing {
 public:
  Listing(const Options& options, const StepEvents& step)
      : options_(options), strategy_(row_of(options.strategy)), step_(step) {}

  std::vector<PseudocodeLine> write(std::string_view root) && {
    if (strategy_.deepens) {
      add(-1, options_.depth_limit ? "for limit ← 0 to " + limit() : "for limit ← 0, 1, 2, …",
          step_.began_pass);
    }
    const bool begins = !step_.selected || step_.began_pass;
    const std::size_t new_fringe = lines_.size();
    add(0, "fringe ← a " + std::string(name_of(strategy_.fringe)) + " with " + std::string(root),
        begins);
    if (options_.graph) add(0, "reached ← just that state", begins);
    add(0, "while the fringe is not empty", step_.selected);
    write_selection();
    write_expansion();
    write_end();

    // A step that ends a pass goes on to begin the next.
    const auto last =
        std::find_if(lines_.rbegin(), lines_.rend(), [](auto& line) { return line.ran; });
    (step_.began_pass ? lines_[new_fringe] : *last).ran_last = true;
    return std::move(lines_);
  }

 private:
  void write_selection() {
    add(1,
        "node ← " + worded(strategy_.pseudocode.pop, options_) +
            (step_.picked ? " (or your pick)" : ""),
        step_.selected);
    if (!tests_on_generation()) {
      add(1, "if node is a goal", step_.selected);
      add(2, on_goal(), step_.found);
    }
    if (has_limit()) {
      add(1, strategy_.deepens ? "if node is at the limit" : "if node is at depth " + limit(),
          passed_goal_test());
      add(2, "cut it off", step_.cut_off);
    }
  }

  void write_expansion() {
    add(1, "for each successor of node", passed_goal_test() && !step_.cut_off);
    if (options_.graph) {
      add(2,
          strategy_.reopens ? "if it was reached at no higher g, drop it"
                            : "if it was reached before, drop it",
          step_.dropped);
      add(2, strategy_.reopens ? "mark it as reached; drop a dearer path" : "mark it as reached",
          step_.generated);
    }
    add(2, worded(strategy_.pseudocode.push, options_), step_.generated);
    if (tests_on_generation()) add(2, "if it is a goal, " + on_goal(), step_.found);
    const bool gave_up = step_.status == Status::limit;
    if (options_.max_generated != unlimited || gave_up)
      add(2, "give up rather than pass a limit", gave_up);
  }

  void write_end() {
    const bool is_over = step_.status == Status::solved || step_.status == Status::cutoff ||
                         step_.status == Status::exhausted;
    const bool ran_out = is_over && (options_.all || !step_.found);
    const int outermost = strategy_.deepens ? -1 : 0;
    if (strategy_.deepens) add(0, "if nothing was cut off, stop", ran_out);
    if (has_limit()) {
      const std::string opening = options_.all ? "if none was found and " : "if ";
      add(outermost, opening + "a node was cut off, return cutoff", ran_out);
    }
    add(outermost, options_.all ? "return the solutions" : "return failure",
        ran_out && step_.status != Status::cutoff);
  }

  /// The indent counts from the search of one pass.
  void add(int indent, std::string text, bool ran) {
    lines_.push_back({indent + (strategy_.deepens ? 1 : 0), std::move(text), ran});
  }

  bool tests_on_generation() const { return options_.goal_test == GoalTest::generation; }
  bool passed_goal_test() const {
    return step_.selected && (tests_on_generation() || options_.all || !step_.found);
  }
  bool has_limit() const { return strategy_.deepens || options_.depth_limit; }
  std::string limit() const { return std::to_string(options_.depth_limit.value_or(0)); }
  std::string on_goal() const { return options_.all ? "record it" : "return it"; }

  const Options& options_;
  const StrategyRow& strategy_;
  const StepEvents& step_;
  std::vector<PseudocodeLine> lines_;
};

}  // namespace

std::vector<PseudocodeLine> pseudocode(const Options& options, std::string_view root,
                                       const StepEvents& step) {
  return Listing(options, step).write(root);
}

}  // namespace queens::search::detail
