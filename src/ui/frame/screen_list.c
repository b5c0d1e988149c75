/* Every screen of the program. The build finds them by the names of their files. */
#include "base/memory.h"
#include "generated.h"
#include "ui/frame/frame.h"

#define DECLARE(name) extern const Screen name##_screen;
#define ADDRESS(name) &name##_screen,
EACH_SCREEN(DECLARE)
static const Screen *const all_screens[] = {EACH_SCREEN(ADDRESS)};
enum { SCREEN_COUNT = COUNT_OF(all_screens) };
_Static_assert((int)SCREEN_COUNT <= (int)MAX_SCREENS, "raise MAX_SCREENS");

int frame_screens(const Screen *screens[MAX_SCREENS])
{
    for (int i = 0; i < SCREEN_COUNT; i++) {
        int at = i;
        for (; at > 0 && screens[at - 1]->rank > all_screens[i]->rank; at--)
            screens[at] = screens[at - 1];
        screens[at] = all_screens[i];
    }
    return SCREEN_COUNT;
}
