% No arithmetic at all: the diagonals are open lists that queens unify with.
go(Qs) :- length(Qs, 6), queens(6, Qs, _, _).
queens(0, _, _, _) :- !.
queens(I, Qs, Ups, [_|Downs]) :- J is I - 1, queens(J, Qs, [_|Ups], Downs), queen(I, Qs, Ups, Downs).
queen(Q, [Q|_], [Q|_], [Q|_]).
queen(Q, [_|Qs], [_|Ups], [_|Downs]) :- queen(Q, Qs, Ups, Downs).
