#include "base/utf8.h"
#include "render/canvas.h"
#include "support/test.h"

static const Look unicode = {.depth = DEPTH_256, .unicode = true}, ascii = {0};

static Canvas blank(int width, int height, const Look *look)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, width, height, look);
    return canvas;
}

/* Also releases the canvas. */
static void assert_rows(Canvas *canvas, const char *expected)
{
    Text text = {0};
    for (int y = 0; y < canvas->height; y++) {
        text_add(&text, y ? "\n" : "");
        canvas_row(canvas, y, &text);
    }
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    canvas_free(canvas);
}

static void assert_line(const Look *look, int width, const char *string, const char *expected)
{
    Canvas canvas = blank(width, 1, look);
    assert_int_equal(canvas_text(&canvas, 0, 0, width, PEN_TEXT, string), utf8_width(expected));
    assert_rows(&canvas, expected);
}

TEST(controls_and_broken_bytes_never_reach_a_cell)
{
    assert_line(&unicode, 20, "a\33[2Jb\a \xC2\x9B!", "a?[2Jb? ?!");
    assert_line(&ascii, 20, "a\xFFz", "a?z");
    assert_line(&unicode, 20, "a\tb\nc", "a b c");
}

TEST(long_text_is_cut_with_an_ellipsis)
{
    assert_line(&unicode, 6, "abcdef", "abcdef");
    assert_line(&unicode, 6, "abcdefg", "abcde…");
    assert_line(&ascii, 6, "abcdefg", "abc...");
    assert_line(&ascii, 2, "abcdefg", "..");
    assert_line(&unicode, 6, "오늘의 큐브", "오늘…");
}

TEST(stand_ins_keep_the_width)
{
    assert_line(&ascii, 20, "← é · “█” 큐", "< e - \"#\" ??");
    assert_line(&(Look){.unicode = true, .few_glyphs = true}, 20, "←é▄▆✓", "←é▄#*");
}

TEST(no_half_of_a_wide_character_is_left)
{
    Canvas canvas = blank(7, 1, &unicode);
    canvas_text(&canvas, 0, 0, 7, PEN_TEXT, "큐브큐");
    canvas_put(&canvas, 1, 0, 'a', PEN_TEXT);
    canvas_put(&canvas, 4, 0, 'b', PEN_TEXT);
    canvas_put(&canvas, 6, 0, U'큐', PEN_TEXT);
    canvas_put(&canvas, -1, 0, U'큐', PEN_TEXT);
    assert_rows(&canvas, " a브b");
}

TEST(paragraphs_wrap_and_say_when_they_are_cut)
{
    const char *words = "turn the top face twice";
    Canvas canvas = blank(10, 2, &unicode);
    assert_int_equal(paragraph_height(words, 9), 3);
    assert_int_equal(canvas_paragraph(&canvas, (Rect){0, 0, 9, 2}, PEN_TEXT, words), 2);
    assert_rows(&canvas, "turn the\ntop face…");
}

TEST(drawing_is_clipped)
{
    Canvas canvas = blank(4, 3, &ascii);
    canvas_box(&canvas, (Rect){1, 1, 9, 9}, PEN_TEXT);
    canvas_text(&canvas, -2, 0, 5, PEN_TEXT, "abcde");
    canvas_text(&canvas, 0, 7, 5, PEN_TEXT, "lost");
    assert_rows(&canvas, "cde\n +--\n |");
}

TEST(printing_sets_colours_and_ends_each_line_plain)
{
    Canvas canvas = blank(4, 1, &unicode);
    canvas_put(&canvas, 0, 0, 'a', PEN_BOLD);
    canvas_put(&canvas, 1, 0, ' ', pen_sticker(ORANGE));
    Text text = {0};
    canvas_print(&canvas, &text);
    canvas.look.depth = DEPTH_NONE;
    canvas_print(&canvas, &text);
    assert_string_equal(text_string(&text), "\33[0;1ma\33[0;38;5;16;48;5;208m \33[0m\na\n");
    text_free(&text);
    canvas_free(&canvas);
}

static const Look pixel_look = {
    .depth = DEPTH_256, .pixels = PIXELS_SHOWN, .cell_width = 9, .cell_height = 18};

TEST(an_unchanged_image_is_not_drawn_again)
{
    Canvas canvas = {0};
    Rect still = {0, 0, 4, 3}, moving = {5, 0, 4, 3};
    for (int frame = 0; frame < 3 * CANVAS_IMAGES; frame++) {
        canvas_reset(&canvas, 20, 10, &pixel_look);
        assert_non_null(canvas_add_image(&canvas, moving, 100 + frame));
        assert_int_equal(canvas_add_image(&canvas, still, 1) != NULL, frame == 0);
    }
    canvas_free(&canvas);
}

TEST(text_takes_its_cells_from_an_image)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 20, 10, &pixel_look);
    image_row(canvas_add_image(&canvas, (Rect){2, 1, 10, 12}, 1), 4 * 18)[0] = 7;
    ImagePart parts[MAX_IMAGE_PARTS];
    assert_int_equal(canvas_image_parts(&canvas, parts), 1);
    assert_true(rect_equal(parts[0].cells, (Rect){2, 1, 10, 9}));
    Rect box = {4, 2, 3, 3};
    canvas_box(&canvas, box, PEN_TEXT);
    assert_int_equal(canvas_image_parts(&canvas, parts), 4);
    int cells = 0;
    for (int i = 0; i < 4; i++) {
        assert_true(rect_is_empty(rect_intersection(parts[i].cells, box)));
        cells += parts[i].cells.width * parts[i].cells.height;
    }
    assert_int_equal(cells, 10 * 9 - 3 * 3);
    assert_int_equal(parts[3].image.pixels[0], 7);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_and_broken_bytes_never_reach_a_cell),
        cmocka_unit_test(long_text_is_cut_with_an_ellipsis),
        cmocka_unit_test(stand_ins_keep_the_width),
        cmocka_unit_test(no_half_of_a_wide_character_is_left),
        cmocka_unit_test(paragraphs_wrap_and_say_when_they_are_cut),
        cmocka_unit_test(an_unchanged_image_is_not_drawn_again),
        cmocka_unit_test(text_takes_its_cells_from_an_image),
        cmocka_unit_test(drawing_is_clipped),
        cmocka_unit_test(printing_sets_colours_and_ends_each_line_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
