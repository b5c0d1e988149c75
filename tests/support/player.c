#include "support/player.h"

#include "base/utf8.h"
#include "support/racing.h"
#include "support/solves.h"
#include "support/test.h"
#include "support/visit.h"
#include "ui/screens/daily/screens.h"
#include "ui/screens/play/play.h"
#include "ui/screens/records/records_screen.h"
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

/* Random turns never finish a solve, so there would be none to review. */
static void start_in_review(Stage *stage, Random *random)
{
    static const char *const keys[] = {"i", "Enter", "Enter w", "Enter s"};
    solves_add(stage->host.store,
               (Record){.series.puzzle = PUZZLE_3X3,
                        .date = 1780000000000 + stage->now,
                        .time = 2900,
                        .scramble = "R U2 R' U' R U' R' U' R U' R'",
                        .moves = "y@0 F@0 F'@100 y'@200 R@900 U@1000 R'@1100 U@2200 R@2300 U@2400 "
                                 "R'@2500 U@2600 R@2700 U2@2800 R'@2900"});
    stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
    stage_press(stage, keys[random_below(random, COUNT_OF(keys))]);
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

static void restart(Stage *stage, Random *random)
{
    stage->look = (Look){.depth = (ColourDepth)random_below(random, DEPTH_DIRECT + 1),
                         .unicode = random_below(random, 4) > 0,
                         .few_glyphs = random_below(random, 8) == 0};
    if (stage->look.depth >= DEPTH_256 && random_below(random, 4) == 0) {
        stage->look.pixels = PIXELS_SHOWN;
        stage->look.cell_width = 4 + (int)random_below(random, 6);
        stage->look.cell_height = 8 + (int)random_below(random, 12);
    }
    if (random_below(random, 8) == 0) {
        stage_visit(stage, NULL);
        stage_open(stage, &daily_screen, PUZZLE_3X3, NULL);
        stage_press(stage, random_below(random, 2) ? "i" : "h Enter h Enter h Enter h Enter i");
        return;
    }
    if (random_below(random, 8) == 0) {
        start_in_review(stage, random);
        return;
    }
    if (random_below(random, 8) == 0) {
        start_in_any_set(stage, random);
        return;
    }
    stage_open(stage, &play_screen, (PuzzleKind)random_below(random, ALL_PUZZLE_KINDS), NULL);
    for (uint32_t tabs = random_below(random, 10); tabs > 0; tabs--)
        stage_press(stage, "Tab");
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

void play_at_random(uint64_t seed, int events, const char *config)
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
    restart(stage, &random);
    while (events-- > 0) {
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
}
