#include "render/digits.h"
#include "render/pixels/fill.h"
#include "render/pixels/theme.h"
#include "render/plot.h"
#include "support/picture.h"
#include "support/test.h"
#include "ui/widgets/puzzle_view.h"

static const Look dark = {.depth = DEPTH_256,
                          .unicode = true,
                          .style = STYLE_PIXELS,
                          .pixels = PIXELS_SHOWN,
                          .cell_width = 9,
                          .cell_height = 18,
                          .background = SHADE_RGB | 0x121212};
static const Rect usual_room = {0, 0, 39, 21};

/* Draws a view alone, and returns its image. */
static ImagePart draw(Canvas *canvas, const View *view)
{
    ImagePart parts[MAX_IMAGE_PARTS];
    canvas_reset(canvas, view->room.width, view->room.height, &view->look);
    view_draw(view, canvas);
    assert_int_equal(canvas_image_parts(canvas, parts), 1);
    return parts[0];
}

static Rgba pixel(const Image *image, int x, int y)
{
    return image->colours[image_row(image, y)[x]];
}

static Rgba pixel_at(const ImagePart *part, const Look *look, Point in_cells)
{
    Point at = in_pixels(look, point_subtract(in_cells, box_of_rect(part->cells).low));
    return pixel(&part->image, (int)at.x, (int)at.y);
}

/* The face whose colour, in the light or a little out of it, this is; -1 for none. */
static int face_coloured(const Puzzle *puzzle, const Look *look, Rgba seen)
{
    int nearest = -1, least = 24;
    for (int face = 0; face < puzzle->face_count && seen.alpha == UINT8_MAX; face++) {
        Rgba own = ink_rgba(look, ink_sticker(puzzle->faces[face].colour, LIGHT_BRIGHT));
        for (int light = 64; light <= 100; light++) {
            int error = abs(own.red * light / 100 - seen.red) +
                        abs(own.green * light / 100 - seen.green) +
                        abs(own.blue * light / 100 - seen.blue);
            /* Grey is white in less light, so the brighter reading wins a near tie. */
            error += (100 - light) / 4;
            nearest = error < least ? face : nearest;
            least = error < least ? error : least;
        }
    }
    return nearest;
}

static void assert_colours_right(const View *view)
{
    Canvas canvas = {0};
    ImagePart part = draw(&canvas, view);
    Scene scene;
    view_scene(view, &scene);
    assert_true(scene.polygon_count >= puzzle_face_size(view->puzzle));
    for (const Polygon *sticker = scene.polygons; sticker < scene_end(&scene); sticker++) {
        Rgba seen = pixel_at(&part, &view->look, polygon_middle(sticker));
        if (face_coloured(view->puzzle, &view->look, seen) != view->state->stickers[sticker->place])
            fail_msg("%s, view %d: place %d is %02x%02x%02x", view->puzzle->name, view->kind,
                     sticker->place, seen.red, seen.green, seen.blue);
        assert_int_equal(view_place_at(view, polygon_middle(sticker)), sticker->place);
    }
    canvas_free(&canvas);
}

TEST(each_sticker_has_its_colour_at_its_place_in_every_view)
{
    Look dense = dark;
    dense.cell_width = 17;
    dense.cell_height = 39;
    dense.background = SHADE_RGB | 0xFFFFFF;
    const Look looks[] = {dark, dense};
    const Marks marks = {.no_face_letters = true};
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (size_t i = 0; i < COUNT_OF(looks); i++) {
            const Puzzle *puzzle = test_puzzle(kind);
            State state = test_random_state(puzzle, &random);
            View views[PICTURE_VIEWS + 1];
            picture_views((PictureLayout){usual_room, usual_room, .back = usual_room}, puzzle,
                          &looks[i], false, views);
            views[PICTURE_VIEWS] = (View){VIEW_LAST_LAYER, puzzle, looks[i], .room = usual_room};
            for (View *view = views; view < views + COUNT_OF(views); view++) {
                view->state = &state;
                view->marks = &marks;
                assert_colours_right(view);
            }
        }
}

