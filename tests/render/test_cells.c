/* Hints, small nets and the view from below, as they are drawn in cells. */
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "render/cells/arrow.h"
#include "render/cells/raster.h"
#include "render/cells/route.h"
#include "support/picture.h"
#include "support/test.h"

static const Look blocks = {.depth = DEPTH_256, .unicode = true}, plain = {0};
static const Look looks[] = {{.depth = DEPTH_256, .unicode = true},
                             {.depth = DEPTH_16, .unicode = true},
                             {.depth = DEPTH_256},
                             {0}};
static const Rect play_area = {0, 1, 80, 21};
enum { TEXT_ROWS = 8 };

/* As the game has it at 80x24. */
static PictureLayout draw_game(Canvas *canvas, const Puzzle *puzzle, const Look *look, Views views,
                               const State *state, const Marks *marks)
{
    PictureLayout layout = picture_layout(puzzle, look, play_area, views, TEXT_ROWS);
    canvas_reset(canvas, 80, 24, look);
    picture_draw(canvas, layout, puzzle, state, marks);
    return layout;
}

static bool is_arrow(Cell cell)
{
    return cell.pen.front == INK_ARROW || cell.pen.back == INK_ARROW;
}

static bool is_small_arrow(Cell cell)
{
    for (const uint32_t *glyph = U"→↘↓↙←↖↑↗><^v"; *glyph; glyph++)
        if (cell.glyph == *glyph && !is_arrow(cell))
            return true;
    return false;
}

static int count_cells(const Canvas *canvas, Rect rect, bool (*counts)(Cell))
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            count += counts(canvas_cell(canvas, x, y));
    return count;
}

static int count_glyph(const Canvas *canvas, uint32_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].glyph == glyph;
    return count;
}

static void assert_arrow_is_outside(const Puzzle *puzzle, const Look *look, Marks marks)
{
    Canvas bare = {0}, hinted = {0};
    State state = state_solved(puzzle);
    Move move = marks.arrow;
    Views views = puzzle->layer_count > 5 ? VIEWS_SOLID : VIEWS_BOTH;
    Rect room = draw_game(&hinted, puzzle, look, views, &state, &marks).solid;
    marks.arrow.amount = 0;
    draw_game(&bare, puzzle, look, views, &state, &marks);
    for (int i = 0; i < bare.width * bare.height; i++)
        assert_true(!is_arrow(hinted.cells[i]) || cell_is_blank(bare.cells[i]));
    /* Only an inner slice may have to do with small arrows alone. */
    bool slice = move.first > 0 && move.last < puzzle->axes[move.axis].layer_count - 1;
    int outside = count_cells(&hinted, room, is_arrow);
    int small = count_cells(&hinted, room, is_small_arrow);
    bool needs_outside = !slice && puzzle->face_count <= CUBE_COLOURS && puzzle->layer_count <= 5 &&
                         !marks.from_below;
    if ((needs_outside && outside < 4) || (outside < 4 && small == 0))
        fail_msg("%s has no arrow for %s at depth %d in style %d", puzzle->name,
                 move_name(puzzle, move).text, look->depth, look_style(look));
    if (outside && arrow_tells_layers(puzzle, move))
        assert_true(small < 2 * puzzle->layer_count); /* On the front alone. */
    canvas_free(&bare);
    canvas_free(&hinted);
}

TEST(every_turn_has_an_arrow_and_it_hides_nothing)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (uint8_t axis = 0; axis < puzzle->axis_count; axis++)
            for (uint8_t layer = 0; layer < puzzle->axes[axis].layer_count; layer++)
                for (size_t trial = 0; trial < 4 * COUNT_OF(looks); trial++) {
                    Move move = {axis, puzzle->has_tips ? 0 : layer, layer, trial % 2 ? 1 : -1};
                    if (!move_is_rotation(puzzle, move))
                        assert_arrow_is_outside(puzzle, &looks[trial / 4],
                                                (Marks){.arrow = move,
                                                        .from_below = trial % 4 >= 2,
                                                        .no_face_letters = true});
                }
    }
}

/* On the screen, a face in view turns clockwise as it is named, and a hidden one the other way. */
TEST(an_arrow_goes_round_its_face_the_way_that_it_turns)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Camera camera = camera_for(&(View){VIEW_SOLID, puzzle, blocks, .room = {0, 0, 39, 21}});
    for (int face = 0; face < puzzle->face_count; face++)
        for (int steps = -1; steps <= 1; steps += 2) {
            Route route = route_round_face(puzzle, &camera.projection,
                                           move_of_face(puzzle, face, 0, 0, steps), 3);
            assert_int_equal(route.count, 4);
            Point first = point_subtract(route.points[1], route.points[0]);
            Point second = point_subtract(route.points[3], route.points[2]);
            bool in_view = picture_shows(puzzle, puzzle_place(puzzle, face, 0, 0), false);
            assert_int_equal(first.x * second.y - first.y * second.x > 0, in_view == (steps > 0));
        }
}

