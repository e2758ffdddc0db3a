% A template of Column/Row pairs.
go(S) :- findall(X/_, between(1, 7, X), S), solution(S).
solution([]).
solution([X/Y|Others]) :- solution(Others), between(1, 7, Y), calm(X/Y, Others).
calm(_, []).
calm(X/Y, [A/B|Rest]) :- Y =\= B, B - Y =\= A - X, B - Y =\= X - A, calm(X/Y, Rest).
