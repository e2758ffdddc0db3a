% Half of the facts are found by a number, and half by a number inside a compound term.
:- dynamic(square/2).
:- dynamic(seen/2).

run(N, Found) :-
    Half is N // 2,
    forall(between(1, Half, I), (S is I * I, assertz(square(I, S)), assertz(seen(at(I), S)))),
    aggregate_all(count, (between(1, Half, I), ( square(I, _) ; seen(at(I), _) )), Found).
