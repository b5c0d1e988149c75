/* Whatever the painter sends, a kitty or a sixel terminal must end up showing the canvas's images,
 * and nothing of older ones. */
#include "support/image_terminal.h"
#include "support/test.h"

#include "terminal/painter.h"
#include "terminal/terminfo.h"

enum { WIDTH = 40, HEIGHT = 14, FRAMES = 120 };

static struct {
    Painter *painter;
    ImageTerminal terminal;
    Look look;
    Canvas canvas;
    Text output;
} rig;

static int erase(VTermRect cells, void *unused)
{
    (void)unused;
    image_terminal_erase(&rig.terminal, cells);
    return 1;
}

static int scroll(int columns, const VTermScreenCell *cells, void *unused)
{
    (void)columns, (void)cells, (void)unused;
    image_terminal_scroll(&rig.terminal);
    return 1;
}

static void rig_up(ImageTerminalKind kind)
{
    static const VTermScreenCallbacks callbacks = {.damage = erase, .sb_pushline = scroll};
    setenv("TERM", "xterm-256color", 1);
    assert_true(terminfo_load(&(Error){0}));
    VTerm *vterm = vterm_new(HEIGHT, WIDTH);
    image_terminal_start(&rig.terminal, kind, vterm);
    vterm_screen_set_callbacks(vterm_obtain_screen(vterm), &callbacks, NULL);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    kind = rig.terminal.kind;
    Graphics graphics = {kind.protocol,
                         kind.cell,
                         kind.hides_background ? 0 : kind.background,
                         kind.registers,
                         {kind.side, kind.side - kind.side % SIXEL_BAND}};
    rig.look = (Look){.depth = DEPTH_256, .style = STYLE_PIXELS};
    graphics_apply(&graphics, &rig.look);
    rig.painter = painter_create();
    painter_set_graphics(rig.painter, &graphics, false);
    canvas_reset(&rig.canvas, WIDTH, HEIGHT, &rig.look);
}

static void rig_down(void)
{
    painter_free(rig.painter);
    vterm_free(rig.terminal.vterm);
    image_terminal_free(&rig.terminal);
    canvas_free(&rig.canvas);
    text_free(&rig.output);
    terminfo_unload();
}

/* Returns the bytes that it took, and leaves the canvas blank. */
static size_t paint_and_compare(void)
{
    text_clear(&rig.output);
    painter_paint(rig.painter, &rig.canvas, &rig.output);
    image_terminal_write(&rig.terminal, rig.output.bytes, rig.output.length);
    assert_int_equal(image_terminal_differences(&rig.terminal, &rig.canvas), 0);
    assert_int_equal(rig.terminal.scrolls, 0);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        VTermScreenCell shown;
        vterm_screen_get_cell(vterm_obtain_screen(rig.terminal.vterm),
                              (VTermPos){at / WIDTH, at % WIDTH}, &shown);
        assert_int_equal(shown.chars[0] ? shown.chars[0] : ' ', rig.canvas.cells[at].glyph);
    }
    canvas_reset(&rig.canvas, WIDTH, HEIGHT, &rig.look);
    return rig.output.length;
}

static int below(Random *random, int limit)
{
    return (int)random_below(random, (uint32_t)limit);
}

/* Discs in colours that the seed decides, some of them half see-through, and one full of noise. */
static void add_picture(Rect rect, int seed, int colour_count)
{
    Random random = random_seeded(seed);
    Image *image = canvas_add_image(&rig.canvas, rect, (uint64_t)seed);
    if (!image)
        return;
    for (; image->colour_count < colour_count; image->colour_count++)
        image->colours[image->colour_count] = (Rgba){
            (uint8_t)below(&random, 256), (uint8_t)below(&random, 256),
            (uint8_t)below(&random, 256), below(&random, 3) ? 255 : (uint8_t)below(&random, 256)};
    for (int disc = 0; disc < 4; disc++) {
        int x0 = below(&random, image->width), y0 = below(&random, image->height);
        int radius = 5 + below(&random, 50), colour = below(&random, colour_count);
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                if ((x - x0) * (x - x0) + (y - y0) * (y - y0) < radius * radius)
                    image_row(image, y)[x] =
                        (uint8_t)(disc ? colour : below(&random, colour_count));
    }
}

static Rect random_rect(Random *random)
{
    return (Rect){below(random, WIDTH) - 3, below(random, HEIGHT) - 3, 4 + below(random, 20),
                  4 + below(random, 8)};
}

