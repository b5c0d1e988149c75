#include "model/derive.h"

#include "model/move.h"

#include <assert.h>
#include <string.h>

static void sort_by_layer(Puzzle *puzzle, int axis)
{
    uint16_t count = 0;
    for (int layer = 0; layer < puzzle->axes[axis].layer_count; layer++) {
        for (int place = 0; place < puzzle->place_count; place++)
            if (puzzle->places[place].layer[axis] == layer)
                puzzle->by_layer[axis][count++] = (PlaceId)place;
        puzzle->layer_start[axis][layer + 1] = count;
    }
}

/* The place that one step of a turn carries this one to. It is found by rotating the sticker's
 * centre, so that no turn has to be written out as a table. */
static PlaceId landing_place(const Puzzle *puzzle, int axis, const Place *place)
{
    Vec3 centre = vec3_rotate(place->centre, puzzle->axes[axis].direction,
                              move_angle(puzzle, (Move){.axis = (uint8_t)axis, .amount = 1}));
    for (const PlaceId *other =
             &puzzle->by_layer[axis][puzzle->layer_start[axis][place->layer[axis]]];
         ; other++)
        if (vec3_nearly_equal(puzzle->places[*other].centre, centre))
            return *other;
}

static void find_landings(Puzzle *puzzle, int axis)
{
    PlaceId(*landing)[MAX_PLACES] = puzzle->landing[axis];
    for (int place = 0; place < puzzle->place_count; place++) {
        landing[0][place] = (PlaceId)place;
        landing[1][place] = landing_place(puzzle, axis, &puzzle->places[place]);
    }
    for (int steps = 2; steps < puzzle->axes[axis].step_count; steps++)
        for (int place = 0; place < puzzle->place_count; place++)
            landing[steps][place] = landing[1][landing[steps - 1][place]];
}

static void spread_orbit(Puzzle *puzzle, bool *seen, PlaceId place, uint8_t orbit)
{
    if (seen[place])
        return;
    seen[place] = true;
    puzzle->places[place].orbit = orbit;
    for (int axis = 0; axis < puzzle->all_axis_count; axis++)
        spread_orbit(puzzle, seen, puzzle->landing[axis][1][place], orbit);
}

static void find_orbits(Puzzle *puzzle)
{
    bool seen[MAX_PLACES] = {false};
    uint8_t orbit = 0;
    for (int place = 0; place < puzzle->place_count; place++)
        if (!seen[place])
            spread_orbit(puzzle, seen, (PlaceId)place, orbit++);
}

/* Places that lie in the same layer of every axis can never be parted. */
static void group_into_pieces(Puzzle *puzzle)
{
    for (int id = 0; id < puzzle->place_count; id++) {
        Place *place = &puzzle->places[id];
        Piece *piece = puzzle->pieces;
        while (piece->place_count &&
               memcmp(puzzle->places[piece->places[0]].layer, place->layer, MAX_AXES) != 0)
            piece++;
        puzzle->piece_count += piece->place_count == 0;
        piece->places[piece->place_count++] = (PlaceId)id;
        piece->faces |= (uint16_t)(1U << puzzle->places[id].face);
        place->piece = (PieceId)(piece - puzzle->pieces);
    }
}

static Vec3 facing(const Puzzle *puzzle, PlaceId place)
{
    return puzzle->faces[puzzle->places[place].face].normal;
}

static float reference_rank(const Puzzle *puzzle, PlaceId place)
{
    return 2 * fabsf(facing(puzzle, place).y) + fabsf(facing(puzzle, place).z);
}

static void swap_places(Piece *piece, int a, int b)
{
    PlaceId place = piece->places[a];
    piece->places[a] = piece->places[b];
    piece->places[b] = place;
}

