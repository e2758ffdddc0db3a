% Each queen uses up a row and two diagonals.
go(Ys) :- numlist(1, 6, Ns), numlist(-5, 5, Us), numlist(2, 12, Vs), sol(Ys, Ns, Ns, Us, Vs).
sol([], [], _, _, _).
sol([Y|Ys], [X|Xs], Rows, Us, Vs) :-
    del(Y, Rows, Rows1), U is X - Y, del(U, Us, Us1), plus(X, Y, V), del(V, Vs, Vs1),
    sol(Ys, Xs, Rows1, Us1, Vs1).
del(A, [A|L], L).
del(A, [B|L], [B|M]) :- del(A, L, M).
