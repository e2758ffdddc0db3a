% As builtin_goals.pl, but of each answer only the values or domains of its variables are printed.
:- use_module(library(clpfd)).
main :- forall(goal(G), (nl, term_variables(G, Vs), catch(forall(G, show(Vs)), error(Kind, _), show([Kind])))).
show(Vs) :- forall(member(V, Vs), (( var(V) -> fd_dom(V, D), writeq(D) ; writeq(V) ), tab(1))), nl.

goal((X in 1..9, X #\= 4, X #> 2, fd_size(X, 6), fd_inf(X, 3), fd_sup(X, 9), fd_var(X))).
goal((X + Y #= 10, X - Y #= 2, X in 0..10, label([X, Y]))).
goal(([X, Y] ins 1..5, abs(X - Y) #\= 2, X = 3)).
goal(([X, Y] ins 0..9, X * Y #= 12, X #< Y, indomain(X))).
goal((X in -5..5, X * X #= 9)).
goal((X ^ 2 #= 16, X #> 0)).
goal((X in -4..4, X // 2 #= Q, X mod 3 #= M, X rem 3 #= R, X div 2 #= D, Q + D #< M - R, label([X]))).
goal(([X, Y] ins 1..3, min(X, Y) + max(X, Y) #= 4, labeling([down], [X, Y]))).
goal((B #<==> X #> 3, X in 1..3, B == 0)).
goal(([X, Y] ins 0..2, (X #= 1 #\/ Y in 2) #/\ #\ X #= Y, (X #> 0 #==> Y #< 2), label([X, Y]))).
goal(([X, Y] ins 1..2, Z in 1..3, all_distinct([X, Y, Z]))).
goal(([X, Y, Z] ins 1..3, all_different([X, Y, Z]), Y = 2)).
goal(([X, Y] ins 0..3, sum([X, Y, 2], #>=, 7), labeling([ff, bisect], [X, Y]))).
goal((element(I, [10, 20, 30], V), V #> 10, label([I]))).
goal(([X, Y] ins 1..3, X #\= Y, once(labeling([max(X - Y)], [X, Y])))).
goal((X in 1..2, Y in 1..4, labeling([max, enum], [X, Y]))).
goal((X in 1..5, Y in 3..9, X = Y, dif(X, 4), indomain(Y))).
goal((X in 1..3, copy_term(X, Y), findall(Y, true, [Z]), Z #> 1)).
goal((transpose([[1, 2], [3, 4]], _))).
goal((X in 1..3, X = a)).
goal((X #> 0, label([X]))).
goal((X in 1..2, labeling([fastest], [X]))).
goal((_ in one..2)).
