#include "support/screen.h"

#include "base/utf8.h"
#include "support/bench.h"
#include "support/memory_store.h"
#include "support/test.h"

static Milliseconds calendar;
static size_t jobs_started;

void stage_set_calendar(Milliseconds moment)
{
    calendar = moment;
}

static Milliseconds read_calendar(void)
{
    return calendar;
}

static Milliseconds in_utc(Milliseconds moment)
{
    return moment;
}

static void copy(void *context, const char *text)
{
    Stage *stage = context;
    text_clear(&stage->copied);
    text_add(&stage->copied, text);
}

static bool click(void *context, Error *error)
{
    (void)context;
    return FAIL(error, "a test has no audio");
}

typedef struct {
    Job *job; /* NULL once it has run. */
    void *data;
    atomic_bool cancelled;
} TestJob;

enum { MAX_JOBS = 256 };

static TestJob *unjoined[MAX_JOBS];
static int unjoined_count;
static bool holding;

static void run_once(TestJob *started)
{
    if (started->job)
        started->job(started->data, &started->cancelled);
    started->job = NULL;
}

static void *start(Job *job, void *data)
{
    assert_true(unjoined_count < MAX_JOBS);
    TestJob *started = unjoined[unjoined_count++] = allocate(1, sizeof *started);
    started->job = job;
    started->data = data;
    jobs_started++;
    if (!holding)
        run_once(started);
    return started;
}

static bool is_done(void *handle)
{
    return !((TestJob *)handle)->job;
}

static void cancel(void *handle)
{
    ((TestJob *)handle)->cancelled = true;
}

static void join(void *handle)
{
    run_once(handle);
    int kept = 0;
    for (int i = 0; i < unjoined_count; i++) {
        if (unjoined[i] != handle)
            unjoined[kept++] = unjoined[i];
    }
    unjoined_count = kept;
    free(handle);
}

Stage *stage_create(const char *config)
{
    Stage *stage = allocate(1, sizeof *stage);
    *stage = (Stage){.width = 80, .height = 24, .look = {.depth = DEPTH_256, .unicode = true}};
    stage->host = (Host){.context = stage,
                         .store = memory_store_create(),
                         .seed = 1,
                         .calendar = read_calendar,
                         .local = in_utc,
                         .copy = copy,
                         .click = click,
                         .start = start,
                         .is_done = is_done,
                         .cancel = cancel,
                         .join = join};
    calendar = day_from_date((Date){2026, 6, 1}) * MILLISECONDS_A_DAY + MILLISECONDS_A_DAY / 2;
    holding = false;
    Text mistakes = {0};
    settings_reset(&stage->settings);
    settings_configure(&stage->settings, "speed = 0", &mistakes);
    settings_configure(&stage->settings, config ? config : "", &mistakes);
    assert_string_equal(text_string(&mistakes), "");
    return stage;
}

void stage_quit(Stage *stage)
{
    if (stage->app)
        app_destroy(stage->app, stage->now, &stage->farewell);
    stage->app = NULL;
}

void stage_free(Stage *stage)
{
    stage_quit(stage);
    memory_store_free(stage->host.store);
    canvas_free(&stage->canvas);
    text_free(&stage->shown);
    text_free(&stage->copied);
    text_free(&stage->farewell);
    free(stage);
}

static void settle(Stage *stage)
{
    size_t started;
    do {
        started = jobs_started;
        app_collect(stage->app, stage->now);
        stage->next_frame =
            app_draw(stage->app, &stage->canvas, stage->width, stage->height, stage->now);
        app_start_work(stage->app);
    } while (jobs_started != started);
}

void stage_open(Stage *stage, const Screen *screen, PuzzleKind puzzle, const void *request)
{
    stage_quit(stage);
    Settings settings = stage->settings;
    settings_recall(&settings, stage->host.store, &(Error){0});
    stage->app = app_create(&stage->host, &settings, stage->look, stage->now);
    stage->host.seed++;
    app_show(stage->app, screen, puzzle, request);
    settle(stage);
}

void stage_event(Stage *stage, Event event)
{
    app_event(stage->app, &event, stage->now);
    settle(stage);
}

void stage_press(Stage *stage, const char *keys)
{
    for (Key key; key_next(&keys, &key);) {
        assert_int_not_equal(key, 0);
        stage_event(stage, (Event){.kind = EVENT_KEY, .key = key});
    }
}

void stage_type(Stage *stage, const char *text)
{
    while (*text)
        stage_event(stage, (Event){.kind = EVENT_KEY, .key = utf8_next(&text)});
}

void stage_paste(Stage *stage, const char *text)
{
    stage_event(stage, (Event){.kind = EVENT_PASTE, .text = text});
}

void stage_find(Stage *stage, const char *text, int *x, int *y)
{
    const char *screen = stage_text(stage);
    assert_contains(screen, text);
    *x = *y = 0;
    for (const char *found = strstr(screen, text); screen < found;) {
        uint32_t character = utf8_next(&screen);
        *x = character == '\n' ? 0 : *x + character_width(character);
        *y += character == '\n';
    }
}

void stage_click(Stage *stage, const char *text)
{
    Event event = {.kind = EVENT_PRESS};
    stage_find(stage, text, &event.x, &event.y);
    stage_event(stage, event);
    event.kind = EVENT_RELEASE;
    stage_event(stage, event);
}

void stage_wait(Stage *stage, Milliseconds span)
{
    stage->now += span;
    calendar += span;
    settle(stage);
}

void stage_hold_jobs(Stage *stage)
{
    (void)stage;
    holding = true;
}

int stage_finish_held_jobs(Stage *stage)
{
    int count = unjoined_count;
    for (int i = 0; i < count; i++)
        run_once(unjoined[i]);
    if (stage->app)
        settle(stage);
    return count;
}

void stage_release_jobs(Stage *stage)
{
    holding = false;
    stage_finish_held_jobs(stage);
}

void stage_cancel_jobs(Stage *stage)
{
    for (int i = 0; i < unjoined_count; i++)
        app_cancel(stage->app, unjoined[i]->data);
    settle(stage);
}

const char *stage_file(const Stage *stage, const char *name)
{
    return text_string(memory_store_file(stage->host.store, name));
}

const char *stage_text(Stage *stage)
{
    settle(stage);
    text_clear(&stage->shown);
    for (int y = 0; y < stage->canvas.height; y++) {
        canvas_row(&stage->canvas, y, &stage->shown);
        text_add(&stage->shown, "\n");
    }
    return text_string(&stage->shown);
}

bool stage_shows(Stage *stage, const char *text)
{
    return strstr(stage_text(stage), text) != NULL;
}

double stage_time_event(Stage *stage, Event event)
{
    double start = bench_cpu();
    app_event(stage->app, &event, stage->now);
    app_draw(stage->app, &stage->canvas, stage->width, stage->height, stage->now);
    double taken = bench_cpu() - start;
    stage_wait(stage, 0);
    return taken;
}
