/* Each built-in set against every position that it is for, judged without the goals' own code. The
 * numbers of cases are those that speedcubers know. */
#include "model/pieces.h"
#include "puzzles/cube/geometry.h"
#include "support/sets.h"
#include "support/test.h"

enum { ORDERS = 24, TWISTS = 27, FLIPS = 8, SIDES = 4 };

typedef bool Judge(const Puzzle *puzzle, const State *state);

typedef struct {
    const Puzzle *puzzle;
    const CaseSet *set;
    Judge *is_done;
    int looks; /* The most algorithms that one position may take. */
    int met[MAX_CASES], skips;
} Census;

static Census census_of(const char *name, Judge *is_done, int looks)
{
    const CaseSet *set = test_set(name);
    return (Census){test_puzzle(set->puzzle), set, is_done, .looks = looks};
}

static bool is_done_after_a_turn(const Census *census, State state)
{
    for (int turns = 0; turns < SIDES; turns++) {
        if (census->is_done(census->puzzle, &state))
            return true;
        state_turn(census->puzzle, &state, move_of_face(census->puzzle, FACE_U, 0, 0, 1));
    }
    return false;
}

static void assert_only_case(const Census *census, const State *state, int index)
{
    const Case *cases = census->set->cases;
    for (int i = 0; i < census->set->count; i++)
        if (i != index && cases[i].goal.definition == cases[index].goal.definition &&
            case_fit(census->puzzle, &cases[i].goal, &cases[i].looks, state, &(CaseFit){0}))
            fail_msg("%s is %s too", cases[index].title.text, cases[i].name);
}

static void count(Census *census, State state)
{
    const Puzzle *puzzle = census->puzzle;
    int looks = 0;
    for (CaseSolution solution; case_solve(puzzle, census->set, NULL, &state, &solution);) {
        assert_in_range(++looks, 1, census->looks);
        if (census->met[solution.index]++ < SIDES)
            assert_only_case(census, &state, solution.index);
        Alg moves = {0};
        case_solution_add(puzzle, &solution, &moves);
        alg_apply(puzzle, &moves, &state);
        alg_free(&moves);
        alg_free(&solution.algorithm);
    }
    census->skips += looks == 0;
    assert_true(is_done_after_a_turn(census, state));
}

static void census_end(const Census *census, int cases, int skips)
{
    assert_int_equal(census->set->count, cases);
    assert_int_equal(census->skips, skips);
    for (int i = 0; i < cases; i++)
        assert_true(census->met[i] > 0);
}

/* Puts a layer's four pieces of a kind in the `order`th of their orders, with their twists as the
 * digits of `twists`. The last one's follows from the others. */
static void arrange(const Puzzle *puzzle, State *state, int face, PieceKind kind, int order,
                    int twists)
{
    PieceId slots[SIDES] = {0}, left[SIDES];
    for (int i = 0, found = 0; i < puzzle->piece_count; i++)
        if (puzzle->pieces[i].kind == kind && puzzle->pieces[i].faces & 1U << face)
            slots[found++] = (PieceId)i;
    memcpy(left, slots, sizeof left);
    int base = kind == PIECE_CORNER ? 3 : 2, sum = 0;
    for (int n = SIDES; n > 0; order /= n--, twists /= base) {
        int twist = n > 1 ? twists % base : (base - sum % base) % base;
        piece_put(puzzle, state, slots[n - 1], (Occupant){left[order % n], (uint8_t)twist});
        left[order % n] = left[n - 1];
        sum += twist;
    }
}

static bool is_plain(const Puzzle *puzzle, const State *state, int face)
{
    int size = puzzle_face_size(puzzle);
    for (int i = 1; i < size; i++)
        if (state->stickers[face * size + i] != state->stickers[face * size])
            return false;
    return true;
}

