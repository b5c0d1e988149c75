#include "cli/teach.h"

#include "cli/json.h"
#include "cli/method_option.h"
#include "cli/own_algorithms.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "notation/notation.h"
#include "teach/step.h"
#include "teach/wording.h"

#include <ctype.h>
#include <string.h>

enum { WIDTH = 78, PIECE_INDENT = 2, WHY_INDENT = 4, MOVES_INDENT = 8 };

static void add_json(const Puzzle *puzzle, const Plan *plan, Text *answer)
{
    json_t *steps = json_array();
    for (const PlanEntry *entry = plan->entries; entry < plan->entries + plan->count; entry++) {
        Alg moves = plan_entry_moves(plan, entry);
        json_array_append_new(steps,
                              json_pack("{ss ss ss ss? so}", "step", entry->step, "piece",
                                        entry->piece, "why", entry->why, "sequence",
                                        entry->sequence, "moves", json_moves(puzzle, &moves)));
    }
    text_add_json(answer,
                  json_pack("{so so}", "moves", json_moves(puzzle, &plan->moves), "steps", steps));
}

/* Turns before rotations, and opposite sides together. */
static int legend_rank(const Puzzle *puzzle, Move move)
{
    int group = move_is_rotation(puzzle, move) ? MAX_AXES + move.axis : move.axis;
    return (group * MAX_LAYERS + move.first) * MAX_LAYERS + move.last;
}

/* Explains the clockwise form of each kind of move that the plan uses, in two columns. */
static void add_legend(const Puzzle *puzzle, const Alg *moves, Text *answer)
{
    enum { NAME_WIDTH = 4, RANKS = 2 * MAX_AXES * MAX_LAYERS * MAX_LAYERS };
    Move kinds[RANKS] = {0};
    for (size_t i = 0; i < moves->count; i++) {
        Move move = move_with_amount(puzzle, moves->moves[i], 1);
        bool is_prime = strchr(move_name(puzzle, move).text, '\'');
        kinds[legend_rank(puzzle, move)] = is_prime ? move_inverse(move) : move;
    }
    int column = 0; /* Of the row so far, where it has room for another. */
    for (const Move *kind = kinds; kind < kinds + RANKS; kind++) {
        if (kind->amount == 0)
            continue;
        Text cell = {0};
        text_printf(&cell, "  %-*s %s", NAME_WIDTH, move_name(puzzle, *kind).text,
                    move_words(puzzle, *kind).text);
        bool is_narrow = cell.length <= WIDTH / 2;
        bool is_second = column > 0 && is_narrow;
        if (is_second)
            text_printf(answer, "%*s", WIDTH / 2 - column, "");
        text_printf(answer, "%s%s", is_second ? "" : "\n", text_string(&cell));
        column = is_narrow && !is_second ? (int)cell.length : 0;
        text_free(&cell);
    }
    text_add(answer, "\n");
}

static void add_opening(const Puzzle *puzzle, const State *state, const Plan *plan, Text *answer)
{
    Text text = {0};
    text_add(&text, "Hold the puzzle with ");
    hold_describe(puzzle, state, &text);
    text_printf(&text,
                ", and keep that hold until you are told to change it. Each letter is one turn, as "
                "below; a ' after it means the other way%s.",
                puzzle->step_count > 3 ? ", and a 2 after it means twice" : "");
    text_add_wrapped(answer, text_string(&text), 0, WIDTH);
    text_free(&text);
    add_legend(puzzle, &plan->moves, answer);
}

static bool has_rotation(const Puzzle *puzzle, const Alg *moves)
{
    return alg_turn_count(puzzle, moves) < moves->count;
}

/* A step that is passed over is named too, so that the reader does not look for it. */
static void add_step_headings(const Teacher *teacher, int first, int last, Text *answer)
{
    for (int number = first; number <= last; number++) {
        text_printf(answer, "\nStep %d of %d: %s\n", number, teacher_step_count(teacher),
                    teacher_step_name(teacher, number - 1).text);
        if (number < last)
            text_printf(answer, "%*sNothing to do here.\n", PIECE_INDENT, "");
    }
}

