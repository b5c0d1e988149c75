#include "terminal/kitty.h"

#include "terminal/base64.h"

enum {
    CHUNK_BYTES = 4096 / 4 * 3, /* One command may carry 4096 digits of base 64. */
    FIRST_ID = 700000000,       /* Far from the small ids that other programs' images have. */
};

void kitty_show(const ImagePart *part, unsigned id, PngEffort effort, Text *output)
{
    Text png = {0};
    png_encode(&part->image, effort, &png);
    /* Transmit and show a PNG, with no answer, in exactly these cells. It is not put under the text
     * (z=-1): none shares its cells, and kitty 0.26 then draws the whole window wrongly. */
    text_printf(output, "\033_Ga=T,f=100,q=2,C=1,c=%d,r=%d,", part->cells.width,
                part->cells.height);
    if (id)
        text_printf(output, "i=%u,", id);
    for (size_t at = 0; at < png.length; at += CHUNK_BYTES) {
        bool more = png.length - at > CHUNK_BYTES;
        text_printf(output, "%sm=%d;", at ? "\033_Gq=2," : "", more);
        base64_add(output, png.bytes + at, more ? CHUNK_BYTES : png.length - at);
        text_add(output, "\033\\");
    }
    text_free(&png);
}

unsigned kitty_screen_add(KittyScreen *screen, const ImagePart *part)
{
    for (KittyImage *image = screen->images; image < screen->images + screen->count; image++)
        if (image->key == part->key && rect_equal(image->cells, part->cells)) {
            image->wanted = true;
            return 0;
        }
    unsigned id = FIRST_ID + screen->ids_used++ % FIRST_ID;
    screen->images[screen->count++] = (KittyImage){part->key, part->cells, id, true};
    return id;
}

void kitty_screen_end_frame(KittyScreen *screen, Text *output)
{
    int kept = 0;
    for (int index = 0; index < screen->count; index++) {
        KittyImage image = screen->images[index];
        if (image.wanted)
            screen->images[kept++] = (KittyImage){image.key, image.cells, image.id, false};
        else
            text_printf(output, "\033_Ga=d,d=I,q=2,i=%u\033\\", image.id);
    }
    screen->count = kept;
}
