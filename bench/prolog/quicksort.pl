qsort([], Sorted, Sorted).
qsort([X|Xs], Sorted, Rest) :-
    split(Xs, X, Low, High), qsort(Low, Sorted, [X|Later]), qsort(High, Later, Rest).

split([], _, [], []).
split([Y|Ys], X, [Y|Low], High) :- Y =< X, !, split(Ys, X, Low, High).
split([Y|Ys], X, Low, [Y|High]) :- split(Ys, X, Low, High).

run(Least) :-
    findall(X, (between(1, 50, I), X is I * I * 37 mod 101), L),
    ( between(1, 8000, _), qsort(L, _, []), fail ; qsort(L, [Least|_], []) ).
