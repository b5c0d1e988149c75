#include "ui/frame/first_actions.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* Never add to this. An action that loses one of its default keys on a screen is taken off that
 * screen's line, as replay was in the timer, since a config may count on the lost key. */
static const struct {
    const char *screen, *actions;
} first_actions[] = {
    {"Play", " pause scramble undo copy hint play-hint close-hint start-over give-up redo "
             "inspection open-scramble "},
    {"Daily", " undo hint close-hint play-hint way-back start-over redo accept cancel left right "
              "up down page-up page-down copy next-problem level calendar today "},
    {"Practice", " undo hint close-hint play-hint way-back start-over redo next-problem level "},
    {"Learn", " play-hint close-hint hint undo autoplay scramble next-page previous-page contents "
              "start-over first-colour "},
    {"Solve", " paint-white paint-red paint-green paint-yellow paint-orange paint-blue accept "
              "next-suspect undo redo erase left right up down next-face previous-face type "
              "next-move previous-move next-sequence previous-sequence next-step previous-step "
              "look-behind cancel holding start-over "},
    {"Train", " accept real-cube choose choose-every choose-group choose-only choose-weak "
              "choose-typed next-set previous-set up down page-up page-down first last "},
    {"Drill", " play-hint scramble hint close-hint cancel start-over undo redo hide-names "
              "start-clock missed "},
    {"Timer", " start-clock plus-two dnf no-penalty delete undo comment enter-time inspection "
              "skip-scramble previous-scramble up down group crosses hide-time copy "},
    {"Records", " undo replay group plus-two dnf no-penalty comment delete best copy copy-ao5 "
                "copy-ao12 plot previous-group next-group up down page-up page-down first last "},
    {"Replay", " play-pause previous-move next-move retry copy cancel slower faster best-solve "
               "latest-solve up down first last "},
    {"Menus", " accept cancel up down "},
    {"Pages", " cancel accept help page-down page-up up down "},
    {"Typing", " accept cancel "},
    {"Everywhere", " type puzzle next-screen previous-screen view style letters sound help quit "},
    {"Turning", " u u' l l' r r' b b' U U' D D' L L' R R' F F' B B' Uw Uw' Dw Dw' Lw Lw' Rw Rw' Fw "
                "Fw' Bw Bw' M M' E E' S S' x x' y y' z z' rotate-left rotate-right rotate-up "
                "rotate-down layer-1 layer-2 layer-3 layer-4 layer-5 layer-6 layer-7 wide "
                "left-shallower left-deeper right-shallower right-deeper "},
};

bool is_first_action(const char *screen, const char *action)
{
    char word[64];
    snprintf(word, sizeof word, " %s ", action);
    for (size_t i = 0; i < COUNT_OF(first_actions); i++)
        if ((!screen || strcmp(screen, first_actions[i].screen) == 0) &&
            strstr(first_actions[i].actions, word))
            return true;
    return false;
}
