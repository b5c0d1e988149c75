/* The live puzzle of a screen: it animates the moves that it is told of, and turns the pointer's
 * drags into moves. The screen owns the state; the picture catches up with it.
 *
 *     draw:    PictureLayout layout = picture_layout(puzzle, &canvas->look, area, views, 7);
 *              puzzle_view_draw(view, canvas, layout, &marks, now);   and text in layout.spare
 *     a key:   change the state, then puzzle_view_turn(view, move, now);
 *     pointer: Gesture gesture = puzzle_view_pointer(view, event, now);
 *              then play each of gesture.moves exactly as for a key, or refuse them
 *     waking:  puzzle_view_next_frame(view)
 */
#pragma once

#include "base/date.h"
#include "base/event.h"
#include "render/picture.h"

typedef struct PuzzleView PuzzleView;

enum { NORMAL_SPEED = 100 };

typedef struct {
    bool taken;    /* The event was the view's, so nothing else should act on it. */
    Move moves[2]; /* What a drag that has just ended asks for: a turn, or rotations. */
    int move_count;
} Gesture;

/* The puzzle must outlive the view, or last until puzzle_view_show() gives another. */
PuzzleView *puzzle_view_create(const Puzzle *puzzle, const State *state);
void puzzle_view_free(PuzzleView *view);

/* `speed` is a percentage of the normal, and 0 turns motion off. A low frame rate is for slow
 * connections. */
void puzzle_view_set_motion(PuzzleView *view, int speed, bool low_frame_rate);

/* Jumps to a state. Does nothing where the view is already at it or on its way there, so a screen
 * may call it before every draw. */
void puzzle_view_show(PuzzleView *view, const Puzzle *puzzle, const State *state);

/* Animates a move. However many are waiting, all are done within one turn's time of the last.
 * In pixels, the move that solves a scrambled puzzle is followed by a short flourish. */
void puzzle_view_turn(PuzzleView *view, Move move, Milliseconds now);

/* Runs through many moves, such as a scramble, in under a second. */
void puzzle_view_run(PuzzleView *view, const Move *moves, size_t count, Milliseconds now);

/* Marks are by place in the latest state, and may be NULL. The pointer is read against the layout
 * that was last drawn. */
void puzzle_view_draw(PuzzleView *view, Canvas *canvas, PictureLayout layout, const Marks *marks,
                      Milliseconds now);

/* When the picture will next differ from the one last drawn: NEVER at rest. */
Milliseconds puzzle_view_next_frame(const PuzzleView *view);

/* Takes any event, and a press anywhere: offer it those that no button took. A layer that was
 * dragged springs back unless its moves are then played. */
Gesture puzzle_view_pointer(PuzzleView *view, const Event *event, Milliseconds now);

/* As finely as the terminal reports it. */
static inline Point event_pointer(const Event *event)
{
    return point_add(cell_middle(event->x, event->y), (Point){event->within_x, event->within_y});
}

/* The place at a point in any view, or NO_PLACE. */
int puzzle_view_place_at(const PuzzleView *view, Point point);