TEST(the_view_from_behind_shows_every_face_that_the_front_one_hides)
{
    const Look looks[] = {dark, {.depth = DEPTH_256, .unicode = true}, {0}};
    const Rect room = {0, 0, 80, 40};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (size_t i = 0; i < 2 * COUNT_OF(looks); i++) {
            View views[PICTURE_VIEWS];
            const Puzzle *puzzle = test_puzzle(kind);
            picture_views((PictureLayout){room, .back = room}, puzzle, &looks[i / 2], i % 2, views);
            Point point;
            for (int face = 0; face < puzzle->face_count; face++) {
                PlaceId place = puzzle_place(puzzle, face, 0, 0);
                if (!view_point_of(&views[PICTURE_SOLID], place, &point) &&
                    !view_point_of(&views[PICTURE_BACK], place, &point))
                    fail_msg("%s hides face %d in case %zu", puzzle->name, face, i);
            }
        }
}

static bool is_same(Rgba a, Rgba b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* Returns the pixels of the arrow's colour that lie outside the puzzle. */
static int assert_arrow_hides_nothing(const View *view, const Image *plain)
{
    Canvas canvas = {0};
    ImagePart part = draw(&canvas, view);
    Rgba arrow = theme_of(&view->look).hint;
    bool coloured[IMAGE_COLOURS];
    for (int i = 0; i < plain->colour_count; i++)
        coloured[i] = face_coloured(view->puzzle, &view->look, plain->colours[i]) >= 0;
    enum { MOST_GRAZED = 12 };
    int outside = 0, grazed = 0;
    for (int y = 0; y < plain->height; y++)
        for (int x = 0; x < plain->width; x++) {
            if (!is_same(pixel(&part.image, x, y), arrow))
                continue;
            /* On a face seen from the side, the line along the cut may graze a sticker. */
            if (coloured[image_row(plain, y)[x]] && ++grazed > MOST_GRAZED)
                fail_msg("%s: the arrow for %s hides a sticker at %d,%d", view->puzzle->name,
                         move_name(view->puzzle, view->marks->arrow).text, x, y);
            outside += pixel(plain, x, y).alpha < UINT8_MAX;
        }
    canvas_free(&canvas);
    return outside;
}

TEST(every_turn_has_an_arrow_that_hides_no_sticker)
{
    Canvas canvas = {0};
    for (int trial = 0; trial < 2 * PUZZLE_KINDS; trial++) {
        const Puzzle *puzzle = test_puzzle(trial / 2);
        State state = state_solved(puzzle);
        Marks marks = {.no_face_letters = true};
        View view = {VIEW_SOLID, puzzle,          dark,           usual_room,
                     trial % 2,  .state = &state, .marks = &marks};
        Image plain = draw(&canvas, &view).image;
        for (Move move = {0}; move.axis < puzzle->all_axis_count; move.axis++)
            for (int layer = 0; layer <= puzzle->axes[move.axis].layer_count; layer++) {
                bool whole = layer == puzzle->axes[move.axis].layer_count;
                marks.arrow = (Move){move.axis, whole ? 0 : (uint8_t)layer,
                                     (uint8_t)(layer - whole), layer % 2 ? -1 : 1};
                int seen = assert_arrow_hides_nothing(&view, &plain);
                if (seen < 200)
                    fail_msg("%s, trial %d: %d pixels of an arrow for axis %d, layer %d",
                             puzzle->name, trial, seen, move.axis, layer);
            }
    }
    canvas_free(&canvas);
}

/* The head is the arrow's heaviest end. */
static Point arrow_weight(const View *view)
{
    Canvas canvas = {0};
    Image image = draw(&canvas, view).image;
    Point sum = {0, 0};
    float count = 0;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (is_same(pixel(&image, x, y), theme_of(&dark).hint)) {
                sum = point_add(sum, (Point){(float)x, (float)y});
                count++;
            }
    canvas_free(&canvas);
    return point_scale(sum, 1 / count);
}

TEST(the_arrow_of_d_points_right_under_the_front)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = state_solved(cube);
    Marks marks = {.arrow = {(uint8_t)cube->upright_axis, 2, 2, -1}};
    View view = {VIEW_SOLID, cube, dark, usual_room, .state = &state, .marks = &marks};
    Point forward = arrow_weight(&view);
    marks.arrow.amount = 1;
    assert_true(forward.x > arrow_weight(&view).x + 20);
    assert_true(forward.y > 240);
}

