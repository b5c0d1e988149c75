/* Whether turning can reach a state. The laws of twist and parity are not written down for each
 * puzzle. They are found by checking which sums of twists and which parities every turn leaves
 * unchanged. */
#include "model/descriptor.h"
#include "model/pieces.h"

/* A bit for each orbit. */
typedef uint32_t OrbitSet;
enum { MAX_ORBITS = 32 };

static void suspect(const Puzzle *puzzle, PieceId slot, Flaw *flaw)
{
    const Piece *piece = &puzzle->pieces[slot];
    for (int i = 0; i < piece->place_count; i++)
        flaw->suspects[piece->places[i]] = true;
}

/* Finishes a flaw whose message has been gathered in `text`. */
static bool flawed(Flaw *flaw, FlawKind kind, Text *text)
{
    flaw->kind = kind;
    error_set(&flaw->error, 0, 0, "%s", text_string(text));
    text_free(text);
    return false;
}

static bool check_counts(const Puzzle *puzzle, const State *state, Flaw *flaw)
{
    int counts[MAX_FACES] = {0}, each = puzzle_face_size(puzzle);
    for (int place = 0; place < puzzle->place_count; place++)
        counts[state->stickers[place]]++;
    Text text = {0};
    for (int face = 0; face < puzzle->face_count; face++)
        if (counts[face] != each)
            text_printf(&text, "%s %d %s (%c)", text.length ? " and" : "there are", counts[face],
                        sticker_colour_name(puzzle, face), puzzle->faces[face].letter);
    if (!text.length)
        return true;
    text_printf(&text, " stickers, where a %s has %d of each colour", puzzle->name, each);
    for (int slot = 0; slot < puzzle->piece_count; slot++)
        if (!piece_in_slot(puzzle, state, (PieceId)slot, &(Occupant){0}))
            suspect(puzzle, (PieceId)slot, flaw);
    return flawed(flaw, FLAW_COLOUR_COUNT, &text);
}

static bool is_mirrored(const Puzzle *puzzle, State state, PieceId slot)
{
    const Piece *piece = &puzzle->pieces[slot];
    PlaceId a = piece->places[0], b = piece->places[piece->place_count - 1];
    uint8_t sticker = state.stickers[a];
    state.stickers[a] = state.stickers[b];
    state.stickers[b] = sticker;
    return piece_in_slot(puzzle, &state, slot, &(Occupant){0});
}

static bool identify_pieces(const Puzzle *puzzle, const State *state, Occupant *occupants,
                            Flaw *flaw)
{
    enum { MOST_NAMED = 4 };
    Text text = {0};
    FlawKind kind = FLAW_MIRRORED_PIECE;
    for (int id = 0, named = 0; id < puzzle->piece_count; id++) {
        PieceId slot = (PieceId)id;
        if (piece_in_slot(puzzle, state, slot, &occupants[slot]))
            continue;
        suspect(puzzle, slot, flaw);
        bool mirrored = is_mirrored(puzzle, *state, slot);
        kind = mirrored ? kind : FLAW_UNKNOWN_PIECE;
        if (named++ >= MOST_NAMED)
            continue;
        text_join(&text, "; ", mirrored ? "the colours of the " : "there is no ");
        piece_describe(puzzle, state, slot, &text);
        text_add(&text, " (at ");
        slot_describe(puzzle, slot, &text);
        text_add(&text, mirrored ? ") run the wrong way round" : ")");
    }
    return !text.length || flawed(flaw, kind, &text);
}

/* Counts the pieces that look like each one. Only centres have look-alikes. */
static void count_alike(const Puzzle *puzzle, int *alike)
{
    int first[MAX_ORBITS][MAX_FACES] = {{0}};
    for (int id = 0; id < puzzle->piece_count; id++) {
        const Piece *piece = &puzzle->pieces[id];
        int *seen = &first[piece->orbit][puzzle->places[piece->places[0]].face];
        if (piece->place_count > 1 || !*seen)
            *seen = id + 1;
        alike[*seen - 1]++;
    }
}

static bool check_repeats(const Puzzle *puzzle, const State *state, const Occupant *occupants,
                          const int *alike, Flaw *flaw)
{
    int found[MAX_PIECES] = {0};
    for (int slot = 0; slot < puzzle->piece_count; slot++)
        found[occupants[slot].home]++;
    Text text = {0};
    for (int slot = 0; slot < puzzle->piece_count; slot++) {
        PieceId home = occupants[slot].home;
        if (found[home] <= alike[home])
            continue;
        suspect(puzzle, (PieceId)slot, flaw);
        if (text.length)
            continue;
        text_add(&text, "the ");
        piece_describe(puzzle, state, (PieceId)slot, &text);
        if (puzzle->pieces[slot].kind == PIECE_WING)
            text_add(&text, " appears twice the same way round: one is flipped or mistyped");
        else
            text_printf(&text, " appears %d times, where a %s has %d such", found[home],
                        puzzle->name, alike[home]);
    }
    return !text.length || flawed(flaw, FLAW_REPEATED_PIECE, &text);
}

