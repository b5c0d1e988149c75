/* Which attempts in the game count toward bests and averages, and as what. */
#include "os/files.h"
#include "records/record_file.h"
#include "support/memory_store.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/play/play.h"

typedef struct {
    int ranked_dnfs, ranked_solves, unranked;
    unsigned marks;
} Kept;

static Kept kept(const Stage *stage)
{
    Kept count = {0};
    RecordScan scan = record_scan_open(stage->host.store);
    while (record_scan_next(&scan)) {
        if (scan.record.deleted)
            continue;
        count.marks |= scan.record.marks;
        if (scan.record.marks)
            count.unranked++;
        else if (scan.record.penalty & PENALTY_DNF)
            count.ranked_dnfs++;
        else
            count.ranked_solves++;
    }
    assert_true(record_scan_close(&scan, &(Error){0}));
    return count;
}

static void reopen(Stage *stage, const PlayRequest *request)
{
    stage_open(stage, &play_screen, PUZZLE_3X3, request);
}

static Stage *open_scrambled(const char *config)
{
    Stage *stage = stage_create(config);
    reopen(stage, NULL);
    stage_press(stage, "Space");
    return stage;
}

/* Keys, where `q` also starts the program again. */
static void play(Stage *stage, const char *keys)
{
    for (Key key; key_next(&keys, &key);) {
        stage_event(stage, (Event){.kind = EVENT_KEY, .key = key});
        if (!app_is_quitting(stage->app))
            continue;
        stage_wait(stage, 1000);
        reopen(stage, NULL);
    }
}

/* Undoes the scramble, with `pause` before each `bunch` of moves. */
static void solve(Stage *stage, Milliseconds pause, size_t bunch)
{
    stage_press(stage, "c");
    Alg scramble = alg_of(stage->app->puzzle, text_string(&stage->copied));
    for (size_t i = 0; i < scramble.count; i++) {
        Text keys = {0};
        Move move = move_inverse(scramble.moves[scramble.count - 1 - i]);
        app_move_keys(stage->app, stage->app->puzzle, move, &keys);
        stage_wait(stage, i % bunch == 0 ? pause * (abs(move.amount) == 2 ? 2 : 1) : 0);
        stage_press(stage, text_string(&keys));
        text_free(&keys);
    }
    alg_free(&scramble);
    assert_shows(stage, "Solved");
}

TEST(a_ranked_attempt_that_is_given_up_in_any_way_is_one_dnf_in_the_average)
{
    static const char *const ways[] = {
        "Space",
        "0",
        "0 r Space",
        "0 Space Space",
        "k k Space",
        "k k 0",
        "k q Space",
        "q Space",
        "q r q 0",
        "q Space q Space",
        "h Space",
        "h Enter q Space",
        ": U Enter Space",
        "p 2 q p 3 Space",
        "Backspace Space",
        "Space Backspace Space",
        "0 Backspace q Space",
        "0 Backspace 0 Backspace 0",
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = open_scrambled(NULL);
        stage_press(stage, "r");
        play(stage, ways[i]);
        if (kept(stage).ranked_dnfs != 1)
            fail_msg("%d DNFs after %s", kept(stage).ranked_dnfs, ways[i]);
        stage_free(stage);
    }
}

TEST(esc_gives_up_in_the_cstimer_layout_also_after_a_pause_or_a_quit)
{
    static const char *const ways[] = {"i Esc", "i K Esc", "i Q Esc", "i H Esc Esc"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = open_scrambled("layout = cstimer");
        play(stage, ways[i]);
        assert_int_equal(kept(stage).ranked_dnfs, 1);
        assert_shows(stage, "counts as a DNF");
        stage_free(stage);
    }
}

