/* Takes each event to whatever it is meant for. */
#include "modes/history.h"
#include "notation/notation.h"
#include "ui/frame/frame.h"
#include "ui/frame/key_alias.h"
#include "ui/session.h"

#include <stdlib.h>
#include <string.h>

static bool has_room(const OpenScreen *open, size_t moves, Error *error)
{
    size_t held = open->screen->move_count ? open->screen->move_count(open->self) : 0;
    _Static_assert(MAX_HISTORY_MOVES == 1000000, "the message names the limit");
    return held + moves <= MAX_HISTORY_MOVES ||
           FAIL(error, "one game has at most 1,000,000 moves; undo some, or start over");
}

bool app_may_turn(App *app)
{
    Error error;
    if (has_room(app->frame->current, 1, &error))
        return true;
    app_say(app, PEN_WARNING, "Not turned: %s.", error.message);
    return false;
}

bool frame_type_moves(void *self, const char *text, Error *error)
{
    const OpenScreen *open = ((App *)self)->frame->current;
    const Puzzle *puzzle = open->screen->puzzle(open->self);
    Alg alg = {0};
    if (puzzle && !alg_parse(puzzle, text, &alg, error))
        return false;
    bool fits = has_room(open, alg.count, error);
    /* A move may finish what the screen was doing, and leave it with another puzzle or none. */
    for (size_t i = 0; fits && i < alg.count && open->screen->puzzle(open->self) == puzzle; i++)
        open->screen->turn(open->self, alg.moves[i], true);
    alg_free(&alg);
    return fits;
}

static bool offer(const Frame *frame, const Event *event)
{
    const OpenScreen *top = frame_top(frame);
    return top->screen->event && top->screen->event(top->self, event);
}

static void drop_prefix(Frame *frame)
{
    frame->prefix.layer = 0;
    frame->prefix.wide = false;
}

static const Binding *binding_for(App *app, Key key)
{
    keymap_rebuild(app);
    const Binding *binding = keymap_answer(app, key);
    return binding ? binding : keymap_answer(app, key_alias(key));
}

void frame_run(App *app, const Binding *binding)
{
    if (binding_available(binding)) {
        binding->action->run(binding->self, binding->action->argument);
        return;
    }
    const char *reason = frame_why_not(frame_top(app->frame), binding->action);
    if (reason)
        app_say(app, PEN_TEXT, "%s", reason);
}

static void take_key(App *app, const Event *event)
{
    Frame *frame = app->frame;
    bool pending = frame->prefix.layer || frame->prefix.wide, keeps_prefix = false;
    if (!(pending && event->key == KEYCODE_ESCAPE) && !offer(frame, event)) {
        const Binding *binding = binding_for(app, event->key);
        if (binding) {
            keeps_prefix = turn_action_is_prefix(binding->action);
            frame_run(app, binding);
        }
    }
    if (!keeps_prefix)
        drop_prefix(frame);
}

static void take_paste(App *app, const Event *event)
{
    Error error;
    if (!offer(app->frame, event) && frame_turning_puzzle(app->frame) &&
        !frame_type_moves(app, event->text, &error))
        app_say(app, PEN_WARNING, "The paste turned nothing: %s.", error.message);
}

/* A click can arrive before the screen has been redrawn for the last event, so the buttons are laid
 * out again first. */
static void renew_spots(App *app)
{
    Canvas unseen = {0};
    if (app->frame->spots_stale)
        app_draw(app, &unseen, app->frame->width, app->frame->height, app->now);
    canvas_free(&unseen);
}

static int distance_to(const HotSpot *spot, const Event *event)
{
    return abs(spot->rect.x - event->x) + abs(spot->rect.y - event->y);
}

static void slide(App *app, const Event *event)
{
    const Frame *frame = app->frame;
    const HotSpot *nearest = NULL;
    renew_spots(app);
    for (const HotSpot *spot = frame->spots; spot < frame->spots + frame->spot_count; spot++)
        if (spot->is_of_bar && spot->handler == frame->sliding &&
            (!nearest || distance_to(spot, event) < distance_to(nearest, event)))
            nearest = spot;
    if (nearest)
        nearest->handler(nearest->self, nearest->argument);
}

static void take_press(App *app, const Event *event)
{
    Frame *frame = app->frame;
    renew_spots(app);
    for (size_t i = frame->spot_count;
         event->button == BUTTON_LEFT && !frame->dragging && i-- > 0;) {
        HotSpot spot = frame->spots[i];
        if (rect_contains(spot.rect, event->x, event->y)) {
            frame->sliding = spot.is_of_bar ? spot.handler : NULL;
            spot.handler(spot.self, spot.argument);
            return;
        }
    }
    frame->dragging = true;
    offer(frame, event);
}

bool app_awaits_release(const App *app)
{
    const OpenScreen *top = frame_top(app->frame);
    return top->screen->awaits_release && top->screen->awaits_release(top->self);
}

bool app_is_dragging(const App *app)
{
    return app->frame->dragging;
}

/* The player cannot see what a key or a click would do, so only quitting works. */
static void take_unseen(App *app, const Event *event)
{
    const Binding *binding = event->kind == EVENT_KEY ? binding_for(app, event->key) : NULL;
    if (binding && strcmp(binding->action->name, "quit") == 0)
        frame_run(app, binding);
}

void app_event(App *app, const Event *event, Milliseconds now)
{
    Frame *frame = app->frame;
    app->now = now;
    if (event->kind == EVENT_KEY_UP && !app_awaits_release(app))
        return;
    /* A release only ends what began while the screen could be seen, and must not be missed. */
    if (frame->too_small && event->kind != EVENT_KEY_UP && event->kind != EVENT_RELEASE) {
        take_unseen(app, event);
        return;
    }
    if (event->kind == EVENT_KEY || event->kind == EVENT_PASTE || event->kind == EVENT_PRESS)
        frame_dismiss_message(app);
    if (event->kind == EVENT_PASTE || event->kind == EVENT_PRESS)
        drop_prefix(frame);
    if (event->kind != EVENT_DRAG)
        frame->sliding = NULL;
    if (frame->sliding)
        slide(app, event);
    else if (event->kind == EVENT_KEY)
        take_key(app, event);
    else if (event->kind == EVENT_PASTE)
        take_paste(app, event);
    else if (event->kind == EVENT_PRESS)
        take_press(app, event);
    else if (event->kind == EVENT_WHEEL || event->kind == EVENT_KEY_UP || frame->dragging)
        offer(frame, event);
    frame->spots_stale = true;
    frame->dragging &= event->kind != EVENT_RELEASE;
}
