#include <string>

#include "lab/prolog/prolog_board.hpp"
#include "queens/problems/prolog_run.hpp"

namespace queens {

std::vector<Setting> prolog_settings(MemoryAllowance memory) {
  using Kind = Setting::Kind;
  return {
      {.name = "example",
       .label = "Example",
       .help = "The program to run when none is given.",
       .kind = Kind::choice,
       .default_value = "template",
       .choices = {{"template", "Template", "Fills a template of columns, the last one first."},
                   {"permutation", "Permutation", "Generates every order of the rows, then tests."},
                   {"select", "Select as you go", "Tests each queen as soon as it is placed."},
                   {"clpfd", "Constraints", "Posts every constraint first, then labels the rows."}},
       .common = true},
      {.name = "n",
       .label = "Queens (N)",
       .help = "The size of the example's board.",
       .kind = Kind::integer,
       .default_value = "8",
       .minimum = 1,
       .maximum = detail::largest_prolog_board,
       .common = true},
      {.name = "query",
       .label = "Query",
       .help = "The goal to prove. Without it, the program's own \"?- Goal.\" is run.",
       .kind = Kind::text,
       .common = true},
      {.name = "all",
       .label = "All answers",
       .help = "Backtrack after each answer, until there are no more.",
       .default_value = "false",
       .common = true},
      {.name = "spy",
       .label = "Only these predicates",
       .help = "Trace only these predicates, such as \"solution, no_attack/2\".",
       .kind = Kind::text},
      {.name = "input",
       .label = "Input",
       .help = "The text that read/1 reads. Without it, the command reads standard input.",
       .kind = Kind::text},
      {.name = "seed",
       .label = "Seed",
       .help = "It fixes the program's random numbers.",
       .kind = Kind::integer,
       .default_value = "1",
       .maximum = 1'000'000'000'000'000},
      {.name = "skip-unreadable",
       .label = "Leave out unreadable clauses",
       .help =
           "Run without the clauses that cannot be read, such as output pasted under a program.",
       .default_value = "false"},
      {.name = "max-inferences",
       .label = "Limit on inferences",
       .help = "End with an error after this many, so that a loop cannot run for ever.",
       .kind = Kind::integer,
       .default_value = "200000000",
       .minimum = 1,
       .maximum = 1'000'000'000'000'000},
      {.name = "max-memory",
       .label = "Memory budget (MiB)",
       .help = "Raise a resource error rather than use more memory than this many MiB.",
       .kind = Kind::integer,
       .default_value = std::to_string(memory.standard),
       .minimum = 1,
       .maximum = memory.most},
  };
}

}  // namespace queens
