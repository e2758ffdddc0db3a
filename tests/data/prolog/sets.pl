% Breadth-first, a level at a time, with setof/3 and bagof/3.
go(First-Rests) :- levels(5, [[]], All), bagof(Rest, member([First|Rest], All), Rests).
levels(0, Level, Level).
levels(N, Level, All) :-
    N > 0, setof([Q|Qs], (member(Qs, Level), between(1, 5, Q), fits(Q, Qs)), Next),
    M is N - 1, levels(M, Next, All).
fits(Q, Qs) :- \+ memberchk(Q, Qs), \+ ( nth0(I, Qs, P), I + 1 =:= abs(P - Q) ).
