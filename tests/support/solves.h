/* Solves in a store, without a screen. Each fails the test where the store does. */
#pragma once

#include "records/records.h"

/* Returns the solve's id. */
RecordId solves_add(const Store *store, Record record);

/* `changed` has the solve's id and the new value. */
void solves_change(const Store *store, Record changed, ChangeKind kind);

Figures solves_figures(const Store *store, Series series);