TEST(the_stickers_of_a_turning_layer_point_the_way_that_they_go)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = state_solved(cube);
    Marks marks = {.arrow = {(uint8_t)cube->upright_axis, 0, 0, 1}};
    View view = {VIEW_SOLID, cube, dark, {0, 0, 80, 40}, .state = &state, .marks = &marks};
    Canvas canvas = {0};
    ImagePart part = draw(&canvas, &view);
    /* U takes the front's top row to the left, so there an arrow's head is left of the middle. */
    for (int row = 0; row < 2; row++) {
        Point middle;
        assert_true(view_point_of(&view, puzzle_place(cube, 2, row, 1), &middle));
        int inked[2] = {0};
        for (int y = -22; y <= 22; y++)
            for (int x = -22; x < 22; x++) {
                Point at = point_add(middle, in_cells(&dark, (Point){(float)x, (float)y}));
                inked[x >= 0] += face_coloured(cube, &dark, pixel_at(&part, &dark, at)) != 2;
            }
        assert_true(row == 0 ? inked[0] > 3 * inked[1] / 2 : inked[0] + inked[1] == 0);
    }
    canvas_free(&canvas);
}

TEST(a_piece_has_a_dot_and_its_place_a_ring)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = state_solved(cube);
    Marks marks = {0};
    PlaceId piece = puzzle_place(cube, 2, 0, 0), goal = piece + 1, faded = piece + 2;
    marks.places[piece] = MARK_PIECE;
    marks.places[goal] = MARK_GOAL;
    marks.places[faded] = MARK_FADED;
    View view = {VIEW_NET, cube, dark, {0, 0, 80, 30}, .state = &state, .marks = &marks};
    Canvas canvas = {0};
    ImagePart part = draw(&canvas, &view);
    /* From the middle of each toward its side: `#` is its colour, and `.` is not. */
    static const char *const expected[] = {"..##", "##.#", "...."};
    Point middles[3];
    for (int i = 0; i < 3; i++)
        assert_true(view_point_of(&view, (PlaceId)(piece + i), &middles[i]));
    for (int i = 0; i < 3; i++) {
        const float shares[] = {0, 0.14F, 0.27F, 0.37F};
        char seen[] = "....";
        for (int step = 0; step < 4; step++) {
            Point at = {middles[i].x + shares[step] * (middles[1].x - middles[0].x), middles[i].y};
            seen[step] = face_coloured(cube, &dark, pixel_at(&part, &dark, at)) == 2 ? '#' : '.';
        }
        assert_string_equal(seen, expected[i]);
    }
    canvas_free(&canvas);
}

TEST(no_pose_is_cut_off_by_the_edge_of_its_picture)
{
    Canvas canvas = {0};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int trial = 0; trial < 24; trial++) {
            const Puzzle *puzzle = test_puzzle(kind);
            State state = state_solved(puzzle);
            View view = {VIEW_SOLID, puzzle, dark, usual_room, .state = &state};
            float angle = 0.11F * (float)trial;
            view.pose =
                trial % 2
                    ? (Pose){.tilt = {angle, 0.7F * angle, 0}}
                    : (Pose){{(uint8_t)(trial / 2 % puzzle->axis_count), 0, puzzle->has_tips, 1},
                             .angle = angle};
            Image image = draw(&canvas, &view).image;
            for (int y = 0; y < image.height; y++)
                for (int x = 0; x < image.width; x += y % (image.height - 1) ? image.width - 1 : 1)
                    if (pixel(&image, x, y).alpha == UINT8_MAX)
                        fail_msg("%s, trial %d: solid at %d,%d", puzzle->name, trial, x, y);
        }
    canvas_free(&canvas);
}

