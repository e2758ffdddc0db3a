#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "queens/board/position.hpp"
#include "queens/run/budget.hpp"
#include "queens/run/error.hpp"
#include "queens/run/settings.hpp"
#include "queens/search/outcome.hpp"

namespace queens {

/// Every setting of a queens search.
std::vector<Setting> search_settings(MemoryAllowance memory = {});

/// As the command and the JavaScript API spell them.
std::string_view name_of(search::Status status);
std::string_view name_of(search::Limit limit);

struct SearchSummary {
  search::Status status = search::Status::running;
  search::Limit limit = search::Limit::none;
  search::Counts counts;
  std::optional<std::uint64_t> path_cost;  ///< Of the first solution.
  std::string explanation;                 ///< What the status means, and what to try next.
  std::string conventions;                 ///< What the counts were counted under.
  /// With costs and up to 12 queens: the cheapest of all solutions, and its rows from 0.
  std::optional<std::uint64_t> least_cost{};
  std::vector<int> cheapest_solution{};
};

/// One step of a search, as a lecturer would show it.
struct SearchFrame {
  struct Successor {
    Square square;                    ///< Where its new or moved queen stands.
    std::optional<std::uint64_t> id;  ///< A dropped duplicate has none.
    std::optional<std::uint64_t> heuristic{};
  };

  std::uint64_t step = 0;  ///< 0 is the empty board before the first step.
  std::uint64_t node_id = 0;
  std::uint64_t path_cost = 0;
  BoardMarks board;  ///< The node that this step selected.
  std::vector<Successor> successors;
  bool goal = false;  ///< Whether this step found a solution.
  search::Counts counts;
  std::uint64_t first_line = 0;  ///< This step's lines of the trace, counted from 0.
  std::uint64_t line_count = 0;
  std::string sentence;
  std::optional<std::uint64_t> heuristic{};  ///< In greedy search and A*, the node's h.
};

namespace detail {
class SearchInspector;
class SearchRunBody;
}  // namespace detail

/// A search for N queens, run in slices by a caller who holds the clock.
class SearchRun {
 public:
  /// For example `SearchRun::start({{"strategy", "dfs"}, {"n", "12"}})`.
  static Result<SearchRun> start(const SettingTexts& settings = {}, History history = History::none,
                                 MemoryAllowance memory = {});

  SearchRun(SearchRun&& other) noexcept;
  SearchRun& operator=(SearchRun&& other) noexcept;
  ~SearchRun();

  void advance(Budget budget = {});
  /// Returns the lines that these steps add to the trace, valid until the next call on this run.
  std::string_view advance_traced(Budget budget);
  /// Ends a running search with the status `stopped`.
  void stop();

  bool finished() const;
  Progress progress() const;
  const SettingValues& settings() const;
  SearchSummary summary();
  /// The listed solutions from the one at `first`, each as its rows from 0, column by column.
  std::vector<std::vector<int>> solutions(std::uint64_t first = 0, std::uint64_t count = unlimited);

  /// These two look into the past, and leave the run where it is. They stop at its latest step.
  SearchFrame frame(std::uint64_t step);
  /// The text is valid until the next call on this run.
  std::string_view trace(std::uint64_t first_line, std::uint64_t count);

  /// For the page's timeline and tree. Like all of `detail`, it may change.
  detail::SearchInspector& inspector();

 private:
  SearchRun(SettingValues settings, std::unique_ptr<detail::SearchRunBody> body);

  SettingValues settings_;
  std::unique_ptr<detail::SearchRunBody> body_;
};

}  // namespace queens
