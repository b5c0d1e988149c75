/* The words beside the puzzle: the clock, and then a hint, the result, or what to press. */
#include "base/number.h"
#include "modes/replay/replay.h"
#include "puzzles/controls.h"
#include "render/digits.h"
#include "ui/screens/play/play.h"

#include <stdio.h>
#include <string.h>

enum { SHORT_DIGITS = 3, TALL_DIGITS = 5, DIGITS_WIDTH = 23 };

static void add_figures(Flow *flow, const Game *game, const char *clock, Pen pen)
{
    const Attempt *attempt = &game->attempt;
    Result best = game->figures.best[STATISTIC_SINGLE];
    size_t turns = attempt->history.turns;
    if (clock) {
        flow_word(flow, pen, clock);
        flow->x = max_int(flow->x, (int)strlen("0:00.00"));
        flow_gap(flow, ACTION_GAP);
    }
    if (attempt->phase != ATTEMPT_FREE || turns > 0)
        flow_text(flow, PEN_TEXT, "%zu move%s   ", turns, plural((int64_t)turns));
    if (best < RESULT_DNF)
        flow_text(flow, PEN_DIM, "best %s", clock_name(best).text);
}

static void add_keys(Flow *flow, const char *const *actions, const char *meaning)
{
    for (; *actions; actions++) {
        KeyName key = app_key(flow->app, *actions);
        if (*key.text)
            flow_text(flow, PEN_ACCENT, "%s ", key.text);
    }
    flow_text(flow, PEN_TEXT, "%s\n", meaning);
}

static void add_first_steps(Flow *flow, const Puzzle *puzzle)
{
    static const char *const arrows[] = {"rotate-left", "rotate-right", "rotate-up", "rotate-down",
                                         NULL};
    const Controls *controls = puzzle->type->controls;
    char meaning[48];
    snprintf(meaning, sizeof meaning, "turn a %s; or drag one", controls->turned);
    add_keys(flow, controls->help->actions, meaning);
    if (strncmp(app_key(flow->app, "R'").text, "Shift", strlen("Shift")) == 0) {
        flow_text(flow, PEN_ACCENT, "Shift ");
        flow_text(flow, PEN_TEXT, "turns it the other way\n");
    }
    add_keys(flow, arrows, "show the other sides");
}

static const char *why_unranked(unsigned marks)
{
    return marks & SOLVE_TOO_FAST  ? "faster than hands can turn"
           : marks & SOLVE_HINTED  ? "it had hints"
           : marks & SOLVE_TYPED   ? "moves were typed"
           : marks & SOLVE_CHOSEN  ? "the scramble was chosen"
           : marks & SOLVE_RETRIED ? "it was a second try"
           : marks & SOLVE_PAUSED  ? "it was paused"
                                   : "the game was closed midway";
}

static void add_result(Flow *flow, const Play *play)
{
    const Game *game = play->game;
    const Attempt *attempt = &game->attempt;
    bool solved = play_is_solved(play);
    flow_text(flow, solved ? PEN_GOOD : PEN_BOLD, "%s %s",
              solved ? "★ Solved in" : "Last solve:", clock_name(attempt->clock.time).text);
    if (attempt->clock.penalty != PENALTY_NONE)
        flow_text(flow, PEN_WARNING, " %s", penalty_name(attempt->clock.penalty));
    if (attempt->clock.time >= SECOND && !(attempt->marks & SOLVE_TYPED))
        flow_text(flow, PEN_TEXT, ", %.1f turns/s",
                  turns_a_second(attempt->final_turns, attempt->clock.time));
    flow_line(flow);
    const Figures *figures = &game->figures;
    Text news = {0};
    if (game->figures_are_news)
        figures_announce(figures, &news);
    Result behind =
        result_of(attempt->clock.time, attempt->clock.penalty) - figures->best[STATISTIC_SINGLE];
    if (attempt->marks)
        flow_text(flow, PEN_DIM, "Unranked: %s.\n", why_unranked(attempt->marks));
    else if (news.length)
        flow_text(flow, PEN_WARNING, "%s!\n", text_string(&news));
    else if (behind > 0 && attempt->clock.penalty != PENALTY_DNF)
        flow_text(flow, PEN_TEXT, "%s behind your best.\n", result_name(behind).text);
    text_free(&news);
    for (Statistic average = STATISTIC_AO5; average <= STATISTIC_AO12; average++)
        if (figures->current[average] != RESULT_NONE)
            flow_text(flow, PEN_DIM, "%s %s   ", statistic_name(average),
                      result_name(figures->current[average]).text);
    flow_space(flow, 1);
    flow_action(flow, "scramble", "scrambles again");
}

static void add_welcome(Flow *flow, const Play *play)
{
    if (play_is_solved(play))
        flow_text(flow, PEN_GOOD, "Solved. ");
    flow_action(flow, "scramble", "scrambles; you put it back.");
    flow_space(flow, 4);
    add_first_steps(flow, play->app->puzzle);
    flow_space(flow, 1);
    if (puzzle_has_guide(play->app->puzzle->type, NULL))
        flow_text(flow, PEN_DIM, "Never solved one? See the Learn tab.");
}

