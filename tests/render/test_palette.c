#include "render/palette.h"
#include "support/test.h"

static uint32_t sticker_rgb(const Look *look, Colour colour, Light light)
{
    return shade_rgb(look_paint(look, (Pen){INK_TEXT, ink_sticker(colour, light), 0}).back);
}

static Vec3 channels(uint32_t rgb)
{
    return (Vec3){(float)(rgb >> 16), (float)(rgb >> 8 & 0xFF), (float)(rgb & 0xFF)};
}

static float distance(Vec3 a, Vec3 b)
{
    return sqrtf(vec3_dot(vec3_subtract(a, b), vec3_subtract(a, b)));
}

/* The contrast ratio of the Web Content Accessibility Guidelines, with a plain gamma. */
static float contrast(uint32_t a, uint32_t b)
{
    float luminances[2];
    for (int i = 0; i < 2; i++) {
        Vec3 c = vec3_scale(channels(i ? a : b), 1.0F / 255);
        luminances[i] = 0.2126F * powf(c.x, 2.2F) + 0.7152F * powf(c.y, 2.2F) +
                        0.0722F * powf(c.z, 2.2F) + 0.05F;
    }
    return fmaxf(luminances[0], luminances[1]) / fminf(luminances[0], luminances[1]);
}

static void assert_apart(const Look *look, Colour a, Colour b)
{
    for (Light light_a = LIGHT_BRIGHT; light_a < LIGHT_FADED; light_a++)
        for (Light light_b = LIGHT_BRIGHT; light_b < LIGHT_FADED; light_b++)
            if (distance(channels(sticker_rgb(look, a, light_a)),
                         channels(sticker_rgb(look, b, light_b))) < 60)
                fail_msg("colours %d and %d are alike at depth %d", a, b, look->depth);
}

TEST(six_colours_differ_at_every_depth_and_light)
{
    for (ColourDepth depth = DEPTH_8; depth <= DEPTH_DIRECT; depth++)
        for (PaletteKind palette = PALETTE_STANDARD; palette <= PALETTE_COLOUR_BLIND; palette++)
            for (Colour a = WHITE; a < CUBE_COLOURS; a++)
                for (Colour b = a + 1; b <= CUBE_COLOURS; b++)
                    assert_apart(&(Look){.depth = depth, .palette = palette}, a,
                                 b < CUBE_COLOURS ? b : NO_COLOUR);
}

/* A puzzle of twelve colours is never drawn dim. */
static bool look_alike(const Look *look, Colour a, Colour b)
{
    if (look_letters(look, a) || look_letters(look, b))
        return false;
    for (int lights = 0; lights < 4; lights++)
        if (distance(channels(sticker_rgb(look, a, lights % 2 ? LIGHT_MEDIUM : LIGHT_BRIGHT)),
                     channels(sticker_rgb(look, b, lights / 2 ? LIGHT_MEDIUM : LIGHT_BRIGHT))) < 60)
            return true;
    return false;
}

TEST(twelve_colours_differ_everywhere_by_letters_where_they_must)
{
    for (ColourDepth depth = DEPTH_NONE; depth <= DEPTH_DIRECT; depth++)
        for (PaletteKind palette = PALETTE_STANDARD; palette <= PALETTE_COLOUR_BLIND; palette++)
            for (Colour a = WHITE; a < COLOUR_COUNT; a++)
                for (Colour b = a + 1; b <= NO_COLOUR; b++)
                    if (look_alike(&(Look){.depth = depth, .palette = palette}, a, b))
                        fail_msg("colours %d and %d are alike at depth %d", a, b, depth);
    for (Colour a = WHITE; a < COLOUR_COUNT; a++)
        for (Colour b = a + 1; b < COLOUR_COUNT; b++)
            assert_int_not_equal(colour_letter(a), colour_letter(b));
}

TEST(letters_stand_in_for_missing_colours)
{
    for (Colour colour = WHITE; colour < CUBE_COLOURS; colour++) {
        assert_true(look_letters(&(Look){.depth = DEPTH_NONE}, colour));
        assert_int_equal(look_letters(&(Look){.depth = DEPTH_16}, colour), colour == ORANGE);
        assert_false(look_letters(&(Look){.depth = DEPTH_256}, colour));
        assert_true(look_letters(&(Look){.depth = DEPTH_256, .letters = true}, colour));
    }
}

/* Red and green merge into one channel for the commonest colour blindness. */
static Vec3 without_red_green(uint32_t rgb)
{
    Vec3 c = channels(rgb);
    float merged = 0.29F * c.x + 0.71F * c.y;
    return (Vec3){merged, merged, c.z};
}

TEST(the_colour_blind_palette_needs_no_sense_of_red_and_green)
{
    for (ColourDepth depth = DEPTH_256; depth <= DEPTH_DIRECT; depth++) {
        Look look = {.depth = depth, .palette = PALETTE_COLOUR_BLIND};
        for (Light light = LIGHT_BRIGHT; light <= LIGHT_DIM; light++)
            for (Colour a = WHITE; a < CUBE_COLOURS; a++)
                for (Colour b = a + 1; b < CUBE_COLOURS; b++)
                    assert_true(distance(without_red_green(sticker_rgb(&look, a, light)),
                                         without_red_green(sticker_rgb(&look, b, light))) > 80);
    }
}

