#include "cli/json.h"
#include "cli/review_report.h"
#include "notation/rewrite.h"
#include "teach/step.h"

static json_t *string_or_null(const char *string)
{
    return *string ? json_string(string) : json_null();
}

/* Releases the text. */
static json_t *json_of_text(Text *text)
{
    json_t *string = string_or_null(text_string(text));
    text_free(text);
    return string;
}

static json_t *time_json(const Replay *replay, Milliseconds time)
{
    return replay->is_written && !replay->is_timed ? json_null() : json_integer(time);
}

static json_t *way_json(const Replay *replay, const Way *way)
{
    return way->is_known ? json_moves(replay->puzzle, &way->moves) : json_null();
}

/* The shortest way that is known. That is the player's own where no other beats it. */
static json_t *shortest_json(const Replay *replay, const Review *review, int index)
{
    if (index >= review->count)
        return json_null();
    const Way *way = review_second_way(&review->steps[index]);
    way = way ? way : review_better_way(&review->steps[index]);
    Alg moves = split_moves(&replay->splits.steps[index], &replay->moves.alg), own = {0};
    alg_add_all(&own, &moves);
    alg_simplify(replay->puzzle, &own);
    bool is_own = index < replay->splits.done &&
                  (!way || (int)alg_turn_count(replay->puzzle, &own) < way->turns);
    json_t *shortest = is_own ? json_moves(replay->puzzle, &own)
                       : way  ? way_json(replay, way)
                              : json_null();
    alg_free(&own);
    return shortest;
}

static void add_faults(json_t *object, const Replay *replay, const Faults *faults)
{
    json_object_set_new(object, "rotations", json_integer(faults->rotations));
    json_object_set_new(object, "wasted", json_integer(faults->wasted));
    json_object_set_new(object, "pauses", time_json(replay, faults->pauses));
    json_object_set_new(object, "paused", time_json(replay, faults->paused));
}

static json_t *step_json(const Replay *replay, const Review *review, int index)
{
    const Split *split = &replay->splits.steps[index];
    const StepReview *step = &review->steps[index];
    Alg moves = split_moves(split, &replay->moves.alg);
    json_t *comments = json_array();
    for (size_t i = 0; i < replay->comments.count; i++)
        if (comment_is_of(&replay->comments.items[i], split))
            json_array_append_new(comments,
                                  json_string(text_string(&replay->comments.items[i].text)));
    json_t *object =
        json_pack("{ss so sI so so so so so so si so}", "step", split->name, "time",
                  time_json(replay, split->time), "turns", (json_int_t)split->turns, "pause",
                  time_json(replay, split->pause), "moves", json_moves(replay->puzzle, &moves),
                  "case", string_or_null(step->case_name), "pieces", string_or_null(step->pieces),
                  "shortest", shortest_json(replay, review, index), "usual",
                  way_json(replay, &step->usual), "extra", step->extra, "comments", comments);
    add_faults(object, replay, &step->faults);
    return object;
}

json_t *review_json(const Replay *replay, const Review *review)
{
    const Record *record = &replay->record;
    const Splits *splits = &replay->splits;
    json_t *steps = json_array();
    for (int i = 0; i < splits->count; i++)
        json_array_append_new(steps, step_json(replay, review, i));
    Text link = {0};
    replay_link(replay, &link);
    json_t *object =
        json_pack("{so ss so ss sI so so so so ss? ss? sb so}", "number",
                  replay->is_written ? json_null() : json_integer((json_int_t)record->number),
                  "puzzle", replay->puzzle->name, "time", time_json(replay, record->time),
                  "penalty", penalty_name(record->penalty), "turns", (json_int_t)replay->turns,
                  "scramble", json_moves(replay->puzzle, &replay->scramble), "moves",
                  json_moves(replay->puzzle, &replay->moves.alg), "steps", steps, "link",
                  json_of_text(&link), "method", splits->method ? splits->method->name : NULL,
                  "colour", splits->method ? colour_name(splits->first) : NULL, "solved",
                  replay->ends_solved, "shortest", way_json(replay, &review->shortest));
    add_faults(object, replay, &review->faults);
    return object;
}

static json_t *weakness_json(const Weakness *weakness, PuzzleKind puzzle)
{
    json_t *cases = json_array();
    for (int i = 0; i < weakness->case_count; i++)
        json_array_append_new(cases, json_string(weakness->set->cases[weakness->cases[i]].name));
    Text drill = {0};
    add_drill_command(weakness, puzzle, &drill);
    return json_pack("{so ss sI sI so so sI}", "step", string_or_null(weakness->stage), "cause",
                     cause_name(weakness->cause), "cost", (json_int_t)weakness->cost, "count",
                     (json_int_t)weakness->count, "cases", cases, "drill", json_of_text(&drill),
                     "worst", (json_int_t)weakness->worst_solve);
}

json_t *weaknesses_json(const Weaknesses *weaknesses)
{
    json_t *items = json_array();
    for (int i = 0; i < weaknesses->count; i++)
        json_array_append_new(items, weakness_json(&weaknesses->items[i], weaknesses->puzzle));
    return json_pack("{ss si so}", "puzzle", puzzle_name(weaknesses->puzzle), "solves",
                     weaknesses->solves, "weaknesses", items);
}
