#include "render/picture.h"
#include "render/scene/face.h"
#include "support/picture.h"
#include "support/test.h"

TEST(the_sides_lie_beside_their_own_pieces)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = test_state(cube, "R U R' U' R' F R2 U' R' U' R U R' F'");
    Canvas canvas = {0};
    canvas_reset(&canvas, 10, 5, &(Look){0});
    view_draw(&(View){VIEW_LAST_LAYER, cube, canvas.look, canvas_rect(&canvas), .state = &state},
              &canvas);
    /* A T perm swaps the left and right edges, and the two right corners. */
    assert_string_equal(printed(&canvas), "  b b r\n"
                                          "o W W W g\n"
                                          "r W W W o\n"
                                          "o W W W b\n"
                                          "  g g r\n");
    canvas_free(&canvas);
}

static void expect_diagram(PuzzleKind kind, const char *moves, int rows, const char *expected)
{
    const Puzzle *puzzle = test_puzzle(kind);
    State state = test_state(puzzle, moves);
    Canvas canvas = {0};
    canvas_reset(&canvas, 2 * rows, rows, &(Look){0});
    view_draw(&(View){VIEW_LAST_LAYER, puzzle, canvas.look, canvas_rect(&canvas),
                      .face = top_face(puzzle), .state = &state},
              &canvas);
    Text text = {0}, letters = {0};
    canvas_print(&canvas, &text);
    for (const char *next = text_string(&text); *next; next++)
        if (*next != ' ')
            text_add_bytes(&letters, next, 1);
    assert_contains(text_string(&letters), expected);
    text_free(&letters);
    text_free(&text);
    canvas_free(&canvas);
}

TEST(every_puzzle_has_its_front_at_the_bottom)
{
    expect_diagram(PUZZLE_2X2, "U", 4, "oo\ngWWb\ngWWb\nrr\n");
    expect_diagram(PUZZLE_MEGAMINX, "y2 y2'", 11, "ggg\n");
    expect_diagram(PUZZLE_SKEWB, "y y'", 9, "gg\n");
}

static bool has_frame(const Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].pen.front == INK_MARK || canvas->cells[i].pen.back == INK_MARK)
            return true;
    return false;
}

TEST(in_blocks_a_piece_has_a_dot_or_a_frame_at_every_size)
{
    Canvas canvas = {0};
    for (PuzzleKind kind = PUZZLE_3X3; kind <= PUZZLE_7X7; kind++)
        for (int rows = test_puzzle(kind)->layer_count + 2; rows < 20; rows++) {
            const Puzzle *cube = test_puzzle(kind);
            State state = state_solved(cube);
            Marks marks = {0};
            marks.places[puzzle_place(cube, 0, 0, 1)] = MARK_PIECE;
            canvas_reset(&canvas, 2 * rows, rows, &(Look){.depth = DEPTH_256, .unicode = true});
            view_draw(&(View){VIEW_LAST_LAYER, cube, canvas.look, canvas_rect(&canvas),
                              .state = &state, .marks = &marks},
                      &canvas);
            assert_true(has_frame(&canvas) || strstr(printed(&canvas), "●"));
        }
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sides_lie_beside_their_own_pieces),
        cmocka_unit_test(every_puzzle_has_its_front_at_the_bottom),
        cmocka_unit_test(in_blocks_a_piece_has_a_dot_or_a_frame_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