TEST(text_reads_on_black_and_on_white)
{
    for (int ink = INK_DIM; ink <= INK_BAD; ink++) {
        uint32_t rgb =
            shade_rgb(look_paint(&(Look){.depth = DEPTH_256}, (Pen){(Ink)ink, INK_TEXT, 0}).front);
        assert_true(contrast(rgb, 0x000000) > 3);
        assert_true(contrast(rgb, 0xFFFFFF) > 2.85F);
    }
}

static float contrast_on(uint32_t background, bool known, ColourDepth depth, Ink ink)
{
    Look look = {.depth = depth, .background = known ? SHADE_RGB | (Shade)background : 0};
    return contrast(shade_rgb(look_paint(&look, (Pen){ink, INK_TEXT, 0}).front), background);
}

TEST(green_is_bright_on_black_and_deep_on_white)
{
    assert_true(contrast_on(0x000000, false, DEPTH_256, INK_GOOD) > 7);
    assert_true(contrast_on(0x000000, true, DEPTH_256, INK_GOOD) > 10);
    assert_true(contrast_on(0x000000, true, DEPTH_16, INK_GOOD) > 10);
    assert_true(contrast_on(0xFFFFFF, true, DEPTH_256, INK_GOOD) > 4.5F);
}

TEST(a_hint_has_one_colour_that_no_sticker_has)
{
    for (ColourDepth depth = DEPTH_8; depth <= DEPTH_DIRECT; depth++) {
        Look look = {.depth = depth};
        Shade arrow = look_paint(&look, (Pen){INK_ARROW, INK_TEXT, 0}).front;
        assert_int_equal(look_paint(&look, (Pen){INK_MARK, INK_TEXT, 0}).front, arrow);
        assert_int_equal(look_paint(&look, (Pen){INK_GOAL, INK_TEXT, 0}).front, arrow);
        for (Colour colour = WHITE; colour < CUBE_COLOURS; colour++)
            assert_true(distance(channels(shade_rgb(arrow)),
                                 channels(sticker_rgb(&look, colour, LIGHT_BRIGHT))) > 100);
    }
    assert_true(contrast_on(0x000000, false, DEPTH_256, INK_ARROW) > 3);
    assert_true(contrast_on(0xFFFFFF, false, DEPTH_256, INK_ARROW) > 3);
}

TEST(a_faded_sticker_is_nearly_grey_and_like_none_in_shadow)
{
    for (ColourDepth depth = DEPTH_8; depth <= DEPTH_DIRECT; depth++)
        for (Colour colour = WHITE; colour < CUBE_COLOURS; colour++) {
            Look look = {.depth = depth};
            Vec3 faded = channels(sticker_rgb(&look, colour, LIGHT_FADED));
            float mean = (faded.x + faded.y + faded.z) / 3;
            assert_true(distance(faded, (Vec3){mean, mean, mean}) < 60);
            for (Colour other = WHITE; other < CUBE_COLOURS; other++)
                assert_true(distance(faded, channels(sticker_rgb(&look, other, LIGHT_DIM))) > 70);
        }
}

TEST(a_label_reads_on_every_ink)
{
    for (ColourDepth depth = DEPTH_8; depth <= DEPTH_DIRECT; depth++)
        for (int ink = INK_BUTTON; ink < INK_COUNT; ink++) {
            Paint paint = look_paint(&(Look){.depth = depth}, (Pen){INK_LABEL, (Ink)ink, 0});
            assert_true(ink == INK_LABEL ||
                        contrast(shade_rgb(paint.front), shade_rgb(paint.back)) > 3);
        }
}

TEST(own_colours_are_exact_or_nearest)
{
    Look look = {.depth = DEPTH_DIRECT, .own_colours[RED] = SHADE_RGB | 0xFE60AD};
    assert_int_equal(sticker_rgb(&look, RED, LIGHT_BRIGHT), 0xFE60AD);
    look.depth = DEPTH_256;
    assert_int_equal(look_paint(&look, pen_sticker(RED)).back, 205);
}

TEST(without_colour_a_selection_still_shows)
{
    Paint paint = look_paint(&(Look){0}, PEN_SELECTION);
    assert_true(paint.front == SHADE_DEFAULT && paint.back == SHADE_DEFAULT);
    assert_true(paint.effects & TEXT_REVERSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_colours_differ_at_every_depth_and_light),
        cmocka_unit_test(twelve_colours_differ_everywhere_by_letters_where_they_must),
        cmocka_unit_test(letters_stand_in_for_missing_colours),
        cmocka_unit_test(the_colour_blind_palette_needs_no_sense_of_red_and_green),
        cmocka_unit_test(text_reads_on_black_and_on_white),
        cmocka_unit_test(green_is_bright_on_black_and_deep_on_white),
        cmocka_unit_test(a_hint_has_one_colour_that_no_sticker_has),
        cmocka_unit_test(a_faded_sticker_is_nearly_grey_and_like_none_in_shadow),
        cmocka_unit_test(a_label_reads_on_every_ink),
        cmocka_unit_test(own_colours_are_exact_or_nearest),
        cmocka_unit_test(without_colour_a_selection_still_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
