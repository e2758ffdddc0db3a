#pragma once

#include "problems/row_order.hpp"
#include "queens/run/settings.hpp"
#include "queens/search/options.hpp"

namespace queens::detail {

enum class Formulation { safe_rows, next_column, any_square };

/// The checked settings of a search, in the types that the engine and the problems take.
struct SearchPlan {
  int n;
  Formulation formulation;
  RowOrder order;
  std::uint64_t memory_mib;
  search::Options options;

  bool is_depth_first() const {
    return options.strategy == search::Strategy::depth_first ||
           options.strategy == search::Strategy::iterative_deepening;
  }
};

SearchPlan plan_search(const SettingValues& values);

}  // namespace queens::detail
