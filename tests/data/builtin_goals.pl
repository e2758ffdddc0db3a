% Each goal's answers, or the kind of its error, are printed for comparison with another Prolog.
main :- forall(goal(G), (nl, show(G), catch(forall(G, show(G)), error(Kind, _), show(Kind)))).
show(T) :- \+ \+ (numbervars(T, 0, _), writeq(T), nl).

goal((X = f(Y, Y), X = f(a, _))).
goal((f(X, b) \= f(a, X))).
goal((a \= a)).
goal((unify_with_occurs_check(X, f(X)))).
goal((msort([b, 1, f(x), 2.0, "a", g(a, b), 1.0, z(a), [], a], _))).
goal((sort([c, a, b, a, 1, 1.0], _))).
goal((sort(0, @>=, [1, 3, 2, 3], _))).
goal((sort(2, @<, [f(1, b), f(2, a), f(3, b)], _))).
goal((keysort([b-1, a-2, b-0, a-1], _))).
goal((keysort([a], _))).
goal((predsort(compare, [c, a, b, a], _))).
goal((compare(_, f(a, b), f(a, c)))).
goal((compare(_, g(a), f(a, b)))).
goal((f(_, X, X) =@= f(_, Y, Y))).
goal((f(X, X) =@= f(_, _), X = 1)).
goal((member(X, [a, 1, 1.5, f(x), [], [a], "s", 9223372036854775807]), findall(T, (member(T, [atom, number, integer, float, atomic, compound, callable, is_list, ground, var]), call(T, X)), _))).
goal((member(E, [1 + 2 * 3, 7 / 2, 6 / 2, -7 // 2, -7 mod 2, 7 mod -2, -7 rem 2, -7 div 2, 2 ** 10, 2 ** -1, 2 ^ 62, 2 ** 0.5, -1 ^ -3]), _ is E)).
goal((member(E, [abs(-3), abs(-0.5), sign(-2.0), min(1, 2.0), max(1, 2.0), gcd(12, -18), msb(1000), 5 xor 3, \ 5, -5 >> 1, 1 << 62]), _ is E)).
goal((member(E, [truncate(-2.5), round(-2.5), ceiling(2.1), floor(-2.1), integer(2.5), float(3), float_integer_part(-2.5), sqrt(16), pi, e, exp(1), log(2), 0.1 + 0.2, 1.0e100, 1.0e-7, 1.0e15, 123456789.0e6]), _ is E)).
goal((member(E, [9223372036854775807 - 1, -9223372036854775807 - 1, 3037000499 * 3037000499, 1152921504606846975 + 1, 0'a, 0x1F, 0b101, 0o17]), _ is E)).
goal((_ is 1 / 0)).
goal((_ is 1 // 0)).
goal((_ is 1 mod 0)).
goal((_ is foo + 1)).
goal((_ is _ + 1)).
goal((_ is 1.5 mod 2)).
goal((_ is sqrt(-1))).
goal((_ is 1.0e308 * 10)).
goal((1 =:= 1.0, 1 < 1.5, 2 >= 2, 1 =< 1, 3 =\= 4)).
goal((1 < a)).
goal((3 is 1 + 2, \+ 3.0 is 1 + 2)).
goal(((member(_, [1, 2, 3]), !))).
goal(((member(X, [1, 2, 3]), X > 1 -> true ; X = none))).
goal(((member(_, [1, 2]), call(!)))).
goal(((member(_, [1, 2]), \+ (!, fail)))).
goal((((member(X, [1, 2, 3]), !, X > 1) -> true ; X = none))).
goal(((fail -> true))).
goal(((member(X, [1, 2]) ; X = 3), (X > 1 -> ! ; true))).
goal((G = (member(X, [1, 2]), X > 1), G)).
goal((call(_))).
goal((call(1))).
goal((call(append([a]), [b], _))).
goal((once(between(1, inf, _)))).
goal((ignore(fail))).
goal((not(member(x, [a])))).
goal((forall(member(X, [1, 2]), X > 0))).
goal((catch(throw(a), a, true))).
goal((catch(catch(throw(a), b, true), _, true))).
goal((catch((X = 1, throw(f(X))), f(_), true))).
goal((catch(member(_, [1, 2]), _, fail))).
goal((catch((catch(member(X, [1, 2]), _, X = inner), throw(late)), late, true))).
goal((findall(X, catch(findall(Y, (member(Y, [1, 2]), Y > 1, throw(Y)), _), X, true), _))).
goal((no_such_predicate(1))).
goal((findall(X-Y, (member(X, [1, 2]), member(Y, [a, _])), _))).
goal((findall(X, member(X, [1]), _, [end]))).
goal((bagof(X, member(X-_, [2-a, 1-b, 3-a]), _))).
goal((setof(X, Y^member(X-Y, [2-a, 1-b, 2-c]), _))).
goal((setof(K-Vs, setof(V, member(K-V, [a-2, b-1, a-1]), Vs), _))).
goal((bagof(X, member(X, []), _))).
goal((member(How, [count, sum(X), max(X), min(X), bag(X), set(X)]), aggregate_all(How, member(X, [3, 1, 3]), _))).
goal((aggregate_all(count, fail, _))).
goal((between(1, 3, _))).
goal((between(3, 1, _))).
goal((between(1, 3, 3))).
goal((between(1, a, _))).
goal((between(_, 3, _))).
goal((succ(_, 4), succ(3, _))).
goal((succ(_, 0))).
goal((succ(-1, _))).
goal((plus(1, _, 3), plus(_, 2, 3), plus(1, 2, _))).
goal((length([a, b], _), length(_, 2), length([a|_], 2))).
goal((length([a|_], N), N >= 3, !)).
goal((length([a, b|_], 1))).
goal((length(_, -1))).
goal((length(a, _))).
goal((length([a], b))).
goal((functor(f(a, b), _, _), functor(_, g, 2), functor(_, 1.5, 0), functor([a], _, _))).
goal((functor(_, _, 1))).
goal((arg(_, f(a, b), _))).
goal((arg(3, f(a, b), _))).
goal((arg(1, a, _))).
goal((f(a, _) =.. _, _ =.. [g, 1], 1.5 =.. _, _ =.. [a])).
goal((_ =.. _)).
goal((copy_term(f(X, _, X), _))).
goal((term_variables(f(X, g(_, X)), _))).
goal((assertz(p(1)), asserta(p(0)), assertz((p(X) :- X = 2 ; X = 3)), p(_))).
goal((p(X), X < 2, assertz(p(9)))).
goal((clause(p(_), _))).
goal((retract(p(9)))).
goal((p(_), retractall(p(_)))).
goal((retractall(q(_)), \+ q(_))).
goal((assertz(atom(1)))).
goal((assertz((foo :- 1)))).
goal((assertz(_))).
goal((assertz(c(a, 0)), assertz(c(b, 0)), forall((c(_, _), between(1, 300, _)), (retract(c(b, N)), M is N + 1, assertz(c(b, M)))), c(_, _))).
goal((append(_, _, [a, b]))).
goal((append([[a], [], [b, c]], _))).
goal((select(_, [a, b, c], _))).
goal((select(b, [a, b, b], x, _))).
goal((selectchk(a, [a, b, a], _))).
goal((permutation([1, 2, 3], _))).
goal((permutation(_, [1, 2]))).
goal((reverse([1, 2, 3], _), last([1, 2], _), nextto(_, _, [1, 2, 3]))).
goal((nth0(_, [a, b], _))).
goal((nth1(2, [a, b, c], _, _))).
goal((nth0(1, _, x, [a, b]))).
goal((nth0(_, _, x, [a]))).
goal((nth1(0, [a], _))).
goal((nth1(a, [a], _))).
goal((memberchk(f(_), [g, f(1), f(2)]))).
goal((numlist(1, 3, _), sum_list([1, 2.5], _), max_list([1, 3], _), min_list([2, 1], _), sumlist([], _))).
goal((numlist(3, 1, _))).
goal((max_member(_, [a, 1, f(x)]), min_member(_, [a, 1]))).
goal((is_set([a, b]), \+ is_set([a, a]), list_to_set([b, a, b, 1, 1.0], _), list_to_set([], _))).
goal((delete([a, f(1), b, f(2)], f(_), _), subtract([a, b, c], [b], _), intersection([a, b], [b, c], _), union([a, b], [b, c], _), subset([a], [b, a]))).
goal((flatten([a, [b, [], [_]], c], _))).
goal((pairs_keys_values(_, [a], [1]), pairs_keys([a-1], _), pairs_values([a-1], _))).
goal((maplist(succ, [1, 2], _), maplist(atom, [a]), foldl(plus, [1, 2, 3], 0, _))).
goal((include(integer, [1, a], _), exclude(integer, [1, a], _), partition(atom, [1, a], _, _))).
goal((atom_codes(abc, _), atom_chars(_, [a, '1']), atom_length('a b', _), char_code(_, 97), char_code(a, _), atom_chars(12, _))).
goal((number_codes(_, "-12"), atom_number('1.5', _), \+ atom_number(a, _), name(_, "12"), name(_, "a1"))).
goal((number_codes(_, "1a"))).
goal((atom_concat(_, _, ab))).
goal((atom_concat(a, 1, _))).
goal((sub_atom(abc, _, 2, _, _))).
goal((atomic_list_concat([a, 1, 'B'], _), atomic_list_concat([a, b], ', ', _), atomic_list_concat(_, ',', 'a,,b'))).
goal((atom_length(_, _))).
goal((write('a b'), tab(2), print('a b'), nl, write_canonical(['A', 1 + 2]), writeln(- 1), put_char(x), write_term(1 + 'A', [quoted(true), ignore_ops(true)]))).
goal((format("~w ~a ~q ~d ~D ~2d ~s ~c~c~i~~ ~8r ~*c~n", ['A b', 'A b', 'A b', 42, 1234567, -314, "hi", 104, 105, skip, 64, 3, 0'x]))).
goal((format("~2f ~0f ~e ~4f~n", [3.14159, 2.0, 1.5, 2]))).
goal((format("~w~t~8|~w~t~4+~t~w~6+~n~`*t~w~`*t~9|~n", [a, b, c, mid]))).
goal((format("~w~n", hello), format(atom(_), "~w-~w", [1, 2]), writef('%w and %d\\n', [a, 1]))).
goal((atom_length(abc, three))).
goal((call((fail, 7)))).
goal((number_codes(7, "07"), X is "a" + 0, X > 0)).
goal((between(-7, 7, X), member(Y, [-2, 3]), _ is X mod Y, _ is X // Y)).
goal((b_setval(v, 1), (b_setval(v, 2), fail ; b_getval(v, _)))).
goal((nb_setval(v, f(_)), (nb_setval(v, 2), fail ; nb_getval(v, _)))).
goal((flag(n, _, 5), flag(n, N, N + 1), flag(n, _, 0))).
goal((current_predicate(show/_), \+ current_predicate(no_such/_))).
goal((current_prolog_flag(double_quotes, _))).
goal((phrase(([a], ([b] ; [c]), \+ [d], {true}), _, [e]))).
goal((dif(X, Y), member(X, [a, b]), member(Y, [a, b]))).
goal((random_between(4, 4, _), random_member(_, [a]), random_permutation([], _), \+ random_between(2, 1, _))).
