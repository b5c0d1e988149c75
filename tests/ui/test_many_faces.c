/* The game on the puzzles that have more faces than a cube. */
#include "modes/replay/replay.h"
#include "records/records.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/play/play.h"

static const char *const layouts[] = {"layout = standard\n", "layout = cstimer\n"};

static const struct {
    PuzzleKind kind;
    const char *moves;
} games[] = {
    {PUZZLE_MEGAMINX, "U F' R2 L2' B D' BL BR' FL FR' DL DR' R++ D-- y' Rv Fv2' BLv BRv' Lv U"},
    {PUZZLE_FTO, "U F' R L' B D' BL BR' r l' T Uv' Rv Lv' Fv U"},
};

TEST(the_keys_that_the_game_names_make_every_move_in_both_layouts)
{
    for (size_t trial = 0; trial < COUNT_OF(games) * COUNT_OF(layouts); trial++) {
        const Puzzle *puzzle = test_puzzle(games[trial / 2].kind);
        Stage *stage = stage_create(layouts[trial % 2]);
        stage->look.unicode = false; /* So that an arrow key is named in letters. */
        Alg scramble = alg_of(puzzle, games[trial / 2].moves);
        stage_open(stage, &play_screen, puzzle->kind, &(PlayRequest){.scramble = &scramble});
        for (size_t i = scramble.count; i-- > 0;) {
            Text keys = {0};
            app_move_keys(stage->app, puzzle, move_inverse(scramble.moves[i]), &keys);
            assert_false(stage_shows(stage, "Solved"));
            stage_wait(stage, 500);
            if (*text_string(&keys) == ':') {
                stage_paste(stage, move_name(puzzle, move_inverse(scramble.moves[i])).text);
                assert_true(move_length(puzzle, scramble.moves[i]) != 1 ||
                            scramble.moves[i].first != scramble.moves[i].last);
            } else {
                stage_press(stage, text_string(&keys));
            }
            text_free(&keys);
        }
        assert_shows(stage, "Solved");

        Record record;
        Replay replay;
        assert_true(records_fetch_last(stage->host.store, NULL, &record, &(Error){0}));
        assert_int_equal(record.series.puzzle, puzzle->kind);
        assert_true(replay_open(&record, &replay, &(Error){0}));
        replay_find_steps(&replay);
        State state = replay.start;
        assert_solves(puzzle, state, &replay.moves.alg);
        assert_int_equal(replay.splits.count > 0, puzzle->type->methods != NULL);
        replay_free(&replay);
        record_free(&record);
        alg_free(&scramble);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_that_the_game_names_make_every_move_in_both_layouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
