#include "support/test.h"

#include "os/wakeup.h"
#include "os/worker.h"

#include <poll.h>

static void count_once_cancelled(void *count, const atomic_bool *cancelled)
{
    while (!*cancelled)
        poll(NULL, 0, 1);
    ++*(int *)count;
}

static bool rings_within(int milliseconds)
{
    struct pollfd bell = {.fd = wakeup_descriptor(), .events = POLLIN};
    return poll(&bell, 1, milliseconds) == 1;
}

TEST(workers_run_side_by_side_and_ring_as_they_end)
{
    int counts[3] = {0};
    Worker *workers[COUNT_OF(counts)];
    assert_false(rings_within(0));
    for (size_t index = 0; index < COUNT_OF(counts); index++)
        workers[index] = worker_start(count_once_cancelled, &counts[index]);
    for (size_t index = COUNT_OF(counts); index-- > 0;) {
        assert_false(worker_is_done(workers[index]));
        assert_false(workers_take_finished());
        worker_cancel(workers[index]);
        assert_true(rings_within(20000));
        assert_true(worker_is_done(workers[index]));
        assert_true(workers_take_finished());
        assert_int_equal(counts[index], 1);
        worker_join(workers[index]);
        wakeup_clear();
        assert_false(rings_within(0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(workers_run_side_by_side_and_ring_as_they_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