TEST(a_chosen_scramble_a_seed_or_a_retry_gives_the_attempt_up_too)
{
    Alg scramble = alg_of(test_puzzle(PUZZLE_3X3), "R U");
    const PlayRequest requests[] = {{.scramble = &scramble},
                                    {.seed = &(uint64_t){5}},
                                    {.scramble = &scramble, .retried = true}};
    for (size_t i = 0; i < 2 * COUNT_OF(requests); i++) {
        Stage *stage = open_scrambled(NULL);
        stage_press(stage, "r");
        if (i % 2)
            reopen(stage, &requests[i / 2]);
        else
            app_show(stage->app, &play_screen, PUZZLE_3X3, &requests[i / 2]);
        assert_shows(stage, "counts as a DNF");
        assert_int_equal(kept(stage).ranked_dnfs, 1);
        stage_press(stage, "Backspace");
        assert_int_equal(kept(stage).ranked_dnfs, 0);
        stage_free(stage);
    }
    alg_free(&scramble);
}

TEST(solving_after_starting_over_leaves_the_dnf)
{
    Stage *stage = open_scrambled(NULL);
    stage_press(stage, "r 0");
    solve(stage, 100, 1);
    Kept count = kept(stage);
    assert_true(count.ranked_dnfs == 1 && count.ranked_solves == 0 && count.unranked == 1);
    stage_free(stage);
}

TEST(an_attempt_that_was_never_ranked_is_in_no_average)
{
    static const char *const ways[] = {"Space", "x Space", "h r Space", "q r Space", "h r 0"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Stage *stage = open_scrambled(NULL);
        play(stage, ways[i]);
        assert_int_equal(kept(stage).ranked_dnfs, 0);
        stage_free(stage);
    }
}

TEST(a_hint_seen_after_starting_over_goes_back_with_the_attempt)
{
    Stage *stage = open_scrambled(NULL);
    stage_press(stage, "r 0 h Backspace R");
    solve(stage, 100, 1);
    Kept count = kept(stage);
    assert_true(count.ranked_dnfs == 0 && count.ranked_solves == 0);
    assert_int_equal(count.marks, SOLVE_HINTED);
    stage_free(stage);
}

/* Opens the program again on the game as it was saved when `saved` was read. */
static void reopen_as_if_killed(Stage *stage, char *saved)
{
    stage_quit(stage);
    Text *file = memory_store_file(stage->host.store, "game-3x3.tsv");
    text_clear(file);
    text_add(file, saved);
    free(saved);
    reopen(stage, NULL);
}

TEST(a_kill_at_any_point_leaves_exactly_one_result)
{
    enum { AFTER_FIRST_TURN, AFTER_DNF, AFTER_SOLVE };
    for (int point = AFTER_FIRST_TURN; point <= AFTER_SOLVE; point++) {
        Stage *stage = open_scrambled(NULL);
        stage_press(stage, "r");
        char *saved = copy_string(stage_file(stage, "game-3x3.tsv"));
        stage_press(stage, point == AFTER_DNF ? "Space" : "R");
        if (point == AFTER_SOLVE)
            solve(stage, 100, 1);
        stage_wait(stage, 5000);
        reopen_as_if_killed(stage, saved);
        stage_press(stage, "Space");
        assert_int_equal(kept(stage).ranked_solves, point == AFTER_SOLVE);
        assert_int_equal(kept(stage).ranked_dnfs, point != AFTER_SOLVE);
        stage_free(stage);
    }
}

TEST(games_of_the_first_release_open_whole)
{
    static const struct {
        PuzzleKind kind;
        const char *file, *time, *scramble;
        int ranked_dnfs;
    } games[] = {{PUZZLE_3X3, "game-3x3.tsv", "0:01.20", "F' D2 L2 F2 L2 B'", 1},
                 {PUZZLE_2X2, "game-2x2.tsv", "0:00.90", "F U F' R' U' F2 R U R2", 1},
                 {PUZZLE_PYRAMINX, "game-pyraminx.tsv", "0:00.60", "B' L U' L' R L'", 0}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Stage *stage = stage_create(NULL);
        char path[64];
        snprintf(path, sizeof path, "tests/records/version-1/%s", games[i].file);
        assert_true(file_read(path, 4096, memory_store_file(stage->host.store, games[i].file),
                              &(Error){0}));
        stage_open(stage, &play_screen, games[i].kind, NULL);
        assert_shows(stage, games[i].time);
        assert_shows(stage, games[i].scramble);
        assert_shows(stage, "2 moves");
        stage_press(stage, "Space");
        assert_int_equal(kept(stage).ranked_dnfs, games[i].ranked_dnfs);
        assert_int_equal(kept(stage).unranked, 1 - games[i].ranked_dnfs);
        stage_free(stage);
    }
}

