#include "ui/widgets/method_menu.h"

#include "model/descriptor.h"
#include "teach/methods.h"
#include "teach/step.h"

void open_method_menu(App *app, Handler *choose)
{
    const Method *const *methods = app->puzzle->type->methods;
    MenuItem items[TAUGHT_METHODS];
    int count = 0, current = 0;
    for (; methods[count]; count++) {
        items[count] =
            (MenuItem){methods[count]->label, methods[count]->summary, (Key)('1' + count)};
        if (methods[count] == settings_method(&app->settings, app->puzzle))
            current = count;
    }
    app_menu(app, "The method for the guide and hints", items, count, current, choose);
}