TEST(a_slanted_edge_is_smooth_and_covers_its_true_area)
{
    VectorDrawing drawing = {0};
    drawing_area(&drawing, RGB(0xFF0000));
    path_circle(&drawing, (Point){120.3F, 120.6F}, 15);
    Image image = {0};
    image_reset(&image, 40, 40);
    fill_drawing(&image, &drawing, (Point){100, 100});
    int alpha = 0, partial = 0;
    for (int i = 0; i < 40 * 40; i++) {
        Rgba colour = pixel(&image, i % 40, i / 40);
        alpha += colour.alpha;
        partial += colour.alpha % UINT8_MAX != 0;
        assert_true(colour.alpha == 0 || colour.red == 0xFF);
    }
    assert_in_range(alpha / UINT8_MAX, 700, 714);
    assert_true(partial > 60);
    image_free(&image);
    drawing_free(&drawing);
}

TEST(at_any_size_a_picture_keeps_to_its_area_and_off_the_text)
{
    Random random = random_seeded(2);
    Canvas canvas = {0};
    for (int trial = 0; trial < 300; trial++) {
        const Puzzle *puzzle = test_puzzle(random_below(&random, PUZZLE_KINDS));
        Look look = dark;
        look.cell_width = 1 + (int)random_below(&random, 12);
        look.cell_height = 1 + (int)random_below(&random, 24);
        look.letters = trial % 7 == 0;
        Rect area = {1, 1, (int)random_below(&random, 110), 0};
        area.height = (int)random_below(&random, 35);
        canvas_reset(&canvas, area.width + 2, area.height + 2, &look);
        PictureLayout layout = picture_layout(
            puzzle, &look, area, (Views)random_below(&random, VIEWS_BACK + 1), trial % 2 * 7);
        State state = state_solved(puzzle);
        picture_draw(&canvas, layout, puzzle, &state,
                     &(Marks){.arrow = {(uint8_t)(trial % 3), 0, 0, 1}});
        canvas_fill(&canvas, layout.spare, 'x', PEN_TEXT);
        ImagePart parts[MAX_IMAGE_PARTS];
        for (int i = canvas_image_parts(&canvas, parts) - 1; i >= 0; i--)
            assert_true(rect_equal(rect_intersection(parts[i].cells, area), parts[i].cells));
        /* Text may lie over the empty corner of a net, but over none of its stickers. */
        View net = {VIEW_NET, puzzle, look, .room = layout.net};
        Point middle;
        for (PlaceId place = 0; place < puzzle->place_count && view_point_of(&net, place, &middle);
             place += 5)
            assert_false(rect_contains(layout.spare, (int)middle.x, (int)middle.y));
    }
    canvas_free(&canvas);
}

TEST(a_picture_is_drawn_again_only_when_it_changes)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = state_solved(cube);
    Marks marks = {0};
    View view = {VIEW_SOLID, cube, dark, usual_room, .state = &state, .marks = &marks};
    Canvas canvas = {0};
    for (int change = 0; change < 6; change++) {
        ImagePart before = draw(&canvas, &view);
        before.image.pixels[0] = 1;
        assert_int_equal(draw(&canvas, &view).image.pixels[0], 1);
        state.stickers[0] = 1;
        marks.places[0] = change >= 1;
        marks.arrow.amount = (int8_t)(change >= 2);
        view.pose.angle += change == 3 ? 0.001F : 0;
        view.look.letters |= change == 4;
        view.look.background += change == 5;
        ImagePart after = draw(&canvas, &view);
        assert_true(after.key != before.key && after.image.pixels[0] == CLEAR_PIXEL);
    }
    canvas_free(&canvas);
}

