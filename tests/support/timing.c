#include "support/timing.h"

#include "records/records.h"

Stage *open_timer(const char *config, const TimerRequest *request)
{
    Stage *stage = stage_create(config);
    stage_open(stage, &timer_screen, PUZZLE_3X3, request);
    return stage;
}

void type_time(Stage *stage, const char *time)
{
    stage_press(stage, "e");
    stage_type(stage, time);
    stage_press(stage, "Enter");
}

const Record *kept_solve(const Stage *stage, size_t number)
{
    static Record record;
    record_free(&record);
    if (!records_fetch(stage->host.store, number, &record, &(Error){0}))
        record = record_copy(&(Record){0});
    return &record;
}
