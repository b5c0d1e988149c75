#include "render/pixels/stickers.h"

#include "base/memory.h"
#include "render/pixels/lettering.h"

/* As shares of a sticker's size. Corners are rounder inside a face than at its edge, as they are
 * on a speedcube. */
static const float seam = 0.042F, rim = 0.03F, outer_radius = 0.13F, inner_radius = 0.22F;

/* The fewest pixels across a sticker at which a detail is more than a smudge. */
enum { RIM_SHOWS = 15, GLOSS_SHOWS = 34 };

static const Rgba black = {0, 0, 0, UINT8_MAX}, white = {255, 255, 255, UINT8_MAX};

void draw_body(const Sheet *sheet, const Polygon *first, const Polygon *end)
{
    float size = sheet->sticker_size * sheet->unit;
    Hull hull = hull_of(&sheet->view->look, first, end);
    float margin = greater(0.03F * size, 0.9F), hairline = greater(0.014F * size, 0.9F);
    for (int inner = 0; inner < 2; inner++) {
        float reach = inner ? margin : margin + hairline;
        Hull wider = hull_widened(&hull, reach);
        drawing_area(sheet->drawing, inner ? sheet->theme.body : sheet->theme.contour);
        path_rounded(sheet->drawing, wider.corners, wider.count,
                     (outer_radius + seam) * size * 0.8F + reach);
    }
}

/* The light is fixed to the viewer: above, in front and a little to the left. */
static float brightness(const Polygon *polygon)
{
    const Projection *projection = &polygon->projection;
    if (projection->perspective == 0)
        return 1;
    Vec3 normal = polygon->outline.normal;
    float lit = -0.36F * vec3_dot(normal, vec3_unit(projection->across)) -
                0.68F * vec3_dot(normal, vec3_unit(projection->down)) +
                0.64F * vec3_dot(normal, projection->eye);
    return lesser(0.83F + 0.2F * greater(lit, -0.2F), 1);
}

/* A polygon's corners, with what it takes to move its sides in and to round them. */
typedef struct {
    const Polygon *polygon;
    const Look *look;
    Vec3 sides[MAX_CORNERS];   /* Unit vectors, each from a corner to the next. */
    Vec3 inwards[MAX_CORNERS]; /* How far a corner moves when the sides move in by one unit. */
    float radii[MAX_CORNERS];
} Template;

static bool is_on_an_edge(const Puzzle *puzzle, Vec3 point)
{
    int faces = 0;
    for (int face = 0; face < puzzle->face_count; face++)
        faces += vec3_dot(puzzle->faces[face].normal, point) > puzzle->face_distance - 1e-3F;
    return faces > 1;
}

static void make_template(Template *template, const Sheet *sheet, const Polygon *polygon)
{
    const View *view = sheet->view;
    const Outline *outline = &polygon->outline;
    template->polygon = polygon;
    template->look = &view->look;
    for (int i = 0; i < outline->count; i++)
        template->sides[i] = vec3_unit(
            vec3_subtract(outline->corners[(i + 1) % outline->count], outline->corners[i]));
    for (int i = 0; i < outline->count; i++) {
        Vec3 before = template->sides[(i + outline->count - 1) % outline->count];
        Vec3 after = template->sides[i];
        template->inwards[i] = vec3_scale(vec3_cross(outline->normal, vec3_add(before, after)),
                                          1 / (1 + vec3_dot(before, after)));
        template->radii[i] = sheet->sticker_size *(
            seam +
            (is_on_an_edge(view->puzzle, outline->corners[i]) ? outer_radius : inner_radius));
    }
}

static Point on_screen(const Template *template, Vec3 point)
{
    return in_pixels(template->look, project(&template->polygon->projection, point));
}

