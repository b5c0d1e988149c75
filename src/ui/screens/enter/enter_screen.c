#include "ui/screens/enter/enter.h"

#include "base/memory.h"
#include "puzzles/list.h"
#include "teach/wording.h"
#include "ui/screens/enter/enter_view.h"
#include "ui/widgets/hint_panel.h"

#include <stdlib.h>

static RealPuzzle *real_of(const void *self)
{
    return ((const Enter *)self)->real;
}

static Painting *painting_of(const void *self)
{
    return &real_of(self)->painting;
}

static void paint(void *self, int colour)
{
    RealPuzzle *real = real_of(self);
    int sticker = sticker_of_letter(real->puzzle, (unsigned char)colour_letter((Colour)colour));
    if (sticker < 0) {
        app_say(real->app, PEN_WARNING, "The %s has no %s.", real->puzzle->name,
                colour_name((Colour)colour));
        return;
    }
    if (real->phase == REAL_PUZZLE_NARROWING)
        return;
    if (real->phase == REAL_PUZZLE_ASKING) {
        slip_answers_add(&real->answers, real->asked, sticker);
        real_puzzle_find_slip(real);
        return;
    }
    const PaintedColours *painted = &real->painting.painted;
    bool fills_gap = painted->stickers.stickers[painted->cursor] == UNPAINTED;
    painting_paint(&real->painting, sticker);
    if (fills_gap && real->is_entering_piece)
        painting_move_to_gap(&real->painting);
    real_puzzle_changed(real);
}

static void erase(void *self, int unused)
{
    (void)unused;
    const PaintedColours *painted = &painting_of(self)->painted;
    if (painted->stickers.stickers[painted->cursor] == UNPAINTED) {
        app_say(real_of(self)->app, PEN_TEXT, "This sticker has no colour yet.");
        return;
    }
    painting_paint(painting_of(self), UNPAINTED);
    real_puzzle_changed(real_of(self));
}

/* With nothing to undo, as after a restart, it rubs out the sticker before the cursor. */
static void undo(void *self, int unused)
{
    (void)unused;
    if (!painting_undo(painting_of(self)))
        painting_backspace(painting_of(self));
    real_puzzle_changed(real_of(self));
}

static void redo(void *self, int unused)
{
    (void)unused;
    if (!painting_redo(painting_of(self)))
        app_say(real_of(self)->app, PEN_TEXT, NOTHING_TO_REDO);
    real_puzzle_changed(real_of(self));
}

static void start_over(void *self, int unused)
{
    (void)unused;
    RealPuzzle *real = real_of(self);
    painting_clear(&real->painting);
    real_puzzle_changed(real);
    app_say(real->app, PEN_TEXT, "Cleared. %s brings the colours back.",
            app_key(real->app, "undo").text);
}

static void cursor_moved(void *self, PlaceId from, const char *if_it_stayed)
{
    if (painting_of(self)->painted.cursor == from)
        app_say(real_of(self)->app, PEN_TEXT, "%s", if_it_stayed);
    real_puzzle_changed(real_of(self));
}

static void move_along(void *self, int places)
{
    PlaceId from = painting_of(self)->painted.cursor;
    painting_move_along(painting_of(self), places);
    cursor_moved(self, from,
                 places < 0 ? "This is the first sticker." : "This is the last sticker.");
}

static void move_rows(void *self, int rows)
{
    PlaceId from = painting_of(self)->painted.cursor;
    painting_move_rows(painting_of(self), rows);
    cursor_moved(self, from,
                 rows < 0 ? "This is the face's top row." : "This is the face's bottom row.");
}

static void move_faces(void *self, int faces)
{
    painting_move_faces(painting_of(self), faces);
    real_puzzle_changed(real_of(self));
}

static void go_to_gap(void *self, int unused)
{
    (void)unused;
    PlaceId from = painting_of(self)->painted.cursor;
    painting_move_to_gap(painting_of(self));
    cursor_moved(self, from, "This is the first gap: type or click its colour.");
}

static void next_suspect(void *self, int unused)
{
    (void)unused;
    RealPuzzle *real = real_of(self);
    painting_move_to_next(&real->painting, real_puzzle_suspects(real));
    real_puzzle_changed(real);
}