TEST(pictures_that_change_move_and_are_covered_leave_nothing_behind)
{
    static const ImageTerminalKind kinds[] = {
        {.protocol = PROTOCOL_KITTY},
        {.protocol = PROTOCOL_SIXEL},
        {.protocol = PROTOCOL_SIXEL, .cell = {7, 17}, .background = SHADE_RGB | 0xFDF6E3},
        {.protocol = PROTOCOL_SIXEL, .cell = {8, 16}, .replaces_cells = true},
        {.protocol = PROTOCOL_SIXEL, .hides_background = true},
        {.protocol = PROTOCOL_SIXEL, .cell = {10, 20}, .side = 100},
    };
    for (const ImageTerminalKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        rig_up(*kind);
        Random random = random_seeded(1);
        Rect places[3] = {{0}};
        int seeds[3] = {0};
        for (int frame = 0; frame < FRAMES; frame++) {
            for (size_t index = 0; index < COUNT_OF(places); index++) {
                places[index] = below(&random, 5) ? places[index] : random_rect(&random);
                seeds[index] = below(&random, 2) ? seeds[index] : below(&random, 1 << 20);
                if (below(&random, 8))
                    add_picture(places[index], seeds[index] * 3 + (int)index, IMAGE_COLOURS);
            }
            if (!below(&random, 3))
                canvas_fill(&rig.canvas, random_rect(&random), 'a' + frame % 26, PEN_TEXT);
            for (int x = 0; x < WIDTH && frame % 4 == 0; x += 3)
                canvas_put(&rig.canvas, x, 5, 'x', PEN_TEXT);
            if (!below(&random, 20))
                painter_forget(rig.painter);
            paint_and_compare();
        }
        assert_true(rig.terminal.images_received > FRAMES);
        paint_and_compare();
        assert_int_equal(image_terminal_covered_cells(&rig.terminal), 0);
        rig_down();
    }
}

TEST(only_the_picture_that_changed_is_sent)
{
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++) {
        rig_up((ImageTerminalKind){.protocol = protocol});
        static const int second_seeds[] = {2, 2, 3}, images_by_then[] = {2, 2, 3};
        for (size_t frame = 0; frame < COUNT_OF(second_seeds); frame++) {
            add_picture((Rect){0, 1, 18, 10}, 1, 20);
            add_picture((Rect){20, 1, 18, 10}, second_seeds[frame], 20);
            assert_int_equal(paint_and_compare() == 0, frame == 1);
            assert_int_equal(rig.terminal.images_received, images_by_then[frame]);
        }
        rig_down();
    }
}

static void add_field_with_dot(int dot_x)
{
    Image *image = canvas_add_image(&rig.canvas, (Rect){0, 0, 30, 12}, (uint64_t)dot_x);
    image->colours[image->colour_count++] = (Rgba){0, 128, 0, 255};
    image->colours[image->colour_count++] = (Rgba){255, 0, 0, 255};
    memset(image->pixels, 1, image->stride * image->height);
    image_row(image, 100)[dot_x] = 2;
}

TEST(sixel_sends_only_the_cells_that_changed_and_erases_none_of_them)
{
    rig_up((ImageTerminalKind){.protocol = PROTOCOL_SIXEL});
    add_field_with_dot(91);
    paint_and_compare();
    add_field_with_dot(101);
    paint_and_compare();
    assert_contains(rig.output.bytes, "\"1;1;18;18#");
    assert_null(strchr(rig.output.bytes, ' '));
    rig_down();
}

/* Six broad stripes, as stickers are, and between them thin ones in 200 other colours. */
TEST(with_few_registers_the_broad_colours_stay_true)
{
    rig_up((ImageTerminalKind){.protocol = PROTOCOL_SIXEL, .registers = 16});
    Image *image = canvas_add_image(&rig.canvas, (Rect){0, 0, WIDTH, 10}, 1);
    Random random = random_seeded(2);
    for (; image->colour_count < 207; image->colour_count++)
        image->colours[image->colour_count] =
            (Rgba){(uint8_t)(51 * below(&random, 6)), (uint8_t)(51 * below(&random, 6)),
                   (uint8_t)(51 * below(&random, 6)), 255};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image_row(image, y)[x] = (uint8_t)(x % 60 ? 1 + x / 60 : 7 + below(&random, 200));
    painter_paint(rig.painter, &rig.canvas, &rig.output);
    image_terminal_write(&rig.terminal, rig.output.bytes, rig.output.length);
    assert_in_range(image_terminal_differences(&rig.terminal, &rig.canvas), 1, 6 * image->height);
    rig_down();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_that_change_move_and_are_covered_leave_nothing_behind),
        cmocka_unit_test(only_the_picture_that_changed_is_sent),
        cmocka_unit_test(sixel_sends_only_the_cells_that_changed_and_erases_none_of_them),
        cmocka_unit_test(with_few_registers_the_broad_colours_stay_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
