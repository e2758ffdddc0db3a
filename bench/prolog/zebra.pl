% A house is h(Colour, Owner, Pet, Drink, Smoke).
zebra(Owner) :-
    Hs = [h(_, norwegian, _, _, _), _, h(_, _, _, milk, _), _, _],
    among(h(red, english, _, _, _), Hs),
    among(h(_, spanish, dog, _, _), Hs),
    among(h(green, _, _, coffee, _), Hs),
    among(h(_, ukrainian, _, tea, _), Hs),
    left_of(h(ivory, _, _, _, _), h(green, _, _, _, _), Hs),
    among(h(_, _, snails, _, old_gold), Hs),
    among(h(yellow, _, _, _, kools), Hs),
    beside(h(_, _, _, _, chesterfield), h(_, _, fox, _, _), Hs),
    beside(h(_, _, _, _, kools), h(_, _, horse, _, _), Hs),
    among(h(_, _, _, juice, lucky_strike), Hs),
    among(h(_, japanese, _, _, parliament), Hs),
    beside(h(_, norwegian, _, _, _), h(blue, _, _, _, _), Hs),
    among(h(_, Owner, zebra, _, _), Hs).

among(X, [X|_]).
among(X, [_|Rest]) :- among(X, Rest).

left_of(X, Y, [X, Y|_]).
left_of(X, Y, [_|Rest]) :- left_of(X, Y, Rest).

beside(X, Y, Hs) :- left_of(X, Y, Hs).
beside(X, Y, Hs) :- left_of(Y, X, Hs).

run(Owner) :- ( between(1, 300, _), zebra(_), fail ; zebra(Owner) ).
