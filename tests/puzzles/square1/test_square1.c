#include "puzzles/square1/search.h"
#include "puzzles/square1/tables.h"
#include "support/test.h"

extern const Sq1Tables square1_tables;

static Sq1State after(Sq1State state, const Sq1Moves *moves)
{
    for (int i = 0; i < moves->slashes; i++) {
        state = sq1_turn(state, moves->turns[i]);
        assert_false(sq1_blocks_slash(state.layers[SQ1_TOP]));
        assert_false(sq1_blocks_slash(state.layers[SQ1_BOTTOM]));
        state = sq1_slash(state);
    }
    return sq1_turn(state, moves->turns[moves->slashes]);
}

static Sq1Turn random_turn(Random *random)
{
    return (Sq1Turn){(uint8_t)random_below(random, SQ1_SLOTS),
                     (uint8_t)random_below(random, SQ1_SLOTS)};
}

/* Many start without a turn, and half end without one. */
static Sq1Moves random_moves(Random *random, int slashes)
{
    Sq1Moves moves = {0};
    while (moves.slashes < slashes) {
        bool none = moves.slashes == 0 && random_below(random, 4) == 0;
        moves.turns[moves.slashes] = none ? (Sq1Turn){0} : random_turn(random);
        Sq1State state = after(SQ1_SOLVED, &moves);
        moves.slashes +=
            !sq1_blocks_slash(state.layers[SQ1_TOP]) && !sq1_blocks_slash(state.layers[SQ1_BOTTOM]);
    }
    moves.turns[slashes] = random_below(random, 2) ? random_turn(random) : (Sq1Turn){0};
    return moves;
}

TEST(moves_are_read_as_people_write_them)
{
    static const char *const spellings[] = {
        "(1,0)/ (-1,-1)/ (0,1)",
        "(1, 0) / (-1, -1) / (0, 1)",
        "(1,0)/(-1,-1)/(0,1)",
        "1,0/-1,-1/0,1",
        "10/-1-1/01",
        "1/ -1 -1 /0 1",
        "( 1 , 0 )/(−1,−1)/(+0,+1)",
        "(1,0)`/` (11,11)/ (12,1) (0,0)",
        "(1,0)/ // M2\r\n(-1,-1)/\t(0,1) // back",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Sq1Reading reading;
        Text tidy = {0};
        assert_true(sq1_read_moves(spellings[i], &reading, &tidy, &(Error){0}));
        assert_string_equal(text_string(&tidy), spellings[0]);
        text_free(&tidy);
    }
}

typedef struct {
    const char *text;
    size_t offset, length;
    const char *message;
} Mistake;

static void assert_blamed(const Error *error, Mistake mistake)
{
    assert_contains(error->message, mistake.message);
    assert_int_equal(error->offset, mistake.offset);
    assert_int_equal(error->length, mistake.length);
}

