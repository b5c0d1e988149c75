#include "support/player.h"

#include "base/utf8.h"
#include "support/racing.h"
#include "support/situations.h"
#include "support/test.h"
#include "ui/screens/play/play.h"
#include "ui/screens/train/train.h"

static Key random_key(Random *random)
{
    static const Key favourites[] = {KEYCODE_ENTER, KEYCODE_ENTER,     KEYCODE_ESCAPE,    ' ',
                                     'h',           KEYCODE_BACKSPACE, KEYMOD_CTRL | 'r', 0xD050};
    switch (random_below(random, 4)) {
    case 0:
        return favourites[random_below(random, COUNT_OF(favourites))];
    case 1:
        return KEYCODE_ENTER + random_below(random, KEYCODE_F1 - KEYCODE_ENTER + 2);
    case 2:
        return 'a' + random_below(random, 26);
    default:
        return ' ' + random_below(random, '~' - ' ' + 1);
    }
}

static void use_mouse(Stage *stage, Random *random)
{
    static const EventKind kinds[] = {EVENT_PRESS, EVENT_PRESS,   EVENT_DRAG,
                                      EVENT_DRAG,  EVENT_RELEASE, EVENT_WHEEL};
    stage_event(stage, (Event){.kind = kinds[random_below(random, COUNT_OF(kinds))],
                               .x = (int)random_below(random, stage->width + 2),
                               .y = (int)random_below(random, stage->height + 2),
                               .button = random_below(random, 4) ? BUTTON_LEFT : BUTTON_RIGHT,
                               .wheel = random_below(random, 2) ? 1 : -1});
}

static void resize(Stage *stage, Random *random)
{
    uint32_t size = random_below(random, 40);
    stage->width = size > 20 ? 80 : 1 + (int)random_below(random, size ? 130 : 500);
    stage->height = size > 20 ? 24 : 1 + (int)random_below(random, size ? 50 : 200);
    stage_wait(stage, 0);
}

/* Most sets are behind a list, which random keys seldom get far into. */
static void start_in_any_set(Stage *stage, Random *random)
{
    static const char *const keys[] = {"Enter i", "Enter Enter", "Enter r", "Enter c"};
    stage_open(stage, &train_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "m");
    for (uint32_t steps = random_below(random, 12); steps > 0; steps--)
        stage_press(stage, "Down");
    stage_press(stage, keys[random_below(random, COUNT_OF(keys))]);
}

static void choose_terminal(Stage *stage, Random *random, bool has_pixels)
{
    stage->look = (Look){.depth = (ColourDepth)random_below(random, DEPTH_DIRECT + 1),
                         .unicode = random_below(random, 4) > 0,
                         .few_glyphs = random_below(random, 8) == 0};
    if (has_pixels) {
        stage->look.depth = random_below(random, 2) ? DEPTH_256 : DEPTH_DIRECT;
        stage->look.pixels = PIXELS_SHOWN;
        stage->look.cell_width = 4 + (int)random_below(random, 6);
        stage->look.cell_height = 8 + (int)random_below(random, 12);
    }
}

/* One of the screen's situations, or of all for NULL. */
static const Situation *random_situation(Random *random, const Screen *screen)
{
    const Situation *chosen = NULL;
    uint32_t seen = 0;
    for (const Situation *situation = situations; situation->name; situation++)
        if ((!screen || situation->screen == screen) && random_below(random, ++seen) == 0)
            chosen = situation;
    assert_non_null(chosen);
    return chosen;
}

static void restart(Stage *stage, Random *random)
{
    choose_terminal(stage, random, random_below(random, 8) == 0);
    if (random_below(random, 3) == 0) {
        situation_go(stage, random_situation(random, NULL));
    } else if (random_below(random, 8) == 0) {
        start_in_any_set(stage, random);
    } else {
        stage_open(stage, &play_screen, (PuzzleKind)random_below(random, ALL_PUZZLE_KINDS), NULL);
        for (uint32_t tabs = random_below(random, 10); tabs > 0; tabs--)
            stage_press(stage, "Tab");
    }
}

/* Random keys seldom get to a screen that is several steps away, and the style that they choose is
 * kept. So the player is put on a screen and in a style that have had few events, if any has. */
static void go_where_seldom_been(Stage *stage, Random *random, const Reach *reach)
{
    const Frame *frame = stage->app->frame;
    int pairs = frame->screen_count * STYLES, first = (int)random_below(random, (uint32_t)pairs);
    for (int i = first; i < first + pairs; i++) {
        int screen = i % pairs / STYLES, style = i % STYLES;
        if (reach->events[screen][style] >= reach->fair_share)
            continue;
        choose_terminal(stage, random, style == STYLE_PIXELS);
        stage->look.unicode |= style == STYLE_BLOCKS;
        stage->width = 80;
        stage->height = 24;
        situation_go(stage, random_situation(random, frame->screens[screen].screen));
        app_set(stage->app, SETTING_STYLE, style);
        stage_wait(stage, 0);
        return;
    }
}

static void check_picture(const Stage *stage)
{
    const Canvas *canvas = &stage->canvas;
    assert_true(canvas->width == stage->width && canvas->height == stage->height);
    assert_true(stage->next_frame > stage->now);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        uint32_t glyph = canvas->cells[i].glyph;
        if (glyph != ' ' && glyph != GLYPH_COVERED &&
            (character_width(glyph) < 1 || (glyph > '~' && !stage->look.unicode)))
            fail_msg("U+%04X is on the screen", (unsigned)glyph);
    }
}

Reach play_at_random(uint64_t seed, int events, const char *config)
{
    static const char *const pastes[] = {"R U R' U'",
                                         "(R U)35",
                                         "12.34",
                                         (ANNS_GHOST),
                                         "BUFUUDBRRDLRBRBLRDLFFLFUBFDUDFFDBLDBRRDLLUFLLUFUDBBRRU",
                                         "R U F\nF' // one\nU' R'",
                                         "\x1b[2J\xC2\x9B큐브\xFF\n",
                                         ""};
    Random random = random_seeded(seed);
    Stage *stage = stage_create(config);
    enum { STAY = 50 };
    Reach reach = {.fair_share = events / 1000};
    restart(stage, &random);
    while (events-- > 0) {
        if (events % STAY == 0)
            go_where_seldom_been(stage, &random, &reach);
        const Frame *frame = stage->app->frame;
        if (!frame->too_small && !frame->overlay.screen)
            reach.events[frame->current - frame->screens][look_style(&stage->app->look)]++;
        uint32_t chance = random_below(&random, 100);
        stage->now += random_below(&random, chance % 10 ? 60 : 3000);
        if (chance < 65)
            stage_event(stage, (Event){.kind = EVENT_KEY, .key = random_key(&random)});
        else if (chance < 95)
            use_mouse(stage, &random);
        else if (chance < 98)
            resize(stage, &random);
        else
            stage_paste(stage, pastes[random_below(&random, COUNT_OF(pastes))]);
        if (app_is_quitting(stage->app))
            restart(stage, &random);
        check_picture(stage);
    }
    stage_free(stage);
    return reach;
}

void assert_reached_everywhere(const Reach *reach)
{
    const Screen *screens[MAX_SCREENS];
    int count = frame_screens(screens), missed = 0;
    for (int i = 0; i < count; i++)
        for (int style = 0; style < STYLES; style++)
            if (reach->events[i][style] < reach->fair_share) {
                print_error("ERROR: screen %d, %s, took %d events in style %d\n", i,
                            screens[i]->title, reach->events[i][style], style);
                missed++;
            }
    assert_int_equal(missed, 0);
}
