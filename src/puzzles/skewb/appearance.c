/* How the skewb looks. */
#include "render/appearance.h"

#include "puzzles/skewb/skewb.h"

const Appearance skewb_appearance = {
    .hinges = {[FACE_F] = FACE_F,
               [FACE_U] = FACE_F,
               [FACE_D] = FACE_F,
               [FACE_L] = FACE_F,
               [FACE_R] = FACE_F,
               [FACE_B] = FACE_R},
    .resting = {.round = 0.62F, .above = 0.52F},
    .letters_at_corners = true,
    .far_corners = skewb_far_corners,
};
