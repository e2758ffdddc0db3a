#include "submissions.hpp"

#include <utility>

#include "base/csv.hpp"
#include "base/words.hpp"
#include "folders.hpp"
#include "json_stream.hpp"
#include "mistake_summary.hpp"
#include "output.hpp"
#include "summary_text.hpp"

namespace queens::cli {
namespace {

using detail::csv_cell;

std::string csv_row(const std::string& file, const std::vector<std::string>& cells,
                    const Examiner& examiner) {
  std::string line = csv_cell(file, true);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string_view column = examiner.columns[index];
    line += "," + csv_cell(cells[index], detail::contains(examiner.users_columns, column));
  }
  return line + "\r\n";
}

Judgement excuse(const std::string& cause, const Examiner& examiner) {
  Judgement judgement{.text = {},
                      .json = {{"verdict", "unreadable"}, {"explanation", cause}},
                      .cells = std::vector<std::string>(examiner.columns.size())};
  judgement.cells.front() = "unreadable";
  judgement.cells.back() = cause;
  return judgement;
}

Judgement judge_or_excuse(const InputFile& file, const Examiner& examiner) {
  try {
    return examiner.judge(file);
  } catch (const Failure& failure) {
    return excuse(failure.what(), examiner);
  }
}

ExitStatus tabulate(const Call& call, const Examiner& examiner) {
  Output out = Output::standard();
  // Without the byte order mark, Excel reads UTF-8 in the system's old code page.
  std::string header = call.excel ? "\xEF\xBB\xBF" : "";
  header += csv_row("file", {examiner.columns.begin(), examiner.columns.end()}, examiner);
  bool all_passed = true;
  detail::MistakeTally tally;
  JsonStream json;
  json.open_list("files");
  const auto add_row = [&](const std::string& name, const Judgement& judgement) {
    for (const std::string& misconception : judgement.misconceptions) ++tally[misconception];
    all_passed = all_passed && judgement.passed;
    if (call.json) {
      Json result{{"file", name}};
      result.update(judgement.json);
      json.add(Json::array({result}));
    } else {
      // The header waits for the first row, as the call may yet be refused.
      out.write(std::exchange(header, "") + csv_row(name, judgement.cells, examiner));
    }
  };
  visit_files(
      call.words,
      {[&](const InputFile& file) { add_row(file.name, judge_or_excuse(file, examiner)); },
       [&](const std::string& name) { add_row(name, excuse("It holds no file.", examiner)); }});
  if (call.json) {
    json.close_list();
    if (!tally.empty())
      json.add({{"misconceptions", mistakes_json(detail::commonest_first(tally))}});
    json.close();
  } else {
    Output::error().write(mistakes_text(detail::commonest_first(tally)));
  }
  return all_passed ? ExitStatus::ran : ExitStatus::answer_is_no;
}

}  // namespace

ExitStatus judge_submissions(const Call& call, const Examiner& examiner) {
  if (call.csv || call.excel || call.words.size() != 1 || is_folder(call.words.front()))
    return tabulate(call, examiner);
  const Judgement judgement = examiner.judge(InputFile::at(call.words.front()));
  Output::standard().write(call.json ? printed(judgement.json) : harmless(judgement.text));
  return judgement.passed ? ExitStatus::ran : ExitStatus::answer_is_no;
}

}  // namespace queens::cli
