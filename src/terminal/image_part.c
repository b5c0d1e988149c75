#include "terminal/image_part.h"

ImagePart image_part_within(const ImagePart *part, Rect cells, PixelSize cell)
{
    ImagePart within = *part;
    within.cells = rect_intersection(cells, part->cells);
    within.image.pixels = image_row(&part->image, (within.cells.y - part->cells.y) * cell.height) +
                          (size_t)(within.cells.x - part->cells.x) * cell.width;
    within.image.width = within.cells.width * cell.width;
    within.image.height = within.cells.height * cell.height;
    return within;
}

bool image_part_piece(const ImagePart *part, PixelSize cell, PixelSize largest, int index,
                      ImagePart *piece)
{
    int columns = largest.width / cell.width, rows = largest.height / cell.height;
    int across = (part->cells.width + columns - 1) / columns;
    Rect cells = {part->cells.x + index % across * columns, part->cells.y + index / across * rows,
                  columns, rows};
    if (cells.y >= part->cells.y + part->cells.height)
        return false;
    *piece = image_part_within(part, cells, cell);
    return true;
}
