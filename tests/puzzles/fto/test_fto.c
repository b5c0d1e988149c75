#include "puzzles/fto/tables.h"
#include "search/pruning_table.h"
#include "search/scramble.h"
#include "search/solver.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/play/play.h"

static const Puzzle *puzzle(void)
{
    return test_puzzle(PUZZLE_FTO);
}

static size_t solved_length(State state, SolveRequest request)
{
    Alg solution = {0};
    assert_int_equal(solver_solve(puzzle(), &state, &request, &solution), SEARCH_FOUND);
    size_t length = solution.count;
    assert_int_equal(alg_length(puzzle(), &solution), length);
    assert_solves(puzzle(), state, &solution);
    alg_free(&solution);
    return length;
}

TEST(scrambles_from_elsewhere_are_solved_however_the_puzzle_is_held)
{
    Vectors rows = vectors_open("fto-scrambles.tsv");
    for (int holding = 0; vectors_next(&rows); holding = (holding + 7) % puzzle()->holding_count) {
        State state = test_state(puzzle(), rows.fields[1]);
        state_hold(puzzle(), &state, holding);
        assert_true(state_is_possible(puzzle(), &state, &(Flaw){0}));
        assert_in_range(solved_length(state, (SolveRequest){.max_moves = ANY_LENGTH}), 20, 30);
    }
}

TEST(a_limit_makes_the_solver_look_further)
{
    Random random = random_seeded(3);
    State state = test_random_state(puzzle(), &random);
    int usual = (int)solved_length(state, (SolveRequest){.max_moves = ANY_LENGTH});
    assert_true((int)solved_length(state, (SolveRequest){.max_moves = usual - 1}) < usual);
}

TEST(a_position_near_solved_gets_a_shortest_solution)
{
    State state = test_state(puzzle(), "T U F' BR R D' BL");
    assert_int_equal(solved_length(state, (SolveRequest){.max_moves = ANY_LENGTH}), 6);
    Alg solution = {0};
    assert_int_equal(solver_solve(puzzle(), &state, &(SolveRequest){.max_moves = 5}, &solution),
                     SEARCH_IMPOSSIBLE);
    alg_free(&solution);
}

TEST(a_scramble_is_face_turns_to_the_state_that_was_drawn)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        Random random = random_seeded(seed), same = random;
        State drawn = puzzle()->type->scrambles->random_state(puzzle(), &same);
        Alg scramble = {0};
        scramble_draw(puzzle(), &random, &scramble);
        for (size_t i = 0; i < scramble.count; i++)
            assert_true(scramble.moves[i].first == scramble.moves[i].last &&
                        scramble.moves[i].first != 1);
        State reached = alg_state(puzzle(), &scramble);
        assert_true(state_holding_between(puzzle(), &reached, &drawn) >= 0);
        alg_free(&scramble);
    }
}

TEST(every_sticker_of_a_random_state_has_each_colour_of_its_tetrad_as_often)
{
    enum { DRAWS = 4000, SLACK = 125 }; /* Four and a half deviations. */
    static int counts[FTO_STICKERS][FTO_FACES];
    Random random = random_seeded(1);
    for (int draw = 0; draw < DRAWS; draw++) {
        State state = puzzle()->type->scrambles->random_state(puzzle(), &random);
        for (int place = 0; place < FTO_STICKERS; place++)
            counts[place][state.stickers[place]]++;
    }
    for (int place = 0; place < FTO_STICKERS; place++)
        for (int i = 0; i < TETRAD; i++)
            assert_in_range(counts[place][puzzle()->places[place].face / TETRAD * TETRAD + i],
                            DRAWS / TETRAD - SLACK, DRAWS / TETRAD + SLACK);
}

TEST(the_last_phase_reaches_every_position_of_its_table)
{
    for (size_t entry = 0; entry < 4 * sizeof fto_tables.phase3; entry++)
        assert_true(mod3_at(fto_tables.phase3, entry) != UNREACHED_MOD3);
}

