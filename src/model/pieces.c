#include "model/pieces.h"

static bool fits(const Puzzle *puzzle, const State *state, const Piece *slot, const Piece *home,
                 int twist)
{
    for (int i = 0, along = twist; i < home->place_count; i++, along++) {
        const Place *from = &puzzle->places[home->places[i]];
        PlaceId to = slot->places[along < slot->place_count ? along : along - slot->place_count];
        /* The orbits tell apart the two wings that have the same colours. */
        if (state->stickers[to] != from->face || puzzle->places[to].orbit != from->orbit)
            return false;
    }
    return true;
}

bool piece_in_slot(const Puzzle *puzzle, const State *state, PieceId slot, Occupant *occupant)
{
    const Piece *at = &puzzle->pieces[slot];
    unsigned carried = 0;
    for (int i = 0; i < at->place_count; i++)
        carried |=
            state->stickers[at->places[i]] < MAX_FACES ? 1U << state->stickers[at->places[i]] : 0;
    for (int home = 0; home < puzzle->piece_count; home++) {
        if (puzzle->pieces[home].faces != carried || puzzle->pieces[home].orbit != at->orbit)
            continue;
        for (int twist = 0; twist < at->place_count; twist++)
            if (fits(puzzle, state, at, &puzzle->pieces[home], twist)) {
                *occupant = (Occupant){(PieceId)home, (uint8_t)twist};
                return true;
            }
    }
    return false;
}

void piece_put(const Puzzle *puzzle, State *state, PieceId slot, Occupant occupant)
{
    const Piece *at = &puzzle->pieces[slot], *home = &puzzle->pieces[occupant.home];
    for (int i = 0; i < at->place_count; i++)
        state->stickers[at->places[(i + occupant.twist) % at->place_count]] =
            puzzle->places[home->places[i]].face;
}

Permutation permutation_of_state(const Puzzle *puzzle, const State *state)
{
    Permutation permutation = {{0}};
    bool used[MAX_PIECES] = {false};
    for (int slot = 0; slot < puzzle->piece_count; slot++) {
        const Piece *at = &puzzle->pieces[slot];
        Occupant occupant = {0};
        piece_in_slot(puzzle, state, (PieceId)slot, &occupant);
        int home = occupant.home;
        while (home + 1 < puzzle->piece_count &&
               (used[home] || puzzle->pieces[home].orbit != at->orbit ||
                !fits(puzzle, state, at, &puzzle->pieces[home], occupant.twist)))
            home++;
        used[home] = true;
        for (int i = 0; i < at->place_count; i++)
            permutation.landing[puzzle->pieces[home].places[i]] =
                at->places[(i + occupant.twist) % at->place_count];
    }
    return permutation;
}

static bool anchors_agree(const Puzzle *puzzle, const State *state, const Holding *holding)
{
    for (const Piece *slot = puzzle->pieces; slot < puzzle->pieces + puzzle->piece_count; slot++) {
        if (!slot->anchored)
            continue;
        /* Sets of faces, as an anchored piece may be twisted in its place. */
        unsigned carried = 0;
        for (int i = 0; i < slot->place_count; i++)
            carried |= 1U << holding->face_landing[state->stickers[slot->places[i]]];
        if (carried != slot->faces)
            return false;
    }
    return true;
}

int state_holding(const Puzzle *puzzle, const State *state)
{
    for (int holding = 0; holding < puzzle->holding_count; holding++)
        if (anchors_agree(puzzle, state, &puzzle->holdings[holding]))
            return holding;
    return -1;
}

void piece_describe(const Puzzle *puzzle, const State *state, PieceId slot, Text *text)
{
    const Piece *piece = &puzzle->pieces[slot];
    for (int i = 0; i < piece->place_count; i++)
        text_printf(text, "%s%s", i ? "-" : "",
                    sticker_colour_name(puzzle, state->stickers[piece->places[i]]));
    text_printf(text, " %s", piece_kind_name(piece->kind));
}

/* People say top or bottom first, then front or back, then the side. */
static int spoken_rank(const Face *face)
{
    const float mostly = 0.9F;
    return fabsf(face->normal.y) > mostly ? 0 : fabsf(face->normal.z) > mostly ? 1 : 2;
}

void slot_spoken_faces(const Puzzle *puzzle, PieceId slot, int faces[MAX_PIECE_PLACES])
{
    const Piece *piece = &puzzle->pieces[slot];
    int said = 0;
    for (int rank = 0; rank < 3; rank++)
        for (int i = 0; i < piece->place_count; i++) {
            int face = puzzle->places[piece->places[i]].face;
            if (spoken_rank(&puzzle->faces[face]) == rank)
                faces[said++] = face;
        }
}

void slot_describe(const Puzzle *puzzle, PieceId slot, Text *text)
{
    int faces[MAX_PIECE_PLACES] = {0};
    slot_spoken_faces(puzzle, slot, faces);
    for (int i = 0; i < puzzle->pieces[slot].place_count; i++)
        text_printf(text, "%s%s", i ? "-" : "", puzzle->faces[faces[i]].name);
}
