#include "support/shell.hpp"

namespace {

class GradeCommand : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (lacks("python3")) GTEST_SKIP();
    write("right.py", read_file(places::in_tests("data/programs/bfs/queue.py")));
  }
};

TEST_F(GradeCommand, HandsOutAFolderThatWorksAsItsTaskSays) {
  ASSERT_EQ(run("queens assignment bfs work --sizes 4-5 --points 20").status, 0);
  const std::string check = "cd work && eval \"$(grep 'queens grade' task.md) --json\"";
  const Outcome starter = run(check);
  EXPECT_EQ(starter.status, 0);
  EXPECT_EQ(starter.json()["score"], 0);
  EXPECT_EQ(starter.json()["tests"][0]["output"],
            "N = 4: This part is still to be written. That happens on line 9.");

  run("{ cat right.py; tail -3 work/task.md | cut -c 5-; } > work/bfs.py");
  EXPECT_EQ(run("python3 -B work/bfs.py").out, "(0, 4, 7, 5, 2, 6, 1, 3)\n");
  EXPECT_EQ(run(check).json()["score"], 20);
  EXPECT_EQ(run(check + " --points 5").json()["max_score"], 5);

  const std::string work = read("work/bfs.py");
  EXPECT_EQ(run("queens assignment bfs work --sizes 4-5 --points 20").status, 2);
  EXPECT_EQ(run("queens assignment bfs --gradescope work/bfs.py").status, 2);
  EXPECT_EQ(read("work/bfs.py"), work);
}

TEST_F(GradeCommand, NamesWhatIsWrongWithACall) {
  write("later.json", R"({"format": "queens-lab-assignment", "version": 2})");
  for (const auto& [line, status, cause] : std::vector<std::tuple<std::string, int, std::string>>{
           {"queens grade right.py", 2, "the assignment is missing"},
           {"queens grade --assignment bsf right.py", 2, "must be bfs, dfs"},
           {"queens grade --assignment bfs gone.py", 2, "cannot read gone.py"},
           {"queens grade --settings later.json right.py", 2, "later version"},
           {"queens grade --assignment bfs right.py --gradebook canvas", 2, "as Canvas writes it"},
           {"QUEENS_PYTHON=gone queens grade --assignment bfs right.py", 3, "cannot run gone"},
           {"QUEENS_PYTHON=false queens grade --assignment bfs right.py", 3, "version 3.9"}}) {
    const Outcome outcome = run(line);
    EXPECT_EQ(outcome.status, status) << line;
    EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
  }
}

TEST_F(GradeCommand, GivesOneStudentNothingForATraceOrAnEmptyFolder) {
  run("mkdir empty traces && queens search -n 5 --trace traces/a.txt && "
      "queens search -n 5 --strategy dfs --trace traces/b.txt");
  for (const std::string paths : {"traces/a.txt", "--one-student traces", "--one-student empty"})
    EXPECT_EQ(run("queens grade --assignment bfs --json " + paths).json()["score"], 0) << paths;
  const auto files = run("queens grade --assignment bfs --json traces").json()["files"];
  EXPECT_EQ(files[0]["score"], 100);
  EXPECT_EQ(files[1]["score"], 0);
}

}  // namespace
