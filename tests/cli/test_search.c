/* cube solve's questions, cube alg, and the pieces in cube order. */
#include "base/memory.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#define MIXED "\"F L2 F' U2 R2 B' U2 B' R2 F' D2 L2 D' R B2 L2 B U' F2 D\""
#define SUNE "\"R U R' U R U2 R'\""

static void assert_prints(const char *command, const char *expected)
{
    const Run *result = run("%s", command);
    assert_string_equal(text_string(&result->err), "");
    assert_string_equal(text_string(&result->out), expected);
}

TEST(moves_and_goals_are_read_as_cubers_write_them)
{
    assert_prints("cube solve --using '<R, U>' " SUNE, "R U2 R' U' R U' R'\n");
    assert_prints("cube solve --using 'R2 U' R2 U", "U' R2\n");
    assert_prints("cube solve --using 'M U' --json M2 U",
                  "{\"puzzle\":\"3x3\",\"solution\":\"U' M2\",\"length\":3}\n");
    assert_prints("cube solve --goal DR R2 F", "R2\n");
    assert_prints("cube solve --goal dr R2 F", "F\n");
    assert_prints("cube solve --goal 'df dr' R2", "R2\n");
    assert_prints("cube solve --goal 'cross FR DFR' R U \"R'\"", "R U' R'\n");
    assert_prints("cube solve --goal cross z2 R", "R'\n");
    assert_prints("cube solve -p 2x2 --goal layer D R", "R'\n");
    assert_prints("cube solve -p skewb --goal face --any-colour --json R | grep -o 'length.*'",
                  "length\":1}\n");
    assert_prints("cube solve --using 'R U' --any-colour L", "y2 R'\n");
    assert_prints("cube solve --goal face $(cube show -p 2x2 --view facelets R)", "R'\n");
}

TEST(lists_have_a_line_each_or_share_one_in_a_batch)
{
    assert_prints("cube solve --goal eo --all F", "F\nF'\n");
    assert_prints("printf 'F\\nR\\n' | cube solve --goal eo --all", "F; F'\n\n");
    assert_prints("cube solve --goal eo --count 2 --json F",
                  "{\"puzzle\":\"3x3\",\"solution\":\"F\",\"length\":1,"
                  "\"solutions\":[\"F\",\"F'\"],\"lengths\":[1,1]}\n");
    assert_prints("cube solve --using R --count 5 R", "R'\n");
    assert_prints("cube solve --goal cross --count 3 R | grep -c \"^R' \"", "0\n");
    assert_prints("cube solve --goal eo --niss F R U", "(F)\n");
}

TEST(a_list_ends_where_no_more_solutions_exist)
{
    static const char *const questions[][2] = {
        {"-p pyraminx u", "u'\n"},
        {"-p pyraminx b", "b'\n"},
        {"-p pyraminx --max 40 --metric qtm u \"l'\" r b", "u' r' l b'\n"},
        {"-p pyraminx --using 'u R L' --goal FLR --niss u", "u'\n(u)\nu (u')\n"},
        {"-p megaminx --using 'R U D' D", "D'\n"},
        {"--using 'R L' R L2", "R' L2\n"},
        /* These two make a ring of 12 positions, and there is a way round it on each side. */
        {"--using 'R2 U2' R2", "R2\nU2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2\n"},
        {"--using 'U2 R2 L' --goal UF U2", "U2\n"},
        {"--using 'U2 R2 L' --goal UF --niss U2", "U2\n(U2)\n"},
        {"''", "\n"},
    };
    for (size_t i = 0; i < COUNT_OF(questions); i++)
        assert_string_equal(text_string(&run("cube solve --count 50 %s", questions[i][0])->out),
                            questions[i][1]);
    assert_prints("cube solve -p 4x4 --using 'R2 Uw2 U2' --goal UFR --niss --count 50 U2 | wc -l",
                  "24\n");
    assert_prints("cube solve -p pyraminx --all u", "u'\n");
    assert_prints("cube solve -p pyraminx --count 50 b R | wc -l", "50\n");
    assert_prints("cube solve -p pyraminx --count 50 b R | grep -c \"^R' \"", "1\n");
}

TEST(the_metric_counts_for_max_optimal_and_length)
{
    assert_prints("cube solve --metric stm --max 3 M2 E2 S2 | wc -w", "3\n");
    assert_fails("cube solve --metric qtm --max 3 R2 U2", 1, "no solution has 3 moves or fewer");
    assert_prints("cube solve --metric qtm --json R2 U",
                  "{\"puzzle\":\"3x3\",\"solution\":\"U' R2\",\"length\":3}\n");
    assert_prints("cube solve --any-auf --json U R U2",
                  "{\"puzzle\":\"3x3\",\"solution\":\"U2 R' U'\",\"length\":1}\n");
    assert_prints("cube solve --metric qtm --max 27 " MIXED " | cube alg --json | grep -c 'qtm.:2'",
                  "1\n");
    /* Too far for a search, but no longer than what was given. */
    assert_prints("cube solve --metric stm M E S R M2 U E F S2 D M L | wc -w", "12\n");
}

