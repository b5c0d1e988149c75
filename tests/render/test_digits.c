#include "render/digits.h"
#include "support/picture.h"
#include "support/test.h"

static void assert_drawn(int width, int height, const char *digits, const char *expected)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, width, height, &(Look){0});
    draw_digits(&canvas, canvas_rect(&canvas), PEN_TEXT, digits, "");
    assert_string_equal(printed(&canvas), expected);
    canvas_free(&canvas);
}

TEST(digits_fill_the_room_that_they_have)
{
    assert_drawn(18, 5, "4.2",
                 "##  ##      ######\n"
                 "##  ##          ##\n"
                 "######      ######\n"
                 "    ##      ##\n"
                 "    ##  ##  ######\n");
}

TEST(without_room_they_are_plain_text)
{
    assert_drawn(7, 1, "12.34", " 12.34\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_fill_the_room_that_they_have),
        cmocka_unit_test(without_room_they_are_plain_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
