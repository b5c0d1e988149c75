#include "ui/screens/learn/learn.h"

#include "base/memory.h"
#include "model/descriptor.h"
#include "notation/notation.h"
#include "teach/methods.h"
#include "teach/step.h"
#include "ui/screens/learn/contents.h"
#include "ui/screens/learn/page_layout.h"
#include "ui/screens/train/open.h"
#include "ui/widgets/board.h"
#include "ui/widgets/hinter.h"
#include "ui/widgets/method_menu.h"
#include "ui/widgets/step_position.h"

#include <stdlib.h>

/* Milliseconds: long enough to copy the move on a real puzzle. */
enum { AUTOPLAY_PAUSE = 700 };

typedef struct {
    App *app;
    Board board;
    Lesson *lesson;
    Computation preparing; /* The position for a "your turn" page. */
    Hinter hinter;
    Milliseconds autoplay_at; /* When the example's next move plays by itself, or NEVER. */
} Learn;

typedef struct {
    PuzzleKind kind;
    const char *method;
    GuideProgress progress;
} Saving;

static bool save_progress(const Store *store, void *data, Error *error)
{
    const Saving *saving = data;
    return guide_progress_save(store, saving->kind, saving->method, saving->progress, error);
}

static const char *later_method_name(const Teacher *teacher)
{
    return method_number(teacher->method) > 0 ? teacher->method->name : NULL;
}

static void save(const Learn *learn)
{
    Saving saving = {learn->lesson->puzzle->kind, later_method_name(learn->lesson->teacher),
                     learn->lesson->progress};
    app_write(learn->app, (Write){save_progress, &saving, sizeof saving, "Your place is not kept",
                                  .replaces = learn->lesson->teacher});
}

static int page_index(const Learn *learn)
{
    return (int)(learn->lesson->page - learn->lesson->guide.pages);
}

static void show_page(Learn *learn)
{
    hinter_reset(&learn->hinter);
    learn->autoplay_at = NEVER;
    board_show(&learn->board, learn->lesson->puzzle, &learn->lesson->history.state);
}

static void take_position(void *self, void *data)
{
    lesson_set_position(((Learn *)self)->lesson, &((const StepPosition *)data)->state);
    show_page(self);
}

static void prepare_position(Learn *learn)
{
    static const ComputationKind kind = {step_position_make, take_position, NULL};
    const Lesson *lesson = learn->lesson;
    if (learn->preparing.running || !lesson->awaits_position)
        return;
    StepPosition wanted = {lesson->teacher, lesson->page->step,
                           .random = random_seeded(random_next(&learn->app->random))};
    computation_start_for(&learn->preparing, lesson->puzzle, &kind, &wanted, sizeof wanted);
}

static void page_changed(Learn *learn)
{
    computation_cancel(&learn->preparing);
    show_page(learn);
    prepare_position(learn);
}

static void open_page(void *self, int index)
{
    Learn *learn = self;
    lesson_open(learn->lesson, &learn->lesson->guide.pages[index]);
    page_changed(learn);
    save(learn);
}

static void turn_page(void *self, int way)
{
    int index = page_index(self) + way;
    if (index >= 0 && (size_t)index < ((Learn *)self)->lesson->guide.count)
        open_page(self, index);
}

static void explain_refusal(const Learn *learn, Move move)
{
    const Lesson *lesson = learn->lesson;
    Move wanted;
    if (!lesson_next_move(lesson, &wanted)) {
        app_say(learn->app, PEN_TEXT, "That is all on this page: %s goes on.",
                app_key(learn->app, "play-hint").text);
        return;
    }
    Text keys = {0};
    app_move_keys(learn->app, lesson->puzzle, wanted, &keys);
    app_say(learn->app, PEN_WARNING, "That would be %s. The next move is %s: press %s.",
            move_name(lesson->puzzle, move).text, move_name(lesson->puzzle, wanted).text,
            text_string(&keys));
    text_free(&keys);
}

