// The part of library(clpfd) that is Prolog. The rules of library.cpp hold here too. A goal in
// braces is traced although it is the library's, so that labelling shows each of its choices.
#include "logic/builtins/builtins.hpp"

namespace queens::logic {

std::string_view constraint_library() {
  return R"prolog(
% Choose a variable, narrow it, and go on with what propagation has left open.
'$label'(Vs, How) :-
    How = how(Selection, Order, Branching),
    (   '$select'(Selection, Vs, X, Open) -> '$branch'(Branching, Order, X), '$label'(Open, How)
    ;   true
    ).
'$branch'(step, Order, X) :- '$value'(Order, X, 0, V), ( {X = V} ; {X #\= V} ).
'$branch'(enum, Order, X) :-
    fd_size(X, Size), Last is Size - 1, between(0, Last, N), '$value'(Order, X, N, V), {X = V}.
'$branch'(bisect, Order, X) :-
    fd_inf(X, Low), fd_sup(X, High), Middle is min((Low + High) // 2, High - 1),
    ( Order == down -> ( {X #> Middle} ; {X #=< Middle} ) ; ( {X #=< Middle} ; {X #> Middle} ) ).

label(Vs) :- labeling([], Vs).
indomain(X) :- labeling([enum], [X]).
labeling(Options, Vs) :-
    '$need_list'(Options), '$need_finite'(Vs), '$options'(Options, Options, how(S, O, B), Costs),
    '$default'(S, leftmost), '$default'(O, up), '$default'(B, step),
    ( B == enum, O \== up, O \== down -> How = how(S, O, step) ; How = how(S, O, B) ),
    '$cheapest_first'(Costs, Vs, How).
'$default'(X, Default) :- ( var(X) -> X = Default ; true ).
'$options'([], _, _, []).
'$options'([O|Os], All, How, Costs) :-
    (   var(O) -> '$error'(instantiation_error)
    ;   O = min(E) -> Cost #= E, Costs = [Cost|Rest]
    ;   O = max(E) -> Cost #= -E, Costs = [Cost|Rest]
    ;   '$option'(O, Asked)
    ->  ( Asked = How -> Costs = Rest ; '$error'(domain_error(consistent_labeling_options, All)) )
    ;   '$error'(domain_error(labeling_option, O))
    ),
    '$options'(Os, All, How, Rest).
'$option'(S, how(S, _, _)) :- memberchk(S, [leftmost, ff, ffc, min, max]).
'$option'(O, how(_, O, _)) :- memberchk(O, [up, down, middle, random]).
'$option'(B, how(_, _, B)) :- memberchk(B, [step, enum, bisect]).
'$option'(random_variable(Seed), how(random, _, _)) :- ( var(Seed) ; set_random(seed(Seed)) ).
'$option'(random_value(Seed), how(_, random, _)) :- set_random(seed(Seed)).

'$cheapest_first'([], Vs, How) :- '$label'(Vs, How).
'$cheapest_first'([Cost|Costs], Vs, How) :-
    '$cost_below'(sup, Cost, Vs, How, [First]), '$least_cost'(First, Cost, Vs, How, Least),
    (   Cost #= Least, '$cheapest_first'(Costs, Vs, How)
    ;   Cost #> Least, '$cheapest_first'([Cost|Costs], Vs, How)
    ).
'$least_cost'(Best, Cost, Vs, How, Least) :-
    (   '$cost_below'(Best, Cost, Vs, How, [Better]) -> '$least_cost'(Better, Cost, Vs, How, Least)
    ;   Least = Best
    ).
'$cost_below'(Bound, Cost, Vs, How, Found) :-
    '$open_bag',
    (   ( Cost in inf..Bound, #\ Cost in Bound..sup, '$label'(Vs, How) -> '$integer'(Cost) ),
        '$add_to_bag'(Cost), fail
    ;   '$close_bag'(Found)
    ).

transpose(Rows, Columns) :-
    '$need_list'(Rows),
    ( Rows = [Row|_] -> '$need_list'(Row), '$columns'(Row, Rows, Columns) ; Columns = [] ).
'$columns'([], Rows, []) :- ( member(Row, Rows), Row \= [] -> fail ; true ).
'$columns'([_|More], Rows, [Column|Columns]) :-
    '$heads'(Rows, Column, Rests), '$columns'(More, Rests, Columns).
'$heads'([], [], []).
'$heads'([[H|T]|Rows], [H|Hs], [T|Ts]) :- '$heads'(Rows, Hs, Ts).

% As GNU Prolog and SICStus Prolog spell them.
domain(Vs, Low, High) :- Vs ins Low..High.
fd_domain(Vs, Low, High) :- '$as_list'(Vs, L), L ins Low..High.
fd_domain(Vs, Values) :- '$need_list'(Values), '$union'(Values, D), '$as_list'(Vs, L), L ins D.
fd_domain_bool(Vs) :- fd_domain(Vs, 0, 1).
'$union'([], 1..0).
'$union'([V|Vs], V\/D) :- '$union'(Vs, D).
'$as_list'(X, L) :- ( ( var(X) ; integer(X) ) -> L = [X] ; L = X ).
fd_all_different(Vs) :- all_different(Vs).
fd_element(I, L, X) :- element(I, L, X).
fd_min(X, Low) :- fd_inf(X, Low).
fd_max(X, High) :- fd_sup(X, High).
fd_set_vector_max(_).
fd_labeling(Vs) :- fd_labeling(Vs, []).
fd_labelingff(Vs) :- fd_labeling(Vs, [variable_method(ff)]).
fd_labeling(Vs, Theirs) :-
    '$need_list'(Theirs), '$gnu_options'(Theirs, Ours), '$as_list'(Vs, L), '$need_list'(L), '$gnu_bounds'(L),
    ( memberchk(bisect, Ours) -> labeling(Ours, L) ; labeling([enum|Ours], L) ).
'$gnu_bounds'(L) :- ( member(X, L), fd_size(X, sup) -> L ins 0..268435455 ; true ).
'$gnu_options'([], []).
'$gnu_options'([G|Gs], Os) :- G == reorder(false), !, '$gnu_options'(Gs, Os).
'$gnu_options'([G|Gs], [O|Os]) :-
    ( ground(G), '$gnu_option'(G, O) -> true ; '$error'(domain_error(fd_labeling_option, G)) ),
    '$gnu_options'(Gs, Os).
'$gnu_option'(variable_method(M), O) :-
    memberchk(M-O, [standard-leftmost, first_fail-ff, ff-ff, most_constrained-ffc, smallest-min,
                    largest-max, random-random_variable(_)]).
'$gnu_option'(value_method(M), O) :-
    memberchk(M-O, [min-up, max-down, middle-middle, random-random, bisect-bisect]).
X #=# Y :- X #= Y.
X #\=# Y :- X #\= Y.
X #<# Y :- X #< Y.
X #># Y :- X #> Y.
X #=<# Y :- X #=< Y.
X #>=# Y :- X #>= Y.
)prolog";
}

}  // namespace queens::logic
