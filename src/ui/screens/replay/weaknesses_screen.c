/* The three things that cost the player most, each one key from its drill. */
#include "modes/replay/weaknesses.h"

#include "base/memory.h"
#include "base/number.h"
#include "teach/methods.h"
#include "teach/step.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/replay.h"
#include "ui/screens/train/open.h"
#include "ui/widgets/flow.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 66, PAGE_ROWS = 18, INDENT = 4, COST_WIDTH = 16 };

extern const Screen weaknesses_screen;

typedef struct Survey Survey;

typedef struct {
    App *app;
    const Survey *awaited;
    Survey *survey; /* NULL until it is made. */
    int chosen;
} WeaknessesScreen;

/* The solves are read with the store's other jobs, and then reviewed beside them. */
struct Survey {
    WeaknessesScreen *screen;
    const Store *store;
    const AlgorithmBook *book;
    LatestSolves latest;
    Record records[SOLVES_FOR_WEAKNESSES];
    bool was_read;
    Error error;
    Weaknesses weaknesses;
};

static void survey_free(Survey *survey)
{
    for (size_t i = 0; survey && i < survey->latest.count; i++)
        record_free(&survey->records[i]);
    free(survey);
}

static void read_solves(void *data)
{
    Survey *survey = *(Survey **)data;
    RecordList list;
    survey->was_read =
        record_list_load((RecordQuery){.store = survey->store}, &list, &survey->error) &&
        latest_solves_fetch(&survey->latest, &list, survey->records, &survey->error);
    record_list_free(&list);
}

static void review_solves(void *data, const atomic_bool *cancelled)
{
    Survey *survey = data;
    if (survey->was_read)
        survey->weaknesses =
            weaknesses_find(survey->records, survey->latest.count, survey->book, cancelled);
}

static void solves_reviewed(void *data, bool cancelled)
{
    Survey *survey = data;
    if (cancelled || survey->screen->awaited != survey) {
        survey_free(survey);
        return;
    }
    survey->screen->survey = survey;
    survey->screen->awaited = NULL;
}

static void solves_read(void *data)
{
    Survey *survey = *(Survey **)data;
    if (survey->screen->awaited != survey)
        survey_free(survey);
    else
        app_compute(survey->screen->app, review_solves, solves_reviewed, survey);
}

static void destroy(void *self)
{
    survey_free(((WeaknessesScreen *)self)->survey);
    free(self);
}

/* Without a request it shows what it did before. */
static void enter(void *self, const void *request)
{
    WeaknessesScreen *screen = self;
    if (!request)
        return;
    survey_free(screen->survey);
    Survey *survey = allocate(1, sizeof *survey);
    survey->screen = screen;
    survey->store = screen->app->store;
    survey->book = app_algorithms(screen->app);
    survey->latest = *(const LatestSolves *)request;
    *screen = (WeaknessesScreen){screen->app, survey, NULL, 0};
    app_read_store(screen->app, read_solves, solves_read, (void *)&survey, sizeof(Survey *));
}

static void leave(void *self)
{
    WeaknessesScreen *screen = self;
    if (screen->awaited)
        app_cancel(screen->app, screen->awaited);
    screen->awaited = NULL;
}

static int count_of(const void *self)
{
    const Survey *survey = ((const WeaknessesScreen *)self)->survey;
    return survey ? survey->weaknesses.count : 0;
}

static bool has_first(const void *self)
{
    return count_of(self) > 0;
}

static bool has_second(const void *self)
{
    return count_of(self) > 1;
}

static bool has_third(const void *self)
{
    return count_of(self) > 2;
}

/* In the handlers, this stands for the one that is highlighted. */
enum { CHOSEN = -1 };

static const Weakness *choose(WeaknessesScreen *screen, int index)
{
    screen->chosen = index == CHOSEN ? screen->chosen : index;
    return &screen->survey->weaknesses.items[screen->chosen];
}

static void open_worst(WeaknessesScreen *screen, const Weakness *weakness, ReplayStart start)
{
    const Record *record = screen->survey->records;
    while (record->number != weakness->worst_solve)
        record++;
    replay_show(screen->app, (ReplayRequest){.record = record,
                                             .back = &weaknesses_screen,
                                             .start = start,
                                             .step = weakness->worst_step});
}

static void see_worst(void *self, int index)
{
    open_worst(self, choose(self, index), REPLAY_WAITS_AT_STEP);
}

/* The trainer has the steps of the method that is being learnt, which may be a later one. */
static bool has_drill(const WeaknessesScreen *screen, const Weakness *weakness)
{
    if (!weakness_is_of_guide(weakness))
        return *weakness->drill != '\0';
    const Teacher *teacher = app_teacher(screen->app, screen->survey->weaknesses.puzzle);
    return method_number(teacher->method) == 0;
}

/* A step that has no drill, such as a Roux block, is tried again where it went worst. */
static void drill(void *self, int index)
{
    WeaknessesScreen *screen = self;
    const Weakness *weakness = choose(screen, index);
    if (!has_drill(screen, weakness)) {
        open_worst(screen, weakness, REPLAY_TRIES_STEP);
        return;
    }
    Text cases = {0};
    weakness_cases(weakness, &cases);
    app_pick_puzzle(screen->app, screen->survey->weaknesses.puzzle);
    train_open(screen->app, weakness->drill, cases.length ? text_string(&cases) : NULL);
    text_free(&cases);
}

