/* Whatever the painter sends, libvterm must end up showing the canvas. */
#include "support/test.h"

#include "terminal/painter.h"
#include "terminal/terminfo.h"

#include <vterm.h>

enum { WIDTH = 37, HEIGHT = 13, FRAMES = 60 };

typedef struct {
    Painter *painter;
    VTerm *vterm;
    Canvas canvas;
    Text output;
} Rig;

static Rig rig_up(const char *term, Look look)
{
    Error error;
    setenv("TERM", term, 1);
    assert_true(terminfo_load(&error));
    Rig rig = {painter_create(), vterm_new(HEIGHT, WIDTH), {0}, {0}};
    vterm_set_utf8(rig.vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(rig.vterm), 1);
    canvas_reset(&rig.canvas, WIDTH, HEIGHT, &look);
    return rig;
}

static void rig_down(Rig *rig)
{
    painter_free(rig->painter);
    vterm_free(rig->vterm);
    canvas_free(&rig->canvas);
    text_free(&rig->output);
    terminfo_unload();
}

static Shade shade_of(VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return SHADE_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(&colour))
        return colour.indexed.idx;
    return SHADE_RGB | colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

static void assert_cell_shown(const Rig *rig, int x, int y)
{
    Cell cell = canvas_cell(&rig->canvas, x, y);
    if (cell.glyph == GLYPH_COVERED)
        return;
    Paint paint = look_paint(&rig->canvas.look, cell.pen);
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(rig->vterm), (VTermPos){y, x}, &shown);
    assert_int_equal(shown.chars[0] ? shown.chars[0] : ' ', cell.glyph);
    assert_int_equal(shade_of(shown.bg), paint.back);
    assert_int_equal(shown.attrs.reverse, !!(paint.effects & TEXT_REVERSE));
    assert_int_equal(shown.attrs.underline, !!(paint.effects & TEXT_UNDERLINE));
    if (cell.glyph != ' ') {
        assert_int_equal(shade_of(shown.fg), paint.front);
        assert_int_equal(shown.attrs.bold, !!(paint.effects & TEXT_BOLD));
    }
}

static void paint_and_check(Rig *rig)
{
    text_clear(&rig->output);
    painter_paint(rig->painter, &rig->canvas, &rig->output);
    vterm_input_write(rig->vterm, text_string(&rig->output), rig->output.length);
    for (int y = 0; y < rig->canvas.height; y++)
        for (int x = 0; x < rig->canvas.width; x++)
            assert_cell_shown(rig, x, y);
}

static void scribble(Canvas *canvas, Random *random)
{
    static const uint32_t glyphs[] = {' ', ' ', ' ', 'a', '/', U'▀', U'▗', U'큐'};
    static const uint8_t effects[] = {0, 0, 0, TEXT_BOLD, TEXT_UNDERLINE, TEXT_REVERSE};
    for (uint32_t mark = random_below(random, 40); mark > 0; mark--) {
        Pen pen = {(Ink)(random_below(random, 6) * 7), (Ink)(random_below(random, 4) * 13),
                   effects[random_below(random, COUNT_OF(effects))]};
        int x = (int)random_below(random, WIDTH), y = (int)random_below(random, HEIGHT);
        for (uint32_t count = random_below(random, 6); count > 0; count--)
            x += canvas_put(canvas, x, y, glyphs[random_below(random, COUNT_OF(glyphs))], pen);
    }
}

TEST(every_terminal_shows_random_canvases_exactly)
{
    static const struct {
        const char *term;
        Look look;
    } terminals[] = {
        {"xterm-direct", {.depth = DEPTH_DIRECT, .unicode = true}},
        {"xterm-256color", {.depth = DEPTH_DIRECT, .unicode = true}},
        {"xterm-256color", {.depth = DEPTH_256, .unicode = true}},
        {"tmux-256color", {.depth = DEPTH_256, .unicode = true}},
        {"xterm-16color", {.depth = DEPTH_16, .unicode = true}},
        {"screen", {.depth = DEPTH_8}},
        {"linux", {.depth = DEPTH_8, .unicode = true, .few_glyphs = true}},
        {"vt100", {.depth = DEPTH_NONE}},
    };
    Random random = random_seeded(1);
    for (size_t index = 0; index < COUNT_OF(terminals); index++) {
        Rig rig = rig_up(terminals[index].term, terminals[index].look);
        for (int frame = 0; frame < FRAMES; frame++) {
            scribble(&rig.canvas, &random);
            paint_and_check(&rig);
        }
        rig_down(&rig);
    }
}

TEST(only_what_looks_different_is_sent)
{
    Rig rig = rig_up("xterm-256color", (Look){.depth = DEPTH_256});
    canvas_text(&rig.canvas, 4, 2, WIDTH, PEN_TEXT, "0:41.2");
    paint_and_check(&rig);
    canvas_put(&rig.canvas, 0, 0, ' ', PEN_ACCENT);
    paint_and_check(&rig);
    assert_int_equal(rig.output.length, 0);
    canvas_text(&rig.canvas, 4, 2, WIDTH, PEN_TEXT, "0:41.3");
    paint_and_check(&rig);
    assert_string_equal(rig.output.bytes, "\b3");
    rig_down(&rig);
}

TEST(a_change_of_palette_reaches_cells_that_are_otherwise_the_same)
{
    Rig rig = rig_up("xterm-256color", (Look){.depth = DEPTH_256});
    canvas_put(&rig.canvas, 0, 0, 'G', pen_sticker(GREEN));
    paint_and_check(&rig);
    rig.canvas.look.palette = PALETTE_COLOUR_BLIND;
    paint_and_check(&rig);
    rig_down(&rig);
}

TEST(the_last_cell_is_left_alone_where_it_would_scroll_the_screen)
{
    Rig rig = rig_up("ansi", (Look){0});
    canvas_text(&rig.canvas, WIDTH - 2, HEIGHT - 1, 2, PEN_TEXT, "yz");
    painter_paint(rig.painter, &rig.canvas, &rig.output);
    assert_contains(rig.output.bytes, "y");
    assert_null(strchr(rig.output.bytes, 'z'));
    rig_down(&rig);
}

TEST(numbers_are_filled_in_as_terminfo_means)
{
    static const struct {
        const char *capability, *filled;
    } cases[] = {
        {"\033[%i%p1%d;%p2%dH$<5>", "\033[100;1H"},
        {"\033&a%p2%dc%p1%dY", "\033&a0c99Y"},
        {"\033Y%p1%{1}%+%c%p2%' '%+%c", "\033Yd "},
        {"%p1%03d%%", "099%"},
        {"", ""},
    };
    Rig rig = rig_up("xterm-256color", (Look){0});
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        text_clear(&rig.output);
        terminfo_add_with(&rig.output, cases[index].capability, 99, 0);
        assert_string_equal(text_string(&rig.output), cases[index].filled);
    }
    rig_down(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terminal_shows_random_canvases_exactly),
        cmocka_unit_test(only_what_looks_different_is_sent),
        cmocka_unit_test(a_change_of_palette_reaches_cells_that_are_otherwise_the_same),
        cmocka_unit_test(the_last_cell_is_left_alone_where_it_would_scroll_the_screen),
        cmocka_unit_test(numbers_are_filled_in_as_terminfo_means),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
