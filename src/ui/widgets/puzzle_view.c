#include "ui/widgets/puzzle_view.h"

#include "base/memory.h"
#include "ui/widgets/drag.h"
#include "ui/widgets/motion.h"

#include <stdlib.h>

enum {
    FRAME_TIME = 16,
    SLOW_FRAME_TIME = 70,
    SLOW_TURN_TIME = 2 * SLOW_FRAME_TIME,
    RUN_MOVES = 16, /* Of a long run only the last are shown. */
    RUN_MOVE_TIME = 45,
    FLOURISH_TIME = 1100,
};

struct PuzzleView {
    State state; /* The latest. */
    Motion motion;
    int speed;
    bool low_frame_rate;

    Drag drag;
    Gesture released; /* The moves that a drag asked for, until the screen has played them. */
    int played;
    Pose rest; /* What is left to animate once it has. */

    bool scrambled; /* Someone other than the player took it away from solved. */
    bool flourishing;
    Milliseconds flourish_start;

    View views[PICTURE_VIEWS]; /* As last drawn, to read the pointer against. */
    Milliseconds drawn;
    bool stale;
};

PuzzleView *puzzle_view_create(const Puzzle *puzzle, const State *state)
{
    PuzzleView *view = allocate(1, sizeof *view);
    view->speed = NORMAL_SPEED;
    puzzle_view_show(view, puzzle, state);
    return view;
}

void puzzle_view_free(PuzzleView *view)
{
    free(view);
}

void puzzle_view_set_motion(PuzzleView *view, int speed, bool low_frame_rate)
{
    view->speed = speed;
    view->low_frame_rate = low_frame_rate;
}

void puzzle_view_show(PuzzleView *view, const Puzzle *puzzle, const State *state)
{
    if (puzzle == view->motion.puzzle && state_equal(state, &view->state))
        return;
    view->state = *state;
    view->motion = motion_at(puzzle, state);
    for (int i = 0; i < PICTURE_VIEWS; i++)
        view->views[i].puzzle = puzzle;
    view->scrambled = !state_is_solved(puzzle, state);
    view->flourishing = false;
    view->drag.kind = DRAG_NONE;
    view->released.move_count = 0;
}

static Milliseconds paced(const PuzzleView *view, Milliseconds time)
{
    return view->speed > 0 ? time * NORMAL_SPEED / view->speed : 0;
}

static Milliseconds frame_time(const PuzzleView *view)
{
    return view->low_frame_rate ? SLOW_FRAME_TIME : FRAME_TIME;
}

static Milliseconds turn_time(const PuzzleView *view)
{
    return paced(view, view->low_frame_rate ? SLOW_TURN_TIME : TURN_TIME);
}

/* The picture has already made most of a dragged move, so it only settles. */
static bool take_dragged_move(PuzzleView *view, Move move, Milliseconds now)
{
    const Puzzle *puzzle = view->motion.puzzle;
    if (view->played >= view->released.move_count ||
        !move_equal(puzzle, move, view->released.moves[view->played])) {
        view->released.move_count = 0;
        return false;
    }
    view->motion = motion_at(puzzle, &view->state);
    if (++view->played == view->released.move_count)
        motion_settle(&view->motion, view->rest, now, turn_time(view));
    return true;
}

static void add_move(PuzzleView *view, Move move, Milliseconds now, Milliseconds duration)
{
    state_turn(view->motion.puzzle, &view->state, move);
    view->drag.kind = DRAG_NONE;
    view->stale = true;
    if (take_dragged_move(view, move, now))
        return;
    /* From rest the move starts a frame early, so that the first frame after the key already shows
     * motion. */
    motion_advance(&view->motion, now);
    motion_add(&view->motion, move, view->motion.moving ? now : now - frame_time(view), duration);
}

void puzzle_view_turn(PuzzleView *view, Move move, Milliseconds now)
{
    add_move(view, move, now, turn_time(view));
    bool finished = view->scrambled && state_is_solved(view->motion.puzzle, &view->state);
    view->scrambled &= !finished;
    view->flourishing = finished && view->speed > 0 && !view->low_frame_rate;
    view->flourish_start = motion_end(&view->motion);
}

void puzzle_view_run(PuzzleView *view, const Move *moves, size_t count, Milliseconds now)
{
    size_t most = view->low_frame_rate ? 2 : RUN_MOVES, shown = count < most ? count : most;
    Milliseconds duration = turn_time(view) + paced(view, (Milliseconds)shown * RUN_MOVE_TIME);
    for (size_t i = 0; i < count; i++)
        add_move(view, moves[i], now, i + shown < count ? 0 : duration);
    view->scrambled = !state_is_solved(view->motion.puzzle, &view->state);
    view->flourishing = false;
}

/* Marks travel with their stickers. A goal does not, and is hidden until the puzzle rests. */
static Marks marks_in_motion(const PuzzleView *view, const Marks *marks)
{
    Marks moving = *marks;
    for (PlaceId place = 0; place < view->motion.puzzle->place_count; place++)
        moving.places[place] = marks->places[motion_destination(&view->motion, place)] & ~MARK_GOAL;
    return moving;
}

