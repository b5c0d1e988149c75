/* The lists of times that cubers paste into chats and forums, under headings in any language:
 *
 *     1. (9.50[a skip])   R U F   @2026-03-01 10:00:00        csTimer
 *     1. 9.50    R U F    3x3    3/1/2026, 10:00:00 AM        CubeDesk
 *     9.50:<tab>R U F                                         CubeTime
 *     12.00 = 11.00, (9.50), 13.00+, (DNF), 12.00             Twisty Timer, and people
 */
#pragma once

#include "records/exchange/foreign.h"

bool time_list_read(ForeignReader *reader, Error *error);
