#include "homework/traces/trace_check.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "base/file_kind.hpp"
#include "homework/printouts/print_reader.hpp"
#include "homework/traces/best_fit.hpp"
#include "homework/traces/verdict.hpp"
#include "queens/problems/search_run.hpp"

namespace queens::detail {
namespace {

// The beginning, from which the conventions are chosen. Strategies and orders part in three steps.
constexpr std::size_t boards_of_beginning = 2500;
constexpr std::size_t prints_of_beginning = 20'000;
constexpr std::uint64_t longest_preamble = std::uint64_t{4} << 20U;

Setting insist_setting() {
  return {.name = "insist",
          .label = "Insist",
          .help = "The strategy and the formulation must be as set. Other conventions still pass.",
          .default_value = "false",
          .common = true};
}

Error too_large() {
  return {"too-large", "", "The trace is larger than 1 GiB. Check its beginning, or a smaller N."};
}

Error no_trace(std::string_view where) {
  return {"no-trace", "",
          "There is no state in " + std::string(where) +
              ". A trace has lines such as \"current state: 1: <State (1qs): 7 0 0 0>\", or one "
              "explored state on each line, such as [7, 3]."};
}

}  // namespace

std::vector<Setting> trace_check_settings(MemoryAllowance memory) {
  std::vector<Setting> table = search_settings(memory);
  std::erase_if(table, [](const Setting& setting) { return setting.name == "picks"; });
  table.push_back(insist_setting());
  return table;
}

class TraceCheck::Body {
 public:
  explicit Body(Assignment assignment) : assignment_(std::move(assignment)) {}

  void keep_steps_in(FollowedTrace& followed) { followed_ = &followed; }

  bool read(std::string_view bytes) {
    if (first_bytes_.size() < telling_bytes) {
      first_bytes_ += bytes.substr(0, telling_bytes - first_bytes_.size());
      if (first_bytes_.size() == telling_bytes) check_kind_of_file();
    }
    size_ += bytes.size();
    if (size_ > largest_trace) error_ = too_large();
    // In pieces, so that few prints are held at a time.
    for (; !bytes.empty() && wants_more(); bytes.remove_prefix(std::min(piece, bytes.size()))) {
      std::vector<Print> prints;
      reader_.read(bytes.substr(0, piece), prints);
      for (Print& print : prints) take(std::move(print));
    }
    if (!error_ && boards_ == 0 && size_ >= longest_preamble) error_ = no_trace("the first 4 MiB");
    return wants_more();
  }

  Result<TraceReport> finish() {
    if (first_bytes_.size() < telling_bytes) check_kind_of_file();
    std::vector<Print> prints;
    if (wants_more()) reader_.finish(prints);
    for (Print& print : prints) take(std::move(print));
    if (!fit_ && !error_) begin(true);
    if (error_) return *error_;
    sorter_->finish();
    follower_->finish(sorter_->claims().reported());
    if (follower_->is_out_of_memory()) {
      return Error{"too-large", "max-memory",
                   "The trace goes on past the memory budget of its search. Raise max-memory."};
    }
    return verdict_on(*fit_, *sorter_, *follower_, reader_.is_cut_off());
  }

 private:
  static constexpr std::size_t piece = 4096;

  bool wants_more() const { return !error_ && !(follower_ && follower_->has_given_up()); }

  void check_kind_of_file() {
    if (auto message = wrong_kind_of_file(first_bytes_))
      error_ = {"no-trace", "", *std::move(message)};
  }

  void take(Print print) {
    if (!wants_more()) return;
    if (fit_) {
      if (auto step = sorter_->take(std::move(print))) follower_->take(*std::move(step));
      return;
    }
    if (print.form != Print::Form::text && !print.is_member) ++boards_;
    beginning_.push_back(std::move(print));
    if (boards_ == boards_of_beginning || beginning_.size() == prints_of_beginning) begin(false);
  }

  void begin(bool is_all) {
    Result<Fit> fit = best_fit(beginning_, is_all, assignment_);
    if (!fit) {
      error_ = fit.error();
      return;
    }
    const auto is_board = [](const Print& one) {
      return one.looks_like_a_state() || one.numbers.size() > 3;
    };
    if (fit->layout.steps.empty() && std::none_of(beginning_.begin(), beginning_.end(), is_board)) {
      error_ = no_trace(is_all ? "this text" : "the beginning of this text");
      return;
    }
    fit_ = *std::move(fit);
    sorter_.emplace(fit_->layout);
    follower_.emplace(fit_->conventions.plan, fit_->conventions.spelling);
    if (followed_ != nullptr) follower_->keep_steps_in(*followed_);
    for (Print& print : std::exchange(beginning_, {})) take(std::move(print));
  }

  Assignment assignment_;
  FollowedTrace* followed_ = nullptr;
  std::string first_bytes_;
  std::uint64_t size_ = 0;
  PrintReader reader_;
  std::vector<Print> beginning_;
  std::size_t boards_ = 0;  ///< Of the beginning.
  // These three come together, at the end of the beginning.
  std::optional<Fit> fit_;
  std::optional<Sorter> sorter_;
  std::optional<TraceFollower> follower_;
  std::optional<Error> error_;
};

Result<TraceCheck> TraceCheck::start(const SettingTexts& settings, std::uint64_t size,
                                     MemoryAllowance memory) {
  Assignment assignment{.memory = memory};
  SettingTexts own;
  std::partition_copy(settings.begin(), settings.end(), std::back_inserter(own),
                      std::back_inserter(assignment.settings),
                      [](const auto& one) { return one.first == "insist"; });
  Result<SettingValues> values = parse_settings(std::vector{insist_setting()}, own);
  if (!values) return values.error();
  assignment.insists = values->flag("insist");
  if (const auto draft = SettingsDraft::read(trace_check_settings(memory), settings); !draft)
    return draft.error();
  if (const auto plan = plan_search(assignment.settings, memory, *values); !plan)
    return plan.error();
  if (size > largest_trace) return too_large();
  return TraceCheck(std::make_unique<Body>(std::move(assignment)));
}

TraceCheck::TraceCheck(std::unique_ptr<Body> body) : body_(std::move(body)) {}
TraceCheck::TraceCheck(TraceCheck&& other) noexcept = default;
TraceCheck& TraceCheck::operator=(TraceCheck&& other) noexcept = default;
TraceCheck::~TraceCheck() = default;

void TraceCheck::keep_steps_in(FollowedTrace& followed) {
  body_->keep_steps_in(followed);
}

bool TraceCheck::read(std::string_view bytes) {
  return body_->read(bytes);
}

Result<TraceReport> TraceCheck::finish() {
  return body_->finish();
}

}  // namespace queens::detail
