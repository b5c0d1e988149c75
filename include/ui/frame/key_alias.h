/* Maps keys of other keyboard layouts to those in the same place on a US keyboard. */
#pragma once

#include "base/event.h"

/* The digit under a symbol of AZERTY's top row, or the Latin letter under a Cyrillic one; any other
 * key is itself. Look a key up as it is first, and never pass typed text through this. */
Key key_alias(Key key);
