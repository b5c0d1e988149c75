/* For each kind of slip that people make, every way of undoing it is tried. The one that leaves the
 * fewest faulty pieces is offered. */
#include "model/remedy.h"

#include "base/number.h"

#include <string.h>

/* A whole face is blamed only where correcting it mends at least this many pieces. Fewer could be
 * mended by chance. */
enum { FAULTS_TO_BLAME_A_FACE = 3 };

/* A change of one or two stickers is offered only where it leaves at most this many faulty pieces.
 * Among more, some such change would always mend one by chance. */
enum { FAULTS_OF_ONE_SLIP = 2 };

enum { NO_SUCH_PIECE = MAX_PIECES };

typedef struct {
    uint8_t homes[MAX_PIECES];       /* Of the piece in each slot, or NO_SUCH_PIECE. */
    int16_t surplus[MAX_PIECES + 1]; /* By home: how many more there are than there should be. */
} PieceCounts;

typedef struct {
    const Puzzle *puzzle;
    const State *state;
    PieceCounts pieces;
    int faults;
    Remedy *best;
    int best_faults; /* -1 where the best gives a possible state. */
    bool found;
} RemedySearch;

static uint8_t home_of(const Puzzle *puzzle, const State *state, int slot)
{
    Occupant occupant;
    return piece_in_slot(puzzle, state, (PieceId)slot, &occupant) ? occupant.home : NO_SUCH_PIECE;
}

/* Updates the counts for a changed state, looking only at the slots that differ. */
static void recount_pieces(const Puzzle *puzzle, PieceCounts *pieces, const State *from,
                           const State *to)
{
    for (int place = 0; place < puzzle->place_count; place++) {
        if (from->stickers[place] == to->stickers[place])
            continue;
        int slot = puzzle->places[place].piece;
        pieces->surplus[pieces->homes[slot]]--;
        pieces->homes[slot] = home_of(puzzle, to, slot);
        pieces->surplus[pieces->homes[slot]]++;
    }
}

static PieceCounts count_pieces(const Puzzle *puzzle, const State *state)
{
    State solved = state_solved(puzzle);
    PieceCounts pieces = {0};
    for (int slot = 0; slot < puzzle->piece_count; slot++)
        pieces.homes[slot] = home_of(puzzle, &solved, slot);
    recount_pieces(puzzle, &pieces, &solved, state);
    return pieces;
}

/* How many pieces do not exist or are one too many. */
static int count_faults(const PieceCounts *pieces)
{
    int faults = 0;
    for (int home = 0; home <= NO_SUCH_PIECE; home++)
        faults += max_int(pieces->surplus[home], 0);
    return faults;
}

static bool may_be_at_fault(const RemedySearch *search, int place)
{
    const PieceCounts *pieces = &search->pieces;
    return pieces->surplus[pieces->homes[search->puzzle->places[place].piece]] > 0;
}

static void mark_changes(const RemedySearch *search, const State *fixed)
{
    for (int place = 0; place < search->puzzle->place_count; place++)
        search->best->marked[place] |= fixed->stickers[place] != search->state->stickers[place];
}

static int faults_left(const RemedySearch *search, const State *fixed)
{
    PieceCounts pieces = search->pieces;
    recount_pieces(search->puzzle, &pieces, search->state, fixed);
    int faults = count_faults(&pieces);
    return faults == 0 && state_is_possible(search->puzzle, fixed, &(Flaw){0}) ? -1 : faults;
}

/* Of remedies that leave as many faults, the first to be tried is the likelier. */
static void consider(RemedySearch *search, RemedyKind kind, int first, int second,
                     const State *fixed)
{
    int faults = faults_left(search, fixed);
    int most_left = kind < REMEDY_FACE_TURNED ? min_int(search->faults - 1, FAULTS_OF_ONE_SLIP)
                                              : search->faults - FAULTS_TO_BLAME_A_FACE;
    if (faults >= 0 && faults > most_left)
        return;
    Remedy *best = search->best;
    if (!search->found || faults < search->best_faults) {
        *best = (Remedy){kind, first, second, *fixed, .complete = faults < 0};
        search->best_faults = faults;
        search->found = true;
        mark_changes(search, fixed);
    } else if (faults == search->best_faults && kind == best->kind &&
               !state_equal(fixed, &best->fixed)) {
        best->rivals++;
        mark_changes(search, fixed);
    }
}