/* The polygon with its sides moved in and its corners rounded, and then shifted by some pixels. */
static void draw_inset(VectorDrawing *drawing, const Template *template, float inset, Point shift,
                       Rgba colour)
{
    const Outline *outline = &template->polygon->outline;
    Vec3 corners[MAX_CORNERS];
    float lengths[MAX_CORNERS];
    for (int i = 0; i < outline->count; i++)
        corners[i] = vec3_add(outline->corners[i], vec3_scale(template->inwards[i], inset));
    for (int i = 0; i < outline->count; i++)
        lengths[i] = vec3_dot(vec3_subtract(corners[(i + 1) % outline->count], corners[i]),
                              template->sides[i]);
    drawing_area(drawing, colour);
    for (int i = 0; i < outline->count; i++) {
        int before = (i + outline->count - 1) % outline->count;
        float radius = lesser(template->radii[i] - inset, lesser(lengths[before], lengths[i]) / 2);
        Vec3 from = vec3_subtract(corners[i], vec3_scale(template->sides[before], radius));
        Vec3 to = vec3_add(corners[i], vec3_scale(template->sides[i], radius));
        path_to(drawing, point_add(on_screen(template, from), shift));
        path_curve_to(drawing, point_add(on_screen(template, corners[i]), shift),
                      point_add(on_screen(template, to), shift));
    }
}

typedef enum { PART_NONE, PART_TURNS, PART_STAYS } Part;

/* PART_NONE where no arrow asks for a turn of some layers. */
static Part part_in_hint(const View *view, const Polygon *sticker)
{
    Move arrow = view->marks->arrow;
    if (!arrow.amount || !pose_is_at_rest(view->pose) || move_is_rotation(view->puzzle, arrow))
        return PART_NONE;
    return move_takes(view->puzzle, arrow, (PlaceId)sticker->place) ? PART_TURNS : PART_STAYS;
}

Rgba sticker_colour(const Sheet *sheet, const Polygon *polygon)
{
    const View *view = sheet->view;
    Colour colour = view_colour(view, (PlaceId)polygon->place);
    uint8_t marks = view->marks->places[polygon->place];
    Rgba own = colour == NO_COLOUR ? RGB(0x4C505A) : sheet->colours[colour];
    float light = brightness(polygon);
    /* The layers that are to turn stand in the light, and the others a little out of it. */
    Part part = view->kind == VIEW_SOLID ? part_in_hint(view, polygon) : PART_NONE;
    if (colour != NO_COLOUR && marks & MARK_FADED)
        own = rgba_mix(own, RGB(0x1E2026), 0.62F);
    else if (part == PART_STAYS && !(marks & MARK_PIECE))
        light *= 0.85F;
    return rgba_mix(black, own, part == PART_TURNS ? (1 + light) / 2 : light);
}

static void draw_sticker(const Sheet *sheet, const Template *template)
{
    const Point none = {0, 0};
    VectorDrawing *drawing = sheet->drawing;
    Rgba colour = sticker_colour(sheet, template->polygon);
    float size = sheet->sticker_size, pixels = size * sheet->unit;
    float inset = greater(seam * size, 0.55F / sheet->unit);
    if (sheet->view->marks->places[template->polygon->place] & (MARK_CURSOR | MARK_SUSPECT)) {
        draw_inset(drawing, template, inset, none, sheet->theme.body);
        inset += greater(0.025F * size, 0.8F / sheet->unit);
    }
    if (pixels >= RIM_SHOWS) {
        draw_inset(drawing, template, inset, none, rgba_mix(colour, black, 0.26F));
        inset += rim * size * 0.7F;
    }
    /* A lighter layer shows only along the top, like the gleam on a raised edge. */
    if (pixels >= GLOSS_SHOWS) {
        draw_inset(drawing, template, inset, none, rgba_mix(colour, white, 0.34F));
        inset += rim * size * 0.3F;
    }
    float drop = pixels >= GLOSS_SHOWS ? rim * 0.36F * pixels : 0;
    draw_inset(drawing, template, inset, (Point){0.3F * drop, drop}, colour);
}

