/* Puts a stage on a host that is kept in memory. */
#pragma once

#include "modes/host/visit.h"
#include "support/screen.h"

/* Quits the stage, and makes it a new player's, with an empty store; open it again afterwards. The
 * name may be NULL for a made-up one. Those who have played on this stage before stay on the host.
 */
Visit *stage_visit(Stage *stage, const char *name);
