/* What a rule looks for, written so that it can be read beside the rule's sentence.
 *
 * A sticker is named by its own face and then the other faces of its piece: FU is the front
 * sticker of the top-front edge. A single letter is the colour that belongs on that face,
 * and a doubled one is its centre.
 * "FU=F UF!U | UF=R" holds where FU has the front's colour and UF has not the top's, or else where
 * UF has the right's. */
#pragma once

#include "teach/step.h"

bool pattern_holds(const Teacher *teacher, const char *pattern, const State *state,
                   const State *target);

/* The first of the stickers that are named. */
PlaceId pattern_sticker(const Teacher *teacher, const char *names);

/* The whole pieces of the stickers that are named, with spaces between. */
PlaceSet pattern_pieces(const Teacher *teacher, const char *names);

/* The place in `state` of the sticker that is at `home` in `target`. */
PlaceId find_sticker(const Puzzle *puzzle, const State *state, const State *target, PlaceId home);