/* The net cannot turn, so during a drag it shows what letting go would do. */
static State state_if_released(const PuzzleView *view)
{
    State state = view->state;
    Move moves[2];
    Pose rest;
    int count = drag_release(&view->drag, NEVER, moves, &rest);
    for (int i = 0; i < count; i++)
        state_turn(view->motion.puzzle, &state, moves[i]);
    return state;
}

/* The puzzle spins once round, quickly at first. */
static Pose flourish_pose(PuzzleView *view, Milliseconds now)
{
    float progress = (float)(now - view->flourish_start) / FLOURISH_TIME, left = 1 - progress;
    view->flourishing = progress < 1;
    if (progress <= 0 || progress >= 1)
        return (Pose){0};
    float turned = 1 - left * left * left * (1 + 3 * progress);
    return (Pose){.tilt = {0, -FULL_TURN * turned, 0}, .flourish = progress};
}

void puzzle_view_draw(PuzzleView *view, Canvas *canvas, PictureLayout layout, const Marks *marks,
                      Milliseconds now)
{
    static const Marks no_marks;
    Motion *motion = &view->motion;
    if (!marks)
        marks = &no_marks;
    /* A redraw for another reason, such as the clock, must not cost a frame of motion. */
    if (motion->moving && now < puzzle_view_next_frame(view))
        now = view->drawn;
    motion_advance(motion, now);
    if (rect_is_empty(layout.solid))
        motion_finish(motion);
    picture_views(layout, motion->puzzle, &canvas->look, marks->from_below, view->views);
    view->drawn = now;
    view->stale = false;

    Marks moving = motion->moving ? marks_in_motion(view, marks) : *marks;
    Pose pose =
        view->drag.kind == DRAG_NONE ? motion_pose(motion, !view->low_frame_rate) : view->drag.pose;
    if (look_style(&canvas->look) != STYLE_PIXELS || rect_is_empty(layout.solid))
        view->flourishing = false;
    if (view->flourishing && !motion->moving)
        pose = flourish_pose(view, now);
    for (int i = PICTURE_SOLID; i <= PICTURE_BACK; i++) {
        View solid = view->views[i];
        solid.state = &motion->shown;
        solid.marks = &moving;
        solid.pose = pose;
        view_draw(&solid, canvas);
    }

    State flat = state_if_released(view);
    picture_draw(canvas, (PictureLayout){.net = layout.net}, motion->puzzle, &flat, marks);
}

Milliseconds puzzle_view_next_frame(const PuzzleView *view)
{
    if (view->stale)
        return view->drawn;
    if (!view->motion.moving)
        return view->flourishing ? view->drawn + FRAME_TIME : NEVER;
    return sooner(view->drawn + frame_time(view), motion_end(&view->motion));
}

static Drag drag_at(const PuzzleView *view, Point pointer)
{
    const View *under = view->views;
    while (under < &view->views[PICTURE_NET] &&
           !rect_contains(under->room, (int)pointer.x, (int)pointer.y))
        under++;
    Rect whole = view_extent(&view->views[PICTURE_SOLID]);
    return drag_start(under, pointer,
                      rect_is_empty(whole) ? view_extent(&view->views[PICTURE_NET]) : whole);
}

static bool press(PuzzleView *view, const Event *event, Milliseconds now)
{
    Drag drag = drag_at(view, event_pointer(event));
    if (drag.radius == 0)
        return false;
    bool on_sticker = event->button == BUTTON_LEFT && drag.place != NO_PLACE;
    drag.kind = on_sticker ? DRAG_STICKER : DRAG_WHOLE;
    drag.moved = now;
    drag.by_pixel = event->by_pixel;
    view->flourishing = false;
    motion_finish(&view->motion);
    view->drag = drag;
    return true;
}

static Gesture release(PuzzleView *view, Milliseconds now)
{
    Gesture gesture = {.taken = true};
    gesture.move_count = drag_release(&view->drag, now, gesture.moves, &view->rest);
    Pose pose = view->drag.pose;
    if (!pose_is_at_rest(pose))
        motion_settle(&view->motion, pose, now, turn_time(view));
    view->drag.kind = DRAG_NONE;
    view->released = gesture;
    view->played = 0;
    return gesture;
}

Gesture puzzle_view_pointer(PuzzleView *view, const Event *event, Milliseconds now)
{
    Gesture gesture = {0};
    if (event->kind == EVENT_PRESS) {
        view->drag.kind = DRAG_NONE;
        gesture.taken = press(view, event, now);
    } else if (view->drag.kind != DRAG_NONE && event->kind == EVENT_DRAG) {
        drag_move(&view->drag, event_pointer(event), now);
        gesture.taken = true;
    } else if (view->drag.kind != DRAG_NONE && event->kind == EVENT_RELEASE) {
        gesture = release(view, now);
    }
    view->stale |= gesture.taken;
    return gesture;
}

int puzzle_view_place_at(const PuzzleView *view, Point point)
{
    return drag_at(view, point).place;
}
