/* Drills of recognition alone: the player names a case from its top and two sides. */
#include "base/number.h"
#include "modes/train/drill_attempt.h"
#include "modes/train/quiz.h"
#include "records/times.h"
#include "ui/screens/train/drill_parts.h"

enum { PANEL_WIDTH = 38, PANEL_ROWS = 13, SOLUTION_ROWS = 3 };

typedef struct {
    App *app;
    DrillSession *session;
    Answers answers;
    Milliseconds shown_at;
    bool missed;      /* The case stays, with its name, until the player goes on. */
    int mistaken_for; /* Or NO_CASE, where the player gave up. */
    int right, asked;
    int last; /* The case before this one, where it was named rightly; or NO_CASE. */
    Milliseconds last_time;
} Quiz;

static void ask(Quiz *quiz)
{
    quiz->answers = quiz_answers(quiz->session);
    quiz->shown_at = quiz->app->now;
    quiz->missed = false;
}

static void enter(void *self, const void *data)
{
    Quiz *quiz = self;
    const DrillRequest *request = data;
    *quiz = (Quiz){quiz->app, request->session, .last = NO_CASE};
    ask(quiz);
}

static void next_case(void *self, int unused)
{
    (void)unused;
    Quiz *quiz = self;
    if (train_next(quiz->app, quiz->session))
        ask(quiz);
}

static void name_case(void *self, int index)
{
    Quiz *quiz = self;
    DrillSession *session = quiz->session;
    quiz->asked++;
    quiz->missed = index == NO_CASE || !quiz_is_right(session, index);
    quiz->mistaken_for = index;
    quiz->last = quiz->missed ? NO_CASE : session->index;
    Milliseconds time = sooner(quiz->app->now - quiz->shown_at, LONGEST_LOOK);
    quiz->last_time = time > 0 ? time : 1;
    if (quiz->missed)
        schedule_note_miss(&session->schedule, BY_SIGHT, session->index);
    else
        schedule_note_time(&session->schedule, BY_SIGHT, session->index, quiz->last_time);
    train_save(quiz->app, session);
    if (!quiz->missed) {
        quiz->right++;
        next_case(quiz, 0);
    }
}

static void answer(void *self, int number)
{
    Quiz *quiz = self;
    if (number < quiz->answers.count)
        name_case(quiz, quiz->answers.cases[number]);
    else
        app_say(quiz->app, PEN_TEXT, "There is no answer %d.", number + 1);
}

static bool accept_name(void *self, const char *text, Error *error)
{
    Quiz *quiz = self;
    int index;
    if (!case_find(quiz->session->schedule.set, text, &index, error))
        return false;
    name_case(quiz, index);
    return true;
}

static void ask_name(void *self, int unused)
{
    (void)unused;
    app_prompt(((Quiz *)self)->app, "The case's name", "", accept_name);
}

static bool is_missed(const void *self)
{
    return ((const Quiz *)self)->missed;
}

static bool is_asking(const void *self)
{
    return !is_missed(self);
}

static void add_answers(const Quiz *quiz, Flow *flow)
{
    static const char *const names[MAX_ANSWERS] = {"answer-1", "answer-2", "answer-3",
                                                   "answer-4", "answer-5", "answer-6"};
    const CaseSet *set = quiz->session->schedule.set;
    flow_text(flow, PEN_TEXT, "Which case is this?");
    flow_space(flow, MAX_ANSWERS + 2);
    for (int i = 0; i < quiz->answers.count; i++) {
        flow_action(flow, names[i], case_title(set, quiz->answers.cases[i]).text);
        flow_line(flow);
    }
    flow_space(flow, 1);
    if (quiz->last != NO_CASE)
        flow_text(flow, PEN_GOOD, "Right: %s, in %s\n", set->cases[quiz->last].name,
                  result_name(result_of(quiz->last_time, PENALTY_NONE)).text);
    if (quiz->asked > 0)
        flow_text(flow, PEN_DIM, "%d of %d so far", quiz->right, quiz->asked);
}

