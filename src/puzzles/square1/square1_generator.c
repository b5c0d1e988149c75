#include "base/memory.h"
#include "puzzles/square1/tables.h"
#include "search/generator.h"

#include <stdlib.h>
#include <string.h>

enum { UNKNOWN = 0xF };

/* Whether six slots hold whole corners. */
static bool is_half_layer(unsigned slots)
{
    while (slots && (slots & 3) != 1)
        slots >>= slots & 1 ? 2 : 1;
    return slots == 0;
}

static void list_shapes(Sq1Tables *tables)
{
    enum { HALVES = 1 << SQ1_HALF };
    unsigned halves[HALVES] = {0}, count = 0;
    for (unsigned half = 0; half < HALVES; half++)
        if (is_half_layer(half))
            halves[count++] = half;
    Sq1Shape *next = tables->shapes;
    for (unsigned choice = 0; choice < count * count * count * count; choice++) {
        Sq1Shape shape = 0;
        for (unsigned i = 0, rest = choice; i < 2 * SQ1_LAYERS; i++, rest /= count)
            shape |= halves[rest % count] << SQ1_HALF * i;
        if (__builtin_popcount(shape) == 2 * SQ1_CORNERS)
            *next++ = shape;
    }
}

static void fill_shape_moves(Sq1Tables *tables)
{
    static const uint8_t orders[2][SQ1_CORNERS] = {{0, 1, 2, 3, 4, 5, 6, 7},
                                                   {1, 0, 2, 3, 4, 5, 6, 7}};
    for (int at = 0; at < SQ1_SHAPE_COORDINATES; at++) {
        Sq1ShapeMoves *moves = &tables->shape_moves[at];
        Sq1State state = sq1_fill_shape(tables->shapes[at / 2], orders[at % 2], orders[0]);
        moves->slashed = (uint16_t)sq1_shape_coordinate(tables, sq1_slash(state));
        moves->distance = UNKNOWN;
        for (int layer = 0; layer < SQ1_LAYERS; layer++) {
            Sq1State turned = state;
            do
                turned.layers[layer] = sq1_turn_layer(state.layers[layer], ++moves->steps[layer]);
            while (sq1_blocks_slash(turned.layers[layer]));
            moves->turned[layer] = (uint16_t)sq1_shape_coordinate(tables, turned);
        }
    }
}

/* Turns are free, so all that they lead to is as far. */
static void reach_shape(Sq1ShapeMoves *all, int at, int distance)
{
    if (all[at].distance != UNKNOWN)
        return;
    all[at].distance = (uint8_t)distance;
    for (int layer = 0; layer < SQ1_LAYERS; layer++)
        reach_shape(all, all[at].turned[layer], distance);
}

static void fill_shape_distances(Sq1Tables *tables)
{
    Sq1ShapeMoves *all = tables->shape_moves;
    reach_shape(all, sq1_shape_coordinate(tables, SQ1_SOLVED), 0);
    for (int distance = 0; distance + 1 < UNKNOWN; distance++)
        for (int at = 0; at < SQ1_SHAPE_COORDINATES; at++)
            if (all[at].distance == distance)
                reach_shape(all, all[at].slashed, distance + 1);
    for (int at = 0; at < SQ1_SHAPE_COORDINATES; at++)
        all[at].slashed_distance = all[all[at].slashed].distance;
}

typedef struct {
    uint8_t pieces[SQ1_CORNERS];
} Arrangement;

static Arrangement arrangement_of_rank(int rank)
{
    Arrangement found;
    for (int i = SQ1_CORNERS - 1; i >= 0; i--) {
        found.pieces[i] = (uint8_t)(rank % (SQ1_CORNERS - i));
        rank /= SQ1_CORNERS - i;
        for (int later = i + 1; later < SQ1_CORNERS; later++)
            if (found.pieces[later] >= found.pieces[i])
                found.pieces[later]++;
    }
    return found;
}

