#include "queens/problems/search_run.hpp"

#include <utility>

#include "lab/search/circling.hpp"
#include "lab/search/search_body.hpp"
#include "lab/search/search_picks.hpp"
#include "lab/search/search_settings.hpp"

namespace queens {

Result<SearchRun> SearchRun::start(const SettingTexts& settings, History history,
                                   MemoryAllowance memory) {
  SettingValues values;
  Result<detail::SearchPlan> plan = detail::plan_search(settings, memory, values);
  if (!plan) return plan.error();
  detail::bound_circling_search(*plan);
  if (auto error = detail::check_picks(*plan)) return *std::move(error);
  return SearchRun(std::move(values), std::make_unique<detail::SearchRunBody>(*plan, history));
}

SearchRun::SearchRun(SettingValues settings, std::unique_ptr<detail::SearchRunBody> body)
    : settings_(std::move(settings)), body_(std::move(body)) {}
SearchRun::SearchRun(SearchRun&& other) noexcept = default;
SearchRun& SearchRun::operator=(SearchRun&& other) noexcept = default;
SearchRun::~SearchRun() = default;

void SearchRun::advance(Budget budget) {
  body_->timeline->advance(budget);
}

std::string_view SearchRun::advance_traced(Budget budget) {
  return body_->timeline->advance_traced(budget);
}

void SearchRun::stop() {
  body_->timeline->stop();
}
bool SearchRun::finished() const {
  return body_->timeline->finished();
}
Progress SearchRun::progress() const {
  return body_->timeline->present();
}
const SettingValues& SearchRun::settings() const {
  return settings_;
}
detail::SearchInspector& SearchRun::inspector() {
  return *body_;
}

SearchSummary SearchRun::summary() {
  return body_->summary();
}

std::vector<std::vector<int>> SearchRun::solutions(std::uint64_t first, std::uint64_t count) {
  return body_->timeline->solutions(first, count);
}

SearchFrame SearchRun::frame(std::uint64_t step) {
  return body_->node_at(step).frame;
}

std::string_view SearchRun::trace(std::uint64_t first_line, std::uint64_t count) {
  return body_->timeline->trace(first_line, count);
}

}  // namespace queens
