/* A sticker that is skipped, or typed twice, shifts all later ones by one place, until the user
 * starts a face afresh or comes to the end. */
#include "model/remedy.h"

#include <string.h>

enum { NO_COLOUR = -1 };

typedef struct {
    const Puzzle *puzzle;
    const PlaceId *order;
    uint8_t typed[MAX_PLACES]; /* In that order. */
    int counts[MAX_FACES];
    Remedy *best;
    bool found;
} Typing;

/* The colour that, typed in place of one of `spare`, makes every count right. */
static int colour_lacking(const Typing *typing, int spare)
{
    int lacking = NO_COLOUR;
    for (int colour = 0; colour < typing->puzzle->face_count; colour++) {
        int count = typing->counts[colour] - (colour == spare);
        if (count > puzzle_face_size(typing->puzzle))
            return NO_COLOUR;
        if (count < puzzle_face_size(typing->puzzle))
            lacking = colour;
    }
    return lacking;
}

/* A quick way to rule out nearly every guess. */
static bool has_only_real_pieces(const Puzzle *puzzle, const State *state)
{
    for (PieceId slot = 0; slot < puzzle->piece_count; slot++)
        if (puzzle->pieces[slot].place_count > 1 &&
            !piece_in_slot(puzzle, state, slot, &(Occupant){0}))
            return false;
    return true;
}

/* Tries one correction: removes the sticker typed at `spare`, shifts the others, and inserts the
 * missing colour at `gap`. */
static void consider(Typing *typing, RemedyKind kind, int spare, int gap)
{
    int colour = colour_lacking(typing, typing->typed[spare]);
    if (colour == NO_COLOUR)
        return;
    uint8_t meant[MAX_PLACES];
    memcpy(meant, typing->typed, sizeof meant);
    int way = gap > spare ? 1 : -1;
    for (int i = spare; i != gap; i += way)
        meant[i] = meant[i + way];
    meant[gap] = (uint8_t)colour;
    State fixed = {0};
    for (int i = 0; i < typing->puzzle->place_count; i++)
        fixed.stickers[typing->order[i]] = meant[i];
    if (!has_only_real_pieces(typing->puzzle, &fixed) ||
        !state_is_possible(typing->puzzle, &fixed, &(Flaw){0}))
        return;

    PlaceId slip = typing->order[kind == REMEDY_SKIPPED ? gap : spare];
    if (!typing->found)
        *typing->best = (Remedy){kind, slip, 0, fixed, .complete = true};
    else if (state_equal(&fixed, &typing->best->fixed))
        return;
    else
        typing->best->rivals++;
    typing->best->marked[slip] = typing->found = true;
}

/* `end` is the last of the shifted places. In a run of one colour, the last is the one to blame. */
static void try_up_to(Typing *typing, int end)
{
    for (int slip = end - 1; slip >= 0; slip--) {
        consider(typing, REMEDY_SKIPPED, end, slip);
        if (slip == 0 || typing->typed[slip] != typing->typed[slip - 1])
            continue;
        consider(typing, REMEDY_TYPED_TWICE, slip, end);
        /* With no place left for it, the very last sticker is typed over the one before. */
        if (end == typing->puzzle->place_count - 1)
            consider(typing, REMEDY_TYPED_TWICE, slip, end - 1);
    }
}

bool remedy_find_shift(const Puzzle *puzzle, const State *state, const PlaceId *order,
                       Remedy *remedy)
{
    Typing typing = {.puzzle = puzzle, .order = order, .best = remedy};
    for (int i = 0; i < puzzle->place_count; i++) {
        typing.typed[i] = state->stickers[order[i]];
        typing.counts[typing.typed[i]]++;
    }
    for (int faces = 1; faces <= puzzle->face_count; faces++)
        try_up_to(&typing, faces * puzzle_face_size(puzzle) - 1);
    return typing.found;
}
