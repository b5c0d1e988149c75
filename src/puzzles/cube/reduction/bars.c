/* The first four centres: join a bar piece by piece, then store it on top. */
#include "puzzles/cube/reduction/trade.h"

#include "base/memory.h"
#include "puzzles/cube/geometry.h"

#include <stdio.h>

/* The faces that are in view come first, so that they win a tie. */
static const int sources[] = {FACE_R, FACE_F, FACE_U, FACE_L, FACE_D, FACE_B};

static int count_in_line(const CentreInProgress *centre, const State *state, CentreLine line)
{
    int count = 0;
    for (int piece = 1; piece <= bar_length(centre->puzzle); piece++)
        count += state->stickers[line_place(centre->puzzle, line, piece)] == centre->colour;
    return count;
}

/* The longest line of a face that could grow into the bar that is being joined. It must be as far
 * from the middle as that bar is. */
static CentreLine longest_like(const CentreInProgress *centre, const State *state,
                               CentreLine started)
{
    const Puzzle *puzzle = centre->puzzle;
    CentreLine best = {.count = -1};
    for (int variant = 0; variant < 4; variant++) {
        CentreLine line = {started.face, variant % 2,
                           variant < 2 ? started.index : puzzle->layer_count - 1 - started.index,
                           0};
        line.count = count_in_line(centre, state, line);
        if (line.count > best.count)
            best = line;
    }
    return best;
}

static int pieces_joined(const TradeSearch *search, const State *state)
{
    CentreLine started = search->before.line;
    return longest_like(search->centre, state, started).count - started.count;
}

static bool lengthens(const TradeSearch *search, const State *state)
{
    return pieces_joined(search, state) > 0;
}

static int join_gain(const TradeSearch *search, const State *state)
{
    bool better = centre_progress(search->centre, state).score > search->before.score;
    return better ? pieces_joined(search, state) : 0;
}

/* Whether the sticker at `place` has the centre's colour, and the trade has brought it across. */
static bool has_arrived(const TradeSearch *search, const State *state, PlaceId place)
{
    const Puzzle *puzzle = search->centre->puzzle;
    const Trade *trade = &search->trade;
    return state->stickers[place] == search->centre->colour &&
           puzzle->places[place].face == trade->to && is_centre_place(puzzle, place) &&
           puzzle->places[trade_source(puzzle, trade, place)].face == trade->from;
}

static int store_gain(const TradeSearch *search, const State *state)
{
    const Puzzle *puzzle = search->centre->puzzle;
    int arrivals = 0;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        arrivals += has_arrived(search, state, place);
    return arrivals == bar_length(puzzle) &&
           centre_progress(search->centre, state).bars > search->before.bars;
}

static bool fits_a_gap(const CentreInProgress *centre, const State *state, CentreLine line,
                       PlaceId place)
{
    const Puzzle *puzzle = centre->puzzle;
    for (int piece = 1; piece <= bar_length(puzzle); piece++) {
        PlaceId gap = line_place(puzzle, line, piece);
        if (state->stickers[gap] != centre->colour &&
            puzzle->places[gap].orbit == puzzle->places[place].orbit)
            return true;
    }
    return false;
}

static int clearing_gain(const TradeSearch *search, const State *state)
{
    CentreProgress progress = centre_progress(search->centre, state);
    if (progress.score < search->before.score)
        return 0;
    for (PlaceId place = 0; place < search->centre->puzzle->place_count; place++)
        if (has_arrived(search, state, place) &&
            fits_a_gap(search->centre, state, progress.line, place))
            return 1;
    return 0;
}

static void name_bar(const CentreInProgress *centre, const CentreProgress *progress,
                     PieceTask *task)
{
    SAY(task->piece, "%s bar %d of %d", sticker_colour_name(centre->puzzle, centre->colour),
        progress->bars + 1, bar_length(centre->puzzle));
}

static int mark_join(const CentreInProgress *centre, const Trade *trade, const State *sliced,
                     CentreLine line, PieceTask *task)
{
    int arrivals = 0;
    for (int piece = 1; piece <= bar_length(centre->puzzle); piece++) {
        PlaceId place = line_place(centre->puzzle, line, piece);
        if (sliced->stickers[place] != centre->colour)
            continue;
        if (move_takes(centre->puzzle, trade->slice, place)) {
            trade_mark(centre->puzzle, trade, place, task);
            arrivals++;
        } else {
            place_set_add(&task->also_marked, place);
        }
    }
    return arrivals;
}

