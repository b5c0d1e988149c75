#include "puzzles/fto/layout.h"

#include "search/coordinate.h"

const uint8_t fto_turned_faces[FTO_FACES] = {FTO_R, FTO_L, FTO_B,  FTO_D,
                                             FTO_U, FTO_F, FTO_BR, FTO_BL};

Move fto_move(const Puzzle *puzzle, int number)
{
    return move_of_face(puzzle, fto_turned_faces[number / 2], 0, 0, number % 2 ? -1 : 1);
}

static Layout layout_of_landings(const LayoutRules *rules, const Permutation *permutation)
{
    Layout layout = {{{0}}};
    for (int set = 0; set < SETS; set++)
        for (int home = 0; home < SET_SIZE; home++)
            layout.homes[set][rules->number[permutation->landing[rules->places[set][home]]]] =
                (uint8_t)home;
    return layout;
}

static Layout layout_of_move(const Puzzle *puzzle, const LayoutRules *rules, Move move)
{
    Permutation permutation = permutation_identity(puzzle);
    permutation_precede(puzzle, &permutation, move);
    return layout_of_landings(rules, &permutation);
}

static void number_places(const Puzzle *puzzle, LayoutRules *rules)
{
    /* A face's text starts with a corner, an edge, and the centre next to that corner. */
    static const int first[SETS] = {
        [SET_CORNERS] = 0, [SET_EDGES] = 1, [SET_INNER_CENTRES] = 2, [SET_OUTER_CENTRES] = 2};
    for (int set = 0; set < SETS; set++)
        for (int number = 0; number < SET_SIZE; number++) {
            int face = fto_turned_faces[number / 3 + (set < SET_OUTER_CENTRES ? 0 : TETRAD)];
            PlaceId place = move_landing(puzzle, move_of_face(puzzle, face, 0, 0, number % 3),
                                         (PlaceId)(puzzle_place(puzzle, face, 0, 0) + first[set]));
            rules->places[set][number] = place;
            rules->number[place] = rules->solved.homes[set][number] = (uint8_t)number;
        }
}

void layout_rules_init(const Puzzle *puzzle, LayoutRules *rules)
{
    number_places(puzzle, rules);
    const PlaceId *corners = rules->places[SET_CORNERS];
    uint8_t side = 0;
    for (int first = 0; first < SET_SIZE; first++)
        for (int second = first + 1; second < SET_SIZE; second++) {
            if (puzzle->places[corners[first]].piece != puzzle->places[corners[second]].piece)
                continue;
            rules->corner_stickers[side / 2][0] = (uint8_t)first;
            rules->corner_stickers[side / 2][1] = (uint8_t)second;
            rules->corner_side[first] = side++;
            rules->corner_side[second] = side++;
        }
    for (int move = 0; move < PHASE1_MOVES; move++)
        rules->moves[move] = layout_of_move(puzzle, rules, fto_move(puzzle, move));
    rules->spin = layout_of_move(puzzle, rules, move_rotation(puzzle, puzzle->upright_axis, 1));
}

Layout layout_then(const Layout *first, const Layout *second)
{
    Layout both;
    for (int set = 0; set < SETS; set++)
        for (int place = 0; place < SET_SIZE; place++)
            both.homes[set][place] = first->homes[set][second->homes[set][place]];
    return both;
}

Layout layout_of_state(const Puzzle *puzzle, const LayoutRules *rules, const State *state)
{
    Permutation permutation = permutation_of_state(puzzle, state);
    return layout_of_landings(rules, &permutation);
}

static int index_on_piece(const Puzzle *puzzle, PlaceId place)
{
    int index = 0;
    while (puzzle_piece_at(puzzle, place)->places[index] != place)
        index++;
    return index;
}

State layout_state(const Puzzle *puzzle, const LayoutRules *rules, const Layout *layout)
{
    State state = {{0}};
    for (int set = 0; set < SETS; set++)
        for (int number = 0; number < SET_SIZE; number++) {
            PlaceId at = rules->places[set][number];
            PlaceId home = rules->places[set][layout->homes[set][number]];
            PieceId slot = puzzle->places[at].piece;
            int twist = puzzle->pieces[slot].place_count + index_on_piece(puzzle, at) -
                        index_on_piece(puzzle, home);
            piece_put(puzzle, &state, slot, (Occupant){puzzle->places[home].piece, (uint8_t)twist});
        }
    return state;
}

FlawKind layout_flaw(const LayoutRules *rules, const Layout *layout)
{
    uint8_t corners[FTO_CORNERS];
    int flips = 0;
    for (int slot = 0; slot < FTO_CORNERS; slot++) {
        int side = rules->corner_side[layout->homes[SET_CORNERS][rules->corner_stickers[slot][0]]];
        corners[slot] = (uint8_t)(side / 2);
        flips += side % 2;
    }
    if (order_is_odd(corners, FTO_CORNERS) || order_is_odd(layout->homes[SET_EDGES], SET_SIZE))
        return FLAW_SWAP;
    return flips % 2 ? FLAW_TWIST : FLAW_NONE;
}
