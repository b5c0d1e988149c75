#include "puzzles/special_scrambles.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "search/coordinate.h"
#include "search/general/searcher.h"
#include "search/scramble.h"

#include <string.h>

enum { NO_AXIS = -1, LENGTH_IN_GIVEN_MOVES = 25, SHORTEST_DRILL = 12, TRIES_A_DETOUR = 8 };

static bool ends_clear_of(const Alg *moves, int first_axis, int last_axis)
{
    return moves->count > 0 && moves->moves[0].axis != first_axis &&
           moves->moves[moves->count - 1].axis != last_axis;
}

static Move random_move_off(const Puzzle *puzzle, int axis, Random *random)
{
    Alg one = {0};
    do {
        one.count = 0;
        scramble_random_moves(puzzle, random, 1, &one);
    } while (one.moves[0].axis == axis);
    Move move = one.moves[0];
    alg_free(&one);
    return move;
}

/* Replaces a 3x3's face turns with others of the same effect, which start with `before` and end
 * with `after` unless those merge with their neighbours. Releases the two. */
static void respell(const Puzzle *puzzle, Alg *moves, Alg before, Alg after)
{
    Alg middle = {0};
    alg_add_inverse(&middle, &before);
    alg_add_all(&middle, moves);
    alg_add_inverse(&middle, &after);
    State state = alg_state(puzzle, &middle);
    middle.count = 0;
    solver_solve(puzzle, &state, &(SolveRequest){.max_moves = ANY_LENGTH}, &middle);
    alg_add_inverse(&before, &middle);
    alg_add_all(&before, &after);
    moves->count = 0;
    for (size_t i = 0; i < before.count; i++)
        alg_add_merged(puzzle, moves, before.moves[i]);
    alg_free(&middle);
    alg_free(&before);
    alg_free(&after);
}

/* Drawing again until the ends suit would favour some states, so the state is kept instead. */
static void add_scramble_clear_of(const Puzzle *puzzle, int first_axis, int last_axis,
                                  Random *random, Alg *scramble)
{
    Alg moves = {0};
    scramble_draw(puzzle, random, &moves);
    for (int tries = 0; !ends_clear_of(&moves, first_axis, last_axis); tries++) {
        Alg before = {0}, after = {0};
        if (!scramble_reaches_any_state(puzzle)) {
            moves.count = 0;
            scramble_draw(puzzle, random, &moves);
            continue;
        }
        /* The solver may find the same moves again, with a last one that cancels the new ending.
         * Longer and longer detours make sure that this ends. */
        if (first_axis != NO_AXIS || tries > 0)
            alg_add(&before, random_move_off(puzzle, first_axis, random));
        scramble_random_moves(puzzle, random, tries / TRIES_A_DETOUR, &after);
        alg_add(&after, random_move_off(puzzle, last_axis, random));
        respell(puzzle, &moves, before, after);
    }
    alg_add_all(scramble, &moves);
    alg_free(&moves);
}

void scramble_turned_over(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                          Alg *scramble)
{
    (void)recipe;
    static const struct {
        int face, steps;
    } to_top[] = {{FACE_R, 0}, {FACE_R, 1}, {FACE_R, 2}, {FACE_R, 3}, {FACE_F, 1}, {FACE_F, 3}};
    /* Wide turns carry the centres along. An even cube has none that are fixed, and is rotated. */
    bool rotated = !puzzle->has_anchors;
    int depth = rotated ? puzzle->layer_count - 1 : puzzle->layer_count / 2;
    uint32_t top = random_below(random, COUNT_OF(to_top));
    int front = (int)random_below(random, CUBE_STEPS);
    Alg turns = {0};
    if (top > 0)
        alg_add(&turns, move_of_face(puzzle, to_top[top].face, 0, depth, to_top[top].steps));
    if (front > 0)
        alg_add(&turns, move_of_face(puzzle, FACE_U, 0, depth, front));
    add_scramble_clear_of(puzzle, NO_AXIS,
                          turns.count > 0 && !rotated ? turns.moves[0].axis : NO_AXIS, random,
                          scramble);
    alg_add_all(scramble, &turns);
    alg_free(&turns);
}

void scramble_for_fewest_moves(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                               Alg *scramble)
{
    (void)recipe;
    Alg padding = alg_of(puzzle, "R' U' F");
    alg_add_all(scramble, &padding);
    add_scramble_clear_of(puzzle, AXIS_F, AXIS_R, random, scramble);
    alg_add_all(scramble, &padding);
    alg_free(&padding);
}

static bool is_listed(const Puzzle *puzzle, PieceId slot, const char *list)
{
    for (const char *word = list; *word; word += strspn(word, " ")) {
        unsigned faces = 0;
        for (; *word && *word != ' '; word++) {
            for (int face = 0; face < puzzle->face_count; face++)
                faces |= (unsigned)(*puzzle->faces[face].symbol == *word) << face;
        }
        if ((puzzle->pieces[slot].faces & faces) == faces)
            return true;
    }
    return false;
}