static void apply_remedy(void *self, int unused)
{
    (void)unused;
    RealPuzzle *real = real_of(self);
    painting_replace(&real->painting, &real->remedy.fixed);
    real_puzzle_changed(real);
}

static void answer_check(void *self, int matches)
{
    real_puzzle_answer_check(real_of(self), matches);
}

static bool accept_colours(void *self, const char *text, Error *error)
{
    if (!painting_type(painting_of(self), text, error))
        return false;
    real_puzzle_changed(real_of(self));
    return true;
}

static void ask_colours(void *self, int unused)
{
    (void)unused;
    app_prompt(((Enter *)self)->app, "Colours, or a whole state", "", accept_colours);
}

static void start_walk(void *self, int is_short)
{
    ((Enter *)self)->from_behind = false;
    real_puzzle_start_walk(real_of(self), is_short);
}

static void resume_walk(void *self, int unused)
{
    (void)unused;
    start_walk(self, real_puzzle_progress(real_of(self)).is_short);
}

static void find_slip(void *self, int unused)
{
    (void)unused;
    ((Enter *)self)->from_behind = false;
    real_puzzle_find_slip(real_of(self));
}

static void undo_answer(void *self, int unused)
{
    (void)unused;
    slip_answers_undo(&real_of(self)->answers);
    find_slip(self, 0);
}

static void accept_guess(void *self, int unused)
{
    (void)unused;
    ((Enter *)self)->from_behind = false;
    real_puzzle_accept_guess(real_of(self));
}

static void reject_guess(void *self, int unused)
{
    (void)unused;
    RealPuzzle *real = real_of(self);
    real->answers.wrong_guesses[real->answers.wrong_guess_count++] = real->finding.state;
    find_slip(self, 0);
}

static void paint_again(void *self, int unused)
{
    (void)unused;
    real_puzzle_paint_again(real_of(self));
}

static void stop_finding_slip(void *self, int unused)
{
    (void)unused;
    real_puzzle_stop_finding_slip(real_of(self));
}

static void stop_walk(void *self, int unused)
{
    (void)unused;
    real_puzzle_stop_walk(real_of(self));
}

static void say_holding(void *self, int unused)
{
    (void)unused;
    const RealPuzzle *real = real_of(self);
    Text hold = {0};
    if (real->phase == REAL_PUZZLE_WALKING) {
        text_add(&hold, "Hold it with ");
        hold_describe(real->puzzle, &real->walk.follower.state, &hold);
        text_add(&hold, ".");
    } else {
        painting_describe_hold(&real->painting, &hold);
    }
    app_say(real->app, PEN_TEXT, "%s", text_string(&hold));
    text_free(&hold);
}

static void take_stride(Enter *enter, Stride stride, bool forward)
{
    Walkthrough *walk = &enter->real->walk;
    Alg made = {0};
    enter->from_behind = false;
    board_show(&enter->board, walk->follower.puzzle, &walk->follower.state);
    walkthrough_stride(walk, stride, forward, &made);
    if (made.count == 1)
        board_turn(&enter->board, made.moves[0]);
    else if (made.count > 1)
        puzzle_view_run(enter->board.view, made.moves, made.count, enter->app->now);
    if (alg_turn_count(walk->follower.puzzle, &made) < made.count)
        say_holding(enter, 0);
    alg_free(&made);
    real_puzzle_changed(enter->real);
}

static void walk_on(void *self, int stride)
{
    take_stride(self, (Stride)stride, true);
}

static void walk_back(void *self, int stride)
{
    take_stride(self, (Stride)stride, false);
}

/* Any other drag springs back, so that the picture stays as the real puzzle is held. */
static void take_drag(void *self, Move move, bool typed)
{
    (void)typed;
    Enter *enter = self;
    const Follower *follower = &enter->real->walk.follower;
    if (!enter->from_behind && !follower_is_at_end(follower) &&
        move_equal(follower->puzzle, move, follower_next(follower)))
        walk_on(enter, STRIDE_MOVE);
}

