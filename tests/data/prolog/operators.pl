% Operators of its own.
:- op(700, xfx, attacks).
:- op(200, xfx, @).
:- op(650, fy, queen).
go(Qs) :- board(5, Qs).
A@B attacks C@D :- ( B =:= D -> true ; A + B =:= C + D -> true ; A - B =:= C - D ).
board(0, []).
board(N, [queen N@R|Qs]) :-
    N > 0, M is N - 1, board(M, Qs), between(1, 5, R),
    forall(member(queen Q, Qs), \+ N@R attacks Q).