/* Hints end with the step, as the page asks for no more. */
static void tell_hinter(Learn *learn, Move move, bool is_undo)
{
    if (hinter_hint(&learn->hinter) && lesson_page_is_done(learn->lesson))
        hinter_close(&learn->hinter);
    hinter_moved(&learn->hinter, move, is_undo);
}

static void make_move(Learn *learn, Move move)
{
    if (!lesson_move(learn->lesson, move)) {
        explain_refusal(learn, move);
        return;
    }
    board_turn(&learn->board, move);
    tell_hinter(learn, move, false);
}

static void note_practice(Learn *learn)
{
    if (lesson_note_practice(learn->lesson))
        save(learn);
}

static size_t move_count(const void *self)
{
    return ((const Learn *)self)->lesson->history.done;
}

static void turn(void *self, Move move, bool typed)
{
    if (!app_may_turn(((Learn *)self)->app))
        return;
    ((Learn *)self)->autoplay_at = NEVER;
    make_move(self, move);
    /* Typed moves, which may be a million, are judged once, with the next picture. */
    if (!typed)
        note_practice(self);
}

static void play_move(void *self, int unused)
{
    (void)unused;
    Learn *learn = self;
    Move move;
    if (hinter_hint(&learn->hinter))
        hinter_play(&learn->hinter);
    else if (lesson_next_move(learn->lesson, &move))
        turn(self, move, false);
}

static void undo(void *self, int unused)
{
    (void)unused;
    Learn *learn = self;
    Move back;
    learn->autoplay_at = NEVER;
    if (!lesson_undo(learn->lesson, &back)) {
        app_say(learn->app, PEN_TEXT, NOTHING_TO_UNDO);
        return;
    }
    board_turn(&learn->board, back);
    tell_hinter(learn, back, true);
}

static void start_over(void *self, int unused)
{
    (void)unused;
    Learn *learn = self;
    lesson_set_position(learn->lesson, &learn->lesson->history.start);
    show_page(learn);
}

static void toggle_autoplay(void *self, int unused)
{
    (void)unused;
    Learn *learn = self;
    if (learn->autoplay_at != NEVER) {
        learn->autoplay_at = NEVER;
    } else if (lesson_page_is_done(learn->lesson)) {
        start_over(learn, 0);
        learn->autoplay_at = learn->app->now + AUTOPLAY_PAUSE;
    } else {
        learn->autoplay_at = learn->app->now;
    }
}

static void autoplay(Learn *learn)
{
    if (learn->app->now < learn->autoplay_at)
        return;
    play_move(learn, 0);
    if (!lesson_page_is_done(learn->lesson))
        learn->autoplay_at = learn->app->now + AUTOPLAY_PAUSE;
}

static void set_hinting(void *self, int on)
{
    Learn *learn = self;
    if (on)
        hinter_ask(&learn->hinter, &learn->lesson->history);
    else
        hinter_close(&learn->hinter);
}

static void toggle_dimming(void *self, int unused)
{
    (void)unused;
    Learn *learn = self;
    learn->hinter.dims = !learn->hinter.dims;
}

/* Opens the guide to the player's method, where it was left. */
static void open_guide(Learn *learn)
{
    App *app = learn->app;
    const Teacher *teacher = app_teacher(app, app->puzzle->kind);
    /* The pages are made again where the player may have changed an algorithm meanwhile. */
    if (learn->lesson && learn->lesson->teacher == teacher &&
        (!teacher->algorithms || lesson_is_practice(learn->lesson)))
        return;
    GuideProgress progress;
    Error error;
    if (learn->lesson && learn->lesson->puzzle == app->puzzle &&
        learn->lesson->teacher->method == teacher->method)
        progress = learn->lesson->progress;
    else if (!guide_progress_load(app->store, app->puzzle->kind, later_method_name(teacher),
                                  &progress, &error))
        app_say(app, PEN_BAD, "Your place in the guide may be lost: %s.", error.message);
    lesson_free(learn->lesson);
    learn->lesson = lesson_create(teacher, progress);
    page_changed(learn);
}

static void use_method(Learn *learn, const Method *method)
{
    App *app = learn->app;
    /* The setting may hold another puzzle's method, which stays where this one's is right. */
    if (method != app_teacher(app, app->puzzle->kind)->method)
        app_set(app, SETTING_METHOD, method_number(method));
    open_guide(learn);
}

