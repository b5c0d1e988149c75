#include "model/remedy.h"
#include "notation/position.h"
#include "search/scramble.h"
#include "search/solver.h"
#include "support/plans.h"
#include "support/test.h"
#include "teach/guide.h"
#include "teach/step.h"

static const Puzzle *puzzle(void)
{
    return test_puzzle(PUZZLE_MEGAMINX);
}

static void assert_printed(const char *typed, const char *printed)
{
    Alg alg = alg_of(puzzle(), typed);
    assert_string_equal(moves_text(puzzle(), &alg), printed);
    alg_free(&alg);
}

TEST(scrambles_from_elsewhere_are_printed_as_they_were_read)
{
    Vectors rows = vectors_open("megaminx-scrambles.tsv");
    while (vectors_next(&rows))
        assert_printed(rows.fields[1], rows.fields[1]);
}

TEST(each_move_has_one_printed_name)
{
    static const char *const names[][2] = {
        {"U3 U2 U4", "U2' U2 U'"},  {"R+ D- DRw2 d3", "dr d' R++ D--"},
        {"Rw 3R 2DL", "r DL' 2R'"}, {"Dv FRv2 3Fw", "y' BLv2' Fv"},
        {"(R++ D--)'", "D++ R--"},  {"R++D--U'", "R++ D-- U'"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_printed(names[i][0], names[i][1]);
}

TEST(mistakes_in_moves_are_named)
{
    static const char *const mistakes[][2] = {{"U++", "only R and D take signs"},
                                              {"R+++", "+ is no move"},
                                              {"x", "x is no move here"},
                                              {"4R", "three layers"},
                                              {"UFRU", "FR could be one move or two"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Error error;
        assert_false(alg_parse(puzzle(), mistakes[i][0], &(Alg){0}, &error));
        assert_contains(error.message, mistakes[i][1]);
    }
}

TEST(a_face_is_read_in_rows_from_its_flat_side)
{
    State state = test_state(puzzle(), "R");
    Text text = {0};
    state_format(puzzle(), &state, &text);
    assert_memory_equal(text_string(&text),
                        "FUUFUUFUUUU"
                        "FFGFFGFGFFF"
                        "RRRRRRRRRRR",
                        33);
    text_free(&text);
}

TEST(a_scramble_is_seven_lines_whose_top_turn_follows_the_last_d)
{
    Random random = random_seeded(1);
    Alg scramble = {0};
    scramble_draw(puzzle(), &random, &scramble);
    assert_int_equal(scramble.count, 77);
    for (size_t i = 0; i < scramble.count; i++) {
        MoveName name = move_name(puzzle(), scramble.moves[i]);
        if (i % 11 == 10)
            assert_string_equal(
                name.text, move_name(puzzle(), scramble.moves[i - 1]).text[1] == '+' ? "U" : "U'");
        else
            assert_true(name.text[0] == "RD"[i % 11 % 2] && strlen(name.text) == 3);
    }
    alg_free(&scramble);
}

static void assert_flaw(const State *state, FlawKind kind)
{
    Flaw flaw;
    assert_false(state_is_possible(puzzle(), state, &flaw));
    assert_int_equal(flaw.kind, kind);
}

static void swap_pieces(State *state, PieceId a, PieceId b)
{
    piece_put(puzzle(), state, a, (Occupant){b, 0});
    piece_put(puzzle(), state, b, (Occupant){a, 0});
}

TEST(corners_and_edges_each_have_their_own_parity)
{
    PieceId corner = puzzle()->places[0].piece, other_corner = puzzle()->places[2].piece;
    PieceId edge = puzzle()->places[1].piece, other_edge = puzzle()->places[3].piece;
    State twisted = state_solved(puzzle()), flipped = twisted, swapped = twisted;
    piece_put(puzzle(), &twisted, corner, (Occupant){corner, 1});
    assert_flaw(&twisted, FLAW_TWIST);
    piece_put(puzzle(), &flipped, edge, (Occupant){edge, 1});
    assert_flaw(&flipped, FLAW_FLIP);
    swap_pieces(&swapped, edge, other_edge);
    assert_flaw(&swapped, FLAW_SWAP);
    swap_pieces(&swapped, corner, other_corner); /* Which a 3x3 would allow. */
    assert_flaw(&swapped, FLAW_SWAP);
}

TEST(a_face_that_was_entered_turned_is_found_and_named)
{
    Random random = random_seeded(4);
    State real = test_random_state(puzzle(), &random), turned = real, entered = real;
    state_turn(puzzle(), &turned, move_of_face(puzzle(), 0, 0, 0, 2));
    memcpy(entered.stickers, turned.stickers, (size_t)puzzle_face_size(puzzle()));
    Remedy remedy;
    Text words = {0};
    assert_true(remedy_find(puzzle(), &entered, &remedy));
    assert_true(state_equal(&remedy.fixed, &real));
    remedy_describe(puzzle(), &entered, &remedy, &words);
    assert_contains(text_string(&words), "the top face was entered turned two steps clockwise");
    text_free(&words);
}

TEST(a_position_near_solved_gets_a_shortest_solution)
{
    State state = test_state(puzzle(), "y R U2 F' R++ U");
    Alg solution = {0};
    assert_int_equal(
        solver_solve(puzzle(), &state, &(SolveRequest){.max_moves = ANY_LENGTH}, &solution),
        SEARCH_FOUND);
    assert_int_equal(solution.count, 5);
    assert_solves(puzzle(), state, &solution);
    alg_free(&solution);
}

TEST(the_method_solves_random_scrambles)
{
    solve_scrambles(PUZZLE_MEGAMINX, 60, 440);
}

TEST(planning_again_in_the_middle_of_a_solve_finishes)
{
    Random random = random_seeded(2);
    replan_along_a_solve(PUZZLE_MEGAMINX, PINK, 20, &random);
}

TEST(each_example_marks_the_place_where_its_piece_belongs)
{
    Teacher *teacher = teacher_create(puzzle(), WHITE);
    Guide guide = guide_create(teacher);
    int arrivals = 0;
    for (const Page *page = guide.pages; page < guide.pages + guide.count; page++) {
        if (page->kind != PAGE_EXAMPLE)
            continue;
        State state = page->state;
        if (place_set_is_empty(&page->marks.goal))
            continue;
        State target = teacher_target(teacher, &state);
        int colours[2] = {0};
        for (PlaceId place = 0; place < puzzle()->place_count; place++) {
            colours[0] |= place_set_has(&page->marks.piece, place) << state.stickers[place];
            colours[1] |= place_set_has(&page->marks.goal, place) << target.stickers[place];
        }
        if (colours[0] != colours[1])
            fail_msg("\"%s\" marks the wrong place", text_string(&page->title));
        arrivals++;
    }
    assert_true(arrivals > 15);
    guide_free(&guide);
    teacher_free(teacher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrambles_from_elsewhere_are_printed_as_they_were_read),
        cmocka_unit_test(each_move_has_one_printed_name),
        cmocka_unit_test(mistakes_in_moves_are_named),
        cmocka_unit_test(a_face_is_read_in_rows_from_its_flat_side),
        cmocka_unit_test(a_scramble_is_seven_lines_whose_top_turn_follows_the_last_d),
        cmocka_unit_test(corners_and_edges_each_have_their_own_parity),
        cmocka_unit_test(a_face_that_was_entered_turned_is_found_and_named),
        cmocka_unit_test(a_position_near_solved_gets_a_shortest_solution),
        cmocka_unit_test(the_method_solves_random_scrambles),
        cmocka_unit_test(planning_again_in_the_middle_of_a_solve_finishes),
        cmocka_unit_test(each_example_marks_the_place_where_its_piece_belongs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
