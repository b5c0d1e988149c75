/* The letters round the 3D view, which tell a newcomer what each key turns. */
#pragma once

#include "render/cells/camera.h"

/* Draws them on blank cells round the scene of the resting puzzle. */
void draw_letters(Canvas *canvas, const View *view, const Scene *scene, const Camera *camera);
