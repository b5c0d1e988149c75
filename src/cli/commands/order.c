#include "cli/positions.h"
#include "cli/report.h"
#include "model/cycles.h"
#include "model/pieces.h"

#include <inttypes.h>
#include <unistd.h>

static bool alike(const Puzzle *puzzle, const Cycle *a, const Cycle *b)
{
    return a->length == b->length && a->period == b->period &&
           puzzle->pieces[puzzle->places[a->start].piece].kind ==
               puzzle->pieces[puzzle->places[b->start].piece].kind;
}

/* A row for each kind of cycle, where the first of that kind stands. */
static void explain(const Puzzle *puzzle, const Cycles *found, Text *text)
{
    if (found->count == 0) {
        text_add(text, "\nThese moves leave every sticker where it was.");
        return;
    }
    text_add(text, "\n\n  cycles  stickers each  colours back after  on");
    for (const Cycle *cycle = found->cycles; cycle < found->cycles + found->count; cycle++) {
        int earlier = 0, all = 0;
        for (const Cycle *other = found->cycles; other < found->cycles + found->count; other++) {
            all += alike(puzzle, cycle, other);
            earlier += other < cycle && alike(puzzle, cycle, other);
        }
        if (!earlier)
            text_printf(text, "\n  %6d  %13d  %18d  %ss", all, cycle->length, cycle->period,
                        piece_kind_name(puzzle->pieces[puzzle->places[cycle->start].piece].kind));
    }
    text_printf(text, "\n\nThe least common multiple of those periods is %" PRIu64 ".",
                found->order);
}

static json_t *as_json(const Cycles *found)
{
    json_t *cycles = json_array();
    for (int i = 0; i < found->count; i++)
        json_array_append_new(cycles, json_pack("{sisi}", "length", found->cycles[i].length,
                                                "period", found->cycles[i].period));
    return json_pack("{sIso}", "order", (json_int_t)found->order, "cycles", cycles);
}

typedef struct {
    bool json, explained;
} Form;

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    const Form *form = context;
    if (!position->permutation)
        return FAIL(error, "an order is of moves, and 20 letters in a row are read as a state; "
                           "put spaces between the moves");
    Cycles found = cycles_of(position->puzzle, position->permutation);
    if (form->json) {
        text_add_json(text, as_json(&found));
        return true;
    }
    text_printf(text, "%" PRIu64, found.order);
    if (form->explained && !position->in_batch)
        explain(position->puzzle, &found, text);
    return true;
}

static int run(const Invocation *invocation)
{
    Form form = {option_value(invocation, "json") != NULL, isatty(STDOUT_FILENO)};
    return answer_positions(
        invocation, &(Answerer){.answer = answer, .context = &form, .allow_impossible = true});
}

const Command order_command = {
    .name = "order",
    .rank = 80,
    .operands = "MOVES...",
    .summary = "Count the repeats of some moves that bring the picture back.",
    .details = "On a terminal it also shows the cycles in which the stickers travel. "
               "With - or a pipe, it answers a line for each line.",
    .example = "cube order R U",
    .options = {PUZZLE_OPTION, {"json", 0, NULL, "print the order and the cycles as JSON"}},
    .run = run,
};