/* The radius of the largest circle that fits the sticker, about its middle. */
static float inner_reach(const Template *template, Vec3 middle)
{
    const Outline *outline = &template->polygon->outline;
    float reach = INFINITY;
    for (int i = 0; i < outline->count; i++)
        reach = lesser(reach, vec3_dot(vec3_subtract(middle, outline->corners[i]),
                                       vec3_cross(outline->normal, template->sides[i])));
    return reach;
}

/* A dot, or with a `width` a ring, which lies on the sticker. */
static void draw_disc(VectorDrawing *drawing, const Template *template, Vec3 middle, float radius,
                      float width, Rgba colour)
{
    Vec3 first = vec3_scale(template->sides[0], radius);
    Vec3 second = vec3_cross(template->polygon->outline.normal, first);
    Point at = on_screen(template, middle);
    drawing_line(drawing, colour, width, true);
    path_ellipse(drawing, at, point_subtract(on_screen(template, vec3_add(middle, first)), at),
                 point_subtract(on_screen(template, vec3_add(middle, second)), at));
}

/* A net has no room for an arrow round it, so each sticker that travels points the way. */
static void draw_chevron(const Sheet *sheet, const Template *template, Vec3 middle, float reach,
                         Rgba colour)
{
    const Polygon *polygon = template->polygon;
    Move arrow = sheet->view->marks->arrow;
    if (!arrow.amount || move_is_rotation(sheet->view->puzzle, arrow))
        return;
    Vec3 way = place_travel(sheet->view->puzzle, polygon->place, arrow);
    if (vec3_dot(way, way) == 0)
        return;
    way = vec3_scale(vec3_unit(way), 0.2F * reach);
    Vec3 aside = vec3_scale(vec3_cross(polygon->outline.normal, way), 2);
    Vec3 back = vec3_subtract(middle, way);
    drawing_line(sheet->drawing, colour, greater(0.17F * reach * sheet->unit, 1), false);
    path_to(sheet->drawing, on_screen(template, vec3_add(back, aside)));
    path_to(sheet->drawing, on_screen(template, vec3_add(middle, way)));
    path_to(sheet->drawing, on_screen(template, vec3_subtract(back, aside)));
}

/* A letter stands upright on the screen, as large as the sticker's narrowest way allows. */
static void draw_letter(const Sheet *sheet, const Template *template, Vec3 middle, float reach,
                        char letter, Rgba colour)
{
    const float least = 3.5F;
    const Polygon *polygon = template->polygon;
    float slant =
        polygon->projection.perspective == 0
            ? 1
            : lesser(0.3F + vec3_dot(polygon->outline.normal, polygon->projection.eye), 1);
    float pixels = reach * sheet->unit * slant;
    float height = lesser(pixels, 5 + 0.42F * pixels);
    if (height >= least)
        draw_lettering(sheet->drawing, (char[]){letter, 0}, on_screen(template, middle), height,
                       colour);
}

/* A dot marks the piece of a hint, and a ring its place. A letter goes inside either. */
static void draw_signs(const Sheet *sheet, const Template *template)
{
    const View *view = sheet->view;
    const Polygon *polygon = template->polygon;
    uint8_t marks = view->marks->places[polygon->place];
    Colour colour = view_colour(view, (PlaceId)polygon->place);
    char letter = marks & MARK_SUSPECT ? '?' : 0;
    if (view->look.letters && colour != NO_COLOUR)
        letter = colour_letter(colour);
    bool hinted = marks & (MARK_PIECE | MARK_GOAL);
    if (!letter && !hinted && (view->kind != VIEW_NET || !view->marks->arrow.amount))
        return;
    Rgba ink = rgba_contrast(sticker_colour(sheet, polygon));
    Vec3 middle = outline_middle(&polygon->outline);
    float reach = inner_reach(template, middle);
    if (marks & MARK_GOAL)
        draw_disc(sheet->drawing, template, middle, (letter ? 0.7F : 0.54F) * reach,
                  greater(0.12F * reach * sheet->unit, 1.3F), ink);
    if (marks & MARK_PIECE) {
        float radius = letter ? 0.62F : marks & MARK_GOAL ? 0.28F : 0.4F;
        draw_disc(sheet->drawing, template, middle, radius * reach, 0, ink);
        ink = sticker_colour(sheet, polygon);
    }
    if (letter)
        draw_letter(sheet, template, middle, hinted ? 0.75F * reach : reach, letter, ink);
    else if (!hinted)
        draw_chevron(sheet, template, middle, reach, ink);
}