static void assert_plain_game_shows(PuzzleKind kind, const char *move, const char *part)
{
    const Puzzle *puzzle = test_puzzle(kind);
    State state = state_solved(puzzle);
    Canvas canvas = {0};
    draw_game(&canvas, puzzle, &plain, VIEWS_BOTH, &state,
              &(Marks){.arrow = test_move(puzzle, move)});
    assert_contains(printed(&canvas), part);
    canvas_free(&canvas);
}

TEST(in_ascii_the_cube_stands_upright_with_the_arrow_apart_from_its_shading)
{
    assert_plain_game_shows(PUZZLE_3X3, "U", "|. G . |. G . |. G . |");
    assert_plain_game_shows(PUZZLE_3X3, "U", "|______|______|______|");
    assert_plain_game_shows(PUZZLE_3X3, "U", "===>===>");
    assert_plain_game_shows(PUZZLE_3X3, "U", "G<");
    assert_plain_game_shows(PUZZLE_3X3, "U'", "<===<===");
}

TEST(the_pyraminx_has_an_arrow_beside_the_layer_that_turns)
{
    assert_plain_game_shows(PUZZLE_PYRAMINX, "U", "<===<");
    assert_plain_game_shows(PUZZLE_PYRAMINX, "U'", ">===>");
}

TEST(a_piece_has_dots_and_its_place_rings_on_their_own_colours)
{
    Canvas canvas = {0};
    for (PuzzleKind kind = PUZZLE_3X3; kind <= PUZZLE_7X7; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        State state = state_solved(puzzle);
        Marks marks = {0};
        marks_add_slot(&marks, puzzle, puzzle->places[puzzle_place(puzzle, FACE_F, 0, 1)].piece,
                       MARK_PIECE);
        marks_add_slot(&marks, puzzle, puzzle->places[puzzle_place(puzzle, FACE_R, 1, 0)].piece,
                       MARK_GOAL);
        draw_game(&canvas, puzzle, &blocks, VIEWS_BOTH, &state, &marks);
        /* The 5x5's net is too small for signs, and larger cubes have no 3D view. */
        int signs = kind <= PUZZLE_4X4 ? 4 : 2;
        assert_int_equal(count_glyph(&canvas, U'●'), signs);
        assert_int_equal(count_glyph(&canvas, U'○'), signs);
        for (const Cell *cell = canvas.cells; cell < canvas.cells + 80 * 24; cell++)
            if (cell->glyph == U'●' || cell->glyph == U'○')
                assert_true(cell->pen.back >= INK_STICKERS);
    }
    canvas_free(&canvas);
}

TEST(on_large_stickers_the_marks_are_made_of_blocks)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State state = state_solved(puzzle);
    Marks marks = {0};
    marks.places[puzzle_place(puzzle, FACE_F, 1, 1)] = MARK_PIECE;
    marks.places[puzzle_place(puzzle, FACE_R, 1, 1)] = MARK_GOAL;
    Canvas canvas = {0};
    canvas_reset(&canvas, 80, 44, &blocks);
    picture_draw(&canvas, (PictureLayout){.solid = canvas_rect(&canvas)}, puzzle, &state, &marks);
    Text text = {0};
    for (int y = 0; y < canvas.height; y++)
        canvas_row(&canvas, y, &text);
    assert_contains(text_string(&text), " ▟██▙ ");
    assert_contains(text_string(&text), " ▄▀▀▄ ");
    assert_int_equal(count_glyph(&canvas, U'●') + count_glyph(&canvas, U'○'), 0);
    text_free(&text);
    canvas_free(&canvas);
}

/* Even on a solved cube, where only the lines can show where one sticker ends. */
TEST(a_net_has_a_line_between_any_two_stickers)
{
    const PuzzleKind kinds[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_4X4, PUZZLE_6X6, PUZZLE_7X7};
    Canvas canvas = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Puzzle *puzzle = test_puzzle(kinds[i]);
        State state = state_solved(puzzle);
        View net = {VIEW_NET, puzzle, blocks,
                    .room = draw_game(&canvas, puzzle, &blocks, VIEWS_BOTH, &state, NULL).net};
        int between = 0;
        for (int y = 1; y < canvas.height; y++)
            for (int x = 1; x < canvas.width; x++) {
                Cell cell = canvas_cell(&canvas, x, y), above = canvas_cell(&canvas, x, y - 1);
                Cell left = canvas_cell(&canvas, x - 1, y);
                if (cell.pen.back < INK_STICKERS)
                    continue;
                int place = view_place_at(&net, cell_middle(x, y));
                if (place == NO_PLACE)
                    continue;
                if (above.pen.back >= INK_STICKERS &&
                    view_place_at(&net, cell_middle(x, y - 1)) != place) {
                    assert_true(cell.glyph == U'▆' || above.glyph == U'▃' ||
                                above.pen.effects & TEXT_UNDERLINE);
                    between++;
                }
                if (left.pen.back >= INK_STICKERS &&
                    view_place_at(&net, cell_middle(x - 1, y)) != place)
                    assert_true(left.glyph == U'▕' || left.glyph == U'▃');
            }
        assert_true(between >= 6 * puzzle->layer_count * (puzzle->layer_count - 1));
    }
    canvas_free(&canvas);
}

