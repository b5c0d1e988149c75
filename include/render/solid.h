/* The solid view: the puzzle in three dimensions, at rest or in mid-turn. */
#pragma once

#include "render/camera.h"
#include "render/subject.h"

/* How far the picture is from its state. Zeroed, it is at rest. */
typedef struct {
    Move layers; /* Its amount is not used. */
    float angle; /* Of those layers, as move_angle() measures. */
    Vec3 tilt;   /* Of the whole puzzle: an axis times an angle. */
} Pose;

static inline bool pose_is_at_rest(Pose pose)
{
    return pose.angle == 0 && vec3_dot(pose.tilt, pose.tilt) == 0;
}

void solid_sketch(Sketch *sketch, const Subject *subject, const Camera *camera, Pose pose);

/* Adds the arrow of the subject's marks to the sketch of a resting puzzle. */
void solid_add_arrow(Sketch *sketch, const Subject *subject, const Camera *camera);

/* Names a cube's faces or a pyramid's corners, on the ground round its resting sketch. */
void solid_draw_letters(Canvas *canvas, Rect rect, const Puzzle *puzzle, const Sketch *sketch,
                        const Camera *camera);

/* Draws the view, with the letters of its faces or corners, where it fits the rectangle. */
void solid_draw(Canvas *canvas, Rect rect, const Subject *subject, Pose pose);