static void add_next_step(Flow *flow, const Attempt *attempt)
{
    if (attempt->phase == ATTEMPT_FREE)
        flow_action(flow, "scramble", "scrambles");
    else if (attempt->clock.inspecting)
        flow_text(flow, PEN_TEXT,
                  "Inspection: rotate it freely. Your first turn starts the clock.");
    else if (attempt->phase == ATTEMPT_READY)
        flow_text(flow, PEN_TEXT, "The clock starts at your first turn.");
    else
        flow_text(flow, PEN_TEXT, "The clock resumes at your next turn.");
}

static void add_advice(Flow *flow, const Play *play)
{
    const Attempt *attempt = &play->game->attempt;
    const Hint *hint = play_hint(play);
    if (hint) {
        flow_hint(flow, play->app->puzzle, hint, play->reveal);
        if (play->reveal == REVEAL_AIM || hint->undo_count > 0)
            flow_action(flow, "hint",
                        play->reveal == REVEAL_AIM ? "show the moves" : "plan from here");
    } else if (play->paused) {
        flow_text(flow, PEN_BOLD, "Paused\n");
        flow_action(flow, "pause", "resume");
    } else if (attempt->phase == ATTEMPT_FINISHED) {
        add_result(flow, play);
    } else if (play->game->scrambles_owed > 0) {
        flow_text(flow, PEN_DIM, "Scrambling…");
    } else if (play->game->before_dnf && play->game->before.began_ranked) {
        add_next_step(flow, attempt);
        flow_space(flow, 2);
        flow_text(flow, PEN_DIM, "The last attempt counts as a DNF.\n");
        flow_action(flow, "undo", "goes back to it");
    } else if (attempt->phase == ATTEMPT_FREE) {
        add_welcome(flow, play);
    } else if (attempt->clock.inspecting) {
        add_next_step(flow, attempt);
    } else if (attempt->phase != ATTEMPT_RUNNING) {
        add_next_step(flow, attempt);
        flow_space(flow, 4);
        add_first_steps(flow, play->app->puzzle);
        if (puzzle_has_guide(play->app->puzzle->type, NULL))
            flow_action(flow, "hint", "shows what to do, and why");
    } else if (attempt->clock.penalty != PENALTY_NONE) {
        flow_text(flow, PEN_WARNING, "%s for a long inspection",
                  penalty_name(attempt->clock.penalty));
    }
}

/* The clock is in large digits only during inspection and after the solve, when there is room. */
static int rows_for_digits(const Play *play, Rect area)
{
    enum { RESULT_ROWS = 5 };
    int spare = area.height - RESULT_ROWS;
    if (play_hint(play) || !(play_is_solved(play) || play->game->attempt.clock.inspecting))
        return 0;
    if (spare > TALL_DIGITS && area.width >= 2 * DIGITS_WIDTH)
        return TALL_DIGITS;
    return spare >= SHORT_DIGITS ? SHORT_DIGITS : 0;
}

Milliseconds play_draw_panel(const Play *play, Canvas *canvas, Rect area)
{
    const Attempt *attempt = &play->game->attempt;
    ClockFace face =
        solve_clock_face(&attempt->clock, play->app->now, play->app->host->remote, clock_name);
    bool timed = attempt->phase != ATTEMPT_FREE;
    int digit_rows = timed ? rows_for_digits(play, area) : 0;
    Pen pen = play_is_solved(play) ? PEN_GOOD : attempt->clock.inspecting ? PEN_WARNING : PEN_BOLD;
    Flow flow = flow_in(play->app, canvas, area);
    if (digit_rows) {
        int width =
            min_int(area.width, digit_rows == TALL_DIGITS ? 2 * DIGITS_WIDTH : DIGITS_WIDTH);
        draw_digits(canvas, (Rect){area.x, area.y, width, digit_rows}, pen, face.name.text,
                    "0:00.00");
        flow.y = digit_rows + (digit_rows == TALL_DIGITS);
    }
    /* A hinted solve is unranked, so its clock gives way to a long hint. */
    const Hint *hint = play_hint(play);
    if (!hint || flow_hint_spare_rows(&flow, play->app->puzzle, hint, play->reveal) > 0)
        add_figures(&flow, play->game, timed && !digit_rows ? face.name.text : NULL, pen);
    flow_space(&flow, hint ? HINT_ROWS : HINT_ROWS - 1);
    add_advice(&flow, play);
    return face.changes_at;
}

void play_describe_result(const Play *play, Text *text)
{
    const Attempt *attempt = &play->game->attempt;
    text_printf(text, "%s in %s, %zu move%s", play->app->puzzle->name,
                solve_name(attempt->clock.time, attempt->clock.penalty).text, attempt->final_turns,
                plural((int64_t)attempt->final_turns));
    if (attempt->marks)
        text_printf(text, " (%s)", why_unranked(attempt->marks));
}