static void step(void *self, int way)
{
    WeaknessesScreen *screen = self;
    screen->chosen = wrap_int(screen->chosen + way, screen->survey->weaknesses.count);
}

static const char *const drill_actions[WEAKNESSES_NAMED] = {"drill-first", "drill-second",
                                                            "drill-third"};

static void draw_weakness(const WeaknessesScreen *screen, Flow *page, int index)
{
    const Weaknesses *all = &screen->survey->weaknesses;
    const Weakness *weakness = &all->items[index];
    Rect area = page->area, row = {area.x, area.y + page->y, area.width, 1};
    if (page->y >= area.height)
        return;
    Pen pen = index == screen->chosen ? PEN_SELECTION : PEN_BOLD;
    Text text = {0};
    text_printf(&text, " %d  ", index + 1);
    weakness_title(weakness, &text);
    canvas_fill(page->canvas, row, ' ', pen);
    canvas_text(page->canvas, row.x, row.y, row.width - COST_WIDTH, pen, text_string(&text));
    text_clear(&text);
    text_printf(&text, "%s s a solve ", duration_name(weakness->cost).text);
    canvas_text_aligned(page->canvas, row, ALIGN_RIGHT, pen, text_string(&text));
    app_hot(screen->app, row, drill, index);

    Flow flow =
        flow_in(screen->app, page->canvas,
                (Rect){row.x + INDENT, row.y + 1, row.width - INDENT, area.height - page->y - 1});
    text_clear(&text);
    weakness_describe(weakness, all->solves, &text);
    flow_text(&flow, PEN_TEXT, "%s\n", text_string(&text));
    flow_action(&flow, drill_actions[index],
                weakness->case_count > 0      ? "drill these"
                : has_drill(screen, weakness) ? "drill it"
                                              : "try the worst again");
    text_clear(&text);
    text_printf(&text, "the worst: solve %zu", weakness->worst_solve);
    flow_button(&flow, text_string(&text), false, see_worst, index);
    text_free(&text);
    page->y += 1 + flow_rows_used(&flow);
    flow_space(page, 2);
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    const WeaknessesScreen *screen = self;
    const Survey *survey = screen->survey;
    Rect page =
        rect_centred(area, min_int(area.width - 2, PAGE_WIDTH), min_int(area.height, PAGE_ROWS));
    page.height = area.y + area.height - page.y;
    Flow flow = flow_in(screen->app, canvas, page);
    if (!survey) {
        flow_text(&flow, PEN_DIM, "Reviewing your latest solves…");
        return NEVER;
    }
    const Weaknesses *all = &survey->weaknesses;
    if (all->solves == 0) {
        flow_text(&flow, PEN_TEXT, "Nothing to say yet: %s.",
                  survey->was_read ? NO_SOLVES_TO_REVIEW : survey->error.message);
        return NEVER;
    }
    flow_text(&flow, PEN_ACCENT, "%s",
              all->count > 0 ? "What costs you most" : "Nothing stands out");
    if (all->solves == 1)
        flow_text(&flow, PEN_DIM, " in your last %s solve", puzzle_name(all->puzzle));
    else
        flow_text(&flow, PEN_DIM, " in your last %d %s solves", all->solves,
                  puzzle_name(all->puzzle));
    flow_space(&flow, 2);
    for (int i = 0; i < min_int(all->count, WEAKNESSES_NAMED); i++)
        draw_weakness(screen, &flow, i);
    flow_text(&flow, PEN_DIM,
              "A pause is a wait of three times your usual pace. Turns are counted "
              "against the usual algorithm, or else the shortest way.");
    return NEVER;
}

static const Action actions[] = {
    {"accept", "Enter", "drill", "Drill the highlighted one", drill, CHOSEN, has_first},
    {"replay", "r", "the worst", "Review the solve where it cost most", see_worst, CHOSEN,
     has_first},
    {"cancel", "Esc", "close", "Back to the list of solves", app_go_up, 0, NULL},
    {"drill-first", "1", NULL, "Drill the first", drill, 0, has_first},
    {"drill-second", "2", NULL, "Drill the second", drill, 1, has_second},
    {"drill-third", "3", NULL, "Drill the third", drill, 2, has_third},
    {"up", "Up k", NULL, "The one above", step, -1, has_second},
    {"down", "Down j", NULL, "The one below", step, 1, has_second},
};

const Screen weaknesses_screen = {
    .title = "Weaknesses",
    .under = &records_screen,
    .works_without_layers = true,
    SCREEN_ACTIONS(actions),
    .size = sizeof(WeaknessesScreen),
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .draw = draw,
};

void weaknesses_show(App *app, const RecordView *view)
{
    LatestSolves latest = {0};
    latest_solves_add(&latest, view);
    if (latest.count > 0)
        app_go_to(app, &weaknesses_screen, &latest);
    else
        app_say(app, PEN_WARNING, "That needs solves with their moves: play some without hints.");
}
