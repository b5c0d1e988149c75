#include "puzzles/cube/geometry.h"
#include "puzzles/pyraminx/geometry.h"
#include "render/appearance.h"
#include "render/cells/camera.h"
#include "render/scene/face.h"
#include "render/scene/solid.h"
#include "support/picture.h"
#include "support/test.h"
#include "ui/widgets/motion.h"
#include "ui/widgets/puzzle_view.h"

static const Look blocks = {.depth = DEPTH_256, .unicode = true};

/* A screen that plays whatever the view asks for. */
typedef struct {
    const Puzzle *puzzle;
    State state;
    PuzzleView *view;
    Canvas canvas;
    Milliseconds now;
    Point within; /* Where in its cell the pointer is, in pixels only. */
} Rig;

static PictureLayout layout_of(const Rig *rig)
{
    const Look *look = &rig->canvas.look;
    Rect area = canvas_rect(&rig->canvas);
    PictureLayout layout = picture_layout(rig->puzzle, look, area, VIEWS_BOTH, 0);
    /* A big cube has a 3D view only for the asking. */
    if (rect_is_empty(layout.solid))
        layout = picture_layout(rig->puzzle, look, area, VIEWS_SOLID, 0);
    return layout;
}

static View view_of(const Rig *rig, Views which)
{
    PictureLayout layout = layout_of(rig);
    return (View){which == VIEWS_NET ? VIEW_NET : VIEW_SOLID, rig->puzzle, rig->canvas.look,
                  .room = which == VIEWS_NET ? layout.net : layout.solid};
}

static bool cell_of(Rig *rig, Views which, PlaceId place, int *x, int *y)
{
    View view = view_of(rig, which);
    Point point = {0, 0};
    bool shows = view_point_of(&view, place, &point);
    point_cell(point, x, y);
    if (look_style(&view.look) == STYLE_PIXELS)
        rig->within = point_subtract(point, cell_middle(*x, *y));
    return shows;
}

static void draw(Rig *rig)
{
    Look look = rig->canvas.look;
    canvas_reset(&rig->canvas, rig->canvas.width, rig->canvas.height, &look);
    puzzle_view_draw(rig->view, &rig->canvas, layout_of(rig), NULL, rig->now);
}

static Rig rig_of(PuzzleKind kind, const Look *look, int width, int height)
{
    Random random = random_seeded(kind);
    Rig rig = {.puzzle = test_puzzle(kind), .now = 1000};
    rig.state = test_random_state(rig.puzzle, &random);
    rig.view = puzzle_view_create(rig.puzzle, &rig.state);
    canvas_reset(&rig.canvas, width, height, look);
    draw(&rig);
    return rig;
}

static void rig_free(Rig *rig)
{
    puzzle_view_free(rig->view);
    canvas_free(&rig->canvas);
}

static void play(Rig *rig, Move move)
{
    state_turn(rig->puzzle, &rig->state, move);
    puzzle_view_turn(rig->view, move, rig->now);
}

static bool shows_its_state(const Rig *rig)
{
    Canvas still = {0};
    canvas_reset(&still, rig->canvas.width, rig->canvas.height, &rig->canvas.look);
    picture_draw(&still, layout_of(rig), rig->puzzle, &rig->state, NULL);
    bool same = true;
    for (int i = 0; i < still.width * still.height; i++)
        same &= cell_equal(still.cells[i], rig->canvas.cells[i]);
    canvas_free(&still);
    return same;
}

/* Draws each frame that is asked for, and returns how many there were. */
static int run_to_rest(Rig *rig)
{
    int frames = 0;
    for (Milliseconds next; (next = puzzle_view_next_frame(rig->view)) != NEVER; frames++) {
        assert_true(frames < 100);
        rig->now = next > rig->now ? next : rig->now;
        draw(rig);
    }
    assert_true(shows_its_state(rig));
    return frames;
}

static void assert_same_stickers(const Scene *a, const State *a_state, const Scene *b,
                                 const State *b_state)
{
    for (const Polygon *polygon = a->polygons; polygon < scene_end(a); polygon++) {
        const Polygon *other = scene_polygon_at(b, polygon_middle(polygon));
        assert_non_null(other);
        assert_int_equal(b_state->stickers[other->place], a_state->stickers[polygon->place]);
        assert_true(point_length(point_subtract(polygon_middle(other), polygon_middle(polygon))) <
                    0.01F);
    }
}

/* Geometry alone, carried through the move's whole angle, must give the computed state's picture.
 */