/* Whether each face's stickers agree, over the pieces that count. */
static bool agree(const Puzzle *puzzle, const State *state, bool (*counts)(const Piece *piece))
{
    int seen[CUBE_FACES] = {0};
    for (int place = 0; place < puzzle->place_count; place++) {
        int *colour = &seen[puzzle->places[place].face];
        if (!counts(puzzle_piece_at(puzzle, place)))
            continue;
        if (*colour && *colour != state->stickers[place] + 1)
            return false;
        *colour = state->stickers[place] + 1;
    }
    return true;
}

static bool is_below_top(const Piece *piece)
{
    return !(piece->faces & 1U << FACE_U);
}

static bool is_corner_or_below_top(const Piece *piece)
{
    return piece->kind == PIECE_CORNER || is_below_top(piece);
}

static bool is_corner_or_in_block(const Piece *piece)
{
    return piece->kind == PIECE_CORNER ||
           (is_below_top(piece) && piece->faces & (1U << FACE_L | 1U << FACE_R));
}

static bool is_oriented(const Puzzle *puzzle, const State *state)
{
    return is_plain(puzzle, state, FACE_U) && agree(puzzle, state, is_below_top);
}

static bool has_coll(const Puzzle *puzzle, const State *state)
{
    return is_plain(puzzle, state, FACE_U) && agree(puzzle, state, is_corner_or_below_top);
}

static bool has_cmll(const Puzzle *puzzle, const State *state)
{
    return agree(puzzle, state, is_corner_or_in_block);
}

static bool has_two_faces(const Puzzle *puzzle, const State *state)
{
    return is_plain(puzzle, state, FACE_U) && is_plain(puzzle, state, FACE_D);
}

/* The edges take no part in these sets, so the positions need not have a possible parity. */
static void count_corners(Census *census, int first_twists)
{
    for (int code = first_twists * ORDERS; code < ORDERS * TWISTS; code++) {
        State state = state_solved(census->puzzle);
        arrange(census->puzzle, &state, FACE_U, PIECE_CORNER, code % ORDERS, code / ORDERS);
        count(census, state);
    }
}

TEST(cmll_has_42_cases_for_the_648_positions_of_the_corners)
{
    Census census = census_of("cmll", has_cmll, 1);
    count_corners(&census, 0);
    census_end(&census, 42, SIDES);
}

/* Their other two cases have no twisted corner, and are left to PLL and PBL. */
TEST(coll_and_cll_have_40_cases_for_the_624_positions_with_a_twisted_corner)
{
    Census censuses[] = {census_of("coll", has_coll, 1), census_of("cll", state_is_solved, 1)};
    for (Census *census = censuses; census < censuses + COUNT_OF(censuses); census++) {
        count_corners(census, 1);
        census_end(census, 40, 0);
    }
}

TEST(ortega_s_oll_has_7_cases_whatever_the_order_of_the_bottom)
{
    Census census = census_of("ortega-oll", has_two_faces, 1);
    for (int code = 0; code < ORDERS * TWISTS; code++) {
        State state = state_solved(census.puzzle);
        arrange(census.puzzle, &state, FACE_U, PIECE_CORNER, code * 7 % ORDERS, code / ORDERS);
        arrange(census.puzzle, &state, FACE_D, PIECE_CORNER, code % ORDERS, 0);
        count(&census, state);
    }
    census_end(&census, 7, ORDERS);
}

TEST(pbl_has_5_cases_for_the_576_orders_of_both_layers)
{
    Census census = census_of("pbl", state_is_solved, 1);
    for (int code = 0; code < ORDERS * ORDERS; code++) {
        State state = state_solved(census.puzzle);
        arrange(census.puzzle, &state, FACE_U, PIECE_CORNER, code / ORDERS, 0);
        arrange(census.puzzle, &state, FACE_D, PIECE_CORNER, code % ORDERS, 0);
        count(&census, state);
    }
    census_end(&census, 5, SIDES * SIDES);
}

TEST(two_looks_orient_any_last_layer_with_10_algorithms)
{
    Census census = census_of("2look-oll", is_oriented, 2);
    for (int code = 0; code < TWISTS * FLIPS; code++) {
        State state = state_solved(census.puzzle);
        arrange(census.puzzle, &state, FACE_U, PIECE_CORNER, code % ORDERS, code / FLIPS);
        arrange(census.puzzle, &state, FACE_U, PIECE_EDGE, code % ORDERS, code % FLIPS);
        count(&census, state);
    }
    census_end(&census, 10, 1);
}

