/* A change on the records screen is shown at once and saved in the background. */
#include "base/memory.h"
#include "ui/screens/records/ledger.h"

#include <stdlib.h>

typedef struct {
    Ledger *ledger; /* Not for the job to touch. */
    unsigned visit;
    const Store *store;
    Record before;
    ChangeKind kind;
    char *value;
    bool saved;
    Error error;
} Saving;

static void show_change(Ledger *ledger, const Record *record, ChangeKind kind, const char *value)
{
    record_list_change(&ledger->shelf.list, record, kind, value);
    if (kind != CHANGE_COMMENT)
        ledger_show_again(ledger);
}

static void save_change(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Saving *saving = data;
    saving->saved = change_append(saving->store, saving->before.id, saving->kind, saving->value,
                                  &saving->error);
}

static void finish_saving(void *data, bool cancelled)
{
    (void)cancelled;
    Saving *saving = data;
    Ledger *ledger = saving->ledger;
    if (!saving->saved) {
        app_say(ledger->app, PEN_BAD, "Nothing is changed: %s.", saving->error.message);
        if (saving->visit == ledger->visit)
            show_change(ledger, &saving->before, saving->kind,
                        change_value(&saving->before, saving->kind));
    }
    record_free(&saving->before);
    free(saving->value);
    free(saving);
}

static void announce_gains(App *app, const Figures *before, Figures after)
{
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        after.new_best[i] = after.best[i] < before->best[i] && after.best[i] != RESULT_DNF;
    Text news = {0};
    figures_announce(&after, &news);
    if (news.length > 0)
        app_say(app, PEN_GOOD, "%s.", text_string(&news));
    text_free(&news);
}

void ledger_change(Ledger *ledger, size_t number, ChangeKind kind, const char *value)
{
    Record record;
    if (!ledger_fetch(ledger, number, &record))
        return;
    Figures before = ledger->shelf.timeline.figures;
    show_change(ledger, &record, kind, value);
    if (kind == CHANGE_PENALTY)
        announce_gains(ledger->app, &before, ledger->shelf.timeline.figures);

    Saving *saving = allocate(1, sizeof *saving);
    *saving = (Saving){.ledger = ledger,
                       .visit = ledger->visit,
                       .store = ledger->app->store,
                       .before = record,
                       .kind = kind,
                       .value = copy_string(value)};
    app_store(ledger->app, save_change, finish_saving, saving);
}
