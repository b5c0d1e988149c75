#include "render/picture.h"
#include "support/test.h"

TEST(the_sides_lie_beside_their_own_pieces)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = test_state(cube, "R U R' U' R' F R2 U' R' U' R U R' F'");
    Canvas canvas = {0};
    canvas_reset(&canvas, 10, 5, &(Look){0});
    view_draw(&(View){VIEW_LAST_LAYER, cube, canvas.look, canvas_rect(&canvas), .state = &state},
              &canvas);
    Text text = {0};
    canvas_print(&canvas, &text);
    /* A T perm swaps the left and right edges, and the two right corners. */
    assert_string_equal(text_string(&text), "  b b r\n"
                                            "o W W W g\n"
                                            "r W W W o\n"
                                            "o W W W b\n"
                                            "  g g r\n");
    text_free(&text);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sides_lie_beside_their_own_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
