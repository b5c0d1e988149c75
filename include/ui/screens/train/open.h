/* The way to the trainer from other screens. A set is "cross", or a built-in one by its name; the
 * picker goes to its puzzle. It may also be a step of the guide by its number, as "3", for the
 * picker's puzzle. */
#pragma once

#include "ui/app.h"

/* Starts drills on the screen. `cases` is a list as --cases takes it. Where it is NULL, the cases
 * are those that were chosen last. */
void train_open(App *app, const char *set, const char *cases);

/* Shows the set in the trainer's menu. */
void train_open_menu(App *app, const char *set);
