#include "records/event_scramble.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/scan.h"
#include "notation/notation.h"
#include "puzzles/scramble_text.h"

#include <stdlib.h>

typedef struct {
    const Puzzle *puzzle;
    const ScrambleRecipe *recipe;
    const uint64_t *seeds; /* One each, so that the threads' order makes no difference. */
    Text *scrambles;
} Draws;

static void draw_one(void *context, size_t item, int worker)
{
    (void)worker;
    const Draws *draws = context;
    Random random = random_seeded(draws->seeds[item]);
    Alg moves = {0};
    draws->recipe->draw(draws->puzzle, draws->recipe, &random, &moves);
    alg_format(draws->puzzle, &moves, &draws->scrambles[item]);
    alg_free(&moves);
}

void event_scrambles_draw(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                          Text *scrambles, size_t count, int jobs)
{
    if (!recipe->draw) {
        scramble_text_draw(puzzle, random, scrambles, count, jobs);
        return;
    }
    uint64_t *seeds = allocate(count, sizeof *seeds);
    for (size_t i = 0; i < count; i++)
        seeds[i] = random_next(random);
    parallel_for(jobs, count, draw_one, &(Draws){puzzle, recipe, seeds, scrambles});
    free(seeds);
}

bool scramble_break_into_lines(Text *scramble)
{
    if (!strstr(text_string(scramble), "++") && !strstr(text_string(scramble), "--"))
        return false;
    for (char *turn = scramble->bytes; (turn = strstr(turn, " U"));) {
        turn += 1 + strcspn(turn + 1, " ");
        if (*turn)
            *turn = '\n';
    }
    return true;
}

int scramble_list_count(const char *list)
{
    int count = 0;
    for (const char *line = skip_blanks(list); *line; line = skip_blanks(line_end(line)))
        count++;
    return count;
}

void scramble_list_add(Text *list, int index, const char *scramble)
{
    text_printf(list, "%s%d) %s", index > 0 ? "\n" : "", index + 1, scramble);
}

size_t scramble_number_length(const char *line)
{
    const char *digits = line + (*line == 'E'), *end = digits + strspn(digits, "0123456789");
    if (end == digits || (*end != '.' && *end != ')'))
        return 0;
    return (size_t)(end + 1 - line) + strspn(end + 1, " \t");
}

void scramble_list_get(const char *list, int index, Text *scramble)
{
    const char *line = skip_blanks(list);
    for (; index > 0; index--)
        line = skip_blanks(line_end(line));
    line += scramble_number_length(line);
    text_add_bytes(scramble, line, (size_t)(line_end(line) - line));
}