TEST(only_a_pace_that_no_hand_reaches_is_marked)
{
    static const struct {
        Milliseconds pause;
        size_t bunch;
        bool marked;
    } paces[] = {{0, 1, true}, {10, 1, true}, {40, 1, false}, {800, 8, false}};
    for (size_t i = 0; i < COUNT_OF(paces); i++) {
        Stage *stage = open_scrambled(NULL);
        solve(stage, paces[i].pause, paces[i].bunch);
        assert_int_equal(kept(stage).marks, paces[i].marked ? SOLVE_TOO_FAST : 0);
        assert_int_equal(stage_shows(stage, "faster than"), paces[i].marked);
        assert_int_equal(stage_shows(stage, "New best"), !paces[i].marked);
        stage_free(stage);
    }
}

TEST(a_solve_or_dnf_that_cannot_be_written_is_tried_again_or_else_printed)
{
    for (int mended = 0; mended < 2; mended++) {
        Stage *stage = open_scrambled(NULL);
        memory_store_set_full(stage->host.store, true);
        stage_press(stage, "r Space Backspace Space");
        solve(stage, 100, 1);
        memory_store_set_full(stage->host.store, !mended);
        for (int minute = 0; minute < 3; minute++)
            stage_wait(stage, 60000);
        assert_int_equal(kept(stage).ranked_dnfs, mended);
        assert_int_equal(kept(stage).ranked_solves, mended);
        stage_quit(stage);
        assert_int_equal(strstr(text_string(&stage->farewell), "cube import") != NULL, !mended);
        stage_free(stage);
    }
}

TEST(an_attempt_that_a_second_game_displaces_is_a_dnf_unless_it_is_finished_in_its_own)
{
    static const struct {
        const char *keys;
        int dnfs, solves;
    } endings[] = {{"", 1, 0}, {"x Space", 1, 0}, {"R", 0, 1}};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        Stage *first = stage_create(NULL), *second = stage_create(NULL);
        const Store *unused_store = second->host.store;
        second->host.store = first->host.store;
        second->host.seed = 99;
        reopen(first, NULL);
        reopen(second, NULL);
        stage_press(first, "Space r");
        stage_wait(first, 1000);
        stage_press(second, "u");
        assert_shows(second, "game-3x3.tsv.old");
        assert_int_equal(kept(first).ranked_dnfs, 1);
        stage_press(first, endings[i].keys);
        stage_wait(first, 1000);
        stage_press(second, "u");
        if (endings[i].solves) {
            solve(first, 100, 1);
            assert_shows(first, "New best single");
        }
        stage_quit(first);
        stage_quit(second);
        assert_int_equal(kept(first).ranked_dnfs, endings[i].dnfs);
        assert_int_equal(kept(first).ranked_solves, endings[i].solves);
        second->host.store = unused_store;
        stage_free(second);
        stage_free(first);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ranked_attempt_that_is_given_up_in_any_way_is_one_dnf_in_the_average),
        cmocka_unit_test(esc_gives_up_in_the_cstimer_layout_also_after_a_pause_or_a_quit),
        cmocka_unit_test(a_chosen_scramble_a_seed_or_a_retry_gives_the_attempt_up_too),
        cmocka_unit_test(solving_after_starting_over_leaves_the_dnf),
        cmocka_unit_test(an_attempt_that_was_never_ranked_is_in_no_average),
        cmocka_unit_test(a_hint_seen_after_starting_over_goes_back_with_the_attempt),
        cmocka_unit_test(a_kill_at_any_point_leaves_exactly_one_result),
        cmocka_unit_test(games_of_the_first_release_open_whole),
        cmocka_unit_test(only_a_pace_that_no_hand_reaches_is_marked),
        cmocka_unit_test(a_solve_or_dnf_that_cannot_be_written_is_tried_again_or_else_printed),
        cmocka_unit_test(
            an_attempt_that_a_second_game_displaces_is_a_dnf_unless_it_is_finished_in_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
