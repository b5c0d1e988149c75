/* The processor time to compute one frame of both views, averaged over whole turns. */
#include "support/bench.h"
#include "support/test.h"
#include "ui/widgets/puzzle_view.h"

enum { TURNS = 30, HINT_ROWS = 7, FRAME_ROWS = 3 };

static void bench_frames(PuzzleKind kind, PictureStyle style, int width, int height, double target)
{
    const Puzzle *puzzle = test_puzzle(kind);
    const Look look = {.depth = DEPTH_DIRECT, .unicode = true, .style = style};
    Random random = random_seeded((uint64_t)bench_wall());
    State state = test_random_state(puzzle, &random);
    PuzzleView *view = puzzle_view_create(puzzle, &state);
    Canvas canvas = {0};
    Milliseconds now = 0;
    int frames = 0;
    Rect area = {0, 1, width, height - FRAME_ROWS};
    /* Where the net would be alone, the 3D view is what a turn costs. */
    bool flat = rect_is_empty(picture_layout(puzzle, &look, area, VIEWS_BOTH, HINT_ROWS).solid);
    Views views = flat ? VIEWS_SOLID : VIEWS_BOTH;
    double start = bench_cpu();
    for (int turn = 0; turn < TURNS; turn++) {
        puzzle_view_turn(
            view, (Move){(uint8_t)(turn % puzzle->axis_count), 0, (uint8_t)(turn % 2), 1}, now);
        for (Milliseconds next = now; next != NEVER;
             next = puzzle_view_next_frame(view), frames++) {
            now = next;
            canvas_reset(&canvas, width, height, &look);
            puzzle_view_draw(view, &canvas, picture_layout(puzzle, &look, area, views, HINT_ROWS),
                             NULL, now);
        }
    }
    double each = (bench_cpu() - start) / frames;
    char what[80];
    snprintf(what, sizeof what, "%s at %dx%d, %s", puzzle->name, width, height,
             style == STYLE_BLOCKS ? "blocks" : "ASCII");
    bench_report(what, each, "ms", target);
    canvas_free(&canvas);
    puzzle_view_free(view);
}

int main(void)
{
    bench_heading("A frame of a turn, computed");
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        bench_frames(kind, STYLE_BLOCKS, 80, 24, kind == PUZZLE_3X3 ? 0.5 : 0);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        bench_frames(kind, STYLE_BLOCKS, 200, 60, kind == PUZZLE_7X7 ? 4 : 0);
    bench_frames(PUZZLE_7X7, STYLE_BLOCKS, 500, 200, 0);
    bench_frames(PUZZLE_3X3, STYLE_ASCII, 80, 24, 0.5);
    bench_frames(PUZZLE_7X7, STYLE_ASCII, 200, 60, 4);
    return 0;
}
