#include "puzzles/cube/three/rings.h"

#include "puzzles/cube/geometry.h"

/* Any numbers would do whose sums differ. An edge's is chosen by flip, and a corner's by twist. */
static const uint8_t ring_edge_numbers[] = {0x17, 0x5a};
static const uint8_t middle_edge_numbers[] = {0x8e, 0x31};
static const uint8_t corner_numbers[] = {0x6d, 0xb4, 0xf9};
enum { MIDDLE_EDGE_OF_ANY_FLIP = 0xc3 };

static uint8_t *lane_of(Cube *table, End end)
{
    return (uint8_t *)table + (size_t)end * LANE_BYTES;
}

static int faces_of(const CubieSet *set, int slot)
{
    return set->puzzle->pieces[set->slots[slot]].faces;
}

static int corner_between(const ThreePieces *pieces, int edge, int other_edge)
{
    int faces = faces_of(&pieces->edges, edge) | faces_of(&pieces->edges, other_edge);
    int corner = 0;
    while (faces_of(&pieces->corners, corner) != faces)
        corner++;
    return corner;
}

static void fill_ring(RingTables *rings, End end, const ThreePieces *pieces, int face)
{
    const CubieSet *edges = &pieces->edges;
    Cubies turned_back = cubies_of_move(edges, move_of_face(edges->puzzle, face, 0, 0, -1));
    int edge = 0;
    while (!(faces_of(edges, edge) >> face & 1))
        edge++;
    uint8_t slots[RING_SLOTS];
    for (int i = 0; i < RING_SLOTS; i += 2, edge = turned_back.home[edge]) {
        slots[i] = (uint8_t)edge;
        slots[i + 1] =
            (uint8_t)(FIRST_RING_CORNER + corner_between(pieces, edge, turned_back.home[edge]));
    }
    for (int i = 0; i < RING_SLOTS; i++) {
        uint8_t slot = slots[i], next = slots[(i + 1) % RING_SLOTS];
        lane_of(&rings->corners, end)[slot] = slot & FIRST_RING_CORNER;
        lane_of(&rings->clockwise, end)[slot] = next;
        lane_of(&rings->anticlockwise, end)[next] = slot;
        lane_of(&rings->angles, end)[slot] = (uint8_t)(i << ANGLE_BIT | face);
    }
}

/* A middle edge's flip is defined about one of the two horizontal axes, so the rotation y changes
 * it. Where the ends have different axes, both views are made to define it about the third axis.
 * Where they have the same, nothing tells the horizontal axes apart, and the flip is left out. */
static uint8_t middle_edge_number(int axes_apart, End end, int flip)
{
    bool by_wrong_axis = axes_apart == (end == FRONT ? 1 : 2);
    return axes_apart == 0 ? MIDDLE_EDGE_OF_ANY_FLIP : middle_edge_numbers[flip ^ by_wrong_axis];
}

static void fill_numbers(RingTables *rings, End end, int axes_apart)
{
    uint8_t *before = lane_of(&rings->before_gap[axes_apart], end);
    uint8_t *after = lane_of(&rings->after_gap[axes_apart], end);
    for (int flip = 0, kind = 0; flip < 2; flip++, kind += 2) {
        before[kind] = after[kind] = ring_edge_numbers[flip];
        before[kind + 1] = after[kind + 1] = middle_edge_number(axes_apart, end, flip);
    }
    for (int twist = 0, kind = FIRST_RING_CORNER; twist < 3; twist++, kind += 2) {
        before[kind] = corner_numbers[twist];
        after[kind] = corner_numbers[(3 - twist) % 3];
    }
}

void rings_fill(RingTables *rings, const ThreePieces *pieces)
{
    for (End end = FRONT; end < ENDS; end++) {
        fill_ring(rings, end, pieces, FACE_U);
        fill_ring(rings, end, pieces, FACE_D);
        for (int axes_apart = 0; axes_apart < AXES; axes_apart++)
            fill_numbers(rings, end, axes_apart);
    }
}
