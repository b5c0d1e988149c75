/* Drills for a real puzzle: a setup to make, and a stopwatch. */
#include "base/memory.h"
#include "base/number.h"
#include "modes/train/setup.h"
#include "records/times.h"
#include "ui/screens/train/drill_parts.h"
#include "ui/widgets/computation.h"
#include "ui/widgets/dial.h"
#include "ui/widgets/moves_banner.h"

enum { FOOT_ROWS = 4 };

/* The drill before the one on show. */
typedef struct {
    bool exists, missed;
    CaseTitle title;
    Alg solution;
    Milliseconds time;
    int index;
    CaseScore earlier; /* Its case's score before it, for scoring it anew as a miss. */
} Outcome;

typedef struct {
    App *app;
    DrillSession *session;
    Setup setup;
    Computation search; /* For the setup, which has no moves until that is over. */
    Dial dial;
    bool revealed, concealed;
    Outcome last;
} RealDrilling;

static void find_setup(void *data, const atomic_bool *cancelled)
{
    if (!*cancelled)
        setup_find(data);
}

static void take_setup(void *owner, void *data)
{
    ((RealDrilling *)owner)->setup = *(Setup *)data;
    *(Setup *)data = (Setup){0};
}

static void release_setup(void *data)
{
    setup_free(data);
}

static void begin_drill(RealDrilling *drilling)
{
    static const ComputationKind kind = {find_setup, take_setup, release_setup};
    setup_free(&drilling->setup);
    drilling->revealed = false;
    Setup wanted = setup_of(drilling->session);
    computation_start(&drilling->search, &kind, &wanted, sizeof wanted);
}

static void *create(App *app)
{
    RealDrilling *drilling = allocate(1, sizeof *drilling);
    drilling->app = drilling->dial.app = app;
    drilling->search = (Computation){.app = app, .owner = drilling};
    return drilling;
}

static void enter(void *self, const void *request)
{
    RealDrilling *drilling = self;
    drilling->session = ((const DrillRequest *)request)->session;
    begin_drill(drilling);
}

static void leave(void *self)
{
    RealDrilling *drilling = self;
    dial_reset(&drilling->dial);
    computation_cancel(&drilling->search);
    setup_free(&drilling->setup);
    alg_free(&drilling->last.solution);
    drilling->last = (Outcome){0};
}

static void score_last(RealDrilling *drilling)
{
    Schedule *schedule = &drilling->session->schedule;
    const Outcome *last = &drilling->last;
    if (!schedule->set)
        return;
    schedule->scores[ON_REAL_CUBE][last->index] = last->earlier;
    if (last->missed)
        schedule_note_miss(schedule, ON_REAL_CUBE, last->index);
    else
        schedule_note_time(schedule, ON_REAL_CUBE, last->index, last->time);
    train_save(drilling->app, drilling->session);
}

/* A time of 0 means that the drill was not timed. */
static void finish_drill(RealDrilling *drilling, Milliseconds time, bool missed)
{
    DrillSession *session = drilling->session;
    Outcome *last = &drilling->last;
    alg_free(&last->solution);
    *last = (Outcome){true, missed, drill_session_title(session), .time = time,
                      .index = session->index};
    alg_add_all(&last->solution, &session->drill.solution);
    if (session->schedule.set)
        last->earlier = session->schedule.scores[ON_REAL_CUBE][session->index];
    if (time > 0 || missed)
        score_last(drilling);
    if (train_next(drilling->app, session))
        begin_drill(drilling);
}

static void take_any_result(RealDrilling *drilling)
{
    const SolveClock *clock = &drilling->dial.watch.clock;
    if (dial_take_result(&drilling->dial))
        finish_drill(drilling, clock->time, drilling->revealed || clock->penalty & PENALTY_DNF);
}

static void start(void *self, int unused)
{
    (void)unused;
    dial_start(&((RealDrilling *)self)->dial);
}

static void skip(void *self, int unused)
{
    (void)unused;
    RealDrilling *drilling = self;
    finish_drill(drilling, 0, drilling->revealed);
}

static void reveal(void *self, int unused)
{
    (void)unused;
    ((RealDrilling *)self)->revealed = true;
}

static void toggle_miss(void *self, int unused)
{
    (void)unused;
    RealDrilling *drilling = self;
    drilling->last.missed = !drilling->last.missed;
    score_last(drilling);
}

static void toggle_concealment(void *self, int unused)
{
    (void)unused;
    RealDrilling *drilling = self;
    drilling->concealed = !drilling->concealed;
}

static bool is_idle(const void *self)
{
    return !dial_is_busy(&((const RealDrilling *)self)->dial);
}

static bool has_timed_case(const void *self)
{
    const RealDrilling *drilling = self;
    return is_idle(self) && drilling->last.time > 0 && drilling->session->schedule.set;
}

