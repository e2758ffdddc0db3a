queens(N, Qs) :- numlist(1, N, Rows), place(Rows, [], Qs).

place([], Qs, Qs).
place(Rows, Placed, Qs) :-
    pick(Q, Rows, Rest), no_attack(Q, Placed, 1), place(Rest, [Q|Placed], Qs).

pick(X, [X|Rest], Rest).
pick(X, [Y|Ys], [Y|Rest]) :- pick(X, Ys, Rest).

no_attack(_, [], _).
no_attack(Q, [Other|Others], Gap) :-
    Q =\= Other + Gap, Q =\= Other - Gap, Next is Gap + 1, no_attack(Q, Others, Next).

run(Count) :- findall(Qs, queens(11, Qs), All), length(All, Count).
