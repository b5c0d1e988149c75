#include "ui/screens/train/own_algorithm.h"

#include "base/memory.h"
#include "modes/train/algorithm_file.h"
#include "notation/notation.h"

#include <stdlib.h>

typedef struct {
    const CaseSet *set;
    const Case *item;
    char *moves;
} Saving;

static bool save(const Store *store, void *data, Error *error)
{
    const Saving *saving = data;
    return algorithms_save(
        store, &(AlgorithmChange){saving->set->key, saving->item->id, saving->moves}, 1, error);
}

static void release(void *data)
{
    free(((Saving *)data)->moves);
}

static void put(TrainMenu *menu, const char *moves)
{
    const Topic *topic = train_menu_topic(menu);
    Saving saving = {topic->set, &topic->set->cases[topic->cursor], copy_string(moves)};
    algorithm_book_put(app_algorithms(menu->app), saving.set->key, saving.item->id, moves);
    app_write(menu->app, (Write){save, &saving, sizeof saving, "Your algorithm is not kept",
                                 .replaces = saving.item, .release = release});
}

/* Checks the text against the case, and puts it in force. */
static bool accept_algorithm(void *self, const char *text, Error *error)
{
    TrainMenu *menu = self;
    const Topic *topic = train_menu_topic(menu);
    Alg algorithm = {0};
    if (!case_check(menu->app->puzzle, topic->set, topic->cursor, text, &algorithm, error))
        return false;
    Text moves = {0};
    alg_format(menu->app->puzzle, &algorithm, &moves);
    put(menu, text_string(&moves));
    app_say(menu->app, PEN_GOOD, "That solves %s, and is now its algorithm.",
            case_title(topic->set, topic->cursor).text);
    text_free(&moves);
    alg_free(&algorithm);
    return true;
}

/* Where it solves another case, that one is only shown: it may have been copied from the wrong row.
 */
void own_algorithm_paste(TrainMenu *menu, const char *text)
{
    const Topic *topic = train_menu_topic(menu);
    Error error;
    int solved;
    if (accept_algorithm(menu, text, &error))
        return;
    if (!case_solved_by(menu->app->puzzle, topic->set, text, &solved, &(Error){0})) {
        app_say(menu->app, PEN_WARNING, "Not changed: %s.", error.message);
        return;
    }
    app_say(menu->app, PEN_WARNING, "That solves %s, not %s. Paste again to use it.",
            topic->set->cases[solved].name, topic->set->cases[topic->cursor].name);
    train_menu_point(menu, solved);
}

void own_algorithm_ask(void *self, int unused)
{
    (void)unused;
    TrainMenu *menu = self;
    const Topic *topic = train_menu_topic(menu);
    Text question = {0};
    text_printf(&question, "Your algorithm for %s", topic->set->cases[topic->cursor].name);
    app_prompt(menu->app, text_string(&question), "", accept_algorithm);
    text_free(&question);
}

/* The message has the old moves, so that one wrong key loses nothing. */
void own_algorithm_restore(void *self, int unused)
{
    (void)unused;
    TrainMenu *menu = self;
    const Topic *topic = train_menu_topic(menu);
    Text old = {0};
    if (algorithm_book_get(topic->session->book, topic->set->key,
                           topic->set->cases[topic->cursor].id, &old)) {
        put(menu, "");
        app_say(menu->app, PEN_TEXT, "Restored. Yours was %s", text_string(&old));
    } else {
        app_say(menu->app, PEN_TEXT, "This case has its usual algorithm.");
    }
    text_free(&old);
}
