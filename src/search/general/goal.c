#include "search/general/goal.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "model/descriptor.h"
#include "notation/slot_name.h"
#include "search/solver.h"

#include <string.h>
#include <strings.h>

typedef struct {
    char text[24];
} Word;

/* Takes the next word from `*text`. One that is too long to mean anything is cut short. */
static bool next_word(const char **text, Word *word)
{
    static const char gaps[] = " ,+\t\n";
    *text += strspn(*text, gaps);
    size_t length = strcspn(*text, gaps);
    *word = (Word){""};
    memcpy(word->text, *text, length < sizeof word->text ? length : sizeof word->text - 1);
    *text += length;
    return length > 0;
}

static uint8_t unused_label(const Puzzle *puzzle, const Pattern *pattern)
{
    uint8_t highest = 0;
    for (int place = 0; place < puzzle->place_count; place++)
        if (pattern->stickers[place] > highest)
            highest = pattern->stickers[place];
    return highest + 1;
}

static bool is_labelled(const Pattern *pattern, const Piece *piece)
{
    for (int i = 0; i < piece->place_count; i++)
        if (pattern->stickers[piece->places[i]])
            return true;
    return false;
}

/* Asks for every piece with just these faces. Centres of one colour and orbit look alike. */
static void require_solved(const Puzzle *puzzle, unsigned faces, Pattern *pattern)
{
    uint8_t centre_labels[MAX_PLACES] = {0};
    for (const Piece *at = puzzle->pieces; at < puzzle->pieces + puzzle->piece_count; at++) {
        if (at->faces != faces || is_labelled(pattern, at))
            continue;
        if (at->place_count > 1 || !centre_labels[at->orbit])
            centre_labels[at->orbit] = unused_label(puzzle, pattern);
        pattern->stickers[at->places[0]] = centre_labels[at->orbit];
    }
}

/* A piece is solved only beside the fixed centres of its colours, which slices could carry off. */
static void require_centres(const Puzzle *puzzle, unsigned faces, Pattern *pattern)
{
    for (const Piece *at = puzzle->pieces; at < puzzle->pieces + puzzle->piece_count; at++)
        if (at->anchored && at->place_count == 1 && at->faces & faces && !is_labelled(pattern, at))
            pattern->stickers[at->places[0]] = unused_label(puzzle, pattern);
}

static void require_group(const Puzzle *puzzle, const char *names, Pattern *pattern)
{
    uint8_t label = unused_label(puzzle, pattern);
    unsigned faces;
    int face;
    for (Word word; next_word(&names, &word) && slot_name_read(puzzle, word.text, &faces, &face);)
        for (int place = 0; place < puzzle->place_count; place++) {
            const Piece *piece = puzzle_piece_at(puzzle, place);
            if (puzzle->places[place].face == face && piece->faces == faces &&
                !is_labelled(pattern, piece))
                pattern->stickers[place] = label;
        }
}

static void require_named(const Puzzle *puzzle, const NamedGoal *named, Pattern *pattern)
{
    const char *names = named->solved ? named->solved : "";
    unsigned faces;
    int face;
    for (Word word; next_word(&names, &word) && slot_name_read(puzzle, word.text, &faces, &face);)
        require_solved(puzzle, faces, pattern);
    for (int i = 0; i < MAX_GOAL_GROUPS && named->groups[i]; i++)
        require_group(puzzle, named->groups[i], pattern);
}

Goal goal_whole(const Puzzle *puzzle)
{
    Goal goal = {.whole = true};
    for (const Piece *at = puzzle->pieces; at < puzzle->pieces + puzzle->piece_count; at++)
        if (!is_labelled(&goal.pattern, at))
            require_solved(puzzle, at->faces, &goal.pattern);
    return goal;
}

Goal goal_named(const Puzzle *puzzle, const NamedGoal *named)
{
    Goal goal = {.named = named};
    require_named(puzzle, named, &goal.pattern);
    return goal;
}

