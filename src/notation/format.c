#include "notation/notation.h"
#include "notation/spelling.h"

#include <stdlib.h>
#include <string.h>

MoveName move_name(const Puzzle *puzzle, Move move)
{
    Spelling spelling = spelling_of(puzzle, move);
    MoveName name = {{0}};
    char *end = name.text;
    if (spelling.from) {
        *end++ = (char)('0' + spelling.from);
        *end++ = '-';
    }
    if (spelling.to)
        *end++ = (char)('0' + spelling.to);
    end = stpcpy(end, spelling.family);
    if (spelling.mark == '+') {
        memset(end, spelling.amount > 0 ? '+' : '-', (size_t)abs(spelling.amount));
        return name;
    }
    if (spelling.mark)
        *end++ = spelling.mark;
    if (abs(spelling.amount) == 2)
        *end++ = '2';
    /* Half a turn is the same either way round. */
    if (spelling.amount < 0 && -2 * spelling.amount != puzzle->axes[move.axis].step_count)
        *end = '\'';
    return name;
}

void move_format_for_twizzle(const Puzzle *puzzle, Move move, Text *text)
{
    const Notation *notation = puzzle->type->notation;
    if (!notation->spell_for_twizzle || !notation->spell_for_twizzle(puzzle, move, text))
        text_add(text, move_name(puzzle, move).text);
}

void alg_format(const Puzzle *puzzle, const Alg *alg, Text *text)
{
    for (size_t i = 0; i < alg->count; i++) {
        if (i > 0)
            text_add(text, " ");
        text_add(text, move_name(puzzle, alg->moves[i]).text);
    }
}

bool alg_read_names(const Puzzle *puzzle, const char *text, Alg *alg)
{
    for (size_t length; *text; text += length + (text[length] == ' ')) {
        MoveName name = {""};
        length = strcspn(text, " ([");
        if (length == 0 || length >= sizeof name.text ||
            !alg_parse(puzzle, memcpy(name.text, text, length), alg, &(Error){0}))
            return false;
    }
    return true;
}