static void try_stickers(RemedySearch *search)
{
    const Puzzle *puzzle = search->puzzle;
    int counts[MAX_FACES] = {0};
    for (int place = 0; place < puzzle->place_count; place++)
        counts[search->state->stickers[place]]++;
    for (int place = 0; place < puzzle->place_count; place++) {
        if (counts[search->state->stickers[place]] <= puzzle_face_size(puzzle))
            continue;
        for (int colour = 0; colour < puzzle->face_count; colour++) {
            State fixed = *search->state;
            fixed.stickers[place] = (uint8_t)colour;
            if (counts[colour] < puzzle_face_size(puzzle))
                consider(search, REMEDY_STICKER, place, colour, &fixed);
        }
    }
}

static void swap_stickers(State *state, int first, int second)
{
    uint8_t sticker = state->stickers[first];
    state->stickers[first] = state->stickers[second];
    state->stickers[second] = sticker;
}

/* Stickers that are typed one after the other come first. Among many faults, only they are tried.
 */
static void try_swapped_stickers(RemedySearch *search)
{
    const Puzzle *puzzle = search->puzzle;
    int widest = search->faults > FAULTS_OF_ONE_SLIP ? 1 : puzzle->place_count;
    for (int apart = 1; apart <= widest; apart++) {
        for (int first = 0, second = apart; second < puzzle->place_count; first++, second++) {
            State fixed = *search->state;
            if (fixed.stickers[first] == fixed.stickers[second] ||
                !(may_be_at_fault(search, first) || may_be_at_fault(search, second)))
                continue;
            swap_stickers(&fixed, first, second);
            consider(search, REMEDY_STICKERS_SWAPPED, first, second, &fixed);
        }
        if (search->found && search->best->complete)
            return;
    }
}

/* It may point out of the face or, as on the pyraminx, away from it. */
static int axis_through_face(const Puzzle *puzzle, int face)
{
    int nearest = 0;
    float along[MAX_AXES] = {0};
    for (int axis = 0; axis < puzzle->all_axis_count; axis++) {
        along[axis] = fabsf(vec3_dot(puzzle->axes[axis].direction, puzzle->faces[face].normal));
        if (along[axis] > along[nearest])
            nearest = axis;
    }
    return nearest;
}

static void try_turned_faces(RemedySearch *search)
{
    const Puzzle *puzzle = search->puzzle;
    for (int face = 0; face < puzzle->face_count; face++) {
        int axis = axis_through_face(puzzle, face);
        bool points_out = vec3_dot(puzzle->axes[axis].direction, puzzle->faces[face].normal) > 0;
        for (int steps = 1; steps < puzzle->axes[axis].step_count; steps++) {
            Move rotation = move_rotation(puzzle, axis, points_out ? steps : -steps);
            State fixed = *search->state;
            for (PlaceId place = 0; place < puzzle->place_count; place++)
                if (puzzle->places[place].face == face)
                    fixed.stickers[move_landing(puzzle, rotation, place)] =
                        search->state->stickers[place];
            consider(search, REMEDY_FACE_TURNED, face,
                     move_with_amount(puzzle, rotation, steps).amount, &fixed);
        }
    }
}

static State with_faces_swapped(const Puzzle *puzzle, State state, int first, int second)
{
    int size = puzzle_face_size(puzzle);
    for (int i = 0; i < size; i++)
        swap_stickers(&state, first * size + i, second * size + i);
    return state;
}

static State with_colours_swapped(const Puzzle *puzzle, State state, int first, int second)
{
    for (int place = 0; place < puzzle->place_count; place++)
        if (state.stickers[place] == first || state.stickers[place] == second)
            state.stickers[place] = (uint8_t)(first + second - state.stickers[place]);
    return state;
}

static void try_pairs(RemedySearch *search, RemedyKind kind,
                      State (*swapped)(const Puzzle *, State, int, int))
{
    for (int first = 0; first < search->puzzle->face_count; first++) {
        for (int second = first + 1; second < search->puzzle->face_count; second++) {
            State fixed = swapped(search->puzzle, *search->state, first, second);
            consider(search, kind, first, second, &fixed);
        }
    }
}

/* The number of pairs of stickers that share a face and a colour. It is highest when solved. */
static int tidiness(const Puzzle *puzzle, const State *state)
{
    int pairs = 0;
    for (int first = 0; first < puzzle->place_count; first++) {
        int face_end = (puzzle->places[first].face + 1) * puzzle_face_size(puzzle);
        for (int second = first + 1; second < face_end; second++)
            pairs += state->stickers[first] == state->stickers[second];
    }
    return pairs;
}

