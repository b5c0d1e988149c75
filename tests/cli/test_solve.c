#include "notation/position.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#include <jansson.h>

/* All twelve edges flipped: 20 moves from solved, and far too slow to prove. */
#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

/* Checks that the next line of the output solves the state, and returns its length. */
static size_t take_solution(const Puzzle *puzzle, State state, const char **output)
{
    const char *end = strchr(*output, '\n');
    assert_non_null(end);
    Text line = {0};
    text_add_bytes(&line, *output, (size_t)(end - *output));
    *output = end + 1;
    Alg solution = alg_of(puzzle, text_string(&line));
    assert_solves(puzzle, state, &solution);
    size_t count = alg_length(puzzle, &solution);
    alg_free(&solution);
    text_free(&line);
    return count;
}

TEST(simple_positions_get_their_answers)
{
    assert_string_equal(run("cube solve R U")->out.bytes, "U' R'\n");
    assert_string_equal(run("cube solve x y")->out.bytes, "\n");
    assert_string_equal(run("cube solve R y")->out.bytes, "F'\n");
    assert_string_equal(run("cube solve -p 7x7 3Rw 2U")->out.bytes, "2U' 3Rw'\n");
    assert_string_equal(run("cube solve -p pyra u R")->out.bytes, "u' R'\n");
    assert_string_equal(run("cube solve --json R U2")->out.bytes,
                        "{\"puzzle\":\"3x3\",\"solution\":\"U2 R'\",\"length\":2}\n");
}

TEST(every_puzzle_has_its_scramble_solved)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        json_t *drawn = json_loads(
            run("cube scramble --json --seed 1 -p %s", puzzle->name)->out.bytes, 0, NULL);
        const char *moves = NULL, *stickers = NULL;
        assert_int_equal(json_unpack(drawn, "{ss ss}", "scramble", &moves, "state", &stickers), 0);
        const Run *result = run("cube solve %s", stickers);
        assert_int_equal(result->status, 0);
        const char *output = result->out.bytes;
        take_solution(puzzle, test_state(puzzle, moves), &output);
        json_decref(drawn);
    }
}

TEST(a_batch_keeps_its_order_on_several_threads)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    const Run *result = run("cube solve --jobs 4 <tests/vectors/random-states.txt");
    assert_int_equal(result->status, 0);
    const char *output = result->out.bytes;
    for (Vectors rows = vectors_open("random-states.txt"); vectors_next(&rows);) {
        State state;
        assert_true(state_parse(puzzle, rows.fields[0], &state, &(Error){0}));
        assert_in_range(take_solution(puzzle, state, &output), 1, 20);
    }
    assert_string_equal(output, "");
}

TEST(too_few_moves_fail_and_the_rest_are_answered)
{
    const Run *result = run("printf 'R U F\\nR U\\n' | cube solve --max 2");
    assert_int_equal(result->status, 1);
    assert_string_equal(result->out.bytes,
                        "error: no solution has 2 moves or fewer; try a larger --max\nU' R'\n");
    result = run("cube scramble -p 5x5 --seed 1 | cube solve -p 5x5 --max 50");
    assert_int_equal(result->status, 1);
    assert_contains(result->out.bytes, "the shortest solution found has");
}

TEST(wrong_options_are_refused)
{
    assert_int_equal(run("cube solve --max many R")->status, 2);
    assert_int_equal(run("cube solve --jobs 0 R")->status, 2);
    assert_int_equal(run("cube solve --teach --optimal R")->status, 2);
    assert_int_equal(run("cube scramble -n 0")->status, 2);
    assert_int_equal(run("cube scramble --seed -1")->status, 2);
}

TEST(teach_gives_steps)
{
    assert_contains(run("cube solve --teach --json R U F")->out.bytes, "\"step\":\"White cross\"");
}

TEST(a_seed_gives_the_same_scrambles_on_any_number_of_threads)
{
    char *alone = copy_string(run("cube scramble --seed 9 -n 40 --jobs 1")->out.bytes);
    assert_string_equal(run("cube scramble --seed 9 -n 40 --jobs 2")->out.bytes, alone);
    free(alone);
    assert_int_equal(atoi(run("cube scramble -n 40 | sort -u | wc -l")->out.bytes), 40);
}

TEST(a_long_search_shows_its_progress_and_leaves_its_best)
{
    Pty *pty = pty_start(.command = "exec $CUBE solve --optimal \"" SUPERFLIP "\" >$HOME/best");
    pty_wait_for(pty, "best so far, 2");
    pty_wait_for(pty, "ruled out 1");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(pty_screen(pty), "stopped: the best so far has 2");
    assert_null(strstr(pty_screen(pty), "Ctrl-C"));
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    const char *output = run("cat $HOME/best")->out.bytes;
    assert_in_range(take_solution(puzzle, test_state(puzzle, SUPERFLIP), &output), 20, 29);
}