static const NamedGoal *named_goals(const Puzzle *puzzle)
{
    static const NamedGoal none = {0};
    return puzzle->type->solver->goals ? puzzle->type->solver->goals : &none;
}

static bool refuse_word(const Puzzle *puzzle, const char *word, Error *error)
{
    Text advice = {0};
    Suggestion suggestion = {.typed = word};
    text_add(&advice, "name pieces by their faces, such as ");
    slot_name(puzzle, 0, &advice);
    for (const NamedGoal *named = named_goals(puzzle); named->name; named++) {
        text_printf(&advice, "%s%s", named == named_goals(puzzle) ? ", or one of " : ", ",
                    named->name);
        suggestion_offer(&suggestion, named->name);
    }
    if (suggestion.best && strlen(word) > MAX_PIECE_PLACES) {
        text_clear(&advice);
        text_printf(&advice, "did you mean %s?", suggestion.best);
    }
    error_set(error, 0, 0, "the %s has no piece or goal '%s'; %s", puzzle->name, word,
              text_string(&advice));
    text_free(&advice);
    return false;
}

/* DR is an edge, and dr is domino reduction. Other names of goals are read in either case. */
static const NamedGoal *find_named(const Puzzle *puzzle, const char *word, bool is_piece)
{
    for (const NamedGoal *named = named_goals(puzzle); named->name; named++)
        if ((is_piece ? strcmp : strcasecmp)(word, named->name) == 0)
            return named;
    return NULL;
}

static int count_lower_case_pieces(const Puzzle *puzzle, const char *text)
{
    int count = 0, face;
    unsigned faces;
    for (Word word; next_word(&text, &word);)
        count += slot_name_read(puzzle, word.text, &faces, &face) && word.text[0] >= 'a';
    return count;
}

bool goal_parse(const Puzzle *puzzle, const char *text, Goal *goal, Error *error)
{
    *goal = (Goal){0};
    /* Among other pieces in lower case, dr is the edge too. */
    bool in_lower_case = count_lower_case_pieces(puzzle, text) > 1;
    unsigned touched = 0;
    for (Word word; next_word(&text, &word);) {
        unsigned faces = 0;
        int face;
        bool is_piece = slot_name_read(puzzle, word.text, &faces, &face);
        const NamedGoal *named =
            is_piece && in_lower_case ? NULL : find_named(puzzle, word.text, is_piece);
        if (named && goal->named)
            return FAIL(error, "a goal has one name at most, not both %s and %s", goal->named->name,
                        named->name);
        if (!named && !is_piece)
            return refuse_word(puzzle, word.text, error);
        if (named) {
            goal->named = named;
            continue;
        }
        require_solved(puzzle, faces, &goal->pattern);
        touched |= faces;
    }
    if (!touched && !goal->named)
        return FAIL(error, "a goal needs some pieces or a name");
    if (touched && goal->named && goal->named->free_moves)
        return FAIL(error, "%s cannot be joined with pieces", goal->named->name);
    require_centres(puzzle, touched, &goal->pattern);
    if (goal->named)
        require_named(puzzle, goal->named, &goal->pattern);
    return true;
}

void patterns_add(Patterns *list, const Pattern *pattern)
{
    for (size_t i = 0; i < list->count; i++)
        if (state_equal(&list->patterns[i], pattern))
            return;
    list->patterns = reserve(list->patterns, &list->capacity, list->count + 1, sizeof *pattern);
    list->patterns[list->count++] = *pattern;
}

void patterns_close(const Puzzle *puzzle, Patterns *list, const Alg *moves)
{
    for (size_t next = 0; next < list->count; next++)
        for (size_t i = 0; i < moves->count; i++) {
            Pattern turned = list->patterns[next];
            state_turn(puzzle, &turned, moves->moves[i]);
            patterns_add(list, &turned);
        }
}
