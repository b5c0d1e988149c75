#include "puzzles/cube/big/feature.h"

#include "base/memory.h"
#include "puzzles/cube/geometry.h"
#include "search/coordinate.h"

enum {
    LAST_LINE = LARGEST_CUBE - 1,
    TOP_AXIS = 1 << FACE_U | 1 << FACE_D,
    RIGHT_AXIS = 1 << FACE_R | 1 << FACE_L,
    FRONT_AXIS = 1 << FACE_F | 1 << FACE_B,
};

/* Each edge's two faces, the belt last. The first has the sticker that marks its high slot. */
static const uint8_t edge_faces[EDGES][2] = {
    {FACE_U, FACE_R}, {FACE_U, FACE_L}, {FACE_D, FACE_R}, {FACE_D, FACE_L},
    {FACE_U, FACE_F}, {FACE_U, FACE_B}, {FACE_D, FACE_F}, {FACE_D, FACE_B},
    {FACE_R, FACE_F}, {FACE_L, FACE_F}, {FACE_R, FACE_B}, {FACE_L, FACE_B},
};

/* The slot, as `2 * edge` for a high one and one more for a low one, whose sticker is on a face. */
static uint8_t edge_slot(int face, int other_face)
{
    uint8_t slot = 0;
    while (edge_faces[slot / 2][slot % 2] != face ||
           edge_faces[slot / 2][!(slot % 2)] != other_face)
        slot++;
    return slot;
}

/* The place at the other end of a line through the cube's middle. */
static PlaceId opposite_place(const Puzzle *seven, PlaceId place)
{
    const Place *near = &seven->places[place];
    for (PlaceId far = puzzle_place(seven, opposite_face(near->face), 0, 0);; far++) {
        int axis = 0;
        while (axis < CUBE_AXES && seven->places[far].layer[axis] + near->layer[axis] == LAST_LINE)
            axis++;
        if (axis == CUBE_AXES)
            return far;
    }
}

static PlaceId partner_place(const Puzzle *seven, PlaceId place)
{
    const Piece *piece = puzzle_piece_at(seven, place);
    return piece->places[piece->place_count == 2 && piece->places[0] == place];
}

/* An orbit has a place in each quarter of a face. Those of one quarter are neighbours. */
static PlaceId orbit_place(const Puzzle *seven, Orbit orbit, int face, int quarter)
{
    static const uint8_t first[][2] = {
        [OUTER_LOW_WINGS] = {0, 5}, [INNER_LOW_WINGS] = {0, 4}, [OUTER_X] = {1, 1},
        [OUTER_T] = {1, 3},         [OUTER_WINGS] = {0, 1},     [INNER_X] = {2, 2},
        [INNER_T] = {2, 3},         [INNER_WINGS] = {0, 2},     [LEFT_OBLIQUES] = {1, 2},
        [RIGHT_OBLIQUES] = {1, 4},  [MIDGES] = {0, 3},
    };
    int row = first[orbit][0], column = first[orbit][1];
    for (int turn = 0; turn < quarter; turn++) {
        int above = row;
        row = column;
        column = LAST_LINE - above;
    }
    return puzzle_place(seven, face, row, column);
}

static void add_place(FeatureReader *reader, PlaceId place)
{
    if (reader->feature.mirrored)
        place = opposite_place(reader->seven, place);
    reader->places[reader->count] = place;
    reader->partners[reader->count++] = partner_place(reader->seven, place);
}

static void add_centres(FeatureReader *reader, Orbit orbit, int faces)
{
    for (int face = 0; face < CUBE_FACES && orbit != NO_ORBIT; face++)
        for (int quarter = 0; quarter < CUBE_STEPS && faces >> face & 1; quarter++)
            add_place(reader, orbit_place(reader->seven, orbit, face, quarter));
}

/* Adds every `step`th slot of so many edges. */
static void add_edges(FeatureReader *reader, Orbit orbit, int edges, int step)
{
    const Puzzle *seven = reader->seven;
    for (int slot = 0; slot < 2 * edges && orbit != NO_ORBIT; slot += step) {
        for (int quarter = 0; quarter < CUBE_STEPS; quarter++) {
            PlaceId place = orbit_place(seven, orbit, edge_faces[slot / 2][slot % 2], quarter);
            if (seven->places[partner_place(seven, place)].face ==
                edge_faces[slot / 2][!(slot % 2)])
                add_place(reader, place);
        }
    }
}

/* For a feature of centres: the faces that it looks at, and the colours that set a bit. */
static const struct {
    int faces, colours;
} centre_kinds[] = {
    [SIDE_CENTRES] = {TOP_AXIS | RIGHT_AXIS | FRONT_AXIS, RIGHT_AXIS},
    [LEVEL_CENTRES] = {TOP_AXIS | FRONT_AXIS, TOP_AXIS},
    [TOP_CENTRES] = {TOP_AXIS, 1 << FACE_U},
    [RIGHT_CENTRES] = {RIGHT_AXIS, 1 << FACE_R},
    [FRONT_CENTRES] = {FRONT_AXIS, 1 << FACE_F},
};