static bool check_anchors(const Puzzle *puzzle, const State *state, Flaw *flaw)
{
    if (state_holding(puzzle, state) >= 0)
        return true;
    for (int slot = 0; slot < puzzle->piece_count; slot++)
        if (puzzle->pieces[slot].anchored)
            suspect(puzzle, (PieceId)slot, flaw);
    flaw->kind = FLAW_ANCHORS;
    return FAIL(&flaw->error, "the centres are not arranged as on a %s: %s", puzzle->name,
                puzzle->type->colour_scheme);
}

typedef struct {
    OrbitSet twisted; /* Orbits whose twists do not add up to whole turns. */
    OrbitSet odd;     /* Orbits that an odd number of swaps would put in order. */
} Invariants;

static Invariants invariants_of(const Puzzle *puzzle, const Occupant *occupants, OrbitSet ignored)
{
    Invariants invariants = {0, 0};
    uint8_t twists[MAX_ORBITS] = {0};
    bool visited[MAX_PIECES] = {false};
    for (int slot = 0; slot < puzzle->piece_count; slot++) {
        const Piece *piece = &puzzle->pieces[slot];
        OrbitSet bit = 1U << piece->orbit;
        if (ignored & bit)
            continue;
        uint8_t *twist = &twists[piece->orbit];
        *twist = (uint8_t)((*twist + occupants[slot].twist) % piece->place_count);
        invariants.twisted = *twist ? invariants.twisted | bit : invariants.twisted & ~bit;
        if (visited[slot])
            invariants.odd ^= bit;
        for (int next = slot; !visited[next]; next = occupants[next].home)
            visited[next] = true;
    }
    return invariants;
}

static Invariants invariants_of_move(const Puzzle *puzzle, Move move, OrbitSet ignored)
{
    Occupant occupants[MAX_PIECES] = {{0}};
    for (int home = 0; home < puzzle->piece_count; home++) {
        PlaceId landing = move_landing(puzzle, move, puzzle->pieces[home].places[0]);
        PieceId slot = puzzle->places[landing].piece;
        occupants[slot].home = (PieceId)home;
        while (puzzle->pieces[slot].places[occupants[slot].twist] != landing)
            occupants[slot].twist++;
    }
    return invariants_of(puzzle, occupants, ignored);
}

/* Gaussian elimination modulo 2: removes the parities that the turns in `basis` can produce. The
 * result is 0 only if those turns can produce the whole set. */
static OrbitSet reduced(OrbitSet set, const OrbitSet *basis, int count)
{
    for (int i = 0; i < count; i++)
        if ((set ^ basis[i]) < set)
            set ^= basis[i];
    return set;
}

static bool breaks_law(Flaw *flaw, FlawKind kind)
{
    flaw->kind = kind;
    return FAIL(&flaw->error, "%s, which no turning can undo",
                kind == FLAW_FLIP    ? "an edge is flipped"
                : kind == FLAW_TWIST ? "a corner is twisted"
                                     : "two pieces are swapped");
}

static bool check_laws(const Puzzle *puzzle, const Occupant *occupants, const int *alike,
                       Flaw *flaw)
{
    OrbitSet ignored = 0, basis[MAX_AXES * MAX_LAYERS];
    for (int home = 0; home < puzzle->piece_count; home++)
        if (alike[home] > 1)
            ignored |= 1U << puzzle->pieces[home].orbit;
    Invariants invariants = invariants_of(puzzle, occupants, ignored);
    int count = 0;
    for (int axis = 0; axis < puzzle->all_axis_count; axis++)
        for (int layer = 0; layer < puzzle->axes[axis].layer_count; layer++, count++) {
            if (!invariants.twisted && !reduced(invariants.odd, basis, count))
                return true;
            Move move = {(uint8_t)axis, (uint8_t)layer, (uint8_t)layer, 1};
            Invariants of_move = invariants_of_move(puzzle, move, ignored);
            invariants.twisted &= ~of_move.twisted;
            basis[count] = reduced(of_move.odd, basis, count);
        }
    for (const Piece *piece = puzzle->pieces; piece < puzzle->pieces + puzzle->piece_count; piece++)
        if (invariants.twisted >> piece->orbit & 1)
            return breaks_law(flaw, piece->kind == PIECE_EDGE ? FLAW_FLIP : FLAW_TWIST);
    return !reduced(invariants.odd, basis, count) || breaks_law(flaw, FLAW_SWAP);
}

static bool check_own_laws(const Puzzle *puzzle, const State *state, Flaw *flaw)
{
    FlawKind kind = puzzle->type->find_flaw ? puzzle->type->find_flaw(puzzle, state) : FLAW_NONE;
    return kind == FLAW_NONE || breaks_law(flaw, kind);
}

bool state_is_possible(const Puzzle *puzzle, const State *state, Flaw *flaw)
{
    *flaw = (Flaw){.kind = FLAW_NONE};
    Occupant occupants[MAX_PIECES] = {{0}};
    int alike[MAX_PIECES] = {0};
    count_alike(puzzle, alike);
    return check_counts(puzzle, state, flaw) && identify_pieces(puzzle, state, occupants, flaw) &&
           check_anchors(puzzle, state, flaw) &&
           check_repeats(puzzle, state, occupants, alike, flaw) &&
           check_laws(puzzle, occupants, alike, flaw) && check_own_laws(puzzle, state, flaw);
}