static void look_behind(void *self, int unused)
{
    (void)unused;
    Enter *enter = self;
    Move round = enter_turn_round(enter->real->puzzle);
    if (enter->board.view)
        board_turn(&enter->board, enter->from_behind ? move_inverse(round) : round);
    enter->from_behind = !enter->from_behind;
}

static void toggle_dimming(void *self, int unused)
{
    (void)unused;
    Enter *enter = self;
    enter->dims = !enter->dims;
}

static bool is_walking(const void *self)
{
    return real_of(self)->phase == REAL_PUZZLE_WALKING;
}

static bool is_painting(const void *self)
{
    return real_of(self)->phase < REAL_PUZZLE_PLANNING;
}

static bool is_unfinished(const void *self)
{
    return real_of(self)->phase == REAL_PUZZLE_UNFINISHED;
}

static bool is_impossible(const void *self)
{
    return real_of(self)->phase == REAL_PUZZLE_IMPOSSIBLE;
}

static bool is_finding_slip(const void *self)
{
    return real_of(self)->phase > REAL_PUZZLE_WALKING;
}

static bool is_solving(const void *self)
{
    return !is_painting(self) && !is_finding_slip(self);
}

static bool is_guessing(const void *self)
{
    return real_of(self)->phase == REAL_PUZZLE_GUESSING;
}

static bool is_lost(const void *self)
{
    return real_of(self)->phase == REAL_PUZZLE_LOST;
}

static bool has_answers(const void *self)
{
    return is_finding_slip(self) && real_of(self)->answers.count > 0;
}

static bool shows_whole_puzzle(const void *self)
{
    return is_walking(self) || is_guessing(self);
}

static bool has_hold_to_tell(const void *self)
{
    return is_painting(self) || is_walking(self);
}

static bool is_checking(const void *self)
{
    return real_puzzle_piece_to_check(real_of(self)) != NULL;
}

static bool has_suspects(const void *self)
{
    return is_impossible(self) && !is_checking(self);
}

static bool has_remedy(const void *self)
{
    return has_suspects(self) && real_of(self)->has_remedy;
}

static bool needs_solving(const void *self)
{
    const RealPuzzle *real = real_of(self);
    return real->phase == REAL_PUZZLE_READY &&
           !state_is_solved(real->puzzle, &real->painting.painted.stickers);
}

static bool has_colours(const void *self)
{
    return !is_finding_slip(self) &&
           painting_count(painting_of(self), UNPAINTED) < real_of(self)->puzzle->place_count;
}

static bool can_undo(const void *self)
{
    return is_painting(self) && (has_colours(self) || painting_of(self)->undo_count > 0);
}

static bool has_more(const void *self)
{
    const Walkthrough *walk = &real_of(self)->walk;
    return is_walking(self) && walk->follower.index < walk->plan.moves.count;
}

static bool has_begun(const void *self)
{
    return is_walking(self) && real_of(self)->walk.follower.index > 0;
}

static bool has_more_to_learn(const void *self)
{
    return has_more(self) && real_of(self)->walk.teacher;
}

static bool has_begun_to_learn(const void *self)
{
    return has_begun(self) && real_of(self)->walk.teacher;
}

static bool has_guide(const void *self)
{
    return puzzle_has_guide(real_of(self)->puzzle->type, NULL);
}

static bool can_resume(const void *self)
{
    SavedPainting progress = real_puzzle_progress(real_of(self));
    return needs_solving(self) && progress.walking && progress.position > 0;
}

static bool can_start_taught(const void *self)
{
    return needs_solving(self) && !can_resume(self) && has_guide(self);
}

static bool can_only_start_short(const void *self)
{
    return needs_solving(self) && !can_resume(self) && !has_guide(self);
}

static bool is_in_short_solution(const void *self)
{
    return (has_more(self) || can_resume(self)) && real_puzzle_progress(real_of(self)).is_short;
}

static bool can_change_to_short(const void *self)
{
    return (has_more(self) || needs_solving(self)) && !is_in_short_solution(self);
}

static bool can_change_to_taught(const void *self)
{
    return is_in_short_solution(self) && has_guide(self);
}

/* While the next question is worked out, a colour's key does nothing, rather than something else.
 */
static bool takes_colours(const void *self)
{
    RealPuzzlePhase phase = real_of(self)->phase;
    return is_painting(self) || phase == REAL_PUZZLE_ASKING || phase == REAL_PUZZLE_NARROWING;
}

