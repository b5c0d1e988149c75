#include "puzzles/fto/three_phase.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzles/fto/tables.h"
#include "search/exact_table.h"
#include "search/holding.h"

#include <stdlib.h>
#include <string.h>

enum {
    STARTS = FTO_FACES * TETRAD, /* The face where the hexagon is built, and its colour. */
    LONGEST_PHASE1 = 12,
    LONGEST_SOLUTION = 64,
    CANDIDATES = 1500, /* Solutions of phase 1 that phase 2 goes on from. */
    /* Nodes of phase 2 for shortening a solution: one that would do, and one that is too long. */
    USUAL_EFFORT = 100000,
    MOST_EFFORT = 60000000,
    NO_FACE = FTO_FACES
};

typedef struct {
    int holding;
    Layout layout;
} Start;

typedef struct {
    uint16_t edges, centres;
    uint8_t corner_triples[TETRAD], centre_triples[TETRAD];
} Phase2;

typedef struct {
    const Start *start;
    uint8_t moves[LONGEST_PHASE1];
    int length;
    Phase2 node;
    int bound; /* On the length of its phase 2. */
} Candidate;

typedef struct {
    Start starts[STARTS];
    Candidate candidates[CANDIDATES];
    int candidate_count;

    const Start *start;
    uint8_t path[LONGEST_SOLUTION];
    int64_t nodes;

    const Start *best_start;
    uint8_t best[LONGEST_SOLUTION];
    int best_length;
} Search;

static const FtoTables *const tables = &fto_tables;

/* Of two opposite faces, which commute, only one order is tried. */
static bool may_follow(int last_face, int move)
{
    int face = move / 2;
    return face != last_face && (face > last_face || face + last_face != FTO_FACES - 1);
}

static Layout layout_after(const Search *search, int length)
{
    Layout layout = search->start->layout;
    for (int i = 0; i < length; i++)
        layout = layout_then(&layout, &tables->rules.moves[search->path[i]]);
    return layout;
}

/* Phase 3. */
static void finish(Search *search, int length)
{
    Layout layout = layout_after(search, length);
    while (layout.homes[SET_INNER_CENTRES][0] / 3 != 0)
        layout = layout_then(&tables->rules.spin, &layout);
    ExactTable table = {PHASE3_MOVES, CORNER_STATES, *tables->face_turn_moves,
                        *tables->corner_moves, tables->phase3};
    PruningEntry entry = {face_turns(&layout), corner_state(&tables->rules, &layout)};
    uint8_t ending[LONGEST_WALK];
    int left = exact_walk(&table, entry, ending);
    if (length + left >= search->best_length)
        return;
    search->best_start = search->start;
    search->best_length = length + left;
    memcpy(search->best, search->path, (size_t)length);
    memcpy(search->best + length, ending, (size_t)left);
}

static int sides_distance(const Phase2 *node)
{
    SideClass class = tables->side_classes[node->centres];
    return nibble_at(tables->phase2, (size_t) class.row * SIDE_EDGES +
                                         tables->spun_edges[class.spins][node->edges]);
}

static int pairing_distance(const Phase2 *node, int colour)
{
    return tables->pairing[node->corner_triples[colour]][node->centre_triples[colour]];
}

/* False as soon as a table shows that more than `left` moves would remain. */
static bool turn_phase2(const Phase2 *from, int move, int left, Phase2 *to)
{
    to->edges = tables->side_edge_moves[from->edges][move];
    to->centres = tables->side_centre_moves[from->centres][move];
    if (sides_distance(to) > left)
        return false;
    for (int colour = 0; colour < TETRAD; colour++) {
        to->corner_triples[colour] =
            (uint8_t)tables->corner_triple_moves[from->corner_triples[colour]][move];
        to->centre_triples[colour] =
            (uint8_t)tables->centre_triple_moves[from->centre_triples[colour]][move];
        if (pairing_distance(to, colour) > left)
            return false;
    }
    return true;
}

/* A phase ends on a move that the next one lacks. Otherwise it was over a move sooner. */
static void search_phase2(Search *search, const Phase2 *node, int depth, int left, int last_face)
{
    if (left == 0) {
        finish(search, depth);
        return;
    }
    search->nodes++;
    for (int move = left == 1 ? PHASE3_MOVES : 0; move < PHASE2_MOVES; move++) {
        Phase2 next;
        if (!may_follow(last_face, move) || !turn_phase2(node, move, left - 1, &next))
            continue;
        search->path[depth] = (uint8_t)move;
        search_phase2(search, &next, depth + 1, left - 1, move / 2);
    }
}

