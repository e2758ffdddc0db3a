% Compound terms as arrays.
go(List) :- functor(Rows, rows, 6), functor(Up, up, 12), functor(Down, down, 12),
    place(6, Rows, Up, Down), Rows =.. [_|List].
place(0, _, _, _).
place(C, Rows, Up, Down) :-
    C > 0, arg(R, Rows, C), U is C + R, arg(U, Up, C), D is C - R + 6, arg(D, Down, C),
    Next is C - 1, place(Next, Rows, Up, Down).