static bool takes_more_colours(const void *self)
{
    return takes_colours(self) && real_of(self)->puzzle->face_count > CUBE_COLOURS;
}

/* flow_colour counts on the name of each colour's action. */
static const Action actions[] = {
    {"paint-white", "w W", NULL, "Paint white", paint, WHITE, takes_colours},
    {"paint-red", "r R", NULL, "Paint red", paint, RED, takes_colours},
    {"paint-green", "g G", NULL, "Paint green", paint, GREEN, takes_colours},
    {"paint-yellow", "y Y", NULL, "Paint yellow", paint, YELLOW, takes_colours},
    {"paint-orange", "o O", NULL, "Paint orange", paint, ORANGE, takes_colours},
    {"paint-blue", "b B", NULL, "Paint blue", paint, BLUE, takes_colours},
    {"paint-purple", "p P", NULL, "Paint purple", paint, PURPLE, takes_more_colours},
    {"paint-cream", "c C", NULL, "Paint cream", paint, CREAM, takes_more_colours},
    {"paint-pink", "k K", NULL, "Paint pink", paint, PINK, takes_more_colours},
    {"paint-lime", "l L", NULL, "Paint lime", paint, LIME, takes_more_colours},
    {"paint-sky", "s S", NULL, "Paint sky", paint, SKY_BLUE, takes_more_colours},
    {"paint-grey", "e E", NULL, "Paint grey", paint, GREY, takes_more_colours},
    {"accept", "Enter", NULL, "Go to the first gap", go_to_gap, 0, is_unfinished},
    {"accept", "Enter", NULL, "Apply the likeliest fix", apply_remedy, 0, has_remedy},
    {"accept", "Enter", "go on", "Go on solving", resume_walk, 0, can_resume},
    {"accept", "Enter", "teach me", "Teach me, step by step", start_walk, false, can_start_taught},
    {"accept", "Enter", NULL, NULL, start_walk, true, can_only_start_short},
    {"next-suspect", "n", NULL, "Next suspect sticker", next_suspect, 0, has_suspects},
    {"accept", "Enter", NULL, "Yes, mine is like that", answer_check, true, is_checking},
    {"enter-again", "n x", NULL, "No, enter it again", answer_check, false, is_checking},
    {"undo", "Backspace", "undo", "Undo", undo, 0, can_undo},
    {"redo", "Ctrl-r", NULL, "Redo", redo, 0, is_painting},
    {"erase", "Delete", NULL, "Clear this sticker", erase, 0, is_painting},
    {"left", "Left", NULL, "Previous sticker", move_along, -1, is_painting},
    {"right", "Right", NULL, "Next sticker", move_along, 1, is_painting},
    {"up", "Up", NULL, "Row above", move_rows, -1, is_painting},
    {"down", "Down", NULL, "Row below", move_rows, 1, is_painting},
    {"next-face", "Space ] PageDown", "next face", "Next face", move_faces, 1, is_painting},
    {"previous-face", "[ PageUp", NULL, "Previous face", move_faces, -1, is_painting},
    {"type", ":", NULL, "Type colours or a state", ask_colours, 0, is_painting},

    {"next-move", "Right Enter", "next", "Next move", walk_on, STRIDE_MOVE, has_more},
    {"previous-move", "Left Backspace", "back", "Back a move", walk_back, STRIDE_MOVE, has_begun},
    {"next-sequence", "Space Down", "sequence", "Next sequence", walk_on, STRIDE_SEQUENCE,
     has_more},
    {"previous-sequence", "Up", NULL, "Back a sequence", walk_back, STRIDE_SEQUENCE, has_begun},
    {"next-step", "] PageDown", NULL, "Next step", walk_on, STRIDE_STEP, has_more_to_learn},
    {"previous-step", "[ PageUp", NULL, "Back a step", walk_back, STRIDE_STEP, has_begun_to_learn},
    {"look-behind", "l", "behind", "Show the hidden sides", look_behind, 0, shows_whole_puzzle},
    DIM_ACTION(toggle_dimming, has_more_to_learn),
    {"cancel", "Esc", "colours", "Back to the colours", stop_walk, 0, is_solving},
    {"find-slip", "m", NULL, "Mine does not match", find_slip, 0, is_walking},
    {"solve-it", "f", "solve it", "Solve it, in few moves", start_walk, true, can_change_to_short},
    {"teach-me", "f", "teach me", "Teach me, step by step", start_walk, false,
     can_change_to_taught},

    {"accept", "Enter", NULL, "Yes, mine looks like this", accept_guess, 0, is_guessing},
    {"enter-again", "n x", NULL, "No, mine is different", reject_guess, 0, is_guessing},
    {"accept", "Enter", NULL, "Paint it as it is now", paint_again, 0, is_lost},
    {"undo", "Backspace", "undo", "Take back an answer", undo_answer, 0, has_answers},
    {"cancel", "Esc", "moves", "Back to the moves", stop_finding_slip, 0, is_finding_slip},

    {"holding", "h", "how to hold", "How to hold it now", say_holding, 0, has_hold_to_tell},
    {"start-over", "0", "clear", "Clear the colours", start_over, 0, has_colours},
};

