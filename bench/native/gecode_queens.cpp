// The peer for forward checking: all solutions for 12 queens in Gecode, by its usual model.
#include <chrono>
#include <cstdio>
#include <gecode/int.hh>
#include <gecode/search.hh>
#include <memory>
#include <string>

namespace {

constexpr int n = 12;

class Queens : public Gecode::Space {
 public:
  explicit Queens(bool smallest_domain_first) : rows_(*this, n, 0, n - 1) {
    for (const int slope : {0, 1, -1})
      Gecode::distinct(*this, Gecode::IntArgs::create(n, 0, slope), rows_);
    Gecode::branch(*this, rows_,
                   smallest_domain_first ? Gecode::INT_VAR_SIZE_MIN() : Gecode::INT_VAR_NONE(),
                   Gecode::INT_VAL_MAX());
  }

  Queens(Queens& other) : Gecode::Space(other) { rows_.update(*this, other.rows_); }
  Gecode::Space* copy() override { return new Queens(*this); }

 private:
  Gecode::IntVarArray rows_;
};

}  // namespace

/// With any argument, it chooses the smallest domain first. It prints JSON.
int main(int argc, char** /*argv*/) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  const auto model = std::make_unique<Queens>(argc > 1);
  Gecode::DFS<Queens> search(model.get());
  int solutions = 0;
  while (std::unique_ptr<Queens>(search.next())) ++solutions;
  const std::chrono::duration<double, std::milli> elapsed = Clock::now() - start;
  std::printf("{\"solution_count\": %d, \"elapsed_ms\": %f}\n", solutions, elapsed.count());
}