/* Any piece of the right kind would do, so the one that looks most out of place is chosen. */
static void consider_by_hand(RemedySearch *search, FlawKind to_mend, Remedy remedy)
{
    const Puzzle *puzzle = search->puzzle;
    if (search->found && tidiness(puzzle, &remedy.fixed) <= tidiness(puzzle, &search->best->fixed))
        return;
    Flaw flaw;
    remedy.complete = state_is_possible(puzzle, &remedy.fixed, &flaw);
    if (!remedy.complete && flaw.kind <= to_mend)
        return;
    *search->best = remedy;
    search->found = true;
    mark_changes(search, &remedy.fixed);
}

static void try_twists(RemedySearch *search, FlawKind to_mend)
{
    const Puzzle *puzzle = search->puzzle;
    for (PieceId slot = 0; slot < puzzle->piece_count; slot++) {
        const Piece *piece = &puzzle->pieces[slot];
        for (int steps = 1; steps < piece->place_count; steps++) {
            Remedy remedy = {REMEDY_TWIST_BY_HAND, slot, steps, *search->state, .complete = false};
            for (int i = 0; i < piece->place_count; i++)
                remedy.fixed.stickers[piece->places[(i + steps) % piece->place_count]] =
                    search->state->stickers[piece->places[i]];
            consider_by_hand(search, to_mend, remedy);
        }
    }
}

static bool has_edges(const Puzzle *puzzle)
{
    for (int slot = 0; slot < puzzle->piece_count; slot++)
        if (puzzle->pieces[slot].kind == PIECE_EDGE)
            return true;
    return false;
}

/* Edges are the easiest to take out, so only they are tried on a puzzle that has any. */
static void try_swapped_pieces(RemedySearch *search)
{
    const Puzzle *puzzle = search->puzzle;
    bool edges_only = has_edges(puzzle);
    for (int first = 0; first < puzzle->piece_count; first++) {
        for (int second = first + 1; second < puzzle->piece_count; second++) {
            const Piece *one = &puzzle->pieces[first];
            const Piece *other = &puzzle->pieces[second];
            if (one->orbit != other->orbit || (edges_only && one->kind != PIECE_EDGE))
                continue;
            for (int twist = 0; twist < one->place_count; twist++) {
                Remedy remedy = {REMEDY_SWAP_BY_HAND, first, second, *search->state,
                                 .complete = false};
                for (int i = 0; i < one->place_count; i++)
                    swap_stickers(&remedy.fixed, one->places[i],
                                  other->places[(i + twist) % one->place_count]);
                consider_by_hand(search, FLAW_SWAP, remedy);
            }
        }
    }
}

bool remedy_find(const Puzzle *puzzle, const State *state, Remedy *remedy)
{
    Flaw flaw;
    if (state_is_possible(puzzle, state, &flaw))
        return false;
    RemedySearch search = {.puzzle = puzzle, .state = state, .best = remedy};
    if (flaw.kind == FLAW_TWIST || flaw.kind == FLAW_FLIP) {
        try_twists(&search, flaw.kind);
    } else if (flaw.kind == FLAW_SWAP) {
        try_swapped_pieces(&search);
    } else {
        search.pieces = count_pieces(puzzle, state);
        search.faults = count_faults(&search.pieces);
        try_stickers(&search);
        try_turned_faces(&search);
        try_swapped_stickers(&search);
        try_pairs(&search, REMEDY_FACES_SWAPPED, with_faces_swapped);
        try_pairs(&search, REMEDY_COLOURS_SWAPPED, with_colours_swapped);
    }
    return search.found;
}

bool remedy_is_by_hand(const Remedy *remedy)
{
    return remedy->kind >= REMEDY_TWIST_BY_HAND;
}

/* Only pieces of the same kind can explain a flip or a twist. A swap can also be explained by
 * corners, as when a face was entered turned. */
int remedy_slots_to_check(const Puzzle *puzzle, const Remedy *remedy, PieceId slots[MAX_PIECES])
{
    bool is_swap = remedy->kind == REMEDY_SWAP_BY_HAND;
    PieceKind kind = puzzle->pieces[remedy->first].kind;
    int count = 0;
    slots[count++] = (PieceId)remedy->first;
    if (is_swap)
        slots[count++] = (PieceId)remedy->second;
    for (PieceId slot = 0; slot < puzzle->piece_count; slot++)
        if (puzzle->pieces[slot].kind == kind && !memchr(slots, slot, (size_t)count))
            slots[count++] = slot;
    for (PieceId slot = 0; is_swap && kind != PIECE_CORNER && slot < puzzle->piece_count; slot++)
        if (puzzle->pieces[slot].kind == PIECE_CORNER)
            slots[count++] = slot;
    return count;
}
