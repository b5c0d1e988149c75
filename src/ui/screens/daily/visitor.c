#include "ui/screens/daily/visitor.h"

typedef struct {
    App *app;
    Handler *done;
    void *self;
    const Store *roster;
    Player player;
    PlayerName name;
    bool succeeded;
    Error error;
} Naming;

static void claim_name(void *data)
{
    Naming *naming = data;
    naming->succeeded = roster_change(naming->roster, &naming->player, ROSTER_CHOOSE_NAME,
                                      naming->name.text, &naming->error);
}

void visitor_update_name(App *app, const Player *listed)
{
    app->host->visit->player.name = listed->name;
    app->host->visit->player.chose_name = listed->chose_name;
}

static void tell_of_name(void *data)
{
    Naming *naming = data;
    visitor_update_name(naming->app, &naming->player);
    if (naming->succeeded)
        app_say(naming->app, PEN_GOOD, "From now on you are %s.", naming->player.name.text);
    else
        app_say(naming->app, PEN_WARNING, "Not changed: %s.", naming->error.message);
    naming->done(naming->self, 0);
}

bool visitor_choose_name(App *app, const char *text, Handler *done, void *self, Error *error)
{
    const Visit *visit = app->host->visit;
    PlayerName name;
    if (!player_name_parse(text, &name, error))
        return false;
    Naming naming = {app, done, self, visit->roster, visit->player, .name = name};
    app_read_store(app, claim_name, tell_of_name, &naming, sizeof naming);
    return true;
}

void visitor_erase(App *app)
{
    app->host->visit->asks_to_be_erased = true;
    app_quit(app);
}
