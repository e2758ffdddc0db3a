queens(N, Qs) :-
    findall(R, between(1, N, R), Rows),
    permutation(Rows, Qs),
    \+ (nth1(I, Qs, A), nth1(J, Qs, B), I < J, abs(A - B) =:= J - I).

:- initialization(main).
main :- queens(4, Qs), write(Qs), nl.
