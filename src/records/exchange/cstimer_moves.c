#include "records/exchange/cstimer_moves.h"

#include "base/number.h"
#include "notation/spelling.h"
#include "records/series.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 15 };

bool cstimer_move_parse(const Puzzle *puzzle, const char *word, Alg *alg, Error *error)
{
    /* Its slice keys take "layer 2 to the last but one", which on a 2x2 is 2-1: no layer at all. */
    if (is_digit(word[0]) && word[1] == '-' && word[2] == word[0] - 1)
        return true;
    size_t length = strlen(word);
    if (length < strlen("[u]") || length > LONGEST_WORD || word[0] != '[' ||
        word[length - 1] != ']' || strpbrk(word, ",:"))
        return alg_parse(puzzle, word, alg, error);
    char ours[2 * LONGEST_WORD];
    int letters = (int)strcspn(word + 1, "0123456789']");
    const char *amount = word + 1 + letters;
    snprintf(ours, sizeof ours, "%.*sv%.*s", letters, word + 1, (int)strlen(amount) - 1, amount);
    ours[0] = (char)toupper((unsigned char)ours[0]);
    return alg_parse(puzzle, ours, alg, error);
}

/* Adds a move's name with `mark` in place of any that it has, between the letter and the amount. */
static void add_marked(const Puzzle *puzzle, Move move, const char *mark, Text *text)
{
    MoveName name = move_name(puzzle, move);
    int letters = (int)strcspn(name.text, "vw2'");
    text_printf(text, "%.*s%s%s", letters, name.text, mark, name.text + strcspn(name.text, "2'"));
}

/* A move that takes an outer layer. */
static void add_outer(const Puzzle *puzzle, Move move, Text *text)
{
    if (spelling_of(puzzle, move).mark != 'v') {
        text_add(text, move_name(puzzle, move).text);
        return;
    }
    text_add(text, "[");
    size_t letter = text->length;
    add_marked(puzzle, move, "", text);
    text->bytes[letter] = (char)tolower((unsigned char)text->bytes[letter]);
    text_add(text, "]");
}

static bool has_wide_turns(const Puzzle *puzzle, int axis)
{
    Spelling wide = spelling_of(puzzle, (Move){(uint8_t)axis, 0, 0, 1});
    wide.mark = 'w';
    return spelling_move(puzzle, wide, &(Move){0}, &(Error){0});
}

static void add_for_cstimer(const Puzzle *puzzle, Move move, Text *text)
{
    uint8_t far = (uint8_t)(puzzle->layer_count - 1);
    bool wide_turns = has_wide_turns(puzzle, move.axis);
    if (move.first == 0 || (wide_turns && move.last == far)) {
        add_outer(puzzle, move, text);
    } else if (wide_turns) {
        /* The layers are counted from the face that turns the same way as our name for them. */
        Move face = {move.axis, 0, 0, move.amount};
        int from = move.first + 1, to = move.last + 1;
        if (spelling_of(puzzle, face).amount != spelling_of(puzzle, move).amount) {
            face.first = face.last = far;
            from = far - move.last + 1;
            to = far - move.first + 1;
        }
        text_printf(text, "%d-%d", from, to);
        add_marked(puzzle, face, "w", text);
    } else {
        /* csTimer has no name for these layers: turn all down to them, and the outer ones back. */
        add_outer(puzzle, (Move){move.axis, 0, move.last, move.amount}, text);
        text_add(text, " ");
        add_outer(puzzle, move_inverse((Move){move.axis, 0, move.first - 1, move.amount}), text);
    }
}

/* The word in the other spelling: any number of moves, with spaces between. */
static const char *translate(Respeller *respeller, const char *word, bool for_cstimer)
{
    json_t *known = json_object_get(respeller->words, word);
    if (known)
        return json_string_value(known);
    const Puzzle *puzzle = respeller->puzzle;
    Alg alg = {0};
    Text text = {0};
    if (!cstimer_move_parse(puzzle, word, &alg, &(Error){0}) || alg.count > 1 ||
        (alg.count == 0 && !is_digit(*word)))
        text_add(&text, word);
    else if (alg.count == 1 && for_cstimer)
        add_for_cstimer(puzzle, alg.moves[0], &text);
    else
        alg_format(puzzle, &alg, &text);
    known = json_string_nocheck(text_string(&text));
    json_object_set_new_nocheck(respeller->words, word, known);
    text_free(&text);
    alg_free(&alg);
    return json_string_value(known);
}

static void respell(Respeller *respeller, PuzzleKind puzzle, const char *moves, bool for_cstimer,
                    Text *text)
{
    if (!respeller->puzzle || respeller->puzzle->kind != puzzle) {
        respeller_free(respeller);
        *respeller = (Respeller){puzzle_create(puzzle), json_object()};
    }
    size_t start = text->length;
    for (moves += strspn(moves, " "); *moves; moves += strspn(moves, " ")) {
        size_t name_length = strcspn(moves, "@ "), length = strcspn(moves, " ");
        /* What has brackets or a comment may be more than a list of moves. */
        bool plain = name_length > 0 && name_length <= LONGEST_WORD &&
                     strcspn(moves, "@ ()/*,:") == name_length;
        char word[LONGEST_WORD + 1] = "";
        const char *names =
            plain ? translate(respeller, memcpy(word, moves, name_length), for_cstimer) : "";
        if (!plain) {
            text_add(text, text->length > start ? " " : "");
            text_add_bytes(text, moves, length);
        }
        for (size_t part; *names; names += part + (names[part] == ' ')) {
            part = strcspn(names, " ");
            text_add(text, text->length > start ? " " : "");
            text_add_bytes(text, names, part);
            text_add_bytes(text, moves + name_length, length - name_length);
        }
        moves += length;
    }
}

void respell_for_cstimer(Respeller *respeller, PuzzleKind puzzle, const char *moves, Text *text)
{
    if (puzzle >= PUZZLE_KINDS)
        text_add(text, moves);
    else
        respell(respeller, puzzle, moves, true, text);
}

void respell_from_cstimer(Respeller *respeller, PuzzleKind puzzle, const char *moves, Text *text)
{
    if (puzzle >= PUZZLE_KINDS || !strpbrk(moves, "-["))
        text_add(text, moves);
    else
        respell(respeller, puzzle, moves, false, text);
}

void respeller_free(Respeller *respeller)
{
    free(respeller->puzzle);
    json_decref(respeller->words);
    *respeller = (Respeller){0};
}
