#include "queens/problems/search_run.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "problems/any_square.hpp"
#include "problems/column_by_column.hpp"
#include "problems/search_settings.hpp"
#include "problems/search_words.hpp"
#include "problems/trace_writer.hpp"
#include "queens/run/detail/timeline.hpp"
#include "queens/search/engine.hpp"

namespace queens {
namespace detail {

/// Hides which formulation a run uses, so that the choice is made once a call, not once a node.
class SearchRunBody {
 public:
  explicit SearchRunBody(const SearchPlan& plan) : plan_(plan) {}
  virtual ~SearchRunBody() = default;

  const SearchPlan& plan() const { return plan_; }

  virtual void advance(Budget budget) = 0;
  virtual std::string_view advance_traced(Budget budget) = 0;
  virtual bool finished() const = 0;
  virtual Progress progress() const = 0;
  virtual SearchSummary figures() = 0;
  virtual std::vector<std::vector<int>> solutions(std::uint64_t first, std::uint64_t count) = 0;
  virtual SearchFrame frame(std::uint64_t step) = 0;
  virtual std::string_view trace(std::uint64_t first_line, std::uint64_t count) = 0;

 private:
  SearchPlan plan_;
};

namespace {

constexpr std::size_t history_cells = std::size_t{1} << 19U;
constexpr std::uint64_t most_lines_in_a_step = 1 + largest_board * largest_board;

/// Fills in a frame as its step is replayed.
template <class P>
struct FrameRecorder : search::Observer {
  using Node = search::Node<P>;

  void selected(const Node& node) {
    frame.node_id = node.id;
    frame.path_cost = node.path_cost;
    for (const Node& ancestor : engine.path().subspan(1)) queens.push_back(square_of(ancestor));
  }
  void generated(const Node& node) { add_successor(node, node.id); }
  void dropped(const Node& node) { add_successor(node, std::nullopt); }
  void cut_off(const Node& /*node*/) { events.cut_off = true; }
  void found(const Node& /*node*/) { frame.goal = true; }

  void add_successor(const Node& node, std::optional<std::uint64_t> id) {
    frame.successors.push_back({square_of(node), id});
  }

  Square square_of(const Node& node) const {
    return engine.problem().square(node.action, node.depth);
  }

  const search::Engine<P>& engine;
  SearchFrame frame{};
  Position queens{};
  StepEvents events{};
};

template <class P>
class RunOf final : public SearchRunBody {
 public:
  RunOf(const SearchPlan& plan, History history)
      : SearchRunBody(plan),
        timeline_({P(plan.n, plan.order), plan.options},
                  history == History::kept ? history_cells : 0) {}

  void advance(Budget budget) override {
    search::Observer nobody;
    timeline_.extend(budget, nobody);
  }

  std::string_view advance_traced(Budget budget) override {
    TraceWriter<P> writer = new_writer();
    timeline_.extend(budget, writer);
    return text_.text();
  }

  bool finished() const override { return timeline_.finished(); }
  Progress progress() const override { return timeline_.horizon(); }

  SearchSummary figures() override {
    timeline_.seek_horizon();
    SearchSummary summary;
    summary.status = engine().status();
    summary.limit = engine().limit();
    summary.counts = engine().counts();
    if (!engine().solutions().empty()) summary.path_cost = engine().solutions().front().path_cost;
    return summary;
  }

  std::vector<std::vector<int>> solutions(std::uint64_t first, std::uint64_t count) override {
    timeline_.seek_horizon();
    const auto listed = engine().solutions();
    std::vector<std::vector<int>> lists;
    for (std::uint64_t index = first; index < listed.size() && index - first < count; ++index) {
      const auto& actions = listed[static_cast<std::size_t>(index)].actions;
      std::vector<int>& rows = lists.emplace_back(actions.size());
      for (std::uint32_t depth = 1; depth <= actions.size(); ++depth) {
        const Square queen = engine().problem().square(actions[depth - 1], depth);
        rows[static_cast<std::size_t>(queen.column)] = queen.row;
      }
    }
    return lists;
  }

