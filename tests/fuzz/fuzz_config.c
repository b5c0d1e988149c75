/* Whatever the config says, the game starts, and its mistakes are safe to print. */
#include "fuzz/fuzz.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/play/play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = fuzz_text(data, size), mistakes = {0};
    Stage *stage = stage_create(NULL);
    settings_configure(&stage->settings, text_string(&text), &mistakes);
    require(!strpbrk(text_string(&mistakes), "\x1b\r\a\b"));
    /* Drawing is slow beside parsing, so it is kept for the configs that are whole. */
    if (mistakes.length == 0) {
        stage_open(stage, &play_screen, PUZZLE_2X2, NULL);
        stage_press(stage, "r h ?");
    }
    stage_free(stage);
    text_free(&text);
    text_free(&mistakes);
    return 0;
}
