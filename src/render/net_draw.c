/* The net on a canvas, with the letters and arrows that stand round its faces. */
#include "render/net.h"

/* Beside the face, on the ground. */
static Point letter_point(const Net *net, const Puzzle *puzzle, int face)
{
    Point corner = net_face_corner(net, puzzle, face), size = net_face_size(net, puzzle);
    Point middle = net_face_middle(net, puzzle, face);
    if (puzzle->shape == SHAPE_PYRAMID && face == PYRAMID_FACE_F)
        return (Point){middle.x, corner.y + size.y};
    if (puzzle->shape == SHAPE_PYRAMID) {
        float side = face == PYRAMID_FACE_R ? 1 : -1;
        return (Point){middle.x + side * (size.x / 4 + 3), corner.y + size.y * 0.6F};
    }
    if (face == FACE_U || face == FACE_D)
        return (Point){corner.x - 2.5F, middle.y};
    return (Point){middle.x, corner.y - 0.8F};
}

static bool is_free(const Canvas *canvas, Rect rect, int x, int y)
{
    if (!rect_contains(rect_intersection(rect, canvas_rect(canvas)), x, y))
        return false;
    Pen pen = canvas_cell(canvas, x, y).pen;
    return pen.front < INK_STICKERS && pen.back < INK_STICKERS;
}

/* A cell that holds part of a seam becomes all seam, so that the seam is not broken. */
static void put_sign(Canvas *canvas, int x, int y, uint32_t sign, Pen pen)
{
    if (!pen_equal(canvas_cell(canvas, x, y).pen, PEN_TEXT))
        pen.back = INK_SEAM;
    canvas_put(canvas, x, y, sign, pen);
}

static void draw_face_letters(Canvas *canvas, Rect rect, const Puzzle *puzzle, const Net *net)
{
    for (int face = 0; face < puzzle->face_count; face++) {
        Point at = letter_point(net, puzzle, face);
        int x = (int)at.x, y = (int)at.y;
        if (!is_free(canvas, rect, x, y))
            continue;
        put_sign(canvas, x, y, (uint32_t)puzzle->faces[face].letter, PEN_DIM);
        /* Without colour, R for right must not be taken for R for red. */
        if (canvas->look.depth == DEPTH_NONE && is_free(canvas, rect, x + 1, y)) {
            canvas_put(canvas, x - 1, y, '[', PEN_DIM);
            canvas_put(canvas, x + 1, y, ']', PEN_DIM);
        }
    }
}

/* Small arrows stand where the turning layers leave each face, as the stickers have no room. */
static void draw_arrows(Canvas *canvas, Rect rect, const Subject *subject, const Net *net,
                        const Sketch *sketch)
{
    const Puzzle *puzzle = subject->puzzle;
    Move move = subject->marks->arrow;
    for (const Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count;
         facet++) {
        Point way = net_direction(net, puzzle, puzzle->places[facet->place].face,
                                  place_travel(puzzle, facet->place, move));
        if (point_is_nothing(way))
            continue;
        Point past = {(net->sticker.x + 1) / 2 - net->seam.x, (net->sticker.y + 1) / 2};
        bool upright = fabsf(way.y) * CELL_ASPECT > fabsf(way.x);
        Point step = upright ? (Point){0, copysignf(past.y, way.y)}
                             : (Point){copysignf(past.x + 0.2F, way.x), 0};
        Point at = point_add(facet_middle(facet), step);
        int x = (int)floorf(at.x - 0.05F), y = (int)floorf(at.y - 0.3F);
        const Facet *beside = sketch_facet_at(sketch, point_add(at, point_scale(step, 0.2F)));
        bool within_face =
            beside && puzzle->places[beside->place].face == puzzle->places[facet->place].face;
        if (!within_face && is_free(canvas, rect, x, y))
            put_sign(canvas, x, y, arrow_sign(way, look_style(subject->look) == STYLE_BLOCKS),
                     (Pen){INK_ARROW, INK_TEXT, TEXT_BOLD});
    }
}

void net_draw(Canvas *canvas, Rect rect, const Subject *subject)
{
    const Puzzle *puzzle = subject->puzzle;
    Net net = net_for(puzzle, subject->look, rect);
    if (rect_is_empty(net.extent))
        return;
    /* No block glyph makes a triangle one row tall, so the smallest pyramid is letters. */
    Canvas styled = *canvas;
    if (puzzle->shape == SHAPE_PYRAMID && net.sticker.y == 1)
        styled.look.style = STYLE_ASCII;
    Sketch sketch;
    net_sketch(&sketch, &(Subject){puzzle, subject->state, subject->marks, &styled.look}, &net);
    sketch_draw(&sketch, &styled, rect);
    if (!subject->marks->no_face_letters)
        draw_face_letters(canvas, rect, puzzle, &net);
    Move arrow = subject->marks->arrow;
    if (arrow.amount && puzzle->shape == SHAPE_CUBE && !move_is_rotation(puzzle, arrow))
        draw_arrows(canvas, rect, subject, &net, &sketch);
}