static void choose_method(void *self, int index)
{
    use_method(self, ((Learn *)self)->app->puzzle->type->methods[index]);
}

static void go_on(void *self, int sequel)
{
    Learn *learn = self;
    App *app = learn->app;
    const Method *method = learn->lesson->teacher->method,
                 *next = next_method(learn->lesson->teacher);
    if (sequel == SEQUEL_NEXT_METHOD)
        use_method(learn, next);
    else if (sequel == SEQUEL_SHEET)
        app_show(app, &sheet_screen, app->puzzle->kind, &(SheetRequest){learn->lesson->page->step});
    else
        train_open_menu(app, (sequel == SEQUEL_DRILLS ? method : next)->drills);
}

static void choose_in_contents(void *self, int row)
{
    Learn *learn = self;
    const Lesson *lesson = learn->lesson;
    if (row >= 0)
        open_page(self, (int)(lesson_chapter(lesson, row) - lesson->guide.pages));
    else if (row == CONTENTS_METHODS)
        open_method_menu(learn->app, choose_method);
    else
        go_on(self, row == CONTENTS_SHEET ? SEQUEL_SHEET : SEQUEL_DRILLS);
}

static void open_contents(void *self, int unused)
{
    (void)unused;
    Learn *learn = self;
    open_contents_menu(learn->app, learn->lesson, choose_in_contents);
}

static void choose_colour(void *self, int face)
{
    Learn *learn = self;
    app_set(learn->app, SETTING_FIRST_COLOUR, (int)learn->lesson->puzzle->faces[face].colour);
    open_guide(learn);
}

static void open_colours(void *self, int unused)
{
    (void)unused;
    Learn *learn = self;
    open_colour_menu(learn->app, learn->lesson, choose_colour);
}

static const Lesson *lesson_of(const void *self)
{
    return ((const Learn *)self)->lesson;
}

static bool has_next_page(const void *self)
{
    return (size_t)page_index(self) + 1 < lesson_of(self)->guide.count;
}

static bool has_previous_page(const void *self)
{
    return page_index(self) > 0;
}

static bool is_practice(const void *self)
{
    return lesson_is_practice(lesson_of(self));
}

/* In "your turn" the arrows are needed for turning the puzzle round. */
static bool is_reading(const void *self)
{
    return !is_practice(self);
}

static bool has_next_method(const void *self)
{
    return !has_next_page(self) && next_method(lesson_of(self)->teacher);
}

static bool is_hinting(const void *self)
{
    return hinter_hint(&((const Learn *)self)->hinter) != NULL;
}

static bool can_hint(const void *self)
{
    return is_practice(self) && !lesson_of(self)->awaits_position && !is_hinting(self) &&
           !lesson_page_is_done(lesson_of(self));
}

static bool can_play_move(const void *self)
{
    return is_practice(self) ? is_hinting(self) : !lesson_page_is_done(lesson_of(self));
}

static bool can_go_on(const void *self)
{
    return lesson_page_is_done(lesson_of(self)) && has_next_page(self);
}

static bool can_skip(const void *self)
{
    return !lesson_page_is_done(lesson_of(self)) && has_next_page(self);
}

static bool is_playing(const void *self)
{
    return ((const Learn *)self)->autoplay_at != NEVER;
}

static bool can_autoplay(const void *self)
{
    return lesson_of(self)->page->kind == PAGE_EXAMPLE && !is_playing(self);
}

static bool has_moves(const void *self)
{
    return lesson_has_moves(lesson_of(self));
}

/* It is offered before the first move too, or that would shift the key line. */
static bool can_undo(const void *self)
{
    return is_practice(self) || lesson_of(self)->page->moves.count > 0 || has_moves(self);
}

