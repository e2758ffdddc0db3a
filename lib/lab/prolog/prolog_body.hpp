#pragma once

#include <string>
#include <vector>

#include "lab/prolog/prolog_frame.hpp"
#include "lab/prolog/prolog_inspector.hpp"
#include "lab/prolog/sld_tree.hpp"
#include "logic/engine/machine.hpp"
#include "replay/timeline.hpp"

namespace queens::detail {

/// What a `PrologRun` holds.
class PrologRunBody final : public PrologInspector {
 public:
  PrologRunBody(SettingValues values, PrologSources texts, std::vector<Diagnostic> found,
                logic::Job job, History history);

  void move_to(std::uint64_t step) override { timeline.move_to(step); }
  Progress furthest() const override { return timeline.horizon(); }
  std::optional<std::uint64_t> step_of(Landmark landmark, std::uint64_t number) override;
  bool advance_to_dead_end(Budget budget) override;
  FoldedTree tree(std::optional<std::uint64_t> selected) override { return tree_.fold(selected); }

  logic::Machine& at_present();

  SettingValues settings;
  PrologSources sources;
  std::vector<Diagnostic> diagnostics;
  Timeline<logic::Machine> timeline;
  std::string text;

 private:
  SldTree tree_;
};

}  // namespace queens::detail
