:- use_module(library(clpfd)).

queens(N, Qs) :- length(Qs, N), Qs ins 1..N, safe(Qs), labeling([ff], Qs).

safe([]).
safe([Q|Qs]) :- no_attack(Q, Qs, 1), safe(Qs).

no_attack(_, [], _).
no_attack(Q, [P|Ps], D) :- Q #\= P, abs(Q - P) #\= D, E is D + 1, no_attack(Q, Ps, E).

run(Count) :- findall(Qs, queens(11, Qs), All), length(All, Count).
