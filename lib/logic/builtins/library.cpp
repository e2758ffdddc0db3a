// The part of the library that is Prolog. Its own goals are not traced, and always mean the
// library's predicates. A goal that it calls through a variable is the program's, and is traced.
// So it says ( G -> fail ; true ) where a program would say \+ G.
#include "logic/builtins/builtins.hpp"

namespace queens::logic {

std::string_view reserved_library() {
  return R"prolog(
call(G) :- G.
call(G, A) :- '$extend'(G, [A], H), H.
call(G, A, B) :- '$extend'(G, [A,B], H), H.
call(G, A, B, C) :- '$extend'(G, [A,B,C], H), H.
call(G, A, B, C, D) :- '$extend'(G, [A,B,C,D], H), H.
call(G, A, B, C, D, E) :- '$extend'(G, [A,B,C,D,E], H), H.
call(G, A, B, C, D, E, F) :- '$extend'(G, [A,B,C,D,E,F], H), H.
call(G, A, B, C, D, E, F, I) :- '$extend'(G, [A,B,C,D,E,F,I], H), H.
\+ G :- ( G -> fail ; true ).
once(G) :- G, !.
_:G :- G.

% Only a ball leads to the second clause.
catch(G, _, _) :- !, G.
catch(_, _, Recovery) :- Recovery.

findall(T, G, L) :- '$open_bag', ( G, '$add_to_bag'(T), fail ; '$close_bag'(L) ).
setof(T, G, S) :- bagof(T, G, L), sort(L, S).
bagof(T, G0, L) :-
    '$unquantified'(G0, G, T, Bound), term_variables(Bound, Bs), term_variables(Bs-G, All),
    append(Bs, Free, All),
    (   Free == [] -> findall(T, G, L), L \== []
    ;   findall(Free-T, G, Pairs), '$share'(Pairs, _), keysort(Pairs, Sorted),
        '$groups'(Sorted, Groups), member(Free-L, Groups)
    ).
'$unquantified'(G0, G, B0, B) :-
    ( nonvar(G0), G0 = V^G1 -> '$unquantified'(G1, G, V-B0, B) ; G = G0, B = B0 ).
% Witnesses that differ only in the names of their variables become the same.
'$share'([], _).
'$share'([W-_|Ps], Vs) :- term_variables(W, Own), append(Own, _, Vs), '$share'(Ps, Vs).
'$groups'([], []).
'$groups'([W-T|Ps], [W-[T|Ts]|Gs]) :- '$same_key'(Ps, W, Ts, Rest), '$groups'(Rest, Gs).
'$same_key'([V-T|Ps], W, [T|Ts], Rest) :- V == W, !, '$same_key'(Ps, W, Ts, Rest).
'$same_key'(Ps, _, [], Ps).

arg(N, T, A) :-
    ( var(N), compound(T) -> functor(T, _, Arity), between(1, Arity, N) ; true ), '$arg'(N, T, A).
sort(L, S) :- sort(0, @<, L, S).
keysort(L, S) :- '$need_pairs'(L), sort(1, @=<, L, S).
retractall(H) :- '$dynamic'(H), ( retract((H :- _)), fail ; true ).
abolish(Name/Arity) :- functor(H, Name, Arity), retractall(H).

char_code(Char, Code) :- atom_codes(Char, [Code]).
atom_concat(A, B, C) :- nonvar(A), nonvar(B), !, '$join'([A,B], '', C).
atom_concat(A, B, C) :-
    atom_codes(C, Cs), append(As, Bs, Cs), atom_codes(A, As), atom_codes(B, Bs).
sub_atom(Atom, Before, Length, After, Sub) :-
    atom_codes(Atom, Codes), append(Bs, Rest, Codes), length(Bs, Before), append(Ss, As, Rest),
    length(Ss, Length), length(As, After), atom_codes(Sub, Ss).
write_canonical(T) :- write_term(T, [quoted(true), ignore_ops(true)]).
flush_output.

'$error'(Kind) :- throw(error(Kind, _)).
'$integer'(N) :- var(N), !, '$error'(instantiation_error).
'$integer'(N) :- ( integer(N) -> true ; '$error'(type_error(integer, N)) ).
'$natural'(N) :- '$integer'(N), ( N >= 0 -> true ; '$error'(domain_error(not_less_than_zero, N)) ).
)prolog";
}

