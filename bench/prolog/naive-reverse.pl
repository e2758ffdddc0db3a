app([], L, L).
app([H|T], L, [H|R]) :- app(T, L, R).

nrev([], []).
nrev([H|T], R) :- nrev(T, S), app(S, [H], R).

run(First) :-
    numlist(1, 30, L),
    ( between(1, 10000, _), nrev(L, _), fail ; nrev(L, [First|_]) ).
