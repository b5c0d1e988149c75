#include "render/plot.h"
#include "support/picture.h"
#include "support/test.h"

typedef void Plot(Canvas *canvas, Rect rect, const int32_t *results, size_t count);

static void expect_picture(Plot *plot, const int32_t *results, size_t count, const char *expected)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 27, 5, &(Look){0});
    plot(&canvas, canvas_rect(&canvas), results, count);
    assert_string_equal(printed(&canvas), expected);
    canvas_free(&canvas);
}

TEST(a_trend_puts_each_time_beside_its_mark)
{
    expect_picture(plot_trend, (int32_t[]){13000, 11000, 12000, 10000}, 4,
                   "   13 +.**\n"
                   "   12 +   **********.**\n"
                   "   11 +      .         ****\n"
                   "   10 +                   o\n"
                   "       ** mean of 5\n");
}

TEST(a_histogram_counts_each_span)
{
    expect_picture(plot_histogram, (int32_t[]){10100, 11000, 11500, 11990, 11200, 13000, 13900}, 7,
                   "     4+     ####\n"
                   "solves|     ####\n"
                   "      |     ####      ####\n"
                   "      |#### ####      ####\n"
                   "       10   11   12   13\n");
}

static void expect_within(const Canvas *canvas, Rect rect)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++)
            assert_true(rect_contains(rect, x, y) || canvas_cell(canvas, x, y).glyph == ' ');
    }
}

TEST(any_results_stay_inside_any_rectangle)
{
    enum { MOST = 400 };
    Random random = random_seeded(5);
    Canvas canvas = {0};
    for (int round = 0; round < 1000; round++) {
        int32_t results[MOST];
        size_t count = random_below(&random, round % 2 ? MOST : 4);
        uint32_t range = 1U << random_below(&random, 26), least = random_below(&random, range);
        for (size_t i = 0; i < count; i++)
            results[i] = 10 * (int32_t)(least + random_below(&random, range));
        Rect rect = {2, 1, (int)random_below(&random, 70), (int)random_below(&random, 20)};
        canvas_reset(&canvas, 60, 16, &(Look){.unicode = round % 3 > 0});
        plot_trend(&canvas, rect, results, count);
        plot_histogram(&canvas, rect, results, count);
        expect_within(&canvas, rect);
    }
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trend_puts_each_time_beside_its_mark),
        cmocka_unit_test(a_histogram_counts_each_span),
        cmocka_unit_test(any_results_stay_inside_any_rectangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
