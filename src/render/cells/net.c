/* The net in cells: the largest size that is crisp, a dark frame, and the letters of the faces. */
#include "render/appearance.h"
#include "render/cells/cells.h"
#include "render/cells/draw.h"
#include "render/cells/raster.h"
#include "render/cells/stencil.h"

#include <string.h>

enum { LARGEST_SCALE = 70, LETTER_COLUMNS = 3, BRACKETED_COLUMNS = 4 };

typedef struct {
    Net net;
    NetLattice lattice;
    const char *stencil; /* Or NULL. */
    /* Nothing is drawn under its faces: it has no frame, or no row for that edge. */
    bool open_below;
} CellNet;

/* For a puzzle without lattices: faces of a whole number of rows, from the smallest that gives each
 * sticker a row and a half, or where there are stencils for the small sizes, two rows. */
static NetLattice scaled_lattice(const Net *net, const Look *look, int scale)
{
    bool blocks = look_style(look) == STYLE_BLOCKS;
    float rows_a_sticker = !net->puzzle->type->appearance->net_stencils ? 1.5F : blocks ? 2 : 2.5F;
    float rows =
        floorf(rows_a_sticker * sqrtf((float)puzzle_face_size(net->puzzle))) + (float)scale;
    float columns = roundf(rows * CELL_ASPECT * net->face_box.x / net->face_box.y);
    return (NetLattice){.sticker = {columns / net->face_box.x, rows / net->face_box.x},
                        .seam = blocks ? NET_BLOCK_SEAM : NET_STROKE_SEAM,
                        .gap = net->in_rows ? 2 : !blocks,
                        .nudge = {0.5F, blocks ? 0.25F : 0},
                        .fewest_headings = scale ? HEADINGS_ALL : HEADINGS_FRONT_ROW};
}

/* The first scales are the puzzle's stencils, where it has any. */
static void choose_lattice(CellNet *sized, const Look *look, int scale)
{
    const Appearance *appearance = sized->net.puzzle->type->appearance;
    sized->stencil = NULL;
    for (const char *const *stencil = appearance->net_stencils; stencil && *stencil; stencil++)
        if (scale-- == 0)
            sized->stencil = *stencil;
    if (sized->stencil)
        sized->lattice = (NetLattice){
            .sticker = point_scale(stencil_size(sized->stencil), 1 / sized->net.face_box.x),
            .gap = 2,
            .fewest_headings = HEADINGS_ALL};
    else
        sized->lattice = appearance->lattices ? appearance->lattices->net(look, scale)
                                              : scaled_lattice(&sized->net, look, scale);
}

/* Sizes the net, at the top left of the screen. False where that size is not legible. */
static bool size_net(CellNet *sized, const Look *look, int scale, Headings headings)
{
    Net *net = &sized->net;
    choose_lattice(sized, look, scale);
    NetLattice lattice = sized->lattice;
    Point size = point_scale(lattice.sticker, net->face_box.x);
    net->face_size = (Point){roundf(size.x), roundf(2 * size.y) / 2};
    net->gap =
        (Point){lattice.gap, ceilf(net->face_size.y + 2 * lattice.seam.y) - net->face_size.y};
    if (lattice.thin_seams)
        net->gap.y = 0;
    else if (!net->in_rows)
        net->gap.y = lattice.gap / 3;
    net->origin = lattice.nudge;
    net->headings = headings;
    net->heading_height = 1;
    if (headings < lattice.fewest_headings || (lattice.no_letters && look_letters(look, ORANGE)))
        return false;
    if (headings == HEADINGS_NONE)
        net->gap.x = net->origin.x = look->depth == DEPTH_NONE ? BRACKETED_COLUMNS : LETTER_COLUMNS;
    Point far = net_far_corner(net);
    net->extent = (Rect){0, 0, lattice.framed ? (int)far.x + 1 : (int)ceilf(far.x),
                         (int)ceilf(far.y + (lattice.thin_seams ? -1 : 1) * lattice.seam.y)};
    return true;
}

static CellNet largest_net(const View *view)
{
    CellNet sized = {.net = net_unfold(view->puzzle)};
    Net *net = &sized.net;
    Rect room = view->room;
    int best = -1;
    for (int choice = 0; choice < LARGEST_SCALE * HEADINGS_COUNT; choice++) {
        if (size_net(&sized, &view->look, choice / HEADINGS_COUNT, choice % HEADINGS_COUNT) &&
            net->extent.width <= room.width && net->extent.height <= room.height)
            best = choice;
        if (2 * net->face_size.x > (float)room.width)
            break;
    }
    if (best < 0)
        return (CellNet){0};
    size_net(&sized, &view->look, best / HEADINGS_COUNT, best % HEADINGS_COUNT);
    /* The frame's lower edge has a row only where there is one to spare. */
    if (sized.lattice.framed && net->headings == HEADINGS_ALL &&
        (point_is_zero(sized.lattice.seam) || sized.lattice.thin_seams)) {
        sized.open_below = net->extent.height == room.height;
        net->extent.height += !sized.open_below;
    }
    sized.open_below |= net->headings == HEADINGS_ALL && look_style(&view->look) == STYLE_ASCII;
    net->extent = rect_centred(room, net->extent.width, net->extent.height);
    net->origin = point_add(net->origin, box_of_rect(net->extent).low);
    if (sized.stencil && !net->in_rows)
        stencil_align(sized.stencil, net);
    return sized;
}

