#include "render/appearance.h"
#include "render/cells/camera.h"
#include "render/cells/raster.h"
#include "support/picture.h"
#include "support/test.h"

static const Look blocks = {.depth = DEPTH_256, .unicode = true}, plain = {0};
static const Look *const looks[] = {&blocks, &plain};
static const Rect play_area = {0, 1, 80, 21};
enum { HINT_ROWS = 7 };

static View solid_view(const Puzzle *puzzle, const Look *look, Rect room)
{
    return (View){VIEW_SOLID, puzzle, *look, .room = room};
}

static void draw_solid(Canvas *canvas, View view, const State *state, const Marks *marks, Pose pose)
{
    view.state = state;
    view.marks = marks;
    view.pose = pose;
    canvas_reset(canvas, view.room.width, view.room.height, &view.look);
    view_draw(&view, canvas);
}

static int cells_with(const Canvas *canvas, Rect rect, Ink ink)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Cell cell = canvas_cell(canvas, x, y);
            count += cell.pen.back == ink || (cell.glyph != ' ' && cell.pen.front == ink);
        }
    return count;
}

enum { EIGHTHS = 8 };

/* Whether a glyph covers an eighth of its cell each way, by Unicode's chart of block elements. */
static bool covers(uint32_t glyph, int x, int y)
{
    static const uint8_t quadrants[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    if (glyph >= U'▁' && glyph <= U'█')
        return EIGHTHS - y <= (int)(glyph - U'▀');
    if (glyph >= U'▉' && glyph <= U'▏')
        return x < (int)(U'▐' - glyph);
    if (glyph >= U'▖' && glyph <= U'▟')
        return quadrants[glyph - U'▖'] >> (y / 4 * 2 + x / 4) & 1;
    return (glyph == U'▀' && y < 4) || (glyph == U'▐' && x >= 4);
}

static bool is_red(Ink ink)
{
    return ink >= ink_sticker(RED, 0) && ink < ink_sticker(RED + 1, 0);
}

/* The area and the spread of what is red, which are the same wherever a shape stands. */
typedef struct {
    int64_t area, across, down, aslant;
} Moments;

static Moments red_moments(const Canvas *canvas, bool tiled)
{
    int64_t area = 0, xs = 0, ys = 0, xxs = 0, yys = 0, xys = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Cell cell = canvas->cells[i];
        for (int part = 0;
             part < EIGHTHS * EIGHTHS && (is_red(cell.pen.front) || is_red(cell.pen.back));
             part++) {
            int x = part % EIGHTHS, y = part / EIGHTHS;
            /* The lines between tiles are drawn over them. */
            bool front =
                !tiled && covers(cell.glyph, x, y) != ((cell.pen.effects & TEXT_REVERSE) != 0);
            if (!is_red(front ? cell.pen.front : cell.pen.back))
                continue;
            x += i % canvas->width * EIGHTHS;
            y += i / canvas->width * EIGHTHS;
            area++;
            xs += x;
            ys += y;
            xxs += x * x;
            yys += y * y;
            xys += x * y;
        }
    }
    return (Moments){area, area * xxs - xs * xs, area * yys - ys * ys, area * xys - xs * ys};
}

/* Whether one sticker is the other moved along its face, without turning. */
static bool is_like(const Place *a, const Place *b)
{
    int matches = 0;
    for (int i = 0; i < a->corner_count; i++)
        for (int j = 0; j < b->corner_count; j++) {
            Vec3 apart = vec3_subtract(vec3_subtract(a->outline[i], a->centre),
                                       vec3_subtract(b->outline[j], b->centre));
            matches += vec3_dot(apart, apart) < 1e-4F;
        }
    return a->face == b->face && matches == a->corner_count;
}

static PlaceId first_like(const Puzzle *puzzle, PlaceId place)
{
    PlaceId first = 0;
    while (!is_like(&puzzle->places[first], &puzzle->places[place]))
        first++;
    return first;
}

