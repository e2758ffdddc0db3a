#include "lab/prolog/sld_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/words.hpp"
#include "lab/prolog/prolog_frame.hpp"

namespace queens::detail {
namespace {

using logic::Event;
using logic::Machine;

/// A deep recursion can pass many ports for each inference.
constexpr std::uint64_t most_steps = 5 * SldTree::most_inferences;
constexpr std::uint64_t most_drawn_whole = 60;

}  // namespace

// Recording.

void SldTree::record_up_to(std::uint64_t step) {
  const std::uint64_t recorded = node_of_step_.size() - 1;
  if (full_ || step <= recorded) return;
  timeline_.seek_step(recorded);
  Machine& machine = timeline_.engine();
  logic::Watch watch{.follower = this};
  machine.advance({.work = most_inferences - std::min(machine.progress().work, most_inferences),
                   .steps = std::min(step, most_steps) - recorded},
                  watch);
  full_ = machine.progress().steps < step;
  // Stopped inside a step, the machine could be mistaken for being at the end of the one before.
  if (full_) timeline_.seek_step(0);
}

void SldTree::add_node(const Machine& machine, NodeKind kind) {
  const auto index = static_cast<std::uint32_t>(nodes_.size());
  const std::uint32_t parent = tip_.node;
  for (std::uint32_t left = index - 1; left != parent; left = nodes_[left].parent) {
    nodes_[left].end = index;
  }
  const auto answers = machine.counts().answers - (kind == NodeKind::goal ? 1 : 0);
  nodes_.push_back(
      {static_cast<std::uint32_t>(machine.progress().steps), parent,
       static_cast<std::uint32_t>(answers),
       static_cast<std::uint32_t>(machine.event() == Event::call ? machine.counts().calls : 0),
       tip_.by, kind});
  tip_ = {.node = index};
}

void SldTree::opened(const Machine& machine, std::uint32_t box) {
  if (machine.box(box).traced) {
    add_node(machine, NodeKind::explored);
    tip_.by = {machine.box(box).trail, machine.box(box).frame};
  }
  if (box >= tip_of_box_.size()) tip_of_box_.resize(box + std::size_t{1});
  tip_of_box_[box] = tip_;
}

void SldTree::resumed(std::uint32_t box) {
  if (box != 0) tip_ = tip_of_box_[box];
}

void SldTree::entered(const Machine& machine, std::uint32_t box) {
  if (!machine.box(box).traced) return;
  const logic::Clause& clause = machine.database().clauses[machine.box(box).clause];
  tip_.by.clause =
      clause.origin == logic::Origin::program ? machine.box(box).clause : logic::nowhere;
}

void SldTree::stepped(const Machine& machine) {
  const Event event = machine.event();
  if (event == Event::answer) add_node(machine, NodeKind::goal);
  // Only negation, findall/3 and their like go back on a goal that has just been proved.
  const bool is_taken_back = last_event_ == Event::exit && event != Event::exit &&
                             event != Event::call && event != Event::answer &&
                             event != Event::error;
  if (is_taken_back) {
    const Tip resumed_at = std::exchange(tip_, proved_at_);
    add_node(machine, NodeKind::explored);
    tip_ = resumed_at;
  }
  last_event_ = event;
  proved_at_ = tip_;
  std::uint32_t index = machine.focus() == 0 ? 0 : tip_of_box_[machine.focus()].node;
  if (event == Event::answer) index = tip_.node;
  Node& node = nodes_[index];
  const auto step = static_cast<std::uint32_t>(node_of_step_.size());
  if (event == Event::error || (event == Event::fail && (step == node.step + 1 || is_taken_back))) {
    node.kind = event == Event::error ? NodeKind::error : NodeKind::dead_end;
    node.settled = step;
  }
  node_of_step_.push_back(index);
}

// Reading.

FoldedTree SldTree::fold(std::optional<std::uint64_t> selected) {
  const std::uint64_t present = timeline_.present().steps;
  record_up_to(present);
  now_ = std::min<std::uint64_t>(present, node_of_step_.size() - 1);
  if (texts_.size() > 5000) texts_.clear();
  const std::uint64_t shown = std::min(selected.value_or(present), present);

  // The newest node stays in view while Exit and Redo ports visit its ancestors.
  std::vector<KeyPath> paths{
      path_to(node_of_step_[static_cast<std::size_t>(std::min(shown, now_))]),
      path_to(nodes_by(now_) - 1)};
  FoldedTree tree = fold_tree(*this, std::move(paths), most_drawn_whole);
  if (now_ < present) {
    tree.note = "The tree shows the first " + with_commas(now_) + " steps of the run only.";
  }
  return tree;
}

TreeNode SldTree::describe(const Child& child) {
  const std::uint32_t index = nodes_by(child.key) - 1;
  const Node& node = nodes_[index];
  const std::uint32_t last = std::min(node.end, nodes_by(now_)) - 1;
  const bool ends_in_answer = last != index && nodes_[last].kind == NodeKind::goal;
  TreeNode drawn{
      .kind = node.settled <= now_ ? node.kind : NodeKind::explored,
      .key = child.key,
      .hidden = last - index,
      .hidden_goals = nodes_[last].answers_before - node.answers_before + (ends_in_answer ? 1 : 0)};
  const Texts& texts = texts_of(node);
  drawn.edge = texts.clause;
  drawn.unifier = texts.unifier;
  if (node.kind == NodeKind::goal) {
    drawn.label = "answer " + with_commas(node.answers_before + std::uint64_t{1});
  } else if (index == 0) {
    drawn.label = "the query";
  } else if (node.call == 0) {
    drawn.label = "inner goal proved";
  } else {
    drawn.number = node.call;
    drawn.label = texts.goals;
  }
  return drawn;
}

std::vector<TreeSource::Child> SldTree::children(std::uint64_t key) {
  const std::uint32_t index = nodes_by(key) - 1;
  const std::uint32_t end = std::min(nodes_[index].end, nodes_by(now_));
  std::vector<Child> family;
  for (std::uint32_t child = index + 1; child < end; child = nodes_[child].end) {
    family.push_back({.key = nodes_[child].step});
  }
  return family;
}

std::uint32_t SldTree::nodes_by(std::uint64_t step) const {
  const auto is_made = [&](const Node& node) { return node.step <= step; };
  return static_cast<std::uint32_t>(std::partition_point(nodes_.begin(), nodes_.end(), is_made) -
                                    nodes_.begin());
}

KeyPath SldTree::path_to(std::uint32_t node) const {
  KeyPath path;
  for (; node != none; node = nodes_[node].parent) path.push_back(nodes_[node].step);
  std::reverse(path.begin(), path.end());
  return path;
}

const SldTree::Texts& SldTree::texts_of(const Node& node) {
  const auto [entry, is_new] = texts_.try_emplace(node.step);
  Texts& texts = entry->second;
  if (!is_new || node.parent == none) return texts;
  // An inner proof is noticed only when it has been taken back.
  const bool is_undone = node.call == 0 && node.kind != NodeKind::goal;
  timeline_.seek_step(node.step - (is_undone ? 1 : 0));
  Machine& machine = timeline_.engine();
  if (node.call != 0) texts.goals = describe_resolvent(machine);
  if (node.by.clause != logic::nowhere) {
    const logic::Span span = machine.database().clauses[node.by.clause].span;
    texts.clause = "line " + std::to_string(program_.place(span).line);
  }
  if (node.parent != 0) texts.unifier = describe_unifier(machine, node.by);
  return texts;
}

}  // namespace queens::detail
