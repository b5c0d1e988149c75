#include "model/pieces.h"
#include "modes/race/ghost_text.h"
#include "notation/position.h"
#include "support/racing.h"
#include "support/test.h"

#include <ctype.h>

/* The same without its last move. */
static const char UNFINISHED[] =
    "cubeghost1 taaqaa2bnzxbgjqaeclacjuwaeazmall syauvfqbe2lacaewafdzmaibsyawxfqb "
    "aklacrmwafuzmajdsyawrfqbewlacrew aebjmankq72mscq";

TEST(the_position_of_a_day_never_changes)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    for (Vectors races = vectors_open("races.tsv"); vectors_next(&races);) {
        Day day;
        State expected;
        assert_true(day_parse(races.fields[0], &day, &(Error){0}));
        assert_true(state_parse(cube, races.fields[1], &expected, &(Error){0}));
        State position = race_position(cube, day);
        assert_true(state_equal(&position, &expected));
        assert_true(state_is_possible(cube, &position, &(Flaw){0}));
    }
}

static Ghost expect_ann(const char *text)
{
    Ghost ghost;
    Error error;
    if (!ghost_decode(test_puzzle(PUZZLE_3X3), text, &ghost, &error))
        fail_msg("%s:\n%s", error.message, text);
    assert_string_equal(ghost.name.text, "Ann");
    assert_string_equal(day_name(ghost.day).text, "2026-06-01");
    assert_int_equal(ghost_time(&ghost), 28500);
    return ghost;
}

static void expect_read(const char *text)
{
    Ghost ghost = expect_ann(text);
    ghost_free(&ghost);
}

static void expect_refused(const char *text, const char *reason)
{
    Ghost ghost;
    Error error;
    assert_false(ghost_decode(test_puzzle(PUZZLE_3X3), text, &ghost, &error));
    assert_contains(error.message, reason);
}

TEST(the_code_is_as_its_description_says)
{
    Ghost ghost = expect_ann(ANNS_GHOST);
    Text text = {0};
    ghost_share(test_puzzle(PUZZLE_3X3), &ghost, &text);
    assert_string_equal(text_string(&text),
                        "cube race #152: Ann in 28.50, 20 moves. Paste this into "
                        "cube daily --race:\n" ANNS_GHOST);
    text_free(&text);
    ghost_free(&ghost);
}

TEST(wrapping_and_quoting_do_no_harm)
{
    static const char *const breaks[] = {"\n",
                                         "\r\n",
                                         "\n> ",
                                         "\n>> ",
                                         "\n| ",
                                         "\n&gt; ",
                                         "=\r\n",
                                         "-\n",
                                         "\xE2\x80\x8B",
                                         "\xC2\xAD",
                                         "\xC2\xA0",
                                         "\nAnn> ",
                                         "\n[12:01] Ann: ",
                                         "\n12:01 <ann> ",
                                         "\n    "};
    for (size_t i = 0; i < COUNT_OF(breaks); i++) {
        for (size_t width = 12; width < 80; width += 7) {
            Text text = {0};
            text_add(&text, "\xEF\xBB\xBF"
                            "Beat this cubeghost!\n```\n");
            for (size_t at = 0; at < strlen(ANNS_GHOST); at++)
                text_printf(&text, "%s%c", at % width ? "" : breaks[i],
                            i % 2 ? toupper(ANNS_GHOST[at]) : ANNS_GHOST[at]);
            text_add(&text, width % 2 ? "\n``` good luck" : " :) good luck");
            expect_read(text_string(&text));
            text_free(&text);
        }
    }
    expect_read("\"cube\nghost1 is my name\" " ANNS_GHOST "\"");
}

TEST(a_changed_or_cut_code_is_refused)
{
    char text[] = ANNS_GHOST;
    /* The last character holds bits that only fill it up. */
    for (size_t at = strlen("cubeghost1 "); at + 1 < strlen(text); at++) {
        char before = text[at];
        text[at] = before == 'q' ? 'r' : 'q';
        expect_refused(text, "cut short or changed");
        text[at] = '\0';
        expect_refused(text, "cut short or changed");
        text[at] = before;
    }
    expect_refused(UNFINISHED, "do not solve race #152");
    expect_refused("cubeghost2 abc", "later version");
    expect_refused("R U R'", "no ghost");
}

TEST(any_move_and_any_name_come_back_and_the_name_is_plain)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Ghost ghost = expect_ann(ANNS_GHOST), read;
    Alg more = alg_of(cube, "M M' E2 E2' Rw Rw' Lw2 Lw2 S' S Bw Bw' x y' z2");
    for (size_t i = 0; i < more.count; i++)
        timed_moves_add(&ghost.moves, more.moves[i], 30000 + 200000 * (Milliseconds)i);
    strcpy(ghost.name.text, "\033[2J\n큐브\xFF\xE2\x80\xAE\xE2\x80\xAC");
    Text text = {0};
    ghost_encode(cube, &ghost, &text);
    assert_true(ghost_decode(cube, text_string(&text), &read, &(Error){0}));
    assert_string_equal(read.name.text, "?[2J?큐브???");
    assert_int_equal(read.moves.alg.count, ghost.moves.alg.count);
    assert_memory_equal(read.moves.alg.moves, ghost.moves.alg.moves,
                        ghost.moves.alg.count * sizeof(Move));
    assert_memory_equal(read.moves.times, ghost.moves.times,
                        ghost.moves.alg.count * sizeof(Milliseconds));
    text_free(&text);
    alg_free(&more);
    ghost_free(&ghost);
    ghost_free(&read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_position_of_a_day_never_changes),
        cmocka_unit_test(the_code_is_as_its_description_says),
        cmocka_unit_test(wrapping_and_quoting_do_no_harm),
        cmocka_unit_test(a_changed_or_cut_code_is_refused),
        cmocka_unit_test(any_move_and_any_name_come_back_and_the_name_is_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
