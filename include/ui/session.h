/* How a main loop, or a test, drives the screens. */
#pragma once

#include "ui/app.h"

/* `look` says what the terminal can show. Call app_show before anything else. */
App *app_create(const Host *host, const Settings *settings, Look look, Milliseconds now);

/* Saves, waits for that, and adds what should be printed once the full screen is gone. */
void app_destroy(App *app, Milliseconds now, Text *farewell);

/* Tells the window's size to events that come before the next picture. */
void app_resize(App *app, int width, int height);

void app_event(App *app, const Event *event, Milliseconds now);

/* Starts the background work that has been asked for. Call it before each wait, and after any
 * picture is out, as starting a thread takes as long as drawing one. */
void app_start_work(App *app);

/* Takes in the background work that is done. Returns whether that may change the picture. */
bool app_collect(App *app, Milliseconds now);

/* Draws everything. Returns when to draw again if nothing happens before, or NEVER. */
Milliseconds app_draw(App *app, Canvas *canvas, int width, int height, Milliseconds now);

/* Whether a write that no later one replaces, such as a solve, has yet to be tried. */
bool app_is_saving_result(const App *app);

/* Whether the terminal should report the release of keys just now. */
bool app_awaits_release(const App *app);

bool app_is_quitting(const App *app);
