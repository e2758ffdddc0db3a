% Constraints on lists of diagonals, with a count of the queens in the upper half.
:- use_module(library(clpfd)).
go(Qs-High) :-
    length(Qs, 6), Qs ins 1..6, all_distinct(Qs),
    diagonals(Qs, 1, Ups, Downs), all_different(Ups), all_different(Downs),
    Qs = [A, B, C|_], maplist(is_high, [A, B, C], Bs), sum(Bs, #=, High), dif(A, 2),
    labeling([bisect], Qs).
diagonals([], _, [], []).
diagonals([Q|Qs], C, [U|Us], [D|Ds]) :- U #= Q + C, D #= Q - C, N #= C + 1, diagonals(Qs, N, Us, Ds).
is_high(Q, B) :- B #<==> Q #> 3.
