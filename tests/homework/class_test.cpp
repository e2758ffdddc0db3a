#include <gtest/gtest.h>

#include "homework/classes/gradebook.hpp"

namespace {

namespace grading = queens::detail::grading;

/// Each student as "name/id:files".
std::string roster_of(const std::vector<std::string>& paths) {
  std::string text;
  for (const auto& [student, files] : grading::submissions_in(paths)) {
    text.append(student.name).append("/").append(student.id).append(":");
    for (const std::size_t file : files) text += std::to_string(file);
    text += ' ';
  }
  return text;
}

TEST(Roster, ReadsThePlatformsNames) {
  EXPECT_EQ(roster_of({"c.zip/Jo Müller_12_assignsubmission_file/a_1_2_b.py",
                       "c.zip/Jo Müller_12_assignsubmission_onlinetext/onlinetext.html",
                       "c.zip/Jo Müller_13_assignsubmission_file_bfs.py",
                       "c.zip/Participant_14_assignsubmission_file_/w.zip/src/bfs.py",
                       "c.zip/Late Comer_15_assignsubmission_file/"}),
            "Jo Müller/12:01 Jo Müller/13:2 Participant/14:3 Late Comer/15: ");
  EXPECT_EQ(roster_of({"s.zip/müllerjo_12_901_bfs-1.py", "s.zip/müllerjo_12_902_queens_lab.py",
                       "s.zip/lee_LATE_13_903_w.zip/hw_1_2_bfs.py", "s.zip/kim_14_text.html",
                       "s.zip/LATE_anon_a7Xk2_904_bfs.py"}),
            "müllerjo/12:0 lee/13:2 kim/14:3 anon_a7Xk2/:4 ");
}

TEST(Roster, TakesEachFileOrFolderForAStudentElsewhere) {
  EXPECT_EQ(roster_of({"c.zip/all/ann/bfs.py", "c.zip/all/ann/util.py", "c.zip/all/bo.py",
                       "c.zip/all/assignment.json", "c.zip/all/cy/hw_1_2_bfs.py",
                       "c.zip/all/di/hw_1_2_bfs.py"}),
            "ann/:01 bo.py/:2 cy/:4 di/:5 ");
}

TEST(Roster, DoesNotTakeAYearForCanvassNumber) {
  EXPECT_EQ(roster_of({"ann_2024_01_bfs.py", "bo_2024_01_bfs.py"}),
            "ann_2024_01_bfs.py/:0 bo_2024_01_bfs.py/:1 ");
}

TEST(FileChoice, PassesOverTheStarterAndSaysWhereItHadToChoose) {
  const grading::AssignmentRow& row = grading::assignments().front();
  const std::string work = "def search(problem): ...";
  grading::FileChoice choice;
  choice.offer(row, "a/bfs.py", row.starter);
  choice.offer(row, "a/mine.py", work);
  choice.offer(row, "a/helpers.py", "def safe(): ...");
  choice.offer(row, "a/damaged.py", std::nullopt);
  EXPECT_EQ(choice.path() + choice.note(), "a/mine.py");
  for (const char* const path : {"a/bfs (1).py", "b/bfs.py", "a/dfs_of_mine.py"})
    choice.offer(row, path, work);
  EXPECT_EQ(choice.note(), "Of 4 programs, only bfs (1).py is graded.");
}

TEST(Gradebook, HasEachPlatformsHeadingsAndKeepsTextAsText) {
  using grading::Platform;
  const grading::Task task = *grading::Task::set({{"points", "10"}});
  grading::Marks marks = grading::no_marks(task, {"crashes", "It says <b>, \"hi\".", 3});
  marks.lines[0].score = 250;
  const std::vector<grading::Grade> grades{{{"=1+1", Platform::moodle, "12"}, {}, marks},
                                           {{"müllerjo", Platform::canvas, "34"}, {}, marks}};
  EXPECT_EQ(
      *gradebook_csv(task, grades, Platform::moodle),
      "Identifier,Full name,Grade,Last modified (grade),Feedback comments\r\n"
      "Participant 12,'=1+1,2.5,,\"It says &#60;b&#62;, \"\"hi\"\". That happens on line 3.\"\r\n");
  EXPECT_EQ(
      *gradebook_csv(task, grades, Platform::canvas),
      "Student,ID,Section,Breadth-first search\r\nPoints Possible,,,10\r\nmüllerjo,34,,2.5\r\n");
  EXPECT_NE(note_on_omissions(grades, Platform::canvas).find("=1+1"), std::string::npos);
  EXPECT_FALSE(gradebook_csv(task, std::span(grades).first(1), Platform::canvas));
}

}  // namespace