/* The seams along which the layers of a hint part from the rest. */
static void draw_cuts(const Sheet *sheet, const Polygon *sticker)
{
    const Outline *outline = &sticker->outline;
    const Look *look = &sheet->view->look;
    Move arrow = sheet->view->marks->arrow;
    const Axis *axis = &sheet->view->puzzle->axes[arrow.axis];
    const int cuts[] = {arrow.first, arrow.last + 1};
    for (size_t cut = 0; cut < COUNT_OF(cuts); cut++)
        for (int i = 0; i < outline->count && cuts[cut] % axis->layer_count != 0; i++) {
            Vec3 from = outline->corners[i], to = outline->corners[(i + 1) % outline->count];
            float depth = axis->cuts[cuts[cut]];
            if (fabsf(vec3_dot(from, axis->direction) - depth) +
                    fabsf(vec3_dot(to, axis->direction) - depth) >
                0.01F)
                continue;
            drawing_line(sheet->drawing, sheet->theme.turning,
                         greater(1.1F * seam * sheet->sticker_size * sheet->unit, 1.5F), false);
            path_to(sheet->drawing, in_pixels(look, project(&sticker->projection, from)));
            path_to(sheet->drawing, in_pixels(look, project(&sticker->projection, to)));
        }
}

/* A plate, or whatever lies in the seams round a sticker. */
static void draw_underneath(const Sheet *sheet, const Polygon *polygon)
{
    const Point none = {0, 0};
    bool plate = polygon->kind == POLYGON_PLATE;
    uint8_t marks = plate ? 0 : sheet->view->marks->places[polygon->place];
    if (!plate && part_in_hint(sheet->view, polygon) == PART_TURNS)
        draw_cuts(sheet, polygon);
    if (!plate && !(marks & (MARK_CURSOR | MARK_SUSPECT)))
        return;
    Template template;
    make_template(&template, sheet, polygon);
    if (plate)
        draw_inset(sheet->drawing, &template, 1.5F * seam, none,
                   rgba_mix(black, RGB(0x26282F), brightness(polygon)));
    else
        draw_inset(sheet->drawing, &template,
                   -greater(0.025F * sheet->sticker_size, 1 / sheet->unit), none,
                   marks & MARK_CURSOR ? sheet->theme.turning : RGB(0xFF4D6D));
}

void draw_stickers(const Sheet *sheet, const Polygon *first, const Polygon *end)
{
    for (const Polygon *polygon = first; polygon < end; polygon++)
        draw_underneath(sheet, polygon);
    for (const Polygon *polygon = first; polygon < end; polygon++) {
        if (polygon->kind != POLYGON_STICKER)
            continue;
        Template template;
        make_template(&template, sheet, polygon);
        draw_sticker(sheet, &template);
        draw_signs(sheet, &template);
    }
}

Sheet sheet_for(VectorDrawing *drawing, const View *view, float unit)
{
    Sheet sheet = {drawing, view, theme_of(&view->look), unit, .sticker_size = 0};
    Outline face = outline_of_face(view->puzzle, 0);
    for (int i = 0; i < face.count; i++)
        sheet.sticker_size +=
            vec3_dot(face.normal, vec3_cross(face.corners[i], face.corners[(i + 1) % face.count])) /
            2;
    /* Very large stickers would have clumsy seams. */
    sheet.sticker_size = lesser(sqrtf(sheet.sticker_size / (float)puzzle_face_size(view->puzzle)),
                                0.85F * view->puzzle->face_distance + 0.1F);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++)
        sheet.colours[colour] = ink_rgba(&view->look, ink_sticker(colour, LIGHT_BRIGHT));
    return sheet;
}
