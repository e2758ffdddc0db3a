% GNU Prolog's constraints have no abs, so each diagonal is one of its own.
queens(N, Qs) :- length(Qs, N), fd_domain(Qs, 1, N), safe(Qs), fd_labeling(Qs, [variable_method(ff)]).

safe([]).
safe([Q|Qs]) :- no_attack(Q, Qs, 1), safe(Qs).

no_attack(_, [], _).
no_attack(Q, [P|Ps], D) :- Q #\= P, Q #\= P + D, P #\= Q + D, E is D + 1, no_attack(Q, Ps, E).

run(Count) :- findall(Qs, queens(11, Qs), All), length(All, Count).