static void add_heading(const Teacher *teacher, const PlanEntry *entry, const PlanEntry *previous,
                        Text *answer)
{
    bool new_step = !previous || previous->step_number != entry->step_number;
    if (new_step)
        add_step_headings(teacher, previous ? previous->step_number + 1 : entry->step_number,
                          entry->step_number, answer);
    if (new_step || strcmp(previous->piece, entry->piece) != 0)
        text_printf(answer, "%*s%c%s\n", PIECE_INDENT, "", toupper((unsigned char)entry->piece[0]),
                    entry->piece + (entry->piece[0] != '\0'));
}

/* `after` is the state that the entry's moves leave. */
static void add_entry(const Puzzle *puzzle, const PlanEntry *entry, const Alg *moves,
                      const State *after, Text *answer)
{
    text_add_wrapped(answer, entry->why, WHY_INDENT, WIDTH);
    Text line = {0};
    alg_format(puzzle, moves, &line);
    int times = entry->repeat_count - entry->repeat + 1;
    if (entry->repeat_count > 1)
        text_printf(&line, "   %d %stime%s", times, entry->repeat > 1 ? "more " : "",
                    plural(times));
    if (entry->sequence)
        text_printf(&line, "   (%s)", entry->sequence);
    text_add_wrapped(answer, text_string(&line), MOVES_INDENT, WIDTH);
    if (has_rotation(puzzle, moves)) {
        text_clear(&line);
        text_add(&line, "You now hold it with ");
        size_t start = line.length;
        hold_describe(puzzle, after, &line);
        text_add(&line, ".");
        if (!strstr(entry->why, text_string(&line) + start))
            text_add_wrapped(answer, text_string(&line), WHY_INDENT, WIDTH);
    }
    text_free(&line);
}

static void add_lesson(const Teacher *teacher, State state, const Plan *plan, Text *answer)
{
    const Puzzle *puzzle = teacher->puzzle;
    if (plan->count == 0) {
        text_add(answer, "There is nothing to do: every side is one colour.");
        return;
    }
    add_opening(puzzle, &state, plan, answer);
    for (const PlanEntry *entry = plan->entries; entry < plan->entries + plan->count; entry++) {
        Alg moves = plan_entry_moves(plan, entry);
        alg_apply(puzzle, &moves, &state);
        if (entry->repeat > 1 && entry[-1].repeat > 0)
            continue;
        add_heading(teacher, entry, entry > plan->entries ? entry - 1 : NULL, answer);
        add_entry(puzzle, entry, &moves, &state, answer);
    }
    size_t turns = alg_turn_count(puzzle, &plan->moves);
    text_printf(answer, "\nSolved, in %zu turn%s.", turns, plural((int64_t)turns));
}

Teaching teaching_load(const Invocation *invocation)
{
    Teaching teaching = {.invocation = invocation, .algorithms = own_algorithms_load()};
    settings_load_quietly(&teaching.settings);
    return teaching;
}

bool teach_answer(const Teaching *teaching, const Puzzle *puzzle, const State *state, Text *answer,
                  Error *error)
{
    Error refusal;
    if (!puzzle_has_guide(puzzle->type, &refusal))
        return FAIL(error, "%s; leave out --teach for a solution", refusal.message);
    const Method *method = option_method(teaching->invocation, &teaching->settings, puzzle, error);
    if (!method)
        return false;
    Teacher *teacher =
        teacher_of_method(puzzle, method, (Colour)teaching->settings.values[SETTING_FIRST_COLOUR]);
    teacher->algorithms = teaching->algorithms;
    Plan plan = {0};
    bool solved = teacher_plan(teacher, state, &plan);
    if (solved && option_value(teaching->invocation, "json"))
        add_json(puzzle, &plan, answer);
    else if (solved)
        add_lesson(teacher, *state, &plan, answer);
    plan_free(&plan);
    teacher_free(teacher);
    return solved || FAIL(error, "the method cannot finish this position; check its colours");
}