static void assert_turn_lands(const Puzzle *puzzle, const State *before, Move move)
{
    View view = {VIEW_SOLID, puzzle, blocks, .room = {0, 0, 120, 60}};
    Camera camera = camera_for(&view);
    State after = *before;
    state_turn(puzzle, &after, move);
    Scene resting, turned;
    solid_scene(&resting, &view, &camera.projection, (Pose){0});
    solid_scene(&turned, &view, &camera.projection,
                (Pose){.layers = move, .angle = move_angle(puzzle, move)});
    assert_same_stickers(&resting, &after, &turned, before);

    Motion motion = motion_at(puzzle, before);
    motion_add(&motion, move, 0, TURN_TIME);
    solid_scene(&turned, &view, &camera.projection, motion_pose(&motion, true));
    assert_same_stickers(&resting, before, &turned, &motion.shown);
    motion_advance(&motion, TURN_TIME);
    assert_true(state_equal(&motion.shown, &after) && pose_is_at_rest(motion_pose(&motion, true)));
}

TEST(each_animation_starts_at_the_old_state_and_ends_at_the_computed_one)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        State state = test_random_state(puzzle, &random);
        Alg all = every_move(puzzle);
        for (size_t i = 0; i < all.count; i++)
            assert_turn_lands(puzzle, &state, all.moves[i]);
        alg_free(&all);
    }
}

static float share_left(float progress)
{
    return motion_pose(&(Motion){.from.angle = 1, .moving = true, .progress = progress}, true)
        .angle;
}

TEST(the_spring_overshoots_by_a_degree_or_two)
{
    float least = 0;
    for (int step = 0; step < 100; step++)
        least = fminf(least, share_left((float)step / 100));
    assert_true(least * 90 < -1 && least * 90 > -2);
    assert_true(fabsf(share_left(0.999F)) * 90 < 0.5F);
}

TEST(a_turn_takes_a_fifth_of_a_second_at_sixty_frames_and_then_sleeps)
{
    Rig rig = rig_of(PUZZLE_3X3, &blocks, 80, 21);
    assert_true(puzzle_view_next_frame(rig.view) == NEVER);
    play(&rig, (Move){AXIS_R, 0, 0, 1});
    assert_in_range(run_to_rest(&rig), 12, 14);
    assert_in_range(rig.now - 1000, 180, 200);

    puzzle_view_set_motion(rig.view, NORMAL_SPEED, true);
    play(&rig, (Move){AXIS_R, 0, 0, 1});
    assert_in_range(run_to_rest(&rig), 2, 3);

    puzzle_view_set_motion(rig.view, 0, false);
    play(&rig, (Move){AXIS_R, 0, 0, 1});
    assert_int_equal(run_to_rest(&rig), 1);
    rig_free(&rig);
}

TEST(fast_typing_loses_nothing_and_is_never_more_than_a_turn_behind)
{
    Random random = random_seeded(2);
    Rig rig = rig_of(PUZZLE_4X4, &blocks, 80, 21);
    for (int gap = 0; gap <= 100; gap += 25) {
        for (int key = 0; key < 100; key++, rig.now += gap)
            play(&rig, (Move){(uint8_t)random_below(&random, 3), 0, (uint8_t)(key % 4), 1});
        Milliseconds last_key = rig.now - gap;
        run_to_rest(&rig);
        assert_true(rig.now - last_key <= TURN_TIME);
    }
    rig_free(&rig);
}

TEST(a_scramble_runs_in_under_a_second)
{
    Rig rig = rig_of(PUZZLE_7X7, &blocks, 80, 21);
    Move moves[100];
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        moves[i] = (Move){(uint8_t)(i % 3), 0, (uint8_t)(i % 4), 1};
        state_turn(rig.puzzle, &rig.state, moves[i]);
    }
    puzzle_view_run(rig.view, moves, COUNT_OF(moves), rig.now);
    assert_true(run_to_rest(&rig) > 20);
    assert_true(rig.now - 1000 < 1000);
    rig_free(&rig);
}

static Gesture point(Rig *rig, EventKind kind, Button button, int x, int y)
{
    return puzzle_view_pointer(rig->view,
                               &(Event){.kind = kind,
                                        .x = x,
                                        .y = y,
                                        .within_x = rig->within.x,
                                        .within_y = rig->within.y,
                                        .button = button},
                               rig->now);
}

/* Moves the pointer evenly over `time`, lets go after `pause`, and plays what comes of it. */
static Gesture drag(Rig *rig, Button button, int x, int y, Point by, int time, int pause)
{
    enum { STEPS = 8 };
    assert_true(point(rig, EVENT_PRESS, button, x, y).taken);
    for (int step = 1; step <= STEPS; step++) {
        Point at = point_scale(by, (float)step / STEPS);
        rig->now += time / STEPS;
        point(rig, EVENT_DRAG, button, x + (int)roundf(at.x), y + (int)roundf(at.y));
    }
    rig->now += pause;
    Gesture gesture = point(rig, EVENT_RELEASE, button, x, y);
    for (int i = 0; i < gesture.move_count; i++)
        play(rig, gesture.moves[i]);
    return gesture;
}