static void assert_flaw(State state, FlawKind kind)
{
    for (int turn = 0; turn < 2; turn++) {
        Flaw flaw;
        assert_false(state_is_possible(puzzle(), &state, &flaw));
        assert_int_equal(flaw.kind, kind);
        state_turn(puzzle(), &state, move_rotation(puzzle(), FTO_AXIS_T, 1));
    }
}

static State with_twists(StickerSet set, uint8_t first_twist, uint8_t second_twist)
{
    State state = state_solved(puzzle());
    for (int i = 0; i < 2; i++) {
        PieceId slot = puzzle()->places[fto_tables.rules.places[set][i]].piece;
        piece_put(puzzle(), &state, slot, (Occupant){slot, i ? second_twist : first_twist});
    }
    return state;
}

TEST(each_law_is_checked)
{
    assert_flaw(with_twists(SET_EDGES, 1, 0), FLAW_FLIP);
    assert_flaw(with_twists(SET_EDGES, 1, 1), FLAW_FLIP); /* Which a 3x3 would allow. */
    assert_flaw(with_twists(SET_CORNERS, 2, 0), FLAW_TWIST);
    assert_flaw(with_twists(SET_CORNERS, 1, 3), FLAW_TWIST);
    State flipped = with_twists(SET_CORNERS, 2, 2);
    assert_true(state_is_possible(puzzle(), &flipped, &(Flaw){0}));

    const LayoutRules *rules = &fto_tables.rules;
    Layout swapped = rules->solved;
    swapped.homes[SET_EDGES][0] = 1;
    swapped.homes[SET_EDGES][1] = 0;
    assert_flaw(layout_state(puzzle(), rules, &swapped), FLAW_SWAP);
    for (int side = 0; side < 2; side++) {
        swapped.homes[SET_CORNERS][rules->corner_stickers[0][side]] =
            rules->corner_stickers[1][side];
        swapped.homes[SET_CORNERS][rules->corner_stickers[1][side]] =
            rules->corner_stickers[0][side];
    }
    assert_flaw(layout_state(puzzle(), rules, &swapped), FLAW_SWAP);

    State centres = state_solved(puzzle());
    centres.stickers[rules->places[SET_INNER_CENTRES][0]] = FTO_U;
    centres.stickers[rules->places[SET_OUTER_CENTRES][0]] = FTO_R;
    assert_flaw(centres, FLAW_SWAP);
}

TEST(each_command_that_needs_a_guide_says_that_there_is_none)
{
    static const char *const commands[] = {"learn fto", "train -p fto", "solve -p fto --teach R"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run *result = run("cube %s", commands[i]);
        assert_int_not_equal(result->status, 0);
        assert_contains(text_string(&result->err), "the fto has no guide");
    }
}

TEST(each_screen_that_needs_a_guide_says_that_there_is_none)
{
    Stage *stage = stage_create(NULL);
    stage_open(stage, &play_screen, PUZZLE_FTO, NULL);
    assert_false(stage_shows(stage, "Learn tab"));
    stage_press(stage, "r h");
    assert_shows(stage, "There are no hints, as the fto has no guide.");
    stage_press(stage, "Tab");
    for (int tab = 0; tab < 3; tab++) {
        stage_press(stage, "Tab");
        assert_shows(stage, tab == 1 ? "Face 1 of 8" : "This is the 3x3, as the fto has no guide.");
    }
    stage_press(stage, "Tab");
    assert_int_equal(stage->app->puzzle->kind, PUZZLE_FTO);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrambles_from_elsewhere_are_solved_however_the_puzzle_is_held),
        cmocka_unit_test(a_limit_makes_the_solver_look_further),
        cmocka_unit_test(a_position_near_solved_gets_a_shortest_solution),
        cmocka_unit_test(a_scramble_is_face_turns_to_the_state_that_was_drawn),
        cmocka_unit_test(every_sticker_of_a_random_state_has_each_colour_of_its_tetrad_as_often),
        cmocka_unit_test(the_last_phase_reaches_every_position_of_its_table),
        cmocka_unit_test(each_law_is_checked),
        test_in_home(each_command_that_needs_a_guide_says_that_there_is_none),
        cmocka_unit_test(each_screen_that_needs_a_guide_says_that_there_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
