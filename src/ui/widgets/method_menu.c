#include "ui/widgets/method_menu.h"

#include "teach/methods.h"
#include "teach/step.h"

void open_method_menu(App *app, Handler *choose)
{
    const Method *methods[TAUGHT_METHODS];
    MenuItem items[TAUGHT_METHODS];
    int count = taught_methods(app->puzzle, methods), current = 0;
    for (int i = 0; i < count; i++) {
        items[i] = (MenuItem){methods[i]->label, methods[i]->summary, (Key)('1' + i)};
        current = methods[i] == settings_method(&app->settings, app->puzzle) ? i : current;
    }
    app_menu(app, "The method for the guide and hints", items, count, current, choose);
}

const Method *menu_method(const App *app, int index)
{
    const Method *methods[TAUGHT_METHODS];
    taught_methods(app->puzzle, methods);
    return methods[index];
}