/* An underline is not at the very foot of its cell, so under it some colour shows. */
TEST(no_underline_leaves_a_sliver_of_another_colour)
{
    Random random = random_seeded(1);
    Canvas canvas = {0};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (Views views = VIEWS_BOTH; views <= VIEWS_NET; views++) {
            State state = test_random_state(test_puzzle(kind), &random);
            draw_game(&canvas, test_puzzle(kind), &blocks, views, &state, NULL);
            for (const Cell *cell = canvas.cells; cell < canvas.cells + 80 * 23; cell++)
                if (cell->pen.effects & TEXT_UNDERLINE)
                    assert_int_equal(cell->pen.back, cell[80].pen.back);
        }
    canvas_free(&canvas);
}

TEST(from_below_the_front_is_square_and_the_bottom_in_shadow)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State state = state_solved(puzzle);
    Canvas canvas = {0};
    Rect room =
        draw_game(&canvas, puzzle, &blocks, VIEWS_BOTH, &state, &(Marks){.from_below = true}).solid;
    View view = {VIEW_SOLID, puzzle, blocks, room, .from_below = true};
    Point left, right, bottom;
    assert_true(view_point_of(&view, puzzle_place(puzzle, FACE_F, 1, 0), &left));
    assert_true(view_point_of(&view, puzzle_place(puzzle, FACE_F, 1, 2), &right));
    assert_true(view_point_of(&view, puzzle_place(puzzle, FACE_D, 1, 1), &bottom));
    assert_true(fabsf(left.y - right.y) < 0.01F);
    assert_int_equal(canvas_cell(&canvas, (int)left.x, (int)left.y).pen.back,
                     ink_sticker(GREEN, LIGHT_BRIGHT));
    assert_int_equal(canvas_cell(&canvas, (int)bottom.x, (int)bottom.y).pen.back,
                     ink_sticker(YELLOW, LIGHT_DIM));
    canvas_free(&canvas);
}

/* Wipes the arrow's cells that are joined to this one, corner to corner too. */
static void wipe_arrow_from(Canvas *canvas, int x, int y)
{
    if (!rect_contains(canvas_rect(canvas), x, y) || !is_arrow(canvas_cell(canvas, x, y)))
        return;
    canvas_put(canvas, x, y, ' ', PEN_TEXT);
    for (int i = 0; i < 9; i++)
        wipe_arrow_from(canvas, x + i % 3 - 1, y + i / 3 - 1);
}

TEST(an_arrow_is_in_one_piece_where_the_cube_fills_its_room)
{
    static const char *const moves[] = {"F", "F'", "L", "L'", "R", "B"};
    Canvas canvas = {0};
    for (PuzzleKind kind = PUZZLE_4X4; kind <= PUZZLE_5X5; kind++)
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            const Puzzle *puzzle = test_puzzle(kind);
            State state = state_solved(puzzle);
            Marks marks = {.arrow = test_move(puzzle, moves[i]), .no_face_letters = true};
            canvas_reset(&canvas, 42, 22, &blocks);
            picture_draw(&canvas, (PictureLayout){.solid = canvas_rect(&canvas)}, puzzle, &state,
                         &marks);
            assert_true(count_cells(&canvas, canvas_rect(&canvas), is_arrow) > 10);
            assert_true(count_cells(&canvas, canvas_rect(&canvas), is_small_arrow) > 0);
            int first = 0;
            while (!is_arrow(canvas.cells[first]))
                first++;
            wipe_arrow_from(&canvas, first % canvas.width, first / canvas.width);
            assert_int_equal(count_cells(&canvas, canvas_rect(&canvas), is_arrow), 0);
        }
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_turn_has_an_arrow_and_it_hides_nothing),
        cmocka_unit_test(an_arrow_goes_round_its_face_the_way_that_it_turns),
        cmocka_unit_test(in_ascii_the_cube_stands_upright_with_the_arrow_apart_from_its_shading),
        cmocka_unit_test(the_pyraminx_has_an_arrow_beside_the_layer_that_turns),
        cmocka_unit_test(a_piece_has_dots_and_its_place_rings_on_their_own_colours),
        cmocka_unit_test(on_large_stickers_the_marks_are_made_of_blocks),
        cmocka_unit_test(a_net_has_a_line_between_any_two_stickers),
        cmocka_unit_test(no_underline_leaves_a_sliver_of_another_colour),
        cmocka_unit_test(from_below_the_front_is_square_and_the_bottom_in_shadow),
        cmocka_unit_test(an_arrow_is_in_one_piece_where_the_cube_fills_its_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
