#include "cli/review_report.h"

#include "notation/notation.h"
#include "os/zone.h"

#include <string.h>

static void add_moves_line(Text *text, const char *heading, const Puzzle *puzzle, const Alg *moves)
{
    text_printf(text, "%-10s", heading);
    alg_format(puzzle, moves, text);
    text_add(text, "\n");
}

static void add_heading(const Replay *replay, Text *text)
{
    const Record *record = &replay->record;
    replay_title(replay, text);
    text_add(text, ", ");
    text_add_safe(text, series_event_title(&record->series));
    if (record->date)
        text_printf(text, ", %s", timestamp_brief(zone_local_time(record->date)).text);
    text_add(text, "\n");
    if (replay->is_timed || replay->counts_moves)
        text_printf(text, "%-10s%s\n", replay->counts_moves ? "Result" : "Time",
                    replay_result_name(replay).text);
    if (replay->moves.alg.count == 0)
        text_add(text, "Turns     not recorded\n");
    else if (replay->counts_moves)
        add_moves_line(text, "Solution", replay->puzzle, &replay->moves.alg);
    else if (replay->is_timed)
        text_printf(text, "Turns     %zu, %.2f a second\n", replay->turns,
                    turns_a_second(replay->turns, record->time));
    else
        text_printf(text, "Turns     %zu\n", replay->turns);
    if (*record->comment && !replay->is_written) {
        text_add(text, "Comment   ");
        text_add_safe(text, record->comment);
        text_add(text, "\n");
    }
    add_moves_line(text, "Scramble", replay->puzzle, &replay->scramble);
}

static void add_row(const Replay *replay, const Split *split, Text *text)
{
    text_printf(text, "%-18s", split->name);
    if (replay->is_timed)
        text_printf(text, " %8s", result_name(result_of(split->time, PENALTY_NONE)).text);
    if (split->turns > 0 || !replay->is_timed)
        text_printf(text, " %6zu", split->turns);
    if (split->turns > 0 && replay->is_timed)
        text_printf(text, " %5.1f %7s", turns_a_second(split->turns, split->time),
                    result_name(result_of(split->pause, PENALTY_NONE)).text);
    Alg moves = split_moves(split, &replay->moves.alg);
    text_add(text, split->turns > 0 ? "  " : "");
    if (split->turns > 0)
        alg_format(replay->puzzle, &moves, text);
    text_add(text, "\n");
}

static void add_table(const Replay *replay, Text *text)
{
    const Splits *splits = &replay->splits;
    text_printf(text, "%s\n%-18s%s%s\n", splits->title, "step", replay->is_timed ? "     time" : "",
                !replay->turns     ? ""
                : replay->is_timed ? "  turns   tps   pause  moves"
                                   : "  turns  moves");
    for (int i = 0; i < splits->count; i++)
        add_row(replay, &splits->steps[i], text);
    text_add(text, "\n");
}

static void add_way(const Puzzle *puzzle, const Way *way, Text *text)
{
    if (!way->is_known)
        return;
    text_printf(text, "  %s, %d turn%s: ", way->label, way->turns, plural(way->turns));
    alg_format(puzzle, &way->moves, text);
    text_add(text, "\n");
}

static void add_comments(const Replay *replay, const Split *split, Text *text)
{
    for (size_t i = 0; i < replay->comments.count; i++) {
        const Comment *comment = &replay->comments.items[i];
        if (!comment_is_of(comment, split))
            continue;
        Alg moves = alg_part(&replay->moves.alg, comment->first_move, comment->end_move);
        text_add(text, "  ");
        alg_format(replay->puzzle, &moves, text);
        text_printf(text, " // %s\n", text_string(&comment->text));
    }
}

static void add_step(const Replay *replay, const Split *split, const StepReview *step, Text *text)
{
    step_review_title(step, split, text);
    text_printf(text, "%s%s\n", *step->pieces ? ", " : "", step->pieces);
    add_comments(replay, split, text);
    add_way(replay->puzzle, &step->usual, text);
    if (review_second_way(step) || !step->usual.is_known)
        add_way(replay->puzzle, &step->shortest, text);
    Text remarks = {0};
    step_review_describe(step, split, &remarks);
    if (remarks.length > 0)
        text_printf(text, "  %s\n", text_string(&remarks));
    text_free(&remarks);
}

void report_review(const Replay *replay, const Review *review, Text *text)
{
    add_heading(replay, text);
    if (review->shortest.is_known && replay->moves.alg.count > 0)
        add_moves_line(text, "Shortest", replay->puzzle, &review->shortest.moves);
    Text faults = {0};
    faults_describe(&review->faults, &faults);
    if (faults.length > 0)
        text_printf(text, "In all    %s\n", text_string(&faults));
    text_free(&faults);
    if (replay->moves.alg.count > 0 && !replay->ends_solved)
        text_add(text, "These moves do not solve the scramble.\n");
    text_add(text, "\n");
    if (replay->splits.count > 0)
        add_table(replay, text);
    for (int i = 0; i < review->count; i++)
        add_step(replay, &replay->splits.steps[i], &review->steps[i], text);
    if (review->count == 0)
        add_comments(replay, &replay->splits.steps[0], text);
    text_add(text, review->count > 0 || replay->comments.count > 0 ? "\n" : "");
    replay_link(replay, text);
    text_add(text, "\n");
}

void add_drill_command(const Weakness *weakness, PuzzleKind puzzle, Text *text)
{
    if (!*weakness->drill)
        return;
    text_printf(text, "cube train %s -p %s", weakness->drill, puzzle_name(puzzle));
    text_add(text, weakness_is_of_guide(weakness) ? " --method beginner" : "");
    Text cases = {0};
    weakness_cases(weakness, &cases);
    const char *quote = strpbrk(text_string(&cases), " ()") ? "'" : "";
    if (cases.length > 0)
        text_printf(text, " --cases %s%s%s", quote, text_string(&cases), quote);
    text_free(&cases);
}

void report_weaknesses(const Weaknesses *weaknesses, Text *text)
{
    text_printf(text, "%s in your last %d %s solve%s%s\n",
                weaknesses->count > 0 ? "What cost most" : "Nothing stands out", weaknesses->solves,
                puzzle_name(weaknesses->puzzle), plural(weaknesses->solves),
                weaknesses->count > 0 ? "" : ".");
    for (int i = 0; i < weaknesses->count; i++) {
        const Weakness *weakness = &weaknesses->items[i];
        text_printf(text, "\n%d. ", i + 1);
        weakness_title(weakness, text);
        text_printf(text, ", %s s a solve\n   ", duration_name(weakness->cost).text);
        weakness_describe(weakness, weaknesses->solves, text);
        text_add(text, *weakness->drill ? "\n   Drill it:     " : "");
        add_drill_command(weakness, weaknesses->puzzle, text);
        text_printf(text, "\n   At its worst: cube replay %zu\n", weakness->worst_solve);
    }
}
