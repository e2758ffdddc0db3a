#include <cstdio>
#include <queens/problems/search_run.hpp>
#include <string>

int main() {
  auto run = queens::SearchRun::start();
  if (!run) return 1;
  run->advance();
  std::puts(std::to_string(run->summary().counts.explored).c_str());
}