static void assert_equal_shapes(const Puzzle *puzzle, const Look *look, Rect rect)
{
    Moments firsts[MAX_PLACES] = {0};
    Canvas canvas = {0};
    const Marks marks = {.no_face_letters = true};
    for (PlaceId id = 0; id < puzzle->place_count; id++) {
        if (!picture_shows(puzzle, id, false))
            continue;
        State state = {0};
        state.stickers[id] = 1; /* The second face is red on every puzzle. */
        View view = solid_view(puzzle, look, rect);
        draw_solid(&canvas, view, &state, &marks, (Pose){0});
        Moments shape = red_moments(&canvas, camera_for(&view).lattice.tiled);
        Moments *first = &firsts[first_like(puzzle, id)];
        if (first->area == 0)
            *first = shape;
        if (shape.area == 0 || memcmp(first, &shape, sizeof shape) != 0)
            fail_msg("%s at %dx%d in style %d: place %d differs", puzzle->name, rect.width,
                     rect.height, look_style(look), id);
    }
    canvas_free(&canvas);
}

TEST(every_sticker_of_a_face_has_one_shape)
{
    const Look styles[] = {blocks, {.depth = DEPTH_256}};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (const Look *look = styles; look < styles + COUNT_OF(styles); look++) {
            Rect last = {0};
            for (int rows = 1; rows < 48; rows++) {
                Rect rect = {0, 0, 2 * rows, rows},
                     extent = picture_solid_extent(test_puzzle(kind), look, rect);
                if (test_puzzle(kind)->type->appearance->lattices &&
                    (extent.width != last.width || extent.height != last.height))
                    assert_equal_shapes(test_puzzle(kind), look, rect);
                last = extent;
            }
        }
}

TEST(the_views_that_can_be_read_and_a_hint_fit_80_by_24)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (size_t i = 0; i < COUNT_OF(looks); i++) {
            PictureLayout layout =
                picture_layout(test_puzzle(kind), looks[i], play_area, VIEWS_BOTH, HINT_ROWS);
            int layers = test_puzzle(kind)->layer_count;
            /* Where the 3D view could not be read, the net has the area to itself. */
            if (rect_is_empty(layout.solid) != (layers >= 6))
                fail_msg("%s in style %d", test_puzzle(kind)->name, look_style(looks[i]));
            if (looks[i] == &blocks || layers != 5)
                assert_false(rect_is_empty(layout.net));
            assert_true(layout.spare.height >= HINT_ROWS && layout.spare.width >= 36);
        }
}

