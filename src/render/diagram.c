#include "render/diagram.h"

#include "render/pixels/theme.h"

DiagramFit diagram_fit(const View *view, Point size, float least_unit)
{
    Point room = room_in_pixels(&view->look, view->room);
    float unit = lesser(room.x / size.x, room.y / size.y);
    if (unit < least_unit)
        return (DiagramFit){0};
    Rect extent = cells_holding(&view->look, view->room, point_scale(size, unit));
    return (DiagramFit){extent, in_pixels(&view->look, box_middle(box_of_rect(extent))), unit};
}
