/* The processor time to draw a frame of a turn in pixels and to encode it for the terminal. */
#include "support/bench.h"
#include "support/test.h"
#include "terminal/painter.h"
#include "terminal/terminfo.h"
#include "ui/widgets/puzzle_view.h"

enum { TURNS = 18 };

typedef struct {
    const char *puzzle;
    int columns, rows;
    PixelSize cell;
    double target;
} Size;

static void bench_pixels(Size size, ImageProtocol protocol)
{
    const Puzzle *puzzle = test_puzzle_named(size.puzzle);
    const Graphics graphics = {protocol, size.cell, SHADE_RGB | 0x121212, 256, {4002, 4002}};
    Look look = {.depth = DEPTH_DIRECT, .unicode = true, .style = STYLE_PIXELS};
    graphics_apply(&graphics, &look);
    Painter *painter = painter_create();
    painter_set_graphics(painter, &graphics, false);
    Random random = random_seeded((uint64_t)bench_wall());
    State state = test_random_state(puzzle, &random);
    PuzzleView *view = puzzle_view_create(puzzle, &state);
    Canvas canvas = {0};
    Text output = {0};
    Milliseconds now = 0;
    double drawing = 0, encoding = 0, bytes = 0;
    int frames = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        Move move = {(uint8_t)(turn % puzzle->axis_count), 0, (uint8_t)(turn % 2), 1};
        puzzle_view_turn(view, move, now);
        for (Milliseconds next = now; next != NEVER; next = puzzle_view_next_frame(view)) {
            now = next;
            double start = bench_cpu();
            canvas_reset(&canvas, size.columns, size.rows + 2, &look);
            PictureLayout layout = {.solid = {0, 0, size.columns, size.rows}};
            puzzle_view_draw(view, &canvas, layout, NULL, now);
            double drawn = bench_cpu();
            text_clear(&output);
            frames += painter_paint(painter, &canvas, &output);
            encoding += bench_cpu() - drawn;
            drawing += drawn - start;
            bytes += (double)output.length;
        }
    }
    char what[80];
    snprintf(what, sizeof what, "%s at %dx%d pixels, %s", puzzle->name,
             size.columns * size.cell.width, size.rows * size.cell.height,
             protocol == PROTOCOL_KITTY ? "kitty" : "sixel");
    bench_report(what, (drawing + encoding) / frames, "ms", size.target);
    bench_report("  of which encoding", encoding / frames, "ms", 0);
    bench_report("  sent", bytes / frames, "bytes", 0);
    text_free(&output);
    canvas_free(&canvas);
    puzzle_view_free(view);
    painter_free(painter);
}

int main(void)
{
    static const Size sizes[] = {
        {"3x3", 36, 20, {9, 18}, 2},
        {"7x7", 36, 20, {9, 18}, 2},
        {"3x3", 100, 50, {10, 20}, 10},
        {"7x7", 100, 50, {10, 20}, 10},
    };
    setenv("TERM", "xterm-256color", 1);
    assert_true(terminfo_load(&(Error){0}));
    bench_heading("A frame of a turn in pixels, drawn and encoded");
    for (size_t index = 0; index < COUNT_OF(sizes); index++)
        for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++)
            bench_pixels(sizes[index], protocol);
    terminfo_unload();
    return 0;
}
