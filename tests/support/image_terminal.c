#include "support/image_terminal.h"

#include "base/number.h"
#include "support/test.h"

#include <png.h>

enum { BAND = 6, LONGEST_CHUNK = 4096, ROUNDING = 2 };

void image_terminal_start(ImageTerminal *terminal, ImageTerminalKind kind, VTerm *vterm)
{
    kind.cell = kind.cell.width ? kind.cell : (PixelSize){9, 18};
    kind.background = kind.background ? kind.background : SHADE_RGB | 0x121212;
    kind.registers = kind.registers ? kind.registers : 256;
    kind.side = kind.side ? kind.side : 1000;
    *terminal = (ImageTerminal){.kind = kind, .vterm = vterm};
    image_terminal_resize(terminal);
}

void image_terminal_free(ImageTerminal *terminal)
{
    for (int index = 0; index < terminal->placement_count; index++)
        free(terminal->placements[index].pixels);
    free(terminal->sixels);
    text_free(&terminal->unread);
    text_free(&terminal->transfer_keys);
    text_free(&terminal->transfer);
    *terminal = (ImageTerminal){0};
}

static Rgba *sixel_at(const ImageTerminal *terminal, int x, int y)
{
    return &terminal->sixels[(size_t)y * terminal->columns * terminal->kind.cell.width + x];
}

void image_terminal_resize(ImageTerminal *terminal)
{
    PixelSize cell = terminal->kind.cell;
    vterm_get_size(terminal->vterm, &terminal->rows, &terminal->columns);
    free(terminal->sixels);
    terminal->sixels = NULL;
    if (terminal->kind.protocol == PROTOCOL_SIXEL)
        terminal->sixels = allocate((size_t)terminal->columns * cell.width,
                                    sizeof(Rgba) * terminal->rows * cell.height);
}

void image_terminal_erase(ImageTerminal *terminal, VTermRect cells)
{
    PixelSize cell = terminal->kind.cell;
    int columns = min_int(cells.end_col, terminal->columns) - cells.start_col;
    int bottom = min_int(cells.end_row, terminal->rows) * cell.height;
    for (int y = cells.start_row * cell.height; terminal->sixels && columns > 0 && y < bottom; y++)
        memset(sixel_at(terminal, cells.start_col * cell.width, y), 0,
               sizeof(Rgba) * columns * cell.width);
}

void image_terminal_scroll(ImageTerminal *terminal)
{
    PixelSize cell = terminal->kind.cell;
    terminal->scrolls++;
    for (int index = 0; index < terminal->placement_count; index++)
        terminal->placements[index].cells.y--;
    if (terminal->sixels)
        memmove(terminal->sixels, sixel_at(terminal, 0, cell.height),
                sizeof(Rgba) * terminal->columns * cell.width * (terminal->rows - 1) * cell.height);
}

static void answer(const ImageTerminal *terminal, const char *format, ...) PRINTF_LIKE(2, 3);

static void answer(const ImageTerminal *terminal, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    terminal->answer(text.bytes, text.length, terminal->context);
    text_free(&text);
}

static VTermPos cursor_of(const ImageTerminal *terminal)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->vterm), &cursor);
    return cursor;
}

Rgba *decode_png(const char *bytes, size_t length, PixelSize *size)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, bytes, length));
    png.format = PNG_FORMAT_RGBA;
    *size = (PixelSize){(int)png.width, (int)png.height};
    Rgba *pixels = allocate((size_t)png.width * png.height, sizeof *pixels);
    assert_true(png_image_finish_read(&png, NULL, pixels, 0, NULL));
    return pixels;
}

/* The value in a list such as ",a=T,f=100", or "0". */
static const char *value_of(const char *keys, char key)
{
    const char *found = strstr(keys, (char[]){',', key, '=', '\0'});
    return found ? found + 3 : "0";
}

static int number_of(const char *keys, char key)
{
    return (int)strtol(value_of(keys, key), NULL, 10);
}

static void add_decoded(Text *bytes, const char *payload)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    assert_true(strlen(payload) <= LONGEST_CHUNK && strlen(payload) % 4 == 0);
    uint32_t group = 0;
    for (int bits = 0; *payload && *payload != '='; payload++) {
        const char *digit = strchr(digits, *payload);
        assert_non_null(digit);
        group = group << 6 | (uint32_t)(digit - digits);
        if ((bits += 6) >= 8)
            text_add_bytes(bytes, &(char){(char)(group >> (bits -= 8))}, 1);
    }
}