static bool take_event(void *self, const Event *event)
{
    RealDrilling *drilling = self;
    take_any_result(drilling);
    bool taken = dial_event(&drilling->dial, event);
    take_any_result(drilling);
    return taken;
}

/* Returns the rows used. */
static int draw_setup(const RealDrilling *drilling, Canvas *canvas, Rect area)
{
    const DrillSession *session = drilling->session;
    Flow flow = flow_in(drilling->app, canvas, area);
    flow_drill_title(&flow, session, !drilling->concealed || drilling->revealed);
    Text holding = {0};
    if (drilling->setup.moves.count > 0)
        setup_describe_holding(&drilling->setup, &holding);
    flow_text(&flow, PEN_DIM, "Start with a finished puzzle. %s", text_string(&holding));
    text_free(&holding);
    flow_space(&flow, 2 * FOOT_ROWS);
    Rect rest = {area.x, area.y + flow.y, area.width, area.height - flow.y};
    return flow.y + draw_moves_banner(canvas, rest, session->puzzle, &drilling->setup.moves) + 1;
}

static void draw_foot(const RealDrilling *drilling, Canvas *canvas, Rect area)
{
    const DrillSession *session = drilling->session;
    const Outcome *last = &drilling->last;
    Flow flow = flow_in(drilling->app, canvas, area);
    if (drilling->revealed) {
        flow_text(&flow, PEN_ACCENT, "Solution\n");
        flow_moves(&flow, session->puzzle, &session->drill.solution, SIZE_MAX, area.height - 1);
    } else if (last->exists) {
        flow_text(&flow, PEN_DIM, "Last drill: ");
        flow_text(&flow, PEN_BOLD, "%s   ", last->title.text);
        flow_text(&flow, PEN_WARNING, "%s", last->missed ? "missed   " : "");
        if (session->schedule.set)
            flow_case_score(&flow, &session->schedule.scores[ON_REAL_CUBE][last->index]);
        flow_line(&flow);
        flow_moves(&flow, session->puzzle, &last->solution, SIZE_MAX, area.height - flow.y);
    } else {
        Text how = {0};
        dial_explain_start(&drilling->dial, &how);
        flow_text(&flow, PEN_DIM, "To time it: %s", text_string(&how));
        flow_offer(&flow, area, DIAL_ACTION);
        text_free(&how);
    }
}

static bool awaits_release(const void *self)
{
    return ((const RealDrilling *)self)->dial.watch.awaits_release;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    RealDrilling *drilling = self;
    const DrillSession *session = drilling->session;
    take_any_result(drilling);
    if (dial_is_busy(&drilling->dial))
        return dial_draw_busy(&drilling->dial, canvas, area);
    area = (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 1};
    int head = draw_setup(drilling, canvas, area);
    int foot = clamp_int(area.height - head, 0, FOOT_ROWS);
    draw_foot(drilling, canvas, (Rect){area.x, area.y + area.height - foot, area.width, foot});

    Rect digits = {area.x, area.y + head, area.width, area.height - head - foot}, picture = digits;
    if (area.width >= WIDE_AREA) {
        picture.width = area.width * 2 / 5;
        digits =
            (Rect){picture.x + picture.width, digits.y, area.width - picture.width, digits.height};
    } else {
        picture.height = digits.height * 3 / 4;
        digits = (Rect){digits.x, digits.y + picture.height, digits.width,
                        digits.height - picture.height};
    }
    if (!drilling->concealed || drilling->revealed)
        draw_drill_picture(canvas, picture, session->puzzle, session->drill.goal, &session->start);
    const Outcome *last = &drilling->last;
    dial_draw_idle(&drilling->dial, canvas, digits,
                   last->time && !last->missed ? PEN_TEXT : PEN_DIM,
                   result_name(result_of(last->time, PENALTY_NONE)).text);
    return NEVER;
}

static const Action actions[] = {
    DIAL_ACTIONS(start, is_idle),
    {"hint", "h H", "solution", "Show the solution; counts as a miss", reveal, 0, is_idle},
    {"missed", "m d", "missed it", "Count the last drill as a miss", toggle_miss, 0,
     has_timed_case},
    {"skip-scramble", "Right", "next", "The next drill, without a time", skip, 0, is_idle},
    {"cancel", "Esc", "menu", "Back to the menu", app_go_up, 0, is_idle},
    {"hide-names", "n", "hide case", "Hide the name and the picture", toggle_concealment, 0,
     is_idle},
};

const Screen real_drill_screen = {
    .title = "Drill",
    .under = &train_screen,
    SCREEN_ACTIONS(actions),
    .create = create,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .awaits_release = awaits_release,
    .draw = draw,
};
