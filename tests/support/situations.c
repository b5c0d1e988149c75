#include "support/situations.h"

#include "support/solves.h"
#include "support/test.h"
#include "support/visit.h"
#include "ui/frame/frame.h"

extern const Screen play_screen, daily_screen, practice_screen, leaderboard_screen, race_screen,
    learn_screen, sheet_screen, enter_screen, train_screen, drill_screen, real_drill_screen,
    recognition_screen, timer_screen, records_screen, replay_screen, step_screen, weaknesses_screen;

static void join_host(Stage *stage)
{
    stage_visit(stage, NULL);
}

static void add_solve(Stage *stage)
{
    solves_add(stage->host.store,
               (Record){.series.puzzle = PUZZLE_3X3,
                        .date = 1780000000000 + stage->now,
                        .time = 2900,
                        .scramble = "R U2 R' U' R U' R' U' R U' R'",
                        .moves = "y@0 F@0 F'@100 y'@200 R@900 U@1000 R'@1100 U@2200 R@2300 U@2400 "
                                 "R'@2500 U@2600 R@2700 U2@2800 R'@2900"});
}

#define SCRAMBLED "BUFUUDBRRDLRBRBLRDLFFLFUBFDUDFFDBLDBRRDLLUFLLUFUDBBRRU"
#define TWISTED "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
#define FOLLOW_4_HINTS "h Enter h Enter h Enter h Enter"

