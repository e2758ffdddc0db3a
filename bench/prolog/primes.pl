sieve([], []).
sieve([P|Ns], [P|Ps]) :- strike(Ns, P, Left), sieve(Left, Ps).

strike([], _, []).
strike([N|Ns], P, Left) :- N mod P =:= 0, !, strike(Ns, P, Left).
strike([N|Ns], P, [N|Left]) :- strike(Ns, P, Left).

run(Count) :-
    numlist(2, 500, Ns),
    ( between(1, 300, _), sieve(Ns, _), fail ; sieve(Ns, Ps), length(Ps, Count) ).