/* Dragging a sticker toward where a turn takes it must take it there. */
static void assert_drags_follow(Rig *rig, Views which, PlaceId place)
{
    const Puzzle *puzzle = rig->puzzle;
    Scene scene;
    View view = view_of(rig, which);
    view_scene(&view, &scene);
    int x, y;
    if (!cell_of(rig, which, place, &x, &y))
        return;
    int under = puzzle_view_place_at(rig->view, point_add(cell_middle(x, y), rig->within));
    /* Only lattices promise a whole cell to a sticker that is seen from the side. */
    if (under != place && which == VIEWS_SOLID && !puzzle->type->appearance->lattices)
        return;
    assert_int_equal(under, place);
    for (Move move = {.amount = place % 2 ? 1 : -1}; move.axis < puzzle->axis_count; move.axis++) {
        move.first = move.last = puzzle->places[place].layer[move.axis];
        Vec3 travel = place_travel(puzzle, place, move);
        if (vec3_dot(travel, travel) == 0 ||
            (puzzle->type->appearance->drags_faces_only && move_length(puzzle, move) > 1))
            continue;
        travel = vec3_scale(vec3_unit(travel), 0.8F * box_size(face_box(puzzle, 0)).x);
        Point by = project_direction(&scene_sticker(&scene, place)->projection, travel);
        Gesture gesture = drag(rig, BUTTON_LEFT, x, y, by, 800, 500);
        PlaceId landing = place;
        for (int i = 0; i < gesture.move_count; i++)
            landing = move_landing(puzzle, gesture.moves[i], landing);
        /* Two axes can set a sticker off along much the same line, and then either will do. */
        assert_int_not_equal(gesture.move_count, 0);
        Vec3 taken = place_travel(puzzle, place, gesture.moves[0]);
        if (gesture.moves[0].axis == move.axis ||
            point_dot(
                point_unit(project_direction(&scene_sticker(&scene, place)->projection, taken)),
                point_unit(by)) < 0.95F)
            if (landing != move_landing(puzzle, move, place))
                fail_msg("%s, view %d: a drag of place %d for %s made %s", puzzle->name, which,
                         place, move_name(puzzle, move).text,
                         move_name(puzzle, gesture.moves[0]).text);
    }
}

TEST(every_sticker_of_every_puzzle_drags_its_layers)
{
    const Look looks[] = {
        blocks, {0}, {DEPTH_256, .style = STYLE_PIXELS, .pixels = PIXELS_AWAITED}};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (size_t i = 0; i < COUNT_OF(looks); i++) {
            bool big = test_puzzle(kind)->layer_count > 3;
            Rig rig = rig_of(kind, &looks[i], big ? 132 : 80, big ? 26 : 21);
            for (PlaceId place = 0; place < rig.puzzle->place_count; place++) {
                assert_drags_follow(&rig, VIEWS_SOLID, place);
                assert_drags_follow(&rig, VIEWS_NET, place);
            }
            run_to_rest(&rig);
            rig_free(&rig);
        }
}

TEST(every_row_of_the_smallest_net_can_be_dragged)
{
    Rig rig = rig_of(PUZZLE_6X6, &blocks, 80, 14);
    for (int row = 0; row < rig.puzzle->layer_count; row++) {
        PlaceId place = puzzle_place(rig.puzzle, FACE_F, row, 0);
        int x, y;
        assert_true(cell_of(&rig, VIEWS_NET, place, &x, &y));
        assert_int_equal(puzzle_view_place_at(rig.view, cell_middle(x, y)),
                         puzzle_place(rig.puzzle, FACE_F, row / 2 * 2, 0));
        Gesture gesture = drag(&rig, BUTTON_LEFT, x, y, (Point){5, (float)(row % 2)}, 800, 500);
        assert_int_equal(gesture.move_count, 1);
        assert_int_equal(puzzle_place(rig.puzzle, FACE_R, row, 0),
                         move_landing(rig.puzzle, gesture.moves[0], place));
    }
    rig_free(&rig);
}

static void assert_drag_gives(Rig *rig, PlaceId place, Point by, int time, int pause,
                              const char *name)
{
    int x, y;
    assert_true(cell_of(rig, VIEWS_SOLID, place, &x, &y));
    Gesture gesture = drag(rig, BUTTON_LEFT, x, y, by, time, pause);
    assert_string_equal(gesture.move_count ? move_name(rig->puzzle, gesture.moves[0]).text : "",
                        name);
    run_to_rest(rig);
}