static void add_candidate(Search *search, int length)
{
    Layout layout = layout_after(search, length);
    Candidate *candidate = &search->candidates[search->candidate_count++];
    *candidate = (Candidate){.start = search->start, .length = length};
    memcpy(candidate->moves, search->path, (size_t)length);
    Phase2 *node = &candidate->node;
    node->edges = (uint16_t)side_edges(&layout);
    node->centres = (uint16_t)side_centres(&layout);
    candidate->bound = sides_distance(node);
    for (int colour = 0; colour < TETRAD; colour++) {
        node->corner_triples[colour] = (uint8_t)triple_of(layout.homes[SET_CORNERS], colour);
        node->centre_triples[colour] = (uint8_t)triple_of(layout.homes[SET_OUTER_CENTRES], colour);
        candidate->bound = max_int(candidate->bound, pairing_distance(node, colour));
    }
}

static void search_phase1(Search *search, uint32_t edges, uint32_t centres, int depth, int left,
                          int last_face)
{
    if (search->candidate_count == CANDIDATES ||
        nibble_at(tables->phase1, edges * TRIPLES + centres) > left)
        return;
    if (left == 0) {
        add_candidate(search, depth);
        return;
    }
    for (int move = left == 1 ? PHASE2_MOVES : 0; move < PHASE1_MOVES; move++) {
        if (!may_follow(last_face, move))
            continue;
        search->path[depth] = (uint8_t)move;
        search_phase1(search, tables->hexagon_edge_moves[edges][move],
                      tables->hexagon_centre_moves[centres][move], depth + 1, left - 1, move / 2);
    }
}

static void find_candidates(Search *search)
{
    for (int length = 0; length <= LONGEST_PHASE1 && search->candidate_count < CANDIDATES; length++)
        for (search->start = search->starts; search->start < search->starts + STARTS;
             search->start++)
            search_phase1(search, hexagon_edges(&search->start->layout),
                          hexagon_centres(&search->start->layout), 0, length, NO_FACE);
}

static int holding_with_bottom(const Puzzle *puzzle, int face)
{
    int holding = 0;
    while (puzzle->holdings[holding].face_landing[face] != FTO_D)
        holding++;
    return holding;
}

/* Each face in turn is held at the bottom, and each colour that can be there is renamed as D's. */
static void list_starts(const Puzzle *puzzle, const State *state, Start *starts)
{
    for (int face = 0; face < FTO_FACES; face++) {
        int holding = holding_with_bottom(puzzle, face);
        State held = *state;
        state_hold(puzzle, &held, holding);
        int first_colour = held.stickers[puzzle_place(puzzle, FTO_D, 0, 0)] / TETRAD * TETRAD;
        for (int colour = first_colour; colour < first_colour + TETRAD; colour++) {
            State renamed =
                recolour_for_holding(puzzle, &held, holding_with_bottom(puzzle, colour));
            *starts++ = (Start){holding, layout_of_state(puzzle, &tables->rules, &renamed)};
        }
    }
}

static bool is_over(const Search *search, int max_moves, const SearchControl *control)
{
    return search->best_start &&
           (search->nodes > (search->best_length <= max_moves ? USUAL_EFFORT : MOST_EFFORT) ||
            search_cancelled(control));
}

/* By the length of the first two phases together, so that a longer phase 1 gets its chance. */
static void try_candidates(Search *search, int max_moves, const SearchControl *control)
{
    for (int total = 0; total < search->best_length; total++)
        for (int i = 0; i < search->candidate_count; i++) {
            const Candidate *candidate = &search->candidates[i];
            if (candidate->length + candidate->bound > total)
                continue;
            search->start = candidate->start;
            memcpy(search->path, candidate->moves, sizeof candidate->moves);
            search_phase2(search, &candidate->node, candidate->length, total - candidate->length,
                          NO_FACE);
            if (is_over(search, max_moves, control))
                return;
        }
}

void fto_three_phase(const Puzzle *puzzle, const State *state, int max_moves,
                     const SearchControl *control, Alg *solution)
{
    Search *search = allocate(1, sizeof *search);
    search->best_length = LONGEST_SOLUTION;
    list_starts(puzzle, state, search->starts);
    find_candidates(search);
    try_candidates(search, max_moves, control);
    int back = holding_inverse(puzzle, search->best_start->holding);
    for (int i = 0; i < search->best_length; i++)
        alg_add_merged(puzzle, solution,
                       move_as_held(puzzle, back, fto_move(puzzle, search->best[i])));
    free(search);
}