TEST(what_cannot_be_reached_is_refused_with_the_reason)
{
    assert_fails("cube solve --using 'R U' F", 1, "they never move the FL edge");
    assert_fails("cube solve --using 'R U' --goal UF \"F R' F' R\" U", 1, "they cannot");
    assert_fails("cube solve --using 'R U' \"R2 B2 R F R' B2 R F' R\"", 1,
                 "each of the corners right, but never all at once");
    assert_fails("cube solve --using 'R U L D' \"F R U R' U' F'\"", 1, "they cannot flip the");
    assert_fails("cube solve --using 'R U L D' --goal eo F", 1, "cannot orient or place");
    assert_fails("cube solve --using 'R2 U2 F2 L2 D2 B2' U", 1, "home from");
    assert_fails("cube solve -p 4x4 --using 'R U F L D B' 2R", 1, "cannot solve it");
}

TEST(bad_questions_are_told_once)
{
    assert_fails("cube solve --goal crosss R", 2, "did you mean cross?");
    assert_fails("cube solve --goal UD R", 2, "no piece or goal 'UD'");
    assert_fails("cube solve --goal '' R", 2, "needs some pieces");
    assert_fails("cube solve -p 4x4 --goal cross R", 2, "the 4x4 has no");
    assert_fails("cube solve --goal layer R", 1, "the 3x3 has no");
    assert_fails("cube solve --using 'R x' R", 2, "x turns no layer");
    assert_fails("cube solve --using '' R", 2, "name from 1 to");
    assert_fails("cube solve --all --count 2 R", 2, "not both");
    assert_fails("cube solve --count 0 R", 2, "from 1 to");
    assert_fails("cube solve --niss --any-auf R", 2, "one or the other");
    assert_fails("cube solve --teach --goal cross R", 2, "takes no --goal");
    assert_fails("cube solve --niss --goal UF $(cube show -p 4x4 --view facelets R)", 1,
                 "give the scramble");
}

TEST(a_long_search_shows_what_it_has_ruled_out_and_stops_on_ctrl_c)
{
    Pty *pty = pty_start(.arguments = "solve --memory 16 --goal oll " MIXED);
    pty_wait_for(pty, "ruled out");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(pty_screen(pty), "stopped with no solution yet; none has");
}

TEST(alg_inverts_mirrors_simplifies_and_counts)
{
    assert_prints("cube alg '[R, U]2'", "R U R' U' R U R' U'\n");
    assert_prints("cube alg --invert R U2 x", "x' U2 R'\n");
    assert_prints("cube alg --mirror R U F Rw M E x y", "L' U' F' Lw' M E' x y'\n");
    assert_prints("cube alg --simplify \"R L R U U' R F F\"", "R' L F2\n");
    assert_prints("cube alg -p pyra --simplify u R u", "u' R\n");
    assert_prints("cube alg --json R2 M2 y",
                  "{\"puzzle\":\"3x3\",\"moves\":\"R2 M2 y\",\"htm\":3,\"stm\":2,\"qtm\":6,"
                  "\"etm\":3}\n");
    assert_prints("printf 'R\\n\\nU F\\n' | cube alg --invert", "R'\n\nF' U'\n");
    assert_fails("cube alg R Q", 1, "Q is no move");
}

static PlaceId mirror_place(const Puzzle *puzzle, PlaceId place)
{
    Vec3 centre = puzzle->places[place].centre;
    centre.x = -centre.x;
    PlaceId other = 0;
    while (other < puzzle->place_count && !vec3_nearly_equal(puzzle->places[other].centre, centre))
        other++;
    assert_true(other < puzzle->place_count);
    return other;
}

TEST(a_mirrored_move_does_what_the_mirror_shows_on_every_puzzle)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (uint8_t axis = 0; axis < puzzle->all_axis_count; axis++) {
            Move move = {.axis = axis, .amount = 1}, mirrored = move_mirrored(puzzle, move);
            for (PlaceId place = 0; place < puzzle->place_count; place++)
                assert_int_equal(move_landing(puzzle, mirrored, mirror_place(puzzle, place)),
                                 mirror_place(puzzle, move_landing(puzzle, move, place)));
        }
    }
}

TEST(order_names_the_pieces_in_each_cycle)
{
    assert_contains(text_string(&run("cube order --json U")->out),
                    "\"pieces\":[\"UB\",\"UR\",\"UF\",\"UL\"]");
    Pty *pty = pty_start(.arguments = "order R U");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_contains(pty_screen(pty), "15  corners UBL UBR DBR DFR UFL, twisted on each round");
    assert_contains(pty_screen(pty), " 3  corner UFR, twisted in place");
    assert_contains(pty_screen(pty), " 7  edges UB UR BR DR FR UF UL");
}

TEST(the_help_fits_one_screen_with_the_prompt)
{
    assert_in_range(strtol(text_string(&run("cube --help | wc -l")->out), NULL, 10), 10, 23);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(moves_and_goals_are_read_as_cubers_write_them),
        test_in_home(lists_have_a_line_each_or_share_one_in_a_batch),
        test_in_home(a_list_ends_where_no_more_solutions_exist),
        test_in_home(the_metric_counts_for_max_optimal_and_length),
        test_in_home(what_cannot_be_reached_is_refused_with_the_reason),
        test_in_home(bad_questions_are_told_once),
        test_in_home(a_long_search_shows_what_it_has_ruled_out_and_stops_on_ctrl_c),
        test_in_home(alg_inverts_mirrors_simplifies_and_counts),
        test_in_home(a_mirrored_move_does_what_the_mirror_shows_on_every_puzzle),
        test_in_home(order_names_the_pieces_in_each_cycle),
        test_in_home(the_help_fits_one_screen_with_the_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
