#include "cli/json.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "model/cycles.h"
#include "notation/slot_name.h"
#include "puzzles/mechanism.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 79, NAMES_COLUMN = 14 };

/* The slots that a sticker's piece passes through, in order, until it is home again. */
typedef struct {
    PieceId slots[MAX_PIECES];
    int count;
} Tour;

static Tour tour_of(const Position *position, const Cycle *cycle)
{
    const Place *places = position->puzzle->places;
    Tour tour = {0};
    PlaceId at = cycle->start;
    do {
        tour.slots[tour.count++] = places[at].piece;
        at = position->permutation->landing[at];
    } while (places[at].piece != tour.slots[0]);
    return tour;
}

/* Repeats until all the colours of a tour's pieces are back. */
static int period_of(const Position *position, const Cycles *found, const Tour *tour)
{
    int period = 1;
    for (const Cycle *cycle = found->cycles; cycle < found->cycles + found->count; cycle++)
        if (memchr(tour->slots, position->puzzle->places[cycle->start].piece, tour->count))
            for (int step = period; period % cycle->period;)
                period += step;
    return period;
}

static void add_tour(const Puzzle *puzzle, const Tour *tour, bool turned, int period, Text *text)
{
    const Piece *piece = &puzzle->pieces[tour->slots[0]];
    Text names = {0};
    text_printf(&names, "%s%s", piece_kind_name(piece->kind), plural(tour->count));
    for (int i = 0; i < tour->count; i++) {
        text_add(&names, " ");
        slot_name(puzzle, tour->slots[i], &names);
    }
    if (turned)
        text_printf(&names, ", %s %s", piece->place_count == 2 ? "flipped" : "twisted",
                    tour->count == 1 ? "in place" : "on each round");
    size_t start = text->length;
    text_add_wrapped(text, text_string(&names), NAMES_COLUMN, WIDTH);
    text_clear(&names);
    text_printf(&names, "%*d", NAMES_COLUMN - 2, period);
    memcpy(text->bytes + start, names.bytes, names.length);
    text_free(&names);
}

static void explain(const Position *position, const Cycles *found, Text *text)
{
    const Puzzle *puzzle = position->puzzle;
    if (found->count == 0) {
        text_add(text, "\nThese moves leave every sticker where it was.");
        return;
    }
    text_add(text, "\n\n  back after  cycle, in which each piece goes to the next place\n");
    bool shown[MAX_PIECES] = {false};
    for (PieceKind kind = 0; kind <= PIECE_TIP; kind++)
        for (const Cycle *cycle = found->cycles; cycle < found->cycles + found->count; cycle++) {
            Tour tour = tour_of(position, cycle);
            if (shown[tour.slots[0]] || puzzle->pieces[tour.slots[0]].kind != kind)
                continue;
            for (int i = 0; i < tour.count; i++)
                shown[tour.slots[i]] = true;
            add_tour(puzzle, &tour, cycle->length > tour.count, period_of(position, found, &tour),
                     text);
        }
    text_printf(text, "\nThe least common multiple of those periods is %" PRIu64 ".", found->order);
}

static json_t *cycle_as_json(const Position *position, const Cycle *cycle)
{
    Tour tour = tour_of(position, cycle);
    json_t *pieces = json_array();
    for (int i = 0; i < tour.count; i++) {
        Text name = {0};
        slot_name(position->puzzle, tour.slots[i], &name);
        json_array_append_new(pieces, json_from_text(&name));
    }
    return json_pack("{si si so}", "length", cycle->length, "period", cycle->period, "pieces",
                     pieces);
}

static json_t *as_json(const Position *position, const Cycles *found)
{
    json_t *cycles = json_array();
    for (int i = 0; i < found->count; i++)
        json_array_append_new(cycles, cycle_as_json(position, &found->cycles[i]));
    return json_pack("{sIso}", "order", (json_int_t)found->order, "cycles", cycles);
}

typedef struct {
    bool json, explained;
} Form;

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    const Form *form = context;
    if (!position_has_moves(position, error))
        return false;
    Cycles found = cycles_of(position->puzzle, position->permutation);
    if (form->json) {
        text_add_json(text, as_json(position, &found));
        return true;
    }
    text_printf(text, "%" PRIu64, found.order);
    if (form->explained && !position->in_batch)
        explain(position, &found, text);
    return true;
}

static bool answer_without_layers(void *context, const Position *position, Text *text, Error *error)
{
    const Form *form = context;
    int order;
    if (!position->moves)
        return FAIL(error, "an order is of moves, and this is a state");
    if (!position->puzzle->type->mechanism->order(position->moves, &order, error))
        return false;
    if (form->json)
        text_add_json(text, as_json(position, &(Cycles){.order = (uint64_t)order}));
    else
        text_printf(text, "%d", order);
    return true;
}

static int run(const Invocation *invocation)
{
    Form form = {option_value(invocation, "json") != NULL, isatty(STDOUT_FILENO)};
    return answer_positions(invocation, &(Answerer){.answer = answer,
                                                    .answer_without_layers = answer_without_layers,
                                                    .context = &form,
                                                    .allow_impossible = true});
}

const Command order_command = {
    .name = "order",
    .rank = 80,
    .operands = "MOVES...",
    .summary = "Count the repeats of some moves that bring the picture back.",
    .details = "On a terminal it also names the pieces in each cycle. "
               "With - or a pipe, it answers a line for each line.",
    .example = "cube order R U",
    .options = {PUZZLE_OPTION, {"json", 0, NULL, "print the order and the cycles as JSON"}},
    .works_without_layers = true,
    .run = run,
};
