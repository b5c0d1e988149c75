/* The arrow of a hint, in the 3D view. */
#pragma once

#include "render/cells/camera.h"

/* Adds the arrow of the view's marks to the dressed scene of a resting puzzle. */
void add_arrow(Scene *scene, const View *view, const Camera *camera);