static Cubies mixed_cubies(const CubieSet *set, const char *order, const char *twists,
                           Random *random)
{
    Cubies cubies = cubies_solved(set);
    uint8_t homes[MAX_CUBIES];
    int count = 0, last_twisted = 0;
    for (int slot = 0; slot < set->count; slot++) {
        if (is_listed(set->puzzle, set->slots[slot], order))
            homes[count++] = (uint8_t)slot;
        if (is_listed(set->puzzle, set->slots[slot], twists)) {
            cubies.twist[slot] = (uint8_t)random_below(random, cubies.sides);
            last_twisted = slot;
        }
    }
    random_shuffle(random, homes, count);
    for (int slot = 0; slot < set->count; slot++) {
        if (is_listed(set->puzzle, set->slots[slot], order))
            cubies.home[slot] = homes[--count];
    }
    cubies_balance_twists(&cubies, first_slots(set->count), last_twisted);
    return cubies;
}

static bool is_solved_but_for_top(const Puzzle *puzzle, State state)
{
    for (int turns = 1; turns < CUBE_STEPS && !state_is_solved(puzzle, &state); turns++)
        state_turn(puzzle, &state, move_of_face(puzzle, FACE_U, 0, 0, 1));
    return state_is_solved(puzzle, &state);
}

static State mixed_state(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random)
{
    CubieSet edge_set = cubie_set(puzzle, PIECE_EDGE), corner_set = cubie_set(puzzle, PIECE_CORNER);
    State state = state_solved(puzzle);
    while (is_solved_but_for_top(puzzle, state)) {
        Cubies edges = mixed_cubies(&edge_set, recipe->edge_order, recipe->edge_flips, random);
        Cubies corners =
            mixed_cubies(&corner_set, recipe->corner_order, recipe->corner_twists, random);
        if (order_is_odd(edges.home, edges.count) != order_is_odd(corners.home, corners.count))
            continue;
        cubies_paint(&edge_set, &edges, &state);
        cubies_paint(&corner_set, &corners, &state);
    }
    return state;
}

void scramble_pieces(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                     Alg *scramble)
{
    State state = mixed_state(puzzle, recipe, random);
    Alg moves = alg_of(puzzle, recipe->moves ? recipe->moves : "");
    int top_turns = recipe->moves ? 0 : (int)random_below(random, CUBE_STEPS);
    if (top_turns > 0)
        alg_add(&moves, move_of_face(puzzle, FACE_U, 0, 0, top_turns));
    scramble_random_moves(puzzle, random, recipe->random_moves, &moves);
    alg_apply(puzzle, &moves, &state);
    moves.count = 0;
    scramble_leading_to(puzzle, &state, &moves);
    /* A short scramble is the case's own algorithm backwards, and would give it away. */
    for (int detour = 1; moves.count < SHORTEST_DRILL; detour++) {
        Alg before = {0}, after = {0};
        scramble_random_moves(puzzle, random, detour, &before);
        scramble_random_moves(puzzle, random, detour, &after);
        respell(puzzle, &moves, before, after);
    }
    alg_add_all(scramble, &moves);
    alg_free(&moves);
}

static Alg random_moves_among(const Puzzle *puzzle, const char *names, size_t count, Random *random)
{
    static const int multiples[] = {1, 2, -1};
    Alg given = alg_of(puzzle, names), moves = {0};
    while (moves.count < count) {
        Move move = given.moves[random_below(random, (uint32_t)given.count)];
        if (move.amount % 2 != 0)
            move.amount =
                (int8_t)(move.amount * multiples[random_below(random, COUNT_OF(multiples))]);
        if (move_to_merge_with(moves.moves, moves.count, move) < 0)
            alg_add(&moves, move);
    }
    alg_free(&given);
    return moves;
}

void scramble_moves_among(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                          Alg *scramble)
{
    Alg moves = random_moves_among(puzzle, recipe->moves, LENGTH_IN_GIVEN_MOVES, random);
    alg_add_all(scramble, &moves);
    alg_free(&moves);
}

/* Hundreds of random moves reach every state about equally often. The number varies because each
 * half turn swaps odd and even states. */
void scramble_state_among(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                          Alg *scramble)
{
    enum { LONG_WALK = 400, LEAST_DISTANCE = 4, TABLE_BYTES = 4 << 20 };
    Question question = {.goal = goal_whole(puzzle), .count = 1, .memory = TABLE_BYTES};
    families_parse(puzzle, recipe->moves, &question.families, &(Error){0});
    Searcher *searcher = searcher_create(puzzle, question);
    for (size_t before = scramble->count; scramble->count == before;) {
        Alg walk =
            random_moves_among(puzzle, recipe->moves, LONG_WALK + random_below(random, 2), random);
        State state = alg_state(puzzle, &walk);
        Answer answer = {0};
        searcher_solve(searcher, &state, NULL, &(SolveRequest){.max_moves = ANY_LENGTH}, &answer);
        if (answer.solutions.items[0].length >= LEAST_DISTANCE)
            alg_add_inverse(scramble, &answer.solutions.items[0].moves);
        solutions_free(&answer.solutions);
        alg_free(&walk);
    }
    searcher_free(searcher);
}