  SearchFrame frame(std::uint64_t step) override {
    step = std::min(step, progress().steps);
    timeline_.seek_step(step == 0 ? 0 : step - 1);
    const std::uint64_t first_line = engine().progress().lines;
    const std::uint64_t passes = engine().counts().passes;
    FrameRecorder<P> recorder{{}, engine()};
    if (step > 0) engine().advance({.steps = 1}, recorder);

    SearchFrame& frame = recorder.frame;
    frame.step = step;
    frame.board = mark_board(std::move(recorder.queens), plan().n);
    frame.counts = engine().counts();
    frame.first_line = first_line;
    frame.line_count = engine().progress().lines - first_line;
    recorder.events.began_pass = frame.counts.passes > passes;
    recorder.events.abandoned = engine().status() == search::Status::limit;
    frame.sentence = explain_step(plan(), frame, recorder.events);
    return std::move(frame);
  }

  std::string_view trace(std::uint64_t first_line, std::uint64_t count) override {
    TraceWriter<P> writer = new_writer();
    const auto lines = timeline_.replay_lines(first_line, count, most_lines_in_a_step, writer);
    return cut_lines(text_.text(), lines.unwanted, lines.wanted);
  }

 private:
  search::Engine<P>& engine() { return timeline_.engine(); }

  TraceWriter<P> new_writer() {
    text_.clear();
    return {engine(), text_};
  }

  Timeline<search::Engine<P>> timeline_;
  TextBuffer text_;
};

std::unique_ptr<SearchRunBody> body_for(const SearchPlan& plan, History history) {
  switch (plan.formulation) {
    case Formulation::any_square: return std::make_unique<RunOf<AnySquare>>(plan, history);
    case Formulation::next_column: return std::make_unique<RunOf<NextColumn>>(plan, history);
    case Formulation::safe_rows: break;
  }
  return std::make_unique<RunOf<SafeRows>>(plan, history);
}

}  // namespace
}  // namespace detail

Result<SearchRun> SearchRun::start(const SettingTexts& settings, History history,
                                   MemoryAllowance memory) {
  const std::vector<Setting> table = search_settings(memory);
  const Result<SettingValues> values = parse_settings(table, settings);
  if (!values) return values.error();
  return SearchRun(*values, detail::body_for(detail::plan_search(*values), history));
}

SearchRun::SearchRun(SettingValues settings, std::unique_ptr<detail::SearchRunBody> body)
    : settings_(std::move(settings)), body_(std::move(body)) {}
SearchRun::SearchRun(SearchRun&& other) noexcept = default;
SearchRun& SearchRun::operator=(SearchRun&& other) noexcept = default;
SearchRun::~SearchRun() = default;

void SearchRun::advance(Budget budget) {
  if (!stopped_) body_->advance(budget);
}

std::string_view SearchRun::advance_traced(Budget budget) {
  return stopped_ ? std::string_view() : body_->advance_traced(budget);
}

void SearchRun::stop() {
  stopped_ = !body_->finished();
}
bool SearchRun::finished() const {
  return stopped_ || body_->finished();
}
Progress SearchRun::progress() const {
  return body_->progress();
}
const SettingValues& SearchRun::settings() const {
  return settings_;
}

SearchSummary SearchRun::summary() {
  SearchSummary summary = body_->figures();
  if (stopped_) summary.status = search::Status::stopped;
  summary.explanation = detail::explain_outcome(body_->plan(), summary);
  summary.conventions = detail::name_conventions(body_->plan());
  return summary;
}

std::vector<std::vector<int>> SearchRun::solutions(std::uint64_t first, std::uint64_t count) {
  return body_->solutions(first, count);
}

SearchFrame SearchRun::frame(std::uint64_t step) {
  return body_->frame(step);
}

std::string_view SearchRun::trace(std::uint64_t first_line, std::uint64_t count) {
  return body_->trace(first_line, count);
}

}  // namespace queens
