/* Before an attempt: a grey cube, the rules and the standings. During one: the player's cube, the
 * ghost's, and the clock. */
#include "ui/screens/race/race_panel.h"

#include "base/number.h"
#include "base/utf8.h"
#include "modes/daily/problem.h"
#include "ui/widgets/flow.h"

#include <stdlib.h>

enum {
    WAITING_ROWS = 12,
    STANDINGS_ROWS = 6,
    RACING_ROWS = 9,
    WORDS_WIDTH = 20,
    NAME_COLUMNS = 18
};

const char *ghost_origin_words(const Ghost *ghost)
{
    if (ghost->origin == GHOST_OWN_BEST)
        return "another scramble";
    if (ghost->origin == GHOST_SHARED)
        return ghost->is_practice ? "shared practice" : "shared";
    return ghost->is_practice ? "practice" : "ranked";
}

static void add_place(Flow *flow, const RaceDay *day)
{
    if (day->ranked < RESULT_DNF && day->standings.count > day->ahead)
        flow_text(flow, PEN_TEXT, "Place %d of %d here.\n", day->ahead + 1, day->standings.count);
}

static void add_status(Flow *flow, const Race *race)
{
    const RaceDay *day = &race->day;
    if (race_has_ranked_attempt(race)) {
        flow_text(flow, PEN_TEXT,
                  "One full scramble, the same for everyone. You have one ranked attempt, and "
                  "quitting uses it up.\n");
    } else if (day->ranked == RESULT_NONE) {
        flow_text(flow, PEN_TEXT, "Its day is over, so every attempt is practice.\n");
    } else if (day->ranked == RESULT_DNF) {
        flow_text(flow, PEN_TEXT, "Your ranked attempt has no time (DNF). More are practice.\n");
    } else {
        flow_text(flow, PEN_GOOD, "★ Your ranked time is %s.\n", result_name(day->ranked).text);
        add_place(flow, day);
    }
    const Ghost *practice = race_day_own_ghost(day, true);
    if (practice)
        flow_text(flow, PEN_DIM, "Best practice %s\n", result_name(ghost_time(practice)).text);
}

static void add_ghost_choice(Flow *flow, const Race *race)
{
    const Ghost *ghost = &race->ghost;
    if (ghost_exists(ghost)) {
        flow_text(flow, PEN_TEXT, "Ghost: ");
        flow_text(flow, PEN_BOLD, "%s %s ", ghost_owner(ghost),
                  result_name(ghost_time(ghost)).text);
        flow_text(flow, PEN_DIM, "(%s)\n", ghost_origin_words(ghost));
    } else {
        flow_text(flow, PEN_DIM,
                  "No ghost. Paste a friend's race here, and it turns beside you.\n");
    }
}

static void add_standings(Flow *flow, const RaceDay *day)
{
    for (int i = 0; i < min_int(day->standings.count, MOST_STANDINGS); i++) {
        const RaceStanding *standing = &day->standings.fastest[i];
        Pen pen = standing->is_own ? PEN_ACCENT : PEN_TEXT;
        TimeName time = result_name(standing->time);
        flow_gap(flow, i + 1 < 10);
        flow_text(flow, PEN_DIM, "%d  ", i + 1);
        flow_word(flow, pen, standing->name.text);
        flow_gap(flow, max_int(1, NAME_COLUMNS + 7 - utf8_width(standing->name.text) -
                                      utf8_width(time.text)));
        flow_word(flow, pen, time.text);
        flow_line(flow);
    }
}

static void draw_waiting(Race *race, Canvas *canvas, Rect area)
{
    Marks hidden = {0};
    for (int place = 0; place < race->cube->place_count; place++)
        hidden.places[place] = MARK_GREY;
    State solved = state_solved(race->cube);
    bool is_wide = area.width >= WIDE_AREA;
    int rows = WAITING_ROWS + (is_wide || race->app->host->visit ? STANDINGS_ROWS : 0);
    PictureLayout layout =
        picture_layout(race->cube, &canvas->look, area, VIEWS_SOLID, min_int(rows, area.height));
    picture_draw(canvas, layout, race->cube, &solved, &hidden);
    Flow flow = flow_in(race->app, canvas, layout.spare);
    flow_text(&flow, PEN_BOLD, "Daily race #%d  ", daily_number(race->day.day));
    flow_text(&flow, PEN_DIM, "%s", day_name(race->day.day).text);
    flow_space(&flow, 8);
    if (!race->is_read)
        return;
    add_status(&flow, race);
    flow_space(&flow, 6);
    add_ghost_choice(&flow, race);
    flow_space(&flow, 4);
    if (race->phase == RACE_STARTING)
        flow_text(&flow, PEN_DIM, "Scrambling…");
    else
        flow_action(&flow, "scramble",
                    race_has_ranked_attempt(race) ? "starts your ranked attempt"
                                                  : "starts practice");
    flow_line(&flow);
    flow_text(&flow, PEN_DIM, "You get 15 seconds to look at it.");
    flow_space(&flow, 1);
    add_standings(&flow, &race->day);
}

