/* Solves as people write them down: comments, pastes and links. */
#include "modes/replay/link.h"
#include "modes/replay/pasted.h"
#include "modes/replay/replay.h"
#include "support/test.h"

static bool open_text(const char *text, Replay *replay, Error *error)
{
    WrittenSolve solve = {.puzzle = PUZZLE_3X3};
    const char *culprit;
    bool read = pasted_solve_read(text, &solve, error) &&
                replay_open_written(&solve, replay, error, &culprit);
    written_solve_free(&solve);
    return read;
}

static Replay replay_of(const char *text)
{
    Replay replay;
    Error error;
    if (!open_text(text, &replay, &error)) {
        fail_msg("%s: %s", text, error.message);
        abort();
    }
    return replay;
}

/* As "3x3; scramble; moves; 0-2 comment; ...". */
static void assert_reads_as(const char *text, const char *expected)
{
    Replay replay = replay_of(text);
    Text read = {0};
    text_printf(&read, "%s; ", replay.puzzle->name);
    alg_format(replay.puzzle, &replay.scramble, &read);
    text_add(&read, "; ");
    alg_format(replay.puzzle, &replay.moves.alg, &read);
    for (size_t i = 0; i < replay.comments.count; i++) {
        const Comment *comment = &replay.comments.items[i];
        text_printf(&read, "; %zu-%zu %s", comment->first_move, comment->end_move,
                    text_string(&comment->text));
    }
    assert_string_equal(text_string(&read), expected);
    text_free(&read);
    replay_free(&replay);
}

TEST(a_solve_is_read_however_it_is_posted)
{
    const char *const texts[] = {
        "R U F\nF' // one\nU' R' // two",
        "\xEF\xBB\xBFR U F\r\n\r\nF' // one\r\nU' R' // two\r\n",
        "R U F\rF'//one\rU’R’ //  two ",
        "My best, 4.22\n\nScramble: R U F\nSolution:\nF' // one\nU' R' // two\n\n3 STM, 0.71 TPS",
        "SCRAMBLE\nR U\nF\nSolution (3 moves): F' // one\nU' R' // two",
        "/* Scramble */\nR U F\n\n/* Solve */\nF' /* one */ U' R' /* two */",
        "12. R U\nF\n\n// one\nF'\n↓U' ·R' // two",
        "F' // one\nU' R'\n// two"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_reads_as(texts[i], "3x3; R U F; F' U' R'; 0-1 one; 1-3 two");
}

TEST(comments_keep_to_their_moves_and_cannot_steer_a_terminal)
{
    assert_reads_as("R // scramble\nU\n(F // in\nB)2 // (out\nD /* a\n b */ // \x1b[2J",
                    "3x3; R; U F B F B D; 1-5 in · (out; 5-6 a b · ?[2J");
}

TEST(links_are_unescaped_as_their_sites_do)
{
    const char *const links[][2] = {
        {"https://alpha.twizzle.net/edit/?alg=F%27+%2F%2F+x-cross_1%2B2%0AU%27&setup-alg=U+F",
         "3x3; U F; F' U'; 0-1 x-cross_1+2"},
        {"https://alg.cubing.net/?alg=F-_%2F%2F_x%26%2345;cross%26%2395;1%26%232b;2%0AU-&setup=U_F",
         "3x3; U F; F' U'; 0-1 x-cross_1+2"},
        {"alg.cubing.net/?setup=U+F&amp;alg=F%27%20U'#top", "3x3; U F; F' U'"},
        {"See [this](http://alg.cubing.net/?puzzle=4x4x4&setup=r&alg=(2%26%2345%3B3r-)).",
         "4x4; Rw; 2-3Rw'"},
        {"https://alg.cubing.net/?setup=x&alg=R_U&type=alg", "3x3; x U' R'; R U"},
        {"https://alg.cubing.net/?setup=x&alg=R&type=reconstruction-end-with-setup",
         "3x3; x R'; R"},
        {"https://alpha.twizzle.net/edit/?setup-alg=x&alg=R&setup-anchor=end", "3x3; x R'; R"},
        {"https://alpha.twizzle.net/edit/?experimental-setup-alg=U&alg=R&puzzle=2x2x2",
         "2x2; U; R"},
        {"https://alpha.twizzle.net/edit/?puzzle=pyraminx&alg=%5BR%2C+U%5D",
         "pyraminx; U R U' R'; R U R' U'"},
        {"https://alpha.twizzle.net/edit/?setup-alg=U&alg=R+//+100%+%4", "3x3; U; R; 0-1 100% %4"}};
    for (size_t i = 0; i < COUNT_OF(links); i++)
        assert_reads_as(links[i][0], links[i][1]);
}

TEST(our_own_link_keeps_the_comments)
{
    Replay replay = replay_of("R U F\nF'\nU' // 50% & #1 + é\nR'");
    Text link = {0};
    replay_link(&replay, &link);
    assert_reads_as(text_string(&link), "3x3; R U F; F' U' R'; 1-2 50% & #1 + é");
    text_free(&link);
    replay_free(&replay);
}

TEST(every_move_of_every_puzzle_comes_back_from_a_link)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        Alg moves = every_move(puzzle);
        Text link = {0};
        link_format(puzzle, &moves, &moves, &(Comments){0}, &link);
        Replay replay = replay_of(text_string(&link));
        State expected = alg_state(puzzle, &moves);
        assert_int_equal(replay.puzzle->kind, kind);
        assert_true(state_equal(&replay.start, &expected));
        replay_free(&replay);
        text_free(&link);
        alg_free(&moves);
    }
}

TEST(the_times_in_cstimer_s_links_are_read)
{
    Replay replay = replay_of(
        "https://alg.cubing.net/?alg=U'%2F*0*%2F%20R'%2F*1250*%2F&setup=R%20U&title=Two%20turns");
    assert_true(replay.is_timed);
    assert_int_equal(replay.record.time, 1250);
    assert_int_equal(replay.comments.count, 0);
    assert_string_equal(replay.record.comment, "Two turns");
    replay_free(&replay);
    replay = replay_of("R U\nU' /*1*/ R'");
    assert_false(replay.is_timed);
    replay_free(&replay);
}

TEST(what_is_no_solve_is_refused_with_its_cause)
{
    const char *const texts[][2] = {
        {"", "no solution"},
        {"hello there", "no solution"},
        {"Scramble: R U", "no solution"},
        {"R U Q F\nF' U'", "in the scramble, "},
        {"R U\nU' (R'", "bracket opened here is not closed"},
        {"R U\nU' /* R'", "comment opened here is not closed"},
        {"R\n(R U)5001", "at most 10,000 moves"},
        {"https://alg.cubing.net/?setup=R", "put quotes round it"},
        {"https://alg.cubing.net/?alg=%2F%2F_nothing", "has no moves"},
        {"https://alpha.twizzle.net/edit/?alg=R&puzzle=gigaminx", "gigaminx"},
        {"https://alpha.twizzle.net/edit/?alg=R&puzzle=square1", "square-1"}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Replay replay;
        Error error;
        assert_false(open_text(texts[i][0], &replay, &error));
        assert_contains(error.message, texts[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solve_is_read_however_it_is_posted),
        cmocka_unit_test(comments_keep_to_their_moves_and_cannot_steer_a_terminal),
        cmocka_unit_test(links_are_unescaped_as_their_sites_do),
        cmocka_unit_test(our_own_link_keeps_the_comments),
        cmocka_unit_test(every_move_of_every_puzzle_comes_back_from_a_link),
        cmocka_unit_test(the_times_in_cstimer_s_links_are_read),
        cmocka_unit_test(what_is_no_solve_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
