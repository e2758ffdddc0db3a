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
                ProgramTraits traits, logic::Job job, History history);

  void move_to(std::uint64_t step) override { timeline.move_to(step); }
  Progress furthest() const override { return timeline.horizon(); }
  std::optional<std::uint64_t> step_of(Landmark landmark, std::uint64_t number) override;
  bool advance_to_dead_end(Budget budget) override;
  FoldedTree tree(std::optional<std::uint64_t> selected) override { return tree_.fold(selected); }
  PrologScene scene(std::uint64_t step) override;
  const ProgramTraits& traits() const override { return traits_; }
  AnswerLine answer_line(std::uint64_t number, std::size_t longest) override;
  void open_input() override { timeline.engine().open_input(); }
  bool awaits_input() override { return timeline.engine().awaits_input(); }
  void add_input(std::string_view more) override { timeline.engine().add_input(more); }

  logic::Machine& at_present();
  /// What more there is to say of a run that has ended as it has, with a space before it.
  const std::string& afterword();

  SettingValues settings;
  PrologSources sources;
  std::vector<Diagnostic> diagnostics;
  Timeline<logic::Machine> timeline;
  std::string text;

 private:
  ProgramTraits traits_;
  SldTree tree_;
  std::optional<std::string> afterword_;
};

}  // namespace queens::detail