static const char *why_not(const void *self, const Action *action)
{
    if (action->run != walk_on && action->run != walk_back)
        return action->run == undo && is_painting(self) ? NOTHING_TO_UNDO : NULL;
    if (!is_walking(self) || (action->argument == STRIDE_STEP && !real_of(self)->walk.teacher))
        return NULL;
    return action->run == walk_on ? "There are no more moves." : "This is the first move.";
}

static void *create(App *app)
{
    Enter *enter = allocate(1, sizeof *enter);
    enter->app = enter->board.app = app;
    return enter;
}

static void destroy(void *self)
{
    Enter *enter = self;
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        real_puzzle_free(&enter->real_puzzles[kind]);
    board_free(&enter->board);
    free(enter);
}

static void open_puzzle(void *self, const void *request)
{
    (void)request;
    Enter *enter = self;
    const Puzzle *puzzle = enter->app->puzzle;
    enter->real = &enter->real_puzzles[puzzle->kind];
    if (!enter->real->app)
        real_puzzle_open(enter->real, enter->app, puzzle);
    enter->large_face = (View){0};
    enter->from_behind = false;
}

static void leave(void *self)
{
    real_puzzle_leave(real_of(self));
}

static bool point_at(Enter *enter, const Event *event)
{
    int place = view_place_at(&enter->large_face, event_pointer(event));
    if (place < 0 && enter->board.view && enter->board.puzzle == enter->real->puzzle)
        place = puzzle_view_place_at(enter->board.view, event_pointer(event));
    if (place < 0)
        return false;
    enter->real->painting.painted.cursor = (PlaceId)place;
    real_puzzle_changed(enter->real);
    return true;
}

static bool take_event(void *self, const Event *event)
{
    Enter *enter = self;
    Error error;
    if (is_walking(enter)) {
        if (event->kind == EVENT_WHEEL)
            (event->wheel > 0 ? walk_on : walk_back)(enter, STRIDE_MOVE);
        return event->kind == EVENT_WHEEL ||
               (enter->board.view && board_event(&enter->board, event, take_drag, enter));
    }
    if (is_finding_slip(enter))
        return false;
    if (event->kind == EVENT_PASTE && !accept_colours(enter, event->text, &error))
        app_say(enter->app, PEN_WARNING, "The paste painted nothing: %s.", error.message);
    return event->kind == EVENT_PASTE || (event->kind == EVENT_PRESS && point_at(enter, event));
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Enter *enter = self;
    real_puzzle_keep_working(enter->real);
    if (is_finding_slip(enter))
        enter_draw_slip(enter, canvas, area);
    else
        (is_walking(enter) ? enter_draw_walk : enter_draw_painting)(enter, canvas, area);
    return board_next_frame(&enter->board, NEVER);
}

const Screen enter_screen = {
    .title = "Solve",
    .rank = 40,
    .any_puzzle = true,
    SCREEN_ACTIONS(actions),
    .why_not = why_not,
    .create = create,
    .destroy = destroy,
    .enter = open_puzzle,
    .leave = leave,
    .event = take_event,
    .draw = draw,
};