static void assert_nothing_in(const Canvas *canvas, Rect rect)
{
    rect = rect_intersection(rect, canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (!cell_equal(canvas_cell(canvas, x, y), (Cell){' ', PEN_TEXT, 0}))
                fail_msg("%d,%d is drawn on at %dx%d", x, y, canvas->width, canvas->height);
}

TEST(at_any_size_the_views_keep_to_their_area_and_off_the_text)
{
    Random random = random_seeded(1);
    Canvas canvas = {0};
    for (int trial = 0; trial < 1500; trial++) {
        const Puzzle *puzzle = test_puzzle(random_below(&random, PUZZLE_KINDS));
        Look look = {.depth = random_below(&random, 5), .unicode = true, .style = trial % 3 == 0};
        Rect area = {1, 1, (int)random_below(&random, 130), 0};
        area.height = (int)random_below(&random, 45);
        canvas_reset(&canvas, area.width + 2, area.height + 2, &look);
        PictureLayout layout =
            picture_layout(puzzle, &look, area, random_below(&random, 3), trial % 2 * HINT_ROWS);
        State state = state_solved(puzzle);
        Marks marks = {.arrow = {(uint8_t)random_below(&random, 3), 0, 0, 1},
                       .from_below = trial % 5 == 0};
        picture_draw(&canvas, layout, puzzle, &state, &marks);
        assert_nothing_in(&canvas, layout.spare);
        assert_nothing_in(&canvas, (Rect){0, 0, canvas.width, 1});
        assert_nothing_in(&canvas, (Rect){0, 0, 1, canvas.height});
        assert_nothing_in(&canvas, (Rect){0, canvas.height - 1, canvas.width, 1});
        assert_nothing_in(&canvas, (Rect){canvas.width - 1, 0, 1, canvas.height});
    }
    canvas_free(&canvas);
}

static void assert_letters_match(const Canvas *canvas, const View *view, const State *state)
{
    Scene scene;
    view_scene(view, &scene);
    for (const Polygon *polygon = scene.polygons; polygon < scene_end(&scene); polygon++) {
        if (!polygon_is_sticker(polygon))
            continue;
        int x, y;
        polygon_cell(polygon, &x, &y);
        uint32_t letter = (unsigned char)colour_letter(
            view->puzzle->faces[state->stickers[polygon->place]].colour);
        if (canvas_cell(canvas, x, y).glyph != letter &&
            canvas_cell(canvas, x + 1, y).glyph != letter &&
            canvas_cell(canvas, x - 1, y).glyph != letter)
            fail_msg("%s: place %d has no letter at %d,%d", view->puzzle->name, polygon->place, x,
                     y);
    }
}

TEST(every_sticker_carries_its_letter_where_letters_are_on)
{
    const Look lettered[] = {plain, {.depth = DEPTH_256, .unicode = true, .letters = true}};
    Random random = random_seeded(2);
    Canvas canvas = {0};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (const Look *look = lettered; look < lettered + COUNT_OF(lettered); look++) {
            const Puzzle *puzzle = test_puzzle(kind);
            State state = test_random_state(puzzle, &random);
            PictureLayout layout = {
                {1, 0, 41, 21}, {43, 0, 70, puzzle->layer_count > 4 ? 21 : 13}, .spare = {0}};
            canvas_reset(&canvas, 114, 21, look);
            picture_draw(&canvas, layout, puzzle, &state, NULL);
            assert_letters_match(&canvas, &(View){VIEW_SOLID, puzzle, *look, .room = layout.solid},
                                 &state);
            assert_letters_match(&canvas, &(View){VIEW_NET, puzzle, *look, .room = layout.net},
                                 &state);
        }
    canvas_free(&canvas);
}

static bool is_capital(Cell cell)
{
    return cell.glyph >= 'A' && cell.glyph <= 'Z';
}

/* As a whole word. */
static int count_symbol(const Canvas *canvas, const char *symbol)
{
    int count = 0;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            char word[4] = "";
            for (int i = 0; i < 3 && x < canvas->width && is_capital(canvas_cell(canvas, x, y));
                 i++)
                word[i] = (char)canvas_cell(canvas, x++, y).glyph;
            count += strcmp(word, symbol) == 0;
        }
    return count;
}

TEST(a_net_of_any_size_names_each_face_once)
{
    const Look styles[] = {blocks, {.depth = DEPTH_256}, plain};
    Canvas canvas = {0};
    Marks unpainted = {0}; /* So that no sticker has a letter. */
    memset(unpainted.places, MARK_GREY, sizeof unpainted.places);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int trial = 0; trial < 120; trial++) {
            const Puzzle *puzzle = test_puzzle(kind);
            const Look *look = &styles[trial % COUNT_OF(styles)];
            int rows = 3 + trial / (int)COUNT_OF(styles);
            Rect net = picture_net_extent(puzzle, look, (Rect){0, 0, 4 * rows, rows});
            net.x = net.y = 0;
            State state = state_solved(puzzle);
            canvas_reset(&canvas, net.width, net.height, look);
            picture_draw(&canvas, (PictureLayout){.net = net}, puzzle, &state, &unpainted);
            for (int face = 0; face < puzzle->face_count && !rect_is_empty(net); face++)
                if (count_symbol(&canvas, puzzle->faces[face].symbol) != 1)
                    fail_msg("%s in %d rows, style %d: face %d", puzzle->name, rows, trial % 3,
                             face);
        }
    canvas_free(&canvas);
}

