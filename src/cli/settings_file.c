#include "cli/settings_file.h"

#include "os/environment.h"
#include "os/files.h"
#include "os/store.h"
#include "terminal/terminfo.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_CONFIG = 1000000 };

static const char DAMAGE[] = "Some of your choices may be lost";

static void read_config(Settings *settings, const char *path, Text *mistakes)
{
    Text config = {0}, found = {0};
    Error error;
    if (!file_read(path, LARGEST_CONFIG, &config, &error))
        text_add_safe(&found, error.message);
    else if (strlen(text_string(&config)) < config.length)
        text_add(&found, "it is not UTF-8 text; save it as that");
    else
        settings_configure(settings, text_string(&config), &found);
    for (size_t at = 0, length; at < found.length; at += length + 1) {
        length = strcspn(found.bytes + at, "\n");
        text_add_safe(mistakes, path);
        text_add(mistakes, ", ");
        text_add_bytes(mistakes, found.bytes + at, length);
        text_add(mistakes, "\n");
    }
    text_free(&config);
    text_free(&found);
}

void settings_load(Settings *settings, Text *mistakes)
{
    Text path = {0};
    settings_reset(settings);
    if (file_path(FOLDER_CONFIG, "config", &path, &(Error){0}) &&
        access(text_string(&path), F_OK) == 0)
        read_config(settings, text_string(&path), mistakes);
    Error error;
    if (!settings_recall(settings, state_store(), &error))
        text_printf(mistakes, "%s: %s.\n", DAMAGE, error.message);
    text_free(&path);
}

void settings_load_quietly(Settings *settings)
{
    Text mistakes = {0};
    settings_load(settings, &mistakes);
    const char *damage = strstr(text_string(&mistakes), DAMAGE);
    fputs(damage ? damage : "", stderr);
    text_free(&mistakes);
}

Look command_look(const Invocation *invocation, Settings *settings)
{
    Settings unwanted = {0};
    Text mistakes = {0};
    settings = settings ? settings : &unwanted;
    settings_load(settings, &mistakes);
    fputs(text_string(&mistakes), stderr);
    text_free(&mistakes);
    Look look = {.depth = invocation->colour ? terminfo_colour_depth() : DEPTH_NONE,
                 .unicode = environment_has_unicode(),
                 .few_glyphs = environment_term_is("linux")};
    /* Colour that is forced where TERM says nothing of it is bound for some other terminal. */
    if (look.depth == DEPTH_NONE && option_is(invocation, "color", "always"))
        look.depth = DEPTH_256;
    settings_apply(settings, &look);
    return look;
}
