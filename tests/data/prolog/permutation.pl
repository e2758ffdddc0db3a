% Generate and test, with the library's permutation/2.
go(Qs) :- numlist(1, 6, Rows), permutation(Rows, Qs), safe(Qs).
safe([]).
safe([Q|Qs]) :- \+ attacks(Q, Qs), safe(Qs).
attacks(Q, Qs) :- nth1(D, Qs, Other), abs(Q - Other) =:= D.