TEST(while_the_terminal_has_not_answered_the_room_stays_blank)
{
    const Look waiting = {
        .depth = DEPTH_256, .unicode = true, .style = STYLE_PIXELS, .pixels = PIXELS_AWAITED};
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = state_solved(cube);
    Canvas canvas = {0};
    canvas_reset(&canvas, 80, 21, &waiting);
    PictureLayout layout = picture_layout(cube, &waiting, canvas_rect(&canvas), VIEWS_BOTH, 7);
    assert_true(rect_equal(layout.spare,
                           picture_layout(cube, &dark, canvas_rect(&canvas), VIEWS_BOTH, 7).spare));
    picture_draw(&canvas, layout, cube, &state, NULL);
    for (int i = 0; i < 80 * 21; i++)
        assert_true(canvas.cells[i].glyph == ' ' && !canvas.cells[i].image);
    canvas_free(&canvas);
}

TEST(a_running_clock_changes_only_the_image_of_its_last_digit)
{
    ImagePart parts[2][MAX_IMAGE_PARTS];
    Canvas canvas = {0};
    for (int frame = 0; frame < 2; frame++) {
        canvas_reset(&canvas, 60, 8, &dark);
        draw_digits(&canvas, canvas_rect(&canvas), PEN_TEXT, frame ? "11.8" : "11.1", "00.00");
        assert_int_equal(canvas_image_parts(&canvas, parts[frame]), 4);
    }
    for (int i = 0; i < 4; i++) {
        assert_true(rect_equal(parts[0][i].cells, parts[1][i].cells));
        assert_int_equal(parts[0][i].key == parts[1][i].key, i < 3);
    }
    canvas_free(&canvas);
}

TEST(bars_are_as_tall_as_their_counts_also_in_a_copy)
{
    Canvas plot = {0}, screen = {0};
    canvas_reset(&plot, 27, 9, &dark);
    plot_histogram(&plot, canvas_rect(&plot),
                   (int32_t[]){10100, 11000, 11500, 11990, 11200, 13000, 13900}, 7);
    canvas_reset(&screen, 40, 12, &dark);
    canvas_copy(&screen, 3, 2, &plot);
    ImagePart parts[MAX_IMAGE_PARTS];
    assert_int_equal(canvas_image_parts(&screen, parts), 1);
    assert_true(rect_equal(parts[0].cells, (Rect){10, 2, 20, 8}));
    assert_int_equal(canvas_cell(&screen, 8, 2).glyph, '4');
    const int counts[] = {1, 4, 0, 2}, tallest = 7 * 18 + 9;
    for (int bar = 0; bar < 4; bar++) {
        int height = 0;
        for (int y = 0; y < parts[0].image.height; y++)
            height += is_same(pixel(&parts[0].image, bar * 45 + 20, y), theme_of(&dark).plot);
        assert_true(abs(height - tallest * counts[bar] / 4) <= 1);
    }
    canvas_free(&plot);
    canvas_free(&screen);
}

TEST(a_trend_marks_its_best_time_beside_its_mark)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 27, 5, &dark);
    plot_trend(&canvas, canvas_rect(&canvas), (int32_t[]){13000, 11000, 12000, 10000}, 4);
    ImagePart parts[MAX_IMAGE_PARTS];
    assert_int_equal(canvas_image_parts(&canvas, parts), 1);
    assert_true(canvas_cell(&canvas, 3, 3).glyph == '1' && canvas_cell(&canvas, 4, 3).glyph == '0');
    assert_true(is_same(pixel_at(parts, &dark, (Point){26, 3.5F}), ink_rgba(&dark, INK_GOOD)));
    canvas_free(&canvas);
}

