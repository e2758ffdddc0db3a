#include "question_paper.hpp"

#include "base/words.hpp"
#include "board/verdict.hpp"
#include "board_drawing.hpp"

namespace queens::cli {
namespace {

using detail::NodeKind;
using detail::Question;

Json tree_json(const Question& question) {
  Json nodes = Json::array();
  for (const auto& node : question.tree->nodes) {
    const std::size_t index = nodes.size();
    nodes.push_back({{"name", node.name},
                     {"parent", or_null(node.parent)},
                     {"queens", squares_json(node.queens)},
                     {"drawn_as", name_of(question.moment.kinds[index])},
                     {"ringed", detail::contains(question.moment.current, index)}});
    if (question.tree->has_costs) nodes.back().update({{"cost", node.cost}, {"h", node.h}});
  }
  return nodes;
}

/// A node to a line, below its parent and one step further in.
std::string tree_text(const Question& question) {
  std::string text;
  for (std::size_t index = 0; index < question.tree->nodes.size(); ++index) {
    const auto& node = question.tree->nodes[index];
    text += std::string(2 * node.queens.size(), ' ') + node.name;
    if (question.tree->has_costs) {
      text += (node.parent ? ", cost " + std::to_string(node.cost) : "") +
              ", h = " + std::to_string(node.h);
    }
    if (node.is_goal()) text += ", a solution";
    if (question.moment.kinds[index] == NodeKind::explored) text += " (explored)";
    if (question.moment.kinds[index] == NodeKind::fringe) text += " (in the fringe)";
    text += "\n";
  }
  return text;
}

std::string squares_line(const std::string& title, const Position& squares) {
  std::string text;
  for (const Square square : squares) text += " " + detail::named(square);
  return squares.empty() ? "" : title + ":" + text + "\n";
}

std::string figure_text(const Question& question) {
  if (question.tree) return tree_text(question);
  std::string text;
  if (question.kind == "prolog") return question.lines.empty() ? "" : question.lines.back() + "\n";
  for (const std::string& line : question.lines) text += line + "\n";
  if (!question.program.empty()) return question.program + text;
  for (std::size_t index = 0; index < question.other_boards.size(); ++index)
    text += squares_line("Board " + std::to_string(index + 1), question.other_boards[index]);
  return text + draw_board(question.queens, question.n) +
         squares_line("Crossed out", question.removed);
}

}  // namespace

Json question_json(const Question& question) {
  const detail::Feedback key = detail::mark(question, question.key());
  Json json{{"kind", question.kind},
            {"situation", question.situation},
            {"prompt", question.prompt},
            {"form", name_of(question.form)},
            {"queens", squares_json(question.queens)},
            {"options", Json::array()},
            {"labels", Json::array()},
            {"answer", key.key},
            {"reason", key.reason}};
  for (const auto& option : question.options) {
    json["options"].push_back(option.value);
    json["labels"].push_back(option.label);
  }
  if (question.n > 0) json["n"] = question.n;
  if (question.tree) json["tree"] = tree_json(question);
  if (!question.slots.empty()) json["slots"] = question.slots;
  if (!question.removed.empty()) json["removed"] = squares_json(question.removed);
  if (!question.program.empty())
    json.update({{"program", question.program}, {"lines", question.lines}});
  for (const Position& board : question.other_boards) json["boards"].push_back(squares_json(board));
  return json;
}

std::string question_text(const Question& question) {
  const detail::Feedback key = detail::mark(question, question.key());
  std::string rest = figure_text(question) + question.prompt + "\n";
  std::string answer = key.key;
  for (const std::string& slot : question.slots) rest += "- " + slot + "\n";
  for (const auto& option : question.options) {
    if (question.form != Question::Form::one) break;
    rest += "- " + option.label + "\n";
    if (option.value == key.key && !option.queens) answer = option.label;
  }
  rest += "Answer: " + answer + "\n" + key.reason;
  std::string text = question.situation + "\n";
  for (const std::string_view line : detail::split(rest, "\n"))
    text.append("   ").append(line).append("\n");
  return text;
}

}  // namespace queens::cli
