#include "search/cubies.h"

#include "model/pieces.h"

#include <assert.h>
#include <string.h>

CubieSet cubie_set(const Puzzle *puzzle, PieceKind kind)
{
    CubieSet set = {.puzzle = puzzle};
    for (int piece = 0; piece < puzzle->piece_count; piece++) {
        if (puzzle->pieces[piece].kind == kind) {
            assert(set.count < MAX_CUBIES);
            set.slots[set.count++] = (PieceId)piece;
        }
    }
    return set;
}

static PlaceId first_place(const CubieSet *set, int slot)
{
    return set->puzzle->pieces[set->slots[slot]].places[0];
}

static uint8_t slot_of_piece(const CubieSet *set, PieceId piece)
{
    const PieceId *found = memchr(set->slots, piece, (size_t)set->count);
    assert(found);
    return (uint8_t)(found - set->slots);
}

static uint8_t slot_of_place(const CubieSet *set, PlaceId place)
{
    return slot_of_piece(set, set->puzzle->places[place].piece);
}

/* Which of its piece's places it is. */
static uint8_t side_of_place(const Puzzle *puzzle, PlaceId place)
{
    const Piece *piece = puzzle_piece_at(puzzle, place);
    uint8_t side = 0;
    while (piece->places[side] != place)
        side++;
    return side;
}

uint32_t cubie_set_mask(const CubieSet *set, Move move)
{
    uint32_t mask = 0;
    for (int slot = 0; slot < set->count; slot++)
        mask |= (uint32_t)move_takes(set->puzzle, move, first_place(set, slot)) << slot;
    return mask;
}

Cubies cubies_solved(const CubieSet *set)
{
    Cubies cubies = {.count = (uint8_t)set->count,
                     .sides = set->puzzle->pieces[set->slots[0]].place_count};
    for (int slot = 0; slot < set->count; slot++)
        cubies.home[slot] = (uint8_t)slot;
    return cubies;
}

Cubies cubies_of_move(const CubieSet *set, Move move)
{
    Cubies cubies = cubies_solved(set);
    for (int home = 0; home < set->count; home++) {
        PlaceId landing = move_landing(set->puzzle, move, first_place(set, home));
        int slot = slot_of_place(set, landing);
        cubies.home[slot] = (uint8_t)home;
        cubies.twist[slot] = side_of_place(set->puzzle, landing);
    }
    return cubies;
}

Cubies cubies_of_state(const CubieSet *set, const State *state)
{
    Cubies cubies = cubies_solved(set);
    for (int slot = 0; slot < set->count; slot++) {
        Occupant occupant;
        if (piece_in_slot(set->puzzle, state, set->slots[slot], &occupant)) {
            cubies.home[slot] = slot_of_piece(set, occupant.home);
            cubies.twist[slot] = occupant.twist;
        }
    }
    return cubies;
}

void cubies_paint(const CubieSet *set, const Cubies *cubies, State *state)
{
    for (int slot = 0; slot < set->count; slot++) {
        Occupant occupant = {set->slots[cubies->home[slot]], cubies->twist[slot]};
        piece_put(set->puzzle, state, set->slots[slot], occupant);
    }
}

void cubies_balance_twists(Cubies *cubies, uint32_t slots, int slot)
{
    int owed = 0;
    for (int other = 0; other < cubies->count; other++)
        if (other != slot && slots >> other & 1)
            owed += cubies->sides - cubies->twist[other];
    cubies->twist[slot] = (uint8_t)(owed % cubies->sides);
}

/* The twist, from 0 to twice `sides`, brought below `sides` without dividing. */
static uint8_t wrapped(int twist, int sides)
{
    return (uint8_t)(twist >= sides ? twist - sides : twist);
}

Cubies cubies_then(const Cubies *first, const Cubies *second)
{
    Cubies both = *first;
    for (int slot = 0; slot < first->count; slot++) {
        int from = second->home[slot];
        both.home[slot] = first->home[from];
        both.twist[slot] = wrapped(first->twist[from] + second->twist[slot], first->sides);
    }
    return both;
}

Cubies cubies_inverse(const Cubies *cubies)
{
    Cubies inverse = *cubies;
    for (int slot = 0; slot < cubies->count; slot++) {
        int home = cubies->home[slot];
        inverse.home[home] = (uint8_t)slot;
        inverse.twist[home] = wrapped(cubies->sides - cubies->twist[slot], cubies->sides);
    }
    return inverse;
}

bool cubies_equal(const Cubies *a, const Cubies *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static PlaceId place_in_mirror(const Puzzle *puzzle, PlaceId place)
{
    Vec3 image = puzzle->places[place].centre;
    image.x = -image.x;
    const float tolerance = 0.01F;
    for (PlaceId other = 0;; other++) {
        assert(other < puzzle->place_count);
        Vec3 gap = vec3_subtract(puzzle->places[other].centre, image);
        if (vec3_dot(gap, gap) < tolerance)
            return other;
    }
}

Symmetry symmetry_of(const CubieSet *set, int holding, bool mirrored)
{
    Symmetry symmetry = {.mirrored = mirrored};
    for (int slot = 0; slot < set->count; slot++) {
        PlaceId place = first_place(set, slot);
        if (mirrored)
            place = place_in_mirror(set->puzzle, place);
        place = place_as_held(set->puzzle, holding, place);
        symmetry.slot[slot] = slot_of_place(set, place);
        symmetry.place[slot] = side_of_place(set->puzzle, place);
    }
    return symmetry;
}

Cubies cubies_seen_through(const Cubies *cubies, const Symmetry *symmetry)
{
    Cubies seen = *cubies;
    int sides = cubies->sides;
    for (int slot = 0; slot < cubies->count; slot++) {
        int home = cubies->home[slot];
        int twist = symmetry->mirrored ? sides - cubies->twist[slot] : cubies->twist[slot];
        int shift = wrapped(sides + symmetry->place[slot] - symmetry->place[home], sides);
        seen.home[symmetry->slot[slot]] = symmetry->slot[home];
        seen.twist[symmetry->slot[slot]] = wrapped(twist + shift, sides);
    }
    return seen;
}