FeatureReader feature_reader(const Puzzle *seven, Feature feature)
{
    FeatureReader reader = {.feature = feature, .seven = seven};
    for (int i = 0; i < 2; i++) {
        if (feature.kind < WING_PARITY)
            add_centres(&reader, feature.orbits[i], centre_kinds[feature.kind].faces);
        else
            add_edges(&reader, feature.orbits[i], feature.kind == PAIRING ? OTHER_EDGES : EDGES,
                      feature.kind < MIDGE_FLIPS ? 1 : 2);
    }
    return reader;
}

static int colour_at(const FeatureReader *reader, const State *state, PlaceId place)
{
    int colour = state->stickers[place];
    return reader->feature.mirrored ? opposite_face(colour) : colour;
}

/* The word of a WING_PARITY. */
static uint32_t parities_of(const uint8_t order[2 * ORBIT_SIZE])
{
    return order_is_odd(order, ORBIT_SIZE) + 2U * order_is_odd(order + ORBIT_SIZE, ORBIT_SIZE);
}

static void read_edges(const FeatureReader *reader, const State *state, FeatureReading *reading)
{
    uint8_t homes[2 * ORBIT_SIZE] = {0};
    for (int i = 0; i < reader->count; i++)
        homes[i] =
            edge_slot(state->stickers[reader->places[i]], state->stickers[reader->partners[i]]);
    if (reading->kind == WING_PARITY) {
        reading->word = parities_of(homes);
    } else if (reading->kind == PAIRING) {
        uint32_t midge_of[EDGES] = {0};
        for (int i = 0; i < OTHER_EDGES; i++)
            midge_of[homes[OTHER_EDGES + i] / 2] = (uint32_t)i;
        for (int i = 0; i < OTHER_EDGES; i++)
            reading->word |= midge_of[homes[i] / 2] << 4 * i;
    } else if (reading->kind == CHOSEN_FOUR) {
        for (int i = 0; i < EDGES; i++)
            reading->by_edge[homes[i] / 2] = (uint32_t)i;
    } else {
        for (int i = 0; i < reader->count; i++) {
            reading->word |= (uint32_t)(homes[i] % 2) << i;
            reading->by_edge[homes[i] / 2] |= 1U << i;
        }
    }
}

FeatureReading feature_read(const FeatureReader *reader, const State *state)
{
    FeatureReading reading = {.kind = reader->feature.kind};
    if (reading.kind >= WING_PARITY) {
        read_edges(reader, state, &reading);
        return reading;
    }
    uint32_t colours = (uint32_t)centre_kinds[reading.kind].colours;
    for (int i = 0; i < reader->count; i++)
        reading.word |= (colours >> colour_at(reader, state, reader->places[i]) & 1) << i;
    return reading;
}

uint32_t reading_word(const FeatureReading *reading, unsigned choice)
{
    uint32_t word = reading->word;
    int shift = reading->kind == CHOSEN_FOUR ? 4 : 0;
    for (; choice; choice &= choice - 1)
        word = word << shift ^ reading->by_edge[__builtin_ctz(choice)];
    return word;
}

/* Where a move takes each of a reader's places, by their numbers there. */
typedef struct {
    uint8_t to[2 * ORBIT_SIZE];
    bool flipped[2 * ORBIT_SIZE]; /* It lands on that place's partner. */
} Landings;

static Landings landings_of(const FeatureReader *reader, Move move)
{
    Landings landings = {0};
    bool may_flip = reader->feature.kind == MIDGE_FLIPS;
    for (int from = 0; from < reader->count; from++) {
        PlaceId place = move_landing(reader->seven, move, reader->places[from]);
        for (int to = 0; to < reader->count; to++) {
            if (reader->places[to] == place || (may_flip && reader->partners[to] == place)) {
                landings.to[from] = (uint8_t)to;
                landings.flipped[from] = reader->places[to] != place;
            }
        }
    }
    return landings;
}

/* What four bits of a word, from `bit` up, add to the word after a move. */
static uint32_t moved_nibble(const FeatureReader *reader, const Landings *landings, int bit,
                             uint32_t value)
{
    const uint8_t *to = landings->to;
    if (reader->feature.kind == CHOSEN_FOUR)
        return bit < 4 * BELT_EDGES ? (uint32_t)to[value] << bit : 0;
    if (reader->feature.kind == PAIRING)
        return (uint32_t)to[OTHER_EDGES + value] % OTHER_EDGES << 4 * to[bit / 4];
    if (reader->feature.kind == WING_PARITY)
        return bit > 0 ? 0 : value ^ parities_of(to);
    uint32_t word = 0;
    for (int i = bit; i < bit + 4 && i < reader->count; i++)
        word |= ((value >> (i - bit) & 1) ^ landings->flipped[i]) << to[i];
    return word;
}

FeatureMoves *feature_moves_create(const FeatureReader *reader, const MoveList *list)
{
    enum { VALUES = 16 };
    FeatureMoves *moves = allocate(1, sizeof *moves);
    for (int move = 0; move < list->count; move++) {
        Landings landings = landings_of(reader, list->moves[move]);
        for (int byte = 0; byte < 4; byte++) {
            uint32_t low[VALUES], high[VALUES];
            for (uint32_t value = 0; value < VALUES; value++) {
                low[value] = moved_nibble(reader, &landings, 8 * byte, value);
                high[value] = moved_nibble(reader, &landings, 8 * byte + 4, value);
            }
            for (int value = 0; value <= UINT8_MAX; value++)
                moves->parts[byte][value][move] = low[value % VALUES] ^ high[value / VALUES];
        }
    }
    return moves;
}