TEST(ctrl_c_ends_a_batch_with_what_it_has)
{
    home_write("positions", "R\n" SUPERFLIP "\nU\n");
    Pty *pty = pty_start(.command = "exec $CUBE solve --optimal --jobs 1 <$HOME/positions");
    pty_wait_for(pty, "R'");
    pty_wait_for(pty, "best so far");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(pty_screen(pty), "stopped: the best so far");
    assert_null(strstr(text_string(&pty->output), "\nU'\r"));
}

TEST(a_slow_line_shows_its_progress_and_ctrl_c_needs_no_further_line)
{
    Pty *pty = pty_start(.arguments = "solve --optimal --jobs 2 -");
    pty_type(pty, "F R U' R' U' R U R' F' R U R' U' R' F R F'\n" SUPERFLIP "\n");
    pty_wait_for(pty, "best so far, 2");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(pty_screen(pty), "stopped: the best so far");
}

TEST(the_length_of_an_answer_is_enough_for_max)
{
    assert_string_equal(run("cube solve -p 4x4 --max 2 --json 2R")->out.bytes,
                        "{\"puzzle\":\"4x4\",\"solution\":\"2R'\",\"length\":2}\n");
    assert_string_equal(run("cube solve -p 5x5 --optimal --max 6 M E S")->out.bytes, "S' E' M'\n");
    assert_contains(run("cube solve -p 5x5 --max 5 M E S")->err.bytes, "counting a slice as two");

    const char *const options[] = {"", "--optimal", "--max 9"};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        assert_contains(
            run("cube solve -p 4x4 --json %s '2R2 U2 2R2 Uw2 2R2 Uw2'", options[i])->out.bytes,
            "\"length\":9}");
    assert_int_equal(run("cube solve -p 4x4 --max 8 '2R2 U2 2R2 Uw2 2R2 Uw2'")->status, 1);
}

TEST(no_answer_is_longer_than_the_moves_that_were_given)
{
    Random random = random_seeded(8);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        Alg given = {0};
        while (alg_length(puzzle, &given) < 14) {
            Move move = move_rotation(puzzle, (int)random_below(&random, puzzle->axis_count), 1);
            move.first = (uint8_t)random_below(&random, puzzle->layer_count);
            move.last =
                (uint8_t)(move.first + random_below(&random, puzzle->layer_count - move.first));
            alg_add(&given, move);
        }
        Text text = {0};
        alg_format(puzzle, &given, &text);
        const char *output =
            run("cube solve -p %s \"%s\"", puzzle->name, text_string(&text))->out.bytes;
        assert_in_range(take_solution(puzzle, alg_state(puzzle, &given), &output), 1,
                        alg_length(puzzle, &given));
        text_free(&text);
        alg_free(&given);
    }
}

TEST(quick_answers_wait_neither_for_a_slow_line_nor_for_the_rest_of_one)
{
    static const char *const last_lines[] = {SUPERFLIP "\\n", "U"};
    for (size_t i = 0; i < COUNT_OF(last_lines); i++) {
        const Run *result = run("cd; rm -f in out; mkfifo in out; "
                                "cube solve --optimal --jobs 1 <in >out & exec 3>in 4<out; "
                                "printf \"$(yes R | head -n 50)\\r\\n%s\" >&3; "
                                "timeout 20 head -n 50 <&4 | grep -c R; kill $!",
                                last_lines[i]);
        assert_string_equal(text_string(&result->out), "50\n");
    }
}

TEST(lines_may_end_in_any_way)
{
    assert_string_equal(run("printf 'R\\rU\\r\\nF\\n\\rD\\r' | cube solve")->out.bytes,
                        "R'\nU'\nF'\n\nD'\n");
}

/* The positions are those that the first release gave. */
TEST(a_seed_keeps_its_positions_at_eleven_moves)
{
    assert_string_equal(
        run("cube scramble -p 2x2 --seed 7 | cube show -p 2x2 --view facelets")->out.bytes,
        "DUFDFLLDURRUUBDBLRLBFFRB\n");
    assert_string_equal(
        run("cube scramble -p pyra --seed 7 | cube show -p pyra --view facelets")->out.bytes,
        "FLRFLFRDRLRFRDLFLDRLLFDFDRLRLDDFRDDF\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(simple_positions_get_their_answers),
        test_in_home(every_puzzle_has_its_scramble_solved),
        test_in_home(a_batch_keeps_its_order_on_several_threads),
        test_in_home(too_few_moves_fail_and_the_rest_are_answered),
        test_in_home(wrong_options_are_refused),
        test_in_home(teach_gives_steps),
        test_in_home(a_seed_gives_the_same_scrambles_on_any_number_of_threads),
        test_in_home(a_long_search_shows_its_progress_and_leaves_its_best),
        test_in_home(ctrl_c_ends_a_batch_with_what_it_has),
        test_in_home(a_slow_line_shows_its_progress_and_ctrl_c_needs_no_further_line),
        test_in_home(the_length_of_an_answer_is_enough_for_max),
        test_in_home(no_answer_is_longer_than_the_moves_that_were_given),
        test_in_home(quick_answers_wait_neither_for_a_slow_line_nor_for_the_rest_of_one),
        test_in_home(lines_may_end_in_any_way),
        test_in_home(a_seed_keeps_its_positions_at_eleven_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