static void word_join(const CentreInProgress *centre, const Trade *trade, CentreLine line,
                      int arrivals, PieceTask *task)
{
    const char *colour = sticker_colour_name(centre->puzzle, centre->colour);
    const char *from = centre->puzzle->faces[trade->from].name;
    const char *to = centre->puzzle->faces[trade->to].name;
    bool whole = line.count == bar_length(centre->puzzle);
    const char *after = trade->steps == 0 ? "No need to slice back."
                                          : "Turn the bar out of the slice, and slice back.";
    if (arrivals == line.count) {
        const char *what = whole ? "bar" : arrivals == 1 ? "piece" : "pieces";
        SAY(task->aim, "Bring the %s %s from the %s face to the %s.", colour, what, from, to);
        SAY(task->setup_why,
            "The %s face has %s %s bar. Line it up with a slice that leads to the %s.", from,
            whole ? "a ready-made" : "a good start on the", colour, to);
        SAY(task->why, "Slice the %s %s from the %s face to the %s. %s", colour, what, from, to,
            after);
        return;
    }
    SAY(task->aim, "Join the %s piece on the %s face to the bar on the %s.", colour, from, to);
    SAY(task->setup_why,
        "The %s piece on the %s face fits the bar on the %s. Turn until the piece and its gap lie "
        "on one slice.",
        colour, from, to);
    SAY(task->why, "Slice the %s piece from the %s face into %s. %s", colour, from,
        whole ? "the bar's last gap" : "its gap in the bar", after);
}

static bool plan_join(Planner *planner, TradeSearch search)
{
    search.endings = END_OPEN | END_QUARTER | END_HALF;
    search.promises = lengthens;
    search.gain = join_gain;
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        trade_search(&search, sources[i], search.before.line.face);
    if (search.best.gain == 0)
        return false;
    PieceTask task = {0};
    State sliced = trade_to_task(planner, &search.best, &task);
    CentreLine line = longest_like(search.centre, &sliced, search.before.line);
    int arrivals = mark_join(search.centre, &search.best, &sliced, line, &task);
    name_bar(search.centre, &search.before, &task);
    word_join(search.centre, &search.best, line, arrivals, &task);
    task_plan(planner, &task);
    return true;
}

static void plan_store(Planner *planner, TradeSearch search)
{
    const CentreInProgress *centre = search.centre;
    search.endings = END_OPEN | END_HALF;
    search.gain = store_gain;
    trade_search(&search, FACE_F, FACE_U);
    PieceTask task = {0};
    trade_to_task(planner, &search.best, &task);
    trade_mark_arrivals(planner, centre, &search.best, &task);
    const char *colour = sticker_colour_name(centre->puzzle, centre->colour);
    name_bar(centre, &search.before, &task);
    SAY(task.aim, "Store the %s bar on top, beside the finished part.", colour);
    bool on_right = 2 * search.best.slice.first < centre->puzzle->layer_count;
    bool free_on_right = on_right == (search.best.steps == 0);
    SAY(task.setup_why,
        "It is whole. Stand it upright on the %s of the front, with the top's free line running "
        "away from you on the %s.",
        on_right ? "right" : "left", free_on_right ? "right" : "left");
    if (search.best.steps == 0)
        SAY(task.why,
            "Slice the %s bar up into the free line. That breaks nothing, so the slice can stay.",
            colour);
    else
        SAY(task.why,
            "Slice the %s bar up, give the top a half turn to swap it with the free line, and "
            "slice back to mend the rest.",
            colour);
    task_plan(planner, &task);
}

static void plan_clearing(Planner *planner, TradeSearch search)
{
    const CentreInProgress *centre = search.centre;
    const Puzzle *puzzle = centre->puzzle;
    search.endings = END_OPEN | END_QUARTER | END_HALF;
    search.gain = clearing_gain;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        if (sources[i] == FACE_U || sources[i] == search.before.line.face)
            continue;
        trade_search(&search, FACE_U, sources[i]);
        if (search.before.line.face == FACE_F)
            trade_search(&search, FACE_F, sources[i]);
    }
    PieceTask task = {0};
    trade_to_task(planner, &search.best, &task);
    trade_mark_arrivals(planner, centre, &search.best, &task);
    const char *colour = sticker_colour_name(puzzle, centre->colour);
    const char *from = puzzle->faces[search.best.from].name;
    const char *to = puzzle->faces[search.best.to].name;
    name_bar(centre, &search.before, &task);
    SAY(task.aim, "Move the stray %s piece from the %s face to the %s.", colour, from, to);
    SAY(task.setup_why,
        "The next %s piece is stuck on the %s face. Put it in a slice that cuts through no bar.",
        colour, from);
    SAY(task.why, "The next %s piece cannot be joined from the %s face. Slice it to the %s%s.",
        colour, from, to, search.best.steps == 0 ? "" : ", turn it aside, and slice back");
    task_plan(planner, &task);
}

void plan_bars(Planner *planner)
{
    if (centres_realign(planner))
        return;
    CentreInProgress centre = centre_choose(planner);
    TradeSearch search = {planner, &centre, centre_progress(&centre, &planner->state),
                          .endings = 0};
    if (search.before.line.count == bar_length(planner->puzzle))
        plan_store(planner, search);
    else if (!plan_join(planner, search))
        plan_clearing(planner, search);
}