/* Puts the reference place first, and the others clockwise from it. */
static void order_places(const Puzzle *puzzle, Piece *piece)
{
    const PlaceId *places = piece->places;
    for (int i = 1; i < piece->place_count; i++)
        if (reference_rank(puzzle, places[i]) > reference_rank(puzzle, places[0]) + 0.01F)
            swap_places(piece, 0, i);
    for (int i = 1; i < piece->place_count; i++)
        for (int later = i + 1; later < piece->place_count; later++)
            if (vec3_dot(vec3_cross(facing(puzzle, places[0]), facing(puzzle, places[i])),
                         facing(puzzle, places[later])) > 0)
                swap_places(piece, i, later);
}

static void classify(const Puzzle *puzzle, Piece *piece)
{
    const Place *first = &puzzle->places[piece->places[0]];
    bool outermost = false, one_orbit = true;
    /* A puzzle that is cut through its middle, into two layers, has no core to fix a piece to. */
    for (int axis = 0; axis < puzzle->axis_count && puzzle->layer_count > 2; axis++)
        if (puzzle->places[puzzle->landing[axis][1][piece->places[0]]].piece == first->piece) {
            piece->anchored = true;
            outermost = first->layer[axis] == 0;
        }
    piece->orbit = first->orbit;
    for (int i = 1; i < piece->place_count; i++) {
        uint8_t orbit = puzzle->places[piece->places[i]].orbit;
        one_orbit &= orbit == first->orbit;
        piece->orbit = orbit < piece->orbit ? orbit : piece->orbit;
    }
    if (piece->place_count == 2)
        piece->kind = one_orbit ? PIECE_EDGE : PIECE_WING;
    else if (piece->place_count > 2 && !piece->anchored)
        piece->kind = PIECE_CORNER;
    else
        piece->kind = piece->place_count > 2 && outermost ? PIECE_TIP : PIECE_CENTRE;
}

/* Breadth first, so that each holding is reached by the fewest rotations. Turning about the top
 * comes first, as it is the easiest in the hand. */
static void add_holdings(Puzzle *puzzle, bool by_any_axis)
{
    /* Where no layer turns about the upright axis, people rotate only about axes of that kind. */
    int first = puzzle->upright_axis >= puzzle->axis_count ? puzzle->axis_count : 0;
    for (int from = 0; from < puzzle->holding_count; from++)
        for (int i = first; i < puzzle->all_axis_count && puzzle->holdings[from].rotation_count < 2;
             i++)
            for (int steps = 1; steps < puzzle->axes[i].step_count; steps++) {
                int axis = i <= puzzle->upright_axis ? first + puzzle->upright_axis - i : i;
                Move rotation = move_rotation(puzzle, axis, steps);
                if (!(by_any_axis || puzzle->axes[axis].symbol) ||
                    holding_after(puzzle, from, rotation) >= 0)
                    continue;
                Holding holding = puzzle->holdings[from];
                assert(puzzle->holding_count < MAX_HOLDINGS);
                holding.rotations[holding.rotation_count++] = rotation;
                for (int face = 0; face < puzzle->face_count; face++)
                    holding.face_landing[face] =
                        (uint8_t)face_landing(puzzle, rotation, holding.face_landing[face]);
                puzzle->holdings[puzzle->holding_count++] = holding;
            }
}

static void find_holdings(Puzzle *puzzle)
{
    for (int face = 0; face < puzzle->face_count; face++)
        puzzle->holdings[0].face_landing[face] = (uint8_t)face;
    puzzle->holding_count = 1;
    add_holdings(puzzle, false);
    if (!puzzle->axes[puzzle->all_axis_count - 1].symbol)
        add_holdings(puzzle, true);
}

void puzzle_derive(Puzzle *puzzle)
{
    for (int axis = 0; axis < puzzle->all_axis_count; axis++) {
        sort_by_layer(puzzle, axis);
        find_landings(puzzle, axis);
    }
    find_orbits(puzzle);
    group_into_pieces(puzzle);
    for (int piece = 0; piece < puzzle->piece_count; piece++) {
        order_places(puzzle, &puzzle->pieces[piece]);
        classify(puzzle, &puzzle->pieces[piece]);
        puzzle->has_anchors |= puzzle->pieces[piece].anchored;
        puzzle->has_tips |= puzzle->pieces[piece].kind == PIECE_TIP;
    }
    find_holdings(puzzle);
}
