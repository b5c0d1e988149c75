#include "cli/positions.h"

#include "base/number.h"
#include "cli/batch.h"
#include "cli/report.h"
#include "model/pieces.h"
#include "model/remedy.h"
#include "notation/notation.h"
#include "notation/position.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Invocation *invocation;
    const Answerer *answerer;
    bool in_batch;
    pthread_mutex_t building;
    Puzzle *puzzles[ALL_PUZZLE_KINDS]; /* Each is built when a position first needs it. */
} Reader;

static const Puzzle *puzzle_for(Reader *reader, PuzzleKind kind)
{
    pthread_mutex_lock(&reader->building);
    if (!reader->puzzles[kind])
        reader->puzzles[kind] = puzzle_create(kind);
    pthread_mutex_unlock(&reader->building);
    return reader->puzzles[kind];
}

static bool read_state(Reader *reader, const char *text, Position *position, Error *error)
{
    if (strlen(text) > MAX_ALG_BYTES)
        return FAIL(error, "a position is at most 1 MB of text");
    PuzzleKind kind = reader->invocation->puzzle_given
                          ? reader->invocation->puzzle
                          : puzzle_with_stickers(state_letter_count(text));
    position->puzzle = puzzle_for(reader, kind);
    if (!state_parse(position->puzzle, text, &position->state, error))
        return false;
    Flaw flaw;
    if (reader->answerer->allow_impossible ||
        state_is_possible(position->puzzle, &position->state, &flaw))
        return true;
    Remedy remedy;
    Text advice = {0};
    if (!reader->in_batch && remedy_find(position->puzzle, &position->state, &remedy))
        remedy_describe(position->puzzle, &position->state, &remedy, &advice);
    error_set(error, 0, 0, "%s%s%s", flaw.error.message, advice.length ? ". " : "",
              text_string(&advice));
    text_free(&advice);
    return false;
}

/* The puzzle without layers that was named, or else whose state the text is; or NULL. */
static const Puzzle *puzzle_without_layers(Reader *reader, const char *text)
{
    const Invocation *invocation = reader->invocation;
    for (PuzzleKind kind = PUZZLE_KINDS; kind < ALL_PUZZLE_KINDS; kind++) {
        const Mechanism *mechanism = puzzle_type(kind)->mechanism;
        Text state = {0};
        bool meant =
            invocation->puzzle_given
                ? invocation->puzzle == kind
                : mechanism->is_state(text) && mechanism->read_state(text, &state, &(Error){0});
        text_free(&state);
        if (meant)
            return puzzle_for(reader, kind);
    }
    return NULL;
}

static bool answer_without_layers(const Answerer *answerer, Position *position, const char *text,
                                  bool is_state, Text *answer, Error *error)
{
    const Puzzle *puzzle = position->puzzle;
    if (!answerer->answer_without_layers)
        return mechanism_refuse(puzzle->type, error);
    is_state |= puzzle->type->mechanism->is_state(text);
    position->moves = is_state ? NULL : text;
    return mechanism_read_position(puzzle, text, is_state, &position->state, error) &&
           answerer->answer_without_layers(answerer->context, position, answer, error);
}

static bool answer_text(Reader *reader, const char *text, bool is_state, Text *answer, Error *error)
{
    Position position = {puzzle_without_layers(reader, text), .in_batch = reader->in_batch};
    if (position.puzzle)
        return answer_without_layers(reader->answerer, &position, text, is_state, answer, error);
    Permutation permutation;
    if (is_state || position_is_state(text)) {
        if (!read_state(reader, text, &position, error))
            return false;
    } else {
        /* A word for each face looks like a state. To be told so, it must be parsed for the puzzle
         * that has so many stickers. */
        PuzzleKind kind = puzzle_with_stickers(state_letter_count(text));
        if (!position_is_faces(text, puzzle_type(kind)->sticker_count))
            kind = reader->invocation->puzzle;
        position.puzzle = puzzle_for(reader, kind);
        if (!permutation_parse(position.puzzle, text, &permutation, error))
            return false;
        position.moves = text;
        position.permutation = &permutation;
        position.state = state_solved(position.puzzle);
        state_permute(position.puzzle, &position.state, &permutation);
    }
    return reader->answerer->answer(reader->answerer->context, &position, answer, error);
}

static bool answer_line(void *context, const char *line, Text *answer)
{
    Reader *reader = context;
    Error error;
    if (answer_text(reader, line, false, answer, &error))
        return true;
    Text message = {0};
    error_describe(&error, line, &message);
    text_clear(answer);
    if (option_value(reader->invocation, "json"))
        text_add_json(answer, json_pack("{ss}", "error", text_string(&message)));
    else
        text_printf(answer, "error: %s", text_string(&message));
    text_free(&message);
    return false;
}

static int answer_one(Reader *reader, const char *text, bool is_state)
{
    Text answer = {0};
    Error error;
    if (!answer_text(reader, text, is_state, &answer, &error)) {
        text_free(&answer);
        return report_error(&error, text);
    }
    text_add(&answer, "\n");
    print_text(&answer);
    return EXIT_DONE;
}

static int answer_operands(Reader *reader)
{
    Text joined = {0};
    operands_join(reader->invocation, &joined);
    int status = answer_one(reader, text_string(&joined), false);
    text_free(&joined);
    return status;
}

static int answer_state(Reader *reader)
{
    Text state = {0};
    Error error;
    int status = option_text(reader->invocation, "state", &state, &error)
                     ? answer_one(reader, text_string(&state), true)
                     : report_error(&error, NULL);
    text_free(&state);
    return status;
}

static int answer_input(Reader *reader)
{
    reader->in_batch = true;
    BatchResult result = batch_answer(answer_line, reader, max_int(reader->answerer->jobs, 1),
                                      MAX_ALG_BYTES, reader->answerer->stopped);
    reader->in_batch = false;
    if (result.write_error)
        return report_output_failure(result.write_error);
    if (result.read_error) {
        report("cannot read the input: %s", strerror(result.read_error));
        return EXIT_FAILED;
    }
    if (result.lines == 0 && reader->answerer->allow_none && !reader->invocation->operand_count)
        return answer_operands(reader);
    if (result.failures)
        report("%zu of %zu line%s got an error in place of an answer, the first being line %zu",
               result.failures, result.lines, plural((int64_t)result.lines), result.first_failure);
    return result.failures ? EXIT_FAILED : EXIT_DONE;
}

static int answer_from_source(Reader *reader)
{
    const Invocation *invocation = reader->invocation;
    const char *state = option_value(invocation, "state");
    int count = invocation->operand_count;
    if (state && count)
        return usage_error(invocation, "give either --state or a position, not both; "
                                       "put quotes round a state with spaces");
    if (state)
        return answer_state(reader);
    if (count ? count == 1 && strcmp(invocation->operands[0], "-") == 0 : !isatty(STDIN_FILENO))
        return answer_input(reader);
    if (!count && !reader->answerer->allow_none)
        return usage_error(invocation, "give a position, as in: %s", invocation->command->example);
    return answer_operands(reader);
}

int answer_positions(const Invocation *invocation, const Answerer *answerer)
{
    Reader reader = {.invocation = invocation, .answerer = answerer};
    pthread_mutex_init(&reader.building, NULL);
    int status = answer_from_source(&reader);
    pthread_mutex_destroy(&reader.building);
    for (PuzzleKind kind = 0; kind < ALL_PUZZLE_KINDS; kind++)
        free(reader.puzzles[kind]);
    return status;
}
