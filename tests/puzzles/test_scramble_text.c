#include "puzzles/scramble_text.h"
#include "support/test.h"

/* The moves are csTimer's scrambles and some short ones; the states are those of cubing.js. */
TEST(states_agree_with_other_programs)
{
    for (Vectors vectors = vectors_open("square1-and-clock.tsv"); vectors_next(&vectors);) {
        const Puzzle *puzzle = test_puzzle_named(vectors.fields[0]);
        Text tidy = {0}, state = {0};
        assert_true(scramble_text_check(puzzle, vectors.fields[1], &tidy, &(Error){0}));
        assert_string_equal(text_string(&tidy), vectors.fields[1]);
        scramble_text_state(puzzle, vectors.fields[1], &state);
        assert_string_equal(text_string(&state), vectors.fields[2]);
        text_free(&tidy);
        text_free(&state);
    }
}

TEST(every_puzzle_reads_its_own_scrambles_which_do_not_depend_on_the_threads)
{
    enum { COUNT = 2 };
    for (PuzzleKind kind = 0; kind < ALL_PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        Random together = random_seeded(1), in_turn = together;
        Text many[COUNT] = {{0}};
        scramble_text_draw(puzzle, NULL, &together, many, COUNT, COUNT);
        for (int i = 0; i < COUNT; i++) {
            Text one = {0}, tidy = {0};
            scramble_text_draw(puzzle, NULL, &in_turn, &one, 1, 1);
            assert_string_equal(text_string(&one), text_string(&many[i]));
            assert_false(scramble_text_check(puzzle, "?", &tidy, &(Error){0}));
            assert_true(scramble_text_check(puzzle, text_string(&one), &tidy, &(Error){0}));
            assert_string_equal(text_string(&tidy), text_string(&one));
            text_free(&one);
            text_free(&tidy);
            text_free(&many[i]);
        }
    }
}

static const Look looks[] = {
    {0},
    {DEPTH_8, true, .few_glyphs = true},
    {DEPTH_256, .unicode = true},
    {DEPTH_DIRECT, true, .style = STYLE_PIXELS, .letters = true, .pixels = PIXELS_SHOWN,
     .cell_width = 9, .cell_height = 18},
};

/* Returns a hash of what it drew, which must lie within the extent. */
static uint64_t draw(const Puzzle *puzzle, const Look *look, Rect room, const char *scramble)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, room.x + room.width + 2, room.y + room.height + 2, look);
    Rect extent = picture_net_extent(puzzle, look, room);
    if (!rect_is_empty(extent))
        assert_true(rect_equal(rect_intersection(extent, room), extent));
    scramble_picture_draw(&canvas, extent, puzzle, scramble);
    uint64_t hash = 0;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            Cell cell = canvas_cell(&canvas, x, y);
            if (cell.glyph == ' ' && cell.pen.back == INK_TEXT && !cell.image)
                continue;
            assert_true(rect_contains(extent, x, y));
            hash = 31 * hash + cell.glyph + cell.pen.back;
        }
    ImagePart parts[MAX_IMAGE_PARTS];
    if (canvas_image_parts(&canvas, parts) > 0)
        for (int y = 0; y < parts[0].image.height; y++)
            for (int x = 0; x < parts[0].image.width; x++)
                hash = 31 * hash + image_row(&parts[0].image, y)[x];
    canvas_free(&canvas);
    assert_int_equal(hash == 0, rect_is_empty(extent));
    return hash;
}

TEST(a_diagram_stays_in_its_room_and_shows_the_scramble_in_every_style)
{
    Random random = random_seeded(2);
    for (PuzzleKind kind = PUZZLE_KINDS; kind < ALL_PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        Text scramble = {0};
        scramble_text_draw(puzzle, NULL, &random, &scramble, 1, 1);
        for (const Look *look = looks; look < looks + COUNT_OF(looks); look++) {
            for (int width = 1; width < 110; width += 12)
                for (int height = 1; height < 26; height += 4)
                    draw(puzzle, look, (Rect){3, 2, width, height}, text_string(&scramble));
            const Rect in_timer = {1, 1, 49, 10};
            assert_int_not_equal(draw(puzzle, look, in_timer, text_string(&scramble)),
                                 draw(puzzle, look, in_timer, ""));
        }
        text_free(&scramble);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(states_agree_with_other_programs),
        cmocka_unit_test(every_puzzle_reads_its_own_scrambles_which_do_not_depend_on_the_threads),
        cmocka_unit_test(a_diagram_stays_in_its_room_and_shows_the_scramble_in_every_style),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
