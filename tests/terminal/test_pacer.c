#include "support/test.h"

#include "terminal/pacer.h"

enum { FRAME = 600, START = 1000 };

static Pacer answered_pacer(void)
{
    Pacer pacer = {0};
    assert_true(pacer_send(&pacer, FRAME, START));
    pacer_hear_answer(&pacer, START);
    return pacer;
}

TEST(four_frames_may_go_unanswered)
{
    Pacer pacer = answered_pacer();
    for (int frame = 0; frame < 4; frame++) {
        assert_int_equal(pacer_ready_at(&pacer), 0);
        assert_true(pacer_send(&pacer, FRAME, START));
    }
    assert_int_equal(pacer_ready_at(&pacer), START + ANSWER_PATIENCE);
    pacer_hear_answer(&pacer, START + 100);
    assert_int_equal(pacer_ready_at(&pacer), 0);
}

TEST(one_large_frame_fills_the_link)
{
    Pacer pacer = answered_pacer();
    assert_true(pacer_send(&pacer, 20000, START));
    assert_true(pacer_ready_at(&pacer) > START);
}

TEST(small_frames_share_a_probe)
{
    Pacer pacer = answered_pacer();
    int probes = 0;
    for (int frame = 0; frame < 16; frame++)
        probes += pacer_send(&pacer, PROBE_SPACING / 8, START);
    assert_int_equal(probes, 2);
}

TEST(three_frames_in_four_may_skip_their_probe_while_the_link_keeps_up)
{
    Pacer pacer = answered_pacer();
    int probes = 0;
    for (int frame = 0; frame < 2 + 16; frame++) {
        probes += !pacer_skips(&pacer) && pacer_send(&pacer, TIMING_BYTES, START);
        pacer_hear_answer(&pacer, START);
    }
    assert_int_equal(probes, 2 + 4);
    pacer.unprobed_image = true;
    assert_false(pacer_skips(&pacer));
    assert_true(pacer_send(&pacer, TIMING_BYTES, START));
    assert_false(pacer_skips(&pacer));
}

TEST(a_terminal_that_never_answers_is_asked_twice_and_never_waited_for)
{
    Pacer pacer = {0};
    int probes = 0;
    for (int frame = 0; frame < 100; frame++) {
        probes += pacer_send(&pacer, 20000, START + frame);
        assert_int_equal(pacer_ready_at(&pacer), 0);
    }
    assert_int_equal(probes, 2);
}

TEST(an_answer_that_was_not_asked_for_is_ignored)
{
    Pacer pacer = {0};
    pacer_hear_answer(&pacer, START);
    assert_false(pacer.heard);
    assert_int_equal(pacer.unanswered, 0);
}

TEST(the_links_speed_is_told_apart_from_its_delay)
{
    Pacer pacer = {0};
    assert_true(pacer_send(&pacer, 0, START));
    assert_true(pacer_send(&pacer, 6400, START));
    assert_int_equal(pacer_time_for(&pacer, 64000), 0);
    pacer_hear_answer(&pacer, START + 300);
    pacer_hear_answer(&pacer, START + 400);
    assert_in_range(pacer_time_for(&pacer, 64000), 999, 1001);

    for (Milliseconds sent = 2000; sent < 20000; sent += 1000) {
        pacer_send(&pacer, 6400, sent);
        pacer_hear_answer(&pacer, sent + 301);
    }
    assert_in_range(pacer_time_for(&pacer, 64000), 10, 20);
}

/* One at a time, on a link with a round trip of 100 ms. */
static void send_image(Pacer *pacer, size_t bytes, Milliseconds delay)
{
    Milliseconds now = pacer->waiting_since + 1000;
    pacer->unprobed_image = bytes > 0;
    assert_true(pacer_send(pacer, bytes, now));
    pacer_hear_answer(pacer, now + 100 + delay);
}

TEST(a_first_image_at_64_kb_a_second_is_too_slow_whatever_its_size)
{
    for (size_t bytes = 5000; bytes < 100000; bytes += 1000) {
        Pacer pacer = {.remote = true};
        send_image(&pacer, 0, 0);
        send_image(&pacer, bytes, (Milliseconds)bytes / 64);
        assert_int_equal(pacer_judge_link(&pacer), LINK_TOO_SLOW);
    }
}

TEST(a_fast_link_keeps_its_images_through_a_slow_start_and_a_lost_packet)
{
    static const Milliseconds delays[] = {0, 110, 900, 5, 400, 400, 5, 400, 400};
    Pacer pacer = {.remote = true};
    for (size_t index = 0; index < COUNT_OF(delays); index++) {
        send_image(&pacer, index ? 20000 : 0, delays[index]);
        assert_int_equal(pacer_judge_link(&pacer), LINK_FAST_ENOUGH);
    }
    send_image(&pacer, 20000, 400);
    assert_int_equal(pacer_judge_link(&pacer), LINK_TOO_SLOW);
}

TEST(a_distant_link_is_judged_by_text_before_it_gets_an_image)
{
    static const struct {
        Milliseconds text_delay, cells_delay;
        LinkVerdict after_text, after_cells;
    } links[] = {
        {1, 2, LINK_FAST_ENOUGH, LINK_FAST_ENOUGH},
        {900, 3, LINK_DOUBTFUL, LINK_FAST_ENOUGH}, /* A lost packet. */
        {37, 80, LINK_DOUBTFUL, LINK_TOO_SLOW},    /* 64 KB/s. */
    };
    for (size_t index = 0; index < COUNT_OF(links); index++) {
        Pacer pacer = {0};
        pacer_send(&pacer, 0, START);
        pacer_send(&pacer, TIMING_BYTES, START);
        pacer_hear_answer(&pacer, START + 100);
        assert_int_equal(pacer_judge_link(&pacer), LINK_UNTIMED);
        pacer_hear_answer(&pacer, START + 100 + links[index].text_delay);
        assert_int_equal(pacer_judge_link(&pacer), links[index].after_text);
        pacer_send(&pacer, 5000, START + 200);
        pacer_hear_answer(&pacer, START + 300 + links[index].cells_delay);
        assert_int_equal(pacer_judge_link(&pacer), links[index].after_cells);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_frames_may_go_unanswered),
        cmocka_unit_test(the_links_speed_is_told_apart_from_its_delay),
        cmocka_unit_test(one_large_frame_fills_the_link),
        cmocka_unit_test(small_frames_share_a_probe),
        cmocka_unit_test(three_frames_in_four_may_skip_their_probe_while_the_link_keeps_up),
        cmocka_unit_test(a_terminal_that_never_answers_is_asked_twice_and_never_waited_for),
        cmocka_unit_test(an_answer_that_was_not_asked_for_is_ignored),
        cmocka_unit_test(a_first_image_at_64_kb_a_second_is_too_slow_whatever_its_size),
        cmocka_unit_test(a_fast_link_keeps_its_images_through_a_slow_start_and_a_lost_packet),
        cmocka_unit_test(a_distant_link_is_judged_by_text_before_it_gets_an_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