static void number_permutations(Sq1Tables *tables)
{
    bool *numbered = allocate(SQ1_PERMUTATIONS, sizeof *numbered);
    for (int rank = 0, next = 0; rank < SQ1_PERMUTATIONS; rank++) {
        if (numbered[rank])
            continue;
        Arrangement first = arrangement_of_rank(rank), turned;
        for (int turn = 0; turn < SQ1_QUARTER_TURNS; turn++) {
            for (int i = 0; i < 4; i++) {
                turned.pieces[(i + turn / 4) % 4] = first.pieces[i];
                turned.pieces[4 + (i + turn) % 4] = first.pieces[4 + i];
            }
            numbered[sq1_rank(turned.pieces)] = true;
            tables->by_rank[sq1_rank(turned.pieces)] = (Sq1Permutation)next++;
        }
    }
    free(numbered);
}

/* Also gives a permutation with each split. The solved one's is the first. */
static void fill_permutation_moves(Sq1Tables *tables, Sq1Permutation examples[SQ1_SPLITS])
{
    static const uint8_t slash[SQ1_CORNERS] = {0, 1, 4, 5, 2, 3, 6, 7};
    uint8_t numbers[1 << SQ1_CORNERS] = {0}, count = 0; /* One more than each split's. */
    for (int rank = 0; rank < SQ1_PERMUTATIONS; rank++) {
        Arrangement before = arrangement_of_rank(rank), after;
        Sq1Permutation permutation = tables->by_rank[rank];
        unsigned from_top = 0;
        for (int i = 0; i < SQ1_CORNERS; i++) {
            after.pieces[i] = before.pieces[slash[i]];
            from_top |= (unsigned)(before.pieces[i] < 4) << i;
        }
        tables->slashed[permutation] = tables->by_rank[sq1_rank(after.pieces)];
        if (!numbers[from_top]) {
            examples[count] = permutation;
            numbers[from_top] = ++count;
        }
        tables->split[permutation] = numbers[from_top] - 1;
    }
}

static void reach_neighbours(Sq1Tables *tables, Sq1Square square, int distance)
{
    for (unsigned move = 0; move < 2 * SQ1_QUARTER_TURNS; move++) {
        unsigned top = move / 8, bottom = move / 2 % 4;
        Sq1Square turned = {sq1_quarter_turn(square.corners, top, bottom),
                            sq1_quarter_turn(square.edges, top, bottom)};
        Sq1Square next = sq1_square_slash(tables, turned, move % 2);
        if (sq1_square_distance(tables, next, distance % 2) == UNKNOWN)
            tables->distances[next.corners / SQ1_QUARTER_TURNS][sq1_split_of(tables, next)] ^=
                (uint8_t)((UNKNOWN ^ distance) << 4 * (distance % 2));
    }
}

static void fill_square_distances(Sq1Tables *tables, const Sq1Permutation examples[SQ1_SPLITS])
{
    memset(tables->distances, UNKNOWN << 4 | UNKNOWN, sizeof tables->distances);
    tables->distances[0][0] = UNKNOWN << 4;
    for (int distance = 0; distance + 1 < UNKNOWN; distance++)
        for (int corners = 0; corners < SQ1_PERMUTATIONS; corners += SQ1_QUARTER_TURNS)
            for (int split = 0; split < SQ1_SPLITS; split++) {
                Sq1Square square = {(Sq1Permutation)corners, examples[split]};
                if (sq1_square_distance(tables, square, distance % 2) == distance)
                    reach_neighbours(tables, square, distance + 1);
            }
}

void *generate_tables(size_t *size)
{
    Sq1Tables *tables = allocate(1, *size = sizeof *tables);
    list_shapes(tables);
    fill_shape_moves(tables);
    fill_shape_distances(tables);
    Sq1Permutation examples[SQ1_SPLITS];
    number_permutations(tables);
    fill_permutation_moves(tables, examples);
    fill_square_distances(tables, examples);
    return tables;
}