TEST(a_turning_layer_stays_within_the_view)
{
    const Rect rect = {0, 0, 39, 21};
    const Point slack = {0.01F, 0.5F};
    Scene scene;
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        View view = solid_view(puzzle, &blocks, rect);
        for (int trial = 0; trial < 20 * puzzle->axis_count; trial++) {
            view.pose = (Pose){.layers = {(uint8_t)(trial % puzzle->axis_count), 0, 0, 1},
                               .angle = 0.03F * (float)trial};
            view_scene(&view, &scene);
            for (const Polygon *polygon = scene.polygons; polygon < scene_end(&scene); polygon++)
                for (const Point *at = polygon->corners;
                     at < polygon->corners + polygon->corner_count; at++)
                    assert_true(at->x > -slack.x && at->x < (float)rect.width + slack.x &&
                                at->y > -slack.y && at->y < (float)rect.height + slack.y);
        }
    }
}

TEST(the_solid_shows_three_faces_of_a_cube_and_two_of_a_pyramid)
{
    const struct {
        PuzzleKind kind;
        bool from_below;
        const char *faces;
    } cases[] = {{PUZZLE_3X3, false, "URF"},
                 {PUZZLE_3X3, true, "RFD"},
                 {PUZZLE_PYRAMINX, false, "FR"},
                 {PUZZLE_PYRAMINX, true, "FD"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Puzzle *puzzle = test_puzzle(cases[i].kind);
        for (int face = 0; face < puzzle->face_count; face++) {
            bool listed = strchr(cases[i].faces, puzzle->faces[face].letter);
            assert_int_equal(
                picture_shows(puzzle, puzzle_place(puzzle, face, 0, 0), cases[i].from_below),
                listed);
            for (int rows = 9; rows < 60; rows++) {
                View view = solid_view(puzzle, &blocks, (Rect){0, 0, 2 * rows + 6, rows});
                view.from_below = cases[i].from_below;
                Point point;
                assert_int_equal(view_point_of(&view, puzzle_place(puzzle, face, 0, 0), &point),
                                 listed);
            }
        }
    }
}

TEST(a_cut_is_filled_by_a_plate)
{
    const Rect rect = {0, 0, 80, 47};
    Canvas canvas = {0};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        State state = state_solved(puzzle);
        View view = solid_view(puzzle, &blocks, rect);
        Move top = {(uint8_t)(puzzle->upright_axis % puzzle->axis_count), 0, puzzle->has_tips, 1};
        draw_solid(&canvas, view, &state, NULL,
                   (Pose){.layers = top, .angle = move_angle(puzzle, top) / 4});
        assert_true(cells_with(&canvas, rect, INK_PLATE) > 0);
        draw_solid(&canvas, view, &state, NULL, (Pose){0});
        assert_int_equal(cells_with(&canvas, rect, INK_PLATE), 0);
    }
    canvas_free(&canvas);
}

TEST(a_puzzle_without_layers_gets_its_net_whatever_is_asked_for)
{
    for (PuzzleKind kind = PUZZLE_KINDS; kind < ALL_PUZZLE_KINDS; kind++)
        for (size_t i = 0; i < COUNT_OF(looks); i++)
            for (Views views = VIEWS_BOTH; views <= VIEWS_BACK; views++) {
                PictureLayout layout =
                    picture_layout(test_puzzle(kind), looks[i], play_area, views, 0);
                assert_true(rect_is_empty(layout.solid) && rect_is_empty(layout.back));
                assert_false(rect_is_empty(layout.net));
            }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sticker_of_a_face_has_one_shape),
        cmocka_unit_test(the_views_that_can_be_read_and_a_hint_fit_80_by_24),
        cmocka_unit_test(at_any_size_the_views_keep_to_their_area_and_off_the_text),
        cmocka_unit_test(every_sticker_carries_its_letter_where_letters_are_on),
        cmocka_unit_test(a_net_of_any_size_names_each_face_once),
        cmocka_unit_test(a_turning_layer_stays_within_the_view),
        cmocka_unit_test(the_solid_shows_three_faces_of_a_cube_and_two_of_a_pyramid),
        cmocka_unit_test(a_cut_is_filled_by_a_plate),
        cmocka_unit_test(a_puzzle_without_layers_gets_its_net_whatever_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