// clang-format off
const Situation situations[] = {
    {"a new game",         &play_screen,        &play_screen,    PUZZLE_3X3,      NULL,      NULL,      ""},
    {"a hint",             &play_screen,        &play_screen,    PUZZLE_3X3,      NULL,      NULL,      "Space r h"},
    {"a pause",            &play_screen,        &play_screen,    PUZZLE_3X3,      NULL,      NULL,      "Space r k"},
    {"a 2x2",              &play_screen,        &play_screen,    PUZZLE_2X2,      NULL,      NULL,      ""},
    {"a 4x4",              &play_screen,        &play_screen,    PUZZLE_4X4,      NULL,      NULL,      ""},
    {"a pyraminx",         &play_screen,        &play_screen,    PUZZLE_PYRAMINX, NULL,      NULL,      ""},
    {"a skewb",            &play_screen,        &play_screen,    PUZZLE_SKEWB,    NULL,      NULL,      ""},
    {"a megaminx",         &play_screen,        &play_screen,    PUZZLE_MEGAMINX, NULL,      NULL,      ""},
    {"an FTO",             &play_screen,        &play_screen,    PUZZLE_FTO,      NULL,      NULL,      ""},
    {"the daily",          &daily_screen,       &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      ""},
    {"the daily, astray",  &daily_screen,       &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      "r u h"},
    {"the daily, solved",  &daily_screen,       &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      FOLLOW_4_HINTS},
    {"the calendar",       &daily_screen,       &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      "k"},
    {"practice",           &practice_screen,    &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      "Space"},
    {"an empty board",     &leaderboard_screen, &daily_screen,   PUZZLE_3X3,      join_host, NULL,      "i"},
    {"the board",          &leaderboard_screen, &daily_screen,   PUZZLE_3X3,      join_host, NULL,      FOLLOW_4_HINTS " i"},
    {"before the race",    &race_screen,        &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      ">"},
    {"the race",           &race_screen,        &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      "> Space"},
    {"after the race",     &race_screen,        &daily_screen,   PUZZLE_3X3,      NULL,      NULL,      "> Space r Esc Down Enter"},
    {"the first lesson",   &learn_screen,       &learn_screen,   PUZZLE_3X3,      NULL,      NULL,      ""},
    {"an example",         &learn_screen,       &learn_screen,   PUZZLE_3X3,      NULL,      NULL,      "] ] ] ] ] ] ] ] ] ] Enter"},
    {"your turn",          &learn_screen,       &learn_screen,   PUZZLE_3X3,      NULL,      NULL,      "] ] ] ] ] ] ] ] ] ] ] ] ] h"},
    {"the last lesson",    &learn_screen,       &learn_screen,   PUZZLE_3X3,      NULL,      NULL,      "c 8"},
    {"the sheet",          &sheet_screen,       &learn_screen,   PUZZLE_3X3,      NULL,      NULL,      "i"},
    {"painting",           &enter_screen,       &enter_screen,   PUZZLE_3X3,      NULL,      NULL,      ""},
    {"painting a megaminx", &enter_screen,       &enter_screen,   PUZZLE_MEGAMINX, NULL,      NULL,      "w"},
    {"a twisted corner",   &enter_screen,       &enter_screen,   PUZZLE_3X3,      NULL,      TWISTED,   ""},
    {"a painted cube",     &enter_screen,       &enter_screen,   PUZZLE_3X3,      NULL,      SCRAMBLED, ""},
    {"being taught",       &enter_screen,       &enter_screen,   PUZZLE_3X3,      NULL,      SCRAMBLED, "Enter"},
    {"the shortest way",   &enter_screen,       &enter_screen,   PUZZLE_3X3,      NULL,      SCRAMBLED, "f"},
    {"finding a slip",     &enter_screen,       &enter_screen,   PUZZLE_3X3,      NULL,      SCRAMBLED, "Enter Right Right m"},
    {"the cases",          &train_screen,       &train_screen,   PUZZLE_3X3,      NULL,      NULL,      ""},
    {"the crosses",        &train_screen,       &train_screen,   PUZZLE_3X3,      NULL,      NULL,      "Left Left Left"},
    {"a drill",            &drill_screen,       &train_screen,   PUZZLE_3X3,      NULL,      NULL,      "Enter"},
    {"a drill's solution", &drill_screen,       &train_screen,   PUZZLE_3X3,      NULL,      NULL,      "Enter h"},
    {"a cross drill",      &drill_screen,       &train_screen,   PUZZLE_3X3,      NULL,      NULL,      "Left Left Left Enter"},
    {"a real drill",       &real_drill_screen,  &train_screen,   PUZZLE_3X3,      NULL,      NULL,      "r"},
    {"recognition",        &recognition_screen, &train_screen,   PUZZLE_3X3,      NULL,      NULL,      "i"},
    {"a missed case",      &recognition_screen, &train_screen,   PUZZLE_3X3,      NULL,      NULL,      "i h"},
    {"the timer",          &timer_screen,       &timer_screen,   PUZZLE_3X3,      NULL,      NULL,      ""},
    {"a timed solve",      &timer_screen,       &timer_screen,   PUZZLE_3X3,      NULL,      NULL,      "e 9 . 5 Enter Esc"},
    {"multi-blind",        &timer_screen,       &timer_screen,   PUZZLE_3X3,      NULL,      NULL,      "w u"},
    {"fewest moves",       &timer_screen,       &timer_screen,   PUZZLE_3X3,      NULL,      NULL,      "w e"},
    {"the hour",           &timer_screen,       &timer_screen,   PUZZLE_3X3,      NULL,      NULL,      "w e Enter"},
    {"a clock's timer",    &timer_screen,       &timer_screen,   PUZZLE_CLOCK,    NULL,      NULL,      ""},
    {"no records",         &records_screen,     &records_screen, PUZZLE_3X3,      NULL,      NULL,      ""},
    {"the records",        &records_screen,     &records_screen, PUZZLE_3X3,      add_solve, NULL,      ""},
    {"what to improve",    &weaknesses_screen,  &records_screen, PUZZLE_3X3,      add_solve, NULL,      "i"},
    {"a review",           &replay_screen,      &records_screen, PUZZLE_3X3,      add_solve, NULL,      "Enter"},
    {"a review's start",   &replay_screen,      &records_screen, PUZZLE_3X3,      add_solve, NULL,      "Enter Home"},
    {"a review's end",     &replay_screen,      &records_screen, PUZZLE_3X3,      add_solve, NULL,      "Enter End"},
    {"a better way",       &replay_screen,      &records_screen, PUZZLE_3X3,      add_solve, NULL,      "Enter w"},
    {"a step's better way", &step_screen,        &records_screen, PUZZLE_3X3,      add_solve, NULL,      "Enter s h"},
    {"a step again",       &step_screen,        &records_screen, PUZZLE_3X3,      add_solve, NULL,      "Enter s"},
    {0},
};
// clang-format on

const Situation *situation_named(const char *name)
{
    const Situation *situation = situations;
    while (strcmp(situation->name, name) != 0)
        situation++;
    return situation;
}

void situation_go(Stage *stage, const Situation *situation)
{
    stage_quit(stage);
    if (situation->prepare)
        situation->prepare(stage);
    stage_open(stage, situation->tab, situation->puzzle, NULL);
    if (situation->pasted)
        stage_paste(stage, situation->pasted);
    stage_press(stage, situation->keys);
}

Stage *situation_reach(const Situation *situation)
{
    Stage *stage = stage_create(NULL);
    situation_go(stage, situation);
    const Screen *reached = frame_top(stage->app->frame)->screen;
    if (reached != situation->screen)
        fail_msg("the way to %s ends at %s", situation->name, reached->title);
    /* A key that does nothing would otherwise be seen to clear the message. */
    stage_press(stage, "F12");
    return stage;
}