std::string_view replaceable_library() {
  return R"prolog(
not(G) :- ( G -> fail ; true ).
ignore(G) :- ( G -> true ; true ).
forall(Condition, Action) :- ( Condition, ( Action -> fail ; true ) -> fail ; true ).
_^G :- G.
findall(T, G, L, Tail) :- findall(T, G, Front), append(Front, Tail, L).

aggregate_all(How, _, _) :- var(How), !, '$error'(instantiation_error).
aggregate_all(count, G, N) :- !, findall(x, G, L), length(L, N).
aggregate_all(count(_), G, N) :- !, aggregate_all(count, G, N).
aggregate_all(sum(E), G, S) :- !, findall(E, G, L), sum_list(L, S).
aggregate_all(max(E), G, M) :- !, findall(E, G, L), max_list(L, M).
aggregate_all(min(E), G, M) :- !, findall(E, G, L), min_list(L, M).
aggregate_all(bag(E), G, L) :- !, findall(E, G, L).
aggregate_all(set(E), G, S) :- !, findall(E, G, L), sort(L, S).
aggregate_all(How, _, _) :- '$error'(domain_error(aggregate, How)).

succ(A, B) :- nonvar(A), !, '$natural'(A), B is A + 1.
succ(A, B) :- '$natural'(B), B > 0, A is B - 1.
plus(A, B, C) :- ( var(A) -> A is C - B ; var(B) -> B is C - A ; C is A + B ).
abs(X, Y) :- Y is abs(X).

A =@= B :- copy_term(A, C), copy_term(B, D), '$share'([C-_, D-_], _), C == D.
A \=@= B :- ( A =@= B -> fail ; true ).
numbervars(T, First, End) :- term_variables(T, Vs), '$number'(Vs, First, End).
'$number'([], N, N).
'$number'(['$VAR'(N)|Vs], N, End) :- M is N + 1, '$number'(Vs, M, End).

% There is no clock, so time is counted in inferences: a million for a second.
statistics(Key, Value) :-
    '$inferences'(N),
    ( '$statistic'(Key, N, V) -> Value = V ; '$error'(domain_error(statistics_key, Key)) ).
'$statistic'(inferences, N, N).
'$statistic'(cputime, N, S) :- S is N / 1.0e6.
'$statistic'(Key, N, [Ms, Since]) :-
    memberchk(Key, [runtime, walltime, real_time, cpu_time]), Ms is N // 1000,
    ( retract('$clock'(Key, Before)) -> true ; Before = 0 ), Since is Ms - Before,
    assertz('$clock'(Key, Ms)).
get_time(Seconds) :- statistics(cputime, Seconds).
cpu_time(Ms) :- '$inferences'(N), Ms is N // 1000.
time(G) :-
    '$inferences'(Start), G, '$inferences'(End),
    N is End - Start - 1, format('% ~D inferences~n', [N]).

current_predicate(P) :- '$predicates'(P, Ps), member(P, Ps).
current_predicate(Name, Head) :-
    (   var(Head) -> current_predicate(Name/Arity), functor(Head, Name, Arity)
    ;   functor(Head, Name, Arity), current_predicate(Name/Arity)
    ).
current_prolog_flag(Name, Value) :- '$flags'(Name, Flags), member(Name-Value, Flags).
flag(Key, Old, New) :-
    atom_concat('$flag ', Key, Name), ( '$has_global'(Name) -> nb_getval(Name, Old) ; Old = 0 ),
    ( atom(New) -> Value = New ; Value is New ), nb_setval(Name, Value).

phrase(Body, List) :- phrase(Body, List, []).
phrase(Body, List, Rest) :- '$grammar_goal'(Body, List, Rest, G), G.

random(F) :- F is random_float.
random(Low, High, X) :-
    (   integer(Low), integer(High) -> Last is High - 1, random_between(Low, Last, X)
    ;   X is Low + (High - Low) * random_float
    ).
random_member(X, L) :- random_select(X, L, _).
random_select(X, L, Rest) :- '$need_list'(L), length(L, N), random_between(1, N, I), nth1(I, L, X, Rest).
randseq(K, N, L) :- numlist(1, N, All), random_permutation(All, P), length(L, K), prefix(L, P).
maybe :- maybe(0.5).
maybe(P) :- random_float < P.
maybe(K, N) :- random(N) < K.

length(L, N) :-
    ( var(N) -> true ; '$integer'(N) ),
    ( '$skip_list'(L, Known, Tail), ( var(Tail) ; Tail == [] ) -> true ; '$need_list'(L) ),
    (   Tail == [] -> N = Known
    ;   nonvar(N) -> More is N - Known, ( More >= 0 ; N < 0 ), '$fresh_list'(More, Tail)
    ;   between(Known, inf, N), More is N - Known, '$fresh_list'(More, Tail)
    ).
member(X, [X|_]).
member(X, [_|T]) :- member(X, T).
memberchk(X, L) :- member(X, L), !.
append([], L, L).
append([H|T], L, [H|R]) :- append(T, L, R).
append(Ls, L) :- '$need_list'(Ls), '$append_all'(Ls, L).
'$append_all'([], []).
'$append_all'([L|Ls], All) :- append(L, Rest, All), '$append_all'(Ls, Rest).
prefix(P, L) :- append(P, _, L).
select(X, [X|T], T).
select(X, [H|T], [H|R]) :- select(X, T, R).
select(X, [X|T], Y, [Y|T]).
select(X, [H|T], Y, [H|R]) :- select(X, T, Y, R).
selectchk(X, L, R) :- select(X, L, S), !, R = S.
same_length([], []).
same_length([_|A], [_|B]) :- same_length(A, B).
permutation(L, P) :- same_length(L, P), '$permute'(L, P).
'$permute'([], []).
'$permute'(L, [H|T]) :- select(H, L, R), '$permute'(R, T).
reverse(L, R) :- '$reverse'(L, [], R, R).
'$reverse'([], R, R, []).
'$reverse'([H|T], Done, R, [_|Bound]) :- '$reverse'(T, [H|Done], R, Bound).
last([X], X).
last([_|T], X) :- last(T, X).
nextto(X, Y, [X,Y|_]).
nextto(X, Y, [_|T]) :- nextto(X, Y, T).

nth0(I, L, X) :- '$nth'(0, I, L, X, _).
nth1(I, L, X) :- '$nth'(1, I, L, X, _).
nth(I, L, X) :- '$nth'(1, I, L, X, _).
nth0(I, L, X, Rest) :- '$nth'(0, I, L, X, Rest).
nth1(I, L, X, Rest) :- '$nth'(1, I, L, X, Rest).
'$nth'(First, I, L, X, Rest) :- var(I), !, '$each_nth'(L, First, I, X, Rest).
'$nth'(First, I, L, X, Rest) :-
    '$natural'(I), Skip is I - First, Skip >= 0, '$fresh_list'(Skip, Front),
    append(Front, [X|Back], L), append(Front, Back, Rest), !.
'$each_nth'([X|T], I, I, X, T).
'$each_nth'([H|T], N, I, X, [H|R]) :- M is N + 1, '$each_nth'(T, M, I, X, R).

sum_list(L, S) :- '$sum'(L, 0, S).
sumlist(L, S) :- '$sum'(L, 0, S).
'$sum'([], S, S).
'$sum'([X|T], A, S) :- B is A + X, '$sum'(T, B, S).
max_list([H|T], M) :- '$max'(T, H, M).
'$max'([], A, M) :- M is A.
'$max'([X|T], A, M) :- B is max(A, X), '$max'(T, B, M).
min_list([H|T], M) :- '$min'(T, H, M).
'$min'([], A, M) :- M is A.
'$min'([X|T], A, M) :- B is min(A, X), '$min'(T, B, M).
max_member(M, L) :- sort(0, @>=, L, [M|_]).
min_member(M, L) :- sort(0, @=<, L, [M|_]).

msort(L, S) :- sort(0, @=<, L, S).
list_to_ord_set(L, S) :- sort(L, S).
is_set(L) :- is_list(L), sort(L, S), length(L, N), length(S, N).
predsort(P, L, S) :- length(L, N), ( N < 2 -> S = L ; '$predsort'(P, N, L, S) ).
'$predsort'(P, N, L, S) :-
    Half is N // 2, length(A, Half), append(A, B, L),
    predsort(P, A, C), predsort(P, B, D), '$merge'(C, D, P, S), !.
'$merge'([], L, _, L) :- !.
'$merge'(L, [], _, L) :- !.
'$merge'([A|As], [B|Bs], P, [X|Xs]) :-
    call(P, Order, A, B), !,
    (   Order == (<) -> X = A, '$merge'(As, [B|Bs], P, Xs)
    ;   Order == (>) -> X = B, '$merge'([A|As], Bs, P, Xs)
    ;   Order == (=), '$merge'([A|As], Bs, P, [X|Xs])
    ).

delete([], _, []).
delete([H|T], X, R) :- ( H \= X -> R = [H|S] ; R = S ), delete(T, X, S).
subtract([], _, []).
subtract([H|T], L, R) :- ( member(H, L) -> R = S ; R = [H|S] ), subtract(T, L, S).
intersection([], _, []).
intersection([H|T], L, R) :- ( member(H, L) -> R = [H|S] ; R = S ), intersection(T, L, S).
union(A, B, U) :- subtract(A, B, Only), append(Only, B, U).
subset([], _).
subset([H|T], L) :- memberchk(H, L), subset(T, L).
list_to_set(L, S) :-
    length(L, N), numlist(0, N, [_|Places]), pairs_keys_values(Pairs, L, Places),
    sort(1, @<, Pairs, Firsts), sort(2, @<, Firsts, InOrder), pairs_keys(InOrder, S).
flatten(L, F) :- '$flatten'(L, [], G), F = G.
'$flatten'(X, T, F) :-
    (   X == [] -> F = T
    ;   nonvar(X), X = [A|B] -> '$flatten'(A, G, F), '$flatten'(B, T, G)
    ;   F = [X|T]
    ).
pairs_keys_values([], [], []).
pairs_keys_values([K-V|Ps], [K|Ks], [V|Vs]) :- pairs_keys_values(Ps, Ks, Vs).
pairs_keys(Ps, Ks) :- pairs_keys_values(Ps, Ks, _).
pairs_values(Ps, Vs) :- pairs_keys_values(Ps, _, Vs).

maplist(_, []).
maplist(G, [A|As]) :- call(G, A), maplist(G, As).
maplist(_, [], []).
maplist(G, [A|As], [B|Bs]) :- call(G, A, B), maplist(G, As, Bs).
maplist(_, [], [], []).
maplist(G, [A|As], [B|Bs], [C|Cs]) :- call(G, A, B, C), maplist(G, As, Bs, Cs).
maplist(_, [], [], [], []).
maplist(G, [A|As], [B|Bs], [C|Cs], [D|Ds]) :- call(G, A, B, C, D), maplist(G, As, Bs, Cs, Ds).
foldl(_, [], V, V).
foldl(G, [A|As], V0, V) :- call(G, A, V0, V1), foldl(G, As, V1, V).
foldl(_, [], [], V, V).
foldl(G, [A|As], [B|Bs], V0, V) :- call(G, A, B, V0, V1), foldl(G, As, Bs, V1, V).
partition(_, [], [], []).
partition(G, [H|T], In, Out) :-
    ( call(G, H) -> In = [H|I], Out = O ; In = I, Out = [H|O] ), partition(G, T, I, O).
include(G, L, In) :- partition(G, L, In, _).
exclude(G, L, Out) :- partition(G, L, _, Out).

atomic_list_concat(Parts, Atom) :- '$join'(Parts, '', Atom).
atomic_list_concat(Parts, Between, Atom) :-
    (   ( ground(Parts) ; var(Atom) ; Between == '' ) -> '$join'(Parts, Between, Atom)
    ;   atom_codes(Between, Gap), atom_codes(Atom, Codes), '$split'(Codes, Gap, Parts)
    ).
'$split'(Codes, Gap, [Part|Parts]) :-
    (   append(Front, Back, Codes), append(Gap, Rest, Back)
    ->  atom_codes(Part, Front), '$split'(Rest, Gap, Parts)
    ;   atom_codes(Part, Codes), Parts = []
    ).

read(From, T) :-
    ( From == user_input -> read(T) ; '$error'(domain_error(stream, From)) ).
read_term(T, _) :- read(T).
get0(Code) :- get_code(Code).
get_char(Char) :- get_code(Code), ( Code < 0 -> Char = end_of_file ; char_code(C, Code), Char = C ).

display(T) :- write_term(T, [ignore_ops(true)]).
writeln(T) :- write(T), nl.
portray_clause(T) :- '$portray'(T), write('.'), nl.
'$portray'(T) :- is_list(T), T = [X|Xs], !,
    write('['), '$portray'(X), ( member(Y, Xs), write(', '), '$portray'(Y), fail ; write(']') ).
'$portray'(T) :- writeq(T).
format(F) :- format(F, []).
format(To, F, As) :-
    (   nonvar(To), To = atom(A) -> '$format_atom'(F, As, A)
    ;   nonvar(To), To = codes(Cs) -> '$format_atom'(F, As, A), atom_codes(A, Cs)
    ;   '$screen'(To), format(F, As)
    ).
write(To, T) :- '$screen'(To), write(T).
writeln(To, T) :- '$screen'(To), writeln(T).
nl(To) :- '$screen'(To), nl.
tab(To, N) :- '$screen'(To), tab(N).
'$screen'(To) :-
    ( ( To == user_output ; To == user_error ) -> true ; '$error'(domain_error(stream, To)) ).
ttyflush.
writef(F) :- writef(F, []).
writef(F, As) :- ( is_list(F) -> atom_codes(A, F) ; A = F ), atom_chars(A, Cs), '$writef'(Cs, As).
'$writef'([], _).
'$writef'(['%',C|Cs], [A|As]) :-
    memberchk(C-F, [w-'~w', d-'~w', p-'~p', s-'~s']), !, format(F, [A]), '$writef'(Cs, As).
'$writef'([\,C|Cs], As) :-
    memberchk(C-D, [n-'\n', l-'\n', t-'\t', '%'-'%']), !, put_char(D), '$writef'(Cs, As).
'$writef'([C|Cs], As) :- put_char(C), '$writef'(Cs, As).
)prolog";
}

}  // namespace queens::logic
