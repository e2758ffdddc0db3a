% maplist/N, foldl/4 and is_set/1.
go(Qs) :-
    numlist(1, 5, Ns), permutation(Ns, Qs), maplist(plus, Ns, Qs, Sums), is_set(Sums),
    foldl(difference, Qs, 1-[], _-Differences), sort(Differences, Set), same_length(Set, Qs).
difference(Q, I-Ds, J-[D|Ds]) :- D is Q - I, J is I + 1.
