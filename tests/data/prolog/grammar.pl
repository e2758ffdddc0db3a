% A grammar of safe placements, which counts its attempts in a global variable.
go(Qs-Tries) :- nb_setval(tries, 0), phrase(queens([1, 2, 3, 4, 5], []), Qs), nb_getval(tries, Tries).
queens([], _) --> [].
queens(Rows, Placed) --> [Q], { select(Q, Rows, Rest), count }, safe(Q, Placed, 1), queens(Rest, [Q|Placed]).
safe(_, [], _) --> !.
safe(Q, [P|Ps], Gap) --> { abs(Q - P) =\= Gap, Next is Gap + 1 }, safe(Q, Ps, Next).
count :- nb_getval(tries, N), M is N + 1, nb_setval(tries, M).