TEST(a_mistake_in_moves_has_its_place)
{
    static const Mistake mistakes[] = {
        {"(2,0)/", 5, 1, "impossible: a corner of the top"},
        {"(1,0)/ (0,1)/ (3,3)/", 12, 1, "impossible: a corner of the bottom"},
        {"/ (1,", 2, 3, "two numbers"},
        {"(1,2,3)", 0, 4, "two numbers"},
        {"/123/", 1, 2, "two numbers"},
        {"(0,13)", 0, 6, "at most 12"},
        {"(1,0) R", 6, 1, "turns like (1,-3)"},
        {"/ é", 2, 2, "turns like (1,-3)"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Sq1Reading reading;
        Text tidy = {0};
        Error error;
        assert_false(sq1_read_moves(mistakes[i].text, &reading, &tidy, &error));
        assert_blamed(&error, mistakes[i]);
        assert_int_equal(tidy.length, 0);
    }
}

TEST(a_mistake_in_a_state_is_named)
{
    static const Mistake mistakes[] = {
        {"A1B2C3D45E6F7G8H", 0, 0, "end the state with -"},
        {"A1B2C3D45E6F7G8-", 0, 0, "piece H is missing"},
        {"A1B2C3D45E6F7G7H-", 14, 1, "7 is here twice"},
        {"A1B2C3D45E6F7G9H-", 14, 1, "9 is not one of"},
        {"A1B2C3DE456F7G8H-", 7, 1, "room for an edge"},
        {"A1B2C3D45E6F7G8HA-", 16, 1, "full"},
        {"A1B2C3D45E6F7G8H-/", 17, 1, "ends at"},
        {"1B2C3D4E156F7G8H-", 8, 1, "1 is here twice"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Sq1State state;
        Error error;
        assert_false(sq1_parse_state(mistakes[i].text, &state, &error));
        assert_blamed(&error, mistakes[i]);
    }
}

TEST(every_state_is_read_back_and_solved_even_where_no_slash_is_possible)
{
    Random random = random_seeded(1);
    for (int i = 0; i < 300; i++) {
        Sq1Moves moves = random_moves(&random, i % SQ1_MOST_SLASHES);
        Sq1State state = after(SQ1_SOLVED, &moves), read;
        Text text = {0};
        sq1_format_state(state, &text);
        assert_true(sq1_parse_state(text_string(&text), &read, &(Error){0}));
        assert_memory_equal(read.layers, state.layers, sizeof state.layers);
        assert_int_equal(read.flipped, state.flipped);
        Sq1Moves solution = sq1_solve(state);
        assert_true(sq1_is_solved(after(state, &solution)));
        text_free(&text);
    }
}

TEST(positions_with_square_layers_are_solved)
{
    Random random = random_seeded(2);
    for (int i = 0; i < 20; i++) {
        uint8_t corners[] = {0, 1, 2, 3, 4, 5, 6, 7}, edges[] = {0, 1, 2, 3, 4, 5, 6, 7};
        random_shuffle(&random, corners, 1 + i % SQ1_CORNERS);
        random_shuffle(&random, edges, SQ1_CORNERS - i / 3);
        Sq1State state = sq1_fill_shape(sq1_shape(SQ1_SOLVED), corners, edges);
        state.flipped = i % 2;
        Sq1Moves solution = sq1_solve(state);
        assert_true(sq1_is_solved(after(state, &solution)));
    }
}

/* Any solution that the search's shortcuts lost would show as an answer longer than the moves. */
TEST(a_shortest_solution_is_never_longer_than_the_moves_that_were_made)
{
    Random random = random_seeded(3);
    for (int i = 0; i < 700; i++) {
        Sq1Moves moves = random_moves(&random, i % 7), solution;
        Sq1State state = after(SQ1_SOLVED, &moves);
        int ruled_out;
        assert_true(sq1_find_shortest(state, sq1_length(&moves), INT64_MAX, &solution, &ruled_out));
        assert_true(sq1_is_solved(after(state, &solution)));
        assert_int_equal(sq1_length(&solution), ruled_out + 1);
    }
}

TEST(every_shape_is_within_seven_slashes_of_square)
{
    int farthest = 0;
    for (int at = 0; at < SQ1_SHAPE_COORDINATES; at++)
        if (square1_tables.shape_moves[at].distance > farthest)
            farthest = square1_tables.shape_moves[at].distance;
    assert_int_equal(farthest, 7);
    assert_int_not_equal(square1_tables.shapes[SQ1_SHAPES - 1], 0);
}

TEST(scrambles_are_short_and_spread_over_all_positions)
{
    enum { COUNT = 600 };
    Random random = random_seeded(4);
    int slashes = 0, flipped = 0, odd = 0, low_shapes = 0;
    for (int i = 0; i < COUNT; i++) {
        Sq1Moves scramble = sq1_scramble(&random);
        Sq1State state = after(SQ1_SOLVED, &scramble);
        assert_true(sq1_length(&scramble) > SQ1_NEAR_MOVES);
        int shape = sq1_shape_coordinate(&square1_tables, state);
        slashes += scramble.slashes;
        flipped += state.flipped;
        odd += shape % 2;
        low_shapes += shape < SQ1_SHAPES;
    }
    assert_in_range(slashes, 10.5 * COUNT, 11.5 * COUNT);
    assert_in_range(flipped, 0.43 * COUNT, 0.57 * COUNT);
    assert_in_range(odd, 0.43 * COUNT, 0.57 * COUNT);
    assert_in_range(low_shapes, 0.43 * COUNT, 0.57 * COUNT);
}

TEST(an_order_is_what_repeating_the_moves_finds)
{
    Random random = random_seeded(5);
    int with_order = 0, without = 0;
    for (int i = 0; i < 200; i++) {
        Sq1Moves moves = random_moves(&random, i % 3);
        Text once = {0}, repeated = {0};
        sq1_format_moves(&moves, &once);
        Sq1Reading reading;
        int repeats = 0, order;
        bool possible;
        do {
            text_printf(&repeated, "%s ", text_string(&once));
            repeats++;
            possible = sq1_read_moves(text_string(&repeated), &reading, NULL, &(Error){0});
        } while (possible && !sq1_is_solved(reading.state));
        assert_int_equal(sq1_order(text_string(&once), &order, &(Error){0}), possible);
        assert_int_equal(order, possible ? repeats : repeats - 1);
        with_order += possible && moves.slashes > 0;
        without += !possible;
        text_free(&once);
        text_free(&repeated);
    }
    assert_true(with_order > 5 && without > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_as_people_write_them),
        cmocka_unit_test(a_mistake_in_moves_has_its_place),
        cmocka_unit_test(a_mistake_in_a_state_is_named),
        cmocka_unit_test(every_state_is_read_back_and_solved_even_where_no_slash_is_possible),
        cmocka_unit_test(positions_with_square_layers_are_solved),
        cmocka_unit_test(a_shortest_solution_is_never_longer_than_the_moves_that_were_made),
        cmocka_unit_test(every_shape_is_within_seven_slashes_of_square),
        cmocka_unit_test(scrambles_are_short_and_spread_over_all_positions),
        cmocka_unit_test(an_order_is_what_repeating_the_moves_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
