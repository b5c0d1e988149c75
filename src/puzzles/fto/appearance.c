/* How the FTO looks. */
#include "render/appearance.h"

#include "puzzles/fto/fto.h"

// clang-format off
static const char *const stencils[] = {
    "  aa  \n"
    " bccd \n"
    "efgghi\n",

    "    aa    \n"
    "  bbccdd  \n"
    "eeffgghhii\n",
    NULL};
// clang-format on

/* Solvers hold it with a corner toward them, so that U, L, R and F all show. */
const Appearance fto_appearance = {
    .hinges = {[FTO_F] = FTO_F,
               [FTO_L] = FTO_F,
               [FTO_R] = FTO_F,
               [FTO_D] = FTO_F,
               [FTO_U] = FTO_R,
               [FTO_BL] = FTO_L,
               [FTO_BR] = FTO_R,
               [FTO_B] = FTO_BR},
    .resting = {.round = 0.15F, .above = 0.46F},
    .resting_in_cells = {.round = 0, .above = 0.6155F}, /* Straight at that corner. */
    .from_below = {.round = FULL_TURN / 6, .above = -0.5F},
    .fills_its_corners = true,
    .net_stencils = stencils,
};
