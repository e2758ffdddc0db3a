% Bit masks, and a count for each size.
go(N-Count) :- between(1, 7, N), All is (1 << N) - 1, aggregate_all(count, fill(All, 0, 0, 0), Count).
fill(All, All, _, _) :- !.
fill(All, C, L, R) :-
    Free is All /\ \ (C \/ L \/ R), bit(Free, B),
    C1 is C \/ B, L1 is (L \/ B) << 1, R1 is (R \/ B) >> 1, fill(All, C1, L1, R1).
bit(Set, B) :- Set > 0, Low is Set /\ -Set, ( B = Low ; Rest is Set xor Low, bit(Rest, B) ).