TEST(two_looks_permute_any_last_layer_with_6_algorithms)
{
    Census census = census_of("2look-pll", state_is_solved, 2);
    for (int code = 0; code < ORDERS * ORDERS; code++) {
        State state = state_solved(census.puzzle);
        arrange(census.puzzle, &state, FACE_U, PIECE_CORNER, code / ORDERS, 0);
        arrange(census.puzzle, &state, FACE_U, PIECE_EDGE, code % ORDERS, 0);
        if (state_is_possible(census.puzzle, &state, &(Flaw){0}))
            count(&census, state);
    }
    census_end(&census, 6, SIDES);
}

TEST(wv_has_a_case_for_each_of_the_27_twists_over_a_joined_pair)
{
    Census census = census_of("wv", is_oriented, 1);
    Alg taking_out = alg_of(census.puzzle, "R U R'");
    for (int twists = 0; twists < TWISTS; twists++) {
        State state = state_solved(census.puzzle);
        arrange(census.puzzle, &state, FACE_U, PIECE_CORNER, twists % ORDERS, twists);
        alg_apply(census.puzzle, &taking_out, &state);
        count(&census, state);
    }
    census_end(&census, 27, 0);
    alg_free(&taking_out);
}

/* "Sune 3" must have the corners twisted as a Sune has. */
TEST(a_case_s_group_is_the_twist_of_its_corners)
{
    static const char *const twists[][2] = {
        {"Sune", "Sune"},    {"Anti-Sune", "Anti-Sune"}, {"H", "H"},      {"Pi", "Pi"},
        {"U", "Headlights"}, {"T", "Chameleon"},         {"L", "Bowtie"},
    };
    static const char *const names[][2] = {
        {"coll", "oll"}, {"coll", "2look-oll"}, {"cll", "ortega-oll"}};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        const CaseSet *set = test_set(names[n][0]), *oll = test_set(names[n][1]);
        const Puzzle *puzzle = test_puzzle(set->puzzle);
        for (const Case *item = set->cases; item < set->cases + set->count; item++) {
            State state = case_state(puzzle, item, &item->algorithm);
            size_t twist = 0;
            while (strcmp(twists[twist][0], item->group) != 0)
                assert_in_range(++twist, 0, COUNT_OF(twists) - 1);
            int index;
            assert_true(case_find(oll, twists[twist][1], &index, &(Error){0}));
            assert_int_equal(case_recognise(puzzle, oll, &state), index);
        }
    }
}

TEST(a_pair_is_recognised_while_other_slots_are_unsolved_and_in_any_colours)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    const CaseSet *f2l = test_set("f2l");
    State state = test_state(cube, "x y2 L U L' R U' R'");
    assert_string_equal(f2l->cases[case_recognise(cube, f2l, &state)].name, "4");
    state = test_state(cube, "R U R' L U' L' U2 L U L' U R U R' L' U L");
    assert_int_equal(case_recognise(cube, test_set("oll"), &state), NO_CASE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cmll_has_42_cases_for_the_648_positions_of_the_corners),
        cmocka_unit_test(coll_and_cll_have_40_cases_for_the_624_positions_with_a_twisted_corner),
        cmocka_unit_test(ortega_s_oll_has_7_cases_whatever_the_order_of_the_bottom),
        cmocka_unit_test(pbl_has_5_cases_for_the_576_orders_of_both_layers),
        cmocka_unit_test(two_looks_orient_any_last_layer_with_10_algorithms),
        cmocka_unit_test(two_looks_permute_any_last_layer_with_6_algorithms),
        cmocka_unit_test(wv_has_a_case_for_each_of_the_27_twists_over_a_joined_pair),
        cmocka_unit_test(a_case_s_group_is_the_twist_of_its_corners),
        cmocka_unit_test(a_pair_is_recognised_while_other_slots_are_unsolved_and_in_any_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