TEST(a_layer_springs_to_the_nearest_step_and_a_flick_carries_it_on)
{
    Rig rig = rig_of(PUZZLE_3X3, &blocks, 80, 21);
    PlaceId corner = puzzle_place(rig.puzzle, FACE_F, 2, 2);
    assert_drag_gives(&rig, corner, (Point){0, -7}, 800, 500, "R");
    assert_drag_gives(&rig, corner, (Point){0, -14}, 800, 500, "R2");
    assert_drag_gives(&rig, corner, (Point){-12, -4}, 800, 500, "D'");
    assert_drag_gives(&rig, corner, (Point){0, -2}, 800, 500, "");
    assert_drag_gives(&rig, corner, (Point){0, -2}, 64, 10, "R");
    assert_drag_gives(&rig, corner, (Point){0, -8}, 64, 10, "R");
    rig_free(&rig);

    rig = rig_of(PUZZLE_PYRAMINX, &blocks, 80, 21);
    assert_drag_gives(&rig, puzzle_place(rig.puzzle, PYRAMID_FACE_F, 0, 0), (Point){-12, -4}, 800,
                      500, "u");
    assert_drag_gives(&rig, puzzle_place(rig.puzzle, PYRAMID_FACE_F, 1, 1), (Point){12, 4}, 800,
                      500, "U'");
    rig_free(&rig);
}

TEST(a_press_alone_is_a_click_and_a_refused_drag_springs_back)
{
    Rig rig = rig_of(PUZZLE_3X3, &blocks, 80, 21);
    int x, y, place = puzzle_place(rig.puzzle, FACE_F, 2, 2);
    assert_true(cell_of(&rig, VIEWS_SOLID, (PlaceId)place, &x, &y));
    assert_int_equal(puzzle_view_place_at(rig.view, cell_middle(x, y)), place);
    assert_int_equal(drag(&rig, BUTTON_LEFT, x, y, (Point){0, 0}, 80, 0).move_count, 0);

    point(&rig, EVENT_PRESS, BUTTON_LEFT, x, y);
    point(&rig, EVENT_DRAG, BUTTON_LEFT, x, y - 7);
    assert_int_equal(point(&rig, EVENT_RELEASE, BUTTON_LEFT, x, y - 7).move_count, 1);
    run_to_rest(&rig);
    rig_free(&rig);
}

TEST(turning_it_over_settles_into_rotations)
{
    const struct {
        PuzzleKind kind;
        Point by;
        const char *name;
    } cases[] = {{PUZZLE_3X3, {-18, 0}, "y"},      {PUZZLE_3X3, {18, 1}, "y'"},
                 {PUZZLE_3X3, {0, -9}, "x"},       {PUZZLE_3X3, {1, 9}, "x'"},
                 {PUZZLE_7X7, {-38, 0}, "y2"},     {PUZZLE_3X3, {3, 1}, ""},
                 {PUZZLE_PYRAMINX, {-24, 0}, "Uv"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (int outside = 0; outside < 2; outside++) {
            Rig rig = rig_of(cases[i].kind, &blocks, 80, 21);
            Gesture gesture = outside ? drag(&rig, BUTTON_LEFT, 70, 20, cases[i].by, 400, 0)
                                      : drag(&rig, BUTTON_RIGHT, 20, 10, cases[i].by, 400, 0);
            assert_int_equal(gesture.move_count, *cases[i].name != 0);
            if (gesture.move_count)
                assert_string_equal(move_name(rig.puzzle, gesture.moves[0]).text, cases[i].name);
            run_to_rest(&rig);
            rig_free(&rig);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_animation_starts_at_the_old_state_and_ends_at_the_computed_one),
        cmocka_unit_test(the_spring_overshoots_by_a_degree_or_two),
        cmocka_unit_test(a_turn_takes_a_fifth_of_a_second_at_sixty_frames_and_then_sleeps),
        cmocka_unit_test(fast_typing_loses_nothing_and_is_never_more_than_a_turn_behind),
        cmocka_unit_test(a_scramble_runs_in_under_a_second),
        cmocka_unit_test(every_sticker_of_every_puzzle_drags_its_layers),
        cmocka_unit_test(every_row_of_the_smallest_net_can_be_dragged),
        cmocka_unit_test(a_layer_springs_to_the_nearest_step_and_a_flick_carries_it_on),
        cmocka_unit_test(a_press_alone_is_a_click_and_a_refused_drag_springs_back),
        cmocka_unit_test(turning_it_over_settles_into_rotations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