static const Action actions[] = {
    {"play-hint", "Enter", "next move", "Play the next move", play_move, 0, can_play_move},
    {"play-hint", "Enter", "next page", "Go on to the next page", turn_page, 1, can_go_on},
    {"play-hint", "Enter", "next method", "Go on to the next method", go_on, SEQUEL_NEXT_METHOD,
     has_next_method},
    {"close-hint", "Esc", "hide hint", "Hide the hints", set_hinting, false, is_hinting},
    {"hint", "h H", "hint", "Show hints", set_hinting, true, can_hint},
    {"hint", "h H", NULL, NULL, set_hinting, true, is_hinting},
    {"undo", "Backspace", "undo", "Take a move back", undo, 0, can_undo},
    DIM_ACTION(toggle_dimming, is_hinting),
    {"autoplay", "Space", "play all", "Play the whole example", toggle_autoplay, 0, can_autoplay},
    {"autoplay", "Space", "pause", "Pause the example", toggle_autoplay, 0, is_playing},
    {"scramble", "Space", "another", "Another position to try", turn_page, 0, is_practice},
    {"sheet", "i", "sheet", "The method on one page", go_on, SEQUEL_SHEET, is_practice},
    {"next-page", "Right", NULL, NULL, turn_page, 1, is_reading},
    {"previous-page", "Left", NULL, NULL, turn_page, -1, is_reading},
    {"next-page", "] n PageDown", "skip", "Next page", turn_page, 1, can_skip},
    {"next-page", "] n PageDown", NULL, "Next page", turn_page, 1, can_go_on},
    {"previous-page", "[ N PageUp", "back", "Previous page", turn_page, -1, has_previous_page},
    {"contents", "c", "contents", "Contents; other methods", open_contents, 0, NULL},
    {"sheet", "i", "sheet", "The method on one page", go_on, SEQUEL_SHEET, is_reading},
    {"start-over", "0 Home", NULL, "Start this page over", start_over, 0, has_moves},
    {"first-colour", "o", "first colour", "The colour to solve first", open_colours, 0, NULL},
};

static void *create(App *app)
{
    Learn *learn = allocate(1, sizeof *learn);
    learn->app = learn->board.app = app;
    learn->preparing = (Computation){.app = app, .owner = learn};
    hinter_create(&learn->hinter, app, learn, turn, undo);
    return learn;
}

static void destroy(void *self)
{
    Learn *learn = self;
    hinter_close(&learn->hinter);
    board_free(&learn->board);
    lesson_free(learn->lesson);
    free(learn);
}

static void enter(void *self, const void *asked)
{
    Learn *learn = self;
    const LearnRequest *request = asked;
    if (request && request->method)
        use_method(learn, request->method);
    else
        open_guide(learn);
    if (request && request->chapter != WHERE_IT_WAS_LEFT) {
        /* "Your turn" is a chapter's last page. */
        lesson_go_to(learn->lesson, request->chapter, request->practice ? LAST_PAGE : 0);
        page_changed(learn);
        save(learn);
    }
}

static void leave(void *self)
{
    ((Learn *)self)->autoplay_at = NEVER;
}

static const Puzzle *turned_puzzle(const void *self)
{
    const Lesson *lesson = lesson_of(self);
    return lesson->awaits_position ? NULL : lesson->puzzle;
}

static bool take_event(void *self, const Event *event)
{
    return turned_puzzle(self) && board_event(&((Learn *)self)->board, event, turn, self);
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Learn *learn = self;
    autoplay(learn);
    prepare_position(learn);
    note_practice(learn);
    Marks hinted = hinter_marks(&learn->hinter, REVEAL_KEYS);
    PageView view = {learn->lesson, hinter_hint(&learn->hinter), open_page, go_on, 0};
    Marks marks = view.hint ? hinted : page_view_marks(&view);
    Rect panel = page_draw_pictures(&learn->board, canvas, area, &view, &marks);
    Flow flow = flow_in(learn->app, canvas, panel);
    flow_page(&flow, &view);
    return board_next_frame(&learn->board, learn->autoplay_at);
}

const Screen learn_screen = {
    .title = "Learn",
    .rank = 30,
    .any_puzzle = true,
    .needs_guide = true,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .puzzle = turned_puzzle,
    .turn = turn,
    .move_count = move_count,
    .draw = draw,
};
