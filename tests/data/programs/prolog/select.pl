queens(N, Qs) :- numlist(1, N, Rows), place(Rows, [], Qs).

place([], Qs, Qs).
place(Rows, Placed, Qs) :-
    select(Q, Rows, Rest),
    safe(Q, Placed, 1),
    place(Rest, [Q|Placed], Qs).

safe(_, [], _).
safe(Q, [P|Ps], D) :-
    Q =\= P + D,
    Q =\= P - D,
    E is D + 1,
    safe(Q, Ps, E).
