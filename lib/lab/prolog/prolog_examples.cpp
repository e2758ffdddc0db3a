#include "lab/prolog/prolog_examples.hpp"

namespace queens::detail {
namespace {

// In these texts, @N, @ROWS and @COLUMNS stand for what depends on the size of the board.

constexpr std::string_view template_program = R"(% A queen is .(Column, Row). The template gives
% each column a queen, and leaves its row open.
template([@COLUMNS]).

% Solve the later columns first. Then choose a
% row for this one that suits them.
solution([]).
solution([.(X,Y) | Others]) :-
    solution(Others),
    member(Y, [@ROWS]),
    no_attack(.(X,Y), Others).

member(X, [X | _]).
member(X, [_ | Rest]) :- member(X, Rest).

no_attack(_, []).
no_attack(.(X,Y), [.(X1,Y1) | Others]) :-
    Y =\= Y1,             % not one row
    Y1 - Y =\= X1 - X,    % nor one diagonal
    Y1 - Y =\= X - X1,    % nor the other
    no_attack(.(X,Y), Others).

?- template(S), solution(S).
)";

constexpr std::string_view permutation_program = R"(% Generate and test: arrange all the rows, and
% only then look at the diagonals.
queens(N, Qs) :-
    numlist(1, N, Rows),
    permutation(Rows, Qs),
    safe(Qs).

permutation([], []).
permutation(Rows, [Q | Qs]) :-
    select(Q, Rows, Rest),
    permutation(Rest, Qs).

safe([]).
safe([Q | Qs]) :-
    no_attack(Q, Qs, 1),
    safe(Qs).
@SHARED)";

constexpr std::string_view select_program = R"(% Test as you go: each queen takes a free row,
% and is checked before the next is placed.
queens(N, Qs) :-
    numlist(1, N, Rows),
    place(Rows, [], Qs).

place([], Qs, Qs).
place(Rows, Placed, Qs) :-
    select(Q, Rows, Rest),
    no_attack(Q, Placed, 1),
    place(Rest, [Q | Placed], Qs).
@SHARED)";

constexpr std::string_view constraint_program = R"(% Constrain, then label. Each queen takes
% rows from the other columns at once.
:- use_module(library(clpfd)).

queens(N, Qs) :-
    length(Qs, N),
    Qs ins 1..N,
    safe(Qs),
    labeling([ff], Qs).  % fewest rows first

safe([]).
safe([Q | Qs]) :-
    no_attack(Q, Qs, 1),
    safe(Qs).

% The first of the others is Gap columns away.
no_attack(_, [], _).
no_attack(Q, [Other | Others], Gap) :-
    Q #\= Other,
    abs(Q - Other) #\= Gap,
    Next is Gap + 1,
    no_attack(Q, Others, Next).

?- queens(@N, Qs).
)";

constexpr std::string_view shared_part = R"(
select(X, [X | Rest], Rest).
select(X, [Y | Ys], [Y | Rest]) :-
    select(X, Ys, Rest).

% The first of the others is Gap columns away.
no_attack(_, [], _).
no_attack(Q, [Other | Others], Gap) :-
    abs(Q - Other) =\= Gap,
    Next is Gap + 1,
    no_attack(Q, Others, Next).

?- queens(@N, Qs).
)";

void fill_in(std::string& text, std::string_view gap, std::string_view content) {
  if (const std::size_t at = text.find(gap); at != std::string::npos) {
    text.replace(at, gap.size(), content);
  }
}

}  // namespace

std::string prolog_example(std::string_view name, int n) {
  std::string rows = "1";
  std::string columns = ".(1,_)";
  for (int column = 2; column <= n; ++column) {
    rows += "," + std::to_string(column);
    columns += (column % 4 == 1 ? ",\n          .(" : ", .(") + std::to_string(column) + ",_)";
  }
  std::string text(template_program);
  if (name == "permutation") text = permutation_program;
  if (name == "select") text = select_program;
  if (name == "clpfd") text = constraint_program;
  fill_in(text, "@SHARED", shared_part);
  fill_in(text, "@COLUMNS", columns);
  fill_in(text, "@ROWS", rows);
  fill_in(text, "@N", std::to_string(n));
  return text;
}

}  // namespace queens::detail
