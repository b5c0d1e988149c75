/* How the megaminx looks. */
#include "render/appearance.h"

#include "puzzles/megaminx/megaminx.h"

// clang-format off
static const char *const stencils[] = {
    " abbc \n"
    "ddeeff\n"
    "giijjh\n"
    "  kk  \n",

    " aabbbbcc \n"
    "dddeeeefff\n"
    "ggiiijjjhh\n"
    "    kk    \n",

    "  aabbbbcc  \n"
    " dddeeeefff \n"
    "ggggeeeehhhh\n"
    "  iiiijjjj  \n"
    "    kkkk    \n",
    NULL};
// clang-format on

/* The net is two flowers, one round the top and one round the bottom. */
const Appearance megaminx_appearance = {
    .hinges = {[MINX_F] = MINX_F,
               [MINX_U] = MINX_F,
               [MINX_R] = MINX_U,
               [MINX_BR] = MINX_U,
               [MINX_BL] = MINX_U,
               [MINX_L] = MINX_U,
               [MINX_DR] = MINX_R,
               [MINX_D] = MINX_DR,
               [MINX_B] = MINX_D,
               [MINX_FR] = MINX_D,
               [MINX_FL] = MINX_D,
               [MINX_DL] = MINX_D},
    .resting = {.round = 0, .above = 0.52F},
    .from_below = {.round = FULL_TURN / 10, .above = -0.52F},
    .drags_faces_only = true,
    .net_stencils = stencils,
};
