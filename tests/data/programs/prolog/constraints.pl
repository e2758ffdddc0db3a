:- use_module(library(clpfd)).

queens(N, Qs) :- length(Qs, N), Qs ins 1..N, apart(Qs), labeling([ff], Qs).

apart([]).
apart([Q|Qs]) :- foldl(spares(Q), Qs, 1, _), apart(Qs).

spares(Q, P, D, E) :- Q #\= P, abs(Q - P) #\= D, E is D + 1.