/* The next face down, or -1. */
static int face_under(const Net *net, int face)
{
    Point corner = net->faces[face].corner;
    for (int other = 0; other < net->puzzle->face_count; other++)
        if (net->faces[other].corner.x == corner.x && net->faces[other].corner.y == corner.y + 1)
            return other;
    return -1;
}

/* A card behind each face and its heading. Together they make a cross. */
static void add_frame(Scene *scene, const Net *net, Point seam)
{
    for (int face = 0; face < net->puzzle->face_count; face++) {
        Point corner = net_face_corner(net, face), size = net->face_size;
        float left = corner.x + seam.x - net->gap.x, right = corner.x + size.x + 1 - seam.x;
        float top = corner.y - seam.y - (net_has_heading(net, face) ? 1 : 0.5F);
        float bottom = corner.y + size.y - seam.y;
        if (net->headings != HEADINGS_NONE)
            bottom += face_under(net, face) >= 0 ? 1 : 0.5F;
        scene_add(scene,
                  (Polygon){.corners = {{left, top}, {left, bottom}, {right, bottom}, {right, top}},
                            .corner_count = 4,
                            .ink = INK_SEAM,
                            .rim = INK_SEAM,
                            .place = NO_PLACE});
    }
}

/* A sticker of half a row has no room for a sign, so a hint fades all the others instead. */
static void fade_unmarked(Scene *scene, const View *view)
{
    for (Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++) {
        if (polygon_is_sticker(polygon) && !(polygon->marks & (MARK_PIECE | MARK_GOAL)))
            polygon->ink = ink_sticker(view_colour(view, (PlaceId)polygon->place), LIGHT_FADED);
        polygon->marks &= (uint8_t) ~(MARK_PIECE | MARK_GOAL);
    }
}

static void style_sticker(Polygon *polygon, const View *view, const NetLattice *lattice)
{
    bool dim = lattice->is_shaded && lattice->is_shaded(&view->puzzle->places[polygon->place]);
    style_polygon(polygon, view, dim ? LIGHT_DIM : LIGHT_BRIGHT);
    polygon->seam = lattice->seam;
    polygon->tile = lattice->tiled;
    /* One cell holds one sign, and a piece that cannot be found is worse than an unknown colour. */
    if (lattice->sticker.x < 2 && lattice->sticker.y >= 1 && polygon->marks & MARK_PIECE)
        polygon->letter = 0;
    /* A hint's rim would swamp a flat sticker, whose dot is plain enough. */
    if (!(polygon->marks & (MARK_CURSOR | MARK_SUSPECT)))
        polygon->rim = INK_SEAM;
}

/* One row of small arrows is enough: on the face that most stickers cross, the front if it can. */
static int face_for_arrows(const Net *net, Move move)
{
    const Puzzle *puzzle = net->puzzle;
    int crossing[MAX_FACES] = {0}, best = net->front;
    for (int place = 0; place < puzzle->place_count; place++) {
        Vec3 travel = place_travel(puzzle, place, move);
        crossing[puzzle->places[place].face] += vec3_dot(travel, travel) > 0;
    }
    for (int face = 0; face < puzzle->face_count; face++)
        if (crossing[face] > crossing[best])
            best = face;
    return best;
}

/* For a net with no row to spare between one face and the next. */
static void part_touching_faces(Canvas *canvas, const Net *net)
{
    for (int face = 0; face < net->puzzle->face_count; face++) {
        int under = face_under(net, face);
        if (under < 0 || net_has_heading(net, under))
            continue;
        Point corner = net_face_corner(net, under);
        draw_line_between_faces(canvas, (int)corner.x, (int)corner.y, (int)net->face_size.x);
    }
}

/* A face's name that would stand on its centre gives way to a mark there, and to colours' letters,
 * with which it would run together. */
static bool face_has_signs(const Scene *scene, const Puzzle *puzzle, int face)
{
    const Polygon *first = &scene->polygons[puzzle_place(puzzle, face, 0, 0)];
    for (int i = 0; i < puzzle_face_size(puzzle); i++)
        if (first[i].letter)
            return true;
    return scene->polygons[puzzle_middle_place(puzzle, face)].marks &
           (MARK_CURSOR | MARK_PIECE | MARK_SUSPECT);
}