/* Draws each frame that is asked for, and returns the time that they took. */
static Milliseconds run_to_rest(PuzzleView *view, Canvas *canvas, const Look *look,
                                Milliseconds *now)
{
    Milliseconds start = *now;
    for (Milliseconds next = *now; next != NEVER; next = puzzle_view_next_frame(view)) {
        assert_true(next - *now <= 16 && next - start < 3000);
        *now = next;
        canvas_reset(canvas, usual_room.width, usual_room.height, look);
        puzzle_view_draw(view, canvas, (PictureLayout){.solid = usual_room}, NULL, *now);
    }
    return *now - start;
}

TEST(only_solving_a_scramble_in_pixels_is_followed_by_a_flourish)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    const Look blocks = {.depth = DEPTH_256, .unicode = true};
    const Move turn = {0, 0, 0, 1};
    State scrambled = test_state(cube, "R'");
    PuzzleView *view = puzzle_view_create(cube, &scrambled);
    Canvas canvas = {0};
    Milliseconds now = 1000;
    puzzle_view_turn(view, turn, now);
    assert_in_range(run_to_rest(view, &canvas, &dark, &now), 1000, 1500);

    puzzle_view_turn(view, turn, now);
    puzzle_view_turn(view, move_inverse(turn), now);
    assert_in_range(run_to_rest(view, &canvas, &dark, &now), 100, 200);

    puzzle_view_show(view, cube, &scrambled);
    puzzle_view_turn(view, turn, now);
    assert_in_range(run_to_rest(view, &canvas, &blocks, &now), 100, 200);
    puzzle_view_free(view);
    canvas_free(&canvas);
}

TEST(a_drag_within_one_cell_moves_the_layer)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State state = state_solved(cube);
    PuzzleView *view = puzzle_view_create(cube, &state);
    Canvas canvas = {0};
    Milliseconds now = 1000;
    run_to_rest(view, &canvas, &dark, &now);
    Event event = {EVENT_PRESS, .x = 14, .y = 11, .within_y = 0.45F, .by_pixel = true};
    assert_true(puzzle_view_pointer(view, &event, now).taken);
    event.kind = EVENT_DRAG;
    uint64_t last = 0;
    for (int step = 0; step < 8; step++) {
        event.within_y = -(float)step / 18;
        puzzle_view_pointer(view, &event, now);
        run_to_rest(view, &canvas, &dark, &now);
        ImagePart parts[MAX_IMAGE_PARTS];
        canvas_image_parts(&canvas, parts);
        assert_true(parts[0].key != last);
        last = parts[0].key;
    }
    puzzle_view_free(view);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sticker_has_its_colour_at_its_place_in_every_view),
        cmocka_unit_test(the_view_from_behind_shows_every_face_that_the_front_one_hides),
        cmocka_unit_test(every_turn_has_an_arrow_that_hides_no_sticker),
        cmocka_unit_test(the_arrow_of_d_points_right_under_the_front),
        cmocka_unit_test(the_stickers_of_a_turning_layer_point_the_way_that_they_go),
        cmocka_unit_test(a_piece_has_a_dot_and_its_place_a_ring),
        cmocka_unit_test(no_pose_is_cut_off_by_the_edge_of_its_picture),
        cmocka_unit_test(a_slanted_edge_is_smooth_and_covers_its_true_area),
        cmocka_unit_test(at_any_size_a_picture_keeps_to_its_area_and_off_the_text),
        cmocka_unit_test(a_picture_is_drawn_again_only_when_it_changes),
        cmocka_unit_test(while_the_terminal_has_not_answered_the_room_stays_blank),
        cmocka_unit_test(a_running_clock_changes_only_the_image_of_its_last_digit),
        cmocka_unit_test(bars_are_as_tall_as_their_counts_also_in_a_copy),
        cmocka_unit_test(a_trend_marks_its_best_time_beside_its_mark),
        cmocka_unit_test(only_solving_a_scramble_in_pixels_is_followed_by_a_flourish),
        cmocka_unit_test(a_drag_within_one_cell_moves_the_layer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
