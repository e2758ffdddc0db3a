% It draws its board, and leaves the search by a ball.
go(Qs) :- catch((search([], 5, S), throw(found(S))), found(Qs), true), draw(Qs).
search(Qs, N, Qs) :- length(Qs, N), !.
search(Qs, N, All) :- between(1, N, Q), ok(Qs, Q, 1), search([Q|Qs], N, All).
ok([], _, _).
ok([P|Ps], Q, D) :- P \== Q, P + D =\= Q, P - D =\= Q, E is D + 1, ok(Ps, Q, E).
draw(Qs) :-
    format("~`-t~20|~n"),
    forall(nth1(I, Qs, Q), (writef('%w:', [I]), tab(2 * Q), write('Q'), format("~t~d~20|~n", [Q]))).