static void delete_placements(ImageTerminal *terminal, bool all, unsigned id)
{
    int kept = 0;
    for (int index = 0; index < terminal->placement_count; index++)
        if (all || terminal->placements[index].id == id)
            free(terminal->placements[index].pixels);
        else
            terminal->placements[kept++] = terminal->placements[index];
    terminal->placement_count = kept;
}

static void place_kitty_image(ImageTerminal *terminal, const char *keys)
{
    assert_true(*value_of(keys, 'a') == 'T' && number_of(keys, 'f') == 100);
    assert_true(number_of(keys, 'C') == 1);
    assert_true(terminal->placement_count < MAX_PLACEMENTS);
    VTermPos cursor = cursor_of(terminal);
    Placement *placement = &terminal->placements[terminal->placement_count++];
    placement->id = (unsigned)number_of(keys, 'i');
    placement->cells = (Rect){cursor.col, cursor.row, number_of(keys, 'c'), number_of(keys, 'r')};
    placement->pixels =
        decode_png(terminal->transfer.bytes, terminal->transfer.length, &placement->size);
    terminal->images_received++;
}

static void take_kitty(ImageTerminal *terminal, const char *command)
{
    Text keys = {0};
    size_t length = strcspn(command, ";");
    text_printf(&keys, ",%.*s", (int)length, command);
    char action = *value_of(keys.bytes, 'a');
    assert_true(action == 'q' || terminal->skips_images || number_of(keys.bytes, 'q') == 2);
    assert_true(action == '0' || !terminal->transfer_keys.length);
    if (action == 'q') {
        answer(terminal, "\033_Gi=%d;OK\033\\", number_of(keys.bytes, 'i'));
    } else if (action == 'd') {
        assert_non_null(strchr("AI", *value_of(keys.bytes, 'd'))); /* Small letters free nothing. */
        delete_placements(terminal, *value_of(keys.bytes, 'd') == 'A', number_of(keys.bytes, 'i'));
    } else if (command[length] && !terminal->skips_images) {
        text_add(&terminal->transfer_keys, terminal->transfer_keys.length ? "" : keys.bytes);
        add_decoded(&terminal->transfer, command + length + 1);
        if (!number_of(keys.bytes, 'm'))
            place_kitty_image(terminal, terminal->transfer_keys.bytes);
    }
    if (!number_of(keys.bytes, 'm')) {
        text_clear(&terminal->transfer_keys);
        text_clear(&terminal->transfer);
    }
    text_free(&keys);
}

static int next_number(const char **at, char before)
{
    assert_int_equal(*(*at)++, before);
    assert_true(is_digit(**at));
    char *end;
    int number = (int)strtol(*at, &end, 10);
    *at = end;
    return number;
}

static Rgba read_register(const char **at)
{
    uint8_t channels[3];
    assert_int_equal(next_number(at, ';'), 2);
    for (int channel = 0; channel < 3; channel++) {
        int percent = next_number(at, ';');
        assert_in_range(percent, 0, 100);
        channels[channel] = (uint8_t)((percent * 255 + 50) / 100);
    }
    return (Rgba){channels[0], channels[1], channels[2], 255};
}

static void paint_sixels(ImageTerminal *terminal, const char *at, Rect area)
{
    Rgba registers[IMAGE_COLOURS] = {{0}}, colour = {0};
    for (int x = 0, y = 0; *at;) {
        if (*at == '#') {
            int index = next_number(&at, '#');
            assert_in_range(index, 0, terminal->kind.registers - 1);
            colour = registers[index] = *at == ';' ? read_register(&at) : registers[index];
            assert_int_equal(colour.alpha, 255);
        } else if (*at == '$' || *at == '-') {
            x = 0;
            y += *at++ == '-' ? BAND : 0;
        } else {
            int count = *at == '!' ? next_number(&at, '!') : 1, bits = *at++ - '?';
            assert_true(bits >= 0 && bits < 1 << BAND && x + count <= area.width);
            assert_true(y < area.height && bits >> min_int(area.height - y, BAND) == 0);
            for (; count--; x++)
                for (int bit = 0; bit < BAND; bit++)
                    if (bits >> bit & 1)
                        *sixel_at(terminal, area.x + x, area.y + y + bit) = colour;
        }
    }
}

