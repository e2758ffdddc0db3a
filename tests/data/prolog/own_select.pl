% Its select/3 has the list first. The library's permutation/2 must not notice.
go(Qs-P) :- place([1,2,3,4,5,6], [], Qs), once((permutation([a,b,c], P), P = [c|_])).
select([X|Xs], Xs, X).
select([Y|Ys], [Y|Zs], X) :- select(Ys, Zs, X).
place([], Qs, Qs).
place(Free, Safe, Qs) :- select(Free, Rest, Q), not(hit(Q, 1, Safe)), place(Rest, [Q|Safe], Qs).
hit(X, N, [Y|_]) :- X =:= Y + N ; X =:= Y - N.
hit(X, N, [_|Ys]) :- M is N + 1, hit(X, M, Ys).
