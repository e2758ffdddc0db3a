% The board is in the database, and backtracking takes queens off again.
:- dynamic queen/2.
go(Qs) :- fill(1, 6), findall(R, queen(_, R), Qs).
fill(C, N) :- C > N, !.
fill(C, N) :- between(1, N, R), \+ threatened(C, R), put(C, R, queen), succ(C, D), fill(D, N).
put(C, R, _) :- assertz(queen(C, R)).
put(C, R, _) :- retract(queen(C, R)), fail.
threatened(C, R) :- queen(A, B), ( B =:= R ; abs(A - C) =:= abs(B - R) ), !.