/* The cursor goes to the row under the whole of the last band, as in some real terminals. */
static void take_sixel(ImageTerminal *terminal, const char *at)
{
    static const char start[] = "9;1q\"1;1";
    PixelSize cell = terminal->kind.cell;
    assert_memory_equal(at, start, strlen(start));
    at += strlen(start);
    int width = next_number(&at, ';'), height = next_number(&at, ';');
    int banded_height = (height + BAND - 1) / BAND * BAND;
    assert_true(width <= terminal->kind.side && banded_height <= terminal->kind.side);
    int rows = (banded_height + cell.height - 1) / cell.height;
    assert_true(rows < terminal->rows);
    for (int row = 0; row < rows; row++)
        vterm_input_write(terminal->vterm, "\033D", 2);
    VTermPos under = cursor_of(terminal);
    int top = under.row - rows, right = under.col + (width + cell.width - 1) / cell.width;
    assert_true(right <= terminal->columns);
    if (terminal->kind.replaces_cells)
        image_terminal_erase(
            terminal,
            (VTermRect){top, top + (height + cell.height - 1) / cell.height, under.col, right});
    paint_sixels(terminal, at, (Rect){under.col * cell.width, top * cell.height, width, height});
    terminal->images_received++;
}

/* False for a sequence that is left to libvterm. A string comes without its ending. */
static bool take_sequence(ImageTerminal *terminal, const char *bytes)
{
    const ImageTerminalKind *kind = &terminal->kind;
    bool sixel = kind->protocol == PROTOCOL_SIXEL;
    if (bytes[0] == '_') {
        if (!sixel && bytes[1] == 'G')
            take_kitty(terminal, bytes + 2);
    } else if (bytes[0] == 'P') {
        assert_true(sixel);
        if (!terminal->skips_images)
            take_sixel(terminal, bytes + 1);
    } else if (strcmp(bytes, "[c") == 0) {
        answer(terminal, sixel ? "\033[?63;1;2;4;6;9;15;16;17;18;21;22;28c" : "\033[?62;c");
    } else if (strcmp(bytes, "[16t") == 0 && !kind->hides_cell) {
        answer(terminal, "\033[6;%d;%dt", kind->cell.height, kind->cell.width);
    } else if (strcmp(bytes, "]11;?") == 0 && !kind->hides_background) {
        answer(terminal, "\033]11;rgb:%04x/%04x/%04x\033\\", (kind->background >> 16 & 255) * 257,
               (kind->background >> 8 & 255) * 257, (kind->background & 255) * 257);
    } else if (strcmp(bytes, "[?1;1;0S") == 0 && sixel) {
        answer(terminal, "\033[?1;0;%dS", kind->registers);
    } else if (strcmp(bytes, "[?2;1;0S") == 0 && sixel) {
        answer(terminal, "\033[?2;0;%d;%dS", kind->side, kind->side);
    } else if (strcmp(bytes, "[?1016$p") == 0 && !kind->lacks_pixel_mouse) {
        answer(terminal, "\033[?1016;%d$y", terminal->pixel_mouse ? 1 : 2);
    } else {
        if (strncmp(bytes, "[?1016", 6) == 0 || strncmp(bytes, "[?1006", 6) == 0)
            terminal->pixel_mouse = strcmp(bytes, "[?1016h") == 0 && !kind->lacks_pixel_mouse;
        return false;
    }
    return true;
}

/* The length of the text or the sequence that comes first, or 0 where it is not yet whole. */
static size_t next_length(const char *bytes, size_t *ending)
{
    *ending = 0;
    if (bytes[0] != '\033')
        return strcspn(bytes, "\033");
    if (!bytes[1])
        return 0;
    if (strchr("P_]", bytes[1])) {
        const char *end = strpbrk(bytes + 1, "\033\a");
        *ending = end && *end == '\a' ? 1 : 2;
        return end && (*end == '\a' || end[1]) ? end - bytes + *ending : 0;
    }
    size_t length = bytes[1] == '[' ? 2 + strspn(bytes + 2, "0123456789:;<=>?$! ") : 1;
    return bytes[length] ? length + (bytes[length] != '\033') : 0;
}

