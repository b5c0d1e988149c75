#include "ui/screens/train/open.h"

#include "base/number.h"
#include "modes/train/drill_session.h"
#include "puzzles/list.h"
#include "ui/screens/train/train.h"

static void show(App *app, const char *name, const char *cases, bool stays_in_menu)
{
    TrainRequest request = {TOPIC_CROSS, .item = USUAL_CROSS, .stays_in_menu = stays_in_menu};
    PuzzleKind kind = PUZZLE_3X3;
    bool chosen[MAX_CASES];
    int64_t step;
    if (number_parse(name, 1, MAX_CASES, &step)) {
        request.topic = TOPIC_STEPS;
        request.item = (int)step - 1;
        kind = app->puzzle->kind;
    } else if (drill_puzzle_of_set(name, &kind)) {
        request.topic = TOPIC_CASES;
        request.set = case_set_named(app_puzzle(app, kind), name);
        request.item = 0;
        if (cases && cases_parse(request.set, cases, chosen, &(Error){0}))
            request.chosen = chosen;
    }
    app_show(app, &train_screen, kind, &request);
}

void train_open(App *app, const char *set, const char *cases)
{
    show(app, set, cases, false);
}

void train_open_menu(App *app, const char *set)
{
    show(app, set, NULL, true);
}