static void add_correction(const Quiz *quiz, Flow *flow)
{
    const DrillSession *session = quiz->session;
    const CaseSet *set = session->schedule.set;
    flow_text(flow, PEN_WARNING, "This is %s", case_title(set, session->index).text);
    if (quiz->mistaken_for != NO_CASE)
        flow_text(flow, PEN_WARNING, ", not %s", set->cases[quiz->mistaken_for].name);
    flow_text(flow, PEN_WARNING, ".");
    flow_line(flow);
    flow_moves(flow, session->puzzle, &session->drill.solution, SIZE_MAX, SOLUTION_ROWS);
    flow_space(flow, 1);
    flow_action(flow, "scramble", "for the next");
    flow_line(flow);
}

static void draw_two_sides(const DrillSession *session, Canvas *canvas, Rect area)
{
    const Puzzle *puzzle = session->puzzle;
    Marks marks = drill_marks(puzzle, session->drill.goal, &session->start, &session->start);
    PictureLayout layout = {.solid = area};
    if (rect_is_empty(picture_solid_extent(puzzle, &canvas->look, area))) {
        layout = (PictureLayout){.net = area};
        for (int place = 0; place < puzzle->place_count; place++)
            marks.places[place] |= quiz_shows(puzzle, (PlaceId)place) ? 0 : MARK_GREY;
    }
    picture_draw(canvas, layout, puzzle, &session->start, &marks);
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    const Quiz *quiz = self;
    const DrillSession *session = quiz->session;
    area = (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    Rect picture = area, panel;
    if (area.width >= WIDE_AREA) {
        picture.width = min_int(area.width - PANEL_WIDTH - 2, 3 * area.height);
        panel =
            (Rect){area.x + picture.width + 2, area.y, area.width - picture.width - 2, area.height};
    } else {
        picture.height = max_int(area.height - PANEL_ROWS, area.height / 3);
        panel =
            (Rect){area.x, area.y + picture.height, area.width, area.height - picture.height + 1};
    }
    draw_two_sides(session, canvas, picture);
    Flow flow = flow_in(quiz->app, canvas, panel);
    flow_drill_title(&flow, session, false);
    if (!quiz->missed) {
        add_answers(quiz, &flow);
        return NEVER;
    }
    add_correction(quiz, &flow);
    if (session->drill.goal->definition->from_above && flow.y < panel.height)
        draw_drill_picture(canvas,
                           (Rect){panel.x, panel.y + flow.y, min_int(panel.width, PANEL_WIDTH),
                                  min_int(panel.height - flow.y, PANEL_ROWS)},
                           session->puzzle, session->drill.goal, &session->start);
    return NEVER;
}

static const Action actions[] = {
    {"scramble", "Space Enter", "next", "The next case", next_case, 0, is_missed},
    {"answer-1", "1", NULL, "The first answer; 2 to 6 the others", answer, 0, is_asking},
    {"answer-2", "2", NULL, NULL, answer, 1, is_asking},
    {"answer-3", "3", NULL, NULL, answer, 2, is_asking},
    {"answer-4", "4", NULL, NULL, answer, 3, is_asking},
    {"answer-5", "5", NULL, NULL, answer, 4, is_asking},
    {"answer-6", "6", NULL, NULL, answer, 5, is_asking},
    {"answer-typed", "/", "type it", "Type the case's name", ask_name, 0, is_asking},
    {"hint", "h H", "tell me", "Show the case, which is a miss", name_case, NO_CASE, is_asking},
    {"cancel", "Esc", "menu", "Back to the menu", app_go_up, 0, NULL},
};

const Screen recognition_screen = {
    .title = "Recognition",
    .under = &train_screen,
    SCREEN_ACTIONS(actions),
    .size = sizeof(Quiz),
    .enter = enter,
    .draw = draw,
};