static void add_ghost_progress(Flow *flow, const Race *race)
{
    const Follower *follower = &race->playback.follower;
    flow_text(flow, PEN_ACCENT, "%s ", ghost_owner(&race->ghost));
    flow_text(flow, PEN_TEXT, "%s\n", result_name(ghost_time(&race->ghost)).text);
    if (follower_is_at_end(follower))
        flow_text(flow, PEN_WARNING, "has finished\n");
    else if (race->attempt.phase == ATTEMPT_READY)
        flow_text(flow, PEN_DIM, "waits for you\n");
    else
        flow_text(flow, PEN_DIM, "move %zu of %zu\n", follower->index, follower->line.count);
}

static void add_result(Flow *flow, const Race *race)
{
    const Attempt *attempt = &race->attempt;
    if (attempt->marks & (SOLVE_TYPED | SOLVE_TOO_FAST)) {
        flow_text(flow, PEN_WARNING, "It does not count: %s.\n",
                  attempt->marks & SOLVE_TYPED ? "moves were typed" : "faster than hands can turn");
        return;
    }
    if (ghost_exists(&race->ghost)) {
        Result lead = ghost_time(&race->ghost) - result_of(attempt->clock.time, PENALTY_NONE);
        if (lead == 0)
            flow_text(flow, PEN_BOLD, "A dead heat!\n");
        else
            flow_text(flow, lead > 0 ? PEN_GOOD : PEN_TEXT, "%s %s the ghost.\n",
                      result_name(llabs(lead)).text, lead > 0 ? "ahead of" : "behind");
    }
    if (race->is_ranked)
        add_place(flow, &race->day);
}

/* The ghost's cube takes the right of the room for text, or its foot where that is tall. Gives what
 * is left. */
static Rect draw_ghost(Race *race, Canvas *canvas, Rect room)
{
    Rect beside = {room.x + WORDS_WIDTH, room.y, room.width - WORDS_WIDTH, room.height};
    Rect under = {room.x, room.y + RACING_ROWS, room.width, room.height - RACING_ROWS};
    beside = rect_intersection(room, beside);
    under = rect_intersection(room, under);
    bool is_under = picture_solid_extent(race->cube, &canvas->look, under).width >
                    picture_solid_extent(race->cube, &canvas->look, beside).width;
    puzzle_view_draw(race->playback.board.view, canvas,
                     (PictureLayout){.solid = is_under ? under : beside},
                     &(Marks){.no_face_letters = true}, race->app->now);
    return is_under ? (Rect){room.x, room.y, room.width, RACING_ROWS}
                    : (Rect){room.x, room.y, min_int(room.width, WORDS_WIDTH), room.height};
}

static Milliseconds draw_racing(Race *race, Canvas *canvas, Rect area)
{
    const Attempt *attempt = &race->attempt;
    bool has_ghost = ghost_exists(&race->ghost), is_over = race->phase == RACE_FINISHED;
    Rect room = board_draw(&race->board, canvas, area, NULL, RACING_ROWS);
    Flow flow = flow_in(race->app, canvas, has_ghost ? draw_ghost(race, canvas, room) : room);
    ClockFace face =
        solve_clock_face(&attempt->clock, race->app->now, race->app->host->remote, clock_name);
    flow_text(&flow, PEN_DIM, "Race #%d, %s\n", daily_number(race->day.day),
              race->is_ranked ? "ranked" : "practice");
    flow_text(&flow,
              is_over                     ? PEN_GOOD
              : attempt->clock.inspecting ? PEN_WARNING
                                          : PEN_BOLD,
              "%s%s  ", is_over ? "★ " : "", face.name.text);
    if (attempt->clock.inspecting)
        flow_text(&flow, PEN_TEXT, "to look. A turn starts the clock.");
    else
        flow_text(&flow, PEN_TEXT, "%zu move%s", attempt->history.turns,
                  plural((int64_t)attempt->history.turns));
    flow_line(&flow);
    if (is_over)
        add_result(&flow, race);
    flow_space(&flow, 2);
    if (has_ghost)
        add_ghost_progress(&flow, race);
    else if (attempt->clock.inspecting)
        flow_text(&flow, PEN_DIM,
                  "Drag a sticker to turn its layer, or drag beside the cube to look round it.");
    Milliseconds next = board_next_frame(&race->board, face.changes_at);
    return has_ghost ? board_next_frame(&race->playback.board, next) : next;
}

Milliseconds race_draw(Race *race, Canvas *canvas, Rect area)
{
    area.height--;
    if (race->phase >= RACE_RUNNING) {
        Milliseconds ghost_moves = race_keep_time(race);
        return sooner(draw_racing(race, canvas, area), ghost_moves);
    }
    draw_waiting(race, canvas, area);
    return NEVER;
}