static void draw_face_letter(Canvas *canvas, const Net *net, int face)
{
    const float past_frame = 2.5F, into_gap = 1.5F;
    const char *symbol = net->puzzle->faces[face].symbol;
    float aside = net->headings == HEADINGS_NONE ? net->gap.x - into_gap : past_frame;
    int x, y, width = (int)strlen(symbol);
    point_cell(net_letter_point(net, face, aside), &x, &y);
    if (!rect_contains(canvas_rect(canvas), x, y))
        return;
    Ink under = canvas_cell(canvas, x, y).pen.back;
    draw_symbol(canvas, x, y, symbol,
                under == INK_TEXT
                    ? PEN_BOLD
                    : (Pen){INK_LABEL, under < INK_STICKERS ? INK_SEAM : under, TEXT_BOLD});
    /* Without colour, R for right must not be taken for R for red. */
    if (canvas->look.depth == DEPTH_NONE) {
        canvas_put(canvas, x - (width + 1) / 2, y, '[', PEN_DIM);
        canvas_put(canvas, x + width / 2 + 1, y, ']', PEN_DIM);
    }
}

static Rect extent(const View *view)
{
    return largest_net(view).net.extent;
}

/* A net that is open below gives the corner one more row. */
static Rect corner_left_by(const CellNet *sized)
{
    Net net = sized->net;
    net.origin.y -= sized->lattice.thin_seams ? sized->lattice.nudge.y : 0;
    /* Without a frame, text may come within two columns of the faces. */
    net.origin.x -= sized->lattice.framed ? 0 : net.gap.x - 1;
    Rect corner = net_free_corner(&net);
    if (sized->open_below && !rect_is_empty(corner)) {
        corner.y--;
        corner.height++;
    }
    return corner;
}

static Rect free_corner(const View *view)
{
    CellNet sized = largest_net(view);
    return corner_left_by(&sized);
}

bool cell_net_is_cramped(const View *view)
{
    return largest_net(view).lattice.sticker.y < 1;
}

bool cell_net_holds_two_signs(const View *view)
{
    return largest_net(view).lattice.sticker.x >= 2;
}

static void add_stickers(Scene *scene, const CellNet *sized)
{
    net_scene(scene, &sized->net);
    if (sized->stencil)
        stencil_apply(sized->stencil, &sized->net, scene);
}

static void resting_scene(const View *view, Scene *scene)
{
    CellNet sized = largest_net(view);
    add_stickers(scene, &sized);
}

static void draw(const View *view, Canvas *canvas)
{
    CellNet sized = largest_net(view);
    if (rect_is_empty(sized.net.extent))
        return;
    View styled = *view;
    if (sized.lattice.letters_only)
        styled.look.style = STYLE_ASCII;
    /* Without strokes, letters are all that ASCII has. */
    styled.look.letters |=
        look_style(&styled.look) == STYLE_ASCII && point_is_zero(sized.lattice.seam);
    Scene scene;
    scene.polygon_count = 0;
    if (sized.lattice.framed)
        add_frame(&scene, &sized.net, sized.lattice.seam);
    int first_sticker = scene.polygon_count;
    add_stickers(&scene, &sized);
    for (int i = first_sticker; i < scene.polygon_count; i++)
        style_sticker(&scene.polygons[i], &styled, &sized.lattice);
    if (!view->puzzle->type->appearance->lattices && !sized.stencil)
        join_small_stickers(scene.polygons, scene_end(&scene), &styled);
    Move move = view->marks->arrow;
    if (sized.lattice.sticker.y < 1 && marks_have_hint(view->puzzle, view->marks))
        fade_unmarked(&scene, view);
    if (move.amount && sized.lattice.sticker.y >= 1)
        add_small_arrows(&scene, view->puzzle, move, face_for_arrows(&sized.net, move));
    Canvas same_cells = *canvas;
    same_cells.look = styled.look;
    draw_scene(&same_cells, &scene, sized.lattice.thin_seams ? GRAIN_EIGHTHS : GRAIN_QUADRANTS,
               view->room);
    if (sized.open_below && sized.lattice.framed)
        canvas_fill(canvas, corner_left_by(&sized), ' ', PEN_TEXT);
    if (sized.net.in_rows && sized.net.gap.y == 0 && sized.lattice.seam.y == 0 &&
        !view->look.few_glyphs)
        part_touching_faces(&same_cells, &sized.net);
    for (int face = 0; face < view->puzzle->face_count && !view->marks->no_face_letters; face++)
        if (sized.net.in_rows || !face_has_signs(&scene, view->puzzle, face))
            draw_face_letter(canvas, &sized.net, face);
}

const Renderer cell_net = {extent, resting_scene, .draw = draw, .free_corner = free_corner};