void image_terminal_write(ImageTerminal *terminal, const char *bytes, size_t length)
{
    if (terminal->kind.protocol == PROTOCOL_NONE) {
        vterm_input_write(terminal->vterm, bytes, length);
        return;
    }
    Text *unread = &terminal->unread, sequence = {0}, rest = {0};
    text_add_bytes(unread, bytes, length);
    const char *at = text_string(unread);
    for (size_t ending; (length = next_length(at, &ending)); at += length) {
        text_clear(&sequence);
        text_add_bytes(&sequence, at + 1, length - ending - 1);
        if (*at != '\033' || !take_sequence(terminal, text_string(&sequence)))
            vterm_input_write(terminal->vterm, at, length);
    }
    text_add(&rest, at);
    text_free(unread);
    text_free(&sequence);
    *unread = rest;
}

static uint32_t blend(Rgba front, uint32_t back)
{
    const int channels[] = {front.blue, front.green, front.red};
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        int behind = (int)(back >> 8 * channel & 255);
        colour |= (uint32_t)(behind + (channels[channel] - behind) * front.alpha / 255)
                  << 8 * channel;
    }
    return colour;
}

/* What the eye sees at a pixel of the screen, apart from text: 0xRRGGBB. */
static uint32_t colour_seen(const ImageTerminal *terminal, int x, int y)
{
    PixelSize cell = terminal->kind.cell;
    uint32_t colour = terminal->kind.background & 0xFFFFFF;
    for (int index = 0; index < terminal->placement_count; index++) {
        const Placement *image = &terminal->placements[index];
        Rect area = {image->cells.x * cell.width, image->cells.y * cell.height,
                     image->cells.width * cell.width, image->cells.height * cell.height};
        if (rect_contains(area, x, y))
            colour = blend(
                image->pixels[(y - area.y) * image->size.height / area.height * image->size.width +
                              (x - area.x) * image->size.width / area.width],
                colour);
    }
    return terminal->sixels ? blend(*sixel_at(terminal, x, y), colour) : colour;
}

bool image_terminal_covers(const ImageTerminal *terminal, int column, int row)
{
    PixelSize cell = terminal->kind.cell;
    for (int index = 0; index < terminal->placement_count; index++)
        if (rect_contains(terminal->placements[index].cells, column, row))
            return true;
    for (int at = 0; terminal->sixels && at < cell.width * cell.height; at++)
        if (sixel_at(terminal, column * cell.width + at % cell.width,
                     row * cell.height + at / cell.width)
                ->alpha)
            return true;
    return false;
}

int image_terminal_covered_cells(const ImageTerminal *terminal)
{
    int count = 0;
    for (int at = 0; at < terminal->columns * terminal->rows; at++)
        count += image_terminal_covers(terminal, at % terminal->columns, at / terminal->columns);
    return count;
}

static bool look_alike(uint32_t a, uint32_t b)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > ROUNDING)
            return false;
    return true;
}

static int part_differences(const ImageTerminal *terminal, const ImagePart *part)
{
    PixelSize cell = terminal->kind.cell;
    int count = 0;
    for (int y = 0; y < part->image.height; y++)
        for (int x = 0; x < part->image.width; x++) {
            Rgba wanted = part->image.colours[image_row(&part->image, y)[x]];
            if (terminal->sixels && terminal->kind.hides_background)
                wanted.alpha = wanted.alpha < 127 ? 0 : 255;
            int screen_y = part->cells.y * cell.height + y;
            /* Sixel must keep off the last row, and off a band that would reach into it. */
            if (terminal->sixels && screen_y > (terminal->rows - 1) * cell.height - BAND)
                continue;
            count += !look_alike(colour_seen(terminal, part->cells.x * cell.width + x, screen_y),
                                 blend(wanted, terminal->kind.background & 0xFFFFFF));
        }
    return count;
}

int image_terminal_differences(const ImageTerminal *terminal, const Canvas *canvas)
{
    PixelSize cell = terminal->kind.cell;
    ImagePart parts[MAX_IMAGE_PARTS];
    int count = 0;
    for (int index = canvas_image_parts(canvas, parts) - 1; index >= 0; index--)
        count += part_differences(terminal, &parts[index]);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (!canvas_cell(canvas, x, y).image && image_terminal_covers(terminal, x, y))
                count += cell.width * cell.height;
    return count;
}
