/* The Store that is the user's state folder. */
#pragma once

#include "records/store.h"

/* Touches no file: where there is no home, or it is read-only, writing fails and says so. */
const Store *state_store(void);
