% Domains that shrink, the smallest first.
go(Sorted) :- numlist(1, 6, Rows), findall(6-(C-Rows), member(C, Rows), Domains), label(Domains, Qs), msort(Qs, Sorted).
label([], []).
label(Domains, [q(C, R)|Qs]) :-
    keysort(Domains, [_-(C-Rows)|Others]), member(R, Rows), maplist(prune(C, R), Others, Pruned),
    label(Pruned, Qs).
prune(C, R, _-(D-Rows), Size-(D-Left)) :- exclude(hits(C, R, D), Rows, Left), length(Left, Size), Size > 0.
hits(C, R, D, S) :- S =:= R ; abs(S - R) =:= abs(D - C).
